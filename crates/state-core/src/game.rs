use std::fmt::Debug;
use std::time::Duration;

use crate::{Buffer, Fate, Law};

/// A program that a clock and a player both drive.
///
/// `self` is the config and the rules, and never changes. Here is a whole game: an elevator that
/// moves one floor a tick, however fast its buttons are pressed.
///
/// ```
/// use state_core::{Fate, Game, Input, Latest, Law, require};
///
/// struct Elevator {
///     top: i32,
/// }
///
/// impl Game for Elevator {
///     type State = i32; // the floor it is on
///     type Key = i32; // 1 for up, -1 for down
///     type Wishes = Latest<i32>;
///     type Decision = i32; // the floor it is about to be on
///
///     fn start(&self) -> i32 {
///         0
///     }
///
///     fn wish(&self, _floor: &i32, wishes: &mut Latest<i32>, input: Input<i32>) -> Fate {
///         match input {
///             Input::Press(way) => wishes.keep(way),
///             Input::Release(_) => Fate::Dropped("only presses count"),
///         }
///     }
///
///     fn decide(&self, floor: &i32, wishes: &mut Latest<i32>) -> i32 {
///         (floor + wishes.take().unwrap_or(0)).clamp(0, self.top)
///     }
///
///     fn commit(&self, floor: &mut i32, next: i32) {
///         *floor = next;
///     }
///
///     fn picture(&self, floor: &i32) -> String {
///         format!("floor {floor}")
///     }
///
///     fn laws(&self) -> Vec<Law<Self>> {
///         vec![Law::<Self>::of_state("in-the-shaft", "It is on a floor.", |game, floor| {
///             require((0..=game.top).contains(floor), || format!("it is at {floor}"))
///         })]
///     }
/// }
///
/// let game = Elevator { top: 5 };
/// let (mut floor, mut wishes) = (game.start(), Latest::default());
///
/// game.wish(&floor, &mut wishes, Input::Press(1));
/// game.wish(&floor, &mut wishes, Input::Press(1));
/// assert_eq!(floor, 0, "keys move nothing");
///
/// game.tick(&mut floor, &mut wishes);
/// assert_eq!(game.picture(&floor), "floor 1");
/// ```
pub trait Game: Sized {
    /// The game at one moment: plain data that prints. Only a tick changes it.
    type State: Clone + Debug + PartialEq;
    /// What a player can press.
    type Key: Copy + Debug + Ord;
    /// What the player has asked for, and no tick has spent yet.
    type Wishes: Buffer;
    /// What a tick is about to do, as data.
    type Decision: Clone + Debug;

    /// The state of a new game.
    fn start(&self) -> Self::State;

    /// Records a key as a wish, and says what became of it.
    ///
    /// A key may read the state:
    ///
    /// ```
    #[doc = include_str!("doc_lamp_head.txt")]
    /// fn wish(&self, lit: &bool, wishes: &mut Latest<()>, _: Input<()>) -> Fate {
    ///     if *lit { Fate::Dropped("it is lit already") } else { wishes.keep(()) }
    /// }
    /// # fn decide(&self, lit: &bool, _: &mut Latest<()>) -> bool { *lit }
    /// # }
    /// ```
    ///
    /// But it cannot change it:
    ///
    /// ```compile_fail,E0594
    #[doc = include_str!("doc_lamp_head.txt")]
    /// fn wish(&self, lit: &bool, wishes: &mut Latest<()>, _: Input<()>) -> Fate {
    ///     *lit = true;
    ///     wishes.keep(())
    /// }
    /// # fn decide(&self, lit: &bool, _: &mut Latest<()>) -> bool { *lit }
    /// # }
    /// ```
    fn wish(&self, state: &Self::State, wishes: &mut Self::Wishes, input: Input<Self::Key>)
    -> Fate;

    /// Decides what this tick will do. It also spends wishes: it removes those that it has dealt
    /// with, so that no later tick acts on them.
    ///
    /// A decision may read the state:
    ///
    /// ```
    #[doc = include_str!("doc_lamp_head.txt")]
    /// # fn wish(&self, _: &bool, wishes: &mut Latest<()>, _: Input<()>) -> Fate { wishes.keep(()) }
    /// fn decide(&self, lit: &bool, wishes: &mut Latest<()>) -> bool {
    ///     if wishes.take().is_some() { !*lit } else { *lit }
    /// }
    /// # }
    /// ```
    ///
    /// But it cannot change it:
    ///
    /// ```compile_fail,E0594
    #[doc = include_str!("doc_lamp_head.txt")]
    /// # fn wish(&self, _: &bool, wishes: &mut Latest<()>, _: Input<()>) -> Fate { wishes.keep(()) }
    /// fn decide(&self, lit: &bool, wishes: &mut Latest<()>) -> bool {
    ///     if wishes.take().is_some() { *lit = !*lit }
    ///     *lit
    /// }
    /// # }
    /// ```
    fn decide(&self, state: &Self::State, wishes: &mut Self::Wishes) -> Self::Decision;

    /// Applies a decision. This is the only place where the state changes.
    fn commit(&self, state: &mut Self::State, decision: Self::Decision);

    /// Draws the state as text.
    fn picture(&self, state: &Self::State) -> String;

    /// What must always be true. Checking may read the whole state, so a tick never does it.
    fn laws(&self) -> Vec<Law<Self>>;

    /// The time from one tick to the next: the length of the fixed timestep.
    fn period(&self) -> Duration {
        Duration::from_millis(150)
    }

    /// One tick (fixed timestep): decide, then change. There is no reason to write your own.
    fn tick(&self, state: &mut Self::State, wishes: &mut Self::Wishes) {
        let decision = self.decide(state, wishes);
        self.commit(state, decision);
        wishes.end_tick();
    }
}

/// One thing that a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<Key> {
    /// It goes down.
    Press(Key),
    /// It comes up.
    Release(Key),
}
