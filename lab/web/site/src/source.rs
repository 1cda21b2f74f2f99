//! A file of the checkout as a page.

/// `note` is a paragraph to put under the title.
pub fn page(path: &str, text: &str, note: &str) -> String {
    let page = plain_page(path, text);
    match page.split_once('\n') {
        Some((title, rest)) if !note.is_empty() => format!("{title}\n\n{note}\n{rest}"),
        _ => page,
    }
}

fn plain_page(path: &str, text: &str) -> String {
    match path.rsplit_once('.').map(|(_, ending)| ending) {
        // Its comments are questions to the student.
        Some("md") => text.replace("<!-- ", "").replace(" -->", ""),
        Some("rs") if path.contains("/exercises/") => exercise(path, text),
        // Under the name "rust", mdBook would wrap it in a `main`.
        Some(language @ ("rs" | "toml")) => format!("# `{path}`\n\n{}", fenced(language, text)),
        _ => format!("# `{path}`\n\n{}", fenced("text", text)),
    }
}

/// The task as prose, and then the starter's code.
fn exercise(path: &str, text: &str) -> String {
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let (task, code) = lines.split_at(lines.iter().take_while(|it| it.starts_with("//!")).count());
    let task: String =
        task.iter().map(|line| line[3..].strip_prefix(' ').unwrap_or("\n")).collect();
    format!("# `{path}`\n\n{task}\n{}", fenced("rs", code.concat().trim_start()))
}

fn fenced(language: &str, code: &str) -> String {
    format!("`````{language}\n{code}`````\n")
}
