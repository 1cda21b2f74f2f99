//! Exercises in which the design is the student's. Only keys go in, and only pictures come out.

mod boxed;

use std::fmt::{self, Debug};
use std::sync::Arc;

use state_core::work::Work;
use state_core::{Buffer, Game, Input, Step, Verdict};

pub use boxed::{Boxed, Brief};

/// A running program whose state and wishes are hidden, so that any design of them will do.
pub struct BlackBox<Key>(Box<dyn HiddenProgram<Key>>);

impl<Key: 'static> BlackBox<Key> {
    /// A new game. Its own laws are checked too, after each tick.
    pub fn of<G>(game: G) -> Self
    where
        G: Game<Key = Key, State: Send + Sync, Wishes: Send + Sync> + Send + Sync + 'static,
    {
        let (state, wishes) = (game.start(), G::Wishes::default());
        Self(Box::new(GameProgram { game: Arc::new(game), state, wishes }))
    }

    /// A plain value with its three methods. `on_key` is told of each press.
    pub fn of_value<T: Clone + Debug + Send + Sync + 'static>(
        value: T,
        on_key: fn(&mut T, Key),
        on_tick: fn(&mut T),
        picture: fn(&T) -> String,
    ) -> Self {
        Self::of_captioned_value(value, on_key, on_tick, picture, |_| String::new())
    }

    /// The same, with a [`caption`](crate::Lesson::caption) for its picture. That is not judged, so
    /// only the correct program needs one.
    pub fn of_captioned_value<T: Clone + Debug + Send + Sync + 'static>(
        value: T,
        on_key: fn(&mut T, Key),
        on_tick: fn(&mut T),
        picture: fn(&T) -> String,
        caption: fn(&T) -> String,
    ) -> Self {
        Self(Box::new(ValueProgram { value, on_key, on_tick, picture, caption }))
    }
}

impl<Key> Clone for BlackBox<Key> {
    fn clone(&self) -> Self {
        Self(self.0.copy())
    }
}

/// A search tells two positions apart by what they print.
impl<Key> Debug for BlackBox<Key> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.print(out)
    }
}

trait HiddenProgram<Key>: Send + Sync {
    fn input(&mut self, input: Input<Key>);
    /// The verdict is that of the program's own laws.
    fn tick(&mut self) -> Verdict;
    fn picture(&self) -> String;
    fn caption(&self) -> String {
        String::new()
    }
    fn copy(&self) -> Box<dyn HiddenProgram<Key>>;
    fn print(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result;
}

struct GameProgram<G: Game> {
    game: Arc<G>,
    state: G::State,
    wishes: G::Wishes,
}

impl<G> HiddenProgram<G::Key> for GameProgram<G>
where
    G: Game<State: Send + Sync, Wishes: Send + Sync> + Send + Sync + 'static,
{
    fn input(&mut self, input: Input<G::Key>) {
        self.game.wish(&self.state, &mut self.wishes, input);
    }

    fn tick(&mut self) -> Verdict {
        let before = &self.state.clone();
        let decision = &self.game.decide(before, &mut self.wishes);
        self.wishes.report().for_each(drop);
        self.game.commit(&mut self.state, decision.clone());

        let step = Step { before, decision, after: &self.state, work: Work::default() };
        self.game.laws().iter().try_for_each(|law| {
            law.judge_step(&self.game, &step).map_err(|why| format!("`{}` broke: {why}", law.name))
        })
    }

    fn picture(&self) -> String {
        self.game.picture(&self.state)
    }

    fn copy(&self) -> Box<dyn HiddenProgram<G::Key>> {
        let Self { game, state, wishes } = self;
        Box::new(Self { game: game.clone(), state: state.clone(), wishes: wishes.clone() })
    }

    fn print(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.state, &self.wishes).fmt(out)
    }
}

struct ValueProgram<T, Key> {
    value: T,
    on_key: fn(&mut T, Key),
    on_tick: fn(&mut T),
    picture: fn(&T) -> String,
    caption: fn(&T) -> String,
}

impl<T: Clone + Debug + Send + Sync + 'static, Key: 'static> HiddenProgram<Key>
    for ValueProgram<T, Key>
{
    fn input(&mut self, input: Input<Key>) {
        if let Input::Press(key) = input {
            (self.on_key)(&mut self.value, key);
        }
    }

    fn tick(&mut self) -> Verdict {
        (self.on_tick)(&mut self.value);
        Ok(())
    }

    fn picture(&self) -> String {
        (self.picture)(&self.value)
    }

    fn caption(&self) -> String {
        (self.caption)(&self.value)
    }

    fn copy(&self) -> Box<dyn HiddenProgram<Key>> {
        Box::new(Self { value: self.value.clone(), ..*self })
    }

    fn print(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(out)
    }
}
