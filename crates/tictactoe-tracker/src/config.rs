use serde::{Deserialize, Serialize};

/// What is chosen before the game starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The number of rows, and of columns.
    pub size: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self { size: 3 }
    }
}
