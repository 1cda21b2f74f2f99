//! Which of a checkout's files are a student's, and what each begins as.

use crate::Files;

pub fn is_answer(path: &str) -> bool {
    matches!(parts(path)[..], ["crates", _, "exercises", ..])
}

/// The student's file that begins as a copy of this one.
pub fn answer_begun_from(path: &str) -> Option<String> {
    let (lesson, exercise, file) = match parts(path)[..] {
        ["crates", _, "checks", lesson, exercise, file] => {
            (lesson.replace('_', "-"), exercise, file)
        }
        // Release 0.1 keeps the checks in each lesson.
        ["crates", lesson, "checks", exercise, file] => (lesson.to_owned(), exercise, file),
        _ => return None,
    };
    match file {
        "starter.rs" => Some(format!("crates/{lesson}/exercises/{exercise}.rs")),
        "plan.md" => Some(format!("crates/{lesson}/exercises/plan.md")),
        _ => None,
    }
}

/// The same files, with a starter in the place of anybody's answer.
pub fn unanswered(mut files: Files) -> Files {
    files.retain(|path, _| !is_answer(path));
    let starter =
        |(path, bytes): (&String, &Vec<u8>)| Some((answer_begun_from(path)?, bytes.clone()));
    files.extend(Vec::from_iter(files.iter().filter_map(starter)));
    files
}

fn parts(path: &str) -> Vec<&str> {
    path.split('/').collect()
}
