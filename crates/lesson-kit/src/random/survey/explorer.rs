//! Plays words from a checkpoint, and makes a checkpoint of each moment that shows something new.

use state_core::{Dice, Step};

use super::checkpoints::Checkpoints;
use super::features::{Feature, features_of};
use super::notes::Notes;
use super::novelty::Novelty;
use super::stages::Stages;
use super::style::Style;
use crate::data::Data;
use crate::random::screen::Flaw;
use crate::script::{Word, push_word};
use crate::{Lesson, Replay};

/// The effort of a tick, apart from reading its state and its decision, with no optimisation.
const TICK_EFFORT: usize = 60;
/// A thorough search is optimised. A tick then costs this, and one more for so many bytes of state.
const QUICK_TICK_EFFORT: (usize, usize) = (15, 60);
const MARK_EFFORT: usize = 2;
/// A round in which nothing changes for this many ticks is stuck.
const STILL_TICKS: u32 = 600;

/// How closely a round is watched. The laws, the situations and the sounds see every tick.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// About how many ticks pass between two states that are read. Three times as many are drawn.
    pub(super) stride: u32,
    /// The round ends early after this much effort.
    pub(super) effort: usize,
    pub(super) style: Option<Style>,
}

impl Watch {
    pub(super) const EVERY_TICK: Self = Self::every(1);

    pub(super) const fn every(stride: u32) -> Self {
        Self { stride, effort: usize::MAX, style: None }
    }
}

/// What a round came to.
pub(super) struct Played {
    /// How many ticks changed the state.
    pub(super) changes: usize,
    /// Its last checkpoint.
    from: usize,
}

pub(super) struct Explorer<'n, 'a, G: Lesson> {
    pub(super) notes: &'n mut Notes<'a, G>,
    pub(super) dice: Dice,
    pub(super) checkpoints: Checkpoints<G>,
    pub(super) novelty: Novelty,
    /// Only a thorough search has them. It also calls the view.
    pub(super) stages: Option<Stages>,
    pub(super) effort: usize,
    /// The last state that was read, and how long it printed.
    last: (Data, usize),
}

impl<'n, 'a, G: Lesson> Explorer<'n, 'a, G> {
    pub(super) fn new(notes: &'n mut Notes<'a, G>, seed: u64, is_thorough: bool) -> Self {
        Self {
            notes,
            dice: Dice::new(seed),
            checkpoints: Checkpoints::new(),
            novelty: Novelty::new(if is_thorough { 1 << 18 } else { 1 << 16 }),
            stages: is_thorough.then(Stages::default),
            effort: 0,
            last: (Data::None, 0),
        }
    }

    /// Returns the checkpoint at its start.
    pub(super) fn begin_with(&mut self, start: Replay<G>) -> usize {
        let place = self.checkpoints.all.len();
        let (features, _) = self.read(start.start(), Some(place));
        self.novelty.note(&features, place, 0);
        self.checkpoints.add_start(start)
    }

    pub(super) fn play(&mut self, from: usize, words: &[Word<G::Key>], watch: Watch) -> Played {
        self.play_on(from, words, watch, false)
    }

    /// The same, and returns a checkpoint at its end.
    pub(super) fn go(&mut self, from: usize, words: &[Word<G::Key>], watch: Watch) -> usize {
        self.play_on(from, words, watch, true).from
    }

    fn play_on(
        &mut self,
        mut from: usize,
        words: &[Word<G::Key>],
        watch: Watch,
        keeps_the_end: bool,
    ) -> Played {
        let mut trial = self.checkpoints.all[from].trial.snapshot();
        let (features, _) = self.read(trial.subject().state(), None);
        self.notes.gaps.note_change(&self.last.0, &self.last.0);
        self.novelty.return_to(&features);
        let most_effort = self.effort.saturating_add(watch.effort);
        let (mut since, mut changes, mut flaw) = (Vec::new(), 0, None);
        'round: for &whole in words {
            let mut still = 0;
            for word in whole.one_by_one() {
                if !trial.findings().is_empty() || flaw.is_some() || self.effort > most_effort {
                    break 'round;
                }
                push_word(&mut since, word);
                word.inputs().for_each(|input| trial.input(input));
                if word != Word::Wait(1) {
                    continue;
                }
                self.count_a_tick();
                let (tick, mut is_new) = (trial.ticks() + 1, false);
                trial.tick_observed(&mut |game, step| {
                    self.notes.note_situations(game, step, || self.checkpoints.case(from, &since));
                    let has_changed = step.before != step.after;
                    changes += usize::from(has_changed);
                    still = if has_changed { 0 } else { still + 1 };
                    // The tick that ends a game is the last chance to see what it did.
                    let stride = if still == 1 { 1 } else { watch.stride };
                    match self.observe(game, step, (tick, stride), has_changed || still == 1) {
                        Ok(it) => is_new = it,
                        Err(it) => flaw = Some(it),
                    }
                });
                if is_new {
                    from = self.checkpoints.add((from, since.split_off(0)), &trial, watch.style);
                }
                if still > STILL_TICKS {
                    break;
                }
            }
        }
        if self.notes.fault.is_none() && (flaw.is_some() || !trial.findings().is_empty()) {
            let flaw = flaw.filter(|_| trial.findings().is_empty());
            self.notes.fault = Some((self.checkpoints.case(from, &since), flaw));
        }
        if keeps_the_end {
            from = self.checkpoints.add((from, since), &trial, None);
        }
        Played { changes, from }
    }

    fn count_a_tick(&mut self) {
        let (least, bytes) = QUICK_TICK_EFFORT;
        self.effort +=
            if self.stages.is_some() { least + self.last.1 / bytes } else { TICK_EFFORT };
        self.notes.ticks += 1;
        if self.notes.ticks.is_multiple_of(64) {
            (self.notes.is_alive)(false);
        }
    }

    /// Whether the state after the step must become a checkpoint.
    fn observe(
        &mut self,
        game: &G,
        step: &Step<G>,
        (tick, stride): (u32, u32),
        may_be_new: bool,
    ) -> Result<bool, Flaw> {
        if self.stages.is_none() {
            self.effort += self.notes.gaps.note_decision(step.decision);
            return Ok(step.before != step.after && self.is_new(step.after, tick));
        }
        // By chance and not by count, or a timer would always be seen at the same few values.
        let chance = self.dice.roll(stride as usize);
        let is_heard = self.notes.screen.listen(game, step)?;
        self.notes.gaps.glance_at(step.decision);
        if !may_be_new || (chance >= 3 && !is_heard) {
            return Ok(false);
        }
        let drawing = MARK_EFFORT * (10 + self.notes.screen.draw(game, step)?);
        self.effort += drawing;
        let is_new = chance == 0 && self.is_new(step.after, tick);
        if is_new || self.dice.roll(12) == 0 {
            self.effort += 3 * drawing + self.notes.gaps.note_decision(step.decision);
            self.notes.screen.preview(game, step)?;
        }
        Ok(is_new)
    }

    fn is_new(&mut self, state: &G::State, tick: u32) -> bool {
        let place = self.checkpoints.all.len();
        let before = std::mem::replace(&mut self.last.0, Data::None);
        let (features, is_a_new_stage) = self.read(state, Some(place));
        self.effort += self.last.1;
        let is_new = self.novelty.note(&features, place, tick) || is_a_new_stage;
        if is_new || self.stages.is_none() {
            self.notes.gaps.note_change(&before, &self.last.0);
        }
        is_new
    }

    /// By `Debug`, which unlike `Serialize` shows every field. Also says whether a stage begins.
    fn read(&mut self, state: &G::State, checkpoint: Option<usize>) -> (Vec<Feature>, bool) {
        let text = format!("{state:?}");
        self.last = (Data::from_debug(&text), text.len());
        let mut features = features_of(&self.last.0);
        let note = |it: &mut Stages| it.note(&self.last.0, checkpoint, &mut features);
        let is_a_new_stage = self.stages.as_mut().is_some_and(note);
        (features, is_a_new_stage)
    }
}
