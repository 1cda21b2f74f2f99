//! Sounds, fresh seeds and best scores.

use lesson_kit::Replay;
use lesson_kit::view::{Keycap, Sound};
use session::{Event, Look, Order, Place, Session, effects};
use snake::Snake;

use crate::player::{Player, UP, new, open, replay, set_aside};

/// With the usual seed, the eighth tick of this is a meal.
const TO_THE_FOOD: &str = "tick*2 up tick right tick*5";

fn sounds(session: &mut Session, orders: &[Order]) -> Vec<Sound> {
    let events = orders.iter().flat_map(|&order| session.obey(order));
    events.filter_map(|it| if let Event::Sound(sound) = it { Some(sound) } else { None }).collect()
}

fn seed(session: &Session) -> u64 {
    session.saved().text.parse::<Replay<Snake>>().unwrap().game().config.seed
}

#[test]
fn a_replay_sounds_as_the_game_did_and_travel_is_silent() {
    let mut session = open::<Snake>(TO_THE_FOOD, Place::Start);
    assert_eq!(sounds(&mut session, &[Order::Jump(8), Order::StepBack, Order::Step]), []);
    session.orders(&[Order::Jump(0), Order::FreezeOrRun]);
    assert_eq!(sounds(&mut session, &[Order::Tick; 8]), [Sound::Coin]);
}

#[test]
fn each_effect_is_short_and_quiet_and_begins_and_ends_with_no_click() {
    use Sound::{Blip, Boom, Coin, Hit, Jump, Lose, Shot, Win};
    for sound in [Blip, Coin, Jump, Shot, Hit, Boom, Win, Lose] {
        let samples = effects::samples(sound);
        let loudest = samples.iter().fold(0.0, |most, it| it.abs().max(most));
        assert!((0.05..0.35).contains(&loudest), "{sound:?}: {loudest}");
        assert!(samples.len() < effects::RATE as usize, "{sound:?}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
    }
}

#[test]
fn a_restart_takes_a_fresh_seed_which_the_replay_records() {
    let mut session = new::<Snake>();
    session.tap(&[UP]).ticks(3);
    assert_eq!(set_aside(session.obey(Order::Restart(77))), [3]);
    assert_eq!((seed(&session), session.script::<Snake>().as_str()), (77, ""));

    session.tap(&[UP]).ticks(3);
    let saved: Replay<Snake> = session.saved().text.parse().unwrap();
    assert!(saved.run().1.is_empty());
}

#[test]
fn the_best_score_outlives_a_restart_and_is_never_lowered() {
    let status = |session: &Session, stored| {
        let mut look = Look::default();
        look.best = stored;
        session.frame(&look).pictures[0].status.score.clone()
    };
    let mut session = open::<Snake>("tick*2 up tick right tick*4", Place::End);
    session.tap(&[Keycap::Enter]).ticks(1).orders(&[Order::Restart(1)]);
    assert!(status(&session, 0).ends_with("Best 1"), "{}", status(&session, 0));
    assert!(status(&session, 9).ends_with("Best 9"));
}

#[test]
fn a_stepped_tick_counts_for_the_best_score_and_a_replayed_one_does_not() {
    let scores = |script| {
        let events = open::<Snake>(script, Place::Tick(7)).obey(Order::Step);
        events.iter().filter(|it| matches!(it, Event::Score(1))).count()
    };
    assert_eq!([scores("tick*2 up tick right tick*4"), scores(TO_THE_FOOD)], [1, 0]);
}

#[test]
fn each_config_has_its_own_best_score_and_a_prepared_start_has_none() {
    let name =
        |more| Session::new(replay::<Snake>("", more), Place::Start).shown().report.best_score_name;
    assert_eq!(name("config.seed = 5").unwrap(), "snake");
    assert_ne!(name("config.wrap = true").unwrap(), "snake");
    assert_eq!(name("start.score = 50"), None);
    assert_eq!(name("mistake = 'two-quick-keys'"), None);
}
