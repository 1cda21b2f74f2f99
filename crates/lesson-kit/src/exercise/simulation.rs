//! What can be asked of any game, knowing nothing of its rules.

use proptest::strategy::LazyJust;
use state_core::{Input, Verdict, require};

use super::Check;
use super::check::{in_a_row, panicked};
use super::games::{HIDDEN_STATE, REPLAYS_THE_SAME};
use crate::{Button, RandomPlay, Replay, Simulation, panics, text};

const GAMES: usize = 100;
const MOST_WORDS: usize = 60;
const WAIT: u32 = 20;
/// A few games go on for hundreds of ticks, since a heap or a counter takes time to overflow.
const LONG_GAMES: usize = 10;
const LONG_WAIT: u32 = 100;
const REPLAYED: usize = 30;
const LONG_REPLAYED: usize = 3;
/// How many ticks a world is left alone, to see whether it moves. A slow one shows that at its start.
const IDLE_AT_THE_START: usize = 1000;
const IDLE_AFTER_A_GAME: usize = 60;

impl Check {
    /// Judges a student's own game: it draws itself, states a law, keeps its laws under random
    /// play, replays the same, goes on by itself, and heeds its keys.
    pub fn simulation<G: Simulation>(&mut self) {
        self.example(
            "The starting state has a picture.",
            "`picture` returns text, a line for each row. `Board::draw` builds that for a grid.",
            || {
                let game = G::default();
                let picture = game.picture(&game.start());
                require(!picture.trim().is_empty(), || "Your picture is blank.".to_owned())
            },
        );
        self.example(
            "The game states at least one law.",
            "Take the invariant from your plan, and give it to `Law::of_state` or `Law::of_step`.",
            || require(!G::default().laws().is_empty(), || "`laws` returned none.".to_owned()),
        );
        self.example(
            "The game has at least one key.",
            "A player drives it as well as the clock. List what they can press in `keys`.",
            || require(!G::default().keys().is_empty(), || "`keys` returned none.".to_owned()),
        );
        if self.is_decided() {
            return;
        }
        let play = RandomPlay::new(LazyJust::new(G::default)).holding_keys();
        let long = play.clone().games(LONG_GAMES).scripts(MOST_WORDS, LONG_WAIT);
        let play = play.games(GAMES).scripts(MOST_WORDS, WAIT);
        let some: Vec<Replay<G>> =
            play.replays().take(REPLAYED).chain(long.replays().take(LONG_REPLAYED)).collect();

        // Two runs of a game that holds a NaN would seem to differ.
        let hint = "A decimal has become NaN, \"not a number\", which equals nothing. Look for \
                    `0.0 / 0.0`, or the square root of a negative number.";
        self.in_every_game("Every state equals its own copy.", hint, &some, |replay| {
            panics::catch(|| equals_its_copies(replay)).unwrap_or(Ok(()))
        });
        // Before the laws, since a game that goes wrong by chance cannot be shortened or watched again.
        self.example(REPLAYS_THE_SAME, HIDDEN_STATE, || {
            let [first, second] = [(); 2].map(|()| G::default().start());
            require(first == second, || "Two calls of `start` gave different states.".to_owned())
        });
        self.in_every_game(REPLAYS_THE_SAME, HIDDEN_STATE, &some, |replay| {
            // A panic is left to the random games, which find the shortest way to it.
            panics::catch(|| plays_twice_alike(replay)).unwrap_or(Ok(()))
        });
        let hint = "Either the law or the game is wrong. Follow the script by hand: does your plan \
                    allow what happens at its end?";
        for play in [&play, &long] {
            if !self.is_decided() {
                self.random_games(hint, play, None);
            }
        }
        self.in_every_game(
            "Every state has one picture.",
            "`picture` must cope with every state, and depend on nothing else, not even the order \
             of a `HashSet`.",
            &some,
            is_always_drawn,
        );

        self.something_happens(&play.replays().chain(long.replays()).collect::<Vec<_>>());
    }

    /// The clock and the keys each change the state, and in a way that a player can see.
    fn something_happens<G: Simulation>(&mut self, all: &[Replay<G>]) {
        self.in_some_game(
            "Ticks change the state.",
            "`decide` works out what happens next, and `commit` must write it into the state.",
            "No random game ever changed.",
            all,
            |replay| varies(replay.states()),
        );
        self.in_some_game(
            "The picture follows the state.",
            "`picture` is handed the state. Draw what is in it.",
            "The state changed, but the picture never did.",
            all,
            |replay| varies(pictures_of(replay)),
        );
        self.in_some_game(
            "A key makes a difference.",
            "`wish` must keep the key in `wishes`, `decide` must take it out and act on it, and \
             the picture must show what came of it.",
            "Every random game looked just as it does with no key pressed.",
            all,
            |replay| pictures_of(replay).ne(pictures_of(&without_keys(replay))),
        );
        let says = "The world goes on by itself.";
        let hint = "The clock alone must change something that the picture shows. What does \
                    `decide` choose when no wish is waiting, and does `commit` write it down?";
        let otherwise = "With no key pressed, the picture stood still: at the start, and after \
                         every random game.";
        // A game with no script ends at the start.
        let with_the_start = [&[all[0].unplayed()], all].concat();
        self.in_some_game(says, hint, otherwise, &with_the_start, goes_on_afterwards);
    }

    fn in_every_game<G: Simulation>(
        &mut self,
        says: &str,
        hint: &str,
        replays: &[Replay<G>],
        test: impl Fn(&Replay<G>) -> Verdict,
    ) {
        for replay in replays {
            if !self.is_decided() {
                self.begin_game(says, hint, replay);
                self.conclude(says, hint, panics::catch(|| test(replay)));
            }
        }
    }

    fn in_some_game<G: Simulation>(
        &mut self,
        says: &str,
        hint: &str,
        otherwise: &str,
        replays: &[Replay<G>],
        shows_it: impl Fn(&Replay<G>) -> bool,
    ) {
        let check = self.clone();
        self.example(says, hint, || {
            let mut begun = replays.iter().inspect(|replay| check.begin_game(says, hint, replay));
            require(begun.any(shows_it), || otherwise.to_owned())
        });
    }
}

fn equals_its_copies<G: Simulation>(replay: &Replay<G>) -> Verdict {
    (0..).zip(replay.states()).try_for_each(|(tick, state)| {
        require(state == state.clone(), || {
            let fields = text::abridged(&text::fields(&state), 600);
            format!("{}\n\n{fields}", script_to(replay, tick))
        })
    })
}

fn plays_twice_alike<G: Simulation>(replay: &Replay<G>) -> Verdict {
    let runs = replay.states().into_iter().zip(replay.states());
    (0..).zip(runs).try_for_each(|(tick, (first, second))| {
        require(first == second, || {
            let draw = |state| panics::catch(|| replay.game().picture(state)).unwrap_or_default();
            let row = in_a_row(&[("first run", &draw(&first)), ("second run", &draw(&second))]);
            format!("{}\nTwo runs differ at tick {tick}.\n\n{row}", script_to(replay, tick))
        })
    })
}

fn is_always_drawn<G: Simulation>(replay: &Replay<G>) -> Verdict {
    (0..).zip(replay.states()).try_for_each(|(tick, state)| {
        let what = match panics::catch(|| [(); 2].map(|()| replay.game().picture(&state))) {
            Ok([first, second]) if first == second => return Ok(()),
            Ok([first, second]) => in_a_row(&[("drawn once", &first), ("drawn again", &second)]),
            Err(panic) => panicked(&panic),
        };
        Err(format!("{}\n\n{what}", script_to(replay, tick)))
    })
}

fn pictures_of<G: Simulation>(replay: &Replay<G>) -> impl Iterator<Item = String> {
    replay.states().into_iter().map(|state| replay.game().picture(&state))
}

/// Whether the picture changes once the game's keys are over, with no wish left waiting.
fn goes_on_afterwards<G: Simulation>(replay: &Replay<G>) -> bool {
    let (game, mut wishes) = (replay.game(), G::Wishes::default());
    let mut state = replay.states().pop().expect("a game has a start");
    let ticks = if replay.script.ticks() == 0 { IDLE_AT_THE_START } else { IDLE_AFTER_A_GAME };
    // Each picture is drawn after a tick, since the first may only tidy up after the last key.
    varies((0..ticks).map(|_| {
        game.tick(&mut state, &mut wishes);
        game.picture(&state)
    }))
}

fn varies<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let mut items = items.into_iter();
    items.next().is_some_and(|first| items.any(|item| item != first))
}

fn script_to<G: Simulation>(replay: &Replay<G>, tick: u32) -> String {
    let mut script = replay.script.clone();
    script.cut_at(tick);
    let words = script.words::<G>().join(" ");
    format!("script    {}", if words.is_empty() { "(none: this is the start)" } else { &words })
}

/// The same game, in which the player does nothing but restart.
fn without_keys<G: Simulation>(replay: &Replay<G>) -> Replay<G> {
    let mut idle = replay.unplayed();
    for tick in 0..replay.script.ticks() {
        for input in replay.script.inputs_after(tick) {
            if let Input::Press(Button::Restart) | Input::Release(Button::Restart) = input {
                idle.script.push(input);
            }
        }
        idle.script.wait(1);
    }
    idle
}
