//! Opening a game by its name, or from a file.

use catch::Catch;
use lesson_kit::Contents;
use session::{Catalog, Opening, Place, Prepared, Session};
use snake::Snake;

use crate::impostor::Impostor;
use crate::player::Player;

fn catalog() -> Catalog {
    let mut catalog = Catalog::default();
    catalog.lesson::<Catch>("");
    catalog.lesson::<Snake>("");
    catalog.file_format(|text| Ok(text.replace("serpent", "snake")));
    catalog
}

fn file(origin: &str, game: &str, script: &str) -> Option<Opening> {
    Some(Opening::file(origin, format!("format = 1\ngame = '{game}'\nscript = '{script}'")))
}

fn landed(prepared: Result<Option<Prepared>, String>) -> Session {
    let mut session = prepared.unwrap().unwrap().session;
    while session.shown().report.is_jumping {
        session.catch_up();
    }
    session
}

#[test]
fn a_game_is_found_by_its_name_its_mistake_or_its_file() {
    let catalog = catalog();
    assert!(catalog.prepare_named(None, None, None, Place::Start).unwrap().is_none());
    let named = landed(catalog.prepare_named(Some("SNAKE"), None, None, Place::Start));
    assert_eq!(named.saved().as_new, Some("snake"));
    let converted = file("", "serpent", "tick*2");
    assert_eq!(landed(catalog.prepare_named(None, None, converted, Place::Tick(2))).clock().0, 2);
}

#[test]
fn a_mistake_gets_the_config_of_its_shortest_replay_and_not_its_start() {
    let catalog = catalog();
    let open = |name| landed(catalog.prepare_named(None, Some(name), None, Place::Start)).shown();
    let report = open("Two-Quick-Keys").report;
    assert_eq!((report.mistake, report.end), (Some("two-quick-keys"), 0));
    let setup = open("tail-always-free").report.setup;
    assert!(setup.start.is_empty() && setup.config != report.setup.config);
}

#[test]
fn each_refusal_says_why() {
    let refusal =
        |game, file, place| catalog().prepare_named(game, None, file, place).err().unwrap();
    assert!(refusal(Some("snak"), None, Place::Start).contains("did you mean `snake`?"));
    assert_eq!(
        refusal(Some("catch"), file("", "snake", ""), Place::Start),
        "that replay is of snake, not catch"
    );
    assert_eq!(
        refusal(None, file("", "snake", "tick"), Place::Tick(2)),
        "there is no tick 2: the replay ends at tick 1"
    );
    assert!(
        refusal(None, file("a.toml", "snake", "fly"), Place::Start).starts_with("a.toml: line 3")
    );
    assert!(refusal(None, file("", "snake", "fly"), Place::Start).starts_with("unknown"));
}

#[test]
fn a_students_rules_stay_with_their_game() {
    let mut catalog = catalog();
    catalog.set_own_rules::<Snake>(&["mine"], |game| game);
    catalog.add::<Snake>();
    let boards = |game| landed(catalog.prepare_named(Some(game), None, None, Place::Start)).shown();
    assert_eq!((boards("catch").pictures.len(), boards("snake").pictures.len()), (1, 2));
    assert_eq!(catalog.cards.len(), 2);
}

#[test]
fn a_game_takes_the_place_of_another_of_the_same_name() {
    let mut catalog = catalog();
    catalog.add::<Impostor>();
    assert_eq!(Vec::from_iter(catalog.cards.iter().map(|card| card.title)), ["Catch", "Impostor"]);
}

#[test]
fn a_place_is_a_tick_or_the_end() {
    assert_eq!(("7".parse(), "End".parse()), (Ok(Place::Tick(7)), Ok(Place::End)));
    assert!("-1".parse::<Place>().unwrap_err().contains("whole number"));
}
