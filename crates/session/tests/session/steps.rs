//! A game that opens between two of a tick's keys, as a figure's link asks.

use catch::Catch;
use lesson_kit::Lesson;
use lesson_kit::film::Film;
use session::Order::{FreezeOrRun, Step, StepBack, Tick};
use session::{Place, Run, Session};
use snake::Snake;

use crate::player::{Player, RIGHT, open, replay};

fn pending(session: &Session) -> (u32, String) {
    let report = session.shown().report;
    (report.tick, report.wishes[0].pending.join(" "))
}

#[test]
fn a_step_is_written_as_its_tick_and_how_many_keys_have_come() {
    assert_eq!("4.12".parse(), Ok(Place::Step { tick: 4, keys: 12 }));
    for word in ["4.", ".1", "4.1.2", "4.-1", "end.1"] {
        assert!(word.parse::<Place>().unwrap_err().contains("a step such as `4.1`"), "{word}");
    }
}

fn assert_each_shot_opens<G: Lesson>(script: &str) {
    let replay = replay::<G>(script, "");
    let mut keys = 0;
    for shot in Film::of(&replay, 0, replay.script.ticks()).shots {
        keys = if shot.key.is_some() { keys + 1 } else { 0 };
        let session = Session::new(replay.clone(), Place::Step { tick: shot.tick, keys });
        let (wishes, side) = (session.shown().report.wishes.remove(0), &shot.sides[0]);
        assert_eq!(session.clock(), (shot.tick, Run::Frozen));
        assert_eq!((&wishes.pending, &wishes.held), (&side.waiting, &side.held), "{keys}");
    }
}

#[test]
fn each_shot_of_a_film_has_a_place() {
    assert_each_shot_opens::<Snake>("up left tick down tick*2");
    assert_each_shot_opens::<Catch>("+left pause tick -left +right -right pause tick");
}

#[test]
fn steps_go_key_by_key_until_all_of_the_ticks_keys_have_come() {
    let mut session = open::<Snake>("up left tick", Place::Step { tick: 0, keys: 1 });
    assert_eq!(session.saved().place, Place::Step { tick: 0, keys: 1 });
    assert_eq!(pending(session.orders(&[StepBack, StepBack])), (0, "".into()));
    assert_eq!(pending(session.orders(&[Step, Step])), (0, "up left".into()));
    assert_eq!(session.saved().place, Place::Tick(0));
    assert_eq!(pending(session.orders(&[Step])), (1, "left".into()));
    assert_eq!(pending(&open::<Snake>("up tick", Place::Step { tick: 0, keys: 9 })).1, "up");
}

#[test]
fn from_a_step_the_clock_plays_the_other_keys_and_a_new_key_replaces_them() {
    let at_the_end = || open::<Snake>("tick up left", Place::Step { tick: 1, keys: 0 });
    let mut replayed = at_the_end();
    assert_eq!(pending(replayed.orders(&[FreezeOrRun, Tick, Tick])), (1, "up left".into()));
    assert_eq!(at_the_end().tap(&[RIGHT]).script::<Snake>(), "tick right");
}
