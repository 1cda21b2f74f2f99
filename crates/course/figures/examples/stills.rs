//! Draws the still picture of each figure again. Run it from the top of the checkout:
//!
//! `cargo run -p figures --example stills`

use std::error::Error;
use std::fs;
use std::process::ExitCode;

use course_pack::StateOverTime;
use figures::Gallery;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (gallery, mut code) = (Gallery::of::<StateOverTime>(), ExitCode::SUCCESS);
    for file in lesson_kit::replay_files("docs/figures".as_ref()) {
        match gallery.figure(&fs::read_to_string(&file)?) {
            Ok(figure) => fs::write(file.with_extension("svg"), figure.still())?,
            Err(why) => {
                eprintln!("{}: {why}", file.display());
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}
