//! What is always true of tic-tac-toe. No law uses a rule, so a wrong rule cannot hide its own
//! error.

use state_core::{Law, Step, Verdict, require};

use crate::{Decision, Line, Mode, Play, Player, State, TicTacToe, Tracker, scan};

pub(crate) fn all() -> Vec<Law<TicTacToe>> {
    vec![
        Law::of_state("take-turns", "The players take turns, and x goes first.", take_turns),
        Law::of_state(
            "one-mark-a-play",
            "The board holds the mark of each play, and no others.",
            one_mark_a_play,
        ),
        Law::of_state(
            "counters-match",
            "Each counter is the number of that player's marks on that line.",
            counters_match,
        ),
        Law::of_state(
            "scan-agrees",
            "The winner and the winning lines are the ones that a scan finds.",
            scan_agrees,
        ),
        Law::of_state(
            "right-ending",
            "A full line wins, and only a full board with no full line is drawn.",
            right_ending,
        ),
        Law::of_step("over-is-over", "No mark is made once the game has ended.", over_is_over),
    ]
}

fn take_turns(_: &TicTacToe, state: &State) -> Verdict {
    let players = state.plays.iter().map(|play| play.player).chain([state.next]);
    let turns = [Player::X, Player::O].into_iter().cycle();
    match players.zip(turns).position(|(player, turn)| player != turn) {
        Some(place) => Err(format!("move {} goes to the wrong player", place + 1)),
        None => Ok(()),
    }
}

fn one_mark_a_play(_: &TicTacToe, state: &State) -> Verdict {
    for &Play { player, row, column, .. } in &state.plays {
        require(state.board.mark(row, column) == Some(player), || {
            format!("{player} played row {row}, column {column} and has no mark there")
        })?;
    }
    let (marks, plays) = (state.board.count_marks(), state.plays.len());
    require(marks == plays, || format!("there are {marks} marks after {plays} plays"))
}

fn counters_match(game: &TicTacToe, state: &State) -> Verdict {
    let afresh = count_afresh(game.config.size, &state.plays);
    for player in [Player::X, Player::O] {
        for line in Line::all(game.config.size) {
            let (kept, marks) = (state.tracker.count(player, line), afresh.count(player, line));
            require(kept == marks, || {
                format!("{player}'s counter for {line} is {kept} when it should be {marks}")
            })?;
        }
    }
    Ok(())
}

/// Counts the plays, which are the marks, and on a large board far fewer than the cells.
fn count_afresh(size: usize, plays: &[Play]) -> Tracker {
    let mut tracker = Tracker::new(size);
    for &Play { player, row, column, .. } in plays {
        let lines = [
            (Line::Row(row), true),
            (Line::Column(column), true),
            (Line::Diagonal, column == row),
            (Line::AntiDiagonal, column == size - 1 - row),
        ];
        for (line, is_on_it) in lines {
            if is_on_it {
                tracker.add(player, line);
            }
        }
    }
    tracker
}

fn scan_agrees(game: &TicTacToe, state: &State) -> Verdict {
    let is_full = |&line: &Line| scan::owner(&state.board, line).is_some();
    let lines: Vec<Line> = Line::all(game.config.size).filter(is_full).collect();
    let winner = lines.first().and_then(|&line| scan::owner(&state.board, line));
    require((state.winner, &state.lines) == (winner, &lines), || {
        let (claimed, found) = (win(state.winner, &state.lines), win(winner, &lines));
        format!("the state has {claimed}, while a scan finds {found}")
    })
}

fn win(winner: Option<Player>, lines: &[Line]) -> String {
    let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
    match winner {
        Some(player) => format!("a win for {player} on {}", lines.join(" and ")),
        None => "no winner".to_owned(),
    }
}

fn right_ending(_: &TicTacToe, state: &State) -> Verdict {
    let due = match (scan::winner(&state.board), state.is_full()) {
        (Some(_), _) => Mode::Won,
        (None, true) => Mode::Drawn,
        (None, false) => Mode::Playing,
    };
    require(state.mode == due, || {
        format!("the mode is {:?} when it should be {due:?}", state.mode).to_lowercase()
    })
}

fn over_is_over(_: &TicTacToe, step: &Step<TicTacToe>) -> Verdict {
    let marks = matches!(step.decision, Decision::Mark(_));
    require(!marks || step.before.mode == Mode::Playing, || "one was made".to_owned())
}
