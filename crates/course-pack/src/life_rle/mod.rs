//! Turns an RLE file, the form in which Life's patterns are published, into a replay.

mod file;
mod pattern;
mod rule;

use lesson_kit::{Lesson, MAX_SIDE, Replay};
use mastery::{Config, Life};
use state_core::Board;

use file::RleFile;
use pattern::Pattern;
use rule::Topology;

/// The least room on each side of a pattern. A large one gets a quarter of its own size.
const LEAST_ROOM: i32 = 12;

/// The text of a Life replay that starts from the pattern, if `text` is RLE. Any other text comes
/// back unchanged, for the reader of replays to judge.
pub fn as_replay(text: String) -> Result<String, String> {
    let Some(file) = RleFile::recognise(&text) else { return Ok(text) };
    let topology = Topology::of(file.rule()?)?;
    let pattern = Pattern::read(&file)?;
    let config = config_for(pattern.size, topology)?;

    let cells = pattern.centred_on(config.board());
    let cells: Vec<String> = cells.map(|cell| format!("[{},{}]", cell.column, cell.row)).collect();
    let mut replay = Replay::new(Life::from_config(config).map_err(|why| why.to_string())?);
    replay.about = file.title().to_owned();
    Ok(format!("{replay}\n[start]\ncells = [{}]\n", cells.join(",")))
}

fn config_for(pattern: Board, topology: Topology) -> Result<Config, String> {
    match topology {
        Topology::Endless => {
            let usual = Config::default();
            let with_room = |side: i32| side + 2 * LEAST_ROOM.max(side / 4);
            Ok(Config {
                width: with_room(pattern.width).clamp(usual.width, MAX_SIDE),
                height: with_room(pattern.height).clamp(usual.height, MAX_SIDE),
                wrap: false,
            })
        }
        Topology::Torus { width, height } if pattern.width <= width && pattern.height <= height => {
            Ok(Config { width, height, wrap: true })
        }
        Topology::Torus { width, height } => {
            Err(format!("the pattern is larger than its own board of {width} by {height}"))
        }
    }
}
