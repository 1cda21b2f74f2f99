//! What is on screen: the menu or a game, and which panels.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use session::{Card, Catalog, Look, Opening, Report, SavedGame};

use crate::shelf::Shelf;

#[derive(Resource, Default)]
pub(crate) struct Screen {
    /// The open game's place in the catalog. With none, the menu shows.
    pub(crate) game: Option<usize>,
    /// What Enter would open from the menu.
    pub(crate) chosen: Choice,
    pub(crate) microscope: Microscope,
    /// While one is open it has the keyboard, and the clock waits.
    pub(crate) dialog: Option<Dialog>,
    pub(crate) notice: Option<Notice>,
    /// The page has buttons for the keys, and there is no keyboard to type on.
    pub(crate) is_touch_screen: bool,
    /// `course lab` opened the lab, and tells it of each save.
    pub(crate) follows_saves: bool,
    /// It follows a project of the student's own, and not the exercises.
    pub(crate) is_project: bool,
    pub(crate) shows_trail: bool,
    /// How many ticks the lane of keys spans. It has none if there is no room for it.
    pub(crate) lane_ticks: u32,
    /// How many times the wheel has doubled that.
    pub(crate) lane_doublings: f32,
}

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The newest game on the shelf.
    Resume,
    /// A new game, by its place in the catalog.
    Lesson(usize),
}

/// What is being looked at. Nothing is worked out for a panel that is shut.
#[derive(Default)]
pub(crate) struct Microscope {
    pub(crate) panels: BTreeSet<Panel>,
    /// The one that was opened last, which gets the most room.
    pub(crate) newest: Option<Panel>,
    /// Branches of the state that the user has opened or folded, by path.
    pub(crate) branches: BTreeMap<String, bool>,
    pub(crate) shows_text_picture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum Panel {
    Wishes,
    Decision,
    State,
    Laws,
    Cost,
    #[value(skip)]
    Exercise,
    #[value(skip)]
    Prints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Settings,
    Mistakes,
    Replays,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Done(String),
    Failed(String),
}

impl Screen {
    /// What was said in a dialog, or before it, is not carried across.
    pub(crate) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        (self.dialog, self.notice) = (dialog, None);
    }

    /// A button's words, with the key that does the same if there is a keyboard.
    pub(crate) fn with_key(&self, words: &str, key: &str) -> String {
        if self.is_touch_screen { words.to_owned() } else { format!("{words} ({key})") }
    }

    /// What the session must work out for the panels and the dialog that are open.
    pub(crate) fn look(&self) -> Look {
        let (microscope, mut look) = (&self.microscope, Look::default());
        look.decision = microscope.shows(Panel::Decision);
        look.state = microscope.shows(Panel::State);
        look.branches.clone_from(&microscope.branches);
        look.text_picture = look.state && microscope.shows_text_picture;
        look.costs = microscope.shows(Panel::Cost);
        look.recording = self.dialog == Some(Dialog::Replays);
        (look.lane, look.trail) = (self.lane_ticks, self.shows_trail);
        look
    }

    pub(crate) fn title_of(&self, panel: Panel) -> String {
        if self.is_project && panel == Panel::Exercise {
            "Check".to_owned()
        } else {
            format!("{panel:?}")
        }
    }

    /// Those that are on offer, in the order of their F keys.
    pub(crate) fn panels(&self) -> &'static [Panel] {
        use Panel::{Cost, Decision, Exercise, Laws, Prints, State, Wishes};
        if self.follows_saves {
            &[Wishes, Decision, State, Laws, Cost, Exercise, Prints]
        } else {
            &Panel::ALL
        }
    }
}

impl Default for Choice {
    fn default() -> Self {
        Self::Lesson(0)
    }
}

impl Choice {
    /// The menu's lines, from the top.
    pub(crate) fn all(catalog: &Catalog, shelf: &Shelf) -> Vec<Self> {
        let resume = shelf.newest().map(|_| Self::Resume);
        resume.into_iter().chain(Self::games(catalog)).collect()
    }

    /// The lines that have numbers.
    pub(crate) fn games(catalog: &Catalog) -> impl Iterator<Item = Self> {
        let places = 0..catalog.cards.len();
        places.filter(|&place| catalog.cards[place].is_in_the_menu()).map(Self::Lesson)
    }

    pub(crate) fn opening(self, catalog: &Catalog, shelf: &Shelf) -> Option<Opening> {
        match self {
            Self::Resume => shelf.newest().map(SavedGame::opening),
            Self::Lesson(place) => catalog.cards.get(place).map(|card| card.new_game(None)),
        }
    }
}

impl Dialog {
    pub(crate) fn is_offered(self, card: &Card, report: &Report) -> bool {
        match self {
            Self::Settings => !report.setup.config.is_empty(),
            Self::Mistakes => !card.mistakes.is_empty(),
            Self::Replays => true,
        }
    }
}

impl Panel {
    /// Those that every lab has.
    pub(crate) const ALL: [Self; 5] =
        [Self::Wishes, Self::Decision, Self::State, Self::Laws, Self::Cost];
}

impl Microscope {
    pub(crate) fn shows(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }

    pub(crate) fn toggle(&mut self, panel: Panel) {
        if !self.panels.remove(&panel) {
            self.panels.insert(panel);
            self.newest = Some(panel);
        }
    }
}
