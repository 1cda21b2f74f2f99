//! Turns what the window reports into requests, one for one and in the same order.
//!
//! `ButtonInput` would be easier, but it forgets the order and number of presses within a frame.

mod pointer;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use lesson_kit::view::Keycap;
use session::Order;

use crate::games::Games;
use crate::gestures::{Gesture, Gestures};
use crate::keycodes::keycap;
use crate::modifiers::{self, Modifiers};
use crate::picture::Stage;
use crate::request::{Request, Requests};
use crate::schedule::BeforeTicks;
use crate::screen::{Choice, Dialog, Screen};
use crate::shelf::Shelf;
use crate::shown::Shown;
use pointer::Pointer;

const PANEL_KEYS: [KeyCode; 7] =
    [KeyCode::F1, KeyCode::F2, KeyCode::F3, KeyCode::F4, KeyCode::F5, KeyCode::F6, KeyCode::F7];

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(modifiers::plugin);
    // No `run_if`: a reader that skips frames would later see old presses as new.
    app.add_systems(RunFixedMainLoop, read_input.in_set(BeforeTicks::ReadInput));
}

#[derive(SystemParam)]
struct Listener<'w, 's> {
    pointer: Local<'s, Pointer>,
    modifiers: ResMut<'w, Modifiers>,
    catalog: Res<'w, Games>,
    stage: Res<'w, Stage>,
    shelf: Res<'w, Shelf>,
    shown: Res<'w, Shown>,
    screen: ResMut<'w, Screen>,
    requests: ResMut<'w, Requests>,
}

fn read_input(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut gestures: Local<Gestures>,
    mut listener: Listener,
) {
    let is_covered = listener.is_board_covered();
    listener.pointer.begin_frame(is_covered, time.delta());
    for event in events.read() {
        listener.modifiers.follow(event);
        if let Some((gesture, at)) = gestures.read(event).zip(gestures.at) {
            listener.gesture(gesture, at);
        }
        match event {
            WindowEvent::KeyboardInput(key) => listener.key(key),
            // Keys that come up in another window are never reported to this one.
            WindowEvent::WindowFocused(focus) if !focus.focused => listener.let_go(),
            WindowEvent::WindowOccluded(window) if window.occluded => listener.let_go(),
            _ => {}
        }
    }
}

impl Listener<'_, '_> {
    fn key(&mut self, key: &KeyboardInput) {
        if !key.state.is_pressed() {
            self.requests.extend(keycap(key.key_code).map(Order::Release).map(Request::Game));
        } else if key.repeat && !matches!(key.key_code, KeyCode::Period | KeyCode::Comma) {
            // Key repeat is not a press, though it is a handy way to step through time.
        } else if self.modifiers.alt {
            // It is the system's or the browser's shortcut, or types a sign of the user's language.
        } else if self.modifiers.control {
            self.shortcut(&key.logical_key, key.key_code);
        } else if self.screen.dialog.is_some() {
            if key.key_code == KeyCode::Escape {
                self.screen.set_dialog(None);
            }
        } else if self.will_be_in_a_game() {
            self.game_key(key.key_code);
        } else {
            self.menu_key(key.key_code);
        }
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

    fn game_key(&mut self, key: KeyCode) {
        if let Some((_, &panel)) =
            PANEL_KEYS.iter().zip(self.screen.panels()).find(|it| *it.0 == key)
        {
            return self.screen.microscope.toggle(panel);
        }
        let request = match key {
            KeyCode::F8 => return self.screen.shows_trail ^= true,
            KeyCode::F9 => return self.open_dialog(Dialog::Settings),
            KeyCode::F10 => return self.open_dialog(Dialog::Mistakes),
            KeyCode::Escape => Request::ShowMenu,
            KeyCode::Space => Request::Game(Order::FreezeOrRun),
            KeyCode::Pause => Request::Game(Order::RunOrFreeze),
            KeyCode::Home => Request::Game(Order::Jump(0)),
            KeyCode::End => Request::Game(Order::JumpToEnd),
            KeyCode::Period => Request::Game(Order::Step),
            KeyCode::Comma => Request::Game(Order::StepBack),
            KeyCode::Minus | KeyCode::NumpadSubtract => Request::ChangeSpeed(-1),
            KeyCode::Equal | KeyCode::NumpadAdd => Request::ChangeSpeed(1),
            _ => return self.requests.extend(keycap(key).map(Order::Press).map(Request::Game)),
        };
        self.requests.push_back(request);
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
            _ => Choice::games(&self.catalog)
                .zip('1'..='9')
                .find(|&(_, digit)| keycap(key) == Some(Keycap::Char(digit)))
                .map(|(choice, _)| choice),
        };
        let opening = choice.and_then(|choice| choice.opening(&self.catalog, &self.shelf));
        self.requests.extend(opening.map(Request::Open));
    }

    fn is_board_covered(&self) -> bool {
        self.screen.game.is_none() || self.screen.dialog.is_some()
    }

    fn gesture(&mut self, gesture: Gesture, at: Vec2) {
        let is_covered = self.is_board_covered();
        let order = match gesture {
            Gesture::Move => self.pointer.moved(at, &self.stage),
            Gesture::Press => self.pointer.pressed(at, is_covered, &self.stage),
            Gesture::Lift => self.pointer.released(),
        };
        let is_followed = self.shown.report.follows_the_mouse && !is_covered;
        match order {
            Some(Order::Hover(_)) if !is_followed => {}
            Some(order @ Order::Hover(_)) => {
                // A mouse can report a thousand moves a second, and only the last one counts.
                self.requests.pop_back_if(|it| matches!(it, Request::Game(Order::Hover(_))));
                self.requests.tell_game(order);
            }
            order => self.requests.extend(order.map(Request::Game)),
        }
    }

    fn let_go(&mut self) {
        self.pointer.released();
        self.requests.tell_game(Order::ReleaseAll);
    }
}
