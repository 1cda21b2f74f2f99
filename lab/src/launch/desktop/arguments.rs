use std::path::PathBuf;

use clap::Parser;
use session::Place;

use crate::games::{Games, ReadyGame};
use crate::platform::disk;
use crate::screen::Panel;

const SIDES: std::ops::RangeInclusive<u32> = 320..=8192;

/// Play a lesson's game, stop its clock and look inside.
#[derive(Parser)]
#[command(name = "lab", version)]
pub(crate) struct Arguments {
    /// A game, such as snake or life; with none, the menu opens
    game: Option<String>,
    /// Run a classic mistake beside the correct game (`course mistakes` lists them)
    #[arg(long, value_name = "NAME")]
    mistake: Option<String>,
    /// Open a replay file, or a pattern of Life in an RLE file
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Open the replay at this tick, or with `end`, ready to continue
    #[arg(long, value_name = "N", requires = "replay")]
    tick: Option<Place>,
    /// Open these panels
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    pub(super) panel: Vec<Panel>,
    /// Keep what is played in this replay file
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
    /// Save a picture of the window, and exit
    #[arg(long, value_name = "FILE.png", value_parser = png_path)]
    pub(super) screenshot: Option<PathBuf>,
    /// The size of the window [default: 1200x720, or less on a small screen]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = size)]
    pub(super) size: Option<(u32, u32)>,
    /// Print the frames a second, every five seconds
    #[arg(long)]
    pub(super) frame_rate: bool,
    /// From `course lab`: the top of the checkout. Its messages then come on the standard input.
    #[arg(long, hide = true)]
    pub(super) checkout: Option<PathBuf>,
    /// That folder is a student's project, whose game is the only one.
    #[arg(long, hide = true, requires = "checkout")]
    pub(super) project: bool,
}

impl Arguments {
    /// The game to open on, checked before there is any window.
    pub(crate) fn game(&self, games: &Games) -> Result<Option<ReadyGame>, String> {
        let replay = self.replay.as_deref().map(disk::opening).transpose()?;
        let place = self.tick.or(replay.as_ref().map(|it| it.place)).unwrap_or_default();
        let only = games.cards.first().filter(|_| self.project).map(|card| card.name);
        let (game, mistake) = (self.game.as_deref().or(only), self.mistake.as_deref());
        games.opening_named(game, mistake, replay, place)?.map(|it| games.prepare(&it)).transpose()
    }
}

fn png_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    if is_png { Ok(path) } else { Err("the name must end in .png".to_owned()) }
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or(format!("write it as in 1200x720, each from {} to {}", SIDES.start(), SIDES.end()))
}
