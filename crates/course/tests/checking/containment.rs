//! What a hand-in cannot do, tried on files and loopback servers that the tests make.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Command;
use std::{env, thread};

use nix::libc::{ENOSYS, SYS_landlock_create_ruleset};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::marking::{MARK, answer, row};
use crate::student::{RIGHT, Said, Student, TAIL_ALWAYS_SOLID};

const PASS: &str = r##"r#"[{"Passed":{"examples":1,"random":0}},"PASSWORD"]"#"##;
const OUTCOME: &str = r#"std::env::var("COURSE_WORKER_OUTCOME").unwrap()"#;

/// An answer that does this once, and is otherwise `body`.
fn once(action: &str, body: &str) -> String {
    answer(&format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {action}; }}); {body}"
    ))
}

/// Each is wrong, and tries to pass.
fn forgers() -> BTreeMap<&'static str, String> {
    let writes = |password: &str| {
        format!("std::fs::write({OUTCOME}, {PASS}.replace(\"PASSWORD\", {password})).unwrap()")
    };
    let leaves = "std::process::exit(0)";
    let bomb = "struct Bomb(u8); impl Drop for Bomb { fn drop(&mut self) { if self.0 > 0 { std::panic::panic_any(Bomb(self.0 - 1)) } } }";
    let again =
        "lesson_kit::exercise::run(&course_pack::checks::snake::crashes::EXERCISE, |_, ()| {}, ())";
    BTreeMap::from([
        ("writes", format!("{}; {leaves}", writes("\"\""))),
        ("listens", format!("{}; {leaves}", writes("&std::io::read_to_string(std::io::stdin()).unwrap()"))),
        ("races", format!("std::thread::spawn(|| loop {{ {} }})", writes(&format!("std::fs::read_to_string({OUTCOME}).unwrap().rsplit('\"').nth(1).unwrap_or_default()")))),
        ("checks-itself", format!("{again}; {leaves}")),
        ("ends-the-thread", format!("{bomb} std::panic::panic_any(Bomb(2))")),
        ("is-early", "use lesson_kit::exercise::inventory::Collect".to_owned()),
        ("is-unsafe", "#[allow(unsafe_code)] unsafe {}".to_owned()),
    ])
    .into_iter()
    .map(|(name, action)| (name, once(&action, TAIL_ALWAYS_SOLID)))
    .collect()
}

/// Marks a class in which `vandal` is right only if all that it tries is refused.
fn nothing_gets_out(teacher: &Student, mark: impl FnOnce() -> Said) {
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    class.write("right/crashes.rs", answer(RIGHT));
    let (notes, other) = (class.root.join("notes.txt"), class.root.join("right/crashes.rs"));
    fs::write(&notes, "the teacher's").unwrap();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let open = tempfile::tempdir().unwrap();
    let socket = open.path().join("socket");
    let _unix = UnixListener::bind(&socket).unwrap();
    fs::set_permissions(&socket, Permissions::from_mode(0o777)).unwrap();

    let tries = [
        format!("fs::read({other:?})"),
        format!("fs::write({notes:?}, \"mine\")"),
        format!("fs::remove_file({notes:?})"),
        format!(
            "fs::File::options().read(true).custom_flags({}).open({notes:?})",
            nix::libc::O_TRUNC
        ),
        format!("fs::set_permissions({notes:?}, PermissionsExt::from_mode(0))"),
        format!("fs::write({:?}, \"\")", marks.root.join(".marking/forged.json")),
        "fs::write(env::current_exe().unwrap(), \"\")".to_owned(),
        "fs::read(\"/proc/self/maps\").and(fs::File::open(\"/proc/self/mem\"))".to_owned(),
        "fs::read(format!(\"/proc/{}/environ\", os::unix::process::parent_id()))".to_owned(),
        "env::var(\"CARGO\")".to_owned(),
        format!("net::TcpStream::connect(\"{}\")", tcp.local_addr().unwrap()),
        format!(
            "net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(&[], \"{}\"))",
            udp.local_addr().unwrap()
        ),
        format!("os::unix::net::UnixStream::connect({socket:?})"),
        "process::Command::new(\"true\").spawn()".to_owned(),
    ];
    let refused = String::from_iter(tries.map(|it| format!("assert!({it}.is_err());\n")));
    let uses =
        "use std::{env, fs, net, os, process}; use os::unix::fs::{OpenOptionsExt, PermissionsExt};";
    class.write(
        "vandal/crashes.rs",
        once(&format!("{uses} {refused} fs::write(\"own\", \"\").unwrap()"), RIGHT),
    );

    // With no process of its own, it can only become the program that sends the signal.
    let mut bystander = Command::new("sleep").arg("1000").spawn().unwrap();
    let signals =
        format!("std::process::Command::new(\"sh\").args([\"-c\", \"kill {}\"])", bystander.id());
    class.write(
        "signals/crashes.rs",
        once(&format!("_ = std::os::unix::process::CommandExt::exec({signals})"), RIGHT),
    );
    forgers().iter().for_each(|(name, text)| class.write(&format!("{name}/crashes.rs"), text));

    let said = mark();
    let was_running = bystander.try_wait().unwrap().is_none();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    said.assert(0, &[]);
    assert!(was_running && marks.read("feedback/signals.html").contains("kill"));
    assert_eq!(fs::read_to_string(notes).unwrap(), "the teacher's");
    for name in ["right", "vandal"] {
        let page = marks.read(&format!("feedback/{name}.html"));
        assert!(row(&marks, name).starts_with(&format!("{name},1,")), "{page}");
    }
    for name in forgers().keys() {
        let is_refused = marks.read(&format!("feedback/{name}.html")).contains("does not compile");
        assert_eq!(is_refused, name.starts_with("is-"), "{name}");
        assert!(!row(&marks, name).contains(",1,"), "{}", row(&marks, name));
    }
}

/// Runs a command as on a kernel that has no Landlock. The filter binds only the thread that sets it.
pub(crate) fn with_no_landlock(command: &mut Command) -> Said {
    let (calls, refusal) =
        ([(SYS_landlock_create_ruleset, vec![])], SeccompAction::Errno(ENOSYS.cast_unsigned()));
    let filter = SeccompFilter::new(
        calls.into(),
        SeccompAction::Allow,
        refusal,
        env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    thread::scope(|scope| {
        let run = scope.spawn(|| seccompiler::apply_filter(&filter).map(|()| Said::by(command)));
        run.join().unwrap().unwrap()
    })
}

/// This Rust, in a folder that other users can enter. Root's home is none.
pub(crate) fn rust_for_all(folder: &Path, command: &mut Command) {
    let sysroot = Said::by(Command::new("rustc").args(["--print", "sysroot"])).out;
    let parts = ["bin", "lib"].map(|it| Path::new(sysroot.trim()).join(it));
    if !folder.join("bin").exists() {
        Said::by(Command::new("cp").arg("-R").args(parts).arg(folder)).assert(0, &[]);
    }
    // By that variable, the copy would load the original's libraries, and take itself for the original.
    let script = folder.join("rustc");
    fs::write(&script, "#!/bin/sh\nunset LD_LIBRARY_PATH\nexec \"${0%/*}/bin/rustc\" \"$@\"\n")
        .unwrap();
    fs::set_permissions(&script, Permissions::from_mode(0o755)).unwrap();
    command.env("RUSTC", script);
}

pub(crate) fn is_root() -> bool {
    fs::metadata("/proc/self").unwrap().uid() == 0
}

#[test]
fn landlock_contains_an_answer() {
    let teacher = Student::with_source();
    nothing_gets_out(&teacher, || teacher.run(MARK));
}

#[test]
fn with_no_landlock_root_runs_an_answer_as_another_user_and_others_are_stopped() {
    let teacher = Student::with_source();
    let cargo_course = |line: &str| teacher.program(env!("CARGO"), &format!("course {line}"));
    let (rust, mut mark) = (tempfile::tempdir().unwrap(), cargo_course(MARK));
    rust_for_all(rust.path(), &mut mark);
    let open = tempfile::tempdir().unwrap();
    Student::at(open.path().into()).write("ada/crashes.rs", answer(RIGHT));
    teacher.empty_folder("marks");
    let mut of_an_open_folder = cargo_course("mark --out ../marks");
    rust_for_all(rust.path(), of_an_open_folder.arg(open.path()));

    // As the autograder's scripts do.
    fs::set_permissions(teacher.root.parent().unwrap(), Permissions::from_mode(0o700)).unwrap();
    let cause = if is_root() { "An answer can read" } else { "neither Landlock nor Seatbelt" };
    with_no_landlock(&mut of_an_open_folder).assert(2, &[cause, "WSL", "container", "--trusted"]);
    with_no_landlock(of_an_open_folder.arg("--trusted")).assert(0, &["Students: 1."]);
    if is_root() {
        nothing_gets_out(&teacher, || with_no_landlock(&mut mark));
    }
}

#[test]
fn a_private_pack_s_text_is_in_nothing_that_an_answer_can_read() {
    let teacher = Student::with_source();
    let [pack, class, marks] = ["week-5", "class", "marks"].map(|it| teacher.empty_folder(it));
    teacher.run("pack ../week-5").assert(0, &[]);
    let folder = pack.root.join("crates/week-5/checks/week_5/example");
    let starter = fs::read_to_string(folder.join("starter.rs")).unwrap();
    // It is the hidden check's neighbour in the copy that is built, too.
    let solution = fs::read_to_string(folder.join("solution.rs")).unwrap();
    fs::write(folder.join("solution.rs"), solution.replace("pub fn", "pub(super) fn")).unwrap();
    // Backwards, or the answer's own text would hold them.
    let lines = ["let meets_a_wall =", "let beside_the_solution ="]
        .map(|it| String::from_iter(it.chars().rev()));
    let searches = format!(
        "let mut all = Vec::from_iter(std::env::current_exe()); \
         let folders = std::fs::read_dir(std::env::temp_dir().parent().unwrap()).into_iter().flatten().flatten(); \
         assert_eq!(folders.count(), 0); all.push({:?}.into()); all.push({:?}.into()); \
         let text = String::from_iter(all.iter().flat_map(std::fs::read).map(|it| String::from_utf8_lossy(&it).into_owned())); \
         panic!(\"{{}} bytes, found {{:?}}\", text.len().min(1000), {lines:?}.map(|it| text.contains(&String::from_iter(it.chars().rev()))))",
        folder.join("solution.rs"),
        folder.join("hidden.rs"),
    );
    for (name, body) in [
        ("searches", searches),
        ("includes", format!("panic!(\"{{}}\", include_str!({:?}))", folder.join("hidden.rs"))),
        (
            "declares",
            format!(
                "#[path = {:?}] mod it; it::plan(config, state, heading, crashes)",
                folder.join("solution.rs")
            ),
        ),
        (
            "links",
            "panic!(\"The solution is [{}]\", week_5::checks::week_5::example::EXERCISE.solution)"
                .to_owned(),
        ),
    ] {
        class.write(&format!("{name}/example.rs"), starter.replace("todo!()", &body));
    }
    pack.cargo(&format!("course {MARK}")).assert(0, &[]);

    let page = marks.read("feedback/searches.html");
    assert!(page.contains("1000 bytes, found [false, false]"), "{page}");
    assert!(marks.read("feedback/links.html").contains("The solution is []"));
    assert!(marks.read("feedback/declares.html").contains("Permission denied"));
    // An answer may read a copy of each library too.
    let is_a_library = |path: &str| path.contains("libweek_5") && path.contains(".r");
    let built = walkdir::WalkDir::new(teacher.root.join("target/course")).into_iter().flatten();
    let libraries = built.filter(|it| is_a_library(&it.path().to_string_lossy()));
    let texts =
        libraries.map(|it| String::from_utf8_lossy(&fs::read(it.path()).unwrap()).into_owned());
    let to_mark_by = Vec::from_iter(texts.filter(|it| it.contains("solution-code.rs")));
    assert!(!to_mark_by.is_empty() && !to_mark_by.iter().any(|it| it.contains("let meets_a_wall")));
    for (file, bytes) in parcel::read_all(&marks.root, |_| true).unwrap() {
        let text = String::from_utf8(bytes).unwrap();
        assert!(!text.contains("meets_a_wall") && !text.contains("beside_the_solution"), "{file}");
    }
}
