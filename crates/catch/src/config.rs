use lesson_kit::Refusal;
use serde::{Deserialize, Serialize};

/// Speeds are per second, so a tick moves things by `speed / TICKS_PER_SECOND`.
pub const TICKS_PER_SECOND: f64 = 60.0;

/// What is chosen before the game starts. Lengths are in the game's own units, not in pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// From the left side, where x is 0, to the right.
    pub width: f64,
    /// From the top, where y is 0, to the bottom.
    pub height: f64,
    /// From one end of the paddle to the other.
    pub paddle_width: f64,
    /// From the bottom to the paddle's top.
    pub paddle_height: f64,
    /// The ball's radius.
    pub radius: f64,
    /// In units a second.
    pub paddle_speed: f64,
    /// In units a second.
    pub ball_speed: f64,
    /// How many misses end the game.
    pub lives: u32,
    /// Where balls appear, in order, and then from the first again: 0 is far left and 1 is far
    /// right.
    pub spawns: Vec<f64>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            width: 480.0,
            height: 320.0,
            paddle_width: 90.0,
            paddle_height: 12.0,
            radius: 9.0,
            paddle_speed: 300.0,
            ball_speed: 120.0,
            lives: 3,
            spawns: vec![0.5, 0.15, 0.85, 0.3, 0.7],
        }
    }
}

impl Config {
    /// Refuses a config that makes no game. It is asked once, so that no rule has to ask again.
    pub fn validate(&self) -> Result<(), Refusal> {
        positive("width", self.width)?;
        positive("height", self.height)?;
        positive("paddle_width", self.paddle_width)?;
        positive("paddle_height", self.paddle_height)?;
        positive("radius", self.radius)?;
        positive("paddle_speed", self.paddle_speed)?;
        positive("ball_speed", self.ball_speed)?;
        Refusal::if_zero("lives", self.lives)?;
        self.everything_fits()?;
        self.spawns_are_fractions()
    }

    fn everything_fits(&self) -> Result<(), Refusal> {
        let Self { width, height, paddle_width, paddle_height, radius, .. } = *self;
        let (diameter, drop) = (2.0 * radius, height - paddle_height);
        if paddle_width > width {
            refuse("paddle_width", &format!("at most `width` ({width:?})"), paddle_width)
        } else if diameter > width {
            refuse("radius", &format!("at most half of `width` ({width:?})"), radius)
        } else if paddle_height >= height {
            refuse("paddle_height", &format!("less than `height` ({height:?})"), paddle_height)
        } else if diameter >= drop {
            let range = format!("less than half of `height` minus `paddle_height` ({drop:?})");
            refuse("radius", &range, radius)
        } else {
            Ok(())
        }
    }

    fn spawns_are_fractions(&self) -> Result<(), Refusal> {
        if self.spawns.is_empty() {
            return Err(Refusal::new("spawns", "must have at least one number, from 0 to 1"));
        }
        match self.spawns.iter().find(|spawn| !(0.0..=1.0).contains(*spawn)) {
            Some(&spawn) => refuse("spawns", "numbers from 0 to 1", spawn),
            None => Ok(()),
        }
    }
}

fn positive(field: &'static str, value: f64) -> Result<(), Refusal> {
    // Every comparison with NaN is false, so ask for what is wanted and not for what is wrong.
    if value > 0.0 && value.is_finite() {
        Ok(())
    } else {
        refuse(field, "a finite number above 0", value)
    }
}

fn refuse(field: &'static str, range: &str, value: f64) -> Result<(), Refusal> {
    Err(Refusal::new(field, format!("must be {range}, not {value:?}")))
}
