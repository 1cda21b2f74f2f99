//! Takes the lab's own keys out of the player's input, and makes requests of it all, in order.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lesson_kit::view::Keycap;
use session::{Action, Order};

use crate::board::{Controls, Gesture, Muted, PlayerInput, Shown, action_of, keycap};
use crate::double_click::DoubleClickGuard;
use crate::games::Games;
use crate::request::{Request, Requests};
use crate::schedule::BeforeTicks;
use crate::screen::{Choice, Dialog, Screen};
use crate::shelf::Shelf;

const PANEL_KEYS: [KeyCode; 7] =
    [KeyCode::F1, KeyCode::F2, KeyCode::F3, KeyCode::F4, KeyCode::F5, KeyCode::F6, KeyCode::F7];

pub(crate) fn plugin(app: &mut App) {
    // No `run_if`: a reader that skips frames would later see old presses as new.
    app.add_systems(RunFixedMainLoop, read_input.in_set(BeforeTicks::ReadInput));
}

#[derive(SystemParam)]
struct InputParams<'w, 's> {
    double_clicks: Local<'s, DoubleClickGuard>,
    catalog: Res<'w, Games>,
    shelf: Res<'w, Shelf>,
    shown: Single<'w, 's, &'static Shown>,
    screen: ResMut<'w, Screen>,
    muted: ResMut<'w, Muted>,
    requests: ResMut<'w, Requests>,
}

fn read_input(
    mut inputs: MessageReader<PlayerInput>,
    time: Res<Time<Real>>,
    mut controls: Single<Controls>,
    mut lab: InputParams,
) {
    let is_covered = lab.is_board_covered();
    lab.double_clicks.begin_frame(is_covered, time.delta());
    for input in inputs.read() {
        let is_for_the_game = !lab.takes(input);
        match controls.order_for(input, is_for_the_game) {
            Some(order @ Order::Hover(_)) => lab.hover(order),
            order => lab.requests.extend(order.map(Request::Game)),
        }
    }
}

impl InputParams<'_, '_> {
    /// Acts on an input if it is the lab's own, and says whether it was.
    fn takes(&mut self, input: &PlayerInput) -> bool {
        match *input {
            PlayerInput::Shortcut(ref letter, place) => self.shortcut(letter, place),
            PlayerInput::KeyDown(key) if self.screen.dialog.is_some() => {
                if key == KeyCode::Escape {
                    self.screen.set_dialog(None);
                }
            }
            PlayerInput::KeyDown(key) if !self.will_be_in_a_game() => self.menu_key(key),
            PlayerInput::KeyDown(key) => return self.takes_key(key),
            // Key repeat is not a press, though it is a handy way to step through time.
            PlayerInput::KeyRepeat(key)
                if matches!(action_of(key, &self.shown), Some(Action::Step | Action::StepBack)) =>
            {
                return self.takes(&PlayerInput::KeyDown(key));
            }
            PlayerInput::Pointer(Gesture::Press, at) => {
                let is_covered = self.is_board_covered();
                return !self.double_clicks.lets_through(at, is_covered);
            }
            _ => return false,
        }
        true
    }

    /// A switch that is still waiting to be obeyed decides what the keys after it mean.
    fn will_be_in_a_game(&self) -> bool {
        let last_switch = self.requests.last_switch();
        last_switch.map_or(self.screen.game.is_some(), |it| matches!(it, Request::Open(_)))
    }

    fn shortcut(&mut self, letter: &Key, place: KeyCode) {
        let is =
            |wanted| matches!(letter, Key::Character(text) if text.eq_ignore_ascii_case(wanted));
        if (is("q") || place == KeyCode::KeyQ && !is("a")) && crate::platform::CAN_QUIT {
            self.requests.push_back(Request::Quit);
        } else if is("s") || place == KeyCode::KeyS {
            self.open_dialog(Dialog::Replays);
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        let card = self.screen.game.map(|place| &self.catalog.cards[place]);
        if card.is_some_and(|card| dialog.is_offered(card, &self.shown.report)) {
            self.screen.set_dialog(Some(dialog));
        }
    }

    fn takes_key(&mut self, key: KeyCode) -> bool {
        let panel = PANEL_KEYS.iter().zip(self.screen.panels()).find(|it| *it.0 == key);
        let action = action_of(key, &self.shown);
        match key {
            _ if action == Some(Action::Mute) => self.muted.0 ^= true,
            _ if let Some((_, &panel)) = panel => self.screen.microscope.toggle(panel),
            KeyCode::F8 => self.screen.shows_trail ^= true,
            KeyCode::F9 => self.open_dialog(Dialog::Settings),
            KeyCode::F10 => self.open_dialog(Dialog::Mistakes),
            _ if let Some(request) = request_for(key, action) => self.requests.push_back(request),
            _ => return false,
        }
        true
    }

    fn menu_key(&mut self, key: KeyCode) {
        let (lines, chosen) = (Choice::all(&self.catalog, &self.shelf), &mut self.screen.chosen);
        let line = lines.iter().position(|line| line == chosen).unwrap_or_default();
        let choice = match key {
            KeyCode::ArrowUp | KeyCode::KeyW => {
                return *chosen = lines[(line + lines.len() - 1) % lines.len()];
            }
            KeyCode::ArrowDown | KeyCode::KeyS => return *chosen = lines[(line + 1) % lines.len()],
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Some(*chosen),
            _ => Choice::games(&self.catalog).find(|&choice| {
                let Choice::Lesson(place) = choice else { return false };
                let digit = char::from_digit(self.catalog.number_of(place) as u32, 10);
                digit.is_some_and(|digit| keycap(key) == Some(Keycap::Char(digit)))
            }),
        };
        let opening = choice.and_then(|choice| choice.opening(&self.catalog, &self.shelf));
        self.requests.extend(opening.map(Request::Open));
    }

    fn is_board_covered(&self) -> bool {
        self.screen.game.is_none() || self.screen.dialog.is_some()
    }

    /// A mouse can report a thousand moves a second, and only the last one counts.
    fn hover(&mut self, order: Order) {
        if self.shown.report.follows_the_mouse && !self.is_board_covered() {
            self.requests.pop_back_if(|it| matches!(it, Request::Game(Order::Hover(_))));
            self.requests.tell_game(order);
        }
    }
}

fn request_for(key: KeyCode, action: Option<Action>) -> Option<Request> {
    Some(match (key, action) {
        (KeyCode::Pause, _) => Request::Game(Order::RunOrFreeze),
        (KeyCode::Home, _) => Request::Game(Order::Jump(0)),
        (KeyCode::End, _) => Request::Game(Order::JumpToEnd),
        (_, Some(Action::Menu)) => Request::ShowMenu,
        (_, Some(Action::Pause)) => Request::Game(Order::FreezeOrRun),
        (_, Some(Action::Step)) => Request::Game(Order::Step),
        (_, Some(Action::StepBack)) => Request::Game(Order::StepBack),
        (_, Some(Action::Slower)) => Request::ChangeSpeed(-1),
        (_, Some(Action::Faster)) => Request::ChangeSpeed(1),
        _ => return None,
    })
}
