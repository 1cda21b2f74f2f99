//! `state-core/write-a-law`

use lesson_kit::MAX_SIDE;
use lesson_kit::exercise::{Check, Exercise, Kind, in_a_row};
use state_core::paddle::{Config, Paddle, Slide, State};
use state_core::work::Work;
use state_core::{Game, Step, Verdict, require};

use crate::checks::state_core::shared::{LIBRARY, USUAL_WIDTH, WIDTHS, columns, holds, is_silent};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "state-core/write-a-law",
    title: "Write a law that catches a planted bug",
    hints: &[
        "Say it in words first. What is true of every correct tick, and false of a jump?",
        "A correct tick moves the paddle one column left, one column right, or not at all.",
        "`before.abs_diff(after)` is the distance between two columns, whichever is larger. The \
         law holds if that distance is at most 1.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    // Not the lesson's usual ones: a law has to name `Paddle`.
    shortcuts: &[".laws", "Game::laws", "Paddle::laws", "course_pack"],
    kind: Kind::Alone,
};

/// The student's function.
pub type StepLaw = fn(&Paddle, &Step<Paddle>) -> Verdict;

/// One tick, of the correct game or of a faulty one.
struct Tick {
    width: i32,
    from: i32,
    to: i32,
}

/// Judges an answer.
pub fn check(check: &mut Check, law: StepLaw) {
    let correct: StepLaw = |_, step| {
        require(step.before.paddle.abs_diff(step.after.paddle) <= 1, || "(a message)".to_owned())
    };
    let mut quiz =
        check.quiz(all_ticks(), [correct, law], |law, it| it.judged_by(law), Tick::shown);

    let hint = "A law must hold for every correct tick, and a correct tick may go one column \
                either way.";
    quiz.claim("The law allows a step.", hint, |it| matches!(it.in_the_open(), Some(-1 | 1)));
    let hint = "With no key, a correct tick leaves the paddle where it is.";
    quiz.claim("The law allows standing still.", hint, |it| it.in_the_open() == Some(0));
    let says = "The law catches a jump of two columns to the right.";
    let hint = "Both states are legal, so ask how far apart they are. One column is the most.";
    quiz.claim_about(says, hint, |it| it.in_the_open() == Some(2), holds);
    let says = "The law catches a jump of two columns to the left.";
    let hint = "A jump to the left makes `after - before` negative.";
    quiz.claim_about(says, hint, |it| it.in_the_open() == Some(-2), holds);
    let hint = "Three presses make a jump of three. Any distance over one column is a jump.";
    quiz.claim_about("The law catches longer jumps.", hint, |it| it.in_the_open().is_some(), holds);
    let says = "At the ends of the row, and on any width, only a jump breaks the law.";
    let hint = "Only the distance matters, not where on the row the paddle is.";
    quiz.claim_about(says, hint, |_| true, holds);
    let says = "A broken law says what happened.";
    let hint = "Whoever reads the failure needs the facts. Put both columns in the message.";
    quiz.claim_about(says, hint, |_| true, is_silent);
}

fn all_ticks() -> Vec<Tick> {
    let mut all = Vec::new();
    for width in WIDTHS {
        let columns = columns(width);
        for &from in &columns {
            all.extend(columns.iter().map(|&to| Tick { width, from, to }));
        }
    }
    all
}

impl Tick {
    /// How far right it goes, if that is on the usual row and away from both ends.
    fn in_the_open(&self) -> Option<i32> {
        let is_inside = |column| (1..USUAL_WIDTH - 1).contains(&column);
        let is_open = self.width == USUAL_WIDTH && is_inside(self.from) && is_inside(self.to);
        is_open.then_some(self.to - self.from)
    }

    fn game(&self) -> Paddle {
        Paddle { config: Config { width: self.width }, ..Paddle::default() }
    }

    fn judged_by(&self, law: StepLaw) -> Verdict {
        let (before, after) = (&State { paddle: self.from }, &State { paddle: self.to });
        let decision = &Slide { from: self.from, to: self.to };
        law(&self.game(), &Step { before, decision, after, work: Work::default() })
    }

    fn shown(&self) -> String {
        let Self { width, from, to } = *self;
        let words =
            format!("On a row of {width}, the paddle was at column {from}, and then at {to}.");
        if width == MAX_SIDE {
            return words;
        }
        let [before, after] = [from, to].map(|paddle| self.game().picture(&State { paddle }));
        format!("{words}\n\n{}", in_a_row(&[("before", &before), ("after", &after)]))
    }
}
