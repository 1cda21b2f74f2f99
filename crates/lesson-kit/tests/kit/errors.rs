//! Each error of the reader names the thing, its line and what is allowed.

use lesson_kit::Replay;
use state_core::paddle::Paddle;

const HEAD: &str = "format = 1\ngame = 'paddle'\n";

fn error(text: &str) -> String {
    text.parse::<Replay<Paddle>>().expect_err("the file should be refused").to_string()
}

#[track_caller]
fn assert_errors(head: &str, cases: &[(&str, &str)]) {
    let said: Vec<String> = cases.iter().map(|(rest, _)| error(&format!("{head}{rest}"))).collect();
    assert_eq!(said, Vec::from_iter(cases.iter().map(|(_, expected)| *expected)));
}

#[test]
fn the_first_lines() {
    assert_errors(
        "",
        &[
            (
                "game = 'paddle'",
                "`format` is missing: put a line like `format = 1` above the first [table]",
            ),
            (
                "format = 2\nfuture = true",
                "line 1: this program reads only `format = 1`; a later format needs a later release",
            ),
            (
                "format = '1'",
                "line 1: in `format`: invalid type: string \"1\", expected a whole number",
            ),
            (
                "format = 1",
                "`game` is missing: put a line like `game = \"snake\"` above the first [table]",
            ),
            (
                "format = 1\ngame = 'padle'",
                "line 2: unknown game `padle` (did you mean `paddle`?); allowed: paddle",
            ),
            (
                "format = 1\ngame = 7",
                "line 2: in `game`: invalid type: integer `7`, expected text in \"quotes\"",
            ),
            ("format = 1\nFormat = 1", "line 2: `format` is given twice"),
            ("format = 1\nformat = 1", "line 2: `format = 1` is not valid TOML: duplicate key"),
            (
                "format = 1\ngame = paddle",
                "line 2: `game = paddle` is not valid TOML: text needs quotes, as in \"paddle\"",
            ),
            (
                "format = 1\ngame = “paddle”",
                "line 2: `game = “paddle”` is not valid TOML: string values must be quoted, expected literal string; use straight quotes, not curly ones",
            ),
        ],
    );
}

#[test]
fn a_space_pasted_from_a_web_page_is_named() {
    assert!(error("format =\u{a0}1").contains("it has a no-break or other special space"));
}

#[test]
fn the_script() {
    assert_errors(
        HEAD,
        &[
            (
                "[config]\nscript = 'tick'",
                "`script` is missing: put a line like `script = \"tick*3\"` above the first [table]",
            ),
            (
                "script = ['tick']",
                "line 3: in `script`: invalid type: list, expected text in \"quotes\"",
            ),
            (
                "script = '''\ntick # lfet\nLfet'''",
                "line 5: unknown script word `lfet` (did you mean `left`?); allowed: left, right, restart, tick, tick*N, +KEY, -KEY",
            ),
            (
                "script = '+tick'",
                "line 3: unknown script word `+tick`; allowed: +left, +right, +restart",
            ),
            (
                "script = \"\\u001b[2J\"",
                "line 3: unknown script word `\\u{1b}[2j`; allowed: left, right, restart, tick, tick*N, +KEY, -KEY",
            ),
            (
                "script = 'tick* 4'",
                "line 3: `tick*` needs a whole number and no spaces, as in `tick*40`",
            ),
            (
                "script = 'tick*-1'",
                "line 3: `tick*-1` needs a whole number and no spaces, as in `tick*40`",
            ),
        ],
    );
}

#[test]
fn the_tables() {
    assert_errors(
        &format!("{HEAD}script = ''\n"),
        &[
            (
                "[confg]",
                "line 4: unknown table or field `confg` (did you mean `config`?); allowed: format, game, about, mistake, script, config, start, expect",
            ),
            ("mistake = 'any'", "line 4: unknown mistake `any`; allowed: none"),
            (
                "about = 3",
                "line 4: in `about`: invalid type: integer `3`, expected text in \"quotes\"",
            ),
            ("config = 3", "line 4: `config` is a table: write [config], then its fields"),
            ("[config]\nwidht = 3", "line 5: in `config`: unknown field `widht`, expected `width`"),
            (
                "[config]\nwidth = 3.5",
                "line 5: in `width`: invalid type: decimal `3.5`, expected a whole number of at most 9 digits",
            ),
            (
                "[config]\nwidth = [3]",
                "line 5: in `width`: invalid type: list, expected a whole number of at most 9 digits",
            ),
            ("[start]\nball = 3", "line 5: in `start`: unknown field `ball`, expected `paddle`"),
            (
                "[start]\npaddle = 10",
                "line 4: [start] breaks the law `on-the-board`: it is at column 10. This should hold: The paddle's centre is on the board.",
            ),
            (
                "[expect]\npadle = 3",
                "line 5: unknown field `padle` (did you mean `paddle`?); allowed: paddle",
            ),
            ("[expect]\npaddle = 12:30:00", "line 5: no field takes a date or a time"),
        ],
    );
}

#[test]
fn the_limits() {
    assert_errors(
        HEAD,
        &[
            (
                "script = 'tick*10000000 tick'",
                "line 3: the script is over the limit of 10,000,000 ticks",
            ),
            (
                "script = 'tick*99999999999999999999'",
                "line 3: the script is over the limit of 10,000,000 ticks",
            ),
            ("script = ''\nconfig.width = 1", "line 4: `width` must be from 2 to 2048, not 1"),
            (
                "script = ''\nconfig.width = 2049",
                "line 4: `width` must be from 2 to 2048, not 2049",
            ),
            (
                "script = ''\nconfig.width = 9999999999",
                "line 4: in `width`: invalid value: integer `9999999999`, expected a whole number of at most 9 digits",
            ),
            (
                "script = ''\nconfig.width = 999999999999999999999999",
                "line 4: in `width`: invalid type: integer `999999999999999999999999`, expected a whole number of at most 9 digits",
            ),
        ],
    );
    assert_eq!(error(&"#".repeat((16 << 20) + 1)), "the file is over the limit of 16 MiB");
    assert!(error(&"[".repeat(3_000_001)).starts_with("the file is over the limit of 3,000,000"));
    assert!(error(&"[".repeat(3_000_000)).starts_with("the file is not a replay"));
}

#[test]
fn a_value_that_toml_lacks_gets_advice_that_works() {
    let none = "write \"none\", with its quotes, for a field that can be empty";
    let commas = "a cell or a list is written as in `[5, 3]`, and a number as in `1000.5`";
    for (value, advice) in [
        ("null", none),
        ("None", none),
        ("nil", none),
        ("[1, NULL]", none),
        ("{ x = none }", none),
        ("True", "write `true`, in lower case"),
        ("yes", "write `true`, in lower case"),
        ("FALSE", "write `false`, in lower case"),
        ("no", "write `false`, in lower case"),
        ("-Infinity", "those numbers are written `nan`, `inf` and `-inf`"),
        ("tictactoe", "text needs quotes, as in \"tictactoe\""),
        ("fast", "text needs quotes, as in \"fast\""),
        ("idle", "text needs quotes, as in \"idle\""),
        ("+left tick*2", "text needs quotes, as in \"+left tick*2\""),
        ("(5, 3)", commas),
        ("[5 3]", commas),
        ("5, 3", commas),
        ("0,5", commas),
        ("", "a value is missing"),
    ] {
        let line = format!("food = {value}");
        let expected = format!("line 3: `{}` is not valid TOML: {advice}", line.trim());
        assert_eq!(error(&format!("{HEAD}{line}\n")), expected);
    }
}

#[test]
fn a_file_of_another_kind_is_told_that_it_is_no_replay() {
    for file in [
        "",
        " \n# format = 1\n",
        "Dear all,\n\nThe game is at ten, in the usual format.",
        "[package]\nname = 'snake'\nformat = 'json'\nscript = 'build.sh'",
        "{\"tick\": 2, \"state\": {\"game\": 1}}",
        "<svg version=\"1.1\"></svg>",
        "f\0o\0r\0m\0a\0t\0=\x001\0",
        &"[".repeat(99),
    ] {
        assert!(error(file).starts_with("the file is not a replay. "), "{file}: {}", error(file));
    }
}

#[test]
fn advice_on_commas_is_kept_for_what_looks_like_a_list() {
    for line in ["a = 1]", "a = 1x"] {
        assert!(!error(&format!("{HEAD}{line}")).contains("a cell or a list"), "{line}");
    }
}

/// A line that is `depth` deep, in each way that TOML can nest.
fn nested(depth: usize) -> [String; 6] {
    let dotted = |dots: usize| "a.".repeat(dots) + "a";
    let around = |open: &str, close: &str, count| {
        format!("{}1.5{}", open.repeat(count), close.repeat(count))
    };
    [
        format!("{} = 1.5", dotted(depth)),
        format!("[{}]", dotted(depth - 1)),
        format!("[[{}]]", dotted(depth - 2)),
        format!("a = {}", around("[0.5, ", "]", depth)),
        format!("a = {}", around("{ b = [], a = ", " }", depth - 1)),
        format!("{} = {}", dotted(depth % 4), around("{ a.a.a.a = ", " }", depth / 4)),
    ]
}

/// Windows gives a program's main thread this much stack.
fn errors_on_a_small_stack(files: impl IntoIterator<Item = String> + Send) -> Vec<String> {
    let read = || files.into_iter().map(|file| error(&format!("{HEAD}{file}"))).collect();
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(1 << 20).spawn_scoped(scope, read);
        thread.expect("a thread").join().expect("no panic")
    })
}

#[test]
fn nesting_is_refused_just_past_its_limit() {
    let after_a_long_list = format!("a = [\n1,\n]\nb{}", nested(32)[0]);
    for error in errors_on_a_small_stack(nested(32).into_iter().chain([after_a_long_list])) {
        assert!(error.starts_with("line 3: unknown table or field `a`"), "{error}");
    }
    let too_deep = "tables and lists are nested over the limit of 32 deep";
    for depth in [33, 1000, 50_000] {
        assert_eq!(errors_on_a_small_stack(nested(depth)), vec![format!("line 3: {too_deep}"); 6]);
    }
    let [line, header, ..] = nested(17);
    assert_eq!(
        errors_on_a_small_stack([format!("{header}\n{line}")]),
        [format!("line 4: {too_deep}")]
    );
}

#[test]
fn broken_nesting_cannot_slip_past_the_limit() {
    let pieces = ["", "=", "{", "[", "}", "]", ",", "\n"];
    let pairs = pieces.map(|first| pieces.map(|second| [first, second].concat())).concat();
    let name = "a.".repeat(20) + "a";
    let files = pairs.iter().flat_map(|pair| {
        [format!("{name} = {{{pair}"), format!("{name}{pair}"), format!("[{pair}")]
            .map(|step| format!("a = {{{}", step.repeat(3000)))
    });
    assert!(errors_on_a_small_stack(files).iter().all(|error| error.starts_with("line ")));
}
