//! The `course` command, with this course's lessons.

fn main() -> std::process::ExitCode {
    course::Course::default().with_pack::<course_pack::StateOverTime>().run()
}
