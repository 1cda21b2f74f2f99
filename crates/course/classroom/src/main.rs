//! A teacher's commands. `course` hands them over, so that no student builds their libraries.

mod assignment;
mod commands;
mod exercise_bank;
mod gradebook;
mod hand_ins;
mod judging;
mod packs;
mod pages;
mod rulings;
mod sandbox;
mod scoring;
mod teachers_file;

use std::process::ExitCode;

use checker::exit::{self, Error, Exit};
use clap::Parser;

use crate::commands::{autograder, grade, handout, mark, pack};
use crate::exercise_bank::ExerciseBank;

#[derive(Parser)]
#[command(bin_name = "cargo course")]
enum Command {
    /// Mark a folder of hand-ins
    Mark(mark::Arguments),
    /// Start a pack of private exercises, in a new folder outside the checkout
    Pack(pack::Arguments),
    /// In a pack's folder: make the students' copy, with no solution and no hidden check
    Handout(handout::Arguments),
    /// Make the zip file that Gradescope builds an autograder from
    Autograder(autograder::Arguments),
    #[command(hide = true)]
    Grade(grade::Arguments),
}

fn main() -> ExitCode {
    sandbox::enter_if_asked().unwrap_or_else(|| exit::code_for(run(Command::parse())))
}

fn run(command: Command) -> Result<Exit, Error> {
    let bank = ExerciseBank::load()?;
    match command {
        Command::Mark(arguments) => mark::run(&bank, &arguments),
        Command::Pack(arguments) => pack::run(&bank, &arguments),
        Command::Handout(arguments) => handout::run(&bank, &arguments),
        Command::Autograder(arguments) => autograder::run(&bank, &arguments),
        Command::Grade(arguments) => grade::run(&bank, &arguments),
    }?;
    Ok(Exit::Success)
}
