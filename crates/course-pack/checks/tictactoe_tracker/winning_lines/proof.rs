use lesson_kit::Swap;
use lesson_kit::exercise::Proof;
use tictactoe_tracker::rules::winning_lines;
use tictactoe_tracker::{Line, Play, Player, TicTacToe, Tracker};

use super::{EXERCISE, check, solution, starter};
use crate::checks::tictactoe_tracker::lines::through;
use crate::proving::{count_bytes, with};

#[test]
fn the_check_is_sound() {
    count_bytes();
    let starter: Swap<TicTacToe> = with!(winning_lines = starter::winning_lines);
    Proof::new(&EXERCISE, check, starter, with!(winning_lines = solution::winning_lines))
        .breaks("on several lines", with!(winning_lines = only_the_first))
        .breaks("any size", with!(winning_lines = |it, play| counting(3, it, play).collect()))
        .breaks("A full row is listed", with!(winning_lines = wins_a_mark_early))
        .breaks("A full row is listed", with!(winning_lines = crosses_row_and_column))
        .breaks("for o as it is for x", with!(winning_lines = asks_about_x))
        .breaks("A full diagonal", with!(winning_lines = one_diagonal_at_most))
        .breaks("Only lines that the player has filled", with!(winning_lines = counts_both_players))
        .breaks_unseen(
            "in order",
            with!(winning_lines = |it, play| out_of_order(winning_lines(it, play))),
        )
        .breaks_unseen("large board", with!(winning_lines = reads_every_counter))
        .breaks_unseen("large board", with!(winning_lines = reads_them_after_a_win))
        .breaks_unseen(
            "large board",
            with!(winning_lines = |it, play| winning_lines(&it.clone(), play)),
        )
        .breaks_unseen("any size", with!(winning_lines = counts_in_a_byte))
        .showing("size 2048")
        .right(with!(winning_lines = |it, play| counting(it.size(), it, play).collect()))
        .breaks_unseen("any size", with!(winning_lines = compares_two_bytes))
        .showing("1024 cells")
        .done();
}

fn counting(marks: usize, tracker: &Tracker, play: Play) -> impl Iterator<Item = Line> {
    through(play).filter(move |&line| tracker.count(play.player, line) == marks)
}

fn only_the_first(tracker: &Tracker, play: Play) -> Vec<Line> {
    counting(tracker.size(), tracker, play).take(1).collect()
}

fn reads_every_counter(tracker: &Tracker, play: Play) -> Vec<Line> {
    let size = tracker.size();
    Line::all(size).filter(|&line| tracker.count(play.player, line) == size).collect()
}

fn reads_them_after_a_win(tracker: &Tracker, play: Play) -> Vec<Line> {
    if only_the_first(tracker, play).is_empty() {
        Vec::new()
    } else {
        reads_every_counter(tracker, play)
    }
}

fn one_diagonal_at_most(tracker: &Tracker, play: Play) -> Vec<Line> {
    let play = Play { on_anti_diagonal: play.on_anti_diagonal && !play.on_diagonal, ..play };
    counting(tracker.size(), tracker, play).collect()
}

fn counts_both_players(tracker: &Tracker, play: Play) -> Vec<Line> {
    let marks = |line| tracker.count(Player::X, line) + tracker.count(Player::O, line);
    through(play).filter(|&line| marks(line) == tracker.size()).collect()
}

/// Row, diagonal, column, anti-diagonal.
fn out_of_order(mut lines: Vec<Line>) -> Vec<Line> {
    lines.sort_by_key(|line| matches!(line, Line::Column(_) | Line::AntiDiagonal));
    lines
}

fn wins_a_mark_early(tracker: &Tracker, play: Play) -> Vec<Line> {
    counting(tracker.size() - 1, tracker, play).collect()
}

fn crosses_row_and_column(tracker: &Tracker, play: Play) -> Vec<Line> {
    winning_lines(tracker, Play { row: play.column, column: play.row, ..play })
}

fn asks_about_x(tracker: &Tracker, play: Play) -> Vec<Line> {
    winning_lines(tracker, Play { player: Player::X, ..play })
}

fn counts_in_a_byte(tracker: &Tracker, play: Play) -> Vec<Line> {
    let is_full =
        |&line: &Line| usize::from(tracker.count(play.player, line) as u8) == tracker.size();
    through(play).filter(is_full).collect()
}

fn compares_two_bytes(tracker: &Tracker, play: Play) -> Vec<Line> {
    through(play)
        .filter(|&line| tracker.count(play.player, line) as u8 == tracker.size() as u8)
        .collect()
}
