//! Types keys into an app, and reads the script that its model was given.

use std::time::Duration;

use lesson_kit::exercise::Check;
use state_core::{Verdict, require};
use wiring::Model;

use crate::checks::wiring::shared::{
    FRAME_RATES, QUICK, SLOW, Typing, Wiring, app, frame, in_short, message, typed,
};

const LENGTH: Duration = Duration::from_millis(500);

/// Which words of a script a claim is about.
#[derive(Clone, Copy)]
enum About {
    Ticks,
    Keys,
    Both,
}

/// Judges an answer.
pub fn check(check: &mut Check, wiring: Wiring) {
    let mut claim = |says, hint, about, typing| {
        for rate in FRAME_RATES {
            check.example(says, hint, || {
                [SLOW, QUICK]
                    .into_iter()
                    .try_for_each(|period| judge(wiring, rate, period, typing, about))
            });
        }
    };
    let hint = "`Update` runs once for each frame, and `FixedUpdate` once for each timestep of \
                `Time<Fixed>`. Set that timestep to the model's period.";
    claim("The model ticks once for each period, at any frame rate.", hint, About::Ticks, &[]);

    let hint = "`just_pressed` lasts for one frame, and a frame may have no tick, or several. A \
                message is read once. Ask whether it is a press.";
    let slowly =
        &[(5, "+up"), (70, "-up"), (110, "+left"), (170, "-left"), (210, "+down"), (310, "+right")];
    claim("Each press of an arrow is one wish for that direction.", hint, About::Keys, slowly);

    let hint = "A set of keys has no order, and holds each key once. Read the messages.";
    let quickly = &[
        (5, "+up"),
        (5, "+left"),
        (5, "-up"),
        (5, "-left"),
        (105, "+left"),
        (105, "+up"),
        (105, "-left"),
        (105, "-up"),
        (205, "+down"),
        (205, "-down"),
        (205, "+down"),
        (205, "-down"),
    ];
    claim("Presses in one frame all count, in their order.", hint, About::Keys, quickly);

    let hint = "A key that is held sends more messages, which have `repeat` set. Skip a key that is no \
                arrow, and go on to the next message.";
    let held =
        &[(5, "+up"), (110, "*up"), (130, "*up"), (210, "+space"), (210, "+left"), (310, "-up")];
    claim(
        "A repeat, a release or another key is no press, and hides no press.",
        hint,
        About::Keys,
        held,
    );

    let hint = "In each frame, Bevy runs `PreUpdate`, then the ticks, and then `Update`. Read the keys \
                before the ticks, and after Bevy's own `InputSystems`.";
    let just_in_time = &[(37, "+up"), (153, "+left"), (223, "+down"), (306, "+right")];
    claim(
        "A press reaches the model before the ticks of its frame.",
        hint,
        About::Both,
        just_in_time,
    );
}

fn judge(wiring: Wiring, rate: u32, period: Duration, typing: Typing, about: About) -> Verdict {
    let mut app = app(rate, period, wiring);
    app.update();
    let (mut expected, mut now) = (Vec::new(), Duration::ZERO);
    while now < LENGTH {
        let during = now..now + frame(rate);
        for (_, word) in
            typing.iter().filter(|(at, _)| during.contains(&Duration::from_millis(*at)))
        {
            app.world_mut().write_message(message(word));
            expected.extend(word.strip_prefix('+').filter(|&key| key != "space"));
        }
        let ticks_by = |time: Duration| (time.as_nanos() / period.as_nanos()) as usize;
        expected.extend(["tick"].repeat(ticks_by(during.end) - ticks_by(during.start)));
        app.update();
        now = during.end;
    }

    let given = Vec::from_iter(app.world().resource::<Model>().script().iter().map(String::as_str));
    let [expected, given] = [expected, given].map(|script| about.part_of(script));
    require(expected == given, || {
        let typed = typed(typing);
        format!(
            "Half a second at {rate} frames a second, with a period of {period:?}.\n{typed}\n\
             The model was given:\n\nexpected  {expected}\nyours     {given}"
        )
    })
}

impl About {
    fn part_of(self, mut script: Vec<&str>) -> String {
        script.retain(|&word| match self {
            Self::Ticks => word == "tick",
            Self::Keys => word != "tick",
            Self::Both => true,
        });
        in_short(&script)
    }
}
