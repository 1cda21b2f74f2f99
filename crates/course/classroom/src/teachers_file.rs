//! Reads a file that a teacher typed, or that a spreadsheet saved.

use std::fs;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use checker::exit::Error;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use lesson_kit::text;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

const NOT_TEXT: &str =
    "this is no plain text file. Save a spreadsheet as CSV, and other text as UTF-8";

/// `parse` gets the file's text. Its error is shown after the file's name.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Error> {
    let bytes = fs::read(path).map_err(Error::cannot(format!("read {}", path.display())))?;
    let (text, encoding) = decode(&bytes).map_err(fault_in(path))?;
    if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        let (path, encoding) = (path.display(), encoding.name());
        anstream::eprintln!(
            "{path} seems to be {encoding}. If a name comes out wrong, save it as UTF-8."
        );
    }
    parse(&text).map_err(fault_in(path))
}

pub(crate) fn fault_in(path: &Path) -> impl FnOnce(String) -> Error {
    move |why| Error::Unusable(format!("{}: {why}", path.display()))
}

/// Excel's plain CSV is in the encoding of the teacher's country, and does not say which.
pub(crate) fn decode(bytes: &[u8]) -> Result<(String, &'static Encoding), String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // With no country, it would read `Hélène` in Windows-1252 as Czech.
    let (text, encoding, is_damaged) =
        detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if is_damaged || text.contains('\0') {
        Err(NOT_TEXT.to_owned())
    } else {
        Ok((text.into_owned(), encoding))
    }
}

/// TOML, in whose names letter case does not matter.
pub(crate) fn table(text: &str) -> Result<Table, String> {
    let table = text.parse().map_err(|why: toml::de::Error| {
        let start = why.span().map_or(0, |span| span.start);
        let number = text.bytes().take(start).filter(|it| *it == b'\n').count();
        let line = text.lines().nth(number).unwrap_or_default().trim();
        let advice = advice_on(line, why.message()).unwrap_or(why.message());
        format!("line {}, `{}`: {advice}", number + 1, text::printable(&text::abridged(line, 80)))
    })?;
    in_lower_case(table)
}

/// The error is one line.
pub(crate) fn fields_of<T: DeserializeOwned>(table: Table) -> Result<T, String> {
    let why = |why: toml::de::Error| why.to_string().trim_end().replace('\n', " ");
    table.try_into().map_err(|it| why(it).replace("expected a string", "expected text in quotes"))
}

fn advice_on(line: &str, complaint: &str) -> Option<&'static str> {
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok();
    let Some((name, value)) = line.split_once('=') else {
        return (!line.starts_with('['))
            .then_some("write a name, `=` and a value, as in `crashes = 2`");
    };
    let value = value.split('#').next().unwrap_or_default().trim();
    Some(match value.split_once(',') {
        _ if line.contains(['“', '”', '„', '‘', '’']) && !value.starts_with('"') => {
            "use straight quotes, as in \"Week 5\""
        }
        _ if complaint.contains("duplicate") => "this is given twice",
        _ if !name.trim().starts_with(['"', '\'']) && name.trim().contains(['/', ' ']) => {
            "put such a name in quotes, as in `\"snake/draw\" = 1`"
        }
        Some((whole, part)) if is_number(whole) && is_number(part) => {
            "write a decimal point and no comma, as in 2.5"
        }
        _ if value.is_empty() => "the value is missing",
        _ if value.starts_with(|it: char| it.is_ascii_digit() || it == '.') => {
            "write a number alone, as in 2 or 0.5, or put text in quotes"
        }
        _ if !value.starts_with(['"', '\'', '[', '{']) => {
            "put text in quotes, as in `title = \"Week 5\"`"
        }
        _ => return None,
    })
}

fn in_lower_case(table: Table) -> Result<Table, String> {
    fn lower(value: Value) -> Result<Value, String> {
        Ok(match value {
            Value::Table(inner) => in_lower_case(inner)?.into(),
            Value::Array(items) => {
                Value::Array(items.into_iter().map(lower).collect::<Result<_, _>>()?)
            }
            other => other,
        })
    }
    let mut lowered = Table::new();
    for (name, value) in table {
        if lowered.insert(name.to_lowercase(), lower(value)?).is_some() {
            return Err(format!("{name:?} is given twice"));
        }
    }
    Ok(lowered)
}
