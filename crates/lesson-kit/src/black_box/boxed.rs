//! Makes a game of a black box, so that it has a twin, replays, random play and the lab.

use std::fmt::Debug;
use std::mem;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use state_core::trail::{self, NO_PRESS};
use state_core::{Fate, Game, Input, Law, Queue, Verdict};

use super::BlackBox;
use crate::view::View;
use crate::{Lesson, Refusal, StartTable, panics, text};

/// What a student is asked to make. A value of this type is the config of one game.
pub trait Brief:
    Clone + Debug + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The game's name in files and commands.
    const NAME: &'static str;
    /// The time from one tick to the next, in the lab.
    const PERIOD: Duration;
    /// What a player can press.
    type Key: Copy + Debug + Ord + Send + Sync + 'static;

    /// Every key.
    fn keys() -> Vec<Self::Key>;

    /// A program that does what is asked. An answer must always draw the same picture.
    fn correct(&self) -> BlackBox<Self::Key>;

    /// Its title and bindings in the lab.
    fn view() -> View<Boxed<Self>>;

    /// Refuses a config that makes no game.
    fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }

    /// As [`Lesson::key_word`].
    fn key_word(key: Self::Key) -> String {
        text::word_for(&format!("{key:?}"))
    }
}

/// The game of a [`Brief`].
#[derive(Clone, Debug)]
pub struct Boxed<B: Brief> {
    brief: B,
    program: fn(&B) -> BlackBox<B::Key>,
}

impl<B: Brief> Boxed<B> {
    /// The correct game with this config.
    pub fn new(brief: B) -> Self {
        Self { brief, program: B::correct }
    }

    /// The same config, played by another program. This is the whole of a harness's `swap`.
    #[must_use]
    pub fn played_by(self, program: fn(&B) -> BlackBox<B::Key>) -> Self {
        Self { program, ..self }
    }
}

impl<B: Brief> Default for Boxed<B> {
    fn default() -> Self {
        Self::new(B::default())
    }
}

/// Two of these are equal if they look the same.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct BoxedState<Key> {
    picture: Vec<String>,
    #[serde(skip)]
    program: BlackBox<Key>,
    /// A copy that has had the keys since the last tick. The picture is then this one's.
    #[serde(skip)]
    after_keys: Option<BlackBox<Key>>,
}

impl<Key> BoxedState<Key> {
    fn of(program: BlackBox<Key>) -> Self {
        Self { picture: lines_of(&program), program, after_keys: None }
    }
}

impl<Key> PartialEq for BoxedState<Key> {
    fn eq(&self, other: &Self) -> bool {
        self.picture == other.picture
    }
}

/// The result of giving a copy of the program its keys and a tick.
#[derive(Clone, Debug)]
pub struct BoxedDecision<Key> {
    next: BoxedState<Key>,
    keys_only_wish: Verdict,
    own_laws: Verdict,
}

impl<B: Brief> Game for Boxed<B> {
    type State = BoxedState<B::Key>;
    type Key = B::Key;
    type Wishes = Queue<Input<B::Key>>;
    type Decision = BoxedDecision<B::Key>;

    fn start(&self) -> Self::State {
        BoxedState::of((self.program)(&self.brief))
    }

    fn wish(&self, _: &Self::State, wishes: &mut Self::Wishes, input: Input<B::Key>) -> Fate {
        wishes.keep(input, usize::MAX)
    }

    fn decide(&self, state: &Self::State, wishes: &mut Self::Wishes) -> Self::Decision {
        let (mut program, inputs) = (state.program.clone(), wishes.take_all());
        // The program's own buffers must not report to this game's journal.
        let play_the_tick = || {
            let (mut keys_only_wish, picture) = (Ok(()), lines_of(&program));
            for input in inputs {
                program.0.input(input);
                keys_only_wish = keys_only_wish.and_then(|()| still_shows(&program, &picture));
            }
            let own_laws = program.0.tick();
            BoxedDecision { next: BoxedState::of(program), keys_only_wish, own_laws }
        };
        trail::of_key(NO_PRESS, play_the_tick).0
    }

    fn commit(&self, state: &mut Self::State, decision: Self::Decision) {
        *state = decision.next;
    }

    fn picture(&self, state: &Self::State) -> String {
        state.picture.iter().map(|line| format!("{line}\n")).collect()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![
            Law::<Self>::of_step(
                "keys-only-wish",
                "A key changes nothing until the next tick.",
                |_, step| step.decision.keys_only_wish.clone(),
            ),
            Law::<Self>::of_step("own-laws", "The program keeps its own laws.", |_, step| {
                step.decision.own_laws.clone()
            }),
        ]
    }

    fn period(&self) -> Duration {
        B::PERIOD
    }
}

impl<B: Brief> Lesson for Boxed<B> {
    const NAME: &'static str = B::NAME;

    type Config = B;
    type Start = StartTable;

    fn from_config(brief: B) -> Result<Self, Refusal> {
        brief.validate().map(|()| Self::new(brief))
    }

    fn config(&self) -> &B {
        &self.brief
    }

    fn keys(&self) -> Vec<B::Key> {
        B::keys()
    }

    fn key_word(key: B::Key) -> String {
        B::key_word(key)
    }

    fn act_at_key(&self, state: &mut Self::State, input: Input<B::Key>) -> bool {
        let give = || {
            let program = state.after_keys.get_or_insert_with(|| state.program.clone());
            program.0.input(input);
            lines_of(program)
        };
        // The tick gives the program this key again, and reports a panic then.
        let Ok(picture) = trail::of_key(NO_PRESS, || panics::catch(give)).0 else { return false };
        mem::replace(&mut state.picture, picture) != state.picture
    }

    fn view() -> View<Self> {
        B::view()
    }

    fn describe(&self, _: &Self::Decision) -> String {
        "Give the program its keys, and then a tick.".to_owned()
    }

    fn caption(&self, state: &Self::State) -> String {
        state.program.0.caption()
    }
}

/// Spaces and newlines that nobody can see do not count.
fn lines_of<Key>(program: &BlackBox<Key>) -> Vec<String> {
    program.0.picture().trim_end().lines().map(|line| line.trim_end().to_owned()).collect()
}

fn still_shows<Key>(program: &BlackBox<Key>, picture: &[String]) -> Verdict {
    let now = lines_of(program);
    match picture.iter().zip(&now).find(|(old, new)| old != new) {
        Some((old, new)) => Err(format!("a key changed `{old}` to `{new}`, before any tick")),
        None if picture.len() == now.len() => Ok(()),
        None => Err("a key changed the number of lines, before any tick".to_owned()),
    }
}
