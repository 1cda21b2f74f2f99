//! The best score. Whoever holds the session stores it.

use lesson_kit::{Lesson, panics, text};

use super::Driver;
use crate::{Event, Setup};

impl<G: Lesson> Driver<G> {
    /// What it is stored under. Each config has its own, whatever the seed.
    pub(crate) fn best_score_name(&self) -> Option<String> {
        if !self.keeps_best_score() {
            return None;
        }
        let config =
            |game: &G| Setup::config_of(lesson_kit::reseeded(game, 0).as_ref().unwrap_or(game));
        let (mut own, usual) = (config(self.timeline.replay().game()), config(&G::default()));
        own.retain(|field, value| usual.get(field) != Some(value));
        Some(if own.is_empty() {
            G::NAME.to_owned()
        } else {
            format!("{} {}", G::NAME, text::json(&own))
        })
    }

    /// The higher of the stored one and this session's own, if the game has one.
    pub(crate) fn best_score(&self, stored: u64) -> Option<u64> {
        self.keeps_best_score().then_some(stored.max(self.highest_score))
    }

    pub(super) fn note_score(&mut self) {
        let Some(score_of) = self.view.score.filter(|_| self.keeps_best_score()) else { return };
        let score = panics::catch(|| score_of(self.timeline.now().subject().state())).unwrap_or(0);
        if score > self.highest_score {
            self.highest_score = score;
            self.events.push(Event::Score(score));
        }
    }

    /// A score does not count if it came from other rules, or from a position in a file.
    fn keeps_best_score(&self) -> bool {
        let replay = self.timeline.replay();
        let is_usual = replay.mistake.is_none() && replay.own_rules.is_none();
        self.view.score.is_some() && is_usual && !replay.has_own_start()
    }
}
