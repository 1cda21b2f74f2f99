//! `course mark`

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use checker::exit::Error;
use indicatif::{ProgressBar, ProgressStyle};
use lesson_kit::text::printable;
use parcel::Files;

use super::out_folder::OutFolder;
use crate::assignment::{Assignment, AssignmentOptions};
use crate::exercise_bank::ExerciseBank;
use crate::gradebook::{self, GradeLine, Import, Roster, Student};
use crate::hand_ins::{Class, HandIn};
use crate::judging::{self, AnswerJudge, Job, Trust, VerdictCache, Verdicts};
use crate::teachers_file::fault_in;
use crate::{pages, rulings, scoring, teachers_file};

const MAX_PASSED_OVER_NAMED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A folder with a folder or a zip file for each student, or a download from Canvas or Moodle
    #[arg(value_name = "DIR")]
    hand_ins: PathBuf,
    /// The folder for the grades and the pages. Name it again to go on where a marking stopped
    #[arg(long, short, alias = "output")]
    out: PathBuf,
    #[command(flatten)]
    options: AssignmentOptions,
    /// A CSV file of the students: Canvas's gradebook, Moodle's grading worksheet, or your own
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Check this many answers at a time [default: one for each core]
    #[arg(long, short)]
    jobs: Option<NonZero<usize>>,
    /// Run the answers with all your rights, and in no sandbox. Only for hand-ins that you have read
    #[arg(long)]
    trusted: bool,
}

pub(crate) fn run(bank: &ExerciseBank, arguments: &Arguments) -> Result<(), Error> {
    let assignment = Assignment::of(bank, &arguments.options)?;
    let roster = arguments.roster.as_deref().map(|path| teachers_file::read(path, Roster::parse));
    let roster = roster.transpose()?;
    let import = match roster.as_ref().zip(arguments.roster.as_deref()) {
        Some((roster, path)) => Import::of(roster, &assignment).map_err(fault_in(path))?,
        None => None,
    };
    OutFolder::refuse_if_unfit(&arguments.out, &arguments.hand_ins)?;
    let hand_ins = gather(bank, &arguments.hand_ins)?;
    let out = OutFolder::open(&arguments.out)?;
    let file = out.own_file(rulings::FILE, rulings::BLANK)?;
    let rulings = teachers_file::read(&file, |text| rulings::parse(text, bank, &assignment))?;
    let students = gradebook::identify_students(&hand_ins, roster.as_ref(), &rulings)
        .map_err(fault_in(&file))?;

    let verdicts = judge(bank, &assignment, &students, arguments, &out)?;
    let lines = gradebook::lines(&assignment, &students, &verdicts);
    let mut files = pages_for(&assignment, &lines);
    files.insert("grades.csv".to_owned(), gradebook::grades(&assignment, &lines, roster.as_ref()));
    files.extend(import.iter().map(|it| (it.file_name().to_owned(), it.file(&lines))));
    let kept =
        out.fill(&files).map_err(Error::cannot(format!("write to {}", arguments.out.display())))?;
    Ok(print_summary(&arguments.out, &lines, import.as_ref(), &kept)?)
}

fn gather(bank: &ExerciseBank, path: &Path) -> Result<Vec<HandIn>, Error> {
    let Class { hand_ins, passed_over } = Class::gather(bank, path)?;
    for name in passed_over.iter().take(MAX_PASSED_OVER_NAMED).map(|it| printable(it)) {
        anstream::eprintln!("Passed over {name}, which is no student's folder or zip file.");
    }
    if let more @ 1.. = passed_over.len().saturating_sub(MAX_PASSED_OVER_NAMED) {
        anstream::eprintln!("Passed over {more} more such files.");
    }
    if hand_ins.is_empty() {
        return Err(Error::Unusable(format!("{} holds no hand-in", path.display())));
    }
    Ok(hand_ins.into_values().collect())
}

fn judge<'a>(
    bank: &ExerciseBank,
    assignment: &Assignment,
    students: &'a [Student],
    arguments: &Arguments,
    out: &OutFolder,
) -> Result<Verdicts<'a>, Error> {
    let hand_ins = Vec::from_iter(students.iter().flat_map(|it| &it.hand_in));
    let all = Vec::from_iter(hand_ins.iter().flat_map(|it| scoring::jobs(assignment, it)));
    let cache = VerdictCache::new(out.notes(), bank, assignment.seed, arguments.trusted)?;
    let (mut verdicts, to_do) = cache.load(&all);
    let (before, total) = (verdicts.len(), verdicts.len() + to_do.len());
    anstream::eprintln!(
        "Hand-ins: {}. Answers: {}. Different ones: {total}. Checked before: {before}.",
        hand_ins.len(),
        all.len()
    );
    if to_do.is_empty() {
        return Ok(verdicts);
    }

    let guarded = vec![arguments.hand_ins.clone(), out.notes(), arguments.out.clone()];
    let trust = if arguments.trusted { Trust::Full } else { Trust::None { guarded } };
    let workers = arguments.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let judge = AnswerJudge::new(bank, &judging::exercises_of(&to_do), trust, assignment.seed)?;
    anstream::eprintln!("Trying each solution and starter first...");
    judge.prove(workers)?;

    let style = ProgressStyle::with_template("{bar:40} {pos} of {len} answers, about {eta} to go");
    let bar = ProgressBar::new(total as u64).with_style(style.expect("the template is valid"));
    let bar = bar.with_position(before as u64);
    let ended = judge.judge_all(&to_do, workers, |job @ (exercise, answer): Job, verdict| {
        cache.store(job, &verdict);
        verdicts.insert((exercise.id, answer), verdict);
        let done = verdicts.len();
        bar.set_position(done as u64);
        if !io::stderr().is_terminal() && done * 20 / total > (done - 1) * 20 / total {
            anstream::eprintln!("Checked {done} of {total}");
        }
        Ok(())
    });
    bar.finish_and_clear();
    if let Err(Error::Interrupted) = ended {
        anstream::eprintln!("Stopped. The same command goes on from here.");
    }
    ended.map(|()| verdicts)
}

fn pages_for(assignment: &Assignment, lines: &[GradeLine]) -> Files {
    let cards = Vec::from_iter(lines.iter().filter_map(|line| line.card.clone()));
    let mut files = Files::new();
    files.insert("class.html".to_owned(), pages::class(assignment, &cards).into());
    for line in lines {
        let Some(card) = &line.card else { continue };
        let page = pages::feedback(assignment, &line.student.name, card);
        files.insert(line.page.clone(), page.into());
    }
    files
}

fn print_summary(
    folder: &Path,
    lines: &[GradeLine],
    import: Option<&Import>,
    kept: &[PathBuf],
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let flagged = lines.iter().filter(|line| !line.flags.is_empty()).count();
    writeln!(out, "Students: {}. With flags: {flagged}.\n", lines.len())?;
    let mut list = |file: PathBuf, holds: &str| writeln!(out, "  {:40}  {holds}", file.display());
    list(folder.join("grades.csv"), "points and flags")?;
    list(folder.join("feedback"), "a page for each student")?;
    list(folder.join("class.html"), "what failed most")?;
    if let Some(import) = import {
        list(folder.join(import.file_name()), &import.description())?;
    }
    kept.iter().try_for_each(|file| list(file.clone(), "the file that you had edited"))?;

    let held_back = Vec::from_iter(lines.iter().filter(|line| line.needs_a_decision()));
    if !held_back.is_empty() {
        let file = folder.join(rulings::FILE).display().to_string();
        writeln!(out, "\nThese totals are held back. Decide each in {file}, and mark again:")?;
    }
    for line in held_back {
        let text = format!("{}: {}", line.student.name, line.flags.join(" | "));
        writeln!(out, "  {}", printable(&text))?;
    }
    Ok(())
}
