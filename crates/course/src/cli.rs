//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;
use clap::{Parser, Subcommand};
use lesson_kit::playback::ReplayRequest;

use crate::commands::{self, own};
use crate::output::Output;
use crate::project::Project;

/// State over time: a course on programs that a clock and a player both drive.
///
/// With no command, it shows your progress and the next step.
#[derive(Parser)]
#[command(
    version,
    after_help = "If an edit to a lesson's `src` has broken the course: cargo course restore"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the exercises, and the status of each
    List {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Check an answer
    ///
    /// Exits with 0 if it passed, 1 if not yet, and 2 if the check could not run.
    Check {
        /// An exercise, such as snake/crashes, or a whole lesson [default: the current one]
        id: Option<String>,
        /// Check every answer again, which also rebuilds lost progress
        #[arg(long, conflicts_with = "id")]
        all: bool,
    },
    /// Check each time you save, and move on when it passes
    Watch {
        /// Only look for saves five times a second, and do not ask the system to announce them
        #[arg(long)]
        poll: bool,
    },
    /// Get a hint; ask again for more
    Hint {
        /// An exercise [default: the current one]
        id: Option<String>,
        /// Show every hint at once
        #[arg(long)]
        all: bool,
    },
    /// Print a whole file that passes
    Solution {
        /// An exercise
        id: String,
        #[command(flatten)]
        output: Output,
    },
    /// Start an exercise again, keeping a backup of your answer
    Reset {
        /// An exercise
        id: String,
    },
    /// Open the lab with your finished exercises swapped in
    Lab {
        /// Swap in only this answer, even if it is wrong; goes before the lab's own arguments
        #[arg(long, value_name = "ID")]
        with: Vec<String>,
        /// Passed on to the lab, such as `snake` or `--replay FILE`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Check everything again, and print the results for marking
    ///
    /// Exits with 0 if the report was made, whatever is in it, and 2 if not.
    Report {
        /// How to write it
        #[arg(long, value_enum, default_value = "json")]
        format: commands::report::Format,
        /// Only these exercises or lessons
        ids: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Run a replay file with no window, checking the laws after every tick
    ///
    /// Exits with 0 if all held, 1 if a law, `[expect]` or the correct game disagreed, and 2 if the
    /// file cannot be used.
    Replay {
        /// The replay file, or a Life pattern in RLE
        file: PathBuf,
        /// Print the start and every tick, not only the end
        #[arg(long)]
        trace: bool,
        /// Print each state as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Start a game of your own, as a project in a new folder
    ///
    /// In that folder, `check`, `lab` and `replay` are about your game.
    New {
        /// The folder, which must be new or empty
        path: PathBuf,
        /// Start from a copy of this game, such as snake, or of your own `simulation`
        #[arg(long, value_name = "GAME")]
        from: Option<String>,
        /// Take the course from this Git address, and not from this checkout
        #[arg(long, value_name = "ADDRESS")]
        git: Option<String>,
    },
    /// In your own project: show how scenarios now end, and make them expect that
    ///
    /// Only values of `[expect]` change. A scenario that panics or breaks a law is not accepted.
    Accept {
        /// Only these [default: every file in `replays`]
        files: Vec<PathBuf>,
    },
    /// In your own project: play the game, with no panels
    Play,
    /// In your own project: make a web page of the game
    Web {
        /// Build it on Bevy, with the systems of your own `src/main.rs`. It is far larger and slower
        #[arg(long)]
        bevy: bool,
    },
    /// List the classic mistakes
    Mistakes,
    /// Count the work that lists, sets, deques and trackers really do
    Cost,
    /// Bring this checkout to a newer course, and keep your answers
    Update,
    /// Add a teacher's handout to this checkout
    Add,
    /// For teachers: mark a folder of hand-ins
    Mark,
    /// For teachers: start a pack of private exercises
    Pack,
    /// For teachers: make the students' copy of a pack
    Handout,
    /// For teachers: make an autograder for Gradescope
    Autograder,
    #[command(hide = true)]
    Syllabus,
    #[command(hide = true)]
    OutdatedPasses,
}

pub(crate) fn run(syllabus: &Syllabus) -> Result<Exit, Error> {
    let (command, project) = (Cli::parse().command, Project::find());
    match (command, &project) {
        (None, Some(_)) => own::overview(),
        (None, None) => commands::overview::run(syllabus),
        (Some(Command::Check { id: None, all: false }), Some(project)) => own::check::run(project),
        (Some(Command::Lab { with, arguments }), Some(project)) if with.is_empty() => {
            own::lab::run(project, &arguments)
        }
        (Some(command), _) => run_in_course(command, syllabus),
    }
}

fn run_in_course(command: Command, syllabus: &Syllabus) -> Result<Exit, Error> {
    match command {
        Command::List { json } => commands::list::run(syllabus, json),
        Command::Check { id, all } => commands::check::run(syllabus, id.as_deref(), all),
        Command::Watch { poll } => commands::watch::run(syllabus, poll),
        Command::Hint { id, all } => commands::hint::run(syllabus, id.as_deref(), all),
        Command::Solution { id, output } => commands::solution::run(syllabus, &id, &output),
        Command::Reset { id } => commands::reset::run(syllabus, &id),
        Command::Lab { with, arguments } => commands::lab::run(syllabus, &with, &arguments),
        Command::Report { format, ids, output } => {
            commands::report::run(syllabus, format, &ids, &output)
        }
        Command::Replay { file, trace, json } => {
            commands::replay::run(syllabus, &ReplayRequest { file, trace, json })
        }
        Command::New { path, from, git } => {
            commands::new::run(syllabus, &path, from.as_deref(), git.as_deref())
        }
        Command::Accept { files } => own::accept::run(&Project::required()?, files),
        Command::Play => own::ship::play(&Project::required()?),
        Command::Web { bevy } => own::ship::web(&Project::required()?, bevy),
        Command::Mistakes => commands::mistakes::run(syllabus),
        Command::Cost => commands::cost::run(syllabus),
        Command::Syllabus => commands::tools::print_syllabus(syllabus),
        Command::OutdatedPasses => commands::tools::print_outdated_passes(syllabus),
        Command::Update
        | Command::Add
        | Command::Mark
        | Command::Pack
        | Command::Handout
        | Command::Autograder => Err(Error::Unusable("put the command's name first".to_owned())),
    }
}
