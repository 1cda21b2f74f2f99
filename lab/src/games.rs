//! The games that the menu offers, and where they run.

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use session::live::{Program, Remote};
use session::{Catalog, Opening, Playable, Prepared};

#[derive(Resource, Deref)]
pub(crate) struct Games {
    #[deref]
    catalog: Catalog,
    /// Under `course lab`, every game runs in this. The function wakes a lab that sleeps.
    #[cfg(not(target_family = "wasm"))]
    students_code: Option<(Program, fn())>,
}

/// A game that has passed every check, so it is safe to close the running one for it.
pub(crate) struct ReadyGame {
    /// Its place in the catalog.
    pub(crate) card: usize,
    pub(crate) session: Box<dyn Playable>,
}

impl Games {
    pub(crate) fn new(catalog: Catalog) -> Self {
        Self {
            catalog,
            #[cfg(not(target_family = "wasm"))]
            students_code: None,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn run_in(&mut self, program: Program, cards: Vec<session::Card>, wake: fn()) {
        cards.into_iter().for_each(|card| self.catalog.add_card(card));
        self.students_code = Some((program, wake));
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn read_folders(&mut self) {
        self.catalog.cards.iter_mut().for_each(session::Card::read_folder);
    }

    pub(crate) fn prepare(&self, opening: &Opening) -> Result<ReadyGame, String> {
        let opening =
            &Opening { seed: opening.wants_seed.then(crate::seed::fresh), ..opening.clone() };
        #[cfg(not(target_family = "wasm"))]
        if let Some((program, wake)) = &self.students_code {
            let card = self.card_for(opening)?;
            return Ok(ReadyGame {
                card,
                session: Box::new(Remote::open(program, opening, *wake)?),
            });
        }
        self.catalog.prepare(opening).map(ReadyGame::from)
    }
}

impl From<Prepared> for ReadyGame {
    fn from(Prepared { card, session }: Prepared) -> Self {
        Self { card, session: Box::new(session) }
    }
}
