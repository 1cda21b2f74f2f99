//! Tells the students in a folder, or in a download, apart.

use std::collections::BTreeMap;
use std::path::Path;

use checker::checkout::plain_text;
use checker::child;
use checker::exit::Error;
use parcel::{EntryKind, Parcel, ParcelEntry};

use super::hand_in::HandIn;
use super::recognise;
use super::search::{AnswerFinder, MAX_FILE_BYTES, is_zip, other_archive};
use super::submitter::{DownloadName, Submitter};
use crate::exercise_bank::ExerciseBank;

const IS_ONE_STUDENT: &str = "is one hand-in, and not a class. Name the folder that holds a \
    folder or a zip file for each student";

#[derive(Default)]
pub(crate) struct Class {
    pub(crate) hand_ins: BTreeMap<Submitter, HandIn>,
    /// The files at the top that are nobody's.
    pub(crate) passed_over: Vec<String>,
}

/// By each name at the top of a folder: that file, or all that is in that subfolder.
type TopLevel = BTreeMap<String, Vec<ParcelEntry>>;

impl Class {
    pub(crate) fn gather(bank: &ExerciseBank, path: &Path) -> Result<Self, Error> {
        let mut parcel = open(path)?;
        let mut top_level = top_level_of(parcel.entries.clone());
        // A zip file of the class's folder holds that folder.
        if let [(name, entries)] = &Vec::from_iter(&top_level)[..]
            && path.is_file()
            && DownloadName::on(name).is_none()
            && !inside(entries).is_empty()
        {
            top_level = top_level_of(inside(entries));
        }
        let exercises = Vec::from_iter(bank.syllabus.exercises());
        let is_of_a_checkout = |name: &String| {
            ["Cargo.toml", "crates", "exercises"].contains(&name.as_str())
                || exercises.iter().any(|it| it.file().ends_with(&format!("/{name}")))
        };
        if top_level.keys().any(is_of_a_checkout) {
            return Err(Error::Unusable(format!("{} {IS_ONE_STUDENT}", path.display())));
        }
        let mut class = Self::default();
        class.add(bank, &mut parcel, &top_level, true)?;
        Ok(class)
    }

    fn add(
        &mut self,
        bank: &ExerciseBank,
        parcel: &mut Parcel,
        top_level: &TopLevel,
        may_hold_downloads: bool,
    ) -> Result<(), Error> {
        // One student's files are searched together, since one may name another.
        let mut by_submitter = BTreeMap::<Submitter, (bool, Vec<ParcelEntry>)>::new();
        let mut spellings = BTreeMap::new();
        for (name, entries) in top_level.iter().filter(|(name, _)| !name.starts_with('.')) {
            child::unless_interrupted()?;
            let file = entries.iter().find(|it| it.path == *name && it.kind == EntryKind::File);
            let (submitter, is_late, own_name) = if let Some(it) = download_name(name, top_level) {
                (it.submitter, it.is_late, it.own_name)
            } else if may_hold_downloads && self.add_download(bank, parcel, entries, file)? {
                continue;
            } else if let Some(student) = student_of(bank, parcel, name, file) {
                // Two folders are two students, but one student may spell their name in two ways.
                let first = spellings.entry(student.to_lowercase()).or_insert(student.clone());
                let is_loose = file.is_some() && !is_zip(name);
                let student = if is_loose { first } else { &student };
                (Submitter::new(student, None), false, name.as_str())
            } else {
                self.passed_over.push(name.clone());
                continue;
            };
            let (was_late, all) = by_submitter.entry(submitter).or_default();
            *was_late |= is_late;
            for entry in entries {
                let path = format!("{own_name}{}", &entry.path[name.len()..]);
                all.push(entry.renamed(path.trim_start_matches('/')));
            }
        }
        for (submitter, (is_late, entries)) in by_submitter {
            child::unless_interrupted()?;
            let new = HandIn { submitter: submitter.clone(), ..HandIn::default() };
            let hand_in = self.hand_ins.entry(submitter).or_insert(new);
            hand_in.is_late |= is_late;
            AnswerFinder::new(bank, hand_in).run(parcel, &entries);
        }
        Ok(())
    }

    /// Adds the students of a folder or a zip file that is a whole download. Returns whether it is one.
    fn add_download(
        &mut self,
        bank: &ExerciseBank,
        parcel: &mut Parcel,
        entries: &[ParcelEntry],
        file: Option<&ParcelEntry>,
    ) -> Result<bool, Error> {
        let zip = file.filter(|it| is_zip(&it.path));
        let mut inner = zip.and_then(|zip| parcel.open_inner(zip).ok());
        let top_level =
            top_level_of(inner.as_ref().map_or_else(|| inside(entries), |it| it.entries.clone()));
        // One student's `hw_3_2026_final.zip` looks like Canvas's too. A download has several people's.
        let names = top_level.keys().filter_map(|name| download_name(name, &top_level));
        let people = Vec::from_iter(names.map(|it| it.submitter));
        let is_a_download =
            people.len() * 2 > top_level.len() && people.iter().any(|it| *it != people[0]);
        if is_a_download {
            self.add(bank, inner.as_mut().unwrap_or(parcel), &top_level, false)?;
        }
        Ok(is_a_download)
    }
}

/// All of a folder, as one hand-in.
pub(crate) fn one_student(bank: &ExerciseBank, path: &Path) -> Result<HandIn, Error> {
    let (mut parcel, mut hand_in) = (open(path)?, HandIn::default());
    let entries = parcel.entries.clone();
    AnswerFinder::new(bank, &mut hand_in).run(&mut parcel, &entries);
    Ok(hand_in)
}

/// Names such as `cs_101_2026_ada` and `cs_101_2026_bo` only look like Canvas's.
fn download_name<'a>(name: &'a str, top_level: &TopLevel) -> Option<DownloadName<'a>> {
    let parsed = DownloadName::on(name)?;
    if !parsed.has_file_id {
        return Some(parsed);
    }
    let start = &name[..name.len() - parsed.own_name.len()];
    let mut alike =
        top_level.range(start.to_owned()..).take_while(|(other, _)| other.starts_with(start));
    // A folder beside the zip file that it was unpacked from is no second file.
    let is_another =
        |other: &String| other.trim_end_matches(".zip") != name.trim_end_matches(".zip");
    (!alike.any(|(other, _)| is_another(other))).then_some(parsed)
}

/// The student's name, from the name of a folder or a `file`. `None` if that cannot be a hand-in.
fn student_of(
    bank: &ExerciseBank,
    parcel: &mut Parcel,
    name: &str,
    file: Option<&ParcelEntry>,
) -> Option<String> {
    let Some(file) = file else { return Some(name.to_owned()) };
    let before = |ending: &str| Some(&name[..name.to_ascii_lowercase().rfind(ending)?]);
    if let Some(ending) = other_archive(name).or(is_zip(name).then_some(".zip")) {
        return before(ending).map(str::to_owned);
    }
    let (ending, exercises) = (recognise::split(name).1, Vec::from_iter(bank.syllabus.exercises()));
    let stem = before(&format!(".{ending}")).filter(|_| ending != "toml")?;
    let text = plain_text(&parcel.read(file, MAX_FILE_BYTES).unwrap_or_default());
    let by_task = recognise::by_task(&text, &exercises);
    // `ada_crashes.rs` is Ada's. But `jo_hunt.rs` is Jo Hunt's, if its task is not that of `hunt`.
    match recognise::within(stem, &exercises) {
        Some((named, rest))
            if !rest.is_empty() && by_task.is_none_or(|it| it.name() == named.name()) =>
        {
            Some(rest)
        }
        _ => (ending == "rs").then(|| stem.to_owned()),
    }
}

fn open(path: &Path) -> Result<Parcel, Error> {
    Parcel::open(path).map_err(Error::cannot(format!("read {}", path.display())))
}

/// The entries of one folder, without that folder's name in their paths.
fn inside(entries: &[ParcelEntry]) -> Vec<ParcelEntry> {
    entries.iter().filter_map(|it| Some(it.renamed(it.path.split_once('/')?.1))).collect()
}

fn top_level_of(entries: Vec<ParcelEntry>) -> TopLevel {
    let mut top_level = TopLevel::new();
    for entry in entries {
        let top = entry.path.split('/').next().unwrap_or_default().to_owned();
        top_level.entry(top).or_default().push(entry);
    }
    top_level
}
