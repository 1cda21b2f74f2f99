//! The plugin that wires any game into Bevy: record wishes, tick, draw.

use bevy::prelude::*;
use session::{Event, Look, Order, Playable, Run};

use crate::clock::Clock;
use crate::request::{Request, Requests};
use crate::schedule::{BeforeTicks, Describe};
use crate::screen::Screen;
use crate::shelf;
use crate::shown::Shown;

pub(crate) fn plugin(app: &mut App) {
    let is_open = resource_exists::<OpenGame>;
    app.init_resource::<Requests>().init_resource::<Shown>().init_resource::<Screen>();
    app.add_systems(RunFixedMainLoop, obey.in_set(BeforeTicks::Obey).run_if(is_open));
    app.add_systems(FixedUpdate, tick.run_if(is_open));
    app.add_systems(Update, draw.in_set(Describe).run_if(is_open));
}

/// Its state is inside the session, which takes only orders.
#[derive(Resource)]
pub(crate) struct OpenGame {
    pub(crate) session: Box<dyn Playable>,
    /// What the latest frame was made from, so that a resting game costs nothing to show.
    drawn: Option<(u64, Run, Look)>,
}

impl OpenGame {
    pub(crate) fn new(session: Box<dyn Playable>) -> Self {
        Self { session, drawn: None }
    }
}

/// Before this frame's ticks: each key becomes a wish.
fn obey(
    mut commands: Commands,
    mut game: ResMut<OpenGame>,
    mut requests: ResMut<Requests>,
    mut clock: ResMut<Clock>,
    (screen, mut time): (Res<Screen>, ResMut<Time<Fixed>>),
) {
    let mut events = game.session.catch_up();
    time.set_timestep(game.session.period());
    if screen.dialog.is_some() && game.session.run() == Run::Running {
        requests.tell_game(Order::Wait);
    }
    while let Some(request) = requests.next_for_game() {
        match request {
            Request::Game(order) => events.extend(game.session.obey(order)),
            Request::ChangeSpeed(doublings) => clock.change_speed(doublings),
            Request::Open(_) | Request::ShowMenu | Request::Quit => {}
        }
        clock.follow(game.session.run());
    }
    clock.follow(game.session.run());
    act_on(events, &mut commands, &mut requests);
}

/// Once for each period that has passed: the game decides, then changes.
fn tick(
    mut commands: Commands,
    mut game: ResMut<OpenGame>,
    mut requests: ResMut<Requests>,
    mut clock: ResMut<Clock>,
) {
    if clock.allows_tick() {
        let events = game.session.obey(Order::Tick);
        clock.follow(game.session.run());
        act_on(events, &mut commands, &mut requests);
    }
}

/// After the ticks: the picture is drawn from the state.
fn draw(
    mut game: ResMut<OpenGame>,
    mut shown: ResMut<Shown>,
    (clock, time, screen): (Res<Clock>, Res<Time<Fixed>>, Res<Screen>),
) {
    let mut look = screen.look();
    let wanted = Some((game.session.revision(), game.session.run(), look.clone()));
    let glides = clock.allows_tick() && game.session.glides();
    look.progress = glides.then(|| time.overstep_fraction());

    if game.drawn != wanted {
        shown.0 = game.session.frame(&look);
        game.drawn = wanted;
    } else if glides {
        shown.0.pictures = game.session.pictures(&look);
    }
}

fn act_on(events: Vec<Event>, commands: &mut Commands, requests: &mut Requests) {
    for event in events {
        match event {
            Event::SetAside(old) => commands.queue(|world: &mut World| shelf::put(world, old)),
            Event::Quit => requests.push_back(Request::ShowMenu),
            _ => {}
        }
    }
}
