use crate::data::{Data, Fields};
use crate::script::Word;
use crate::{Difference, Lesson, Mistake, Script, Swap, compare};

pub(super) const FORMAT: i64 = 1;

/// One record of play. It prints as the text of its file.
#[derive(Clone)]
pub struct Replay<G: Lesson> {
    /// What it shows, in a sentence; may be empty.
    pub about: String,
    /// What was pressed, and when.
    pub script: Script<G::Key>,
    /// The classic mistake to run beside the correct game.
    pub mistake: Option<Mistake<G>>,
    /// A student's rules, to run beside the correct game if no mistake does. Never saved.
    pub own_rules: Option<Swap<G>>,
    /// The student's rules are meant to differ from the game's, so no twin plays beside them.
    #[doc(hidden)]
    pub is_variant: bool,
    /// Nobody chose its seed. Never saved.
    #[doc(hidden)]
    pub has_fresh_seed: bool,
    pub(super) game: G,
    pub(super) start: G::State,
    pub(super) start_table: Fields,
    pub(super) expect: Fields,
}

impl<G: Lesson> Replay<G> {
    /// A new game in which nothing has happened yet.
    pub fn new(game: G) -> Self {
        Self {
            about: String::new(),
            script: Script::default(),
            mistake: None,
            own_rules: None,
            is_variant: false,
            has_fresh_seed: false,
            start: game.start(),
            game,
            start_table: Fields::new(),
            expect: Fields::new(),
        }
    }

    /// The correct game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The state before the first tick.
    pub fn start(&self) -> &G::State {
        &self.start
    }

    /// The fields that its `[start]` table replaces.
    #[doc(hidden)]
    pub fn start_table(&self) -> serde_json::Map<String, serde_json::Value> {
        let json = |value| serde_json::to_value(value).unwrap_or_default();
        self.start_table.iter().map(|(name, value)| (name.clone(), json(value))).collect()
    }

    /// The same start and rules, with nothing played yet.
    #[doc(hidden)]
    pub fn unplayed(&self) -> Self {
        Self {
            about: String::new(),
            script: Script::default(),
            expect: Fields::new(),
            ..self.clone()
        }
    }

    /// A new game with the same rules and another seed. A `[start]` table or a classic mistake may
    /// depend on the seed, so those have none.
    #[doc(hidden)]
    pub fn reseeded(&self, seed: u64) -> Option<Self> {
        let game = crate::reseeded(&self.game, seed)
            .filter(|_| !self.has_own_start() && self.mistake.is_none())?;
        let (own_rules, is_variant) = (self.own_rules, self.is_variant);
        Some(Self { own_rules, is_variant, has_fresh_seed: true, ..Self::new(game) })
    }

    /// The file of a new game. Only the default game's `start` is called.
    #[doc(hidden)]
    pub fn text_of_new(game: &G) -> String {
        Self { game: game.clone(), ..Self::new(G::default()) }.to_string()
    }

    /// The same, with these words added to its script.
    pub(crate) fn with_words(mut self, words: &[Word<G::Key>]) -> Self {
        words.iter().for_each(|&word| self.script.push_word(word));
        self
    }

    /// The first field of `[expect]` that this state does not match.
    pub(crate) fn mismatch_in(&self, state: &G::State) -> Option<Difference> {
        if self.expect.is_empty() {
            return None;
        }
        compare::from_file(&Data::Table(self.expect.clone()), state, G::SETS)
    }

    /// The same play, in a game whose correct rules are these.
    pub(crate) fn playing_by(mut self, rules: Option<Swap<G>>) -> Self {
        let Some(rules) = rules else { return self };
        self.game = rules(self.game);
        if !self.has_own_start() {
            self.start = self.game.start();
        }
        self
    }

    pub(crate) fn has_twin(&self) -> bool {
        self.mistake.is_some() || !self.is_variant
    }

    pub(crate) fn swap(&self) -> Option<Swap<G>> {
        self.mistake.as_ref().map(|mistake| mistake.swap).or(self.own_rules)
    }

    /// Whether it has a `[start]` table.
    #[doc(hidden)]
    pub fn has_own_start(&self) -> bool {
        !self.start_table.is_empty()
    }

    pub(crate) fn forget_expect(&mut self) {
        self.expect.clear();
    }
}
