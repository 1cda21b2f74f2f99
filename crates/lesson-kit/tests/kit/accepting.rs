//! What `course accept` does to a scenario.

use std::fs;

use lesson_kit::Lesson;
use lesson_kit::accepting::accept_file;

use crate::tally::Tally;

/// What is said of the file, and what it then holds.
fn accept(lines: &str) -> (Result<Option<String>, String>, String) {
    let (file, head) =
        (tempfile::NamedTempFile::new(), format!("format = 1\ngame = '{}'\n", Tally::NAME));
    let path = file.expect("a file can be made").into_temp_path();
    fs::write(&path, format!("{head}{lines}")).expect("it is written");
    let said = accept_file::<Tally>(&path);
    (said, fs::read_to_string(&path).expect("it is there").replace(&head, ""))
}

#[test]
fn only_the_value_changes() {
    let file =
        |count| format!("script = 'up tick' # mine\r\n\r\n[expect]\r\ncount  = {count} # why\r\n");
    assert_eq!(accept(&file(7)), (Ok(Some("    count: 7 → 1\n".to_owned())), file(1)));
    assert_eq!(accept(&file(1)), (Ok(None), file(1)));
}

#[test]
fn a_file_that_is_wrong_in_another_way_is_left_alone() {
    for lines in ["script = 'upp'\nexpect.count = 7", "script = 'tick'\nexpect = 3", "script = ["] {
        let (said, after) = accept(lines);
        assert!(said.is_err() && after == lines, "{lines}: {said:?}");
    }
}
