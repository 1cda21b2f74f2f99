//! New code gets the same start and the same keys.

use lesson_kit::view::Keycap;
use lesson_kit::{Contents, Replay};
use session::Order::{FreezeOrRun, Jump, JumpToEnd, Press, Step, Tick};
use session::live::{Change, Remote};
use session::{Catalog, Look, Opening, Place, Playable, Run};
use state_core::Direction;

use crate::counter::program;
use crate::lab::{DOWN, Lab, UP, file};

#[test]
fn a_child_shows_just_what_a_session_at_home_does() {
    let mut catalog = Catalog::default();
    catalog.lesson::<catch::Catch>("");
    catalog.lesson::<mastery::Life>("");
    let mut look = Look::default();
    (look.state, look.costs, look.lane, look.trail) = (true, true, 40, true);

    for card in &catalog.cards {
        let opening = card.new_game(Some(card.mistakes[0][0]));
        let (mut home, mut lab) =
            (catalog.prepare(&opening).unwrap().session, Lab::open("", &opening));
        home.catch_up();
        lab.look = look.clone();
        let left = Press(Keycap::Arrow(Direction::Left));
        for order in [left, Press(Keycap::Enter), Tick, Tick, Step, Jump(1), left, Step, JumpToEnd]
        {
            home.obey(order);
            let (here, there) = (home.frame(&look), &lab.orders(&[order]).frame);
            assert_eq!(format!("{there:?}"), format!("{here:?}"));
            assert_eq!(lab.remote.saved().text, home.saved().text);
        }
    }
}

#[test]
fn the_lab_stays_on_its_tick_and_says_where_history_first_differs() {
    let mut lab = Lab::at("", "tick*2 up tick*3", 4);
    assert_eq!(lab.shown(), (4, 5, "14"));
    assert_eq!(lab.save("jumps higher").shown(), (4, 5, "24"));
    assert_eq!((lab.run(), lab.change()), (Run::Frozen, Change::From(3, Some("count".into()))));
    assert_eq!(lab.save("jumps higher").change(), Change::Same);
}

#[test]
fn a_difference_in_the_future_counts_too() {
    let mut lab = Lab::at("", "tick*2 up tick*3", 1);
    assert_eq!(lab.save("jumps higher").change(), Change::From(3, Some("count".into())));
}

#[test]
fn the_clock_and_the_waiting_keys_stay_as_they_were() {
    let mut lab = Lab::open("", &Opening::new_game("simulation"));
    assert_eq!(lab.save("").run(), Run::Waiting);
    assert_eq!(lab.tap(DOWN).orders(&[Tick]).tap(UP).save("jumps higher").run(), Run::Running);
    assert_eq!(lab.orders(&[Tick]).shown(), (2, 2, "12"));
    assert_eq!(lab.orders(&[FreezeOrRun]).save("").run(), Run::Frozen);
}

#[test]
fn a_save_moves_the_trail_of_a_text_picture() {
    let mut lab = Lab::at("", "tick up tick", 0);
    lab.look.trail = true;
    let trail =
        |lab: &Lab| Vec::from_iter(lab.frame.pictures[0].text_trail.iter().map(|it| it.0.clone()));
    assert_eq!(trail(lab.orders(&[Jump(0)])), ["1", " "]);
    assert_eq!(trail(lab.save("jumps higher")), ["1", "2"]);
}

#[test]
fn a_branch_is_what_the_next_save_plays() {
    let mut lab = Lab::at("", "tick up tick*4", 0);
    assert_eq!(lab.tap(DOWN).orders(&[Step, Step]).save("").shown(), (2, 2, "-8"));
    assert!(lab.shelf[0].contains("tick up tick*4"), "{:?}", lab.shelf);
}

#[test]
fn a_new_field_is_no_change_to_history() {
    let mut lab = Lab::at("", "up tick*3", 3);
    lab.look.state = true;
    assert_eq!(lab.save("adds a field").frame.report.state[1].name, "newer_field");
    assert_eq!((lab.change(), lab.news().losses), (Change::Same, Vec::new()));
}

#[test]
fn presses_of_a_key_that_has_gone_are_left_out_and_the_old_game_is_kept() {
    let mut lab = Lab::at("", "up tick down tick*2", 3);
    assert_eq!(lab.save("renames a key").shown(), (3, 3, "13"));
    assert_eq!(
        lab.news().losses,
        ["Your code no longer has the key `down`, so those presses are left out."]
    );
    assert_eq!(lab.change(), Change::From(2, Some("count".into())));
    assert_eq!(
        Lab::open("", &Opening::file("", &lab.shelf[0]).at(Place::End)).shown(),
        (3, 3, "3")
    );
}

#[test]
fn a_files_own_start_and_config_outlive_a_save() {
    let text = "format = 1\ngame = 'life'\nabout = 'A \"line\"'\nscript = 'r0c0 tick*2'\n\
                [config]\nwidth = 9\n[start]\ncells = [[3, 3], [4, 3], [5, 3]]";
    let mut lab = Lab::open("", &Opening::file("", text).at(Place::End));
    let before = lab.remote.saved().text;
    assert_eq!(lab.save("").remote.saved().text, before);
    assert_eq!(before.parse::<Replay<mastery::Life>>().unwrap().game().config.width, 9);
}

#[test]
fn saves_in_quick_succession_end_on_the_last() {
    let mut lab = Lab::at("", "up tick*8", 8);
    for edit in ["loops", "exits", "cannot start"] {
        lab.remote.swap(&program(edit));
    }
    assert_eq!(lab.save("jumps higher").shown(), (8, 8, "28"));
    assert_eq!(lab.trouble(), "");
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_with_the_reason() {
    let why = match Remote::open(&program(""), &file("simulation", "fly"), || {}) {
        Err(why) => why,
        // On a busy machine the answer may come too late to refuse.
        Ok(remote) => Lab::around(remote).trouble(),
    };
    assert!(why.contains("unknown script word `fly`"), "{why}");
}

#[test]
fn a_program_lists_its_games() {
    let names =
        Vec::from_iter(session::live::cards_of(&program("")).unwrap().iter().map(|card| card.name));
    assert_eq!(names, ["catch", "life", "simulation"]);
}

#[test]
fn a_long_history_is_compared_to_its_end() {
    let mut lab = Lab::at("", "tick*2500 up tick", 1);
    assert_eq!(lab.save("jumps higher").change(), Change::From(2501, Some("count".to_owned())));
}
