use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use include_dir::Dir;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use state_core::{Game, Input, Step};

use crate::data::{Data, Fields};
use crate::view::View;
use crate::{Cost, text};

/// The most cells along one side of any board.
pub const MAX_SIDE: i32 = 2048;

/// What replay files, `course` and the lab need from a game, beyond playing it.
///
/// `Default` is the correct game with its default config. A game of your own needs only the two
/// types and [`keys`](Self::keys). `docs/what-a-game-can-have.md` shows each of the others.
pub trait Lesson:
    Game<State: Serialize + Send + Sync, Key: Send + Sync, Wishes: Send + Sync>
    + Clone
    + Debug
    + Default
    + Send
    + Sync
    + 'static
{
    /// The game's name in files and commands.
    const NAME: &'static str = "simulation";
    /// The crate's `replays` folder, built in so that installed programs have it too.
    const REPLAYS: Dir<'static> = Dir::new("", &[]);
    /// Fields of the state that are sets, and so match `[expect]` in any order.
    const SETS: &'static [&'static str] = &[];
    /// Fields of the config that take one of a few words, with those words.
    const CHOICES: &'static [(&'static str, &'static [&'static str])] = &[];

    /// The `[config]` table, or [`NoConfig`]. Give it `#[serde(default, deny_unknown_fields)]`.
    type Config: Serialize + DeserializeOwned;
    /// The `[start]` table: [`StartTable`](crate::StartTable), or a struct with an optional copy of
    /// each field that a file may replace.
    type Start: DeserializeOwned;

    /// The correct game with this config, if the config is within the game's limits.
    fn from_config(_config: Self::Config) -> Result<Self, Refusal> {
        const { assert!(size_of::<Self::Config>() == 0, "a game with a config needs `from_config`") }
        Ok(Self::default())
    }

    /// The config that it was made from.
    fn config(&self) -> &Self::Config {
        const { assert!(size_of::<Self::Config>() == 0, "a game with a config needs `config`") }
        let empty = empty_config::<Self>().expect("a game with no config uses `NoConfig` or `()`");
        Box::leak(Box::new(empty)) // it has no size, so nothing leaks
    }

    /// Where the config keeps the seed of its dice: `Some(&mut self.config.seed)`. Each game that
    /// a player starts then gets a fresh one, which its replay records.
    fn seed(&mut self) -> Option<&mut u64> {
        None
    }

    /// The starting state with some fields replaced. The laws then judge whether it is legal.
    fn start_from(&self, _start: Self::Start) -> Result<Self::State, Refusal> {
        let why = format!(
            "is not taken by {}: reach a position by its keys, or give the game a `start_from`",
            Self::NAME
        );
        Err(Refusal::new("start", why))
    }

    /// The keys that random play presses. `restart` is added for every game.
    fn keys(&self) -> Vec<Self::Key>;

    /// A key's word in a script, in lower case. It must not be `tick`, begin with `+` or `-`, or
    /// hold a space or a `#`.
    fn key_word(key: Self::Key) -> String {
        text::word_for(&format!("{key:?}"))
    }

    /// The key that a lower-case word stands for. A game that knows `restart` handles it itself.
    fn key_for(&self, word: &str) -> Option<Self::Key> {
        let is_meant = |key: &Self::Key| Self::key_word(*key) == word;
        let pointed = || Self::view().keys_at_numbers_in(word).into_iter().find(is_meant);
        self.keys().into_iter().find(is_meant).or_else(pointed)
    }

    /// The words to offer when a script has an unknown one.
    fn key_words(&self) -> Vec<String> {
        let pointed = Self::view().keys_of_the_pointer_at(30, 20);
        self.keys().into_iter().chain(pointed).map(Self::key_word).collect()
    }

    /// How it looks in the lab, and which keys of the keyboard play it.
    fn view() -> View<Self> {
        View::new(Self::NAME, "A game from outside the course.")
    }

    /// What a tick is about to do, in a sentence.
    fn describe(&self, decision: &Self::Decision) -> String {
        text::abridged(&format!("{decision:?}"), 160)
    }

    /// What the next tick depends on and the picture does not show, such as a velocity. A check
    /// writes it below each picture of a game that went wrong.
    fn caption(&self, _state: &Self::State) -> String {
        String::new()
    }

    /// True only if the decision changes nothing. Such ticks are not judged again, and stepping
    /// through history passes over them.
    fn rests(_decision: &Self::Decision) -> bool {
        false
    }

    /// For a game that wraps a program whose keys can change its state: shows that change, and
    /// says whether there was one.
    #[doc(hidden)]
    fn act_at_key(&self, _state: &mut Self::State, _input: Input<Self::Key>) -> bool {
        false
    }

    /// About how many bytes a state keeps on the heap, so that history can stay bounded.
    fn heap_bytes(&self, state: &Self::State) -> usize {
        // A number takes at least two characters to print, and at most eight bytes to keep.
        if std::mem::needs_drop::<Self::State>() { 4 * format!("{state:?}").len() } else { 0 }
    }

    /// Situations that play must sometimes reach. A [survey](crate::RandomPlay::survey) looks for
    /// the shortest script to each.
    fn sometimes() -> Vec<Sight<Self>> {
        Vec::new()
    }

    /// The classic mistakes. Each ships its shortest replay as `mistake-NAME.toml`.
    fn mistakes() -> Vec<Mistake<Self>> {
        Vec::new()
    }

    /// Jobs that can be done at different costs, for the lookup microscope.
    fn costs() -> Vec<Cost<Self>> {
        Vec::new()
    }
}

/// The config of a game that has none.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoConfig {}

/// The config of a game that has none: `NoConfig`, `()`, or another struct with no fields.
pub(crate) fn empty_config<G: Lesson>() -> Option<G::Config> {
    let read = |json| serde_json::from_str(json).ok();
    (size_of::<G::Config>() == 0).then(|| read("{}").or_else(|| read("null")))?
}

/// The same game with another seed, if it has one.
#[doc(hidden)]
pub fn reseeded<G: Lesson>(game: &G, seed: u64) -> Option<G> {
    let mut game = game.clone();
    *game.seed()? = seed;
    Some(game)
}

/// The fields of its `[config]` table.
pub(crate) fn config_fields<G: Lesson>(game: &G) -> Fields {
    Data::of(game.config()).fields().cloned().unwrap_or_default()
}

/// Something that should sometimes happen, by name, and how to tell that it has.
pub type Sight<G> = (&'static str, fn(&G, &Step<G>) -> bool);

/// Makes the correct game into one that plays by another rule.
pub type Swap<G> = fn(G) -> G;

/// A wrong rule that many people write.
#[derive(Clone, Debug)]
pub struct Mistake<G> {
    /// A few words joined by hyphens, used by no other game.
    pub name: &'static str,
    /// What it does wrong, in a sentence.
    pub does: &'static str,
    /// Why it is tempting, in a sentence.
    pub tempting: &'static str,
    /// Puts the wrong rule in.
    pub swap: Swap<G>,
}

/// Why a field of `[config]` or `[start]` cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{field}` {why}")]
#[non_exhaustive]
pub struct Refusal {
    /// The field's name.
    pub field: &'static str,
    /// The rest of a sentence that begins with that name.
    pub why: String,
}

impl Refusal {
    /// Refuses `field`; `why` continues the sentence after its name, as in "must not be empty".
    pub fn new(field: &'static str, why: impl Into<String>) -> Self {
        Self { field, why: why.into() }
    }

    /// Refuses a value outside its range.
    pub fn unless_within<T: PartialOrd + Display>(
        field: &'static str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Self::new(
            field,
            format!("must be from {} to {}, not {value}", range.start(), range.end()),
        ))
    }

    /// Refuses a count of zero.
    pub fn if_zero(field: &'static str, count: u32) -> Result<(), Self> {
        if count == 0 { Err(Self::new(field, "must be at least 1, not 0")) } else { Ok(()) }
    }
}
