use lesson_kit::exercise::Proof;
use state_core::Cell;

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::dies, solution::dies)
        .right(|body, target| {
            body.iter().any(|it| (it.row, it.column) == (target.column, target.row))
        })
        .breaks("each death of a snake of 3", |_, target| target == Cell::new(7, 8))
        .breaks("no death that does not", |body, _| body[0].column == body[0].row)
        .breaks("no death that does not", |_, _| true)
        .breaks("a longer snake", |body, target| body[1] == Cell::new(target.row, target.column))
        .done();
}
