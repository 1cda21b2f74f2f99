//! What can be asked of any game, knowing nothing of its rules.

use std::path::Path;

use state_core::{Verdict, require};

use super::Check;
use super::check::panicked;
use super::contrast::in_a_row;
use super::games::{HIDDEN_STATE_HINT, REPLAYS_THE_SAME};
use crate::lesson::config_fields;
use crate::random::Depth;
use crate::view::Moment;
use crate::{Lesson, RandomPlay, Replay, Survey, data, keyboard, panics, text};

pub(super) const LAW_OR_GAME_HINT: &str = "Either the law or the game is wrong. Follow the script by hand: does \
    your plan allow what happens at its end?";
pub(super) const EQUALS_ITS_COPY: &str = "Every state equals its own copy.";
pub(super) const NAN_HINT: &str = "A decimal has become NaN, \"not a number\", which equals \
    nothing. Look for `0.0 / 0.0`, or the square root of a negative number.";
/// Of each kind of random play, this share of the games is also played twice and drawn.
const TENTHS_REPLAYED: usize = 3;

impl Check {
    /// It can be played and saved, replays the same, keeps its laws and can always be drawn.
    pub(super) fn is_sound<G: Lesson>(&mut self, plays: &[&RandomPlay<G>]) {
        self.fits_the_lab::<G>();
        if self.is_decided() {
            return;
        }
        let replayed = |play: &&RandomPlay<G>| {
            let tenths = if play.is_timed() { 1 } else { TENTHS_REPLAYED };
            Vec::from_iter((*play).clone().games(play.count() * tenths / 10).replays())
        };
        let some: Vec<Replay<G>> = plays.iter().flat_map(replayed).collect();

        // Two runs of a game that holds a NaN would seem to differ.
        self.in_every_game(EQUALS_ITS_COPY, NAN_HINT, &some, |replay| {
            panics::catch(|| equals_its_copies(replay)).unwrap_or(Ok(()))
        });
        // Before the laws, since a game that goes wrong by chance cannot be shortened or watched again.
        self.example(REPLAYS_THE_SAME, HIDDEN_STATE_HINT, || {
            let [first, second] = [(); 2].map(|()| G::default().start());
            require(first == second, || "Two calls of `start` gave different states.".to_owned())
        });
        self.in_every_game(REPLAYS_THE_SAME, HIDDEN_STATE_HINT, &some, |replay| {
            // A panic is left to the random games, which find the shortest way to it.
            panics::catch(|| plays_twice_alike(replay)).unwrap_or(Ok(()))
        });
        self.scenarios_hold(plays[0], |_| true);
        for play in plays {
            if !self.is_decided() {
                self.random_games(LAW_OR_GAME_HINT, play, None);
            }
        }
        self.in_every_game(
            "Every state has one picture.",
            "`picture` and the view must handle every state, and depend on nothing else, not \
             even the order of a `HashSet`.",
            &some,
            is_always_drawn,
        );
    }

    /// Fails on what the search finds wrong, and keeps the rest of its report as advice.
    pub(super) fn survey<G: Lesson>(
        &mut self,
        play: &RandomPlay<G>,
        source: &Path,
        depth: Depth,
    ) -> Option<Survey<G>> {
        if self.is_decided() {
            return None;
        }
        self.card().is_searching = false;
        let mut survey = play.search_by(depth, source, &mut |is_shortening| {
            let asked = "a search for states that random keys rarely reach.".to_owned();
            self.begin("", "", asked).is_searching = is_shortening;
        });
        if let Some(found) = survey.counterexample.take() {
            self.report_shortest(LAW_OR_GAME_HINT, found);
            return None;
        }
        self.card().advice = survey.to_string();
        Some(survey)
    }

    fn fits_the_lab<G: Lesson>(&mut self) {
        self.example(
            "Each binding is a key of the keyboard, and none is bound twice.",
            "Choose another key in `with_bindings`.",
            || keyboard::refuse_clashes(&G::view()).map_err(|why| format!("But {why}.")),
        );
        self.example(
            "The game's config can be read from a file.",
            "Give `Config` the attribute `#[serde(default)]`, and each enum in it \
             `#[serde(rename_all = \"lowercase\")]`. `from_config` must accept the default.",
            opens_from_a_file::<G>,
        );
        self.example(
            "Each key that the pointer makes can be read from a script.",
            "Keep the pointer's numbers in the key unchanged, and scale them in `wish`. Or write \
             `key_for`.",
            pointer_keys_are_read::<G>,
        );
    }

    pub(super) fn scenarios_hold<G: Lesson>(
        &mut self,
        play: &RandomPlay<G>,
        is_asked: fn(&Replay<G>) -> bool,
    ) {
        let hint = "`cargo course replay FILE --trace` prints each tick of it.";
        for scenario in play.scenarios() {
            if self.is_decided() {
                return;
            }
            drop(self.begin("", hint, format!("this scenario: {}", scenario.name)));
            if scenario.correct().is_ok_and(|replay| !is_asked(&replay)) {
                continue;
            }
            self.example("Each replay in your `replays` folder holds.", hint, || scenario.test());
            if let (true, Ok(replay)) = (self.is_decided(), scenario.correct()) {
                self.report_game(hint, "The scenario", replay);
            }
        }
    }

    fn in_every_game<G: Lesson>(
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
}

fn opens_from_a_file<G: Lesson>() -> Verdict {
    let bare = Replay::new(G::default()).to_string();
    let whole = format!("{bare}[config]\n{}", data::lines(&config_fields(&G::default())));
    // A value of `None` is left out of a file.
    let whole = whole.lines().filter(|line| !line.ends_with(" = \"none\""));
    [Vec::from_iter(whole).join("\n"), bare].iter().try_for_each(|file| {
        match file.parse::<Replay<G>>() {
            Ok(_) => Ok(()),
            Err(error) => Err(format!("{file}\n\nThis is refused: {error}")),
        }
    })
}

fn pointer_keys_are_read<G: Lesson>() -> Verdict {
    let (view, places) = (G::view(), [(0, 0), (3, 2), (137, 59)]);
    places.into_iter().flat_map(|(x, y)| view.keys_of_the_pointer_at(x, y)).try_for_each(|key| {
        let word = G::key_word(key);
        require(G::default().key_for(&word) == Some(key), || format!("`{word}` is not known."))
    })
}

fn equals_its_copies<G: Lesson>(replay: &Replay<G>) -> Verdict {
    (0..).zip(replay.states()).try_for_each(|(tick, state)| {
        require(state == state.clone(), || {
            let fields = text::abridged(&text::fields(&state), 600);
            format!("{}\n\n{fields}", script_to(replay, tick))
        })
    })
}

fn plays_twice_alike<G: Lesson>(replay: &Replay<G>) -> Verdict {
    let runs = replay.states().into_iter().zip(replay.states());
    (0..).zip(runs).try_for_each(|(tick, (first, second))| {
        require(first == second, || {
            let draw = |state| panics::catch(|| replay.game().picture(state)).unwrap_or_default();
            let row = in_a_row(&[("first run", &draw(&first)), ("second run", &draw(&second))]);
            format!("{}\nTwo runs differ at tick {tick}.\n\n{row}", script_to(replay, tick))
        })
    })
}

fn is_always_drawn<G: Lesson>(replay: &Replay<G>) -> Verdict {
    let (game, view) = (replay.game(), G::view());
    (0..).zip(replay.states()).try_for_each(|(tick, state)| {
        let draw = || {
            if tick == 0 || tick == replay.script.ticks() {
                drop(((view.draw)(&Moment::new(game, &state)), (view.status)(game, &state)));
            }
            [(); 2].map(|()| game.picture(&state))
        };
        let what = match panics::catch(draw) {
            Ok([first, second]) if first == second => return Ok(()),
            Ok([first, second]) => in_a_row(&[("drawn once", &first), ("drawn again", &second)]),
            Err(panic) => panicked(&panic),
        };
        Err(format!("{}\n\n{what}", script_to(replay, tick)))
    })
}

fn script_to<G: Lesson>(replay: &Replay<G>, tick: u32) -> String {
    let mut script = replay.script.clone();
    script.cut_at(tick);
    script.in_a_message::<G>("this is the start")
}
