//! A tracker that knows who has won, and who can still win. It is one design of many.

use tictactoe_tracker::Player;

pub struct Tracker {
    size: usize,
    x: Counts,
    o: Counts,
    /// Every play that is on the board, oldest first.
    plays: Vec<(Player, usize, usize)>,
}

/// All about one player's marks.
#[derive(Clone)]
struct Counts {
    /// On each line: the rows, then the columns, then the two diagonals.
    marks: Vec<usize>,
    /// How many of those counts are above 0.
    lines_begun: usize,
    /// How many of them have reached `size`.
    lines_full: usize,
}

impl Tracker {
    pub fn new(size: usize) -> Tracker {
        let none = Counts { marks: vec![0; 2 * size + 2], lines_begun: 0, lines_full: 0 };
        Tracker { size, x: none.clone(), o: none, plays: Vec::new() }
    }

    pub fn play(&mut self, player: Player, row: usize, column: usize) {
        self.plays.push((player, row, column));
        let counts = if player == Player::X { &mut self.x } else { &mut self.o };
        for line in lines_through(self.size, row, column) {
            counts.marks[line] += 1;
            counts.lines_begun += usize::from(counts.marks[line] == 1);
            counts.lines_full += usize::from(counts.marks[line] == self.size);
        }
    }

    pub fn undo(&mut self) {
        let Some((player, row, column)) = self.plays.pop() else { return };
        let counts = if player == Player::X { &mut self.x } else { &mut self.o };
        for line in lines_through(self.size, row, column) {
            counts.lines_begun -= usize::from(counts.marks[line] == 1);
            counts.lines_full -= usize::from(counts.marks[line] == self.size);
            counts.marks[line] -= 1;
        }
    }

    pub fn winner(&self) -> Option<Player> {
        if self.x.lines_full > 0 {
            Some(Player::X)
        } else if self.o.lines_full > 0 {
            Some(Player::O)
        } else {
            None
        }
    }

    pub fn can_win(&self, player: Player) -> bool {
        let other = if player == Player::X { &self.o } else { &self.x };
        other.lines_begun < other.marks.len()
    }
}

/// The places of two, three or four lines in `marks`.
fn lines_through(size: usize, row: usize, column: usize) -> Vec<usize> {
    let mut lines = vec![row, size + column];
    if row == column {
        lines.push(2 * size);
    }
    if row + column == size - 1 {
        lines.push(2 * size + 1);
    }
    lines
}
