//! The check of the game in a student's own project.

use std::path::Path;

use state_core::require;

use super::check::{NO_PANIC, PANIC_HINT, panicked};
use super::own_game::{EQUALS_ITS_COPY, NAN_HINT};
use super::{Check, Judgement};
use crate::random::{Depth, Flaw};
use crate::replay::accept;
use crate::{Fault, Lesson, RandomPlay, Replay, panics, read_replay, text};

/// Is given a file of the `assets` folder, and the part of it that is drawn.
type AssetTest<'a> = &'a dyn Fn(&str, Option<[u32; 4]>) -> Result<(), String>;

impl Check {
    /// Judges the game of a student's own project, whose source is in this folder.
    #[doc(hidden)]
    pub fn own_game<G: Lesson>(
        &mut self,
        play: &RandomPlay<G>,
        source: &Path,
        assets: &[String],
        asset_is_usable: AssetTest,
    ) {
        self.card().may_be_long = true;
        let play = &play.with_env_overrides().games(play.count());
        // Nobody should be offered to accept a change that breaks a law.
        self.scenarios_hold(play, |replay| {
            replay.run().1.iter().any(|it| !matches!(it.fault, Fault::Unexpected(_)))
        });
        if !self.is_decided() {
            self.scenarios_end_as_saved(play);
        }
        self.is_sound(&[play]);
        let Some(survey) = self.survey(play, source, Depth::OF_A_PROJECT) else { return };
        if let Some((replay, flaw)) = &survey.flaw {
            return self.report_flaw(replay, flaw);
        }
        if let Err(why) = play.keep_situations(&survey) {
            self.card().advice += &format!("\nThe ways to the situations were not stored: {why}");
        }
        self.example(
            "Each image and sound can be used.",
            "Each is a file of the project's `assets` folder.",
            || {
                // A file that the search never met may still be drawn, and goes into the web page.
                assets.iter().try_for_each(|file| asset_is_usable(file, None))?;
                survey.assets.iter().try_for_each(|(file, part)| asset_is_usable(file, *part))
            },
        );
        self.example(
            "Each situation in `sometimes` is reached.",
            "Can it happen at all? If it can, play to it in the lab, and save that game.",
            || require(survey.unreached().is_empty(), || survey.to_string()),
        );
    }

    /// Fails only on what can be accepted. All else that is wrong with a scenario is found later.
    fn scenarios_end_as_saved<G: Lesson>(&mut self, play: &RandomPlay<G>) {
        let says = "Each scenario ends as it did when it was saved.";
        let hint = "If you meant to change the game, accept that:  cargo course accept";
        let (mut changes, mut first) = (String::new(), None);
        for scenario in play.scenarios() {
            drop(self.begin(says, hint, format!("this scenario: {}", scenario.name)));
            let accepted =
                panics::catch(|| accept::<G>(&read_replay(&scenario.file).ok()?).ok()?);
            if let Ok(Some(accepted)) = accepted {
                changes += &format!("{}\n{}", scenario.name, accepted.summary);
                first = first.or(scenario.correct().ok());
            }
        }
        self.conclude(says, hint, Ok(require(changes.is_empty(), || changes.clone())));
        if let Some(Judgement::Failed(failure)) = &mut self.card().judgement {
            failure.can_accept = true;
        }
        first.inspect(|replay| self.show(replay, replay.script.ticks()));
    }

    fn report_flaw<G: Lesson>(&mut self, replay: &Replay<G>, flaw: &Flaw) {
        let ticks = replay.script.ticks();
        let (says, hint, what) = match flaw {
            Flaw::ViewPanics(panic) => (
                NO_PANIC,
                PANIC_HINT,
                format!("The view fails on tick {ticks}.\n{}", panicked(panic)),
            ),
            Flaw::NotANumber(fields) => (EQUALS_ITS_COPY, NAN_HINT, text::abridged(fields, 600)),
        };
        self.conclude(says, hint, Ok(Err(format!("{}\n{what}", replay.setting()))));
        self.show(replay, ticks);
    }
}
