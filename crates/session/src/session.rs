use std::any::Any;
use std::time::Duration;

use lesson_kit::{Lesson, Replay, Timeline};

use crate::driver::Driver;
use crate::report::Reporter;
use crate::{
    Event, Frame, Handover, Look, Order, Picture, Place, Recorder, Report, Run, SavedGame, picture,
};

/// Any game with its history, its view and its keys.
pub struct Session {
    driver: Box<dyn AnyDriver>,
    reporter: Reporter,
    period: Duration,
}

impl Session {
    /// Opens a replay at a place in its history. For a new game, that is [`Replay::new`].
    pub fn new<G: Lesson>(replay: Replay<G>, place: Place) -> Self {
        let mut session = Self::with_time_limit(replay, place, Duration::MAX);
        session.catch_up();
        session
    }

    /// A jump pauses after `time_limit`, and `catch_up` continues it. So does the opening.
    #[doc(hidden)]
    pub fn with_time_limit<G: Lesson>(
        replay: Replay<G>,
        place: Place,
        time_limit: Duration,
    ) -> Self {
        Self::of(Driver::new(replay, place, time_limit))
    }

    /// A new game, all of which `recorder` notes.
    #[doc(hidden)]
    pub fn recorded<G: Lesson>(game: G, recorder: &'static Recorder) -> Self {
        recorder.begin(&game);
        let mut driver = Driver::new(Replay::new(game), Place::Start, Duration::MAX);
        driver.record_to(recorder);
        driver.catch_up();
        Self::of(driver)
    }

    fn of<G: Lesson>(driver: Driver<G>) -> Self {
        Self { period: driver.period(), driver: Box::new(driver), reporter: Reporter::default() }
    }

    /// Obeys one order.
    pub fn obey(&mut self, order: Order) -> Vec<Event> {
        if let Order::Restart(_) = order {
            self.reporter.forget_setup();
        }
        self.driver.obey(order)
    }

    #[doc(hidden)]
    pub fn catch_up(&mut self) -> Vec<Event> {
        self.driver.catch_up()
    }

    /// Draws the game as it is now.
    pub fn frame(&self, look: &Look) -> Frame {
        Frame { pictures: self.pictures(look), report: self.driver.report(&self.reporter, look) }
    }

    /// The part of a frame that [`Look::progress`] changes.
    #[doc(hidden)]
    pub fn pictures(&self, look: &Look) -> Vec<Picture> {
        self.driver.pictures(look)
    }

    /// While this and [`run`](Self::run) stay the same, the same look gives the same frame.
    pub fn revision(&self) -> u64 {
        self.driver.revision()
    }

    /// Whether [`Look::progress`] would change the frame.
    #[doc(hidden)]
    pub fn glides(&self) -> bool {
        self.driver.glides()
    }

    /// Whether the clock runs.
    pub fn run(&self) -> Run {
        self.driver.run()
    }

    /// How often to send [`Order::Tick`].
    pub fn period(&self) -> Duration {
        self.period
    }

    /// The game, as the text of a replay file. After [`Event::Quit`] it ends just before the quit,
    /// so that it can be played on.
    pub fn saved(&self) -> SavedGame {
        self.driver.saved()
    }

    pub(crate) fn handover(&mut self) -> &mut dyn Handover {
        &mut *self.driver
    }

    /// The game's history and state, if the game is a `G`.
    pub fn timeline<G: Lesson>(&self) -> Option<&Timeline<G>> {
        (&*self.driver as &dyn Any).downcast_ref().map(Driver::timeline)
    }
}

/// A driver with its game's type taken away.
trait AnyDriver: Any + Handover + Send + Sync {
    fn obey(&mut self, order: Order) -> Vec<Event>;
    fn catch_up(&mut self) -> Vec<Event>;
    fn pictures(&self, look: &Look) -> Vec<Picture>;
    fn report(&self, reporter: &Reporter, look: &Look) -> Report;
    fn revision(&self) -> u64;
    fn glides(&self) -> bool;
    fn run(&self) -> Run;
    fn saved(&self) -> SavedGame;
}

impl<G: Lesson> AnyDriver for Driver<G> {
    fn obey(&mut self, order: Order) -> Vec<Event> {
        self.obey(order)
    }

    fn catch_up(&mut self) -> Vec<Event> {
        self.catch_up()
    }

    fn pictures(&self, look: &Look) -> Vec<Picture> {
        picture::of(self, look)
    }

    fn report(&self, reporter: &Reporter, look: &Look) -> Report {
        reporter.report(self, look)
    }

    fn revision(&self) -> u64 {
        self.revision()
    }

    fn glides(&self) -> bool {
        self.glides()
    }

    fn run(&self) -> Run {
        self.run()
    }

    fn saved(&self) -> SavedGame {
        self.saved()
    }
}
