use std::io::{self, Write};

use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;

pub(crate) fn run(syllabus: &Syllabus) -> Result<Exit, Error> {
    let mut out = io::stdout().lock();
    for game in &syllabus.games {
        for [name, does, tempting] in (game.mistakes)() {
            writeln!(
                out,
                "{name} ({})\n    {does}\n    Why it is tempting: {tempting}\n",
                game.name
            )?;
        }
    }
    writeln!(out, "Watch one beside the correct game: cargo run -p lab -- --mistake NAME")?;
    Ok(Exit::Success)
}
