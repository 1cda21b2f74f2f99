use std::fs;

use course_pack::checks::{mastery, snake};
use lesson_kit::exercise::Exercise;
use parcel::Files;

use super::{Class, FoundAnswer};
use crate::exercise_bank::ExerciseBank;

const CRASHES: Exercise = snake::crashes::EXERCISE;
const DEEP: &str = "crates/snake/exercises/crashes.rs";

fn answer(body: &str) -> Vec<u8> {
    CRASHES.starter.replace("todo!()", body).into()
}

fn files<const N: usize>(files: [(&str, Vec<u8>); N]) -> Files {
    files.map(|(path, bytes)| (path.to_owned(), bytes)).into()
}

fn zip<const N: usize>(all: [(&str, Vec<u8>); N]) -> Vec<u8> {
    parcel::zip(&files(all)).unwrap()
}

/// The class is the same as a folder, as a zip file, and as a zip file of that folder.
fn gather(files: &Files) -> Class {
    let (folder, bank) = (tempfile::tempdir().unwrap(), ExerciseBank::shipped());
    let at = |name: &str| folder.path().join(name);
    parcel::write_all(files, &at("class")).unwrap();
    let wrapped = parcel::in_folder("class", files.clone());
    fs::write(at("class.zip"), parcel::zip(&wrapped).unwrap()).unwrap();
    let [class, zipped] = ["class", "class.zip"].map(|it| Class::gather(&bank, &at(it)).unwrap());
    assert_eq!(summary(&class), summary(&zipped));
    class
}

/// For each student: the name, the number and the places of the answers to `snake/crashes`.
fn summary(class: &Class) -> Vec<String> {
    let line = |it: &super::HandIn| {
        let places =
            |all: &Vec<FoundAnswer>| Vec::from_iter(all.iter().map(|it| &*it.place)).join(" ");
        let places = it.answers.get(CRASHES.id).map_or("-".to_owned(), places);
        let number = it.submitter.number.iter().map(|it| format!(" #{}", it.digits()));
        let late = if it.is_late { " late" } else { "" };
        format!("{}{}{late}: {places}", it.submitter.name, String::from_iter(number))
    };
    class.hand_ins.values().map(line).collect()
}

#[test]
fn a_name_from_a_mac_is_the_same_name() {
    let class = gather(&files([
        ("Jose\u{301}/crashes.rs", answer("true")),
        ("José.zip", zip([("crashes.rs", answer("true"))])),
        ("Zoe\u{308}_21_assignsubmission_file/crashes.rs", answer("true")),
    ]));
    assert_eq!(summary(&class), ["José: Jose\u{301}/crashes.rs", "Zoë #21: crashes.rs"]);
}

#[test]
fn an_answer_is_found_in_any_shape() {
    let windows =
        format!("\u{feff}{}", CRASHES.starter.replace("todo!()", "true").replace('\n', "\r\n"));
    let class = gather(&files([
        ("a/crashes.rs", answer("true")),
        (&format!("b/week 3/final/{DEEP}"), windows.into()),
        ("b/__MACOSX/week 3/._crashes.rs", answer("false")),
        ("b/.history/crashes.rs", answer("false")),
        ("c.ZIP", zip([("inner.zip", zip([("me\\Crashes (2).RS", answer("true"))]))])),
        ("d/homework.rs.txt", answer("true")),
        ("e.rs", answer("true")),
        ("notes.pdf", Vec::new()),
    ]));
    let b = format!("b: b/week 3/final/{DEEP}");
    let wanted = [
        "a: a/crashes.rs",
        &b,
        "c: c.ZIP/inner.zip/me/Crashes (2).RS",
        "d: d/homework.rs.txt",
        "e: e.rs",
    ];
    assert_eq!(summary(&class), wanted);
    assert_eq!(class.passed_over, ["notes.pdf"]);
    for hand_in in class.hand_ins.values() {
        assert_eq!(hand_in.answers[CRASHES.id][0].answer.text.as_bytes(), answer("true"));
    }
}

#[test]
fn of_a_whole_checkout_only_the_answers_are_taken() {
    let bank = ExerciseBank::shipped();
    let source = parcel::read_all(bank.here().root(), |it| !it.ends_with(".zip")).unwrap();
    let mut checkout = parcel::starters::unanswered(source);
    checkout.insert(DEEP.to_owned(), answer("true"));
    let simulation = mastery::simulation::EXERCISE;
    checkout.insert(simulation.file(), simulation.solution.into());
    checkout.insert("crates/mastery/exercises/plan.md".to_owned(), "mine".into());
    checkout.insert("crates/mastery/exercises/replays/rare.toml".to_owned(), "rare".into());

    let folder = tempfile::tempdir().unwrap();
    parcel::write_all(&checkout, &folder.path().join("ada/state-over-time")).unwrap();
    let class = Class::gather(&bank, folder.path()).unwrap();
    let ada = class.hand_ins.values().next().unwrap();
    let begun = ada.answers.iter().map(|(id, all)| (*id, all.len())).filter(|it| it.1 > 0);
    assert_eq!(Vec::from_iter(begun), [(simulation.id, 1), (CRASHES.id, 1)]);
    assert_eq!(ada.answers.len(), bank.here().exercises().count());
    assert_eq!((&ada.unreadable, &ada.unrecognised), (&vec![], &vec![]));
    let found = &ada.answers[simulation.id][0];
    assert_eq!((&*found.plan, &*found.answer.beside["replays/rare.toml"]), ("mine", &b"rare"[..]));

    let error = Class::gather(&bank, &folder.path().join("ada/state-over-time")).err().unwrap();
    assert!(error.to_string().contains("is one hand-in"));
}

#[test]
fn two_answers_are_both_kept_but_a_starter_or_a_copy_is_no_second() {
    let old_starter = include_bytes!("../../../tests/checking/crashes-0.1.txt").to_vec();
    let class = gather(&files([
        ("a/1/crashes.rs", answer("true")),
        ("a/2/crashes.rs", answer("false")),
        ("b/1/crashes.rs", CRASHES.starter.into()),
        ("b/2/crashes.rs", answer("true")),
        ("b/3/crashes.rs", answer("true")),
        ("c/crashes.rs", old_starter),
        ("d/essay.txt", Vec::new()),
    ]));
    assert_eq!(
        summary(&class),
        ["a: a/1/crashes.rs a/2/crashes.rs", "b: b/2/crashes.rs", "c: ", "d: -"]
    );
}

#[test]
fn a_file_in_an_odd_place_or_form_counts_by_its_task_or_is_named() {
    let reworded = CRASHES.starter.replace("//! Snake", "//! A snake").into();
    let class = gather(&files([
        ("a/Cargo.toml", Vec::new()),
        ("a/src/crashes.rs", answer("true")),
        ("b/crashes.txt", answer("true")),
        ("c/crashes.pdf", answer("true")),
        ("d/crashes.rs", reworded),
    ]));
    assert_eq!(summary(&class), ["a: a/src/crashes.rs", "b: b/crashes.txt", "c: -", "d: "]);
    let unrecognised = class.hand_ins.values().flat_map(|it| &it.unrecognised);
    assert_eq!(Vec::from_iter(unrecognised), ["c/crashes.pdf"]);
}

#[test]
fn a_download_of_canvas_or_moodle_is_split_by_student() {
    let download = files([
        ("lovelaceada_12_9001_crashes-1.rs", answer("true")),
        ("lovelaceada_12_9002_draw.rs", Vec::new()),
        ("lovelaceada_13_9003_my_1_2_work.zip", zip([("crashes.rs", answer("true"))])),
        ("turingalan_LATE_14_9004_crashes.rs", answer("true")),
        ("hoppergrace_15_text.html", Vec::new()),
        ("Émile Borel_21_assignsubmission_file_/crashes.rs", answer("true")),
        ("Émile Borel_21_assignsubmission_onlinetext_/onlinetext.html", Vec::new()),
        ("Li_Wei_22_assignsubmission_file_crashes.rs", answer("true")),
    ]);
    let wanted = [
        "Li_Wei #22: crashes.rs",
        "hoppergrace #15: -",
        "lovelaceada #12: crashes-1.rs",
        "lovelaceada #13: my_1_2_work.zip/crashes.rs",
        "turingalan #14 late: crashes.rs",
        "Émile Borel #21: crashes.rs",
    ];
    assert_eq!(summary(&gather(&download)), wanted);
    let in_a_folder = files([("submissions.zip", parcel::zip(&download).unwrap())]);
    assert_eq!(summary(&gather(&in_a_folder)), wanted);
}

#[test]
fn loose_files_are_gathered_by_student() {
    let with_no_task = || b"pub fn crashes() {}".to_vec();
    let class = gather(&files([
        ("ada_crashes.rs", with_no_task()),
        ("Ada_turn_queue (1).rs", Vec::new()),
        ("Crashes-bo.rs", answer("true")),
        ("jo_hunt.rs", answer("true")),
        ("cy_crashes.pdf", Vec::new()),
        ("anon_Ab3xZ_9001_crashes.rs", answer("true")),
        ("anon_Ab3xZ_9002_draw.rs", Vec::new()),
        ("LATE_anon_12345_9003_crashes.rs", answer("true")),
        ("Default group_assignsubmission_file/crashes.rs", answer("true")),
        ("Week 5_aking_attempt_2026-10-01-12-00-00_crashes.rs", with_no_task()),
        ("Week 5_aking_attempt_2026-10-01-12-00-00_draw.rs", Vec::new()),
    ]));
    let wanted = [
        "Ada: ada_crashes.rs",
        "Default group: crashes.rs",
        "Week_5_aking_attempt_2026_10_01_12_00_00: Week 5_aking_attempt_2026-10-01-12-00-00_crashes.rs",
        "anon_12345 late: crashes.rs",
        "anon_Ab3xZ: crashes.rs",
        "bo: Crashes-bo.rs",
        "cy: -",
        "jo_hunt: jo_hunt.rs",
    ];
    assert_eq!(summary(&class), wanted);
}

#[test]
fn an_answer_brings_the_files_that_it_names() {
    let names_two = b"mod util; const A: &str = include_str!(\"./level.txt\");".to_vec();
    let class = gather(&files([
        ("a/crashes.rs", names_two.clone()),
        ("a/level.txt", Vec::new()),
        ("a/util.rs", b"mod deep;".to_vec()),
        ("a/util/deep.rs", Vec::new()),
        ("a/crashes_final.rs", Vec::new()),
        ("b_1_91_crashes.rs", names_two),
        ("b_1_92_util.rs", Vec::new()),
    ]));
    let taken = Vec::from_iter(class.hand_ins.values().map(|it| {
        let beside = Vec::from_iter(it.answers[CRASHES.id][0].answer.beside.keys().cloned());
        format!("{} but not {}", beside.join(" "), it.unrecognised.join(" "))
    }));
    assert_eq!(
        taken,
        ["level.txt util.rs util/deep.rs but not a/crashes_final.rs", "util.rs but not "]
    );
}

#[test]
fn names_that_only_look_like_a_download_s_stay_whole() {
    let class = gather(&files([
        ("cs_1_26_ada/a.txt", Vec::new()),
        ("cs_1_26_bo/a.txt", Vec::new()),
        ("cy/hw_3_2026_final.zip", zip([("crashes.rs", answer("true"))])),
    ]));
    assert_eq!(
        summary(&class),
        ["cs_1_26_ada: -", "cs_1_26_bo: -", "cy: cy/hw_3_2026_final.zip/crashes.rs"]
    );
}

#[test]
fn what_cannot_be_read_is_named_and_costs_nobody_else() {
    let nested = (0..4).fold(answer("true"), |inner, _| zip([("in.zip", inner)]));
    let class = gather(&files([
        ("a.zip", b"PK cut short".to_vec()),
        ("b.rar", Vec::new()),
        ("c.zip", zip([("crashes.rs", vec![b' '; 300_000])])),
        ("d.zip", nested),
        ("e/crashes.rs", answer("true")),
    ]));
    let causes =
        ["not a whole zip file", "only zip files", "larger than 256 kB", "inside 3 other", ""];
    assert_eq!(class.hand_ins.len(), causes.len());
    for (hand_in, cause) in class.hand_ins.values().zip(causes) {
        assert!(hand_in.unreadable.concat().contains(cause), "{:?}", hand_in.unreadable);
        assert_eq!(hand_in.answers.is_empty(), !cause.is_empty());
    }
}

#[test]
fn of_two_exercises_with_one_name_a_file_is_the_pack_s_unless_its_task_says_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let with_task =
        |id| format!("//! Check it with `cargo course check {id}`.\nfn a() {{}}").into();
    let class = files([
        ("ada/cooldown.rs", "fn a() {}".into()),
        ("bo/cooldown.rs", with_task("week-5/cooldown")),
        ("cy/cooldown.rs", with_task("timers/cooldown")),
    ]);
    parcel::write_all(&class, folder.path()).unwrap();
    let class = Class::gather(&ExerciseBank::with_a_namesake(), folder.path()).unwrap();
    let ids = Vec::from_iter(class.hand_ins.values().flat_map(|it| it.answers.keys().copied()));
    assert_eq!(ids, ["week-5/cooldown", "week-5/cooldown", "timers/cooldown"]);
}
