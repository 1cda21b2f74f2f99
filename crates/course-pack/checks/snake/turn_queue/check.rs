//! `snake/turn-queue`

use std::collections::VecDeque;

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, every_list};
use snake::Snake;
use snake::rules::{self, Rules};
use state_core::Direction::{self, Down, Left, Right, Up};

use crate::checks::snake::shared::{LIBRARY, RULE, SHORTCUTS, random_play};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/turn-queue",
    title: "Keep quick keys in a bounded queue",
    hints: &[
        "A queue is first in, first out: `push_back` and `pop_front`.",
        "`queue_turn` asks only whether there is room. `next_turn` decides which keys are turns, \
         because it is told which way the snake is moving by then.",
        "In `next_turn`, loop with `while let Some(wish) = queue.pop_front()`, and return from \
         inside the loop at the first wish that is a real turn.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

type Queue = VecDeque<Direction>;

struct Press {
    queue: Queue,
    key: Direction,
    limit: usize,
}

struct Tick {
    queue: Queue,
    moving: Direction,
}

#[derive(Debug, PartialEq)]
struct Taken {
    turn: Option<Direction>,
    left_in_the_queue: Queue,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Snake>) {
    let answer = swap(Snake::default()).rules;
    check_presses(check, &answer);
    check_ticks(check, &answer);
    check.games("Follow the script by hand, and write down the queue.", &random_play(), swap);
}

fn check_presses(check: &mut Check, answer: &Rules) {
    let mut presses = Vec::new();
    let queues = every_list(&[Up, Left, Down, Right], 3).into_iter();
    for queue in queues.chain((4..=6).map(|keys| vec![Up; keys])).map(Queue::from) {
        for limit in [2, 1, 3, 4, 6].into_iter().filter(|&limit| queue.len() <= limit) {
            presses.extend(Direction::ALL.map(|key| Press { queue: queue.clone(), key, limit }));
        }
    }
    for (keys, limit) in [(299, 300), (300, 300), (300, u32::MAX as usize)] {
        presses.push(Press { queue: vec![Up; keys].into(), key: Left, limit });
    }
    let mut quiz = check.quiz(
        presses,
        [rules::queue_turn, answer.queue_turn],
        |rule, it| {
            let mut queue = it.queue.clone();
            rule(&mut queue, it.key, it.limit);
            queue
        },
        |Press { queue, key, limit }| {
            format!("The queue {queue:?}, after `queue_turn` with {key:?} and limit {limit}:")
        },
    );
    let has_room = |it: &Press| it.queue.len() < it.limit;
    let is_plain = |it: &Press| has_room(it) && it.queue.iter().all(|&wish| is_turn(it.key, wish));
    let size = |_: &Press, queue: &Queue| queue.len();

    let hint = "There is room while `queue.len()` is less than `limit`. Then add the key, once.";
    quiz.claim_about("A queue with room grows by one key.", hint, is_plain, size);
    let hint = "The newest key waits longest, so it goes to the back.";
    quiz.claim("A key joins the back.", hint, is_plain);
    let hint = "Store every key that fits. The tick decides whether it is a turn.";
    quiz.claim("Any key is stored, even a repeat or a reversal.", hint, has_room);
    let hint =
        "A queue of `limit` keys is full, and stays as it is. It is the new key that is dropped.";
    quiz.claim("A full queue drops the new key.", hint, |_| true);
}

fn check_ticks(check: &mut Check, answer: &Rules) {
    let mut ticks = Vec::new();
    for moving in [Right, Left, Up, Down] {
        let queues = every_list(&Direction::ALL, 4).into_iter();
        ticks.extend(queues.map(|queue| Tick { queue: queue.into(), moving }));
    }
    for (first, rest) in [(vec![Right; 300], vec![Up]), (vec![Up], vec![Left; 300])] {
        ticks.push(Tick { queue: [first, rest].concat().into(), moving: Right });
    }
    let mut quiz = check.quiz(
        ticks,
        [rules::next_turn, answer.next_turn],
        |rule, it| {
            let mut queue = it.queue.clone();
            Taken { turn: rule(&mut queue, it.moving), left_in_the_queue: queue }
        },
        |Tick { queue, moving }| format!("`next_turn` on {queue:?}, while moving {moving:?}:"),
    );
    let starts_with_a_turn =
        |it: &Tick| it.queue.front().is_some_and(|&wish| is_turn(wish, it.moving));
    let turn = |_: &Tick, taken: &Taken| taken.turn;

    let hint = "With nothing to take, the answer is `None`.";
    quiz.claim("An empty queue gives no turn.", hint, |it| it.queue.is_empty());
    let hint = "The oldest wish is at the front. Return it as soon as you see that it is a turn.";
    quiz.claim_about("A tick takes the oldest turn.", hint, starts_with_a_turn, turn);
    let says = "The turn leaves the queue, and the wishes behind it stay.";
    let hint = "Take the turn out with `pop_front`, and do not change the rest of the queue.";
    quiz.claim(says, hint, starts_with_a_turn);
    let hint = "Straight ahead and straight back are not turns. Take wishes until you find a \
                turn, and return `None` if there is none.";
    quiz.claim_about("A useless key is skipped, and costs no tick.", hint, |_| true, turn);
    let hint = "Take each wish out of the queue as you look at it, whether or not it is a turn.";
    quiz.claim("A useless key that was skipped leaves the queue.", hint, |_| true);
}

fn is_turn(wish: Direction, moving: Direction) -> bool {
    wish != moving && wish != moving.opposite()
}
