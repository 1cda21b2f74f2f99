//! Reads the files in `docs/figures`. `docs/website.md` gives their format.

use std::collections::BTreeMap;

use lesson_kit::film::Film;
use lesson_kit::{Contents, Document, Lesson, Mistake, Pack, Planted, Replay, ReplayError};
use serde::Deserialize;

use crate::Figure;
use crate::question::Question;

/// A film, and for each of its sides the text of a replay file that plays it.
type Filmed = (Film, Vec<String>);
type FilmFunction = fn(Document, &Planted, u32) -> Result<Filmed, ReplayError>;

/// The games that figures can be made of.
#[derive(Default)]
pub struct Gallery {
    by_game: BTreeMap<&'static str, FilmFunction>,
    planted: Planted,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FigureFile {
    caption: String,
    fields: Vec<String>,
    #[serde(default)]
    first_tick: u32,
    replay: String,
    question: Question,
}

impl Contents for Gallery {
    fn lesson<G: Lesson>(&mut self, _: &'static str) {
        self.by_game.insert(G::NAME, |document, planted, first| {
            let mut replay = Replay::<G>::from_document(document, planted)?;
            let film = Film::of(&replay, first, replay.script.ticks());
            let mut replays = vec![replay.to_string()];
            if replay.mistake.take().is_some() {
                replays.push(replay.to_string());
            }
            Ok((film, replays))
        });
    }

    fn planted<G: Lesson>(&mut self, bugs: Vec<Mistake<G>>) {
        self.planted.add(bugs);
    }
}

impl Gallery {
    pub fn of<P: Pack>() -> Self {
        let mut gallery = Self::default();
        P::list(&mut gallery);
        gallery
    }

    pub fn figure(&self, text: &str) -> Result<Figure, String> {
        let FigureFile { caption, fields, first_tick, replay, question } =
            toml::from_str(text).map_err(|error| error.to_string())?;
        let (film, replays) =
            self.film(&replay, first_tick).map_err(|error| format!("its replay: {error}"))?;
        question.check_against(&film)?;
        let known = &film.shots[0].sides[0].fields;
        if let Some(unknown) = fields.iter().find(|&name| known.iter().all(|it| it.0 != *name)) {
            return Err(format!("the state has no field `{unknown}`"));
        }
        let names = ["With the mistake", "Correct"];
        Ok(Figure { film, caption, names, fields, question: Some(question), replays })
    }

    pub fn film(&self, replay: &str, first_tick: u32) -> Result<Filmed, ReplayError> {
        let (document, names) =
            (Document::parse(replay)?, Vec::from_iter(self.by_game.keys().copied()));
        let film = self.by_game[names[document.game_among(&names)?]];
        film(document, &self.planted, first_tick)
    }
}
