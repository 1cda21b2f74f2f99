//! The properties that every game should have. Each panics, as a test does, if it is not so.

use super::RandomPlay;
use super::scenario::Scenario;
use crate::replay::each_tick;
use crate::{Lesson, Mistake, Replay, Sight, Timeline, keyboard};

impl<G: Lesson> RandomPlay<G> {
    /// The laws hold after every tick; the same script gives the same states; a replay survives
    /// saving and loading; and a jump in time lands on the state that plain replaying gives. Each
    /// [scenario](Self::with_scenarios) holds, and no binding of the view clashes.
    ///
    /// As in a `proptest!` block, `PROPTEST_CASES` and `PROPTEST_RNG_SEED` choose other games.
    pub fn assert_sound(&self) {
        let scenarios = || self.scenarios().iter().try_for_each(Scenario::test);
        if let Err(why) = keyboard::refuse_clashes(&G::view()).and_then(|()| scenarios()) {
            panic!("{why}");
        }
        let play = self.with_env_overrides();
        if let Some(counterexample) = play.find(None) {
            panic!("{}\n\n{}", counterexample.findings[0], counterexample.replay);
        }
        // Each of these is played eight times.
        let share = if play.is_timed() { 10 } else { 1 };
        for mut replay in play.replays().step_by(share) {
            each_tick(&replay, |step, _| {
                let has_changed =
                    step.is_some_and(|it| G::rests(it.decision) && it.before != it.after);
                assert!(
                    !has_changed,
                    "a decision that claims to rest changed the state:\n{replay}"
                );
            });
            let states = replay.states();
            assert!(states == replay.states(), "two runs differ:\n{replay}");

            replay.expect_state(&states[states.len() - 1]);
            let saved = replay.to_string();
            let loaded: Replay<G> =
                saved.parse().unwrap_or_else(|error| panic!("{error}\n{saved}"));
            assert!(loaded.script == replay.script, "the script changed on loading:\n{saved}");
            assert!(states == loaded.states(), "it plays differently once loaded:\n{saved}");
            assert_eq!(loaded.run().1, [], "it fails once loaded:\n{saved}");

            let mut timeline = Timeline::new(replay);
            let end = states.len() - 1;
            for tick in [end / 2, end, end / 3, 0, end.saturating_sub(1)] {
                timeline.jump(tick as u32);
                assert_eq!(
                    timeline.now().subject().state(),
                    &states[tick],
                    "at tick {tick} of:\n{saved}"
                );
            }
        }
    }

    /// Random play really reaches each of these cases, so the other properties were tested there.
    pub fn assert_reaches(&self, sights: &[Sight<G>]) {
        let mut unseen = sights.to_vec();
        for replay in self.replays() {
            each_tick(&replay, |step, _| {
                unseen.retain(|(_, seen)| !step.is_some_and(|step| seen(replay.game(), step)));
            });
        }
        let unseen: Vec<&str> = unseen.iter().map(|(name, _)| *name).collect();
        assert!(unseen.is_empty(), "random play never reached: {}", unseen.join(", "));
    }

    /// Random play, told nothing about them, catches every classic mistake.
    pub fn assert_finds_every_mistake(&self) {
        for Mistake { name, swap, .. } in G::mistakes() {
            assert!(
                self.find(Some(swap)).is_some(),
                "random play missed {name}. Save a scenario that comes near the mistake"
            );
        }
    }
}
