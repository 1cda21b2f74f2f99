use parcel::Files;

use crate::rig::{ANSWERED, Rig, UNTOUCHED, course};

fn publish(teacher: &Rig, files: &Files) {
    teacher.git("rm -rq --ignore-unmatch .");
    parcel::write_all(files, &teacher.root).unwrap();
    teacher.git("add .");
    teacher.git("commit -qm release");
}

fn teacher_and_student() -> (Rig, Rig) {
    let teacher = Rig::with(&Files::new());
    teacher.git("init -q");
    publish(&teacher, &course(1));
    let student = Rig::clone_of(&teacher.root);
    publish(&teacher, &course(2));
    (teacher, student)
}

#[test]
#[ignore = "needs Git"]
fn with_no_commit_of_the_student_s_the_branch_only_moves_on() {
    let (teacher, student) = teacher_and_student();
    student.write(ANSWERED, "not committed");
    student.run(&["update"], 0);
    assert_eq!(student.git("rev-parse HEAD"), teacher.git("rev-parse HEAD"));
    assert_eq!(student.git("status --short"), format!(" M {ANSWERED}\n"));
    assert_eq!(student.read(ANSWERED), "not committed");
    assert!(student.run(&["update"], 0).contains("has all that `origin` has"));
}

#[test]
#[ignore = "needs Git"]
fn every_version_of_an_answer_is_kept_committed_staged_or_neither() {
    let (_teacher, student) = teacher_and_student();
    for file in [ANSWERED, "README.md", "LICENSE", "notes.txt"] {
        student.write(file, "committed");
    }
    student.git("add .");
    student.git("commit -qm mine");
    student.write(ANSWERED, "staged");
    student.git("add .");
    student.write(ANSWERED, "on disk");

    assert!(student.run(&["update"], 0).contains("update-1:\n  README.md\n"));
    let in_git = |place: &str| student.git(&format!("show {place}:{ANSWERED}"));
    assert_eq!(
        [in_git("HEAD"), in_git(""), student.read(ANSWERED)],
        ["committed", "staged", "on disk"]
    );
    assert_eq!(student.git("status --short"), format!("MM {ANSWERED}\n"));
    let files =
        [UNTOUCHED, "README.md", "LICENSE", "notes.txt", ".course/backups/update-1/README.md"];
    assert_eq!(
        files.map(|it| student.read(it)),
        ["task 2 of b\n", "release 2", "committed", "committed", "committed"]
    );
    student.git("merge-base --is-ancestor @{upstream} HEAD");
}

#[test]
#[ignore = "needs Git"]
fn a_copy_of_a_template_is_updated_though_it_shares_no_commit() {
    let (teacher, _) = teacher_and_student();
    let student = Rig::with(&course(1));
    student.write(ANSWERED, "in the first commit");
    student.write("notes.txt", "mine");
    for line in ["init -q", "add .", "commit -qm all"] {
        student.git(line);
    }
    let add_remote = ["remote", "add", "upstream", teacher.root.to_str().unwrap()];
    student.run_in(&student.root, "git", &add_remote, 0);
    student.run(&["update"], 0);
    assert_eq!(
        [ANSWERED, "notes.txt", "README.md"].map(|it| student.read(it)),
        ["in the first commit", "mine", "release 2"]
    );
    assert_eq!(student.git("status --short"), "");
}

#[test]
#[ignore = "needs Git"]
fn a_starter_s_copy_that_the_teacher_forgot_holds_nobody_up() {
    let (teacher, student) = teacher_and_student();
    let mut files = course(2);
    files.insert(UNTOUCHED.to_owned(), course(1)[UNTOUCHED].clone());
    publish(&teacher, &files);
    student.run(&["update"], 0);
    assert_eq!(student.files(), course(2));
}

#[test]
#[ignore = "needs Git"]
fn after_a_kill_the_next_update_names_the_backup_and_moves_the_branch() {
    let (teacher, student) = teacher_and_student();
    student.write("README.md", "my notes");
    student.run_and_kill(&["update"]);
    assert!(student.run(&["update"], 0).contains("update-1:\n  README.md\n"));
    assert_eq!(student.git("rev-parse HEAD"), teacher.git("rev-parse HEAD"));
    assert_eq!(student.git("status --short"), "");
}

#[test]
#[ignore = "needs Git"]
fn a_failure_moves_neither_the_files_nor_the_branch() {
    let (teacher, student) = teacher_and_student();
    let before = student.git("rev-parse HEAD");
    let is_refused = |cause: &str| {
        let said = student.run(&["update"], 2);
        assert!(said.contains(cause), "{said}");
        assert_eq!((student.files(), student.git("rev-parse HEAD")), (course(1), before.clone()));
    };
    student.write(".git/index.lock", "");
    is_refused("index.lock");
    std::fs::remove_file(student.root.join(".git/index.lock")).unwrap();

    for (file, cause) in
        [("crates/course/src/main.rs", "does not build"), (ANSWERED, "a.rs is not its starter")]
    {
        let mut files = course(2);
        files.insert(file.to_owned(), "fn".into());
        publish(&teacher, &files);
        is_refused(cause);
    }
    drop(teacher);
    is_refused("cannot fetch");
}
