//! `tictactoe-tracker/own-tracker`

use std::fmt;

use lesson_kit::exercise::{Check, Exercise, Kind, bytes_taken_by, same};
use state_core::{Dice, Verdict, require};
use tictactoe_tracker::Player::{O, X};
use tictactoe_tracker::{Board, Line, Player, scan};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "tictactoe-tracker/own-tracker",
    title: "Build a tracker of your own design",
    hints: &[
        "For each of the four methods, ask what it must already know to answer with no loop. \
         Those things are your fields. `undo` is told nothing, so what must be remembered for it?",
        "A counter for each player and line gives the winner. But `can_win` must not visit every \
         counter. What one number would answer it, and on which plays does that number change?",
        "For each player, also count the lines on which they have a mark. That number rises when a \
         line's counter goes from 0 to 1, and falls when it goes back to 0. The other player can \
         win while it is less than `2 * size + 2`. Keep the plays in a `Vec`, for `undo`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["tictactoe_tracker::Tracker", "tictactoe_tracker::TicTacToe", "course_pack"],
    kind: Kind::Alone,
};

const LARGE: usize = 2000;
const HUGE: usize = 100_000;
/// A tracker of the right cost makes this many plays in a moment, and any other is stopped.
const PLAYS_A_STEP: usize = 21_000;
const UNDOS: usize = 12_000;
const MOST_BYTES_A_LINE: u64 = 200;
/// On average, so a list may grow now and then.
const MOST_BYTES_A_CALL: u64 = 4096;

/// One call of a tracker.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Play(Player, usize, usize),
    Undo,
}

/// All that a tracker says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answers {
    winner: Option<Player>,
    x_can_win: bool,
    o_can_win: bool,
}

/// A tracker of any design: it takes a call, or none, and then answers.
pub type Tracking = Box<dyn FnMut(Option<Call>) -> Answers>;
type New = fn(usize) -> Tracking;

/// Hides a tracker's type.
pub fn tracking<T: 'static>(
    mut tracker: T,
    play: fn(&mut T, Player, usize, usize),
    undo: fn(&mut T),
    winner: fn(&T) -> Option<Player>,
    can_win: fn(&T, Player) -> bool,
) -> Tracking {
    Box::new(move |call| {
        match call {
            Some(Call::Play(player, row, column)) => play(&mut tracker, player, row, column),
            Some(Call::Undo) => undo(&mut tracker),
            None => {}
        }
        let (x_can_win, o_can_win) = (can_win(&tracker, X), can_win(&tracker, O));
        Answers { winner: winner(&tracker), x_can_win, o_can_win }
    })
}

#[derive(Clone)]
struct Case {
    size: usize,
    calls: Vec<Call>,
}

/// Judges an answer.
pub fn check(check: &mut Check, new: New) {
    let mut quiz = check.quiz(cases(), [by_looking, new], Case::put_to, Case::shown);
    let only_plays = |it: &Case| !it.calls.contains(&Call::Undo);

    let hint = "On an empty board every line is free, for both players.";
    quiz.claim("At the start nobody has won, and both can.", hint, |it| it.calls.is_empty());
    let hint = "A line is full when one player has `size` marks on it. A cell may be on both \
                diagonals, and a board of size 1 is won at once.";
    quiz.claim_about("A full line wins, and nothing else does.", hint, only_plays, |_, it| {
        it.winner
    });
    let hint = "There are `2 * size + 2` lines. A line is lost to a player at the other's first mark \
                on it, and only once.";
    quiz.claim("A player can win while a line has no mark of the other.", hint, only_plays);
    let hint = "Whatever a play changes, its undo must change back, the winner too. An undo can \
                follow another undo.";
    quiz.claim_about("After an undo, the winner is right.", hint, |_| true, |_, it| it.winner);
    let hint = "An undo frees a line only if it removes that player's last mark on it.";
    quiz.claim("After an undo, every answer is as it was before that play.", hint, |_| true);

    let hint = "Store something for each line and for each play, but nothing for each cell. Do not \
                copy the counters to be able to undo.";
    let notes = check.clone();
    check.example("A large board needs little memory.", hint, || {
        notes.begin_case(|| format!("Tracker::new({LARGE}), and 50 plays along the diagonal"));
        needs_little_memory(new)
    });
    costs_the_same_on_a_huge_board(check, new);
}

fn needs_little_memory(new: New) -> Verdict {
    let bytes = bytes_taken_by(|| {
        let mut tracker = new(LARGE);
        (0..50).for_each(|place| _ = tracker(Some(Call::Play(X, place, place))));
    });
    let plenty = MOST_BYTES_A_LINE * (2 * LARGE as u64 + 2);
    require(bytes <= plenty, || {
        format!("For size {LARGE} and 50 plays it took {bytes} bytes, where {plenty} is plenty.")
    })
}

/// x takes a corner and fills the diagonal, which closes o's lines one by one. The last plays are
/// then taken back and made again, which ends the same way only if each undo was exact.
fn costs_the_same_on_a_huge_board(check: &mut Check, new: New) {
    let hint = "No method but `new` may have a loop over the lines, the cells of a line or the \
                plays, or copy them. Keep the answer ready in a field, and change it with each \
                play and undo.";
    let (notes, mut tracker, mut marks) = (check.clone(), None, 0);
    let mut step = |says, calls: &[Call], after: &str| {
        let calls_in_words = match calls {
            [first @ Call::Play(..), .., last] => format!("from {first} to {last}"),
            _ => format!("undo(), {} times", calls.len()),
        };
        let given = format!(
            "Tracker::new({HUGE}), on which x takes the top right corner,\n\
             and fills the diagonal from the top left.{after}\n\
             The last calls were {calls_in_words}.\n\
             `winner` and `can_win` were asked after each."
        );
        let mut is_right = Ok(());
        check.huge_example(says, hint, || {
            let case = given.clone();
            notes.begin_case(move || case.clone());
            let tracker = tracker.get_or_insert_with(|| new(HUGE));
            let bytes = bytes_taken_by(|| {
                for &call in calls {
                    marks = if call == Call::Undo { marks - 1 } else { marks + 1 };
                    let (winner, o_can_win) = ((marks > HUGE).then_some(X), marks <= HUGE);
                    let expected = Answers { winner, x_can_win: true, o_can_win };
                    let actual = tracker(Some(call));
                    if actual != expected && is_right.is_ok() {
                        let given =
                            format!("{given}\nWith {marks} marks on the board, after {call}:");
                        is_right = same(&given, expected, actual);
                    }
                }
            });
            let each = bytes / calls.len() as u64;
            require(each <= MOST_BYTES_A_CALL, || {
                format!("{given}\nA call took {each} bytes of new memory, so it copied something.")
            })
        });
        let says = "The answers are right on a board of size 100,000.";
        let hint = "Is each number's type large enough? Is every play kept for `undo`?";
        check.example(says, hint, || is_right);
    };
    let diagonal = (0..HUGE).map(|it| Call::Play(X, it, it));
    let plays = Vec::from_iter([Call::Play(X, 0, HUGE - 1)].into_iter().chain(diagonal));
    let says = "`play`, `winner` and `can_win` cost no more on a board of size 100,000.";
    plays.chunks(PLAYS_A_STEP).for_each(|calls| step(says, calls, ""));
    step("`undo` costs no more on a board of size 100,000.", &vec![Call::Undo; UNDOS], "");
    let after = format!("\nThen {UNDOS} plays are taken back, and made again.");
    step(says, &plays[plays.len() - UNDOS..], &after);
}

/// Every beginning of some random games, the shortest first.
fn cases() -> Vec<Case> {
    let (mut dice, mut all) = (Dice::new(1), Vec::new());
    for game in 0..60 {
        let size = [3, 3, 4, 2, 3, 1][game % 6];
        let (mut case, mut plays) = (Case { size, calls: Vec::new() }, Vec::new());
        for _ in 0..size * size + 4 {
            all.push(case.clone());
            let board = board_with(size, &plays);
            let is_over = scan::winner(&board).is_some() || plays.len() == size * size;
            let call = match (is_over, game % 4 == 3 && dice.roll(3) == 0) {
                (false, false) => random_play(&board, game, &mut dice),
                _ => Call::Undo,
            };
            case.calls.push(call);
            obey(call, &mut plays);
        }
    }
    all.sort_by_key(|case| (case.size != 3, case.calls.len()));
    all
}

/// In some games one player has most of the plays, and so closes every line.
fn random_play(board: &Board, game: usize, dice: &mut Dice) -> Call {
    let size = board.size();
    let cells = (0..size * size).map(|place| (place / size, place % size));
    let free = Vec::from_iter(cells.filter(|&(row, column)| board.mark(row, column).is_none()));
    let (row, column) = free[dice.roll(free.len())];
    Call::Play(if dice.roll(6) <= game % 5 { X } else { O }, row, column)
}

fn obey(call: Call, plays: &mut Vec<(Player, usize, usize)>) {
    match call {
        Call::Play(player, row, column) => plays.push((player, row, column)),
        Call::Undo => _ = plays.pop(),
    }
}

fn board_with(size: usize, plays: &[(Player, usize, usize)]) -> Board {
    let mut board = Board::new(size);
    plays.iter().for_each(|&(player, row, column)| board.set(row, column, Some(player)));
    board
}

/// The slow and sure way. It answers only when it is given no call.
fn by_looking(size: usize) -> Tracking {
    let mut plays = Vec::new();
    Box::new(move |call| {
        if let Some(call) = call {
            obey(call, &mut plays);
            return Answers { winner: None, x_can_win: false, o_can_win: false };
        }
        let board = board_with(size, &plays);
        let straight = (0..size).flat_map(|number| [Line::Row(number), Line::Column(number)]);
        let lines = straight.chain([Line::Diagonal, Line::AntiDiagonal]);
        let can_win = |player: Player| {
            let is_closed = |(row, column)| board.mark(row, column) == Some(player.other());
            lines.clone().any(|line| !line.cells(size).any(is_closed))
        };
        Answers { winner: scan::winner(&board), x_can_win: can_win(X), o_can_win: can_win(O) }
    })
}

impl Case {
    fn put_to(new: New, case: &Self) -> Answers {
        let mut tracker = new(case.size);
        case.calls.iter().for_each(|&call| _ = tracker(Some(call)));
        tracker(None)
    }

    fn shown(&self) -> String {
        let mut plays = Vec::new();
        self.calls.iter().for_each(|&call| obey(call, &mut plays));
        let calls: String = self.calls.iter().map(|call| format!("{call}\n")).collect();
        format!("Tracker::new({})\n{calls}\n{}", self.size, board_with(self.size, &plays))
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(player, row, column) => write!(out, "play({player:?}, {row}, {column})"),
            Self::Undo => write!(out, "undo()"),
        }
    }
}
