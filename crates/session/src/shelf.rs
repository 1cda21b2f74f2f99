//! No game is lost: one that is closed, or whose future is played over, is put on a shelf.

use crate::SavedGame;

/// The games that were set aside, and how each is related to the open one.
#[derive(Default)]
pub struct Shelf {
    /// The newest first.
    games: Vec<(SavedGame, Lineage)>,
    open: Lineage,
    last_id: u64,
}

/// A game on the shelf.
#[derive(Clone, Copy, Debug)]
pub struct ShelfRow<'a> {
    pub game: &'a SavedGame,
    /// If it is another future of the open game: the last tick that the two share.
    pub forks_at: Option<u32>,
}

/// Tells futures of one game from games that only begin alike.
#[derive(Clone, Default)]
struct Lineage {
    game: u64,
    /// The tick and the id of each new future that led here, in order.
    forks: Vec<(u32, u64)>,
}

impl Shelf {
    pub const MOST_GAMES: usize = 8;

    /// Takes the game that was open until now. Returns whether it was worth a place.
    pub fn put(&mut self, game: SavedGame) -> bool {
        let id = self.next_id();
        let next = game.fork.map_or(Lineage::new(id), |tick| self.open.forked(tick, id));
        let lineage = std::mem::replace(&mut self.open, next);
        if game.as_new.is_some() {
            return false;
        }
        self.take_off(&game.text);
        self.make_room();
        self.games.insert(0, (game, lineage));
        true
    }

    /// Another game opens, from the text `opened`. If that is on the shelf, it leaves it.
    pub fn switch(&mut self, closed: Option<SavedGame>, opened: &str) {
        let known = self.take_off(opened);
        if let Some(closed) = closed {
            self.put(closed);
        }
        let lineage = known.or(self.take_off(opened));
        self.open = lineage.unwrap_or_else(|| Lineage::new(self.next_id()));
    }

    pub fn newest(&self) -> Option<&SavedGame> {
        self.games.first().map(|(game, _)| game)
    }

    /// The newest first.
    pub fn rows(&self) -> impl Iterator<Item = ShelfRow<'_>> {
        self.games
            .iter()
            .map(|(game, lineage)| ShelfRow { game, forks_at: lineage.first_fork(&self.open) })
    }

    /// How many other futures the open game has.
    pub fn branches(&self) -> usize {
        self.rows().filter(|row| row.forks_at.is_some()).count()
    }

    fn take_off(&mut self, text: &str) -> Option<Lineage> {
        let place = self.games.iter().position(|(game, _)| game.text == text)?;
        Some(self.games.remove(place).1)
    }

    /// The shortest goes, so that many small trials never push out a long game.
    fn make_room(&mut self) {
        let length = |game: &SavedGame| (game.ticks, !game.is_blank);
        let shortest = (0..self.games.len()).rev().min_by_key(|&it| length(&self.games[it].0));
        if let Some(place) = shortest.filter(|_| self.games.len() == Self::MOST_GAMES) {
            self.games.remove(place);
        }
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

impl ShelfRow<'_> {
    /// What tells it from the other rows, besides its title and its length.
    pub fn details(&self) -> String {
        let SavedGame { last_keys, outcome, .. } = self.game;
        let parts = [
            self.forks_at.map(|tick| format!("Another future from tick {tick}")),
            (!last_keys.is_empty()).then(|| format!("Last keys: {}", last_keys.join(" "))),
            (!outcome.is_empty()).then(|| outcome.clone()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }
}

impl Lineage {
    fn new(game: u64) -> Self {
        Self { game, forks: Vec::new() }
    }

    fn forked(&self, tick: u32, id: u64) -> Self {
        let earlier = self.forks.iter().copied().take_while(|&(at, _)| at < tick);
        Self { game: self.game, forks: earlier.chain([(tick, id)]).collect() }
    }

    /// The tick of the first fork that only one of the two has taken.
    fn first_fork(&self, other: &Self) -> Option<u32> {
        let shared = self.forks.iter().zip(&other.forks).take_while(|(a, b)| a == b).count();
        let next_forks = [self, other].into_iter().filter_map(|it| it.forks.get(shared));
        next_forks.map(|&(tick, _)| tick).min().filter(|_| self.game == other.game)
    }
}
