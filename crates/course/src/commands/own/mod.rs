//! The commands of a student's own project.

pub(crate) mod accept;
pub(crate) mod check;
pub(crate) mod lab;
pub(crate) mod ship;

use std::io::{self, Write};

use checker::exit::{Error, Exit};

pub(crate) const COMMANDS: &str = "  cargo test                Test the game
  cargo course lab          Open it in the lab, which follows your saves
  cargo course check        Search for a fault, run the tests, and see what was never tested
  cargo course accept       After a change that you meant, update the scenarios
  cargo course replay FILE  Run one replay, and print its state
  cargo course play         Play it, with no panels
  cargo course web          Make a web page of it, to send to a friend
";

pub(crate) fn overview() -> Result<Exit, Error> {
    write!(io::stdout(), "This is a game of your own.\n\n{COMMANDS}")?;
    Ok(Exit::Success)
}
