//! `snake/whole-game`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use snake::rules::{self, Crashes, Rules};
use snake::{Config, Decision, Snake, State};
use state_core::Direction::{self, Down, Left, Right, Up};
use state_core::{Board, Cell, Game};

use crate::checks::snake::shared::{
    ANY_SIZE, BOARD, LIBRARY, RULE, SHORTCUTS, random_play, shown, snakes_on_boards, ways_on,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/whole-game",
    title: "Put keys and a clock together",
    hints: &[
        "A wish that is waiting has not happened. The neck is still where the last tick left it.",
        "So `may_replace` does not need `waiting`. In `plan`, give `target`, `eats` and `grows` \
         a `let` each, in that order.",
        "In `plan`, start from `state.body.head().neighbour(heading)`, and wrap it if \
         `config.wrap` is true. That is the target. `state.food == Some(target)` says whether the \
         snake eats. It grows if it eats or if `state.growing > 0`. Last, call \
         `crashes(config.board(), &state.body, target, grows)`, and return `Crash` or `Move`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

struct Press {
    waiting: Option<Direction>,
    key: Direction,
    moving: Direction,
}

#[derive(Clone)]
struct Tick {
    config: Config,
    state: State,
    heading: Direction,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Snake>) {
    let answer = swap(Snake::default()).rules;
    check_keys(check, &answer);
    let (usual, others): (Vec<_>, _) =
        ticks().into_iter().partition(|it| it.config.board() == BOARD);
    check_plans(check, &answer, usual.clone(), others);
    check_asking(check, &answer, &usual);
    check.games("Was it a key or the tick that went wrong?", &random_play(), swap);
}

fn check_keys(check: &mut Check, answer: &Rules) {
    let mut presses = Vec::new();
    for moving in [Right, Left, Up, Down] {
        let kept = Direction::ALL.into_iter().filter(|&wish| wish != moving.opposite());
        for waiting in [None].into_iter().chain(kept.map(Some)) {
            presses.extend(Direction::ALL.map(|key| Press { waiting, key, moving }));
        }
    }
    let mut quiz = check.quiz(
        presses,
        [rules::may_replace, answer.may_replace],
        |rule, it| rule(it.waiting, it.key, it.moving),
        |Press { waiting, key, moving }| {
            format!("`may_replace` with waiting = {waiting:?}, key = {key:?}, moving = {moving:?}")
        },
    );
    let reverses = |it: &Press| it.key == it.moving.opposite();

    let hint = "Every key is accepted except one: the opposite of the way the snake is moving.";
    quiz.claim("A turn is kept, and so is straight ahead.", hint, |it| {
        it.waiting.is_none() && !reverses(it)
    });
    quiz.claim("The opposite key is refused.", hint, |it| it.waiting.is_none());
    let hint = "What is waiting is only a wish, and the snake has not moved. Where is its neck?";
    quiz.claim("Two quick keys cannot reverse it.", hint, reverses);
    let hint = "What is waiting has not happened, so it forbids nothing. Only `moving` does.";
    quiz.claim("Any other key replaces the wish that is waiting.", hint, |_| true);
}

fn check_plans(check: &mut Check, answer: &Rules, usual: Vec<Tick>, others: Vec<Tick>) {
    let mut quiz_on = |ticks| {
        check.quiz(
            ticks,
            [rules::plan, answer.plan],
            |plan, it: &Tick| plan(&it.config, &it.state, it.heading, rules::crashes),
            Tick::shown,
        )
    };
    let mut quiz = quiz_on(usual);
    let stays_in = |it: &Tick| BOARD.contains(it.ahead());
    let meets_tail = |it: &Tick| it.ahead() == it.state.body.tail();
    let aim = |_: &Tick, decision: &Decision| match *decision {
        Decision::Move { heading, target, .. } | Decision::Crash { heading, target } => {
            Some((heading, target))
        }
        Decision::Rest => None,
    };
    let crashes = |_: &Tick, decision: &Decision| matches!(decision, Decision::Crash { .. });

    let says = "The decision names `heading`, and the cell that it leads to.";
    let hint = "Use `heading`, not `state.direction`. The target is the head's neighbour that way, \
                in a crash too.";
    quiz.claim_about(says, hint, stays_in, aim);
    let says = "Without `wrap`, the target may be off the board.";
    let hint = "Bring the target back in only if `config.wrap` is set.";
    quiz.claim_about(says, hint, |it| !it.config.wrap, aim);
    let hint = "Wrap the target first, with `config.board().wrap(cell)`.";
    quiz.claim_about("With `wrap`, the target comes back in.", hint, |_| true, aim);
    let says = "It crashes into a wall or its own side, and not into a free cell.";
    let hint = "Ask `crashes` about the target, after any wrapping. Return `Decision::Crash` \
                exactly when it says `true`.";
    quiz.claim_about(says, hint, |it| !meets_tail(it), crashes);
    let hint = "`crashes` needs to know whether the tail stays: after a meal, or while \
                `state.growing > 0`.";
    quiz.claim_about("It may follow its tail, but not while it grows.", hint, meets_tail, crashes);
    let hint = "`eats` is only whether `state.food` is at the target, after any wrapping.";
    quiz.claim("It eats exactly when the food is at the target.", hint, |_| true);
    let hint = "Take the board from `config`. Only `crashes` says what a crash is, however short \
                or long the snake is.";
    quiz_on(others).claim(ANY_SIZE, hint, |_| true);
}

/// With a correct `crashes`, a `plan` that half ignores it would look right.
fn check_asking(check: &mut Check, answer: &Rules, usual: &[Tick]) {
    let stand_ins: [(&str, Crashes); 3] = [
        ("says that every move is a crash", |_, _, _, _| true),
        ("says that no move is a crash", |_, _, _, _| false),
        ("returns the `grows` that it is given", |_, _, _, grows| grows),
    ];
    let hint = "Do not test for a crash yourself, even at a wall. Call the function that is the last \
                argument, and tell it that the snake grows if it eats or if `state.growing > 0`.";
    let cases = stand_ins
        .iter()
        .flat_map(|&(does, crashes)| usual.iter().map(move |it| (it.clone(), does, crashes)));
    let mut quiz = check.quiz(
        cases.collect(),
        [rules::plan, answer.plan],
        |plan, (it, _, crashes): &(Tick, &str, Crashes)| {
            plan(&it.config, &it.state, it.heading, *crashes)
        },
        |(it, does, _)| format!("{}\nThis time `crashes` {does}.", it.shown()),
    );
    quiz.claim(
        "`plan` obeys the `crashes` that it is given, and tells it whether the snake grows.",
        hint,
        |_| true,
    );
}

/// Each snake going each way, with the food elsewhere or in its path.
fn ticks() -> Vec<Tick> {
    let (start, mut all) = (Snake::default().start(), Vec::new());
    for (wrap, growing) in [(false, 0), (true, 0), (false, 1), (true, 2), (false, 1 << 32)] {
        for (board @ Board { width, height }, body) in snakes_on_boards() {
            let config = Config { width, height, wrap, ..Config::default() };
            let moved = |way: &Direction| ways_on(&body).all(|on| on != way.opposite());
            let direction = Direction::ALL.into_iter().find(moved).unwrap_or(Right);
            for heading in ways_on(&body).filter(|&way| way != direction.opposite()) {
                let foods = [
                    Cell::new(width - 1, 0),
                    Cell::new(0, 0),
                    board.wrap(body.head().neighbour(heading)),
                ];
                for food in foods.into_iter().filter(|food| !body.taken.contains(food)).map(Some) {
                    let state =
                        State { body: body.clone(), direction, food, growing, ..start.clone() };
                    all.push(Tick { config: config.clone(), state, heading });
                }
            }
        }
    }
    all
}

impl Tick {
    fn ahead(&self) -> Cell {
        self.state.body.head().neighbour(self.heading)
    }

    fn shown(&self) -> String {
        let State { body, food, growing, .. } = &self.state;
        let (heading, wrap) = (self.heading, self.config.wrap);
        format!(
            "{}, heading = {heading:?}, wrap = {wrap}, growing = {growing}",
            shown(self.config.board(), body, *food)
        )
    }
}
