//! Music plays only while the ticks of a running clock give it.

use bevy::prelude::*;
use lesson_kit::view::{Sound, View};
use lesson_kit::{Lesson, NoConfig, StartTable};
use session::Order;
use state_core::{Fate, Game, Input, Latest, Law};

use super::own_app::{app_with, run};
use crate::board::{GameFiles, Speaker};
use crate::{Clock, GameBoard, GamePlugin, Model, ModelPlugin, ModelView, ViewPlugin};

/// It counts its ticks, and the first five have music.
#[derive(Clone, Debug, Default)]
struct Tune;

impl Game for Tune {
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
    fn picture(&self, ticks: &u32) -> String {
        ticks.to_string()
    }
    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl Lesson for Tune {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<()> {
        Vec::new()
    }

    fn view() -> View<Self> {
        let view = View::<Self>::new("Tune", "").starts_at_once();
        view.with_sounds(|_, step| {
            Vec::from_iter((*step.after <= 5).then_some(Sound::Music("music.wav")))
        })
    }
}

/// Two ticks into the game.
fn playing(bundle: impl Bundle) -> (App, Entity) {
    let mut app =
        app_with((GamePlugin, ModelPlugin::<Tune>::default(), ViewPlugin::<Tune>::default()));
    app.world_mut().resource_mut::<GameFiles>().folder = Some("../docs/lantern/assets".into());
    let entity = app.world_mut().spawn(bundle).id();
    assert!(is_heard_after(&mut app, 400));
    (app, entity)
}

fn is_heard_after(app: &mut App, milliseconds: u128) -> bool {
    run(app, milliseconds);
    let mut samples = [0.0; 8000];
    app.world().resource::<Speaker>().mixer().fill(&mut samples, 1, 8000);
    samples.iter().any(|&it| it != 0.0)
}

#[test]
fn a_board_is_silent_when_a_replay_has_run_to_its_end() {
    let (mut app, entity) = playing(GameBoard::new(Tune).unwrap());
    let mut board = app.world_mut().get_mut::<GameBoard>(entity).unwrap();
    [Order::Jump(0), Order::FreezeOrRun].into_iter().for_each(|order| board.obey(order));
    assert!(is_heard_after(&mut app, 200));
    assert!(!is_heard_after(&mut app, 200));
}

#[test]
fn a_model_is_silent_in_a_pause_and_after_a_tick_with_no_music() {
    let (mut app, entity) = playing((Model::new(Tune), ModelView::<Tune>::new().unwrap()));
    for runs in [false, true] {
        app.world_mut().get_mut::<Clock>(entity).unwrap().set_running(runs);
        assert_eq!(is_heard_after(&mut app, 200), runs);
    }
    assert!(!is_heard_after(&mut app, 600));
}
