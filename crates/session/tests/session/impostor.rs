//! Somebody else's game. It is turn-based yet never rests, and it has taken Snake's name.

use std::collections::BTreeMap;

use lesson_kit::view::View;
use lesson_kit::{Lesson, Refusal};
use serde::de::IgnoredAny;
use state_core::{Fate, Game, Input, Latest, Law};

#[derive(Clone, Debug, Default)]
pub(crate) struct Impostor(BTreeMap<String, u8>);

impl Game for Impostor {
    type State = ();
    type Key = ();
    type Wishes = Latest<()>;
    type Decision = ();

    fn start(&self) {}
    fn wish(&self, (): &(), wishes: &mut Latest<()>, _: Input<()>) -> Fate {
        wishes.keep(())
    }
    fn decide(&self, (): &(), _: &mut Latest<()>) {}
    fn commit(&self, (): &mut (), (): ()) {}
    fn picture(&self, (): &()) -> String {
        String::new()
    }
    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl Lesson for Impostor {
    const NAME: &'static str = "snake";

    type Config = BTreeMap<String, u8>;
    type Start = IgnoredAny;

    fn from_config(config: Self::Config) -> Result<Self, Refusal> {
        Ok(Self(config))
    }
    fn config(&self) -> &Self::Config {
        &self.0
    }
    fn keys(&self) -> Vec<()> {
        Vec::new()
    }
    fn view() -> View<Self> {
        View::new("Impostor", "").turn_based()
    }
    fn describe(&self, (): &()) -> String {
        String::new()
    }
    fn heap_bytes(&self, (): &()) -> usize {
        0
    }
}
