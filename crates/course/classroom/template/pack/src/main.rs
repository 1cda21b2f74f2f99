fn main() -> std::process::ExitCode {
    let course = course::Course::default().with_pack::<course_pack::StateOverTime>();
    course.with_pack::<your_pack::Exercises>().run()
}
