//! What the lessons show is what the code does.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use course_pack::StateOverTime;
use course_pack::checks::EXERCISES;
use figures::Gallery;

fn top() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

fn files_in(folder: &Path, ending: &str) -> Vec<(PathBuf, String)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let files = files.filter(|file| file.extension().is_some_and(|it| it == ending));
    files.map(|file| (file.clone(), fs::read_to_string(file).unwrap())).collect()
}

fn lesson_pages() -> Vec<(PathBuf, String)> {
    let mut lessons = Vec::from_iter(EXERCISES.iter().map(|it| it.lesson()));
    lessons.dedup();
    lessons.iter().flat_map(|it| files_in(&top().join("crates").join(it), "md")).collect()
}

fn figure_file() -> String {
    fs::read_to_string(top().join("docs/figures/fast-fingers.toml")).unwrap()
}

#[test]
fn each_still_picture_is_up_to_date_and_in_a_lesson() {
    let (gallery, pages) = (Gallery::of::<StateOverTime>(), lesson_pages());
    for (file, text) in files_in(&top().join("docs/figures"), "toml") {
        let (still, name) = (file.with_extension("svg"), file.file_stem().unwrap().display());
        let figure = gallery.figure(&text).unwrap_or_else(|why| panic!("{name}: {why}"));
        let is_current = fs::read_to_string(still).unwrap() == figure.still();
        assert!(is_current, "{name}: run `cargo run -p figures --example stills`");
        assert!(pages.iter().any(|it| it.1.contains(&format!("/figures/{name}.svg)"))), "{name}");
    }
}

#[test]
fn each_lesson_page_has_three_figures_and_shows_an_example_whole() {
    let examples = |page: &Path| files_in(&page.with_file_name("examples"), "rs");
    for (page, text) in lesson_pages() {
        assert!(text.matches("/figures/").count() >= 3, "{}", page.display());
        assert!(text.contains("--example plain_"), "{}", page.display());
        for (file, source) in
            examples(&page).into_iter().chain(files_in(&top().join("lab/examples"), "rs"))
        {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let is_shown = name.starts_with("plain_") || name.ends_with("_presses");
            if is_shown && text.contains(&format!("--example {name}\n")) {
                let code = source.split_once("\n\n").unwrap().1;
                assert!(text.contains(code), "{} differs from its page", file.display());
            }
        }
    }
}

#[test]
fn each_plain_example_needs_no_library_and_prints_what_its_page_says() {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("plain-example");
    for (page, text) in lesson_pages() {
        let names = text.split("--example ").skip(1).filter_map(|rest| rest.lines().next());
        for name in names.filter(|name| name.starts_with("plain_")) {
            let source = page.with_file_name(format!("examples/{name}.rs"));
            let mut rustc = Command::new("rustc");
            rustc.args(["--edition=2024", "-o"]).args([&program, &source]);
            assert!(rustc.status().unwrap().success(), "{name}");
            let printed = String::from_utf8(Command::new(&program).output().unwrap().stdout);
            assert!(text.contains(&format!("```text\n{}```", printed.unwrap())), "{name}");
        }
    }
}

#[test]
fn each_exercise_is_set_by_a_page() {
    let pages = lesson_pages();
    for exercise in EXERCISES {
        let link = format!("(exercises/{}.rs)", exercise.name().replace('-', "_"));
        assert!(pages.iter().any(|(_, text)| text.contains(&link)), "{}", exercise.id);
    }
}

#[test]
fn an_answer_that_the_game_does_not_give_is_refused() {
    let changed = figure_file().replace("right right right tick", "right tick");
    let why = Gallery::of::<StateOverTime>().figure(&changed).err().unwrap();
    assert!(why.starts_with("`paddle` ends as 5."), "{why}");
}

#[test]
fn a_figure_has_a_shot_for_each_key_and_tick_and_its_words_stay_text() {
    let text = figure_file().replace("caption = \"", "caption = \"<script>");
    let figure = Gallery::of::<StateOverTime>().figure(&text).unwrap();
    let page = figure.markup("it", None).into_string();
    assert_eq!(page.matches("data-step=").count(), 2 * 5);
    assert!(page.contains("right, right, right") && page.contains("<b>7</b>"), "{page}");
    assert!(!page.contains("<script>") && !figure.still().contains("<script>"));
}

#[test]
fn a_figure_names_each_of_its_moments_and_has_a_replay_for_each_side() {
    let figure = Gallery::of::<StateOverTime>().figure(&figure_file()).unwrap();
    let address = |replay: &str| replay.contains("mistake").to_string();
    let page = figure.markup("it", Some(&address)).into_string();
    let values_of = |name: &str| {
        Vec::from_iter(page.split(name).skip(1).map(|rest| rest.split('"').nth(1).unwrap()))
    };
    assert_eq!(values_of("data-moment="), ["0.0", "0.1", "0.2", "0.3", "1.0"]);
    assert_eq!(values_of("href="), ["true", "false"]);
}
