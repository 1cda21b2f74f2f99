use lesson_kit::exercise::Proof;
use lesson_kit::{BlackBox, Boxed};
use state_core::{Board, Cell, Direction, Fate, Game, Grid, Input, Law, Queue};

use super::{EXERCISE, Field, check, solution, starter};

fn by_path<const BUG: u8>(game: Boxed<Field>) -> Boxed<Field> {
    game.played_by(|field| BlackBox::of(ByPath::<BUG>(field.clone())))
}

#[test]
fn the_check_is_sound() {
    let starter =
        |game: Boxed<Field>| game.played_by(|it| starter::new_game(it.board(), it.meals.clone()));
    let solution =
        |game: Boxed<Field>| game.played_by(|it| solution::new_game(it.board(), it.meals.clone()));
    Proof::new(&EXERCISE, check, starter, solution)
        .right(by_path::<SOUND>)
        .right(|game| game.played_by(|field| BlackBox::of(ByAge(field.clone()))))
        .breaks("At a wall", by_path::<MOVES_AFTER_A_CRASH>)
        .breaks("Two quick presses", by_path::<KEEPS_ONE_KEY>)
        .breaks("no turn", by_path::<SPENDS_A_TICK_ON_ANY_KEY>)
        .breaks("Exactly 4 presses", by_path::<HAS_NO_LIMIT>)
        .breaks("Exactly 4 presses", by_path::<KEEPS_THREE_KEYS>)
        .breaks("A release", by_path::<WISHES_ON_RELEASE>)
        .breaks("The food is the next cell", by_path::<SERVES_UNDER_THE_SNAKE>)
        .breaks("tail is leaving", by_path::<HAS_A_SOLID_TAIL>)
        .breaks("own side", by_path::<NEVER_BITES>)
        .breaks("moves one cell right", by_path::<CRASHES_A_COLUMN_EARLY>)
        .breaks("fills the board", by_path::<ENDS_ON_A_FULL_BOARD>)
        .showing("width = 3, height = 2")
        .breaks("any size", by_path::<HAS_64_COLUMNS>)
        .breaks("any length", by_path::<HAS_64_CELLS>)
        .showing("\n              ...\n")
        .done();
}

const SOUND: u8 = 0;
const MOVES_AFTER_A_CRASH: u8 = 1;
const KEEPS_ONE_KEY: u8 = 2;
const SPENDS_A_TICK_ON_ANY_KEY: u8 = 3;
const HAS_NO_LIMIT: u8 = 4;
const WISHES_ON_RELEASE: u8 = 5;
const SERVES_UNDER_THE_SNAKE: u8 = 6;
const HAS_A_SOLID_TAIL: u8 = 7;
const NEVER_BITES: u8 = 8;
const KEEPS_THREE_KEYS: u8 = 9;
const CRASHES_A_COLUMN_EARLY: u8 = 10;
const ENDS_ON_A_FULL_BOARD: u8 = 11;
const HAS_64_COLUMNS: u8 = 12;
const HAS_64_CELLS: u8 = 13;

fn keep<const BUG: u8>(wishes: &mut Queue<Direction>, input: Input<Direction>) -> Fate {
    let limit = match BUG {
        KEEPS_ONE_KEY => 1,
        KEEPS_THREE_KEYS => 3,
        HAS_NO_LIMIT => usize::MAX,
        _ => 4,
    };
    match input {
        Input::Press(key) => wishes.keep(key, limit),
        Input::Release(key) if BUG == WISHES_ON_RELEASE && wishes.waiting().is_empty() => {
            wishes.keep(key, limit)
        }
        Input::Release(_) => Fate::Dropped("only presses count"),
    }
}

fn heading<const BUG: u8>(wishes: &mut Queue<Direction>, moving: Direction) -> Direction {
    let looks = if BUG == SPENDS_A_TICK_ON_ANY_KEY { 1 } else { usize::MAX };
    let mut keys = std::iter::from_fn(|| wishes.take()).take(looks);
    keys.find(|&key| key != moving && key != moving.opposite()).unwrap_or(moving)
}

fn picture(
    board: Board,
    head: Cell,
    food: Option<&Cell>,
    is_over: bool,
    is_body: impl Fn(Cell) -> bool,
) -> String {
    let sign = |it| {
        if it == head {
            '@'
        } else if is_body(it) {
            'o'
        } else if food == Some(&it) {
            '*'
        } else {
            '.'
        }
    };
    board.draw(sign) + if is_over { "game over" } else { "" }
}

/// It remembers every cell that the head has been in. The snake is the end of that path.
struct ByPath<const BUG: u8>(Field);

#[derive(Clone, Debug, PartialEq)]
struct Path {
    cells: Vec<Cell>,
    length: usize,
    moving: Direction,
    meal: usize,
    is_over: bool,
}

impl Path {
    fn body(&self) -> &[Cell] {
        &self.cells[self.cells.len() - self.length..]
    }
}

impl<const BUG: u8> ByPath<BUG> {
    fn served(&self, mut path: Path) -> Path {
        let is_covered = |meal: &&Cell| BUG != SERVES_UNDER_THE_SNAKE && path.body().contains(meal);
        path.meal += self.0.meals.iter().skip(path.meal).take_while(is_covered).count();
        path
    }
}

impl<const BUG: u8> Game for ByPath<BUG> {
    type State = Path;
    type Key = Direction;
    type Wishes = Queue<Direction>;
    type Decision = Path;

    fn start(&self) -> Path {
        let cells = (0..3).map(|column| Cell::new(column, 0)).collect();
        self.served(Path { cells, length: 3, moving: Direction::Right, meal: 0, is_over: false })
    }

    fn wish(&self, _: &Path, wishes: &mut Self::Wishes, input: Input<Direction>) -> Fate {
        keep::<BUG>(wishes, input)
    }

    fn decide(&self, path: &Path, wishes: &mut Self::Wishes) -> Path {
        let moving = heading::<BUG>(wishes, path.moving);
        let target = path.body()[path.length - 1].neighbour(moving);
        let bites = BUG != NEVER_BITES
            && path.body()[usize::from(BUG != HAS_A_SOLID_TAIL)..].contains(&target);
        let board = self.0.board();
        let is_stopped = match BUG {
            MOVES_AFTER_A_CRASH => false,
            CRASHES_A_COLUMN_EARLY => path.is_over || target.column == board.width - 1,
            ENDS_ON_A_FULL_BOARD => path.is_over || path.length == board.cells().count(),
            HAS_64_COLUMNS => path.is_over || target.column == 64,
            _ => path.is_over,
        };
        if is_stopped || bites || !board.contains(target) {
            return Path { is_over: true, ..path.clone() };
        }
        let eats = usize::from(self.0.meals.get(path.meal) == Some(&target));
        let cells = [&path.cells[..], &[target]].concat();
        self.served(Path {
            cells,
            length: if BUG == HAS_64_CELLS {
                64.min(path.length + eats)
            } else {
                path.length + eats
            },
            moving,
            meal: path.meal + eats,
            ..*path
        })
    }

    fn commit(&self, path: &mut Path, next: Path) {
        *path = next;
    }

    fn picture(&self, path: &Path) -> String {
        let (head, food) = (path.body()[path.length - 1], self.0.meals.get(path.meal));
        picture(self.0.board(), head, food, path.is_over, |it| path.body().contains(&it))
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

/// Each cell holds the number of ticks for which the snake will stay in it.
struct ByAge(Field);

#[derive(Clone, Debug, PartialEq)]
struct Ages {
    ticks_left: Grid<u32>,
    head: Cell,
    /// `None` after a crash.
    moving: Option<Direction>,
    /// The last is the food.
    meals: Vec<Cell>,
}

impl Ages {
    fn serve(&mut self) {
        while self.meals.pop_if(|meal| self.ticks_left.get(*meal) != Some(0)).is_some() {}
    }
}

impl Game for ByAge {
    type State = Ages;
    type Key = Direction;
    type Wishes = Queue<Direction>;
    type Decision = Option<Direction>;

    fn start(&self) -> Ages {
        let age = |it: Cell| if it.row == 0 && it.column < 3 { it.column as u32 + 1 } else { 0 };
        let (ticks_left, meals) =
            (Grid::from_fn(self.0.board(), age), self.0.meals.iter().rev().copied().collect());
        let mut ages =
            Ages { ticks_left, head: Cell::new(2, 0), moving: Some(Direction::Right), meals };
        ages.serve();
        ages
    }

    fn wish(&self, _: &Ages, wishes: &mut Self::Wishes, input: Input<Direction>) -> Fate {
        keep::<SOUND>(wishes, input)
    }

    fn decide(&self, ages: &Ages, wishes: &mut Self::Wishes) -> Option<Direction> {
        let way = heading::<SOUND>(wishes, ages.moving?);
        (ages.ticks_left.get(ages.head.neighbour(way))? <= 1).then_some(way)
    }

    fn commit(&self, ages: &mut Ages, way: Option<Direction>) {
        ages.moving = way;
        let Some(target) = way.map(|way| ages.head.neighbour(way)) else { return };
        let (old, eats) = (ages.ticks_left.clone(), u32::from(ages.meals.last() == Some(&target)));
        let left = |cell| old.get(cell).unwrap_or(0);
        ages.ticks_left = Grid::from_fn(self.0.board(), |it| left(it).saturating_sub(1 - eats));
        ages.ticks_left.set(target, left(ages.head) + eats);
        ages.head = target;
        ages.serve();
    }

    fn picture(&self, ages: &Ages) -> String {
        let is_body = |it| ages.ticks_left.get(it) != Some(0);
        picture(self.0.board(), ages.head, ages.meals.last(), ages.moving.is_none(), is_body)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}
