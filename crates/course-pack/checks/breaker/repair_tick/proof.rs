use breaker::{Hit, Velocity, rules};
use lesson_kit::Boxed;
use lesson_kit::exercise::Proof;
use state_core::{Board, Cell, CellSet, Grid};

use super::{EXERCISE, Level, check, planted, solution, starter};

macro_rules! bouncer {
    ($type:ty) => {
        |game: Boxed<Level>| {
            game.played_by(|it| it.played_by(<$type>::new, <$type>::tick, <$type>::picture))
        }
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, bouncer!(starter::Bouncer), bouncer!(solution::Bouncer))
        .right(bouncer!(ByBreaker))
        .right(bouncer!(OnAGrid<SOUND>))
        .breaks("sends the ball at a brick", planted()[0].swap)
        .showing("velocity [1, -1]    velocity [-1, 1]")
        .breaks("reverses `across`, and the ball moves", bouncer!(OnAGrid<WAITS_AT_A_SIDE>))
        .breaks("the bottom of the box", bouncer!(OnAGrid<HAS_NO_FLOOR>))
        .breaks("the target breaks", bouncer!(OnAGrid<BREAKS_NOTHING>))
        .breaks("way is blocked", bouncer!(OnAGrid<LOOKS_ONCE>))
        .breaks("breaks nothing more", bouncer!(OnAGrid<BREAKS_TWO>))
        .breaks("way is blocked", bouncer!(OnAGrid<FORGETS_THE_BOUNCE>))
        .breaks("any size", bouncer!(OnAGrid<HAS_64_COLUMNS>))
        .done();
}

fn picture(board: Board, ball: Cell, is_brick: impl Fn(Cell) -> bool) -> String {
    board.draw(|it| {
        if it == ball {
            'o'
        } else if is_brick(it) {
            '#'
        } else {
            '.'
        }
    })
}

/// It asks Breaker's rules, which know no floor.
#[derive(Clone, Debug)]
struct ByBreaker(Board, Cell, Velocity, CellSet);

impl ByBreaker {
    fn new(board: Board, ball: Cell, velocity: Velocity, mut bricks: CellSet) -> Self {
        bricks.extend((0..board.width).map(|column| Cell::new(column, board.height)));
        Self(board, ball, velocity, bricks)
    }

    fn tick(&mut self) {
        let Self(board, ball, velocity, bricks) = self;
        let flight = rules::fly(
            *ball,
            rules::off_side_walls(*ball, *velocity, board.width),
            bricks,
            board.height,
        );
        (*ball, *velocity) = (flight.ball, flight.velocity);
        bricks.retain(|&it| flight.hit != Hit::Brick(it) || !board.contains(it));
    }

    fn picture(&self) -> String {
        picture(self.0, self.1, |it| self.3.contains(&it))
    }
}

const SOUND: u8 = 0;
const WAITS_AT_A_SIDE: u8 = 1;
const HAS_NO_FLOOR: u8 = 2;
const BREAKS_NOTHING: u8 = 3;
const LOOKS_ONCE: u8 = 4;
const BREAKS_TWO: u8 = 5;
const FORGETS_THE_BOUNCE: u8 = 6;
const HAS_64_COLUMNS: u8 = 7;

/// A grid says which cells are free. Its tick makes a whole new value.
#[derive(Clone, Debug)]
struct OnAGrid<const BUG: u8> {
    free: Grid<bool>,
    ball: Cell,
    way: Velocity,
}

impl<const BUG: u8> OnAGrid<BUG> {
    fn new(board: Board, ball: Cell, way: Velocity, bricks: CellSet) -> Self {
        let is_kept = |it: Cell| BUG != HAS_64_COLUMNS || it.column < 64;
        Self { free: Grid::from_fn(board, |it| !(is_kept(it) && bricks.contains(&it))), ball, way }
    }

    fn tick(&mut self) {
        *self = self.next();
    }

    fn next(&self) -> Self {
        let is_free =
            |cell: Cell| self.free.get(cell).unwrap_or(BUG == HAS_NO_FLOOR && cell.row > 0);
        let (mut free, ball) = (self.free.clone(), self.ball);
        let at_a_side = self.free.get(ball.offset(self.way.across, 0)).is_none();
        let way = Velocity::new(
            if at_a_side { -self.way.across } else { self.way.across },
            self.way.down,
        );
        let back = Velocity::new(way.across, -way.down);
        if at_a_side && BUG == WAITS_AT_A_SIDE {
            return Self { free, ball, way };
        } else if is_free(ball + way) {
            return Self { free, ball: ball + way, way };
        }
        free.set(ball + way, BUG != BREAKS_NOTHING);
        if BUG == BREAKS_TWO {
            free.set(ball + back, true);
        }
        match is_free(ball + back) || BUG == LOOKS_ONCE {
            true => Self { free, ball: ball + back, way: back },
            false => Self { free, ball, way: if BUG == FORGETS_THE_BOUNCE { way } else { back } },
        }
    }

    fn picture(&self) -> String {
        picture(self.free.board(), self.ball, |it| self.free.get(it) == Some(false))
    }
}
