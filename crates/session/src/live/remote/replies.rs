//! How a remote asks, and what it does with each reply or with the lack of one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::{Doing, Event, Playable, Position, Run};

use super::{PATIENCE, Remote};
use crate::live::Trouble;
use crate::live::link::Link;
use crate::live::protocol::{Ask, Moved, Opened, Pulse, Reply};

impl Remote {
    pub(super) fn launch(&mut self, first: Ask) {
        self.link = None;
        (self.replies_due, self.is_late, self.waiting_since) = (1, false, Instant::now());
        (self.asked, self.is_frame_due) = (None, false);
        match Link::start(&self.program, first, self.prints.clone()) {
            Ok(link) => self.link = Some(link),
            Err(trouble) => self.survive(trouble),
        }
    }

    /// Starts a new child on the same history.
    pub(super) fn hand_over(&mut self, position: Position) {
        self.pulse = Pulse { position, is_jumping: true, ..Pulse::default() };
        self.launch(Ask::TakeOver(self.history.clone(), position));
    }

    pub(super) fn ask(&mut self, ask: Ask) {
        if !self.is_busy() {
            self.waiting_since = Instant::now();
        }
        if let Some(link) = &self.link {
            link.ask(ask);
            self.replies_due += 1;
            self.listen(PATIENCE);
        }
    }

    /// Takes in replies until none is due. It waits for them only if the child is not late yet.
    pub(super) fn listen(&mut self, patience: Duration) {
        let deadline = Instant::now() + if self.is_late { Duration::ZERO } else { patience };
        while self.is_busy()
            && let Some(link) = &mut self.link
        {
            match link.hear(deadline.saturating_duration_since(Instant::now())) {
                Ok(None) => break,
                heard => self.take_in(heard),
            }
        }
        self.is_late = self.is_busy();
    }

    pub(super) fn take_in(&mut self, heard: Result<Option<Reply>, Trouble>) {
        let reply = match heard {
            Ok(Some(reply)) => reply,
            Ok(None) => return,
            Err(trouble) => return self.survive(trouble),
        };
        self.replies_due -= usize::from(!matches!(reply, Reply::Landed(_)));
        match reply {
            Reply::Opened(opened, moved) => {
                self.settle_in(opened);
                self.follow(moved);
            }
            Reply::Obeyed(moved) | Reply::Landed(moved) => self.follow(moved),
            Reply::Frame(frame) => {
                (self.frame, self.is_frame_due, self.is_frame_unseen) = (*frame, false, true);
            }
            Reply::Pictures(pictures) => self.frame.pictures = pictures,
            Reply::Saved(saved) => self.saved = Some(saved),
            Reply::Refused(why) => self.survive(Trouble::refused(&why)),
            Reply::Cards(_) | Reply::Digest(_) => {}
        }
    }

    fn settle_in(&mut self, Opened { period, setup, losses }: Opened) {
        (self.period, self.setup) =
            (period, Arc::new(serde_json::from_str(&setup).unwrap_or_default()));
        if !losses.is_empty() {
            self.events.push(Event::SetAside(self.saved_without_child()));
            self.losses = losses;
        }
    }

    fn follow(&mut self, Moved { pulse, events, sequel }: Moved) {
        for event in &events {
            if let Event::SetAside(old) = event {
                self.prints.get().forget_after(old.fork.unwrap_or(0));
                (self.earlier, self.comparison, self.pushed_back) = (None, None, None);
                self.losses.clear();
            }
        }
        if self.pulse.position.barrier.is_some() && pulse.position.barrier.is_none() {
            self.trouble = None;
        }
        self.revision += u64::from(self.pulse != pulse);
        self.pulse = pulse;
        self.history.extend(sequel);
        self.events.extend(events);
    }

    /// The child has gone. If one tick or one key was the cause, another goes on just short of it.
    fn survive(&mut self, trouble: Trouble) {
        let Position { tick, barrier, .. } = self.pulse.position;
        let frozen = |barrier| Position { tick, run: Run::Frozen, barrier };
        let (stuck, doing) = (trouble.tick(), trouble.doing);
        (self.trouble, self.earlier, self.comparison) = (Some(trouble), None, None);
        self.revision += 1;

        match stuck.filter(|&stuck| barrier.is_none_or(|known| stuck < known)) {
            Some(stuck) => {
                let from = self.pushed_back.map_or(tick, |(_, from)| from);
                self.pushed_back = (stuck <= tick).then_some((stuck - 1, from));
                self.hand_over(frozen(Some(stuck)));
            }
            // A key that a new child meets again is one that it would not get past either.
            None if matches!(doing, Doing::Key(_)) && !self.pulse.is_jumping => {
                self.hand_over(frozen(barrier));
            }
            None => {
                self.link = None;
                self.pulse = Pulse { position: frozen(barrier), ..Pulse::default() };
            }
        }
    }
}
