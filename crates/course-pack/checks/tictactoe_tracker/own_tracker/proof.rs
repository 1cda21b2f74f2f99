use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use lesson_kit::exercise::Proof;
use tictactoe_tracker::Player;

use super::{EXERCISE, Tracking, check, solution, starter, tracking};
use crate::proving::count_bytes;

/// The answer that is stopped would otherwise keep a core busy until the last test ends.
static IS_OVER: AtomicBool = AtomicBool::new(false);

macro_rules! tracker {
    ($type:ty, $new:expr) => {
        |size| tracking($new(size), <$type>::play, <$type>::undo, <$type>::winner, <$type>::can_win)
    };
}

#[test]
fn the_check_is_sound() {
    count_bytes();
    let starter = tracker!(starter::Tracker, starter::Tracker::new);
    Proof::new(&EXERCISE, check, starter, tracker!(solution::Tracker, solution::Tracker::new))
        .right(tracker!(Owners, Owners::new))
        .right(|size| by_map(size, Bug::None))
        .breaks("A full line wins", |size| by_map(size, Bug::CentreOnOneDiagonal))
        .breaks("no mark of the other", |size| by_map(size, Bug::ClosesALineTwice))
        .breaks("both can", |size| by_map(size, Bug::NobodyCanWinYet))
        .breaks("the winner is right", |size| by_map(size, Bug::WinnerStays))
        .breaks("every answer", |size| by_map(size, Bug::LineStaysClosed))
        .breaks("the winner is right", |size| by_map(size, Bug::RemembersOnePlay))
        .breaks("little memory", |size| by_map(size, Bug::StoresEveryCell))
        .breaks("cost no more", |size| by_map(size, Bug::VisitsEveryLine))
        .showing("Tracker::new(100000)")
        .breaks("Your code finishes", |size| by_map(size, Bug::WaitsForAPlayToUndo))
        .showing("Tracker::new(3)\n    undo()")
        .breaks("are right on a board of size", |size| by_map(size, Bug::WinnerStaysAfterManyPlays))
        .breaks("are right on a board of size", |size| by_map(size, Bug::RemembersTenThousand))
        .showing("made again")
        .breaks("are right on a board of size", |size| by_map(size, Bug::RemembersIn16Bits))
        .breaks("`undo` costs no more", |size| by_map(size, Bug::CopiesPlaysToUndo))
        .done();
    IS_OVER.store(true, Ordering::SeqCst);
}

/// Each line knows who was first on it, and each play keeps what it replaced.
struct Owners {
    size: usize,
    lines: Vec<Owner>,
    now: Totals,
    before: Vec<(Totals, [(usize, Owner); 4])>,
}

#[derive(Clone, Copy)]
enum Owner {
    Nobody,
    One(Player, usize),
    Both,
}

#[derive(Clone, Copy)]
struct Totals {
    winner: Option<Player>,
    open: [usize; 2],
}

impl Owners {
    fn new(size: usize) -> Self {
        let now = Totals { winner: None, open: [2 * size + 2; 2] };
        Self { size, lines: vec![Owner::Nobody; 2 * size + 2], now, before: Vec::new() }
    }

    fn play(&mut self, player: Player, row: usize, column: usize) {
        let places = [row + 2, self.size + column + 2, 0, 1];
        self.before.push((self.now, places.map(|place| (place, self.lines[place]))));
        let is_on = [true, true, row == column, row + column + 1 == self.size];
        for (place, _) in places.into_iter().zip(is_on).filter(|it| it.1) {
            let (owner, closes) = match self.lines[place] {
                Owner::Nobody => (Owner::One(player, 1), true),
                Owner::One(it, marks) if it == player => (Owner::One(it, marks + 1), false),
                Owner::One(..) => (Owner::Both, true),
                Owner::Both => (Owner::Both, false),
            };
            self.lines[place] = owner;
            self.now.open[player.other() as usize] -= usize::from(closes);
            if matches!(owner, Owner::One(_, marks) if marks == self.size) {
                self.now.winner = Some(player);
            }
        }
    }

    fn undo(&mut self) {
        let Some((totals, lines)) = self.before.pop() else { return };
        self.now = totals;
        lines.into_iter().for_each(|(place, owner)| self.lines[place] = owner);
    }

    fn winner(&self) -> Option<Player> {
        self.now.winner
    }

    fn can_win(&self, player: Player) -> bool {
        self.now.open[player as usize] > 0
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    CentreOnOneDiagonal,
    ClosesALineTwice,
    NobodyCanWinYet,
    WinnerStays,
    LineStaysClosed,
    RemembersOnePlay,
    StoresEveryCell,
    VisitsEveryLine,
    WaitsForAPlayToUndo,
    WinnerStaysAfterManyPlays,
    RemembersTenThousand,
    RemembersIn16Bits,
    CopiesPlaysToUndo,
}

/// Each player has a map that holds only the lines which they have begun.
struct ByMap {
    size: usize,
    bug: Bug,
    begun: [HashMap<(u8, usize), usize>; 2],
    marks_made: [usize; 2],
    winner: Option<Player>,
    plays: Vec<(Player, usize, usize)>,
    _cells: Vec<bool>,
}

fn by_map(size: usize, bug: Bug) -> Tracking {
    let _cells = vec![false; if bug == Bug::StoresEveryCell { size * size } else { 0 }];
    let (begun, plays) = (Default::default(), Vec::new());
    let tracker = ByMap { size, bug, begun, marks_made: [0; 2], winner: None, plays, _cells };
    tracking(tracker, ByMap::play, ByMap::undo, |it| it.winner, ByMap::can_win)
}

impl ByMap {
    fn lines(&self, row: usize, column: usize) -> Vec<(u8, usize)> {
        let mut lines = vec![(0, row), (1, column)];
        lines.extend((row == column).then_some((2, 0)));
        let is_skipped = self.bug == Bug::CentreOnOneDiagonal && row == column;
        lines.extend((row + column + 1 == self.size && !is_skipped).then_some((3, 0)));
        lines
    }

    fn play(&mut self, player: Player, row: usize, column: usize) {
        if self.bug == Bug::RemembersOnePlay {
            self.plays.clear();
        }
        if self.bug == Bug::RemembersTenThousand && self.plays.len() == 10_000 {
            self.plays.drain(..5000);
        }
        let kept = |it: usize| if self.bug == Bug::RemembersIn16Bits { it % 65_536 } else { it };
        self.plays.push((player, kept(row), kept(column)));
        for line in self.lines(row, column) {
            let marks = self.begun[player as usize].entry(line).or_default();
            *marks += 1;
            self.marks_made[player as usize] += 1;
            self.winner = self.winner.or((*marks == self.size).then_some(player));
        }
    }

    fn undo(&mut self) {
        while self.bug == Bug::WaitsForAPlayToUndo && self.plays.is_empty() {
            std::thread::park();
        }
        let Some((player, row, column)) = self.plays.pop() else { return };
        if self.bug == Bug::CopiesPlaysToUndo {
            self.plays = self.plays.to_vec();
        }
        let is_late = self.bug == Bug::WinnerStaysAfterManyPlays && self.plays.len() > 65_535;
        self.winner = self.winner.filter(|_| self.bug == Bug::WinnerStays || is_late);
        for line in self.lines(row, column) {
            let begun = &mut self.begun[player as usize];
            begun.entry(line).and_modify(|marks| *marks -= 1);
            if begun[&line] == 0 && self.bug != Bug::LineStaysClosed {
                begun.remove(&line);
            }
        }
    }

    fn can_win(&self, player: Player) -> bool {
        let (other, size) = (player.other() as usize, self.size);
        let begun = &self.begun[other];
        match self.bug {
            Bug::ClosesALineTwice => self.marks_made[other] < 2 * size + 2,
            Bug::NobodyCanWinYet if self.plays.is_empty() => false,
            Bug::VisitsEveryLine if !IS_OVER.load(Ordering::SeqCst) => {
                let straight = (0..size).flat_map(|number| [(0, number), (1, number)]);
                straight.chain([(2, 0), (3, 0)]).any(|line| !begun.contains_key(&line))
            }
            _ => begun.len() < 2 * size + 2,
        }
    }
}
