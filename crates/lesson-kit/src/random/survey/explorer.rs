//! Plays words from a checkpoint, and makes a checkpoint of each moment that shows something new.

use state_core::{Dice, Step};

use super::checkpoints::{Checkpoints, Way};
use super::events::Events;
use super::features::{Feature, features_of};
use super::notes::Notes;
use super::novelty::Novelty;
use super::records::Records;
use super::style::Style;
use crate::data::Data;
use crate::random::screen::Flaw;
use crate::script::{Word, push_word};
use crate::view::Sound;
use crate::{Lesson, Replay};

/// The effort of a tick, apart from reading its state and its decision, with no optimisation.
const TICK_EFFORT: usize = 60;
/// A thorough search is optimised. A tick then costs this, and one more for so many bytes of state.
const QUICK_TICK_EFFORT: (usize, usize) = (15, 60);
const MARK_EFFORT: usize = 2;
/// A round in which nothing changes for this many ticks is stuck.
const STILL_TICKS: u32 = 600;

/// So that going back to any moment is quick.
const TICKS_BETWEEN_CHECKPOINTS: u32 = 500;

/// How closely a round is watched. The laws, the situations and the sounds see every tick.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// About how many ticks pass between two states whose numbers are noted. Some are drawn too.
    pub(super) stride: u32,
    /// One in so many of those is read whole, which is far slower.
    pub(super) reads_one_in: usize,
    /// The round ends early after this much effort.
    pub(super) effort: usize,
    pub(super) style: Option<Style>,
}

impl Watch {
    pub(super) const EVERY_TICK: Self = Self { reads_one_in: 1, ..Self::every(1) };

    pub(super) const fn every(stride: u32) -> Self {
        Self { stride, reads_one_in: 60, effort: usize::MAX, style: None }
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
    /// Only a thorough search calls the view, and notes records and events.
    is_thorough: bool,
    pub(super) records: Records<G>,
    pub(super) events: Events<G>,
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
            is_thorough,
            records: Records::new(),
            events: Events::new(),
            effort: 0,
            last: (Data::None, 0),
        }
    }

    /// Returns the checkpoint at its start.
    pub(super) fn begin_with(&mut self, start: Replay<G>) -> usize {
        let place = self.checkpoints.all.len();
        let features = self.read(start.start());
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

    /// Plays words that have been watched before, and returns a checkpoint at their end.
    pub(super) fn skip(&mut self, from: usize, words: Vec<Word<G::Key>>) -> usize {
        if words.is_empty() {
            return from;
        }
        let mut trial = self.checkpoints.all[from].trial.snapshot();
        for word in words.iter().flat_map(|word| word.one_by_one()) {
            word.inputs().for_each(|input| trial.input(input));
            if word == Word::Wait(1) {
                self.count_a_tick();
                trial.tick();
            }
        }
        self.checkpoints.add((from, words), &trial)
    }

    fn play_on(
        &mut self,
        mut from: usize,
        words: &[Word<G::Key>],
        watch: Watch,
        keeps_the_end: bool,
    ) -> Played {
        let mut trial = self.checkpoints.all[from].trial.snapshot();
        self.return_to(trial.subject().state(), watch);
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
                    let way = || Way { from, since: since.as_slice().into(), style: watch.style };
                    match self.observe((game, step), (tick, still), Watch { stride, ..watch }, way)
                    {
                        Ok(it) => is_new = it,
                        Err(it) => flaw = Some(it),
                    }
                });
                let distance = tick - self.checkpoints.all[from].trial.ticks();
                if is_new || (self.is_thorough && distance >= TICKS_BETWEEN_CHECKPOINTS) {
                    from = self.checkpoints.add((from, since.split_off(0)), &trial);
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
            from = self.checkpoints.add((from, since), &trial);
        }
        Played { changes, from }
    }

    fn return_to(&mut self, state: &G::State, watch: Watch) {
        if self.is_thorough {
            self.records.return_to(state);
        }
        if watch.reads_one_in < Watch::every(1).reads_one_in {
            let features = self.read(state);
            self.notes.gaps.note_change(&self.last.0, &self.last.0);
            self.novelty.return_to(&features);
        }
    }

    fn count_a_tick(&mut self) {
        let (least, bytes) = QUICK_TICK_EFFORT;
        self.effort += if self.is_thorough { least + self.last.1 / bytes } else { TICK_EFFORT };
        self.notes.ticks += 1;
        if self.notes.ticks.is_multiple_of(64) {
            (self.notes.is_alive)(false);
        }
    }

    /// Whether the state after the step must become a checkpoint. It has been `still` for so many ticks.
    fn observe(
        &mut self,
        (game, step): (&G, &Step<G>),
        (tick, still): (u32, u32),
        watch: Watch,
        way: impl Fn() -> Way<G::Key>,
    ) -> Result<bool, Flaw> {
        if !self.is_thorough {
            self.effort += self.notes.gaps.note_decision(step.decision);
            return Ok(still == 0 && self.is_new(step.after, tick));
        }
        let mut sounds = self.notes.screen.listen(game, step)?;
        sounds.retain(|sound| !matches!(sound, Sound::Music(_)));
        self.notes.gaps.glance_at(step.decision);
        let is_event = self.events.is_rare(step.decision) || !sounds.is_empty();
        // By chance and not by count, or a timer would always be seen at the same few values.
        if still > 1 || !(is_event || self.dice.roll(watch.stride as usize) == 0) {
            return Ok(false);
        }
        let way = way();
        if is_event {
            self.events.note((step.decision, &sounds), &way, &mut self.dice);
        }
        let (values, is_a_record) = self.records.note(step.after, &way);
        self.effort += values;
        let is_new = self.dice.roll(watch.reads_one_in) == 0 && self.is_new(step.after, tick);
        if !(is_new
            || is_event
            || is_a_record
            || self.dice.roll(watch.stride.min(6) as usize / 2 + 1) == 0)
        {
            return Ok(false);
        }
        let drawing = MARK_EFFORT * (10 + self.notes.screen.draw(game, step)?);
        self.effort += drawing;
        if is_new || self.dice.roll(if is_event { 3 } else { 12 }) == 0 {
            self.effort += 2 * drawing + self.notes.gaps.note_decision(step.decision);
            self.notes.screen.preview(game, step)?;
        }
        Ok(is_new)
    }

    fn is_new(&mut self, state: &G::State, tick: u32) -> bool {
        let before = std::mem::replace(&mut self.last.0, Data::None);
        let features = self.read(state);
        self.effort += self.last.1;
        let is_new = self.novelty.note(&features, self.checkpoints.all.len(), tick);
        if is_new || !self.is_thorough {
            self.notes.gaps.note_change(&before, &self.last.0);
        }
        is_new
    }

    /// By `Debug`, which unlike `Serialize` shows every field.
    fn read(&mut self, state: &G::State) -> Vec<Feature> {
        let text = format!("{state:?}");
        self.last = (Data::from_debug(&text), text.len());
        features_of(&self.last.0)
    }
}
