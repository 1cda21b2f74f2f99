//! Types keys into an app, and compares the script that its model was given with the task's.

use std::time::Duration;

use bevy::input::keyboard::KeyboardFocusLost;
use lesson_kit::exercise::Check;
use state_core::{Verdict, require};
use wiring::Model;

use crate::checks::wiring::shared::{
    FRAME_RATES, QUICK, SLOW, Typing, Wiring, app, frame, in_short, message, typed,
};

const LENGTH: Duration = Duration::from_millis(900);

/// Judges an answer.
pub fn check(check: &mut Check, wiring: Wiring) {
    let mut claim = |says, hint, typing| {
        for rate in FRAME_RATES {
            check.example(says, hint, || {
                [SLOW, QUICK].into_iter().try_for_each(|it| judge(wiring, rate, it, typing))
            });
        }
    };
    let (says, hint) =
        ("With no pause, each press is a wish and each period a tick.", "This is `wire-input`.");
    claim(
        says,
        hint,
        &[(5, "+up"), (5, "+left"), (110, "*left"), (153, "+down"), (310, "-up"), (310, "+right")],
    );
    let hint = "Read the keys before the ticks of their frame. Skip a repeat and a release.";
    claim(
        "Space stops the ticks, from its own frame on.",
        hint,
        &[(305, "+space"), (410, "*space"), (510, "-space")],
    );
    let says = "After a pause, a whole period passes before the next tick.";
    let hint = "The accumulator has time from before the pause, or from the pause itself. Empty it on each paused frame.";
    claim(says, hint, &[(140, "+space"), (150, "-space"), (410, "+space")]);
    claim(says, hint, &[(105, "+space"), (110, "-space"), (205, "+space")]);
    claim(says, hint, &[(30, "+space"), (110, "-space"), (665, "+space"), (800, "+up")]);
    let says = "An arrow in a pause is no wish, and keys count in their order.";
    let hint = "Read Space and the arrows in one loop, and read them in a pause too, so that none is kept for later.";
    claim(
        says,
        hint,
        &[(5, "+space"), (110, "-space"), (205, "+up"), (210, "+space"), (210, "+left")],
    );
    claim(
        says,
        hint,
        &[
            (205, "+up"),
            (205, "+space"),
            (205, "+left"),
            (205, "-space"),
            (205, "+space"),
            (205, "+down"),
        ],
    );
    let says = "Losing the focus pauses the game, and never resumes it.";
    let hint = "Set the flag. Do not flip it.";
    claim(says, hint, &[(205, "focus"), (305, "focus"), (405, "+up"), (505, "+space")]);
}

fn judge(wiring: Wiring, rate: u32, period: Duration, typing: Typing) -> Verdict {
    let mut app = app(rate, period, wiring);
    app.update();
    let (mut expected, mut now, mut spare, mut is_paused) =
        (Vec::new(), Duration::ZERO, Duration::ZERO, false);
    while now < LENGTH {
        let during = now..now + frame(rate);
        for &(_, word) in
            typing.iter().filter(|(at, _)| during.contains(&Duration::from_millis(*at)))
        {
            match word {
                "focus" => is_paused = true,
                "+space" => is_paused = !is_paused,
                _ => expected.extend(word.strip_prefix('+').filter(|_| !is_paused)),
            }
            match word {
                "focus" => drop(app.world_mut().write_message(KeyboardFocusLost)),
                _ => drop(app.world_mut().write_message(message(word))),
            }
        }
        spare = if is_paused { Duration::ZERO } else { spare + frame(rate) };
        while spare >= period {
            spare -= period;
            expected.push("tick");
        }
        app.update();
        now = during.end;

        let given =
            Vec::from_iter(app.world().resource::<Model>().script().iter().map(String::as_str));
        require(expected == given, || {
            let (expected, given) = (in_short(&expected), in_short(&given));
            format!(
                "{rate} frames a second, with a period of {period:?}.\n{}\nAfter {} ms, the model has been given:\n\n\
                 expected  {expected}\nyours     {given}",
                typed(typing),
                now.as_millis()
            )
        })?;
    }
    Ok(())
}
