use std::io::Write;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;
use serde_json::{Value, json};

use crate::statuses::Statuses;
use crate::style;

pub(crate) fn run(syllabus: &Syllabus, as_json: bool) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let mut out = anstream::stdout().lock();
    let all = Statuses::of(&checkout)?.0.into_iter();
    if as_json {
        let entries = all.map(|(it, status)| {
            json!({ "id": it.id, "title": it.title, "file": it.file(), "status": status })
        });
        writeln!(out, "{:#}", entries.collect::<Value>())?;
    } else {
        for (exercise, status) in all {
            let (colour, status) = (style::of(status), status.in_words());
            writeln!(out, "{colour}{status:13}{colour:#}{:33}{}", exercise.id, exercise.title)?;
        }
    }
    Ok(Exit::Success)
}
