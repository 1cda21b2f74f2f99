//! What the game remembers, what a player can ask for, and what a tick can decide.

use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub mode: Mode,
    pub hero: Hero,
    pub lives: u32,
    pub score: u64,
    pub checkpoint: Vec2,
    /// Ticks since the title was left. The time bonus comes from it.
    pub time: u64,
    pub ticks_in_mode: u64,
    pub things: Vec<Thing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Title,
    Playing,
    Fainted,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub at: Vec2,
    pub speed: Vec2,
    pub faces_left: bool,
    /// These two count down, from the last tick on the ground and from the last press of jump.
    pub footing: u8,
    pub urge: u8,
}

/// In the order of their rows on the sprite sheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Firefly,
    Beetle,
    Bat,
    Thorns,
    Lamp,
    Beacon,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub kind: Kind,
    pub at: Vec2,
    /// It goes round an ellipse with this centre and these radii. A flat one is a patrol.
    pub home: Vec2,
    pub orbit: Vec2,
    pub angle: f32,
    pub used_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Left,
    Right,
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Wait,
    Spawn,
    Move(Hero),
    /// Move, and use the thing with this index: gather it, stomp it or light it.
    Use(Hero, Kind, usize),
    Faint(Hero, Option<Kind>),
}
