//! Links, and the commands that the lessons tell students to run.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use session::{Place, Session};
use snake::Snake;

use super::rig::{Rig, course};
use crate::games::Games;
use crate::launch::{Arguments, link};
use crate::screen::Panel;

fn link_to(replay: &str) -> String {
    let mut game = Session::new::<Snake>(replay.parse().unwrap(), Place::Tick(2)).saved();
    game.text = replay.to_owned();
    link::write(&game, &[Panel::Wishes, Panel::Laws])
}

#[test]
fn a_copied_link_opens_the_same_moment_with_its_text_intact() {
    let about = "<b>ça & #va?</b> 100% + 雪 _~*";
    let link =
        link_to(&format!("format = 1\ngame = 'snake'\nabout = '{about}'\nscript = '+up tick*3'"));
    assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "?=&,#%+".contains(c)), "{link}");
    let (game, panels) = link::read(&format!("{link}."), &course()).unwrap();

    let mut rig = Rig::menu();
    crate::switch::open(rig.app.world_mut(), game.unwrap().into());
    assert_eq!(rig.settle().script::<Snake>(), "+up tick*3");
    assert_eq!(
        (rig.report().tick, rig.report().about.as_str(), panels),
        (2, about, vec![Panel::Wishes, Panel::Laws])
    );
}

#[test]
fn a_link_that_is_cut_anywhere_says_that_it_is_incomplete() {
    let link = link_to("format = 1\ngame = 'snake'\nscript = 'tick*3'\n[config]\nwidth = 30\n");
    let cuts = ("?l".len()..link.len() - "d=1".len() + 1).map(|end| &link[..end]);
    let without_an_end =
        ["?tick=2", "?tick=2#rep", "#replay=", "#replay=format+%3D+1%0Agame+%3D+%22sn"];
    for cut in cuts.chain(without_an_end) {
        let said = link::read(cut, &course()).err().unwrap_or_default();
        assert!(said.starts_with("This link is incomplete"), "{cut}: {said}");
    }
}

#[test]
fn a_link_of_the_first_release_opens() {
    let link = "?tick=1&panel=laws#replay=format+%3D+1%0Agame+%3D+%22snake%22%0Ascript+%3D+%22tick*2%22%0A";
    assert!(link::read(link, &course()).unwrap().0.is_some());
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (link, error) in [
        ("?game=snak", "did you mean `snake`?"),
        ("?game=catch&mistake=two-quick-keys", "unknown mistake `two-quick-keys`"),
        ("?game=snake&tick=-1", "`tick` must be a whole number"),
        ("?game=snake&tick=5", "the replay ends at tick 0"),
        ("?game=snake&panel=lows", "did you mean `laws`?"),
        ("#replay=format+%3D+2", "its replay: line 1"),
    ] {
        let said = link::read(link, &course()).err().unwrap();
        assert!(said.contains(error), "{link}: {said}");
    }
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

#[test]
fn every_lab_command_in_the_lessons_and_the_manual_opens() {
    let root = Path::new("..");
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let folders = crates
        .filter(|path| path.is_dir())
        .chain(["", "docs", "lab"].map(|folder| root.join(folder)));
    let mut commands = 0;
    for page in folders.flat_map(|folder| pages_in(&folder)) {
        let text = fs::read_to_string(&page).unwrap();
        for command in
            text.lines().filter_map(|line| line.trim().strip_prefix("cargo run -p lab -- "))
        {
            let words = command.split_whitespace().take_while(|word| *word != "#");
            let words = words.map(|word| {
                if word.starts_with("crates/") { format!("../{word}") } else { word.to_owned() }
            });
            let arguments = Arguments::try_parse_from(["lab".to_owned()].into_iter().chain(words));
            let opened = arguments
                .map_err(|error| error.to_string())
                .and_then(|arguments| arguments.game(&Games::new(course())));
            assert_eq!(opened.err(), None, "`{command}` in {}", page.display());
            commands += 1;
        }
    }
    assert!(commands > 0);
}
