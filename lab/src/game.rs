//! Passes the lab's requests on to the board of the open game, and acts on what the game says.

use bevy::prelude::*;
use session::{Event, Order, Run};

use crate::board::GameBoard;
use crate::model::GameSystems;
use crate::request::{Request, Requests};
use crate::schedule::BeforeTicks;
use crate::screen::Screen;
use crate::shelf;

const SPEEDS: (f64, f64) = (1.0 / 8.0, 8.0);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(RunFixedMainLoop, (obey, act_on_events).chain().in_set(BeforeTicks::Obey));
    app.add_systems(Update, (act_on_events, ask_for_what_panels_show).before(GameSystems::Draw));
}

fn obey(
    mut board: Single<&mut GameBoard>,
    mut requests: ResMut<Requests>,
    (screen, mut time): (Res<Screen>, ResMut<Time<Virtual>>),
) {
    board.catch_up();
    if screen.dialog.is_some() && board.game.run() == Run::Running {
        requests.tell_game(Order::Wait);
    }
    while let Some(request) = requests.next_for_game() {
        match request {
            Request::Game(order) => board.obey(order),
            Request::ChangeSpeed(doublings) => {
                let speed = time.relative_speed_f64() * 2f64.powi(doublings);
                time.set_relative_speed_f64(speed.clamp(SPEEDS.0, SPEEDS.1));
            }
            Request::Open(_) | Request::ShowMenu | Request::Quit => {}
        }
    }
}

fn act_on_events(
    mut commands: Commands,
    mut board: Single<&mut GameBoard>,
    mut requests: ResMut<Requests>,
) {
    for event in board.events.drain(..) {
        match event {
            Event::SetAside(old) => commands.queue(|world: &mut World| shelf::put(world, old)),
            Event::Quit => requests.push_back(Request::ShowMenu),
            _ => {}
        }
    }
}

fn ask_for_what_panels_show(screen: Res<Screen>, mut board: Single<&mut GameBoard>) {
    board.look = screen.look();
}
