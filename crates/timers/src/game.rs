//! The whole process of a download.

use std::time::Duration;

use state_core::{Fate, Game, Input, Law, Queue};

use crate::{Chart, Decision, Download, Key, News, Phase, State, laws};

pub(crate) const CHART_TICKS: usize = 50;

impl Game for Download {
    type State = State;
    type Key = Key;
    type Wishes = Queue<Key>;
    type Decision = Decision;

    fn start(&self) -> State {
        let chart = Chart::new(CHART_TICKS);
        State { phase: Phase::Idle, ticks_left: 0, received: 0, tries: 0, time_outs: 0, chart }
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Key>, input: Input<Key>) -> Fate {
        match input {
            // With no limit, since a piece that is dropped would leave a hole in the file.
            Input::Press(key) => wishes.keep(key, usize::MAX),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Key>) -> Decision {
        let news = self.sum_up(state, wishes);
        self.plan(state, news)
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        let before = state.received;
        (state.phase, state.ticks_left) = match decision {
            Decision::Rest => return,
            Decision::CountDown => (state.phase, state.ticks_left - 1),
            Decision::Send(request) => {
                let is_a_retry = state.phase == Phase::Waiting;
                state.time_outs = if is_a_retry { state.time_outs } else { 0 };
                (state.tries, state.received) = (request.number, request.from);
                (Phase::Receiving, self.config.time_out)
            }
            Decision::Receive { pieces, ticks_left } => {
                (state.received, state.time_outs) = (state.received + pieces, 0);
                let is_whole = state.received == self.config.size;
                if is_whole { (Phase::Done, 0) } else { (state.phase, ticks_left) }
            }
            Decision::BackOff(ticks) => {
                state.time_outs += 1;
                (Phase::Waiting, ticks)
            }
            Decision::GiveUp => (Phase::Failed, 0),
            Decision::Cancel => (Phase::Cancelled, 0),
        };
        state.chart.push(state.received.saturating_sub(before));
    }

    fn picture(&self, state: &State) -> String {
        let piece = |place| if place < state.received { '#' } else { '.' };
        let bar: String = (0..self.config.size).map(piece).collect();
        format!("[{bar}] {:?}\n", state.phase).to_lowercase()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }

    fn period(&self) -> Duration {
        Duration::from_millis(100)
    }
}

impl Download {
    /// Spends every wish. Each is judged against the state that the tick found.
    fn sum_up(&self, state: &State, wishes: &mut Queue<Key>) -> News {
        let is_active = state.phase.is_active();
        let cancel = is_active && wishes.waiting().contains(&Key::Cancel);
        let mut news = News { cancel, ..News::default() };
        while let Some(&key) = wishes.waiting().front() {
            match key {
                Key::Start if is_active => wishes.skip("a download is active already"),
                Key::Cancel if !is_active => wishes.skip("no download is active"),
                Key::Piece(number) if cancel || !self.counts(state, number) => {
                    wishes.skip("that try is over, or has not begun");
                }
                _ => {
                    news.start |= key == Key::Start;
                    news.pieces += u32::from(matches!(key, Key::Piece(_)));
                    wishes.take();
                }
            }
        }
        news
    }
}
