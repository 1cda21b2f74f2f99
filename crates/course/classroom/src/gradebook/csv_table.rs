//! CSV files, as spreadsheets save them and open them.

use csv::{QuoteStyle, ReaderBuilder, WriterBuilder};

use super::columns::Columns;
use crate::assignment::format_points;

/// Without it, Excel does not read the file as UTF-8.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Titles and notes may stand above the headings.
const MAX_ROWS_ABOVE: usize = 20;

pub(super) type Cells = Vec<String>;

pub(super) struct CsvTable {
    pub(super) separator: u8,
    pub(super) headings: Cells,
    /// Each with its number in a spreadsheet. No cell is trimmed or changed.
    pub(super) rows: Vec<(u64, Cells)>,
}

/// How the teacher's spreadsheet writes.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) separator: u8,
    pub(super) decimal_mark: char,
}

impl CsvTable {
    /// By the separator, and from the row, that give the most headings which say who a student is.
    pub(super) fn parse(text: &str) -> Self {
        let candidates = [b'\t', b',', b';', b'|'].into_iter().flat_map(|separator| {
            let rows = rows_of(text, separator).take(MAX_ROWS_ABOVE + 1).enumerate();
            rows.map(move |(above, (_, cells))| {
                ((Columns::of(&cells).score(), usize::MAX - above, cells.len()), separator, above)
            })
        });
        // Of equals the last is chosen, so that a sheet of one column is split at nothing but tabs.
        let best = Vec::from_iter(candidates).into_iter().rev().max_by_key(|(score, ..)| *score);
        let (separator, above) = best.map_or((b',', 0), |(_, separator, above)| (separator, above));
        let mut rows = rows_of(text, separator).skip(above);
        let headings = rows.next().unwrap_or_default().1;
        Self { separator, headings, rows: rows.collect() }
    }
}

fn rows_of(text: &str, separator: u8) -> impl Iterator<Item = (u64, Cells)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // Text, and rows of any length, give no error.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|it| {
        (it.position().map_or(0, csv::Position::line), it.iter().map(str::to_owned).collect())
    })
}

impl Dialect {
    pub(super) const PLAIN: Self = Self { separator: b',', decimal_mark: '.' };

    /// Where a comma is the decimal mark, spreadsheets put semicolons between cells.
    pub(super) fn of<'c>(separator: u8, mut numbers: impl Iterator<Item = &'c str>) -> Self {
        let mark_in = |cell: &str| {
            let (whole, part) = cell.trim().split_once([',', '.'])?;
            let is_decimal =
                whole.parse::<u32>().is_ok() && part.parse::<u32>().is_ok() && part.len() != 3;
            cell.trim()[whole.len()..].chars().next().filter(|_| is_decimal)
        };
        match (separator, numbers.find_map(mark_in)) {
            (b';', mark) => Self { separator, decimal_mark: mark.unwrap_or(',') },
            (b',', mark) => Self { separator, decimal_mark: mark.unwrap_or('.') },
            // Neither Excel nor Canvas splits a `.csv` file at any other sign.
            (_, Some(',')) => Self { separator: b';', decimal_mark: ',' },
            _ => Self::PLAIN,
        }
    }

    pub(super) fn number(self, points: f64) -> String {
        format_points(points).replace('.', &self.decimal_mark.to_string())
    }

    /// `start` comes before the first cell.
    pub(super) fn write(self, start: &str, rows: &[Cells]) -> Vec<u8> {
        let mut builder = WriterBuilder::new();
        builder.delimiter(self.separator).quote_style(QuoteStyle::NonNumeric);
        let mut writer = builder.from_writer(Vec::from(start));
        rows.iter().for_each(|row| writer.write_record(row).expect("the rows are of one length"));
        writer.into_inner().expect("memory can be written to")
    }
}

/// `1,000.50` or `1.000,50`. Canvas and Moodle always write the decimals.
pub(super) fn number_in(cell: &str) -> Option<f64> {
    let (whole, part) = cell.trim().rsplit_once([',', '.']).unwrap_or((cell.trim(), "0"));
    let whole = whole.replace([',', '.', ' ', '\u{a0}', '\u{202f}', '\''], "");
    format!("{whole}.{part}").parse().ok()
}

/// An apostrophe keeps a cell from being a formula.
pub(super) fn as_text(cell: &str) -> String {
    let could_run = cell.trim_start().starts_with(FORMULA_SIGNS) || cell.starts_with(['\t', '\r']);
    if could_run { format!("'{cell}") } else { cell.to_owned() }
}
