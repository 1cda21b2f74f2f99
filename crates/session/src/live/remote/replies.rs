//! How a remote asks, and what it does with each reply or with the lack of one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{REPLY_TIMEOUT, Remote};
use crate::live::ChildFailure;
use crate::live::child::ChildProcess;
use crate::live::protocol::{Opened, Reply, SessionUpdate, Summary, ToChild};
use crate::{Activity, Event, Playable, Position, Run};

impl Remote {
    pub(super) fn launch(&mut self, first: ToChild) {
        self.process = None;
        (self.replies_due, self.is_late, self.waiting_since) = (1, false, Instant::now());
        (self.asked, self.is_frame_due) = (None, false);
        match ChildProcess::start(&self.program, first, self.prints.clone()) {
            Ok(process) => self.process = Some(process),
            Err(trouble) => self.recover_from(trouble),
        }
    }

    /// Starts a new child on the same history.
    pub(super) fn hand_over(&mut self, position: Position) {
        self.summary = Summary { position, is_jumping: true, ..Summary::default() };
        self.launch(ToChild::TakeOver(self.history.clone(), position));
    }

    pub(super) fn ask(&mut self, ask: ToChild) {
        if !self.is_busy() {
            self.waiting_since = Instant::now();
        }
        if let Some(process) = &self.process {
            process.ask(ask);
            self.replies_due += 1;
            self.listen(REPLY_TIMEOUT);
        }
    }

    /// Takes in replies until none is due. It waits for them only if the child is not late yet.
    pub(super) fn listen(&mut self, time_limit: Duration) {
        let deadline = Instant::now() + if self.is_late { Duration::ZERO } else { time_limit };
        while self.is_busy()
            && let Some(process) = &mut self.process
        {
            match process.receive(deadline.saturating_duration_since(Instant::now())) {
                Ok(None) => break,
                heard => self.take_in(heard),
            }
        }
        self.is_late = self.is_busy();
    }

    pub(super) fn take_in(&mut self, heard: Result<Option<Reply>, ChildFailure>) {
        let reply = match heard {
            Ok(Some(reply)) => reply,
            Ok(None) => return,
            Err(trouble) => return self.recover_from(trouble),
        };
        self.replies_due -= usize::from(!matches!(reply, Reply::Landed(_)));
        match reply {
            Reply::Opened(opened, update) => {
                self.apply_opened(opened);
                self.apply_update(update);
            }
            Reply::Obeyed(update) | Reply::Landed(update) => self.apply_update(update),
            Reply::Frame(frame) => {
                (self.frame, self.is_frame_due, self.is_frame_unseen) = (*frame, false, true);
            }
            Reply::Pictures(pictures) => self.frame.pictures = pictures,
            Reply::Saved(saved) => self.saved = Some(saved),
            Reply::Refused(why) => self.recover_from(ChildFailure::refused(&why)),
            Reply::Cards(_) | Reply::Digest(_) => {}
        }
    }

    fn apply_opened(&mut self, Opened { period, losses }: Opened) {
        self.period = period;
        if !losses.is_empty() {
            self.events.push(Event::SetAside(self.saved_without_child()));
            self.losses = losses;
        }
    }

    fn apply_update(&mut self, update: SessionUpdate) {
        let SessionUpdate { summary, events, history_tail, setup } = update;
        if let Some(setup) = setup {
            self.setup = Arc::new(serde_json::from_str(&setup).unwrap_or_default());
        }
        for event in &events {
            if let Event::SetAside(old) = event {
                self.prints.get().forget_after(old.fork.unwrap_or(0));
                (self.earlier, self.comparison, self.pushed_back) = (None, None, None);
                self.losses.clear();
            }
        }
        if self.summary.position.barrier.is_some() && summary.position.barrier.is_none() {
            self.trouble = None;
        }
        self.revision += u64::from(self.summary != summary);
        self.summary = summary;
        self.history.extend(history_tail);
        self.events.extend(events);
    }

    /// The child has gone. If one tick or one key was the cause, another goes on just short of it.
    fn recover_from(&mut self, trouble: ChildFailure) {
        let Position { tick, barrier, .. } = self.summary.position;
        let frozen = |barrier| Position { tick, run: Run::Frozen, barrier };
        let (stuck, activity) = (trouble.tick(), trouble.activity);
        (self.trouble, self.earlier, self.comparison) = (Some(trouble), None, None);
        self.revision += 1;

        match stuck.filter(|&stuck| barrier.is_none_or(|known| stuck < known)) {
            Some(stuck) => {
                let from = self.pushed_back.map_or(tick, |(_, from)| from);
                self.pushed_back = (stuck <= tick).then_some((stuck - 1, from));
                self.hand_over(frozen(Some(stuck)));
            }
            // A key that a new child meets again is one that it would not get past either.
            None if matches!(activity, Activity::Key(_)) && !self.summary.is_jumping => {
                self.hand_over(frozen(barrier));
            }
            None => {
                self.process = None;
                self.summary = Summary { position: frozen(barrier), ..Summary::default() };
            }
        }
    }
}
