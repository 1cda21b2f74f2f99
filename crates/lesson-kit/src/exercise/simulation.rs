//! The check of a student's own simulation: a sound game, in which something happens.

use std::path::Path;

use proptest::strategy::LazyJust;
use state_core::{Input, require};

use super::Check;
use super::own_game::LAW_OR_GAME_HINT;
use crate::random::Depth;
use crate::script::Word::{Press, Tap, Wait};
use crate::{Button, Lesson, RandomPlay, Replay};

const GAMES: usize = 100;
const MOST_WORDS: usize = 60;
const WAIT: u32 = 20;
/// A few games go on for hundreds of ticks, since a heap or a counter takes time to overflow.
const LONG_GAMES: usize = 10;
const LONG_WAIT: u32 = 100;
/// Less than a project's, since a check is built with no optimisation.
const SEARCH_EFFORT: usize = 3_000_000;
/// How many ticks one key is used for, shortest first, and how many keys are tried in that way.
const LONG_RUN_TICKS: [u32; 3] = [8, 32, 128];
const LONG_RUN_KEYS: usize = 6;
/// Ticks with no key, to see whether the world moves. A slow world needs the long wait at its start.
const IDLE_AT_THE_START: usize = 1000;
const IDLE_AFTER_A_GAME: usize = 60;

impl Check {
    /// Judges a student's own game: it draws itself, states a law, keeps its laws under random
    /// play, replays the same, changes by itself, and responds to its keys.
    pub fn simulation<G: Lesson>(&mut self) {
        self.simulation_in::<G>(None);
    }

    /// The same, for the game in this file. Its scenarios are in the folder `replays` beside it.
    #[doc(hidden)]
    pub fn simulation_in<G: Lesson>(&mut self, file: Option<&Path>) {
        self.example("The game is called `simulation`.", "Leave `NAME` out.", || {
            require(G::NAME == "simulation", || format!("Its `NAME` is {:?}.", G::NAME))
        });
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
            || {
                let has_one = !G::default().keys().is_empty() || G::view().pointer.is_some();
                require(has_one, || "`keys` returned none.".to_owned())
            },
        );
        if self.is_decided() {
            return;
        }
        let mut play = RandomPlay::new(LazyJust::new(G::default)).holding_keys();
        if let Some(file) = file {
            play = play.with_scenarios(file.with_file_name("replays"));
        }
        let long = play.clone().games(LONG_GAMES).scripts(MOST_WORDS, LONG_WAIT);
        let play = play.games(GAMES).scripts(MOST_WORDS, WAIT);
        self.is_sound(&[&play, &long]);
        if !self.is_decided() {
            self.something_happens(&play.replays().chain(long.replays()).collect::<Vec<_>>());
        }
        let play = play.scripts(MOST_WORDS, 3);
        drop(self.survey(&play, file.unwrap_or(Path::new("")), Depth::Brief(SEARCH_EFFORT)));
        for run in long_runs::<G>() {
            if !self.is_decided() {
                self.play_with_headline(
                    "One key may be pressed for a long time.",
                    LAW_OR_GAME_HINT,
                    run,
                );
            }
        }
    }

    /// The clock and the keys each change the state, and in a way that a player can see.
    fn something_happens<G: Lesson>(&mut self, all: &[Replay<G>]) {
        self.in_some_game(
            "Ticks change the state.",
            "`decide` chooses what happens next, and `commit` must write it into the state.",
            "No random game ever changed.",
            all,
            |replay| varies(replay.states()),
        );
        self.in_some_game(
            "The picture follows the state.",
            "`picture` is given the state. Draw what is in it.",
            "The state changed, but the picture never did.",
            all,
            |replay| varies(pictures_of(replay)),
        );
        self.in_some_game(
            "A key makes a difference.",
            "`wish` must keep the key in `wishes`, `decide` must take it out and act on it, and \
             the picture must show the result.",
            "Every random game looked just as it does with no key pressed.",
            all,
            |replay| pictures_of(replay).ne(pictures_of(&without_keys(replay))),
        );
        let says = "The world changes by itself.";
        let hint = "The clock alone must change something that the picture shows. What does \
                    `decide` choose when no wish is waiting, and does `commit` write it down?";
        let otherwise = "With no key pressed, the picture did not change: at the start, and after \
                         every random game.";
        // A game with no script ends at the start.
        let with_the_start = [&[all[0].unplayed()], all].concat();
        self.in_some_game(says, hint, otherwise, &with_the_start, goes_on_afterwards);
    }

    fn in_some_game<G: Lesson>(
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

/// Random keys cancel out, and seldom reach an edge. These games tap or hold one key for a long
/// time, and then try each other key there.
fn long_runs<G: Lesson>() -> Vec<Replay<G>> {
    let keys = Vec::from_iter(G::default().keys().into_iter().take(LONG_RUN_KEYS).map(Button::Key));
    let mut all = Vec::new();
    for ticks in LONG_RUN_TICKS {
        for &key in &keys {
            let mut holding = vec![Press(key), Wait(ticks)];
            let mut tapping = [Tap(key), Wait(1)].repeat(ticks as usize);
            for &other in keys.iter().filter(|&&other| other != key) {
                holding.extend([Tap(other), Wait(2)]);
                tapping.extend([Tap(other), Wait(1), Tap(key), Wait(1)]);
            }
            all.extend(
                [holding, tapping].map(|words| Replay::new(G::default()).with_words(&words)),
            );
        }
    }
    all
}

fn pictures_of<G: Lesson>(replay: &Replay<G>) -> impl Iterator<Item = String> {
    replay.states().into_iter().map(|state| replay.game().picture(&state))
}

/// Whether the picture changes once the game's keys are over, with no wish left waiting.
fn goes_on_afterwards<G: Lesson>(replay: &Replay<G>) -> bool {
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

/// The same game, in which the player does nothing but restart.
fn without_keys<G: Lesson>(replay: &Replay<G>) -> Replay<G> {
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
