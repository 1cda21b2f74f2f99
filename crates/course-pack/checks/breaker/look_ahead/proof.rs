use breaker::Velocity;
use lesson_kit::exercise::Proof;

use super::{Answer, EXERCISE, Parts, Plan, check, look_ahead_answer, solution, starter};

const SOUND: Answer = look_ahead_answer!(solution);

#[test]
fn the_check_is_sound() {
    crate::proving::count_bytes();
    Proof::new(&EXERCISE, check, look_ahead_answer!(starter), SOUND)
        .right(
            |parts, plan| {
                if plan.is_none() { Some(by_two_ways(parts)) } else { SOUND(parts, plan) }
            },
        )
        .breaks("copies the bricks", |parts, plan| match plan {
            None => SOUND(&mut parts.clone(), None),
            Some(_) => SOUND(parts, plan),
        })
        .breaks("obeys any decision", |parts, plan| {
            let own = SOUND(parts, None);
            SOUND(parts, plan.and(own))
        })
        .breaks("new cell", |parts, plan| SOUND(parts, plan).map(|it| (parts.1 + it.1, it.1, it.2)))
        .breaks("brick that breaks", |parts, plan| SOUND(parts, plan).map(|it| (it.0, it.1, None)))
        .done();
}

fn by_two_ways((board, ball, velocity, bricks): &Parts) -> Plan {
    let is_inside = board.contains(ball.offset(velocity.across, 0));
    let across = if is_inside { velocity.across } else { -velocity.across };
    let ways = [velocity.down, -velocity.down].map(|down| Velocity::new(across, down));
    let free = ways
        .into_iter()
        .find(|&way| board.contains(*ball + way) && !bricks.contains(&(*ball + way)));
    (
        free.map_or(*ball, |way| *ball + way),
        free.unwrap_or(ways[1]),
        bricks.get(&(*ball + ways[0])).copied(),
    )
}
