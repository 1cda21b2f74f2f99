//! The parts of an RLE file: comments, a header such as `x = 3, y = 3, rule = B3/S23`, and runs.

use lesson_kit::text;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub(crate) struct RleFile<'a> {
    comments: Vec<&'a str>,
    header: &'a str,
    /// All that follows the header.
    rest: &'a str,
}

impl<'a> RleFile<'a> {
    /// A file is RLE if the first line that is no comment is a header. No replay begins that way.
    pub(crate) fn recognise(text: &'a str) -> Option<Self> {
        let (mut rest, mut comments) = (text.trim_start_matches('\u{feff}'), Vec::new());
        loop {
            rest = rest.trim_start();
            let (line, after) = rest.split_once(LINE_ENDS).unwrap_or((rest, ""));
            if !line.starts_with('#') {
                let file = Self { comments, header: line.trim_end(), rest: after };
                let has_sides = file.field(0, "x").is_some() && file.field(1, "y").is_some();
                return has_sides.then_some(file);
            }
            comments.push(line);
            rest = after;
        }
    }

    /// The pattern's name, or else the first remark on it.
    pub(crate) fn title(&self) -> &str {
        ["#N ", "#C ", "#c "].into_iter().find_map(|mark| self.comment(mark)).unwrap_or_default()
    }

    /// The rule, if the file names one. Old files give it in a comment.
    pub(crate) fn rule(&self) -> Result<Option<&str>, String> {
        match self.part(2) {
            None | Some("") => Ok(self.comment("#r ")),
            Some(_) => self.field(2, "rule").map(Some).ok_or_else(|| self.bad_header()),
        }
    }

    /// The columns and rows that the header claims. The runs may need more.
    pub(crate) fn size(&self) -> Result<(u64, u64), String> {
        let side = |place, name| self.field(place, name).and_then(number);
        side(0, "x").zip(side(1, "y")).ok_or_else(|| self.bad_header())
    }

    /// The runs as one word, with the `!` that ends them if there is one.
    pub(crate) fn runs(&self) -> String {
        let lines = self.rest.split(LINE_ENDS).filter(|line| !line.trim_start().starts_with('#'));
        let mut runs: String = lines.flat_map(str::split_whitespace).collect();
        runs.truncate(runs.find('!').map_or(runs.len(), |end| end + 1));
        runs
    }

    fn comment(&self, mark: &str) -> Option<&str> {
        self.comments.iter().find_map(|line| line.strip_prefix(mark)).map(str::trim)
    }

    /// The rule comes last, and may have commas of its own.
    fn part(&self, place: usize) -> Option<&str> {
        self.header.splitn(3, ',').nth(place)
    }

    fn field(&self, place: usize, name: &str) -> Option<&str> {
        let (found, value) = self.part(place)?.split_once('=')?;
        found.trim().eq_ignore_ascii_case(name).then_some(value.trim())
    }

    fn bad_header(&self) -> String {
        format!("{} is no RLE header like `x = 3, y = 3, rule = B3/S23`", quoted(self.header))
    }
}

/// The number that these digits spell. One too large to hold becomes the largest.
pub(crate) fn number(digits: &str) -> Option<u64> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

/// A piece of the file, fit to stand in a message.
pub(crate) fn quoted(piece: &str) -> String {
    format!("`{}`", text::printable(&text::abridged(piece, 60)))
}
