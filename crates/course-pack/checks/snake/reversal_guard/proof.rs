use lesson_kit::exercise::Proof;
use snake::Snake;
use state_core::Direction::{self, Down, Left, Right, Up};

use super::{EXERCISE, check, solution, starter, with_careless_keys};
use crate::proving::mistake;

fn guarded_by(mut game: Snake, heading: fn(Direction, Option<Direction>) -> Direction) -> Snake {
    game.rules.heading = heading;
    with_careless_keys(game)
}

#[test]
fn the_check_is_sound() {
    let starter = |game| guarded_by(game, starter::heading);
    Proof::new(&EXERCISE, check, starter, |game| guarded_by(game, solution::heading))
        .breaks("straight back is refused", mistake("two-quick-keys"))
        .showing("up left tick")
        .breaks("straight back is refused", |game| {
            guarded_by(game, |moving, wish| wish.unwrap_or(moving))
        })
        .showing("never-reverses")
        .breaks("A turn is obeyed", |game| guarded_by(game, |moving, _| moving))
        .breaks("A turn is obeyed", |game| {
            guarded_by(game, |moving, wish| by_cases(moving, wish.filter(|&it| it != Left)))
        })
        .breaks("With no wish", |game| {
            guarded_by(game, |moving, wish| by_cases(moving, wish.or(Some(Right))))
        })
        .right(|game| guarded_by(game, by_cases))
        .done();
}

fn by_cases(moving: Direction, wish: Option<Direction>) -> Direction {
    match (moving, wish) {
        (Up | Down, Some(turn @ (Left | Right))) | (Left | Right, Some(turn @ (Up | Down))) => turn,
        _ => moving,
    }
}
