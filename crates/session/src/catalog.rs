//! The games that a lab knows, with their types taken away so that they fit in one list.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use lesson_kit::{
    Contents, Convert, Document, Lesson, Mistake, Planted, Replay, Swap, keyboard, text,
};

use crate::{Card, Opening, Place, Session};

/// A jump far through history is spread over frames, so that a window stays alive.
const JUMP_TIME_A_FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Catalog {
    pub cards: Vec<Card>,
    /// For each lesson with no game, how many cards come before it.
    readings: Vec<usize>,
    /// By the names of the cards. A card that came from another process has none.
    openers: BTreeMap<&'static str, Opener>,
    file_formats: Vec<Convert>,
    planted: Planted,
}

/// The code behind a card.
struct Opener {
    game: TypeId,
    /// A `Swap<G>`, if the student has any answers in.
    own_rules: Option<Box<dyn Any + Send + Sync>>,
    /// Whether those rules are meant to differ from the game's.
    is_variant: bool,
    open: fn(&Opener, Document, &Planted, &Opening) -> Result<Session, String>,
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

    fn reading(&mut self, _: &'static str) {
        self.readings.push(self.cards.len());
    }

    fn planted<G: Lesson>(&mut self, bugs: Vec<Mistake<G>>) {
        self.planted.add(bugs);
        if !self.openers.contains_key(G::NAME) {
            self.add::<G>();
            self.add_card(Card { is_for_exercises: true, ..Card::of::<G>() });
        }
    }

    fn file_format(&mut self, convert: Convert) {
        self.file_formats.push(convert);
    }
}

impl Catalog {
    /// The number in the menu of the card at this place. It counts the lessons that have no game.
    pub fn number_of(&self, place: usize) -> usize {
        let games = self.cards[..=place].iter().filter(|card| card.is_in_the_menu()).count();
        games + self.readings.iter().filter(|&&cards| cards <= place).count()
    }

    /// A file names its game, so this takes the place of any other game of the same name.
    pub fn add<G: Lesson>(&mut self) {
        let game = TypeId::of::<G>();
        if self.openers.get(G::NAME).is_none_or(|old| old.game != game) {
            let opener = Opener { game, own_rules: None, is_variant: false, open: open::<G> };
            self.openers.insert(G::NAME, opener);
            self.add_card(Card::of::<G>());
        }
    }

    /// A student's own game, whose replays are kept in this folder.
    pub fn add_own<G: Lesson>(&mut self, folder: impl Into<PathBuf>) {
        self.add::<G>();
        self.add_card(Card { folder: Some(folder.into()), ..Card::of::<G>() });
    }

    /// Every card keeps its place.
    pub fn add_card(&mut self, mut card: Card) {
        card.read_folder();
        match self.cards.iter_mut().find(|old| old.name == card.name) {
            Some(old) => *old = card,
            None => self.cards.push(card),
        }
    }

    pub fn set_own_rules<G: Lesson>(&mut self, exercises: &'static [&'static str], swap: Swap<G>) {
        self.add::<G>();
        let card = self.cards.iter_mut().find(|card| card.name == G::NAME);
        if let Some((card, opener)) = card.zip(self.openers.get_mut(G::NAME)) {
            card.own_exercises = exercises.to_vec();
            opener.own_rules = Some(Box::new(swap));
        }
    }

    /// The student's rules make a variant of this game, so no twin plays beside them.
    pub fn play_as_variant<G: Lesson>(&mut self) {
        self.openers.entry(G::NAME).and_modify(|opener| opener.is_variant = true);
    }

    /// What a command line or a link asks for. With nothing named, that is the menu.
    pub fn opening_named(
        &self,
        game: Option<&str>,
        mistake: Option<&str>,
        replay: Option<Opening>,
        place: Place,
    ) -> Result<Option<Opening>, String> {
        let named = self.find(game, mistake)?;
        let Some(opening) = replay.or(named.map(|card| card.new_game(mistake))) else {
            return Ok(None);
        };
        let opened = self.cards[self.card_for(&opening)?].name;
        match named {
            Some(card) if card.name != opened => {
                Err(format!("that replay is of {opened}, not {}", card.name))
            }
            _ => Ok(Some(opening.with_mistake(mistake).at(place))),
        }
    }

    pub fn prepare_named(
        &self,
        game: Option<&str>,
        mistake: Option<&str>,
        replay: Option<Opening>,
        place: Place,
    ) -> Result<Option<Prepared>, String> {
        self.opening_named(game, mistake, replay, place)?.map(|it| self.prepare(&it)).transpose()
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
        self.read(opening, |card, document| {
            let opener = self.openers.get(self.cards[card].name).ok_or("that game is not here")?;
            Ok(Prepared { card, session: (opener.open)(opener, document, &self.planted, opening)? })
        })
    }

    /// The place of the game that an opening names. None of the game's code runs.
    pub fn card_for(&self, opening: &Opening) -> Result<usize, String> {
        self.read(opening, |card, _| Ok(card))
    }

    fn read<T>(
        &self,
        opening: &Opening,
        go_on: impl FnOnce(usize, Document) -> Result<T, String>,
    ) -> Result<T, String> {
        let attempt = || {
            let text = self
                .file_formats
                .iter()
                .try_fold(opening.replay.clone(), |text, convert| convert(text))?;
            let document = Document::parse(&text).map_err(|error| opening.explain(&error))?;
            let names: Vec<&str> = self.cards.iter().map(|card| card.name).collect();
            let card = document.game_among(&names).map_err(|error| opening.explain(&error))?;
            go_on(card, document)
        };
        attempt().map_err(|error: String| match opening.origin.as_str() {
            "" => error,
            origin => format!("{}: {error}", text::printable(origin)),
        })
    }
}

fn open<G: Lesson>(
    opener: &Opener,
    document: Document,
    planted: &Planted,
    opening: &Opening,
) -> Result<Session, String> {
    keyboard::refuse_clashes(&G::view())?;
    let mut replay =
        Replay::<G>::from_document(document, planted).map_err(|error| opening.explain(&error))?;
    if opening.is_config_only {
        replay = Replay::new(replay.game().clone());
    }
    replay.own_rules = opener.own_rules.as_ref().and_then(|swap| swap.downcast_ref().copied());
    replay.is_variant = opener.is_variant;
    if let Some(name) = &opening.mistake {
        let mistakes = planted.with_mistakes().into_iter().map(|mistake| (mistake.name, mistake));
        replay.mistake = Some(choose("mistake", name, mistakes.collect())?);
    }
    let replay = opening.seed.and_then(|seed| replay.reseeded(seed.into())).unwrap_or(replay);
    let (place, end) = (opening.place, replay.script.ticks());
    if let Place::Tick(tick) | Place::Step { tick, .. } = place
        && tick > end
    {
        return Err(format!("there is no tick {tick}: the replay ends at tick {end}"));
    }
    Ok(Session::with_time_limit(replay, place, JUMP_TIME_A_FRAME))
}

pub fn choose<T>(kind: &str, wanted: &str, choices: Vec<(&str, T)>) -> Result<T, String> {
    let wanted = wanted.to_lowercase();
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let found = choices.into_iter().find(|(name, _)| *name == wanted);
    found.map(|(_, choice)| choice).ok_or_else(|| text::unknown(kind, &wanted, &names))
}
