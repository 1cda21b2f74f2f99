//! `timers/clock`

use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind};
use proptest::prelude::*;
use state_core::{Verdict, require};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "timers/clock",
    title: "Turn frames into ticks and a blend",
    hints: &[
        "Keep the period, and the time that no tick has used yet. Keep both as a `Duration`.",
        "Limit the frame with `min` before you add it. Then take whole periods away, and count them. \
         What remains, divided by the period, is the blend: `as_secs_f32` is exact enough for that.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["timers::Clock", "course_pack"],
    kind: Kind::Alone,
};

const LONGEST_FRAME: Duration = Duration::from_millis(250);
const FRAMES_SHOWN: usize = 12;

/// From a period and the frames: the blend at the start, and then each frame's ticks and blend.
pub type Answer = fn(Duration, &[Duration]) -> Vec<(u32, f32)>;

/// Gives the frames to a clock of any design.
pub fn run<T>(
    mut clock: T,
    frames: &[Duration],
    advance: fn(&mut T, Duration) -> u32,
    blend: fn(&T) -> f32,
) -> Vec<(u32, f32)> {
    let first = (0, blend(&clock));
    let rest = frames.iter().map(|&frame| (advance(&mut clock, frame), blend(&clock)));
    [first].into_iter().chain(rest).collect()
}

/// Judges an answer.
pub fn check(check: &mut Check, answer: Answer) {
    let ms = Duration::from_millis;
    let mut claim = |says, hint, period, frames: &[u64], with_blend| {
        let frames = Vec::from_iter(frames.iter().map(|&it| ms(it)));
        check.example(says, hint, || judge(answer, ms(period), &frames, with_blend));
    };
    let hint = "Keep the time of each frame, until there is enough for a tick.";
    claim("Short frames add up to a tick.", hint, 100, &[40, 40, 40], false);
    let hint = "A tick takes away one period, and not all the time that has been kept.";
    claim("What a tick does not use is kept.", hint, 100, &[70, 70, 70], false);
    let hint = "Go on for as long as a whole period is left.";
    claim("One frame may hold several ticks.", hint, 30, &[100, 0, 100], false);
    let says = "A tick is due on the very frame that completes its period.";
    let hint = "Exactly one period is enough. A decimal may miss it by a tiny amount, and a `Duration` does not.";
    claim(says, hint, 100, &[100, 99, 1], false);
    claim(says, hint, 100, &[10; 50], false);
    claim(says, hint, 7, &[3; 70], false);
    let says = "A frame of more than 250 ms counts as exactly 250 ms.";
    let hint =
        "Limit the frame, and then add it to what was kept. A period may be longer than the limit.";
    claim(says, hint, 100, &[60, 1000, 0, 89, 1], false);
    claim(says, hint, 1, &[86_400_000, 251, 250], false);
    claim(says, hint, 10_000, &[500; 41], false);
    let says = "The blend is the time that no tick has used, as a part of a period.";
    let hint = "Divide what is left after the ticks by the period. Use decimals for that division.";
    claim(says, hint, 100, &[30, 90, 0, 290, 30], true);
    claim(says, hint, 10_000, &[250; 6], true);

    let says = "The clock is exact to the nanosecond, for an hour.";
    let hint =
        "A period is not always a whole number of milliseconds, or of microseconds. Round nothing.";
    let (period, frames) =
        (Duration::from_secs(1) / 60, [Duration::from_secs(1) / 59].repeat(59 * 3600));
    check.example(says, hint, || judge(answer, period, &frames, true));
    check.example(says, hint, || {
        judge(answer, period, &[period - Duration::from_nanos(1), Duration::from_nanos(1)], false)
    });

    let nanoseconds = |range: std::ops::Range<u64>| range.prop_map(Duration::from_nanos);
    let frames = prop::collection::vec(nanoseconds(0..400_000_000), 0..10);
    let hint = "Follow your code by hand, for the frames that are shown.";
    check.cases(
        "It is right for any frames.",
        hint,
        (nanoseconds(1_000_000..600_000_000), frames),
        |(period, frames)| judge(answer, *period, frames, true),
    );
}

fn judge(answer: Answer, period: Duration, frames: &[Duration], with_blend: bool) -> Verdict {
    let (mut time, length) = (0, period.as_nanos());
    let all = [Duration::ZERO].into_iter().chain(frames.iter().copied());
    for (count, (frame, (ticks, blend))) in all.zip(answer(period, frames)).enumerate() {
        let before = time / length;
        time += frame.min(LONGEST_FRAME).as_nanos();
        let (due, part) = ((time / length - before) as u32, (time % length) as f32 / length as f32);
        require(ticks == due && (!with_blend || (blend - part).abs() <= 0.001), || {
            let given = match count {
                0..=FRAMES_SHOWN => format!("The frames are {:?}.", &frames[..count]),
                _ => format!("There are {count} frames, and the last is {frame:?}."),
            };
            format!(
                "The period is {period:?}. {given} The last gives:\n\n\
                 expected  {due} ticks, blend {part:.3}\nyours     {ticks} ticks, blend {blend:.3}"
            )
        })?;
    }
    Ok(())
}
