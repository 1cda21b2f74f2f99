//! The ways in which a project's search plays. They are measured in seconds, and need no tuning.

use super::checkpoints::Way;
use super::explorer::{Explorer, Watch};
use super::notes::Notes;
use super::round;
use super::style::{self, Style};
use crate::random::pace::Pace;
use crate::random::roll::Roll;
use crate::random::scenario::Case;
use crate::script::Word;
use crate::{Button, Lesson, Replay};

/// More than a `u16` can count. That is 19 minutes at 60 ticks a second.
const IDLE_TICKS: u32 = 70_000;
const LONG_GAME_EFFORT: usize = 2_000_000;
/// What any round costs, so that a tactic with nothing to do still ends.
const ROUND_EFFORT: usize = 200;

type Words<G> = Vec<Word<<G as state_core::Game>::Key>>;

pub(super) struct Search<'n, 'a, G: Lesson> {
    explorer: Explorer<'n, 'a, G>,
    pace: Pace,
    /// Starts other than the default.
    configs: Vec<Replay<G>>,
    /// The end of the scenario that it began with.
    end: Option<usize>,
}

impl<'n, 'a, G: Lesson> Search<'n, 'a, G> {
    pub(super) fn new(notes: &'n mut Notes<'a, G>, seed: u64, configs: Vec<Replay<G>>) -> Self {
        let (mut explorer, pace) = (Explorer::new(notes, seed, true), Pace::of(&G::default()));
        explorer.begin_with(Replay::new(G::default()));
        Self { explorer, pace, configs, end: None }
    }

    /// Plays a saved game, to search from all along it.
    pub(super) fn after((start, words): Case<G>, notes: &'n mut Notes<'a, G>, seed: u64) -> Self {
        let (mut explorer, pace) = (Explorer::new(notes, seed, true), Pace::of(&G::default()));
        let start = explorer.begin_with(start);
        let end = explorer.go(start, &words, Watch { reads_one_in: 10, ..Watch::EVERY_TICK });
        Self { explorer, pace, configs: Vec::new(), end: Some(end) }
    }

    /// Returns the effort that it took.
    pub(super) fn spend(&mut self, effort: usize, tactic: fn(&mut Self)) -> usize {
        let before = self.explorer.effort;
        while self.has_effort_below(before + effort) {
            self.explorer.effort += ROUND_EFFORT;
            tactic(self);
        }
        self.explorer.effort - before
    }

    /// A few seconds from a moment that showed something rare.
    pub(super) fn go_on_from_something_new(&mut self) {
        let rarest = self.explorer.novelty.choose_fairly(&mut self.explorer.dice);
        let from = match (self.roll(100), self.end) {
            (0..25, Some(end)) => end,
            (0..8, _) => self.new_game(),
            (8, _) => return self.play_with_another_seed(rarest),
            _ => rarest,
        };
        let (mut words, watch) = self.a_few_seconds(from, None);
        let Explorer { checkpoints, notes, dice, .. } = &mut self.explorer;
        let restart = checkpoints.keys_at(from).spell(Roll::Restart).filter(|_| dice.roll(40) == 0);
        words.splice(..0, restart.into_iter().flat_map(|it| [it, Word::Wait(1)]));
        notes.idle_keys.try_one(checkpoints.all[from].trial.subject(), &words);

        let watch = Watch { reads_one_in: watch.stride.min(3) as usize, ..watch };
        if self.explorer.play(from, &words, watch).changes < round::FEWEST_CHANGES && from == rarest
        {
            self.explorer.novelty.mark_dead_end();
        }
    }

    /// Goes back a little from a record, since its last moments may be doomed, and plays on.
    pub(super) fn break_a_record(&mut self) {
        let Some((way, failures)) = self.explorer.records.choose(&mut self.explorer.dice) else {
            return;
        };
        let most = self.pace.ticks(if failures < 4 { 1.0 } else { 4.0 }).max(8);
        let most = self.up_to(most);
        let back = self.up_to(most);
        let (from, _) = self.before(&way, back);
        let (words, watch) = self.a_few_seconds(from, way.style);
        self.explorer.play(from, &words, watch);
        self.explorer.records.chosen = None;
    }

    /// The same event with a key on its very tick, a little later, or only nearly.
    pub(super) fn vary_an_event(&mut self) {
        let Some(way) = self.explorer.events.choose() else { return };
        let (kind, a_second) = (self.roll(3), self.pace.ticks(1.0).max(4));
        let back = if kind == 0 { 1 } else { 1 + self.up_to(a_second) };
        let (from, mut words) = self.before(&way, back);
        let (number, delay) = (self.roll(1 << 16) as u32, 1 + self.up_to(a_second / 4));
        let keys = self.explorer.checkpoints.keys_at(from);
        let again = [Roll::Release(number), Roll::Press(number)].map(|it| keys.spell(it));
        match kind {
            0 => drop(words.splice(..0, again.into_iter().flatten())),
            1 => words.insert(self.roll(words.len() + 1), Word::Wait(delay)),
            _ => words.clear(),
        }
        let (more, watch) = self.a_few_seconds(from, way.style);
        self.explorer.play(from, &[words, more].concat(), watch);
    }

    /// The same event, by a player who was away for minutes just before it.
    pub(super) fn dawdle_before_an_event(&mut self) {
        let Some(way) = self.explorer.events.choose() else { return };
        let back = 1 + self.up_to(self.pace.ticks(0.5));
        let (from, rest) = self.before(&way, back);
        let seconds = [130.0, 130.0, 130.0, 320.0][self.roll(4)];
        let checkpoints = &self.explorer.checkpoints;
        let (keys, held) =
            (checkpoints.keys_at(from), checkpoints.all[from].trial.subject().held());
        let mut words = style::holding(keys, &[], self.pace.ticks(seconds));
        words.extend(held.iter().map(|&key| Word::Press(key)).chain(rest));
        words.push(Word::Wait(self.pace.ticks(1.0)));
        self.explorer.play(from, &words, Watch { effort: 2 * LONG_GAME_EFFORT, ..self.watch(2.0) });
    }

    /// Minutes in one style, or with the same keys down.
    pub(super) fn play_a_long_game(&mut self) {
        let stages = self.explorer.records.stages();
        let way = match self.roll(4) {
            0 => self.explorer.dice.choose(&stages).cloned(),
            1 | 2 => self.explorer.events.choose(),
            _ => None,
        };
        let from = match (way, self.roll(2)) {
            (Some(way), _) => self.before(&way, 0).0,
            (None, 0) => self.new_game(),
            (None, _) => self.explorer.novelty.choose_fairly(&mut self.explorer.dice),
        };
        let seconds = [10.0, 10.0, 20.0, 20.0, 45.0, 70.0, 70.0, 200.0][self.roll(8)];
        let ticks = self.pace.ticks(seconds).max(300);
        let (keys, dice) = (self.explorer.checkpoints.keys_at(from), &mut self.explorer.dice);
        if dice.roll(2) == 0 {
            let (count, wanted) = (keys.listed.len(), [0, 1, 2, 2, 3, 4, 6][dice.roll(7)]);
            let held =
                Vec::from_iter((0..wanted.min(count)).map(|_| keys.listed[dice.roll(count)]));
            return self.hold(from, &held, ticks, LONG_GAME_EFFORT);
        }
        let style = Style::random(dice);
        let words = style.words(keys, (self.pace, ticks), dice);
        let watch = Watch { effort: LONG_GAME_EFFORT, style: Some(style), ..self.watch(1.0) };
        self.explorer.play(from, &words, watch);
    }

    /// Nobody touches a key: at the start, then in play, in a pause, after the end, and so on.
    pub(super) fn idle_in_each_stage(&mut self, effort: usize) {
        let most = self.explorer.effort + effort;
        self.hold(0, &[], IDLE_TICKS, effort);
        for (place, stage) in self.explorer.records.stages().iter().enumerate() {
            // The first few are always played, however large the state is.
            if self.has_effort_below(if place < 3 { usize::MAX } else { most }) {
                let (from, _) = self.before(stage, 0);
                self.hold(from, &[], IDLE_TICKS, effort);
            }
        }
    }

    pub(super) fn idle_at_the_end(&mut self, effort: usize) {
        self.hold(self.end.unwrap_or(0), &[], self.pace.ticks(300.0), effort);
    }

    /// A checkpoint so many ticks before the end of the way, and the words that are left.
    fn before(&mut self, way: &Way<G::Key>, ticks: u32) -> (usize, Words<G>) {
        let (from, [before, after]) = self.explorer.checkpoints.rewind(way, ticks);
        (self.explorer.skip(from, before), after)
    }

    /// In a slow game, these are mostly taps. A style that has just done well may well do so again.
    fn a_few_seconds(&mut self, from: usize, earlier: Option<Style>) -> (Words<G>, Watch) {
        let (keys, dice) = (self.explorer.checkpoints.keys_at(from), &mut self.explorer.dice);
        if dice.roll(20) < if self.pace.is_fast() { 1 } else { 15 } {
            return (round::words(keys, dice.roll(2) == 0, 3, dice), Watch::every(1));
        }
        let style = earlier.filter(|_| dice.roll(2) == 0).unwrap_or_else(|| Style::random(dice));
        let ticks = self.pace.ticks(0.5 + 2.0 * dice.fraction());
        (
            style.words(keys, (self.pace, ticks), dice),
            Watch { style: Some(style), ..self.watch(0.1) },
        )
    }

    /// With the default config or another, and a seed such as a player gets.
    fn new_game(&mut self) -> usize {
        let config = self.roll(2 * self.configs.len());
        let start = self.configs.get(config).cloned().unwrap_or_else(|| Replay::new(G::default()));
        let seed = self.roll(u32::MAX as usize) as u64;
        self.explorer.begin_with(start.reseeded(seed).unwrap_or(start))
    }

    /// The keys that got far with one seed often get as far with another.
    fn play_with_another_seed(&mut self, checkpoint: usize) {
        let (start, words) = self.explorer.checkpoints.case(checkpoint, &[]);
        if let Some(start) = start.reseeded(self.roll(u32::MAX as usize) as u64) {
            let (start, watch) = (self.explorer.begin_with(start), self.watch(1.0));
            self.explorer.play(start, &words, Watch { effort: 200_000, ..watch });
        }
    }

    fn hold(&mut self, from: usize, held: &[Button<G::Key>], ticks: u32, effort: usize) {
        let words = style::holding(self.explorer.checkpoints.keys_at(from), held, ticks);
        let stride = self.pace.ticks(1.0).max(ticks / 500);
        self.explorer.play(from, &words, Watch { effort, ..Watch::every(stride) });
    }

    fn has_effort_below(&self, most: usize) -> bool {
        self.explorer.notes.fault.is_none() && self.explorer.effort < most
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.explorer.dice.roll(sides)
    }

    fn up_to(&mut self, most: u32) -> u32 {
        self.roll(most as usize + 1) as u32
    }

    fn watch(&self, seconds: f32) -> Watch {
        Watch::every(self.pace.ticks(seconds))
    }
}
