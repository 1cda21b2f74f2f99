//! Whatever the code does, the tick is named, history is kept, and the next save recovers.

use session::Order::{Jump, Step, Tick};
use session::live::{Change, Printed};
use session::{Opening, Playable, Run};

use crate::counter::program;
use crate::lab::{DOWN, Lab, UP};

fn assert_survives(edit: &'static str, words: &str) -> Vec<(u32, Printed)> {
    let mut lab = Lab::at("", "tick*10", 9);
    assert_eq!(lab.save(edit).shown(), (6, 10, "6"), "{edit}");
    assert!(
        lab.trouble().starts_with("Tick 7: your code") && lab.trouble().contains(words),
        "{}",
        lab.trouble()
    );
    let prints = lab.news().prints;

    assert_eq!(
        lab.orders(&[Step, Jump(2), Jump(9)]).shown(),
        (6, 10, "6"),
        "it keeps short of that tick"
    );
    assert_eq!(lab.save("").shown(), (9, 10, "9"));
    assert_eq!((lab.trouble(), lab.change()), (String::new(), Change::From(7, None)));
    prints
}

#[test]
fn an_endless_loop_that_prints() {
    let (tick, printed) = assert_survives("loops", "Is there an endless loop?").remove(0);
    assert_eq!((tick, printed.lines.len(), printed.lines[0].as_str()), (7, 20, "round and round"));
}

#[test]
fn code_that_waits_for_ever_is_told_so() {
    assert_survives("reads its input", "waited and did not finish");
}

#[test]
fn a_loop_that_sleeps_is_waiting_too() {
    assert_survives("sleeps in a loop", "waited and did not finish");
}

#[test]
fn code_is_watched_before_its_game_is_open() {
    let trouble = session::live::cards_of(&program("never starts")).err().unwrap().to_string();
    assert!(trouble.starts_with("At the start: your code waited"), "{trouble}");
}

#[test]
fn a_slow_start_is_not_held_against_the_code() {
    let lab = Lab::at("is scanned for viruses", "tick*10", 9);
    assert_eq!((lab.shown(), lab.trouble()), ((9, 10, "9"), String::new()));
}

#[cfg(unix)]
#[test]
fn nor_is_time_in_which_it_cannot_run() {
    let mut lab = Lab::at("gets no processor", "tick*5", 5);
    lab.orders(&[Step, Step]);
    assert_eq!((lab.shown(), lab.trouble()), ((7, 7, "7"), String::new()));
}

#[test]
fn every_way_to_die() {
    assert_survives("hoards", "more than 600 MB");
    assert_survives("recurses", "filled the stack");
    assert_survives("exits", "`std::process::exit`");
    assert_survives("aborts", "aborted");
    assert_survives("garbles", "not text");
}

#[test]
fn a_panic_is_a_finding_on_its_tick() {
    let mut lab = Lab::at("", "tick*10", 2);
    let panic = lab.save("panics").frame.report.panic.clone().unwrap();
    assert!(panic.to_string().starts_with("tick 7: a rule panicked: too far"), "{panic}");
    assert_eq!((lab.shown(), lab.trouble()), ((2, 10, "2"), String::new()));
    assert!(lab.save("").frame.report.panic.is_none());
}

#[test]
fn a_death_in_the_future_leaves_the_lab_where_it_is() {
    let mut lab = Lab::at("", "tick*10", 2);
    assert_eq!(lab.save("exits").shown(), (2, 10, "2"));
    assert!(lab.trouble().starts_with("Tick 7"));
}

#[test]
fn a_death_in_play_freezes_the_clock_and_another_key_may_get_past_it() {
    let mut lab = Lab::open("exits", &Opening::new_game("simulation"));
    lab.tap(UP).orders(&[Tick]).tap(DOWN).orders(&[Tick; 7]);
    assert_eq!((lab.shown(), lab.run()), ((6, 6, "6"), Run::Frozen));
    assert!(lab.trouble().starts_with("Tick 7"));

    assert_eq!(lab.orders(&[Jump(5)]).tap(UP).orders(&[Step, Step]).shown(), (7, 7, "17"));
    assert_eq!(lab.trouble(), "");
}

#[test]
fn a_death_in_a_key_loses_only_that_key() {
    let mut lab = Lab::at("exits on a key", "up tick*2", 2);
    assert!(lab.tap(DOWN).trouble().starts_with("A key after tick 2"), "{}", lab.trouble());
    assert_eq!(lab.orders(&[Step]).shown(), (3, 3, "13"));
}

#[test]
fn with_no_child_left_the_last_picture_stays_and_the_game_can_be_saved() {
    for (edit, words) in [("exits in its picture", "Drawing tick 2"), ("cannot start", "no start")]
    {
        let mut lab = Lab::at("", "up tick*2", 2);
        assert_eq!(lab.save(edit).orders(&[Step]).shown(), (2, 2, "12"));
        assert!(lab.trouble().contains(words), "{}", lab.trouble());
        assert!(lab.remote.saved().text.contains("+up -up tick*2"));
        assert_eq!(lab.save("jumps higher").shown(), (2, 2, "22"));
    }
}

#[test]
fn each_print_shows_once_beside_its_tick() {
    let mut lab = Lab::at("prints", "tick*3", 3);
    lab.look.trail = true;
    lab.orders(&[Jump(0), Step, Step]);
    let prints =
        Vec::from_iter(lab.news().prints.into_iter().map(|(tick, it)| (tick, it.lines.join("|"))));
    assert_eq!(prints[..2], [(2, "|count 1".to_owned()), (1, "|count 0".to_owned())]);
    assert!(
        lab.save("").news().prints.iter().all(|(tick, _)| *tick == 0),
        "but for the test runner's own"
    );
}

#[test]
fn of_a_flood_of_prints_only_the_start_is_kept() {
    let lab = Lab::at("floods", "tick*8", 8);
    let (tick, printed) = lab.news().prints.remove(0);
    assert_eq!((tick, printed.lines[2].as_str(), printed.more), (7, "2 éé", 99_980));
    assert_eq!(lab.shown(), (8, 8, "8"));
}
