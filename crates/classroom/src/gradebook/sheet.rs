//! Writes a CSV file that a spreadsheet opens as it was meant.

use csv::{QuoteStyle, WriterBuilder};

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) fn write(rows: &[Vec<String>]) -> Vec<u8> {
    let mut builder = WriterBuilder::new();
    let mut sheet =
        builder.quote_style(QuoteStyle::NonNumeric).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        sheet
            .write_record(row.iter().map(|cell| as_text(cell)))
            .expect("the rows are of one length");
    }
    sheet.into_inner().expect("memory can be written to")
}

/// An apostrophe keeps a cell from being a formula. Moodle's lone `-` is none.
fn as_text(cell: &str) -> String {
    let could_run = cell.trim_start().starts_with(FORMULA_SIGNS) || cell.starts_with(['\t', '\r']);
    if could_run && cell != "-" { format!("'{cell}") } else { cell.to_owned() }
}
