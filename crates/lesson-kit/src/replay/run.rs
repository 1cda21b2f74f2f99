//! Plays a replay from its start.

use state_core::Step;

use super::Replay;
use crate::{Fault, Finding, Lesson, Playthrough, Trial};

impl<G: Lesson> Replay<G> {
    /// Plays to the end, or to the first tick with something wrong, and returns that moment with
    /// all that is wrong there.
    pub fn run(&self) -> (Trial<G>, Vec<Finding>) {
        let Ok(ending) = self.watch(|_| Ok::<(), std::convert::Infallible>(()));
        ending
    }

    /// The same, showing `observe` the start and every tick. An error from it ends the run.
    pub fn watch<E>(
        &self,
        mut observe: impl FnMut(&Trial<G>) -> Result<(), E>,
    ) -> Result<(Trial<G>, Vec<Finding>), E> {
        let mut trial = Trial::new(self);
        loop {
            observe(&trial)?;
            trial.feed(&self.script);
            if !trial.findings().is_empty() {
                let findings = trial.findings().to_vec();
                return Ok((trial, findings));
            }
            if trial.ticks() == self.script.ticks() {
                let findings = self.unmet_expectation(&trial).into_iter().collect();
                return Ok((trial, findings));
            }
            trial.tick();
        }
    }

    /// The first field of `[expect]` that this moment does not match.
    pub fn unmet_expectation(&self, trial: &Trial<G>) -> Option<Finding> {
        let difference = self.mismatch_in(trial.subject().state())?;
        Some(Finding { tick: trial.ticks(), fault: Fault::Unexpected(difference) })
    }

    /// The start, and the state after each tick. No law is checked, and no rule is swapped.
    pub fn states(&self) -> Vec<G::State> {
        let mut states = vec![self.start().clone()];
        each_tick(self, |_, after| states.push(after.clone()));
        states
    }

    /// The state before and the state after each tick, except for those that restart the game.
    pub fn ticks(&self) -> Vec<(G::State, G::State)> {
        let mut ticks = Vec::new();
        each_tick(self, |step, _| {
            ticks.extend(step.map(|it| (it.before.clone(), it.after.clone())));
        });
        ticks
    }
}

/// Plays plainly, showing `observe` each step (a restart is none) and the state after it.
pub(crate) fn each_tick<G: Lesson>(
    replay: &Replay<G>,
    mut observe: impl FnMut(Option<&Step<G>>, &G::State),
) {
    let mut play = Playthrough::new(replay.game().clone(), replay.start().clone());
    for tick in 0..replay.script.ticks() {
        replay.script.inputs_after(tick).for_each(|input| play.input(input));
        let before = play.state().clone();
        let decided = play.decide();
        play.commit(decided.clone().map(|(decision, _)| decision));
        let after = play.state();
        let step = decided.as_ref().map(|(decision, work)| Step {
            before: &before,
            decision,
            after,
            work: *work,
        });
        observe(step.as_ref(), after);
    }
}
