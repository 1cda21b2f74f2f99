//! The pointer, for a view that makes keys of it.

use lesson_kit::Lesson;
use lesson_kit::view::{Point, Pointer, View};

pub(crate) struct Mouse<Key> {
    key_of: Option<fn(Pointer) -> Option<Key>>,
    floor: Point,
    at: Option<(i32, i32)>,
    is_down: bool,
    /// The last move that the game was given. It gets no other until the key is another.
    told: Option<Key>,
}

impl<Key: Copy + Eq> Mouse<Key> {
    pub(crate) fn of<G: Lesson<Key = Key>>(view: &View<G>, game: &G) -> Self {
        let floor = view.pointer_floor(game, || game.start());
        Self { key_of: view.pointer, floor, at: None, is_down: false, told: None }
    }

    /// A place beside the floor counts as its edge.
    pub(crate) fn go_to(&mut self, to: Point) {
        let within = |place: f32, side: f32| (place as i32).min(side.ceil() as i32 - 1).max(0);
        self.at = Some((within(to.x, self.floor.x), within(to.y, self.floor.y)));
    }

    pub(crate) fn untold_move(&self) -> Option<Key> {
        self.key(Pointer::Move).filter(|&key| Some(key) != self.told)
    }

    pub(crate) fn tell_move(&mut self) -> Option<Key> {
        self.untold_move().inspect(|&key| self.told = Some(key))
    }

    /// A finger comes down with no move before it, so the move is told first.
    pub(crate) fn press(&mut self, at: Point) -> Vec<Key> {
        self.go_to(at);
        (self.is_down, self.told) = (true, None);
        self.tell_move().into_iter().chain(self.key(Pointer::Press)).collect()
    }

    pub(crate) fn release(&mut self) -> Option<Key> {
        self.key(Pointer::Release).filter(|_| std::mem::take(&mut self.is_down))
    }

    pub(crate) fn help(&self) -> Option<(String, String)> {
        self.key_of.map(|_| ("Mouse".to_owned(), "play".to_owned()))
    }

    fn key(&self, activity: fn(i32, i32) -> Pointer) -> Option<Key> {
        let (key_of, (x, y)) = self.key_of.zip(self.at)?;
        key_of(activity(x, y))
    }
}
