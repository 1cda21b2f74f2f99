//! `state-core/crossing`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod built;

use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::view::{Canvas, Keycap, Moment, Shape, View, palette, point};
use lesson_kit::{BlackBox, Boxed, Brief, RandomPlay, Swap};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use state_core::Game;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "state-core/crossing",
    title: "Build a pedestrian crossing from nothing",
    hints: &[
        "Stop the clock at some `amber`. What must you know, to say what the next picture is? That \
         is your state. The lesson's elevator shows all that `impl Game` needs.",
        "Two pictures can look the same and have different futures, so the state needs a count of \
         ticks as well as the lights. A call waits in the wishes only until the next tick. After \
         that, the state must remember it.",
        "Let the state be an enum of the four pictures, and how many pictures the colour has had. \
         `wish` keeps a press in a `Latest<()>` only at `green`. `decide` is one `match` on the \
         lights. A call does not start the count again, and a new colour starts it at 1.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Rule {
        game: "lesson_kit::Boxed<course_pack::checks::state_core::crossing::Crossing>",
    },
};

/// It has no settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crossing {}

impl Brief for Crossing {
    const NAME: &'static str = "crossing";
    const PERIOD: Duration = Duration::from_millis(600);
    type Key = ();

    fn keys() -> Vec<()> {
        vec![()]
    }

    fn key_word((): ()) -> String {
        "button".to_owned()
    }

    fn correct(&self) -> BlackBox<()> {
        built::new_game()
    }

    fn view() -> View<Boxed<Self>> {
        View::new("Crossing", "Lights that change by the clock, after a call.")
            .drawn_by(draw)
            .with_bindings([(Keycap::Char('b'), ())])
    }
}

fn draw(&Moment { game, state, .. }: &Moment<Boxed<Crossing>>) -> Canvas {
    let (mut canvas, words) = (Canvas::floor(point(6.0, 5.0), 0.0), game.picture(state));
    let lamps = [("walk", palette::RED), ("amber", palette::AMBER), ("green", palette::GREEN)];
    for (place, (word, colour)) in lamps.into_iter().enumerate() {
        let colour = if words.starts_with(word) { colour } else { palette::LINE };
        canvas.stamp(Shape::Disc, point(3.0, 0.8 + 1.1 * place as f32), 1.0, colour);
    }
    canvas.label(words.trim_end(), point(3.0, 4.2), 0.7, palette::TEXT);
    canvas
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Boxed<Crossing>>) {
    // Each script ends on the last tick that its sentence is about, and the ticks before those have
    // been judged already. A number is exact, since an answer may have too many or too few.
    let mut claim =
        |says, hint, script: &str| check.script(says, hint, Boxed::default(), script, swap);
    let hint = "The picture is exactly `green`, however long nobody calls.";
    claim("The lights stay green until somebody calls.", hint, "tick*300");
    let hint = "A tap is over before the tick comes, so keep it as a wish.";
    let call = "The tick after a call shows `green wait`.";
    claim(call, hint, "button tick");
    let hint = "The state must remember the call. The first picture of green is one of the four, \
                even at tick 0.";
    let early = "After an early call, `green wait` lasts until cars have had exactly 4 pictures, \
                 and `amber` follows.";
    for script in ["button tick*4", "tick button tick*3", "tick*2 button tick*2"] {
        claim(early, hint, script);
    }
    let round_hint = "Count from the first picture of each colour.";
    let round = "Then come exactly 2 pictures of amber, exactly 3 of walk, and green.";
    claim(round, round_hint, "button tick*9");
    let hint = "Forget a call once the lights have obeyed it.";
    claim("After `walk`, the lights stay green until the next call.", hint, "button tick*14");
    let hint = "Count the green pictures from the start of green, not from the call. And the tick \
                that accepts a call never goes on to amber.";
    let says =
        "After a late call, there is exactly one picture of `green wait`, and `amber` follows.";
    for script in ["tick*6 button tick*2", "tick*3 button tick*2", "tick*256 button tick*2"] {
        claim(says, hint, script);
    }
    claim(round, round_hint, "tick*6 button tick*7");
    let hint = "Judge a press by the picture at that moment. Do not keep it for the next green.";
    let says = "A press means nothing unless the picture is `green`.";
    for script in [
        "button tick*2 button tick*12",
        "button tick*4 button tick*8",
        "button tick*8 button tick*4",
    ] {
        claim(says, hint, script);
    }
    let hint = "Only `Input::Press` can be a call.";
    claim("Holding and releasing the button mean nothing.", hint, "+button tick*12 -button tick*2");
    let (hint, presses) =
        ("Leave no press waiting after a tick.", "button ".repeat(12) + "tick*14");
    claim("Several calls before one tick are one call.", hint, &presses);
    claim(
        call,
        "The first picture of a later green takes a call too.",
        "button tick*9 button tick",
    );
    let hint = "Start the count again when green comes back, as it starts at tick 0.";
    let says = "Each later green also has exactly 4 pictures after an early call.";
    claim(says, hint, "button tick*9 button tick*4");
    claim(round, round_hint, "button tick*9 button tick*9");

    let play = RandomPlay::new(Just(Boxed::default())).games(100).scripts(20, 6).holding_keys();
    check.games("What was the picture when each press came?", &play, swap);
}
