use std::io::{self, Write};

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::progress::Progress;
use checker::syllabus::Syllabus;

use crate::statuses::Statuses;
use crate::style::BOLD;

const COMMANDS: &str = "\
cargo course watch    checks each time you save, and moves on
cargo course check    checks once
cargo course hint     gives one more hint each time
cargo course lab      plays the games with your own code in them
cargo course help     shows everything else";

pub(crate) fn run(syllabus: &Syllabus) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let statuses = Statuses::of(&checkout)?;
    let mut out = anstream::stdout().lock();
    write_score(&mut out, &statuses)?;
    let mut marks =
        statuses.0.iter().map(|(_, it)| if *it == Progress::Passed { '#' } else { '.' });
    for (number, chapter) in (1..).zip(&checkout.syllabus().chapters) {
        let bar: String = marks.by_ref().take(chapter.exercises.len()).collect();
        let bar = if bar.is_empty() { "a reading".to_owned() } else { format!("[{bar}]") };
        writeln!(out, "  {number}  {:20}{bar}", chapter.name())?;
    }
    writeln!(out)?;
    write_next_step(&mut out, &checkout, &statuses)?;
    writeln!(out, "\n{COMMANDS}")?;
    Ok(Exit::Success)
}

pub(super) fn write_score(out: &mut impl Write, statuses: &Statuses) -> io::Result<()> {
    let (passed, total) = (statuses.passed(), statuses.0.len());
    writeln!(out, "{BOLD}State over time{BOLD:#}: {passed} of {total} exercises passed\n")
}

pub(super) fn write_next_step(
    out: &mut impl Write,
    checkout: &Checkout,
    statuses: &Statuses,
) -> io::Result<()> {
    let Some(next) = statuses.current(checkout) else {
        let reading = checkout.syllabus().chapters.last().filter(|it| it.exercises.is_empty());
        let page = reading.map(|it| checkout.relative(&format!("{}/README.md", it.folder)));
        let own_game = || " Next, make a game of your own: cargo course new ../my-game".to_owned();
        let advice = page.map_or_else(own_game, |page| format!(" The last lesson is {page}"));
        return writeln!(out, "{BOLD}Every exercise has passed.{BOLD:#}{advice}");
    };
    writeln!(out, "{BOLD}Next: {}{BOLD:#}  {}", next.id, next.title)?;
    writeln!(out, "  read  {}", checkout.relative(&checkout.page_of(next)))?;
    writeln!(out, "  edit  {}", checkout.relative(&next.file()))
}
