//! Whose a file or a folder is, by the name that it has at the top of a download.

use unicode_normalization::UnicodeNormalization;

const MOODLE_MARKS: [&str; 2] = ["_assignsubmission_file", "_assignsubmission_onlinetext"];
/// What Canvas calls a hand-in that is no file.
const CANVAS_PAGES: [&str; 2] = ["text.html", "link.html"];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sender {
    pub(crate) name: String,
    /// Canvas's number for the student, or Moodle's for the participant.
    pub(crate) number: Option<String>,
}

impl Sender {
    /// In a file's name, macOS writes `é` as `e` and an accent. They are joined again.
    pub(super) fn new(name: &str, number: Option<&str>) -> Self {
        Self { name: name.nfc().collect(), number: number.map(str::to_owned) }
    }
}

/// A name that Canvas or Moodle gave.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Label<'a> {
    pub(super) sender: Sender,
    pub(super) is_late: bool,
    /// It holds Canvas's number for the file, which no other file has.
    pub(super) numbers_the_file: bool,
    /// The name that the student gave the file.
    pub(super) own_name: &'a str,
}

impl<'a> Label<'a> {
    pub(super) fn on(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_canvas(name))
    }

    /// `Full Name_123_assignsubmission_file`, and perhaps `_` and a file's name.
    fn of_moodle(label: &'a str) -> Option<Self> {
        let (sender, rest) = MOODLE_MARKS.iter().find_map(|mark| label.split_once(mark))?;
        let (name, number) = sender.rsplit_once('_').filter(|(_, it)| is_a_number(it))?;
        Some(Self {
            sender: Sender::new(name, Some(number)),
            is_late: false,
            numbers_the_file: false,
            own_name: rest.trim_start_matches('_'),
        })
    }

    /// `lastfirst_123_456_file.rs`, with `LATE_` before the numbers if it was.
    fn of_canvas(label: &'a str) -> Option<Self> {
        label.match_indices('_').find_map(|(at, _)| {
            let (number, rest) =
                label[at + 1..].split_once('_').filter(|(it, _)| is_a_number(it))?;
            let (numbers_the_file, own_name) = match rest.split_once('_') {
                Some((file_number, own_name)) if is_a_number(file_number) => (true, own_name),
                _ => (false, CANVAS_PAGES.contains(&rest).then_some(rest)?),
            };
            let on_time = ["_LATE", "_late"].iter().find_map(|it| label[..at].strip_suffix(it));
            let sender = Sender::new(on_time.unwrap_or(&label[..at]), Some(number));
            Some(Self { sender, is_late: on_time.is_some(), numbers_the_file, own_name })
        })
    }
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}
