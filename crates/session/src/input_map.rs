//! From the keyboard and the pointer to the game's own buttons. All that they make is inputs.

use std::collections::BTreeSet;

use lesson_kit::keyboard::RESTART_KEY;
use lesson_kit::view::{Canvas, CellKeys, Keycap, Point, Shape, View, centre, palette};
use lesson_kit::{Button, Lesson};
use state_core::{Board, Cell, Direction, Input};

use crate::bindings::{self, Binding, direction_of};
use crate::mouse::Mouse;
use crate::{Action, Order, PadKey, Report};

pub(crate) type Inputs<Key> = Vec<Input<Button<Key>>>;

pub struct InputMap<G: Lesson> {
    bindings: Vec<Binding<G::Key>>,
    restart: Option<Button<G::Key>>,
    /// The keyboard's keys that are down. Two may stand for one button, as A and Left do.
    down: Vec<(Keycap, Button<G::Key>)>,
    cells: Option<(CellKeys<G>, Board)>,
    /// The cell that Enter would press, once the arrows have been used.
    cursor: Option<Cell>,
    drag: Option<Drag>,
    mouse: Mouse<G::Key>,
}

struct Drag {
    /// Where it has got to, unless that is off the board.
    at: Option<Cell>,
    /// Crossing a cell twice should not undo it.
    pressed: BTreeSet<Cell>,
}

impl<G: Lesson> InputMap<G> {
    pub fn new(view: &View<G>, game: &G) -> Self {
        let bindings = bindings::of(view, game);
        let cells = view.cell_keys.clone().map(|cell_keys| {
            let board = (cell_keys.board)(game);
            (cell_keys, board)
        });
        let (mouse, restart) = (Mouse::of(view, game), Button::named(game, "restart"));
        Self { bindings, restart, down: Vec::new(), cells, cursor: None, drag: None, mouse }
    }

    pub(crate) fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn mark_cursor(&self, canvas: &mut Canvas) {
        if let Some(cell) = self.cursor {
            canvas.stamp(Shape::Frame, centre(cell), 0.92 * canvas.visible_size(), palette::DIM);
        }
    }

    pub fn replace_keeping_held(&mut self, new: Self) {
        *self = Self { down: std::mem::take(&mut self.down), ..new };
    }

    pub fn held(&self) -> Vec<Button<G::Key>> {
        self.down.iter().map(|&(_, button)| button).collect()
    }

    pub fn holds(&self, button: Button<G::Key>) -> bool {
        self.down.iter().any(|&(_, down)| down == button)
    }

    pub(crate) fn is_drawing(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether a press of this button is one cell of a drawing.
    pub(crate) fn draws_with(&self, button: Button<G::Key>) -> bool {
        let is_bound = self.bindings.iter().any(|binding| Button::Key(binding.key) == button);
        self.can_draw() && !is_bound && self.restart != Some(button)
    }

    fn can_draw(&self) -> bool {
        self.cells.as_ref().is_some_and(|(cell_keys, _)| cell_keys.drags)
    }

    /// Enter means one thing at a time: it presses the cursor's cell if there is one.
    pub(crate) fn starts_the_clock(&self, key: Keycap) -> bool {
        key == Keycap::Enter && self.cursor.is_none()
    }

    /// What an order of the keyboard or the pointer presses. For releases, ask [`holds`](Self::holds).
    pub fn obey(&mut self, order: Order) -> Inputs<G::Key> {
        match order {
            Order::Press(key) => return self.press(key),
            Order::Restart(_) => return self.restart(),
            Order::Touch(at) => return self.touch(at),
            Order::Drag(to) => return self.drag(to),
            Order::Lift => return self.lift(),
            Order::ReleaseAll => {
                self.down.clear();
                return self.lift();
            }
            Order::Release(key) => self.down.retain(|&(down, _)| down != key),
            Order::Hover(at) => self.mouse.go_to(at),
            _ => {}
        }
        Vec::new()
    }

    pub(crate) fn restart(&self) -> Inputs<G::Key> {
        self.restart.into_iter().flat_map(|it| [Input::Press(it), Input::Release(it)]).collect()
    }

    pub(crate) fn restarts_by(&self, key: Keycap) -> bool {
        key == RESTART_KEY && self.bound_to(key).is_none()
    }

    fn bound_to(&self, key: Keycap) -> Option<Button<G::Key>> {
        let binding = self.bindings.iter().find(|binding| binding.keycaps.contains(&key));
        binding.map(|binding| Button::Key(binding.key))
    }

    fn press(&mut self, key: Keycap) -> Inputs<G::Key> {
        let button = self.bound_to(key).or_else(|| match key {
            Keycap::RightShift => self.bound_to(Keycap::Shift),
            _ => self.restart.filter(|_| key == RESTART_KEY),
        });
        if let Some(button) = button {
            self.down.push((key, button));
            return vec![Input::Press(button)];
        }
        if let (Some(direction), Some((_, board))) = (direction_of(key), &self.cells) {
            let from = self.cursor.unwrap_or(Cell::new(board.width / 2, board.height / 2));
            self.cursor = Some(board.wrap(from.neighbour(direction)));
        }
        self.taps(self.cursor.filter(|_| key == Keycap::Enter))
    }

    fn touch(&mut self, at: Point) -> Inputs<G::Key> {
        self.drag = None;
        let pressed = tapped(self.mouse.press(at));
        let Some(cell) = self.cell_at(at) else { return pressed };
        self.cursor = None;
        self.drag = self.can_draw().then(|| Drag { at: Some(cell), pressed: [cell].into() });
        [pressed, self.taps([cell])].concat()
    }

    fn drag(&mut self, to: Point) -> Inputs<G::Key> {
        self.mouse.go_to(to);
        let to = self.cell_at(to);
        let Some(Drag { at, pressed }) = &mut self.drag else { return Vec::new() };
        let from = std::mem::replace(at, to);
        let crossed = from.zip(to).into_iter().flat_map(|(from, to)| line(from, to)).chain(to);
        let new: Vec<Cell> = crossed.filter(|&cell| pressed.insert(cell)).collect();
        self.taps(new)
    }

    fn lift(&mut self) -> Inputs<G::Key> {
        self.drag = None;
        tapped(self.mouse.release())
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.mouse.untold_move().is_some()
    }

    pub fn report_move(&mut self) -> Inputs<G::Key> {
        tapped(self.mouse.tell_move())
    }

    /// The cell under the pointer, if it is a key.
    fn cell_at(&self, at: Point) -> Option<Cell> {
        let cell = Cell::new(at.x.floor() as i32, at.y.floor() as i32);
        self.cells.as_ref()?.1.contains(cell).then_some(cell)
    }

    fn taps(&self, cells: impl IntoIterator<Item = Cell>) -> Inputs<G::Key> {
        let Some((cell_keys, _)) = &self.cells else { return Vec::new() };
        tapped(cells.into_iter().map(cell_keys.key))
    }

    /// Fills in all that a report says of keys.
    pub fn describe(&self, report: &mut Report) {
        report.bound = self.bindings.iter().flat_map(|it| it.keycaps.iter().copied()).collect();
        report.labelled_keys = bindings::labelled(&self.bindings);

        let pointer = self.cells.as_ref().map(|(cell_keys, _)| {
            let (pointer, does) =
                if cell_keys.drags { ("Click or drag", "draw") } else { ("Click", "play") };
            (format!("{pointer}, or arrows and Enter"), does.to_owned())
        });
        report.key_help = pointer.into_iter().chain(self.mouse.help()).collect();
        report.has_pointer = !report.key_help.is_empty();
        report.key_help.extend(report.labelled_keys.iter().cloned());
        report.key_help.extend(bindings::unlabelled::<G>(&self.bindings));
        report.key_help.push((Action::Restart.key_name(&report.bound), "restart".to_owned()));

        let bound = self.bindings.iter().map(|it| (it.keycaps[0], G::key_word(it.key), it.label));
        let arrows = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        let arrows = arrows.map(|way| (Keycap::Arrow(way), way.to_string(), None));
        let cursor = arrows.into_iter().chain([(Keycap::Enter, "enter".to_owned(), None)]);
        let pad_key = |(keycap, word, label): (Keycap, String, Option<&str>)| PadKey {
            code: keycap.code(),
            name: keycap.to_string(),
            word,
            label: label.map(str::to_owned),
        };
        report.keys = bound.chain(cursor.filter(|_| self.cells.is_some())).map(pad_key).collect();
    }
}

fn tapped<Key: Copy>(keys: impl IntoIterator<Item = Key>) -> Inputs<Key> {
    let buttons = keys.into_iter().map(Button::Key);
    buttons.flat_map(|button| [Input::Press(button), Input::Release(button)]).collect()
}

/// The cells between `from` and `to`, since a quick pointer skips some.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = (to.column - from.column, to.row - from.row);
    let steps = across.abs().max(down.abs());
    (1..steps).map(move |step| {
        let part = |way: i32| (way as f32 * step as f32 / steps as f32).round() as i32;
        from.offset(part(across), part(down))
    })
}
