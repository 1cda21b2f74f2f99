//! The games that a lab knows, with their types taken away so that they fit in one list.

use std::any::{Any, TypeId};
use std::time::Duration;

use lesson_kit::{Contents, Convert, Document, Lesson, Replay, Swap, text};

use crate::{Opening, Place, Session, Setup};

/// A jump far through history is spread over frames, so that a window stays alive.
const JUMP_TIME_A_FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Catalog {
    pub cards: Vec<Card>,
    file_formats: Vec<Convert>,
}

pub struct Card {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// The name of each, what it does and why it is tempting.
    pub mistakes: Vec<[&'static str; 3]>,
    /// The name and text of each file in the lesson's `replays` folder.
    pub replays: Vec<(&'static str, &'static str)>,
    pub choices: &'static [(&'static str, &'static [&'static str])],
    /// The student's answers that this game plays by.
    pub own_exercises: &'static [&'static str],
    game: TypeId,
    /// A `Swap<G>`, if the student has any answers in.
    own_rules: Option<Box<dyn Any + Send + Sync>>,
    setup_in: fn(&str) -> Option<Setup>,
    open: fn(&Card, Document, &Opening) -> Result<Session, String>,
}

/// An opening that has passed every check, so it is safe to close the running game for it.
pub struct Prepared {
    /// The game's place in the catalog.
    pub card: usize,
    pub session: Session,
}

impl Contents for Catalog {
    fn lesson<G: Lesson>(&mut self, _: &'static str) {
        self.add::<G>();
    }

    fn file_format(&mut self, convert: Convert) {
        self.file_formats.push(convert);
    }
}

impl Card {
    fn of<G: Lesson>() -> Self {
        let (view, files) = (G::view(), G::REPLAYS.files());
        let mut replays: Vec<_> = files
            .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
            .collect();
        replays.sort_unstable();
        Self {
            name: G::NAME,
            title: view.title,
            about: view.about,
            mistakes: G::mistakes().iter().map(|it| [it.name, it.does, it.tempting]).collect(),
            replays,
            choices: G::CHOICES,
            own_exercises: &[],
            game: TypeId::of::<G>(),
            own_rules: None,
            setup_in: |text| text.parse::<Replay<G>>().ok().as_ref().map(Setup::of),
            open: open::<G>,
        }
    }

    /// The name and text of a mistake's shortest replay.
    pub fn shortest_replay(&self, mistake: &str) -> Option<(&'static str, &'static str)> {
        let is_its = |file: &str| file.strip_prefix("mistake-") == Some(mistake);
        self.replays.iter().copied().find(|(file, _)| is_its(file))
    }

    /// A mistake gets the config of its shortest replay, since on another it might never show.
    pub fn new_game(&self, mistake: Option<&str>) -> Opening {
        let shortest = mistake.and_then(|mistake| self.shortest_replay(&mistake.to_lowercase()));
        let setup = shortest.and_then(|(_, text)| (self.setup_in)(text)).unwrap_or_default();
        Setup { start: Default::default(), ..setup }.new_game(self.name).with_mistake(mistake)
    }
}

impl Catalog {
    /// A file names its game, so this takes the place of any other game of the same name.
    pub fn add<G: Lesson>(&mut self) {
        match self.cards.iter_mut().find(|old| old.name == G::NAME) {
            Some(old) if old.game == TypeId::of::<G>() => {}
            Some(old) => *old = Card::of::<G>(),
            None => self.cards.push(Card::of::<G>()),
        }
    }

    pub fn set_own_rules<G: Lesson>(&mut self, exercises: &'static [&'static str], swap: Swap<G>) {
        self.add::<G>();
        if let Some(card) = self.cards.iter_mut().find(|card| card.name == G::NAME) {
            card.own_exercises = exercises;
            card.own_rules = Some(Box::new(swap));
        }
    }

    /// What a command line or a link asks for. With nothing named, that is the menu.
    pub fn prepare_named(
        &self,
        game: Option<&str>,
        mistake: Option<&str>,
        replay: Option<Opening>,
        place: Place,
    ) -> Result<Option<Prepared>, String> {
        let named = self.find(game, mistake)?;
        let Some(opening) = replay.or(named.map(|card| card.new_game(mistake))) else {
            return Ok(None);
        };
        let prepared = self.prepare(&opening.with_mistake(mistake).at(place))?;
        let opened = self.cards[prepared.card].name;
        match named {
            Some(card) if card.name != opened => {
                Err(format!("that replay is of {opened}, not {}", card.name))
            }
            _ => Ok(Some(prepared)),
        }
    }

    /// The game of this name, or with none, the game that has this mistake.
    fn find(&self, game: Option<&str>, mistake: Option<&str>) -> Result<Option<&Card>, String> {
        let cards = self.cards.iter();
        let (kind, wanted, choices): (_, _, Vec<_>) = match (game, mistake) {
            (Some(game), _) => ("game", game, cards.map(|card| (card.name, card)).collect()),
            (None, Some(mistake)) => {
                let all = cards
                    .flat_map(|card| card.mistakes.iter().map(move |[name, ..]| (*name, card)));
                ("mistake", mistake, all.collect())
            }
            (None, None) => return Ok(None),
        };
        choose(kind, wanted, choices).map(Some)
    }

    pub fn prepare(&self, opening: &Opening) -> Result<Prepared, String> {
        let attempt = || {
            let text = self
                .file_formats
                .iter()
                .try_fold(opening.replay.clone(), |text, convert| convert(text))?;
            let document = Document::parse(&text).map_err(|error| opening.explain(&error))?;
            let names: Vec<&str> = self.cards.iter().map(|card| card.name).collect();
            let place = document.game_among(&names).map_err(|error| opening.explain(&error))?;
            let card = &self.cards[place];
            Ok(Prepared { card: place, session: (card.open)(card, document, opening)? })
        };
        attempt().map_err(|error: String| match opening.origin.as_str() {
            "" => error,
            origin => format!("{}: {error}", text::printable(origin)),
        })
    }
}

fn open<G: Lesson>(card: &Card, document: Document, opening: &Opening) -> Result<Session, String> {
    let mut replay =
        Replay::<G>::from_document(document).map_err(|error| opening.explain(&error))?;
    replay.own_rules = card.own_rules.as_ref().and_then(|swap| swap.downcast_ref().copied());
    if let Some(name) = &opening.mistake {
        let mistakes = G::mistakes().into_iter().map(|mistake| (mistake.name, mistake));
        replay.mistake = Some(choose("mistake", name, mistakes.collect())?);
    }
    let (place, end) = (opening.place, replay.script.ticks());
    if let Place::Tick(tick) = place
        && tick > end
    {
        return Err(format!("there is no tick {tick}: the replay ends at tick {end}"));
    }
    Ok(Session::with_patience(replay, place, JUMP_TIME_A_FRAME))
}

pub fn choose<T>(kind: &str, wanted: &str, choices: Vec<(&str, T)>) -> Result<T, String> {
    let wanted = wanted.to_lowercase();
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let found = choices.into_iter().find(|(name, _)| *name == wanted);
    found.map(|(_, choice)| choice).ok_or_else(|| text::unknown(kind, &wanted, &names))
}
