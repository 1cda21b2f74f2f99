//! A copy of a game, with plain functions in the place of the exercises' machinery.
//!
//! It is made from the lesson as it is now, by the edits in the file `copies/GAME.toml` of its pack.

use std::collections::BTreeMap;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::plan;
use checker::starters::is_untouched;
use lesson_kit::{replay_files, text};
use serde::Deserialize;
use walkdir::WalkDir;

use super::template::{Files, PACKAGE, read};

/// In the text that an edit looks for, this stands for any text at all.
const ANYTHING: char = '…';

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Recipe {
    /// The name of the game's type.
    game: String,
    /// Each file or folder of the project, with the one in the checkout that it starts as.
    copy: BTreeMap<String, String>,
    /// The beginnings of paths in the project.
    leave_out: Vec<String>,
    /// Each file that is written new.
    write: Files,
    /// For each file, texts and what takes their places. Under `*`, they are for any file that has them.
    edit: toml::Table,
}

/// With the name of the game's type.
pub(super) fn of(checkout: &Checkout, game: &str) -> Result<(Files, String), Error> {
    let recipes = recipes(checkout);
    let Some(file) = recipes.get(game) else {
        return Err(Error::Unusable(text::unknown("game", game, &Vec::from_iter(recipes.keys()))));
    };
    let mut files = Files::new();
    if game == "simulation" {
        files.extend(own_plan(checkout)?);
    }
    let load = |file: &str| {
        let recipe = toml::from_str::<Recipe>(&read(checkout, file)?);
        recipe.map_err(|why| Error::Unusable(format!("{file}: {why}")))
    };
    let mut recipe = load(file)?;
    let game_type = std::mem::take(&mut recipe.game);
    recipe.follow(checkout, &mut files)?;
    if game != "simulation" {
        load(&file.replace(&format!("/{game}.toml"), "/shared/every-game.toml"))?
            .follow(checkout, &mut files)?;
        files.values_mut().for_each(|it| {
            *it = it.replace(&format!(" = \"{game}\""), &format!(" = \"{PACKAGE}\""));
        });
    }
    Ok((files, game_type))
}

/// The file of each game's recipe, by the game's name.
fn recipes(checkout: &Checkout) -> BTreeMap<String, String> {
    let folders =
        checkout.syllabus().chapters.iter().map(|it| format!("crates/{}/copies", it.pack));
    let in_folder = |folder: String| {
        let games = replay_files(&checkout.path(&folder)).into_iter();
        let games = games.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()));
        games.map(move |game| (game.clone(), format!("{folder}/{game}.toml")))
    };
    folders.flat_map(in_folder).collect()
}

fn own_plan(checkout: &Checkout) -> Result<Option<(String, String)>, Error> {
    let Some(exercise) = checkout.syllabus().simulation() else { return Ok(None) };
    if let Some(fault) = checkout.wrong_encoding(&exercise.file()) {
        return Err(Error::Unusable(fault));
    }
    if is_untouched(checkout, exercise, &read(checkout, &exercise.file())?) {
        let file = checkout.typed(&exercise.file());
        return Err(Error::Unusable(format!("you have no simulation yet. Write it in {file}")));
    }
    Ok(plan::of(exercise)
        .and_then(|(file, _)| Some(("plan.md".to_owned(), checkout.read(&file).ok()?))))
}

impl Recipe {
    fn follow(self, checkout: &Checkout, files: &mut Files) -> Result<(), Error> {
        for (place, original) in &self.copy {
            let found = WalkDir::new(checkout.path(original)).into_iter().flatten();
            for file in found
                .filter(|it| it.path().extension().is_some_and(|end| end == "rs" || end == "toml"))
            {
                let below = file.path().iter().skip(file.path().iter().count() - file.depth());
                let below: String = below.map(|part| format!("/{}", part.display())).collect();
                files.insert(
                    format!("{place}{below}"),
                    read(checkout, &format!("{original}{below}"))?,
                );
            }
        }
        files.retain(|file, _| !self.leave_out.iter().any(|it| file.starts_with(it)));
        files.extend(self.write);

        for (file, edits) in &self.edit {
            for (old, new) in edits.as_table().into_iter().flatten() {
                let texts = files.iter_mut().filter(|(it, _)| file == "*" || *it == file);
                let done = texts.filter_map(|(_, text)| edit(text, old, new.as_str()?)).count();
                if done == 0 && file != "*" {
                    return Err(Error::Unusable(format!(
                        "the game cannot be copied, since the lesson's `src` has been changed: its \
                         {file} no longer has `{}`. `git status` shows your changes",
                        old.lines().next().unwrap_or_default().trim()
                    )));
                }
            }
        }
        Ok(())
    }
}

fn edit(text: &mut String, old: &str, new: &str) -> Option<()> {
    let Some((first, last)) = old.split_once(ANYTHING) else {
        return text.contains(old).then(|| *text = text.replace(old, new));
    };
    let start = text.find(first)?;
    let rest = start + first.len();
    let end =
        if last.is_empty() { text.len() } else { rest + text[rest..].find(last)? + last.len() };
    text.replace_range(start..end, new);
    Some(())
}
