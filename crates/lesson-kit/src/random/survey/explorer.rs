//! Plays short rounds of random words, each from a moment that showed something new.

use std::fmt::Debug;

use proptest::strategy::ValueTree;
use state_core::{Dice, Step};

use super::features::features_of;
use super::gaps::CoverageGaps;
use super::idle_keys::IdleKeys;
use super::novelty::Novelty;
use super::round;
use crate::data::Data;
use crate::random::RandomPlay;
use crate::random::keys::KeyChoices;
use crate::random::scenario::Case;
use crate::script::Word;
use crate::{Lesson, Replay, Sight, Trial, panics};

const CONFIGS: usize = 12;
/// The effort of a tick, apart from reading its state and its decision.
const TICK_EFFORT: usize = 60;
/// A round with fewer changes than this began at a dead end.
const FEWEST_CHANGES: usize = 3;

struct Origin<G: Lesson> {
    replay: Replay<G>,
    keys: KeyChoices<G::Key>,
    checkpoint: usize,
}

/// A moment to continue from, and the words that lead there from its parent.
struct Checkpoint<G: Lesson> {
    trial: Trial<G>,
    origin: usize,
    parent: Option<usize>,
    words: Vec<Word<G::Key>>,
}

pub(super) struct Explorer<'a, G: Lesson> {
    play: &'a RandomPlay<G>,
    dice: Dice,
    origins: Vec<Origin<G>>,
    checkpoints: Vec<Checkpoint<G>>,
    novelty: Novelty,
    sights: Vec<Sight<G>>,
    pub(super) idle_keys: IdleKeys<G>,
    pub(super) gaps: CoverageGaps,
    /// For each sight, the first game that showed it.
    pub(super) reached: Vec<Option<Case<G>>>,
    pub(super) fault: Option<Case<G>>,
    pub(super) effort: usize,
    pub(super) ticks: usize,
}

impl<'a, G: Lesson> Explorer<'a, G> {
    pub(super) fn new(play: &'a RandomPlay<G>, gaps: CoverageGaps) -> Self {
        let (usual, sights) = (Replay::new(G::default()), G::sometimes());
        let mut explorer = Self {
            play,
            dice: Dice::new(play.seed),
            origins: Vec::new(),
            checkpoints: Vec::new(),
            novelty: Novelty::new(),
            idle_keys: IdleKeys::among(KeyChoices::of(&usual).listed),
            gaps,
            reached: vec![None; sights.len()],
            sights,
            fault: None,
            effort: 0,
            ticks: 0,
        };
        let configs = play.cases().take(CONFIGS).map(|case| (case.current().0, Vec::new()));
        let scenarios = play.scenarios().iter().filter_map(|scenario| scenario.case());
        for (start, words) in [(usual, Vec::new())].into_iter().chain(configs).chain(scenarios) {
            explorer.begin_with(start, &words);
        }
        // The scenarios do not count toward the effort of the search.
        explorer.effort = 0;
        explorer
    }

    fn begin_with(&mut self, start: Replay<G>, words: &[Word<G::Key>]) {
        let (trial, place) = (Trial::new(&start), self.checkpoints.len());
        self.novelty.note(&features_of(&read(start.start())), place, 0);
        self.checkpoints.push(Checkpoint {
            trial,
            origin: self.origins.len(),
            parent: None,
            words: Vec::new(),
        });
        self.origins.push(Origin {
            keys: KeyChoices::of(&start),
            replay: start,
            checkpoint: place,
        });
        self.play_from(place, words);
    }

    pub(super) fn has_seen_all(&self) -> bool {
        self.reached.iter().all(Option::is_some)
            && self.idle_keys.is_empty()
            && self.gaps.is_empty()
    }

    pub(super) fn play_a_round(&mut self) {
        let mut from = self.novelty.choose(&mut self.dice);
        // Sometimes start again, in case every checkpoint is a dead end.
        let begins_again = self.dice.roll(10) == 0;
        if begins_again {
            from = self.origins[self.dice.roll(self.origins.len())].checkpoint;
        }
        let keys = &self.origins[self.checkpoints[from].origin].keys;
        let words = round::words(self.play, keys, &mut self.dice);
        self.idle_keys.try_one(self.checkpoints[from].trial.subject(), &words);
        if self.play_from(from, &words) < FEWEST_CHANGES && !begins_again {
            self.novelty.mark_dead_end();
        }
    }

    /// Returns how many ticks changed the state.
    fn play_from(&mut self, mut from: usize, words: &[Word<G::Key>]) -> usize {
        let mut changes = 0;
        let mut trial = self.checkpoints[from].trial.snapshot();
        let (mut last, mut since) = (read(trial.subject().state()), Vec::new());
        self.gaps.note_change(&last, &last);
        self.novelty.return_to(&features_of(&last));
        for word in words.iter().flat_map(|word| word.one_by_one()) {
            if !trial.findings().is_empty() {
                break;
            }
            since.push(word);
            word.inputs().for_each(|input| trial.input(input));
            let mut is_new = false;
            if let Word::Wait(_) = word {
                (self.ticks, self.effort) = (self.ticks + 1, self.effort + TICK_EFFORT);
                let tick = trial.ticks() + 1;
                trial.tick_observed(&mut |game, step| {
                    self.note_situations(game, step, from, &since);
                    self.note_decision(step.decision);
                    if step.before != step.after {
                        changes += 1;
                        is_new = self.is_new(step.after, tick, &mut last);
                    }
                });
            }
            if is_new {
                let (origin, words) = (self.checkpoints[from].origin, std::mem::take(&mut since));
                self.checkpoints.push(Checkpoint {
                    trial: trial.snapshot(),
                    origin,
                    parent: Some(from),
                    words,
                });
                from = self.checkpoints.len() - 1;
            }
        }
        if self.fault.is_none() && !trial.findings().is_empty() {
            self.fault = Some(self.case(from, &since));
        }
        changes
    }

    fn note_situations(&mut self, game: &G, step: &Step<G>, from: usize, since: &[Word<G::Key>]) {
        for place in 0..self.sights.len() {
            let (_, is_seen) = self.sights[place];
            if self.reached[place].is_none() && panics::catch(|| is_seen(game, step)) == Ok(true) {
                self.reached[place] = Some(self.case(from, since));
            }
        }
    }

    fn note_decision(&mut self, decision: &G::Decision) {
        let text = format!("{decision:?}");
        self.effort += text.len();
        self.gaps.note_decision(&Data::from_debug(&text), &text);
    }

    /// `last` is the state before this one, and is replaced by this one.
    fn is_new(&mut self, state: &G::State, tick: u32, last: &mut Data) -> bool {
        let text = format!("{state:?}");
        self.effort += text.len();
        let before = std::mem::replace(last, Data::from_debug(&text));
        self.gaps.note_change(&before, last);
        self.novelty.note(&features_of(last), self.checkpoints.len(), tick)
    }

    fn case(&self, from: usize, since: &[Word<G::Key>]) -> Case<G> {
        let way = std::iter::successors(Some(from), |&place| self.checkpoints[place].parent);
        let earlier =
            Vec::from_iter(way).into_iter().rev().flat_map(|it| &self.checkpoints[it].words);
        let mut words = Vec::new();
        for &word in earlier.chain(since) {
            match (words.last_mut(), word) {
                (Some(Word::Wait(ticks)), Word::Wait(more)) => *ticks += more,
                _ => words.push(word),
            }
        }
        (self.origins[self.checkpoints[from].origin].replay.clone(), words)
    }
}

/// By `Debug`, which unlike `Serialize` shows every field.
fn read(state: &impl Debug) -> Data {
    Data::from_debug(&format!("{state:?}"))
}
