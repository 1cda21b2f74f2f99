//! GGRS's sync test, as an outside judge: it plays every tick several times, and compares the states.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicI32, Ordering};

use course_pack::StateOverTime;
use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use lesson_kit::{Contents, Lesson, Mistake, Pack, text};
use state_core::paddle::Paddle;
use state_core::{Dice, Input};

struct Types<G>(PhantomData<G>);

impl<G: Lesson> ggrs::Config for Types<G> {
    /// The place of a key in the game's list, and whether it goes down.
    type Input = Option<(usize, bool)>;
    type InputPredictor = ggrs::PredictDefault;
    type State = (G::State, G::Wishes);
    type Address = ();
}

fn sync_test<G: Lesson>(game: &G, seed: u64) -> Result<(), GgrsError> {
    let builder = SessionBuilder::<Types<G>>::new().with_num_players(1)?.with_check_distance(7);
    let (mut session, mut dice, keys) =
        (builder.start_synctest_session()?, Dice::new(seed), game.keys());
    let (mut state, mut wishes) = (game.start(), G::Wishes::default());
    for _ in 0..200 {
        let key = (!keys.is_empty() && dice.roll(3) == 0)
            .then(|| (dice.roll(keys.len()), dice.roll(3) > 0));
        session.add_local_input(0, key)?;
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let mut hasher = DefaultHasher::new();
                    text::json(&state).to_string().hash(&mut hasher);
                    cell.save(
                        frame,
                        Some((state.clone(), wishes.clone())),
                        Some(hasher.finish().into()),
                    );
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    (state, wishes) = cell.load().expect("it was saved");
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    if let Some((place, is_down)) = inputs[0].0 {
                        let input = if is_down { Input::Press } else { Input::Release };
                        game.wish(&state, &mut wishes, input(keys[place]));
                    }
                    game.tick(&mut state, &mut wishes);
                }
            }
        }
    }
    Ok(())
}

/// The names of the games that have passed.
struct Judge(Vec<&'static str>);

impl Contents for Judge {
    fn lesson<G: Lesson>(&mut self, _: &'static str) {
        if !self.0.contains(&G::NAME) {
            (0..3)
                .for_each(|seed| assert_eq!(sync_test(&G::default(), seed), Ok(()), "{}", G::NAME));
            self.0.push(G::NAME);
        }
    }

    fn planted<G: Lesson>(&mut self, _: Vec<Mistake<G>>) {
        self.lesson::<G>("");
    }
}

#[test]
fn every_game_of_the_course_passes() {
    let mut judge = Judge(Vec::new());
    StateOverTime::list(&mut judge);
    assert!(judge.0.len() >= 14, "{:?}", judge.0);
}

#[test]
fn the_worked_examples_pass() {
    let mut judge = Judge(Vec::new());
    judge.lesson::<lantern::Lantern>("");
    judge.lesson::<two_snakes::TwoSnakes>("");
    assert_eq!(judge.0, ["lantern", "two-snakes"]);
}

#[test]
fn a_rule_that_reads_a_global_does_not() {
    static CALLS: AtomicI32 = AtomicI32::new(0);
    let mut game = Paddle::default();
    game.rules.moved_paddle = |_, _, width| CALLS.fetch_add(1, Ordering::Relaxed) % width;
    assert!(matches!(sync_test(&game, 0), Err(GgrsError::MismatchedChecksum { .. })));
}
