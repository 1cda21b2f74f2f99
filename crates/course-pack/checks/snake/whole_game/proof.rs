use snake::rules::{self, Crashes};
use snake::{Config, Decision, State};
use state_core::Direction;

use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(may_replace, plan)
        .breaks("Two quick keys cannot reverse it", mistake("two-quick-keys"))
        .breaks("With `wrap`", with!(plan = never_wraps))
        .breaks("not while it grows", with!(plan = grows_only_on_a_meal))
        .breaks("Any other key replaces", with!(may_replace = keeps_the_first_key))
        .breaks("straight ahead", with!(may_replace = refuses_straight_on))
        .breaks("Without `wrap`", with!(plan = wraps_regardless))
        .breaks("names `heading`", with!(plan = goes_the_old_way))
        .breaks("It eats exactly when", with!(plan = eats_before_wrapping))
        .breaks("its own side", with!(plan = asks_only_about_walls))
        .breaks_unseen("that it is given", with!(plan = has_its_own_crashes))
        .breaks_unseen("not while it grows", with!(plan = counts_growth_in_32_bits))
        .breaks_unseen("any size", with!(plan = ends_as_the_board_fills))
        .right(with!(may_replace = |_, key, moving| key.opposite() != moving, plan = by_matching))
        .breaks_unseen("that it is given", with!(plan = judges_the_walls_itself))
        .showing("no move is a crash")
        .breaks_unseen("whether the snake grows", with!(plan = keeps_quiet_about_a_meal))
        .showing("returns the `grows`")
        .done();
}

fn never_wraps(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    rules::plan(&Config { wrap: false, ..config.clone() }, state, heading, crashes)
}

fn grows_only_on_a_meal(
    config: &Config,
    state: &State,
    way: Direction,
    crashes: Crashes,
) -> Decision {
    rules::plan(config, &State { growing: 0, ..state.clone() }, way, crashes)
}

fn by_matching(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    let ahead = state.body.head().neighbour(heading);
    let target = if config.wrap { config.board().wrap(ahead) } else { ahead };
    let eats = state.food.is_some_and(|it| it == target);
    match crashes(config.board(), &state.body, target, state.growing != 0 || eats) {
        true => Decision::Crash { heading, target },
        false => Decision::Move { heading, target, eats },
    }
}

fn eats_before_wrapping(
    config: &Config,
    state: &State,
    way: Direction,
    crashes: Crashes,
) -> Decision {
    let food = state.food.filter(|&food| food == state.body.head().neighbour(way));
    rules::plan(config, &State { food, ..state.clone() }, way, crashes)
}

fn keeps_the_first_key(waiting: Option<Direction>, key: Direction, moving: Direction) -> bool {
    waiting.is_none() && key != moving.opposite()
}

fn refuses_straight_on(_: Option<Direction>, key: Direction, moving: Direction) -> bool {
    key != moving && key != moving.opposite()
}

fn wraps_regardless(config: &Config, state: &State, way: Direction, crashes: Crashes) -> Decision {
    rules::plan(&Config { wrap: true, ..config.clone() }, state, way, crashes)
}

fn goes_the_old_way(config: &Config, state: &State, _: Direction, crashes: Crashes) -> Decision {
    rules::plan(config, state, state.direction, crashes)
}

fn asks_only_about_walls(config: &Config, state: &State, way: Direction, _: Crashes) -> Decision {
    rules::plan(config, state, way, |board, _, target, _| !board.contains(target))
}

fn has_its_own_crashes(config: &Config, state: &State, way: Direction, _: Crashes) -> Decision {
    rules::plan(config, state, way, rules::crashes)
}

fn counts_growth_in_32_bits(
    config: &Config,
    state: &State,
    way: Direction,
    crashes: Crashes,
) -> Decision {
    rules::plan(
        config,
        &State { growing: u64::from(state.growing as u32), ..state.clone() },
        way,
        crashes,
    )
}

fn ends_as_the_board_fills(
    config: &Config,
    state: &State,
    way: Direction,
    crashes: Crashes,
) -> Decision {
    let has_room = state.body.order.len() + 1 < (config.width * config.height) as usize;
    rules::plan(config, state, way, if has_room { crashes } else { |_, _, _, _| true })
}

fn judges_the_walls_itself(
    config: &Config,
    state: &State,
    way: Direction,
    crashes: Crashes,
) -> Decision {
    let is_outside = !config.wrap && !config.board().contains(state.body.head().neighbour(way));
    rules::plan(config, state, way, if is_outside { |_, _, _, _| true } else { crashes })
}

fn keeps_quiet_about_a_meal(
    config: &Config,
    state: &State,
    way: Direction,
    crashes: Crashes,
) -> Decision {
    match rules::plan(config, &State { food: None, ..state.clone() }, way, crashes) {
        Decision::Move { heading, target, .. } => {
            Decision::Move { heading, target, eats: state.food == Some(target) }
        }
        crash => crash,
    }
}
