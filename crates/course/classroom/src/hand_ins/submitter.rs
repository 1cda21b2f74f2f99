//! Whose a file or a folder is, by the name that it has at the top of a download.

use unicode_normalization::UnicodeNormalization;

const MOODLE_MARKS: [&str; 2] = ["_assignsubmission_file", "_assignsubmission_onlinetext"];
/// What Canvas calls a hand-in that is no file.
const CANVAS_PAGES: [&str; 2] = ["text.html", "link.html"];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Submitter {
    pub(crate) name: String,
    pub(crate) number: Option<PlatformId>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PlatformId {
    /// The student's id.
    Canvas(String),
    /// The participant's id, or the group's.
    Moodle(String),
}

impl PlatformId {
    pub(crate) fn digits(&self) -> &str {
        let (Self::Canvas(digits) | Self::Moodle(digits)) = self;
        digits
    }
}

impl Submitter {
    /// In a file's name, macOS writes `é` as `e` and an accent. They are joined again.
    pub(crate) fn new(name: &str, number: Option<PlatformId>) -> Self {
        Self { name: name.nfc().collect(), number }
    }

    /// For two students with the same name.
    pub(crate) fn name_and_number(&self) -> String {
        let number = self.number.iter().map(|it| format!(" ({})", it.digits()));
        self.name.clone() + &String::from_iter(number)
    }
}

/// A name that Canvas or Moodle gave.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct DownloadName<'a> {
    pub(super) submitter: Submitter,
    pub(super) is_late: bool,
    /// It holds Canvas's number for the file, which no other file has.
    pub(super) has_file_id: bool,
    /// The name that the student gave the file.
    pub(super) own_name: &'a str,
}

impl<'a> DownloadName<'a> {
    pub(super) fn on(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_anonymous(name)).or_else(|| Self::of_canvas(name))
    }

    /// `Full Name_123_assignsubmission_file`, and perhaps `_` and a file's name.
    fn of_moodle(label: &'a str) -> Option<Self> {
        let (submitter, rest) = MOODLE_MARKS.iter().find_map(|mark| label.split_once(mark))?;
        let submitter = match submitter.rsplit_once('_').filter(|(_, it)| is_a_number(it)) {
            Some((name, number)) => {
                Submitter::new(name, Some(PlatformId::Moodle(number.to_owned())))
            }
            // Moodle's default group has no number.
            None => Submitter::new(submitter, None),
        };
        let own_name = rest.trim_start_matches('_');
        Some(Self { submitter, is_late: false, has_file_id: false, own_name })
    }

    /// Canvas's `anon_Ab3xZ_456_file.rs`, with `LATE_` before it if it was.
    fn of_anonymous(label: &'a str) -> Option<Self> {
        let on_time = label.strip_prefix("LATE_");
        let (id, rest) = on_time.unwrap_or(label).strip_prefix("anon_")?.split_once('_')?;
        let (has_file_id, own_name) = canvas_file(rest)?;
        let submitter = Submitter::new(&format!("anon_{id}"), None);
        Some(Self { submitter, is_late: on_time.is_some(), has_file_id, own_name })
    }

    /// `lastfirst_123_456_file.rs`, with `LATE_` before the numbers if it was.
    fn of_canvas(label: &'a str) -> Option<Self> {
        label.match_indices('_').find_map(|(at, _)| {
            let (number, rest) =
                label[at + 1..].split_once('_').filter(|(it, _)| is_a_number(it))?;
            let (has_file_id, own_name) = canvas_file(rest)?;
            let on_time = ["_LATE", "_late"].iter().find_map(|it| label[..at].strip_suffix(it));
            let number = Some(PlatformId::Canvas(number.to_owned()));
            let submitter = Submitter::new(on_time.unwrap_or(&label[..at]), number);
            Some(Self { submitter, is_late: on_time.is_some(), has_file_id, own_name })
        })
    }
}

/// Whether what follows the student has a number for the file, and the file's own name.
fn canvas_file(rest: &str) -> Option<(bool, &str)> {
    match rest.split_once('_') {
        Some((number, own_name)) if is_a_number(number) => Some((true, own_name)),
        _ => CANVAS_PAGES.contains(&rest).then_some((false, rest)),
    }
}

pub(crate) fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}
