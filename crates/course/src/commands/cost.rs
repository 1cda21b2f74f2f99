use std::io::{self, Write};

use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;

const COLUMN: usize = 16;

pub(crate) fn run(syllabus: &Syllabus) -> Result<Exit, Error> {
    let mut out = io::stdout().lock();
    for game in &syllabus.games {
        for table in (game.costs)() {
            writeln!(out, "{}: {} ({})", game.name, table.job, table.work_is)?;
            write_row(&mut out, table.size_is, &table.ways)?;
            for (size, work) in &table.rows {
                write_row(&mut out, size, work)?;
            }
            writeln!(out)?;
        }
    }
    writeln!(out, "Each number was counted just now, while real containers did the job.")?;
    Ok(Exit::Success)
}

fn write_row(out: &mut impl Write, size: impl ToString, work: &[impl ToString]) -> io::Result<()> {
    write!(out, "{:>COLUMN$}", size.to_string())?;
    work.iter().try_for_each(|count| write!(out, "{:>COLUMN$}", count.to_string()))?;
    writeln!(out)
}
