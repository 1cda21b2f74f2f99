//! A moment as an address: `?link=2&tick=2&panel=wishes#replay=...&end=1`.
//!
//! The replay is in the fragment, which a browser never sends to the host. `link` comes first and
//! promises `end`, so a link that was cut anywhere between them is known to be incomplete.

use std::collections::BTreeMap;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use session::{Catalog, Opening, Place, Prepared, SavedGame, choose};

use crate::screen::Panel;

const NAMES: [&str; 6] = ["link", "game", "mistake", "tick", "panel", "replay"];
const ADVICE: &str = "Copy all of it, or ask for the game as a file.";

/// The part of a link that follows the lab's own address.
pub(crate) fn write<'a>(game: &SavedGame, panels: impl IntoIterator<Item = &'a Panel>) -> String {
    let panels: Vec<String> = panels.into_iter().map(word).collect();
    let panels =
        if panels.is_empty() { String::new() } else { format!("&panel={}", panels.join(",")) };
    let tick = match (game.place, game.as_new) {
        (Place::End, Some(name)) => return format!("?game={}{panels}", encode(name)),
        (Place::End, None) => "&tick=end".to_owned(),
        (Place::Tick(tick), _) => format!("&tick={tick}"),
        (Place::Step { tick, keys }, _) => format!("&tick={tick}.{keys}"),
        _ => String::new(),
    };
    format!("?link=2{tick}{panels}#replay={}&end=1", encode(&game.text))
}

/// Chat programs take `*`, `_` and others for formatting, so only letters and digits stand bare.
fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace("%20", "+")
}

/// The game and the panels that a link asks for. Names that it does not know, such as those that
/// mail programs add, are passed over.
pub(crate) fn read(
    link: &str,
    catalog: &Catalog,
) -> Result<(Option<Prepared>, Vec<Panel>), String> {
    let parts = link.split(['?', '#']).flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let fields: BTreeMap<_, _> = parts.collect();
    let field = |name: &str| fields.get(name).map(AsRef::<str>::as_ref);
    if is_cut_short(link, field) {
        return Err(format!("This link is incomplete: its end is missing. {ADVICE}"));
    }
    // A link with no `end` to show it may have been cut too.
    let may_be_cut = field("replay").is_some() && field("end").is_none();
    open(field, catalog).map_err(|error| match may_be_cut {
        true => format!("This link is incomplete, or has a fault. {ADVICE} ({error})"),
        false => format!("This link cannot be opened: {error}"),
    })
}

fn is_cut_short<'a>(link: &str, field: impl Fn(&str) -> Option<&'a str>) -> bool {
    let has = |name| field(name).is_some_and(|value| !value.is_empty());
    let last = link.rsplit(['?', '#', '&']).next().unwrap_or_default();
    let ends_in_a_name =
        !last.is_empty() && NAMES.iter().any(|name| format!("{name}=").starts_with(last));
    let has_a_game = has("game") || has("mistake") || has("replay");
    (ends_in_a_name && last != "panel=")
        || (has("link") && field("end").is_none())
        || (has("tick") && !has_a_game)
}

fn open<'a>(
    field: impl Fn(&str) -> Option<&'a str>,
    catalog: &Catalog,
) -> Result<(Option<Prepared>, Vec<Panel>), String> {
    let place = field("tick").map_or(Ok(Place::Start), str::parse)?;
    let replay = field("replay").map(|replay| Opening::file("its replay", replay));
    let game = catalog.prepare_named(field("game"), field("mistake"), replay, place)?;

    let names: Vec<String> = Panel::ALL.iter().map(word).collect();
    let panel =
        |name| choose("panel", name, names.iter().map(String::as_str).zip(Panel::ALL).collect());
    let panels = field("panel").unwrap_or_default().split_terminator(',').map(panel);
    Ok((game, panels.collect::<Result<_, _>>()?))
}

fn word(panel: &Panel) -> String {
    format!("{panel:?}").to_lowercase()
}
