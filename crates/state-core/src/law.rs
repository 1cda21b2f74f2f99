use crate::Game;
use crate::work::Work;

/// `Ok` if a law holds, or else where it is broken.
pub type Verdict = Result<(), String>;

/// The verdict on a plain condition. `otherwise` says where it went wrong, and runs only then.
pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise()) }
}

/// One whole tick.
pub struct Step<'a, G: Game> {
    /// The state that the tick found.
    pub before: &'a G::State,
    /// What it decided.
    pub decision: &'a G::Decision,
    /// The state that it left.
    pub after: &'a G::State,
    /// What deciding cost.
    pub work: Work,
}

/// A law (invariant): something that is always true of a game. Tests, `course` and the lab all
/// check the same list.
pub struct Law<G: Game> {
    /// A few words joined by hyphens.
    pub name: &'static str,
    /// The law, in a sentence.
    pub says: &'static str,
    judge: LawCheck<G>,
}

enum LawCheck<G: Game> {
    State(fn(&G, &G::State) -> Verdict),
    Step(fn(&G, &Step<G>) -> Verdict),
}

impl<G: Game> Law<G> {
    /// A law that every state obeys, such as "the body never overlaps".
    pub fn of_state(
        name: &'static str,
        says: &'static str,
        check: fn(&G, &G::State) -> Verdict,
    ) -> Self {
        let judge = LawCheck::State(check);
        Self { name, says, judge }
    }

    /// A law that every tick obeys, such as "the snake never reverses".
    pub fn of_step(
        name: &'static str,
        says: &'static str,
        check: fn(&G, &Step<G>) -> Verdict,
    ) -> Self {
        let judge = LawCheck::Step(check);
        Self { name, says, judge }
    }

    /// Whether one state is enough to judge it.
    pub fn is_of_state(&self) -> bool {
        matches!(self.judge, LawCheck::State(_))
    }

    /// Judges a state alone. A law of steps does not apply to that, so it holds.
    pub fn judge_state(&self, game: &G, state: &G::State) -> Verdict {
        match self.judge {
            LawCheck::State(check) => check(game, state),
            LawCheck::Step(_) => Ok(()),
        }
    }

    /// Judges a tick. A law of states judges the state that the tick left.
    pub fn judge_step(&self, game: &G, step: &Step<G>) -> Verdict {
        match self.judge {
            LawCheck::State(check) => check(game, step.after),
            LawCheck::Step(check) => check(game, step),
        }
    }
}
