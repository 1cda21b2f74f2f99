//! Which answers count as calling the library's own, and so do not pass.

use course_pack::checks::EXERCISES;
use course_pack::checks::snake::crashes::EXERCISE as CRASHES;
use lesson_kit::exercise::Exercise;
use proptest::prelude::*;

fn calls_library(name: &str, answer: &str) -> bool {
    let exercise = EXERCISES.iter().find(|exercise| exercise.name() == name);
    exercise.expect("a real exercise").calls_library(answer)
}

#[test]
fn a_name_of_the_students_own_is_not_the_librarys() {
    for (name, answer) in [
        ("simulation", "struct Paddle { row: i32 } fn f() -> Paddle { Paddle::new() }"),
        ("simulation", "enum Thing { Life, Paddle } use Thing::*; const A: Thing = Thing::Life;"),
        ("simulation", "use state_core::paddle::*; struct Paddle; impl Paddle {}"),
        ("simulation", "use state_core::paddle::Side; fn f(paddle: Paddle) { let checks = 1; }"),
        ("simulation", "mod paddle { pub struct Paddle; } use paddle::Paddle;"),
        ("next-generation", "enum Life { Dead, Alive } fn rules(it: Life) {}"),
        ("scan", "use tictactoe_tracker::*; fn f() { cells.iter().scan(0, add); }"),
        ("crashes", "use snake::*; fn f() { let rules = [1]; rules.len(); } struct Snake;"),
        ("crashes", "// snake::rules::crashes\nconst A: &str = \"snake::rules\";"),
        ("stay-on-board", "use state_core::paddle::*; pub fn moved_paddle() {}"),
        ("write-a-law", "use state_core::paddle::Paddle; fn laws(_: &Paddle) {}"),
        ("crashes", "#[test] fn agrees() { if true { f('}'); } snake::rules::crashes(); }"),
        ("crashes", "#[cfg(test)] mod tests { use snake::rules; }"),
        ("crashes", "use snake::{Body, rules}; #[test] fn agrees() { rules::crashes(); }"),
    ] {
        assert!(!calls_library(name, answer), "{name}: {answer}");
    }
}

#[test]
fn the_librarys_answer_is_found_however_it_is_imported() {
    for (name, answer) in [
        ("simulation", "pub struct MyGame(mastery::Life);"),
        ("simulation", "use state_core::{Game, paddle::{Side, Paddle as Bat}}; struct A(Bat);"),
        ("simulation", "use mastery::*; pub struct MyGame(Life);"),
        ("next-generation", "fn f() { ::mastery::rules::next_generation(grid) }"),
        ("scan", "pub use tictactoe_tracker::{Board, scan};"),
        ("crashes", "pub(crate) use snake::rules::*;"),
        ("crashes", "extern crate snake as s; fn f() { s::rules::crashes() }"),
        ("crashes", "use snake::rules; mod inner { fn f() { super::rules::crashes() } }"),
        ("crashes", "fn f() -> impl Sized + use<> { snake::rules::crashes() }"),
        ("crashes", "use snake as s; fn f() { 0..s::rules::crashes() }"),
        ("crashes", "use snake::{self as s}; use s::rules::*; fn f() { plan() }"),
        ("crashes", "use std::*; use snake::*; use state_core::*; use rules::crashes as it; it()"),
        ("crashes", "fn f() { rules::crashes() } use snake::*;"),
        ("crashes", "fn f() { (<snake::Snake>::default().rules.crashes)() }"),
        ("crashes", "#[test] fn t() { f('{'); } fn f() { snake::rules::crashes() }"),
        ("stay-on-board", "use state_core::paddle; fn moved_paddle() { paddle::moved_paddle() }"),
        ("latest-wish", "use state_core::paddle::*; fn f() { Rules::default().wished_step }"),
        ("write-a-law", "use state_core::*; fn f(game: &Paddle) { Game::laws(game) }"),
        ("write-a-law", "use state_core::*; fn f(game: &Paddle) { game.laws() }"),
    ] {
        assert!(calls_library(name, answer), "{name}: {answer}");
    }
}

#[test]
fn a_shortcut_that_is_one_name_counts_wherever_it_stands() {
    let exercise = Exercise { shortcuts: &["rules"], ..CRASHES };
    assert!(exercise.calls_library("game.rules.crashes"));
    assert!(!exercise.calls_library("game.my_rules"));
}

proptest! {
    #[test]
    fn broken_code_that_never_names_the_lesson_is_not_marked(
        answer in r##"(use |rules|as |self|::|#\[test\]|r#"|[{}*,;.'"\\é /]){0,40}"##,
    ) {
        prop_assert!(!CRASHES.calls_library(&answer));
    }
}
