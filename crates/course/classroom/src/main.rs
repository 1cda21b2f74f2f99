//! A teacher's commands. `course` hands them over, so that no student builds their libraries.

mod assignment;
mod catalog;
mod commands;
mod gradebook;
mod hand_ins;
mod judging;
mod packs;
mod pages;
mod papers;
mod rulings;
mod sandbox;
mod teachers_file;

use std::process::ExitCode;

use checker::exit::{self, Error, Exit};
use clap::Parser;

use crate::catalog::Catalog;
use crate::commands::{autograder, grade, handout, mark, pack};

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
    sandbox::enter_if_asked().unwrap_or_else(|| exit::code_for(obey(Command::parse())))
}

fn obey(command: Command) -> Result<Exit, Error> {
    let catalog = Catalog::ask_course()?;
    match command {
        Command::Mark(arguments) => mark::run(&catalog, &arguments),
        Command::Pack(arguments) => pack::run(&catalog, &arguments),
        Command::Handout(arguments) => handout::run(&catalog, &arguments),
        Command::Autograder(arguments) => autograder::run(&catalog, &arguments),
        Command::Grade(arguments) => grade::run(&catalog, &arguments),
    }?;
    Ok(Exit::Success)
}
