//! Finds a solution's code in another file.

use lesson_kit::source::functions;
use parcel::Files;

/// A shorter body, such as `{ a + b }`, may stand anywhere by chance.
const MIN_BODY_LENGTH: usize = 24;

/// The first of `files` that holds a function of `secret`, under any name and in any layout.
/// A function that the starter has too is no secret.
pub(crate) fn find<'a>(secret: &str, starter: &str, files: &'a Files) -> Option<&'a str> {
    let given = bodies(starter);
    let secrets = Vec::from_iter(bodies(secret).into_iter().filter(|body| !given.contains(body)));
    let holds_one = |bytes: &Vec<u8>| {
        let text = String::from_utf8_lossy(bytes);
        // With no comments, for code; and with only their signs taken off, for a page, a hint or
        // code that was commented out.
        let uncommented = uncommented(&text.replace("\\n", "\n"));
        let forms = [without_comments(&text), without_comments(&uncommented), uncommented];
        let forms = forms.map(|it| without_spaces(&it));
        secrets.iter().any(|body| forms.iter().any(|form| form.contains(body)))
    };
    files.iter().find(|(_, bytes)| holds_one(bytes)).map(|(path, _)| path.as_str())
}

fn bodies(source: &str) -> Vec<String> {
    let body =
        |function: String| Some(without_spaces(function.split_once('{')?.1.strip_suffix('}')?));
    functions(source)
        .into_iter()
        .filter_map(body)
        .filter(|it| it.len() >= MIN_BODY_LENGTH)
        .collect()
}

fn without_comments(text: &str) -> String {
    text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect()
}

/// Each line without the `//`, `///`, `//!` or ` *` that it begins with.
fn uncommented(text: &str) -> String {
    let bare = |line: &str| {
        let line = line.trim_start();
        let after = ["//!", "///", "//", "* "].iter().find_map(|sign| line.strip_prefix(sign));
        format!("{}\n", after.unwrap_or(line))
    };
    text.lines().map(bare).collect()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn a_solution_is_found_under_another_name_in_a_hint_and_in_comments() {
    let helper = "fn helper() { the_starter_has_this_long_body_too() }";
    let solution = format!(
        "{helper} pub fn hop(a: i32) -> i32 {{ // why\n let b = a * 2; (b + 1).clamp(0, 9) }}"
    );
    let leaks =
        |text: &str| find(&solution, helper, &[("file".to_owned(), text.into())].into()).is_some();
    assert!(leaks(
        "impl Frog { fn right(a: i32) -> i32 {\n let b = a*2; // so\n (b + 1).clamp(0, 9)\n} }"
    ));
    assert!(leaks("hints: &[\"Write `let b = a * 2;\\n(b + 1).clamp(0, 9)`.\"]"));
    for sign in ["//", "///", "//!", " *"] {
        assert!(leaks(&format!(
            "{sign} let b = a * 2; // so\n  {sign} (b + 1).clamp(0, 9)\n todo!()"
        )));
    }
    assert!(leaks("todo!() /* let b = a * 2;\n (b + 1).clamp(0, 9) */"));
    assert!(!leaks(helper));
    assert!(!leaks("fn hop(a: i32) -> i32 { todo!() }"));
}
