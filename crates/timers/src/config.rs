use serde::{Deserialize, Serialize};

/// What no tick changes. Every time is a number of ticks.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// How many pieces the file has.
    pub size: u32,
    /// A try ends after so many ticks with no piece.
    pub time_out: u32,
    /// The wait after one time-out. It doubles with each further one in a row.
    pub first_wait: u32,
    /// So many time-outs in a row end the download.
    pub most_time_outs: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self { size: 40, time_out: 20, first_wait: 10, most_time_outs: 4 }
    }
}
