//! Two machines and a bad network, as one game that the lab can freeze and rewind.

use std::time::Duration;

use state_core::{Dice, Fate, Game, Held, Input, Law, Spent};

use crate::peers::{Guessing, Waiting};
use crate::state::Packet;
use crate::{AnyPeer, Config, Court, Cure, Decision, Duel, Key, Push, Setting, State, laws};

impl Game for Duel {
    type State = State;
    type Key = Key;
    type Wishes = Held<Key>;
    type Decision = Decision;

    fn start(&self) -> State {
        self.start_with(self.config)
    }

    fn wish(&self, _: &State, wishes: &mut Held<Key>, input: Input<Key>) -> Fate {
        wishes.record(input)
    }

    fn decide(&self, state: &State, wishes: &mut Held<Key>) -> Decision {
        let push = |up, down| match (wishes.is_active(up), wishes.is_active(down)) {
            (true, false) => Push::Up,
            (false, true) => Push::Down,
            _ => Push::Stay,
        };
        let pushes = [push(Key::LeftUp, Key::LeftDown), push(Key::RightUp, Key::RightDown)];
        let (mut settings, mut is_dragging) = (state.settings, state.is_dragging);
        wishes.spend(|_, key| {
            match key {
                Key::Over(_) if !is_dragging => return Spent::Skipped("the pointer is not down"),
                Key::Set(it @ Setting::Cure(_)) | Key::Over(it) => {
                    settings = it.applied_to(settings);
                }
                Key::Set(it) => (settings, is_dragging) = (it.applied_to(settings), true),
                Key::Lift => is_dragging = false,
                _ => {}
            }
            Spent::Taken
        });

        let mut dice = Dice::new(settings.seed ^ (u64::from(state.ticks) << 32));
        let delays = [0, 1].map(|_| {
            let is_lost = dice.roll(100) < settings.loss as usize;
            (!is_lost).then(|| settings.delay + dice.roll(settings.delay as usize / 3 + 1) as u32)
        });
        Decision { pushes, delays, settings, is_dragging }
    }

    fn commit(
        &self,
        state: &mut State,
        Decision { pushes, delays, settings, is_dragging }: Decision,
    ) {
        if settings.cure != state.settings.cure {
            *state = self.start_with(settings);
        }
        let now = state.ticks;
        for (player, other) in [(0, 1), (1, 0)] {
            let mut mail = Vec::new();
            for packet in state.in_flight.extract_if(.., |it| it.from == other && it.due_at == now)
            {
                state.arrived[other] = state.arrived[other].max(packet.sent_at + 1);
                mail.push(packet.message);
            }
            let message = state.peers[player].tick(pushes[player], mail);
            if let Some(delay) = delays[player] {
                state.in_flight.push(Packet {
                    from: player,
                    sent_at: now,
                    due_at: now + delay,
                    message,
                });
            }
            if state.steady[player].0 != pushes[player] {
                state.steady[player] = (pushes[player], now + 1);
            }
        }
        (state.left, state.right) = (state.peers[0].court(), state.peers[1].court());
        (state.truth, state.ticks) = (state.truth.step(pushes), now + 1);
        (state.settings, state.is_dragging) = (settings, is_dragging);
    }

    fn picture(&self, state: &State) -> String {
        let line = |name, court: Court| {
            format!(
                "{name} sees paddles {:?}, ball {:?}, score {:?}\n",
                court.paddles, court.ball, court.score
            )
        };
        line("left ", state.left) + &line("right", state.right)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }

    fn period(&self) -> Duration {
        Duration::from_secs(1) / 25
    }
}

impl Duel {
    fn start_with(&self, settings: Config) -> State {
        let peer = |player| -> Box<dyn AnyPeer> {
            match settings.cure {
                Cure::Waiting => Box::new(Waiting::new(player)),
                Cure::Guessing => Box::new(Guessing::new(player)),
                Cure::Rollback => (self.rollback)(player),
            }
        };
        State {
            left: Court::START,
            right: Court::START,
            truth: Court::START,
            settings,
            ticks: 0,
            peers: [peer(0), peer(1)],
            in_flight: Vec::new(),
            steady: [(Push::Stay, 0); 2],
            arrived: [0; 2],
            is_dragging: false,
        }
    }
}
