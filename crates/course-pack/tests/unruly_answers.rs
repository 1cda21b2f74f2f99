//! How a check treats answers that misbehave, and the proof's own guards.

use std::sync::atomic::{AtomicBool, Ordering};

use course_pack::checks::state_core::stay_on_board::{EXERCISE, check};
use lesson_kit::Swap;
use lesson_kit::exercise::{Exercise, Proof};
use state_core::paddle::{Paddle, moved_paddle};

/// A width that only the random games try.
const RANDOM_WIDTH: i32 = 7;

fn with(mut game: Paddle, rule: fn(i32, i32, i32) -> i32) -> Paddle {
    game.rules.moved_paddle = rule;
    game
}

fn proof_of(exercise: &Exercise) -> Proof<Swap<Paddle>> {
    Proof::new(exercise, check, |game| with(game, |_, _, _| todo!()), |game| game)
}

#[test]
fn a_panic_in_a_random_game_is_shown_with_its_line() {
    let proof = proof_of(&EXERCISE).breaks("without a panic", |game| {
        with(game, |at, step, width| {
            assert!(width != RANDOM_WIDTH);
            moved_paddle(at, step, width)
        })
    });
    let _ = proof.showing("panicked at crates/course-pack/tests/unruly_answers.rs:");
}

#[test]
fn an_endless_loop_in_a_random_game_names_the_game() {
    let _ = proof_of(&EXERCISE).wrong_unseen(&format!("width = {RANDOM_WIDTH}"), |game| {
        with(game, |at, step, width| match width {
            RANDOM_WIDTH => loop {
                std::thread::park();
            },
            _ => moved_paddle(at, step, width),
        })
    });
}

#[test]
fn an_answer_that_is_wrong_only_once_does_not_pass() {
    static HAS_SLIPPED: AtomicBool = AtomicBool::new(false);
    let _ = proof_of(&EXERCISE).wrong_unseen("went wrong once", |game| {
        with(game, |at, step, width| {
            let slips = width == RANDOM_WIDTH && !HAS_SLIPPED.swap(true, Ordering::Relaxed);
            if slips { -1 } else { moved_paddle(at, step, width) }
        })
    });
}

#[test]
#[should_panic(expected = "the headline should hold `on-the-board`")]
fn words_that_are_only_in_the_details_are_no_headline() {
    let too_far = |game| with(game, |at, step, width| (at + step).clamp(0, width));
    let _ = proof_of(&EXERCISE).wrong("on-the-board", too_far).breaks("on-the-board", too_far);
}

#[test]
#[should_panic(expected = "has drifted")]
fn a_solution_must_be_the_librarys_own() {
    let _ = proof_of(&Exercise { solution: "pub fn moved_paddle() {\n    0\n}\n", ..EXERCISE });
}

#[test]
#[should_panic(expected = "needs two wrong answers")]
fn a_proof_needs_wrong_answers() {
    proof_of(&EXERCISE).right(|game| game).done();
}

#[test]
fn the_way_round_by_the_harness_is_made_plain_on_every_platform() {
    for way_round in [
        "crates/course-pack/checks/state_core/stay_on_board/../../../../state-core/exercises/stay_on_board.rs",
        "crates/state-core/checks/stay_on_board/../../exercises/stay_on_board.rs",
        r"crates\state-core\checks\stay_on_board\..\..\exercises\stay_on_board.rs",
        r"crates\state-core\checks/stay_on_board\..\..\exercises/stay_on_board.rs",
    ] {
        let said = EXERCISE.with_plain_paths(&format!("é {way_round}:1 \\n {way_round}:2"));
        assert_eq!(said, format!("é {0}:1 \\n {0}:2", EXERCISE.file()));
    }
}
