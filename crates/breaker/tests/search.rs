//! Small boards have so few states that a search can visit them all.

use std::collections::{BTreeSet, HashSet, VecDeque};

use breaker::{Breaker, Config, Mode, State};
use lesson_kit::Lesson;
use state_core::paddle::Side;
use state_core::{Cell, Game, Held, Input, Step, work};

/// Shows `visit` each state that has at least `lives` lives, with the fewest ticks that reach it,
/// nearest first, until it returns false. Every tick on the way is held to the laws.
fn explore(game: &Breaker, lives: u32, mut visit: impl FnMut(&State, u32) -> bool) {
    let laws = game.laws();
    let mut seen = HashSet::new();
    let mut frontier = VecDeque::from([(game.start(), 0)]);
    while let Some((before, ticks)) = frontier.pop_front() {
        if !visit(&before, ticks) {
            return;
        }
        // Whatever is pressed or held, it comes to one of these three wishes.
        for key in [None, Some(Side::Left), Some(Side::Right)] {
            let mut wishes = Held::default();
            key.map(|key| game.wish(&before, &mut wishes, Input::Press(key)));
            let (decision, work) = work::count(|| game.decide(&before, &mut wishes));
            let mut after = before.clone();
            game.commit(&mut after, decision);

            let step = Step { before: &before, decision: &decision, after: &after, work };
            for law in &laws {
                assert_eq!(law.judge_step(game, &step), Ok(()), "{} after {before:?}", law.name);
            }
            if after.lives >= lives && seen.insert(all_but_the_trail(&after)) {
                frontier.push_back((after, ticks + 1));
            }
        }
    }
}

/// The trail has no effect on play, so states that differ only there have the same future.
fn all_but_the_trail(state: &State) -> impl std::hash::Hash + Eq + use<> {
    let State { ball, velocity, paddle, score, lives, mode, .. } = *state;
    let bricks: BTreeSet<Cell> = state.bricks.iter().copied().collect();
    (ball, velocity, bricks, paddle, score, lives, mode)
}

fn fastest_win_on_one_life(game: &Breaker) -> Option<u32> {
    let mut fastest = None;
    explore(game, game.config.lives, |state, ticks| {
        fastest = (state.mode == Mode::Won).then_some(ticks);
        fastest.is_none()
    });
    fastest
}

#[test]
fn every_reachable_state_of_the_default_level_is_legal() {
    let (mut endings, mut states) = (HashSet::new(), HashSet::new());
    explore(&Breaker::default(), 0, |state, _| {
        states.insert(all_but_the_trail(state));
        endings.insert((state.mode, state.lives));
        true
    });
    for ending in [(Mode::Won, 3), (Mode::Won, 2), (Mode::Won, 1), (Mode::Over, 0)] {
        assert!(endings.contains(&ending), "the search should reach {ending:?}");
    }
    assert_eq!(states.len(), 112_719);
}

#[test]
fn the_fastest_win_on_one_life_takes_45_ticks() {
    assert_eq!(fastest_win_on_one_life(&Breaker::default()), Some(45));
}

#[test]
fn every_one_brick_layout_can_be_won_on_one_life() {
    let brickyard = Config::default().brickyard();
    assert_eq!(brickyard.area(), 60);
    for brick in brickyard.cells() {
        let config = Config { bricks: [brick].into(), ..Config::default() };
        let game = Breaker::from_config(config).unwrap();
        assert!(fastest_win_on_one_life(&game).is_some(), "{brick} is out of reach");
    }
}

#[test]
fn a_paddle_that_only_reflects_leaves_half_the_bricks_out_of_reach() {
    let mistakes = Breaker::mistakes();
    let mistake = mistakes.iter().find(|it| it.name == "paddle-only-reflects").unwrap();
    let game = (mistake.swap)(Breaker::default());
    let mut never_hit = game.config.bricks.clone();
    explore(&game, game.config.lives, |state, _| {
        never_hit.retain(|brick| state.bricks.contains(brick));
        true
    });
    // The serve is at [4, 6], so column + row stays even.
    assert_eq!(never_hit, [Cell::new(4, 1), Cell::new(6, 1)].into());
}
