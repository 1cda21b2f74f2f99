use lesson_kit::exercise::Proof;

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::script, solution::script)
        .right(|| "tick*6 up tick right tick")
        .right(|| "TICK*8 Up tick\n  left tick # from the far side")
        .right(|| "down tick right tick*7 up tick right tick")
        .breaks("can be read", || "tick*7, up, tick")
        .breaks("can be read", || "tick*9999999")
        .breaks("games differ", || "")
        .breaks("games differ", || "tick*7 up")
        .breaks("games differ", || "up tick right tick*8")
        .showing("score = 1")
        .breaks("ends on the tick", || "tick*7 up tick*3")
        .breaks("Every key", || "right tick*7 up tick")
        .showing("without the `right`")
        .done();
}
