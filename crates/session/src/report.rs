//! Works out what the panels say.

use std::sync::{Arc, OnceLock};

use lesson_kit::{
    Cost, CostTable, Fault, Finding, Lesson, Playthrough, Timeline, Trial, panics, text,
};

use crate::driver::Driver;
use crate::{Lane, Look, Node, Report, Setup, WishList, outline};

const MOST_PENDING_SHOWN: usize = 8;

/// It remembers the parts that are slow to make and never change.
#[derive(Default)]
pub(crate) struct Reporter {
    setup: OnceLock<Arc<Setup>>,
    best_score_name: OnceLock<Option<String>>,
    costs: OnceLock<Vec<CostTable>>,
}

impl Reporter {
    /// A restart may have changed the seed.
    pub(crate) fn forget_setup(&mut self) {
        self.setup.take();
    }

    pub(crate) fn report<G: Lesson>(&self, driver: &Driver<G>, look: &Look) -> Report {
        let (timeline, input_map) = (driver.timeline(), driver.input_map());
        let (now, replay) = (timeline.now(), timeline.replay());
        let is_panic = |finding: &&Finding| matches!(finding.fault, Fault::Panic(_));
        let mut report = Report {
            tick: now.ticks(),
            end: timeline.end(),
            run: driver.run(),
            wishes: [Some(now.subject()), now.twin()].into_iter().flatten().map(wishes).collect(),
            laws: now.laws().iter().map(|law| (law.name, law.says)).collect(),
            findings: findings(timeline),
            is_jumping: driver.is_jumping(),
            about: text::printable(&text::abridged(&replay.about, 240)),
            mistake: replay.mistake.as_ref().map(|mistake| mistake.name),
            best_score_name: self.best_score_name.get_or_init(|| driver.best_score_name()).clone(),
            follows_the_mouse: driver.view().pointer.is_some(),
            has_cursor: input_map.cursor().is_some(),
            setup: self.setup.get_or_init(|| Arc::new(Setup::of(replay))).clone(),
            troubled_ticks: timeline.findings().iter().map(|finding| finding.tick).collect(),
            panic: timeline.findings().iter().find(is_panic).cloned(),
            lane: Lane::of(timeline, look.lane),
            ..Report::default()
        };
        input_map.describe(&mut report);
        self.look_closely(timeline, look, &mut report);
        report
    }

    /// The parts that may read the whole state.
    fn look_closely<G: Lesson>(&self, timeline: &Timeline<G>, look: &Look, report: &mut Report) {
        let now = timeline.now();
        let (game, state) = (now.subject().game(), now.subject().state());
        if look.state {
            report.state = state_tree(now, look);
        }
        if look.text_picture {
            let picture = panics::catch(|| game.picture(state)).unwrap_or_else(|it| it.to_string());
            report.text_picture = text::abridged(&picture, 4000);
        }
        if look.costs {
            let costs = G::costs();
            report.costs =
                self.costs.get_or_init(|| costs.iter().map(Cost::table).collect()).clone();
            let count =
                |cost: &Cost<G>| panics::catch(|| cost.count(game, state)).unwrap_or_default();
            report.costs_now = costs.iter().map(count).collect();
        }
        if look.recording {
            report.recording = timeline.recording().to_string();
        }
    }
}

fn findings<G: Lesson>(timeline: &Timeline<G>) -> Vec<Finding> {
    let now = timeline.now();
    if now.findings().is_empty() && !timeline.is_in_the_past() {
        return timeline.replay().unmet_expectation(now).into_iter().collect();
    }
    let is_difference = |finding: &&Finding| matches!(finding.fault, Fault::Differs(_));
    let mut differences = timeline.findings().iter().filter(is_difference);
    let began = differences.rfind(|first| first.tick <= now.ticks());
    let as_it_began = |finding| began.filter(|_| is_difference(&finding)).unwrap_or(finding);
    now.findings().iter().map(as_it_began).cloned().collect()
}

fn state_tree<G: Lesson>(now: &Trial<G>, look: &Look) -> Vec<Node> {
    let outline = |state| outline::of(state, &look.branches);
    let mut root = outline(now.subject().state());
    if let Some(before) = now.before() {
        root.mark_changes_from(Some(&outline(before)));
    }
    root.into_top_level()
}

fn wishes<G: Lesson>(play: &Playthrough<G>) -> WishList {
    let (waiting, recent) = (play.waiting(), play.journal().recent());
    let more = waiting.len().saturating_sub(MOST_PENDING_SHOWN);
    let pending = waiting.take(MOST_PENDING_SHOWN).map(|button| button.word::<G>());
    WishList {
        pending: pending.chain((more > 0).then(|| format!("{more} more"))).collect(),
        held: play.held().iter().take(MOST_PENDING_SHOWN).map(|it| it.word::<G>()).collect(),
        recent: recent.rev().map(|entry| (entry.button.word::<G>(), entry.outcome)).collect(),
    }
}
