use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use include_dir::Dir;
use serde::Serialize;
use serde::de::DeserializeOwned;
use state_core::Game;

use crate::view::View;
use crate::{Cost, text};

/// The most cells along one side of any board.
pub const MAX_SIDE: i32 = 2048;

/// What replay files, `course` and the lab need from a game, beyond playing it.
///
/// `Default` is the correct game with its default config.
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
    const NAME: &'static str;
    /// The crate's `replays` folder, built in so that installed programs have it too.
    const REPLAYS: Dir<'static> = Dir::new("", &[]);
    /// Fields of the state that are sets, and so match `[expect]` in any order.
    const SETS: &'static [&'static str] = &[];
    /// Fields of the config that take one of a few words, with those words.
    const CHOICES: &'static [(&'static str, &'static [&'static str])] = &[];

    /// The `[config]` table. Give it `#[serde(default, deny_unknown_fields)]`.
    type Config: Serialize + DeserializeOwned;
    /// The `[start]` table: an optional copy of each field that a file may replace.
    type Start: DeserializeOwned;

    /// The correct game with this config, if the config is within the game's limits.
    fn from_config(config: Self::Config) -> Result<Self, Refusal>;

    /// The config that it was made from.
    fn config(&self) -> &Self::Config;

    /// The starting state with some fields replaced. The laws then judge whether it is legal.
    fn start_from(&self, _start: Self::Start) -> Result<Self::State, Refusal> {
        Err(Refusal::new(
            "start",
            format!("is not taken by {}: reach a position by its keys", Self::NAME),
        ))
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
        self.keys().into_iter().find(|&key| Self::key_word(key) == word)
    }

    /// The words to offer when a script has an unknown one.
    fn key_words(&self) -> Vec<String> {
        self.keys().into_iter().map(Self::key_word).collect()
    }

    /// How it looks in the lab, and which keys of the keyboard play it.
    fn view() -> View<Self> {
        View::new(Self::NAME, "A game from outside the course.")
    }

    /// What a tick is about to do, in a sentence.
    fn describe(&self, decision: &Self::Decision) -> String;

    /// True only if the decision changes nothing. Such ticks are not judged again, and stepping
    /// through history passes over them.
    fn rests(_decision: &Self::Decision) -> bool {
        false
    }

    /// About how many bytes a state keeps on the heap, so that history can stay bounded.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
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
    /// Refuses `field`; `why` reads on from its name, as in "must not be empty".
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
