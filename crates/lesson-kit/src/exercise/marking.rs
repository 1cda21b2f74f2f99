//! What a check does differently when a teacher marks with it.

use std::env;

use super::Judgement;
use crate::{Lesson, Replay};

/// Makes the JSON of a film. It runs last, since a shorter game may still be found.
pub(super) type FilmMaker = Box<dyn FnOnce() -> Option<String> + Send>;

/// The teacher's seed, if this is a marking. Students' own checks have the seed 0.
pub(super) fn seed() -> Option<u64> {
    env::var(Judgement::SEED_VARIABLE).ok()?.parse().ok()
}

/// How many times as long as usual an answer may take.
pub(super) fn patience() -> u32 {
    env::var(Judgement::PATIENCE_VARIABLE).ok().and_then(|it| it.parse().ok()).unwrap_or(1)
}

#[cfg(feature = "wire")]
pub(super) fn film_maker<G: Lesson>(replay: &Replay<G>, tick: u32) -> Option<FilmMaker> {
    const MOST_BYTES: usize = 2 << 20;
    let replay = seed().map(|_| replay.clone())?;
    Some(Box::new(move || {
        let film = crate::panics::catch(|| crate::film::Film::of(&replay, 0, tick)).ok()?;
        serde_json::to_string(&film).ok().filter(|json| json.len() <= MOST_BYTES)
    }))
}

#[cfg(not(feature = "wire"))]
pub(super) fn film_maker<G: Lesson>(_: &Replay<G>, _: u32) -> Option<FilmMaker> {
    None
}
