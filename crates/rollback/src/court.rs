//! The game itself: two paddles and a ball. It knows nothing of any network.

use serde::{Deserialize, Serialize};
use state_core::{Board, work};

/// What one player does on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Push {
    /// The paddle stays where it is.
    #[default]
    Stay,
    /// It moves one row up.
    Up,
    /// It moves one row down.
    Down,
}

/// The game at one moment. Every pair of players is the left one, and then the right one.
///
/// All numbers are whole, so every machine computes the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Court {
    /// The row of each paddle's middle.
    pub paddles: [i32; 2],
    /// The ball's column and row.
    pub ball: [i32; 2],
    /// How far the ball moves on a tick.
    pub velocity: [i32; 2],
    /// Each player's points.
    pub score: [u32; 2],
}

impl Court {
    /// Its columns and rows. The paddles are in the outer columns.
    pub const BOARD: Board = Board { width: 41, height: 27 };
    /// A paddle reaches so many rows above and below its middle.
    pub const REACH: i32 = 3;
    /// How every game begins.
    pub const START: Self =
        Self { paddles: [13, 13], ball: [20, 13], velocity: [1, 1], score: [0, 0] };

    /// The court one tick later. It depends on this court and on the pushes, and on nothing else.
    #[must_use]
    pub fn step(self, pushes: [Push; 2]) -> Self {
        work::note_look(); // so that a check can count the steps
        let paddles = [0, 1].map(|player| moved(self.paddles[player], pushes[player]));
        let ([column, row], [mut across, mut down]) = (self.ball, self.velocity);
        if !(0..Self::BOARD.height).contains(&(row + down)) {
            down = -down;
        }
        let player = usize::from(across > 0);
        if column + across == [0, Self::BOARD.width - 1][player] {
            if (paddles[player] - row).abs() > Self::REACH {
                let mut score = self.score;
                score[1 - player] += 1;
                return Self { paddles, ball: Self::START.ball, velocity: [-across, down], score };
            }
            across = -across;
        }
        Self { paddles, ball: [column + across, row + down], velocity: [across, down], ..self }
    }

    /// The court as text.
    pub fn picture(&self) -> String {
        Self::BOARD.draw(|cell| {
            let player = [0, Self::BOARD.width - 1].iter().position(|&it| it == cell.column);
            match player {
                Some(player) if (self.paddles[player] - cell.row).abs() <= Self::REACH => '#',
                _ if [cell.column, cell.row] == self.ball => 'o',
                _ => '.',
            }
        })
    }
}

fn moved(paddle: i32, push: Push) -> i32 {
    let wanted = match push {
        Push::Stay => paddle,
        Push::Up => paddle - 1,
        Push::Down => paddle + 1,
    };
    wanted.clamp(Court::REACH, Court::BOARD.height - 1 - Court::REACH)
}
