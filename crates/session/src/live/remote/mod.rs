//! Represents a session that is in a child process.
//!
//! It waits a moment for each reply, so that a key shows in the frame of its tick. After that the
//! child is late: the last frame stays, and ticks are passed over, until the child has caught up.

mod replies;

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::live::change::{Change, Comparison, PreviousCode};
use crate::live::child::ChildProcess;
use crate::live::listener::Shared;
use crate::live::prints::{Printed, Prints};
use crate::live::protocol::{Reply, Summary, ToChild};
use crate::live::{ChildFailure, Program};
use crate::{
    Event, Frame, History, Look, Opening, Order, Picture, Place, Playable, Position, Run,
    SavedGame, Setup,
};

const REPLY_TIMEOUT: Duration = Duration::from_millis(50);
/// A refusal is worth waiting for, since then the game that is open can stay.
const OPEN_TIMEOUT: Duration = Duration::from_millis(500);
/// After this long the lab says that it is waiting.
const SLOW_REPLY_NOTICE: Duration = Duration::from_millis(400);
const TICKS_OF_PRINTS: usize = 30;

pub struct Remote {
    program: Program,
    /// There is none after a trouble that going back a tick cannot avoid.
    process: Option<ChildProcess>,
    replies_due: usize,
    is_late: bool,
    waiting_since: Instant,

    history: History,
    summary: Summary,
    period: Duration,
    setup: Arc<Setup>,
    events: Vec<Event>,
    saved: Option<SavedGame>,

    frame: Frame,
    /// What the last frame that was asked for is made from.
    asked: Option<(Summary, Look)>,
    is_frame_due: bool,
    is_frame_unseen: bool,
    revision: u64,

    prints: Shared<Prints>,
    trouble: Option<ChildFailure>,
    /// The tick that a trouble pushed the lab back to, and the one that it was on.
    pushed_back: Option<(u32, u32)>,
    losses: Vec<String>,
    /// It waits here until the new code is on show, which must not be slowed.
    earlier: Option<PreviousCode>,
    comparison: Option<Comparison>,
    wake: fn(),
}

/// What the lab says about the student's code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    pub trouble: Option<ChildFailure>,
    /// Sentences on what of history does not apply since the last save.
    pub losses: Vec<String>,
    pub change: Option<Change>,
    /// Of the last ticks up to the displayed one, the newest first.
    pub prints: Vec<(u32, Printed)>,
}

impl Remote {
    /// `wake` is called from another thread when there is [news](Self::news).
    pub fn open(program: &Program, opening: &Opening, wake: fn()) -> Result<Self, String> {
        let mut remote = Self::unopened(program, wake);
        // All that a later save can go by, if this code never gets as far as a first reply.
        remote.history.unplayed.clone_from(&opening.replay);
        remote.launch(ToChild::Open(opening.clone()));
        let first =
            remote.process.as_mut().map_or(Ok(None), |process| process.receive(OPEN_TIMEOUT));
        match first {
            Ok(Some(Reply::Refused(why))) => return Err(why),
            heard => remote.take_in(heard),
        }
        Ok(remote)
    }

    fn unopened(program: &Program, wake: fn()) -> Self {
        Self {
            program: program.clone(),
            process: None,
            replies_due: 0,
            is_late: false,
            waiting_since: Instant::now(),
            history: History::default(),
            summary: Summary::default(),
            period: Duration::from_secs(1),
            setup: Arc::default(),
            events: Vec::new(),
            saved: None,
            frame: Frame::default(),
            asked: None,
            is_frame_due: false,
            is_frame_unseen: false,
            revision: 0,
            prints: Shared::default(),
            trouble: None,
            pushed_back: None,
            losses: Vec::new(),
            earlier: None,
            comparison: None,
            wake,
        }
    }

    /// Plays the same start and the same keys on other code, up to the same tick.
    pub fn swap(&mut self, program: &Program) {
        self.listen(Duration::ZERO);
        let Position { tick, run, barrier } = self.summary.position;
        let tick =
            self.pushed_back.take().filter(|&(to, _)| to == tick).map_or(tick, |(_, from)| from);
        let program = mem::replace(&mut self.program, program.clone());
        self.earlier = Some(PreviousCode { program, barrier, history: self.history.clone() });
        (self.trouble, self.comparison, self.prints) = (None, None, Shared::default());
        self.losses.clear();
        self.hand_over(Position { tick, run, barrier: None });
    }

    fn saved_without_child(&self) -> SavedGame {
        self.history.saved(Place::Tick(self.summary.position.tick.min(self.history.ticks)))
    }

    pub fn news(&self) -> News {
        let tick = self.frame.report.tick;
        let stuck_next =
            self.trouble.as_ref().and_then(ChildFailure::tick).filter(|&it| it == tick + 1);
        News {
            trouble: self.trouble.clone(),
            losses: self.losses.clone(),
            change: self.comparison.as_ref().map(Comparison::change),
            prints: self.prints.get().up_to(stuck_next.unwrap_or(tick), TICKS_OF_PRINTS),
        }
    }

    fn is_slow(&self) -> bool {
        self.is_busy() && self.waiting_since.elapsed() > SLOW_REPLY_NOTICE
    }
}

impl Playable for Remote {
    fn obey(&mut self, order: Order) -> Vec<Event> {
        if order != Order::Tick || !self.is_busy() {
            self.ask(ToChild::Obey(order));
        }
        mem::take(&mut self.events)
    }

    /// Takes in what has come late. Call it in every frame.
    fn catch_up(&mut self) -> Vec<Event> {
        self.listen(REPLY_TIMEOUT);
        let is_on_show = self.asked.is_some() && !self.is_frame_due;
        if is_on_show && let Some(old) = self.earlier.take() {
            self.comparison = Some(Comparison::start(old, self.program.clone(), self.wake));
        }
        mem::take(&mut self.events)
    }

    fn frame(&mut self, look: &Look) -> Frame {
        let wanted = Some((self.summary, look.clone()));
        if self.asked != wanted && !self.summary.is_jumping && !self.is_frame_due {
            (self.asked, self.is_frame_due) = (wanted, self.process.is_some());
            self.ask(ToChild::Frame(look.clone()));
        }
        self.is_frame_unseen = false;
        let mut frame = self.frame.clone();
        (frame.report.setup, frame.report.run) = (self.setup.clone(), self.run());
        frame.report.is_jumping = self.is_slow();
        if self.process.is_none() {
            frame.report.recording = self.history.text();
        }
        frame
    }

    fn pictures(&mut self, look: &Look) -> Vec<Picture> {
        if !self.is_busy() {
            self.ask(ToChild::Pictures(look.clone()));
        }
        self.frame.pictures.clone()
    }

    /// It has no `[expect]` if the child cannot say at once how the game ends.
    fn saved(&mut self) -> SavedGame {
        self.saved = None;
        if !self.is_busy() {
            self.ask(ToChild::Saved);
        }
        self.saved.take().unwrap_or_else(|| self.saved_without_child())
    }

    /// It changes whenever [`frame`](Self::frame) would give something new for the same look.
    fn revision(&self) -> u64 {
        4 * self.revision + 2 * u64::from(self.is_frame_unseen) + u64::from(self.is_slow())
    }

    fn run(&self) -> Run {
        self.summary.position.run
    }

    fn glides(&self) -> bool {
        self.summary.glides
    }

    fn period(&self) -> Duration {
        self.period
    }

    fn is_busy(&self) -> bool {
        self.process.is_some() && (self.replies_due > 0 || self.summary.is_jumping)
    }
}
