//! The search of a project. It is measured in seconds of play, and needs no tuning.

use super::explorer::{Explorer, Watch};
use super::notes::Notes;
use super::round;
use super::style::{self, Style};
use crate::random::RandomPlay;
use crate::random::pace::Pace;
use crate::random::roll::Roll;
use crate::random::scenario::{Case, Scenario};
use crate::script::Word;
use crate::{Button, Lesson, Replay};

const CONFIGS: usize = 40;
/// More than a `u16` can count. That is 19 minutes at 60 ticks a second.
const IDLE_TICKS: u32 = 70_000;
/// For each scenario, in hundredths of the whole effort. It is added, and taken from nothing else.
const SCENARIO_SHARE: usize = 3;
/// The same, for each further search while a situation has not been reached.
const SITUATION_SHARE: usize = 20;

pub(super) fn search<G: Lesson>(play: &RandomPlay<G>, notes: &mut Notes<G>, effort: usize) {
    let share = |hundredths| effort / 100 * hundredths;
    for (_, case) in play.kept() {
        Search::new(notes, play.seed).near(case.clone(), |_| true, 0);
    }

    let mut search = Search::new(notes, play.seed);
    search.configs = play.starts().take(CONFIGS).collect();
    search.explorer.begin_with(Replay::new(G::default()));
    search.spend(share(15), Search::play_a_round);
    search.idle_in_each_stage(share(15));
    search.spend(share(25), Search::play_a_long_game);
    // A small game soon has nothing new to show.
    for _ in 0..5 {
        let known = search.explorer.novelty.count();
        search.spend(share(9), Search::play_a_round);
        if search.explorer.novelty.count() == known && search.explorer.notes.has_reached_all() {
            break;
        }
    }

    let scenarios = || play.scenarios().iter().filter_map(Scenario::case);
    for case in scenarios() {
        Search::new(notes, play.seed).near(case, |_| false, share(SCENARIO_SHARE));
    }
    let is_missing = |name: &str| {
        notes.sights.iter().zip(&notes.reached).any(|(it, way)| it.0 == name && way.is_none())
    };
    let lost = Vec::from_iter(play.kept().iter().filter(|it| is_missing(&it.0)));
    for case in lost.into_iter().map(|it| it.1.clone()).chain(scenarios()) {
        if !notes.has_reached_all() {
            let mut search = Search::new(notes, play.seed.wrapping_add(1));
            search.near(case, Notes::has_reached_all, share(SITUATION_SHARE));
        }
    }
}

struct Search<'n, 'a, G: Lesson> {
    explorer: Explorer<'n, 'a, G>,
    pace: Pace,
    /// Starts other than the default.
    configs: Vec<Replay<G>>,
    /// The end of the scenario that it began with.
    end: Option<usize>,
}

impl<'n, 'a, G: Lesson> Search<'n, 'a, G> {
    fn new(notes: &'n mut Notes<'a, G>, seed: u64) -> Self {
        let (explorer, pace) = (Explorer::new(notes, seed, true), Pace::of(&G::default()));
        Self { explorer, pace, configs: Vec::new(), end: None }
    }

    /// Plays a saved game, and searches from all along it.
    fn near(&mut self, (start, words): Case<G>, is_done: fn(&Notes<'a, G>) -> bool, effort: usize) {
        if self.explorer.notes.fault.is_some() {
            return;
        }
        let start = self.explorer.begin_with(start);
        let end = self.explorer.go(start, &words, self.watch(0.2));
        self.end = Some(end);
        if effort > 0 {
            self.hold(end, &[], self.pace.ticks(300.0), effort / 4);
        }
        let most = self.explorer.effort + effort;
        while self.has_effort_below(most) && !is_done(self.explorer.notes) {
            self.play_a_round();
        }
    }

    fn spend(&mut self, effort: usize, job: fn(&mut Self)) {
        let most = self.explorer.effort + effort;
        while self.has_effort_below(most) {
            job(self);
        }
    }

    fn has_effort_below(&self, most: usize) -> bool {
        self.explorer.notes.fault.is_none() && self.explorer.effort < most
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.explorer.dice.roll(sides)
    }

    fn watch(&self, seconds: f32) -> Watch {
        Watch::every(self.pace.ticks(seconds))
    }

    fn stages(&self) -> Vec<usize> {
        self.explorer.stages.iter().flat_map(|stages| stages.checkpoints()).collect()
    }

    /// A few seconds from a moment that showed something rare.
    fn play_a_round(&mut self) {
        let rarest = self.explorer.novelty.choose_fairly(&mut self.explorer.dice);
        let from = match (self.roll(100), self.end) {
            (0..25, Some(end)) => end,
            (0..8, _) => self.new_game(),
            (8, _) => return self.play_with_another_seed(rarest),
            _ => rarest,
        };
        let Self { explorer, pace, .. } = self;
        let (keys, dice) = (explorer.checkpoints.keys_at(from), &mut explorer.dice);
        let restart = (dice.roll(40) == 0).then(|| keys.spell(Roll::Restart)).flatten();
        let mut watch = Watch::EVERY_TICK;
        let mut words = if dice.roll(20) < if pace.is_fast() { 1 } else { 15 } {
            round::words(keys, dice.roll(2) == 0, 3, dice)
        } else {
            // A style that has just found something new may well find more.
            let earlier = explorer.checkpoints.all[from].style.filter(|_| dice.roll(2) == 0);
            let style = earlier.unwrap_or_else(|| Style::random(dice));
            watch = Watch { style: Some(style), ..Watch::every(pace.ticks(0.25)) };
            style.words(keys, (*pace, pace.ticks(1.0 + 4.0 * dice.fraction())), dice)
        };
        words.splice(..0, restart.into_iter().flat_map(|it| [it, Word::Wait(1)]));
        explorer.notes.idle_keys.try_one(explorer.checkpoints.all[from].trial.subject(), &words);
        if explorer.play(from, &words, watch).changes < round::FEWEST_CHANGES && from == rarest {
            explorer.novelty.mark_dead_end();
        }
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

    /// Nobody touches a key: at the start, then in play, in a pause, after the end, and so on.
    fn idle_in_each_stage(&mut self, effort: usize) {
        let most = self.explorer.effort + effort;
        for (place, stage) in [0].into_iter().chain(self.stages()).enumerate() {
            // The first few are always played, however large the state is.
            if self.has_effort_below(if place < 4 { usize::MAX } else { most }) {
                self.hold(stage, &[], IDLE_TICKS, effort);
            }
        }
    }

    /// Minutes in one style, or with the same keys down.
    fn play_a_long_game(&mut self) {
        let stages = self.stages();
        let from = match (self.roll(4), self.explorer.dice.choose(&stages)) {
            (0, _) => self.new_game(),
            (1 | 2, Some(&stage)) => stage,
            _ => self.explorer.novelty.choose_fairly(&mut self.explorer.dice),
        };
        let seconds = [10.0, 10.0, 10.0, 20.0, 20.0, 70.0, 70.0, 200.0][self.roll(8)];
        let ticks = self.pace.ticks(seconds).max(300);
        let Self { explorer, pace, .. } = self;
        let (keys, dice) = (explorer.checkpoints.keys_at(from), &mut explorer.dice);
        if dice.roll(2) == 0 {
            let (count, wanted) = (keys.listed.len(), [0, 1, 2, 2, 3, 4, 6][dice.roll(7)]);
            let held = (0..wanted.min(count)).map(|_| keys.listed[dice.roll(count)]);
            let held = Vec::from_iter(held);
            return self.hold(from, &held, ticks, 2_000_000);
        }
        let style = Style::random(dice);
        let words = style.words(keys, (*pace, ticks), dice);
        let watch = Watch { stride: pace.ticks(2.0), effort: 2_000_000, style: Some(style) };
        explorer.play(from, &words, watch);
    }

    fn hold(&mut self, from: usize, held: &[Button<G::Key>], ticks: u32, effort: usize) {
        let words = style::holding(self.explorer.checkpoints.keys_at(from), held, ticks);
        let stride = self.pace.ticks(2.0).max(ticks / 150);
        self.explorer.play(from, &words, Watch { effort, ..Watch::every(stride) });
    }
}
