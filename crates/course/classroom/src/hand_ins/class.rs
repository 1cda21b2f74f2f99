//! Tells the students in a folder, or in a download, apart.

use std::collections::BTreeMap;
use std::path::Path;

use checker::checkout::plain_text;
use checker::child;
use checker::exit::Error;
use parcel::{Entry, Parcel, Sort};

use super::hand_in::HandIn;
use super::recognise;
use super::search::{Item, MOST_BYTES_OF_A_FILE, Search, is_zip, other_archive};
use super::sender::{Label, Sender};
use crate::catalog::Catalog;

const IS_ONE_STUDENT: &str = "is one hand-in, and not a class. Name the folder that holds a \
    folder or a zip file for each student";

#[derive(Default)]
pub(crate) struct Class {
    pub(crate) hand_ins: BTreeMap<Sender, HandIn>,
    /// The files at the top that are nobody's.
    pub(crate) passed_over: Vec<String>,
}

/// What is at the top of a folder, each with all that is in it. Paths lead from that folder.
type Tops = BTreeMap<String, Vec<Item>>;

impl Class {
    pub(crate) fn gather(catalog: &Catalog, path: &Path) -> Result<Self, Error> {
        let mut parcel = open(path)?;
        let mut tops = tops_of(items_of(&parcel));
        // A zip file of the class's folder holds that folder.
        if let [(name, items)] = &Vec::from_iter(&tops)[..]
            && path.is_file()
            && Label::on(name).is_none()
        {
            tops = Some(tops_of(inside(items))).filter(|it| !it.is_empty()).unwrap_or(tops);
        }
        let exercises = Vec::from_iter(catalog.syllabus.exercises());
        let is_of_a_checkout = |name: &String| {
            ["Cargo.toml", "crates", "exercises"].contains(&name.as_str())
                || exercises.iter().any(|it| it.file().ends_with(&format!("/{name}")))
        };
        if tops.keys().any(is_of_a_checkout) {
            return Err(Error::Unusable(format!("{} {IS_ONE_STUDENT}", path.display())));
        }
        let mut class = Self::default();
        class.add(catalog, &mut parcel, &tops, true)?;
        Ok(class)
    }

    fn add(
        &mut self,
        catalog: &Catalog,
        parcel: &mut Parcel,
        tops: &Tops,
        may_hold_downloads: bool,
    ) -> Result<(), Error> {
        // One student's files are searched together, since one may name another.
        let mut by_sender = BTreeMap::<Sender, (bool, Vec<Item>)>::new();
        let mut spellings = BTreeMap::new();
        for (name, items) in tops.iter().filter(|(name, _)| !name.starts_with('.')) {
            child::unless_interrupted()?;
            let file = items
                .iter()
                .find(|(path, it)| path == name && it.sort == Sort::File)
                .map(|(_, it)| it);
            let (sender, is_late, own_name) = match label_among(name, tops) {
                Some(label) => (label.sender, label.is_late, label.own_name),
                None if may_hold_downloads
                    && self.add_download(catalog, parcel, items, file)? =>
                {
                    continue;
                }
                None => match file
                    .map_or(Some(name.clone()), |file| student_of(catalog, parcel, name, file))
                {
                    Some(plain) => {
                        let first = spellings.entry(plain.to_lowercase()).or_insert(plain.clone());
                        // Two folders are two students, but one student may name two files unalike.
                        let is_loose = file.is_some() && !is_zip(name);
                        (
                            Sender::new(if is_loose { first } else { &plain }, None),
                            false,
                            name.as_str(),
                        )
                    }
                    None => {
                        self.passed_over.push(name.clone());
                        continue;
                    }
                },
            };
            let (was_late, all) = by_sender.entry(sender).or_default();
            *was_late |= is_late;
            all.extend(items.iter().map(|(path, entry)| {
                let path = format!("{own_name}{}", &path[name.len()..]);
                (path.trim_start_matches('/').to_owned(), entry.clone())
            }));
        }
        for (sender, (is_late, items)) in by_sender {
            child::unless_interrupted()?;
            let new = HandIn { sender: sender.clone(), ..HandIn::default() };
            let hand_in = self.hand_ins.entry(sender).or_insert(new);
            hand_in.is_late |= is_late;
            Search::new(catalog, hand_in).run(parcel, &items);
        }
        Ok(())
    }

    /// Adds the students of a folder or a zip file that is a whole download. Returns whether it is one.
    fn add_download(
        &mut self,
        catalog: &Catalog,
        parcel: &mut Parcel,
        items: &[Item],
        file: Option<&Entry>,
    ) -> Result<bool, Error> {
        let zip = file.filter(|it| is_zip(&it.path));
        let mut inner = zip.and_then(|zip| parcel.open_inner(zip).ok());
        let tops = tops_of(inner.as_ref().map_or_else(|| inside(items), items_of));
        // One student's own `hw_3_2026_final.zip` has a label too, but a download has several people's.
        let senders =
            Vec::from_iter(tops.keys().filter_map(|name| Some(label_among(name, &tops)?.sender)));
        let is_a_download =
            senders.len() * 2 > tops.len() && senders.iter().any(|it| *it != senders[0]);
        if is_a_download {
            self.add(catalog, inner.as_mut().unwrap_or(parcel), &tops, false)?;
        }
        Ok(is_a_download)
    }
}

/// All of a folder, as one hand-in.
pub(crate) fn one_student(catalog: &Catalog, path: &Path) -> Result<HandIn, Error> {
    let (mut parcel, mut hand_in) = (open(path)?, HandIn::default());
    let items = items_of(&parcel);
    Search::new(catalog, &mut hand_in).run(&mut parcel, &items);
    Ok(hand_in)
}

/// Names such as `cs_101_2026_ada` and `cs_101_2026_bo` only look like Canvas's.
fn label_among<'a>(name: &'a str, tops: &Tops) -> Option<Label<'a>> {
    let label = Label::on(name)?;
    if !label.numbers_the_file {
        return Some(label);
    }
    let start = &name[..name.len() - label.own_name.len()];
    let mut alike =
        tops.range(start.to_owned()..).take_while(|(other, _)| other.starts_with(start));
    // A folder beside the zip file that it was unpacked from is no second file.
    let is_another =
        |other: &String| other.trim_end_matches(".zip") != name.trim_end_matches(".zip");
    (!alike.any(|(other, _)| is_another(other))).then_some(label)
}

/// The student's name in that of a file at the top, if such a file can be a hand-in.
fn student_of(catalog: &Catalog, parcel: &mut Parcel, name: &str, file: &Entry) -> Option<String> {
    let before = |ending: &str| Some(&name[..name.to_ascii_lowercase().rfind(ending)?]);
    if let Some(ending) = other_archive(name).or(is_zip(name).then_some(".zip")) {
        return before(ending).map(str::to_owned);
    }
    let (ending, exercises) =
        (recognise::split(name).1, Vec::from_iter(catalog.syllabus.exercises()));
    let stem = before(&format!(".{ending}")).filter(|_| ending != "toml")?;
    let text = plain_text(&parcel.read(file, MOST_BYTES_OF_A_FILE).unwrap_or_default());
    let by_task = recognise::by_task(&text, &exercises);
    // `ada_crashes.rs` is Ada's. But `jo_hunt.rs` is Jo Hunt's, if its task is not that of `hunt`.
    match recognise::within(stem, &exercises) {
        Some((named, rest)) if !rest.is_empty() && by_task.is_none_or(|it| it.id == named.id) => {
            Some(rest)
        }
        _ => (ending == "rs").then(|| stem.to_owned()),
    }
}

fn open(path: &Path) -> Result<Parcel, Error> {
    Parcel::open(path).map_err(Error::cannot(format!("read {}", path.display())))
}

fn items_of(parcel: &Parcel) -> Vec<Item> {
    parcel.entries.iter().map(|entry| (entry.path.clone(), entry.clone())).collect()
}

fn inside(items: &[Item]) -> Vec<Item> {
    items
        .iter()
        .filter_map(|(path, entry)| Some((path.split_once('/')?.1.to_owned(), entry.clone())))
        .collect()
}

fn tops_of(items: Vec<Item>) -> Tops {
    let mut tops = Tops::new();
    for item in items {
        tops.entry(item.0.split('/').next().unwrap_or_default().to_owned()).or_default().push(item);
    }
    tops
}
