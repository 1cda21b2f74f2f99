//! Falling blocks, in which random keys almost never fill a row.

use lesson_kit::{Lesson, Refusal, Sight, StartTable};
use serde::{Deserialize, Serialize};
use state_core::{Board, Cell, Dice, Fate, Game, Grid, Input, Law, Queue, require};

/// The seven pieces, each as four cells around its middle.
const SHAPES: [[(i32, i32); 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(1, 0), (0, 0), (0, 1), (-1, 1)],
];

/// With `PANICS`, the code that clears a row does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Blocks<const PANICS: bool = false>(pub(crate) Config);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Config {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Default for Config {
    fn default() -> Self {
        Self { width: 10, height: 20 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) filled: Grid<bool>,
    pub(crate) piece: Piece,
    pub(crate) rows: u32,
    pub(crate) mode: Mode,
    dice: Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub(crate) shape: usize,
    turns: u8,
    pub(crate) at: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Left,
    Right,
    Turn,
    Drop,
    /// It is listed, and nobody has written its rule.
    Hold,
}

#[derive(Clone, Debug)]
pub(crate) enum Decision {
    Rest,
    Fall(Piece),
    Land(Piece),
    Clear { row: i32 },
}

impl Piece {
    fn cells(self) -> [Cell; 4] {
        SHAPES[self.shape].map(|offset| {
            let (across, down) = (0..self.turns).fold(offset, |(x, y), _| (-y, x));
            self.at.offset(across, down)
        })
    }

    fn moved(self, across: i32, down: i32) -> Self {
        Self { at: self.at.offset(across, down), ..self }
    }

    fn if_it_fits(self, state: &State) -> Option<Self> {
        self.cells().iter().all(|&cell| state.filled.get(cell) == Some(false)).then_some(self)
    }
}

impl<const PANICS: bool> Blocks<PANICS> {
    fn deal(&self, dice: &mut Dice) -> Piece {
        Piece { shape: dice.roll(SHAPES.len()), turns: 0, at: Cell::new(self.0.width / 2 - 1, 1) }
    }
}

impl<const PANICS: bool> Game for Blocks<PANICS> {
    type State = State;
    type Key = Key;
    type Wishes = Queue<Key>;
    type Decision = Decision;

    fn start(&self) -> State {
        let (filled, mut dice) =
            (Grid::filled(Board::new(self.0.width, self.0.height), false), Dice::new(1));
        State { filled, piece: self.deal(&mut dice), rows: 0, mode: Mode::Playing, dice }
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Key>, input: Input<Key>) -> Fate {
        let Input::Press(key) = input else { return Fate::Dropped("only presses count") };
        wishes.keep(key, 8)
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Key>) -> Decision {
        let (keys, mut piece) = (wishes.take_all(), state.piece);
        if state.mode == Mode::Over {
            return Decision::Rest;
        }
        if let Some(row) = state.filled.rows().position(|row| !row.contains(&false)) {
            return Decision::Clear { row: row as i32 };
        }
        for key in keys {
            let next = match key {
                Key::Left => piece.moved(-1, 0),
                Key::Right => piece.moved(1, 0),
                Key::Turn => Piece { turns: (piece.turns + 1) % 4, ..piece },
                Key::Drop => (0..)
                    .map_while(|it| piece.moved(0, it).if_it_fits(state))
                    .last()
                    .unwrap_or(piece),
                Key::Hold => piece,
            };
            piece = next.if_it_fits(state).unwrap_or(piece);
        }
        piece.moved(0, 1).if_it_fits(state).map_or(Decision::Land(piece), Decision::Fall)
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Rest => {}
            Decision::Fall(piece) => state.piece = piece,
            Decision::Land(piece) => {
                piece.cells().into_iter().for_each(|cell| state.filled.set(cell, true));
                state.piece = self.deal(&mut state.dice);
                state.mode = state.piece.if_it_fits(state).map_or(Mode::Over, |_| Mode::Playing);
            }
            Decision::Clear { row } => {
                assert!(!PANICS, "clearing is not written yet");
                let source = |cell: Cell| cell.offset(0, -i32::from(cell.row <= row));
                let is_filled = |cell| state.filled.get(source(cell)) == Some(true);
                (state.filled, state.rows) =
                    (Grid::from_fn(state.filled.board(), is_filled), state.rows + 1);
            }
        }
    }

    fn picture(&self, state: &State) -> String {
        let is_filled =
            |cell| state.filled.get(cell) == Some(true) || state.piece.cells().contains(&cell);
        state.filled.board().draw(|cell| if is_filled(cell) { '#' } else { '.' })
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::<Self>::of_step("rows-rise", "The count of rows never falls.", |_, step| {
            require(step.after.rows >= step.before.rows, String::new)
        })]
    }
}

impl<const PANICS: bool> Lesson for Blocks<PANICS> {
    type Config = Config;
    type Start = StartTable;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Ok(Self(config))
    }

    fn config(&self) -> &Config {
        &self.0
    }

    fn start_from(&self, table: StartTable) -> Result<State, Refusal> {
        table.over(self.start())
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::Left, Key::Right, Key::Turn, Key::Drop, Key::Hold]
    }

    fn rests(decision: &Decision) -> bool {
        matches!(decision, Decision::Rest)
    }

    fn sometimes() -> Vec<Sight<Self>> {
        vec![
            ("a piece lands", |_, step| matches!(step.decision, Decision::Land(_))),
            ("a row is cleared", |_, step| step.after.rows > step.before.rows),
        ]
    }
}
