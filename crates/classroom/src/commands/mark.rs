//! `course mark`

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use checker::exit::Error;
use indicatif::{ProgressBar, ProgressStyle};
use lesson_kit::text::printable;
use parcel::Files;

use super::out_folder::OutFolder;
use crate::assignment::{Assignment, Choice};
use crate::catalog::Catalog;
use crate::gradebook::{self, Line, Roster};
use crate::hand_ins::Class;
use crate::judging::{Job, Memory, Pool, Verdicts};
use crate::pages;
use crate::papers::{self, Flags, Paper};

const MOST_NAMED: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A folder with a folder or a zip file for each student, or a download from Canvas or Moodle
    #[arg(value_name = "DIR")]
    hand_ins: PathBuf,
    /// The folder for the grades and the pages. Name it again to go on where a marking stopped
    #[arg(long, short, alias = "output")]
    out: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// A CSV file of the students: Canvas's gradebook, Moodle's grading worksheet, or your own
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Check this many answers at a time [default: one for each core]
    #[arg(long, short)]
    jobs: Option<NonZero<usize>>,
}

pub(crate) fn run(catalog: &Catalog, arguments: &Arguments) -> Result<(), Error> {
    let assignment = Assignment::of(catalog, &arguments.choice)?;
    let roster = arguments.roster.as_deref().map(Roster::read).transpose()?;
    OutFolder::refuse_if_unfit(&arguments.out, &arguments.hand_ins)?;
    let class = Class::gather(catalog, &arguments.hand_ins)?;
    for name in &class.passed_over {
        anstream::eprintln!(
            "Passed over {}, which is no student's folder or zip file.",
            printable(name)
        );
    }
    if class.hand_ins.is_empty() {
        return Err(Error::Unusable(format!("{} holds no hand-in", arguments.hand_ins.display())));
    }
    let out = OutFolder::open(&arguments.out)?;

    let jobs = class.hand_ins.values().flat_map(|hand_in| papers::jobs(&assignment, hand_in));
    anstream::eprintln!(
        "Hand-ins: {}. Their code now runs with your rights.",
        class.hand_ins.len()
    );
    let verdicts = judge(catalog, jobs.collect(), assignment.seed, arguments.jobs, &out)?;

    let papers =
        Vec::from_iter(class.hand_ins.values().map(|it| Paper::of(&assignment, it, &verdicts)));
    let lines = gradebook::register(&papers, &Flags::among(&assignment, &papers), roster.as_ref());
    let mut files = Files::from([
        ("grades.csv".to_owned(), gradebook::grades(&assignment, &lines, roster.as_ref())),
        ("class.html".to_owned(), pages::class(&assignment, &papers).into()),
    ]);
    let import = roster.and_then(|roster| gradebook::import(&assignment, &lines, &roster));
    let import_name = import.as_ref().map(|(name, _)| *name);
    files.extend(import.map(|(name, bytes)| (name.to_owned(), bytes)));
    for (line, paper) in lines.iter().filter_map(|line| Some((line, line.paper?))) {
        files.insert(line.page.clone(), pages::feedback(&assignment, &line.name, paper).into());
    }
    let kept =
        out.fill(&files).map_err(Error::cannot(format!("write to {}", arguments.out.display())))?;
    Ok(sum_up(arguments, &lines, import_name, &kept)?)
}

fn judge<'a>(
    catalog: &Catalog,
    jobs: Vec<Job<'a>>,
    seed: u32,
    workers: Option<NonZero<usize>>,
    out: &OutFolder,
) -> Result<Verdicts<'a>, Error> {
    let workers = workers.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (answers, memory) = (jobs.len(), Memory::new(out.notes(), catalog, seed));
    let style = ProgressStyle::with_template("{bar:40} {pos} of {len} answers, about {eta} to go");
    let (style, mut bar, mut has_begun) = (style.expect("the template is valid"), None, false);
    let show = |verdicts: &Verdicts, total: usize| {
        let done = verdicts.len();
        if !std::mem::replace(&mut has_begun, true) {
            anstream::eprintln!(
                "Answers: {answers}. Different ones: {total}. Checked before: {done}."
            );
        } else if io::stderr().is_terminal() {
            let new = || {
                ProgressBar::new(total as u64).with_style(style.clone()).with_position(done as u64)
            };
            bar.get_or_insert_with(new).set_position(done as u64);
        } else if done * 20 / total > (done - 1) * 20 / total {
            anstream::eprintln!("Checked {done} of {total}");
        }
        Ok(())
    };
    let verdicts = Pool { catalog, seed, memory: Some(memory), workers }.judge(jobs, show);
    drop(bar);
    if let Err(Error::Interrupted) = verdicts {
        anstream::eprintln!("Stopped. The same command goes on from here.");
    }
    verdicts
}

fn sum_up(
    arguments: &Arguments,
    lines: &[Line],
    import: Option<&str>,
    kept: &[PathBuf],
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let flagged = lines.iter().filter(|line| !line.flags.is_empty()).count();
    writeln!(out, "Students: {}. With flags: {flagged}.\n", lines.len())?;
    let files = [
        ("grades.csv", "points and flags"),
        ("feedback", "a page for each student"),
        ("class.html", "what failed most"),
    ];
    for (file, holds) in files.into_iter().chain(import.map(|file| (file, "the totals, to import")))
    {
        writeln!(out, "  {:40}  {holds}", arguments.out.join(file).display())?;
    }
    for file in kept {
        writeln!(out, "  {:40}  the file that you had edited", file.display())?;
    }

    let is_open = |line: &&Line| {
        !line.paper.is_some_and(Paper::is_settled)
            || (arguments.roster.is_some() && line.roster_row.is_none())
    };
    let open = Vec::from_iter(lines.iter().filter(is_open));
    if !open.is_empty() {
        writeln!(out, "\nThese grades need your decision:")?;
    }
    for line in open.iter().take(MOST_NAMED) {
        writeln!(out, "  {}: {}", printable(&line.name), line.flags.join(" | "))?;
    }
    if open.len() > MOST_NAMED {
        writeln!(out, "  and {} more, in grades.csv", open.len() - MOST_NAMED)?;
    }
    Ok(())
}
