use lesson_kit::exercise::Proof;
use tictactoe_tracker::scan::{column_winner, diagonal_winner, owner, row_winner};
use tictactoe_tracker::{Board, Line, Player};

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::winner, solution::winner)
        .breaks("from the top right", one_diagonal)
        .breaks("An empty column does not hide", stops_at_an_empty_column)
        .breaks("of any size", always_three)
        .breaks("An empty line does not hide", stops_at_an_empty_diagonal)
        .breaks("The winner is the player", |board| {
            solution::winner(board).filter(|&it| it == Player::X)
        })
        .breaks("The winner is the player", |board| solution::winner(board).and(Some(Player::X)))
        .breaks("A later column", |board| {
            row_winner(board).or(owner(board, Line::Column(0))).or(diagonal_winner(board))
        })
        .breaks("The first column", |board| row_winner(board).or(diagonal_winner(board)))
        .breaks("With no full line", skips_the_last_row)
        .breaks("of any size", asks_the_centre_first)
        .breaks("of any size", counts_in_a_byte)
        .showing("size 300")
        .right(by_asking_for_each_player)
        .done();
}

fn one_diagonal(board: &Board) -> Option<Player> {
    row_winner(board).or(column_winner(board)).or(owner(board, Line::Diagonal))
}

/// Forgets that a line of matching cells may be a line of empty ones.
fn first_matching(board: &Board, mut lines: impl Iterator<Item = Line>) -> Option<Player> {
    let marks = |line: Line| line.cells(board.size()).map(|(row, column)| board.mark(row, column));
    let line = lines.find(|&line| marks(line).all(|mark| Some(mark) == marks(line).next()))?;
    owner(board, line)
}

fn stops_at_an_empty_column(board: &Board) -> Option<Player> {
    let columns = (0..board.size()).map(Line::Column);
    row_winner(board).or(first_matching(board, columns)).or(diagonal_winner(board))
}

fn stops_at_an_empty_diagonal(board: &Board) -> Option<Player> {
    let diagonals = [Line::Diagonal, Line::AntiDiagonal].into_iter();
    row_winner(board).or(column_winner(board)).or(first_matching(board, diagonals))
}

fn always_three(board: &Board) -> Option<Player> {
    fills_a_line(board, 3)
}

fn by_asking_for_each_player(board: &Board) -> Option<Player> {
    fills_a_line(board, board.size())
}

fn fills_a_line(board: &Board, size: usize) -> Option<Player> {
    [Player::O, Player::X].into_iter().find(|&player| {
        let is_theirs = |(row, column)| board.mark(row, column) == Some(player);
        Line::all(size).any(|line| line.cells(size).all(is_theirs))
    })
}

fn skips_the_last_row(board: &Board) -> Option<Player> {
    let columns = (0..board.size()).find_map(|column| {
        let top = board.mark(0, column);
        top.filter(|_| (0..board.size() - 1).all(|row| board.mark(row, column) == top))
    });
    row_winner(board).or(columns).or(diagonal_winner(board))
}

fn asks_the_centre_first(board: &Board) -> Option<Player> {
    let centre = board.mark(board.size() / 2, board.size() / 2);
    row_winner(board)
        .or(column_winner(board))
        .or(diagonal_winner(board).filter(|&it| Some(it) == centre))
}

fn counts_in_a_byte(board: &Board) -> Option<Player> {
    let size = board.size();
    let count = |player, line: Line| {
        line.cells(size).filter(|&(row, column)| board.mark(row, column) == Some(player)).count()
    };
    let fills =
        |&player: &Player| Line::all(size).any(|it| usize::from(count(player, it) as u8) == size);
    [Player::X, Player::O].into_iter().find(fills)
}
