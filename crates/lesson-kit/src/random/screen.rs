//! Calls all of a view, as the lab and a player's page do. A panic there ends their game too.

use std::borrow::Cow;
use std::collections::BTreeSet;

use state_core::Step;

use crate::view::{Moment, Shape, Sound, View};
use crate::{Lesson, Panic, panics};

/// A file of the `assets` folder, and the part of it that is drawn.
pub(crate) type Asset = (Cow<'static, str>, Option<[u32; 4]>);

/// What is wrong with a state that breaks no law.
#[derive(Clone, Debug)]
pub(crate) enum Flaw {
    ViewPanics(Panic),
    /// It does not equal itself. These are its fields.
    NotANumber(String),
}

pub(super) struct Screen<G: Lesson> {
    view: View<G>,
    pub(super) assets: BTreeSet<Asset>,
}

impl<G: Lesson> Screen<G> {
    pub(super) fn new() -> Self {
        Self { view: G::view(), assets: BTreeSet::new() }
    }

    pub(super) fn listen(&mut self, game: &G, step: &Step<G>) -> Result<Vec<Sound>, Flaw> {
        let sounds = panics::catch(|| (self.view.sounds)(game, step)).map_err(Flaw::ViewPanics)?;
        for sound in &sounds {
            if let Sound::File(file) | Sound::Music(file) = *sound {
                self.assets.insert((file.into(), None));
            }
        }
        Ok(sounds)
    }

    /// Draws the state after the tick, and returns the size of its picture.
    pub(super) fn draw(&mut self, game: &G, step: &Step<G>) -> Result<usize, Flaw> {
        let (view, state) = (&self.view, step.after);
        if !state.eq(state) {
            return Err(Flaw::NotANumber(crate::text::fields(state)));
        }
        let canvas = panics::catch(|| {
            drop((view.status)(game, state));
            let best = view.score.map_or(0, |score| score(state));
            let progress = if view.is_smooth { 0.5 } else { 1.0 };
            (view.draw)(&Moment { game, state, before: step.before, progress, best })
        });
        let canvas = canvas.map_err(Flaw::ViewPanics)?;
        let size = canvas.marks.len() + canvas.labels.len() + canvas.text.len() / 8;
        let images = canvas.marks.into_iter().filter(|mark| mark.shape == Shape::Image);
        let mut images = Vec::from_iter(images.map(|mark| (mark.file, mark.part)));
        // A level has hundreds of tiles, and few kinds.
        images.dedup();
        self.assets.extend(images);
        Ok(size)
    }

    /// Calls what the lab shows of the tick while it is frozen before it.
    pub(super) fn preview(&self, game: &G, step: &Step<G>) -> Result<(), Flaw> {
        let show = || {
            let moment = Moment::new(game, step.before);
            (self.view.ghost)(&moment, step.decision, &mut (self.view.draw)(&moment));
            drop((
                game.describe(step.decision),
                game.picture(step.after),
                game.caption(step.after),
            ));
        };
        panics::catch(show).map_err(Flaw::ViewPanics)
    }

    /// All three.
    pub(super) fn show(&mut self, game: &G, step: &Step<G>) -> Result<(), Flaw> {
        self.listen(game, step)?;
        self.draw(game, step)?;
        self.preview(game, step)
    }
}
