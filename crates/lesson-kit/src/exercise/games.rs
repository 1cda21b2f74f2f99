//! Judges a rule by playing with it.

use super::check::{NO_PANIC, PANIC_HINT, failure, is_todo};
use super::game_report::game_report;
use super::{Check, Judgement, Recording, marking};
use crate::text::indented;
use crate::{Counterexample, Fault, Lesson, RandomPlay, Replay, Script, Swap};

const SAME_GAME: &str = "The game keeps its laws, and goes the way the correct game does.";
const FOLLOW_THE_SCRIPT_HINT: &str =
    "Follow the script by hand, and find the step of your code that breaks this.";
pub(super) const REPLAYS_THE_SAME: &str = "The same keys always give the same states.";
pub(super) const HIDDEN_STATE_HINT: &str = "Something outside the state affects the game: a clock, a \
    global, or the order of a `HashSet`. For random numbers, keep `Dice` in the state.";

impl Check {
    /// Plays hundreds of random games with the answer swapped in, beside the correct game.
    ///
    /// It runs even after an example has failed, to add a game that can be watched.
    pub fn games<G: Lesson>(&mut self, hint: &str, play: &RandomPlay<G>, swap: Swap<G>) {
        match marking::seed() {
            None | Some(0) => self.random_games(hint, play, Some(swap)),
            Some(seed) => self.random_games(hint, &play.clone().seeded(seed), Some(swap)),
        }
    }

    /// Plays one replay file with the answer swapped in, for what random play rarely reaches.
    ///
    /// # Panics
    /// If `replay` is not the text of a replay file for this game.
    pub fn scenario<G: Lesson>(&mut self, hint: &str, replay: &str, swap: Swap<G>) {
        let mut replay = own_replay::<G>(replay);
        (replay.mistake, replay.own_rules) = (None, Some(swap));
        self.card().examples += 1;
        if self.needs_a_recording() && self.goes_wrong(hint, &replay) {
            self.report_game(hint, "A game that goes wrong", replay);
        }
    }

    /// Plays one short script with the answer swapped in. `says` is the headline if the answer
    /// differs from the correct game there, so put the plainest scripts first.
    ///
    /// # Panics
    /// If the game does not know a word of `script`.
    pub fn script<G: Lesson>(
        &mut self,
        says: &str,
        hint: &str,
        game: G,
        script: &str,
        swap: Swap<G>,
    ) {
        if !self.is_decided() {
            self.play_with_headline(says, hint, scripted(game, script, swap));
        }
    }

    /// The same, for a sentence about one `part` of the picture. A game that first goes wrong in
    /// another part is skipped here, so play the script again under a headline for that.
    ///
    /// # Panics
    /// If the game does not know a word of `script`.
    pub fn script_about<G: Lesson, Part: PartialEq>(
        &mut self,
        says: &str,
        hint: &str,
        game: G,
        script: &str,
        swap: Swap<G>,
        part: impl Fn(&str) -> Part,
    ) {
        if self.is_decided() {
            return;
        }
        let replay = scripted(game, script, swap);
        self.begin_game(says, hint, &replay);
        let (end, _) = replay.run();
        let [expected, yours] =
            [end.correct(), end.subject()].map(|play| part(&replay.game().picture(play.state())));
        if expected != yours {
            self.play_with_headline(says, hint, replay);
        }
    }

    /// Plays one replay file by the answer alone, under the game's laws, and compares the end with
    /// the file's `[expect]`. It needs no correct rule, so a handout can use it.
    ///
    /// # Panics
    /// If `replay` is not the text of a replay file for this game.
    pub fn expects<G: Lesson>(&mut self, says: &str, hint: &str, replay: &str, swap: Swap<G>) {
        if self.is_decided() {
            return;
        }
        let mut replay = own_replay::<G>(replay);
        (replay.mistake, replay.own_rules, replay.is_variant) = (None, Some(swap), true);
        self.play_with_headline(says, hint, replay);
    }

    pub(super) fn play_with_headline<G: Lesson>(
        &mut self,
        says: &str,
        hint: &str,
        mut replay: Replay<G>,
    ) {
        self.card().examples += 1;
        if !self.goes_wrong(hint, &replay) {
            return;
        }
        replay.script.cut_at(replay.run().0.ticks());
        self.report_game(hint, "A game that goes wrong", replay);
        if let Some(Judgement::Failed(failure)) = &mut self.card().judgement {
            if failure.says == SAME_GAME {
                says.clone_into(&mut failure.says);
            } else if failure.says != says && failure.hint == hint {
                FOLLOW_THE_SCRIPT_HINT.clone_into(&mut failure.hint);
            }
            failure.details = format!("This should hold: {}\n\n{}", failure.says, failure.details);
        }
    }

    /// Gives a step that has failed a game to watch in the lab, unless it has one.
    pub fn show<G: Lesson>(&mut self, replay: &Replay<G>, tick: u32) {
        let card = &mut *self.card();
        if let Some(Judgement::Failed(failure)) = &mut card.judgement
            && failure.recording.is_none()
        {
            failure.recording = Some(Recording { replay: replay.to_string(), tick });
            card.film_maker = marking::film_maker(replay, tick);
        }
    }

    pub(super) fn random_games<G: Lesson>(
        &mut self,
        hint: &str,
        play: &RandomPlay<G>,
        swap: Option<Swap<G>>,
    ) {
        if !self.needs_a_recording() {
            return;
        }
        for mut replay in play.replays() {
            replay.own_rules = swap;
            self.card().random += 1;
            if self.goes_wrong(hint, &replay) {
                // Reported at once, in case the answer hangs during the search.
                let earlier = self.card().judgement.clone();
                self.report_game(hint, "A game that goes wrong", replay);
                self.card().is_searching = true;
                if let Some(found) = play.find(swap) {
                    self.card().judgement = earlier;
                    self.report_shortest(hint, found);
                }
                return;
            }
        }
    }

    pub(super) fn report_shortest<G: Lesson>(&self, hint: &str, found: Counterexample<G>) {
        let title = match found.is_shortest {
            true => "The shortest game that goes wrong",
            false => "The shortest game found that goes wrong",
        };
        self.report_game(hint, title, found.replay);
    }

    fn needs_a_recording(&self) -> bool {
        match &self.card().judgement {
            Some(Judgement::Failed(failure)) => failure.recording.is_none(),
            judgement => judgement.is_none(),
        }
    }

    pub(super) fn begin_game<G: Lesson>(&self, says: &str, hint: &str, replay: &Replay<G>) {
        drop(self.begin(says, hint, format!("this game:\n\n{}", indented(&replay.to_string()))));
    }

    fn goes_wrong<G: Lesson>(&self, hint: &str, replay: &Replay<G>) -> bool {
        self.begin_game(SAME_GAME, hint, replay);
        !replay.run().1.is_empty()
    }

    pub(super) fn report_game<G: Lesson>(&self, hint: &str, title: &str, mut replay: Replay<G>) {
        let (end, findings) = replay.run();
        let Some(first) = findings.first() else {
            if !self.is_decided() {
                let what = format!("This game went wrong once, and not again:\n\n{replay}");
                self.conclude(REPLAYS_THE_SAME, HIDDEN_STATE_HINT, Ok(Err(what)));
            }
            return;
        };
        let details = format!("{title}:\n\n{}", indented(&game_report(&replay, &end, &findings)));
        let (says, hint) = match first.fault {
            Fault::Law { says, .. } => (says, hint),
            Fault::Panic(_) => (NO_PANIC, PANIC_HINT),
            Fault::Differs(_) | Fault::Unexpected(_) => (SAME_GAME, hint),
        };
        replay.about = format!("An answer goes wrong on tick {}.", end.ticks());
        let recording = Some(Recording { replay: replay.to_string(), tick: end.ticks() });
        self.card().film_maker = marking::film_maker(&replay, end.ticks());

        let judgement = &mut self.card().judgement;
        let mut failure = match (judgement.take(), &first.fault) {
            (Some(Judgement::Failed(mut example)), _) => {
                example.details += &format!("\n{details}");
                example
            }
            (_, Fault::Panic(panic)) if is_todo(panic) => {
                *judgement = Some(Judgement::Unwritten { place: panic.place.clone() });
                return;
            }
            _ => failure(says, hint, details),
        };
        failure.recording = recording;
        *judgement = Some(Judgement::Failed(failure));
    }
}

fn scripted<G: Lesson>(game: G, script: &str, swap: Swap<G>) -> Replay<G> {
    let script = Script::parse(&game, script).map_err(|bad| bad.why);
    let mut replay = Replay::new(game);
    (replay.script, replay.own_rules) = (script.expect("the script is valid"), Some(swap));
    replay
}

fn own_replay<G: Lesson>(text: &str) -> Replay<G> {
    text.parse().unwrap_or_else(|why| panic!("the check's own replay is faulty: {why}"))
}
