//! The fading picture of the future.

use std::time::Duration;

use lesson_kit::view::{Mark, Shape};
use lesson_kit::{Lesson, NoConfig, StartTable};
use mastery::Life;
use session::Order::{FreezeOrRun, JumpToEnd};
use session::{Look, Picture, Place, Session};
use snake::Snake;
use state_core::{Fate, Game, Input, Latest, Law};

use crate::player::{Player, open, replay};

fn with_trail(session: &Session) -> Picture {
    let mut look = Look::default();
    look.trail = true;
    session.frame(&look).pictures.remove(0)
}

fn added_marks(session: &Session) -> Vec<Mark> {
    let (plain, mut marks) =
        (session.shown().pictures.remove(0).canvas.marks, with_trail(session).canvas.marks);
    marks.retain(|mark| !plain.contains(mark));
    marks
}

#[test]
fn it_follows_the_recorded_keys_and_fades_with_distance() {
    let marks = added_marks(&open::<Snake>("tick*2 up tick*3", Place::Start));
    let alpha_at = |x, y| {
        let here = marks
            .iter()
            .filter(|it| (it.centre.x, it.centre.y) == (x, y) && it.shape != Shape::Bar);
        here.map(|mark| mark.colour.0[3]).max().unwrap_or(0)
    };
    let (near, far) = (alpha_at(11.5, 7.5), alpha_at(12.5, 4.5));
    assert!(96 > near && near > far && far > 0, "{near} {far}");
    assert_eq!((alpha_at(13.5, 7.5), alpha_at(12.5, 3.5)), (0, 0));
}

#[test]
fn there_is_none_in_the_present_or_while_the_clock_runs() {
    let mut session = open::<Snake>("tick*5", Place::Start);
    assert_eq!(added_marks(session.orders(&[FreezeOrRun])), []);
    assert_eq!(added_marks(session.orders(&[JumpToEnd, FreezeOrRun])), []);
}

#[test]
fn cells_that_will_come_alive_are_tinted() {
    let glider = "config = { width = 400, height = 400 }\nstart.cells = [[5, 4], [6, 5], [4, 6], [5, 6], [6, 6]]";
    let session = Session::new(replay::<Life>("tick*2", glider), Place::Start);
    let [plain, tinted] = [session.shown().pictures.remove(0), with_trail(&session)]
        .map(|it| it.canvas.dots.unwrap().rgba);
    let pixels = (0..).zip(plain.chunks(4).zip(tinted.chunks(4)));
    let changed = pixels.filter(|(_, (a, b))| a != b).map(|(place, _)| (place % 400, place / 400));
    assert_eq!(
        Vec::from_iter(changed),
        [(6, 7)],
        "the ghost shows the first tick, and this is the second"
    );
}

const FIRST_SIGN: u32 = 0x100;

/// It has a tick every `MILLIS`, and draws each as the next sign of Unicode.
#[derive(Clone, Debug, Default)]
struct Counter<const MILLIS: u64>;

impl<const MILLIS: u64> Game for Counter<MILLIS> {
    type State = u32;
    type Key = ();
    type Wishes = Latest<()>;
    type Decision = ();

    fn start(&self) -> u32 {
        0
    }
    fn wish(&self, _: &u32, _: &mut Latest<()>, _: Input<()>) -> Fate {
        Fate::Dropped("nothing listens")
    }
    fn decide(&self, _: &u32, _: &mut Latest<()>) {}
    fn commit(&self, ticks: &mut u32, (): ()) {
        *ticks += 1;
    }
    fn picture(&self, &ticks: &u32) -> String {
        char::from_u32(FIRST_SIGN + ticks).unwrap().to_string()
    }
    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
    fn period(&self) -> Duration {
        Duration::from_millis(MILLIS)
    }
}

impl<const MILLIS: u64> Lesson for Counter<MILLIS> {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<()> {
        Vec::new()
    }
}

/// How many steps the trail has, and the tick of the last.
fn reach<const MILLIS: u64>() -> (usize, u32) {
    let trail = with_trail(&open::<Counter<MILLIS>>("tick*2000", Place::Start)).text_trail;
    (trail.len(), u32::from(trail.last().unwrap().0.parse::<char>().unwrap()) - FIRST_SIGN)
}

#[test]
fn it_shows_a_second_of_a_fast_game_and_ten_ticks_of_a_slow_one() {
    assert_eq!(
        [reach::<0>(), reach::<2>(), reach::<20>(), reach::<65>(), reach::<500>()],
        [(10, 1000), (10, 500), (10, 50), (10, 15), (10, 10)]
    );
}
