//! Brings new files into a student's checkout, and leaves their answers alone.

mod add;
mod git;
mod install;
mod plan;
mod source;
mod summary;
mod update;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;

const CUT_OFF: &str = "An earlier `update` or `add` was cut off while it was making these changes.";

#[derive(Parser)]
#[command(bin_name = "cargo course")]
enum Command {
    /// Bring this checkout to a newer course, and keep your answers
    Update {
        /// A newer state-over-time.zip, or its unpacked folder [default: the Git remote]
        source: Option<PathBuf>,
        /// Update that checkout instead. If it has no Git remote, this copy is the source
        #[arg(long, value_name = "FOLDER")]
        into: Option<PathBuf>,
    },
    /// Add a teacher's handout to this checkout, or a newer one of the same name
    Add {
        /// The zip file, or its unpacked folder
        handout: PathBuf,
    },
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(if install::was_interrupted() { 130 } else { 2 })
        }
    }
}

fn run(command: Command) -> Result<()> {
    let folder = env::current_dir().context("cannot tell which folder this is")?;
    let here = folder.ancestors().find(|it| is_a_checkout(it));
    let here = here.context("run this in your checkout of the course, where the exercises are")?;
    match command {
        Command::Add { handout } => run_and_print(here, |root| add::run(root, &handout)),
        Command::Update { source, into: None } => {
            run_and_print(here, |root| update::run(root, source.as_deref(), None))
        }
        Command::Update { source, into: Some(other) } => {
            let shown = other.display();
            ensure!(is_a_checkout(&other), "{shown} is not the top folder of a checkout");
            run_and_print(&folder.join(other), |root| {
                update::run(root, source.as_deref(), Some(here))
            })
        }
    }
}

/// Prints the summary of a change, after that of any earlier one that was cut off.
fn run_and_print(root: &Path, change: impl FnOnce(&Path) -> Result<String>) -> Result<()> {
    // A closed output must not stop the change.
    if let Some(summary) = install::pending_summary(root).filter(|summary| !summary.is_empty()) {
        let _ = writeln!(io::stdout(), "{CUT_OFF}\n{summary}");
    }
    let summary = change(root)?;
    let _ = write!(io::stdout(), "{summary}");
    install::clear_pending_summary(root);
    Ok(())
}

fn is_a_checkout(folder: &Path) -> bool {
    folder.join(source::COURSE_MANIFEST).is_file()
}
