//! The lesson's game between two machines, with GGRS doing the rollback.

use std::error::Error;
use std::io::{self, Write};
use std::net::{SocketAddr, UdpSocket};
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use crossterm::event::{self, KeyCode, KeyEvent};
use crossterm::{cursor, execute, terminal};
use ggrs::{GgrsError, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder};
use rollback::{Court, Push};
use state_core::Dice;

const TICKS_A_SECOND: u32 = 25;

#[derive(Parser)]
struct Arguments {
    /// 0 for the left paddle, or 1 for the right one
    #[arg(value_parser = clap::value_parser!(u8).range(0..=1))]
    player: u8,
    /// The address and port of this machine. It listens nowhere else
    here: SocketAddr,
    /// Those of the other machine. It accepts messages from nowhere else
    there: SocketAddr,
    /// Let dice play for so many ticks, and print the court that both machines then agree on
    #[arg(long, value_name = "TICKS")]
    robot: Option<u16>,
}

/// Tells GGRS our types.
struct Types;

impl ggrs::Config for Types {
    type Input = Push;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Court;
    type Address = SocketAddr;
}

/// GGRS's own socket would listen on every network that this machine has.
struct Socket(UdpSocket, SocketAddr);

impl ggrs::NonBlockingSocket<SocketAddr> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, _: &SocketAddr) {
        // A message that cannot be sent is one more that is lost.
        let _ = self.0.send(&serde_json::to_vec(message).unwrap_or_default());
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, ggrs::Message)> {
        let (mut bytes, mut messages) = ([0; 4096], Vec::new());
        while let Ok(length) = self.0.recv(&mut bytes) {
            messages.extend(serde_json::from_slice(&bytes[..length]).map(|it| (self.1, it)));
        }
        messages
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { player, here, there, robot } = Arguments::parse();
    let socket = UdpSocket::bind(here).map_err(|why| format!("cannot listen on {here}: {why}"))?;
    socket.connect(there).and_then(|()| socket.set_nonblocking(true))?;
    let mut session = SessionBuilder::<Types>::new()
        .with_fps(TICKS_A_SECOND as usize)?
        .with_disconnect_timeout(Duration::from_secs(10))
        .add_player(PlayerType::Local, player.into())?
        .add_player(PlayerType::Remote(there), usize::from(1 - player))?
        .start_p2p_session(Socket(socket, there))?;

    if let Some(ticks) = robot {
        return play_by_dice(&mut session, ticks.into());
    }
    terminal::enable_raw_mode()?;
    let result = play_by_keys(&mut session);
    terminal::disable_raw_mode()?;
    result
}

/// One tick of real time. `courts` has the court at the start, and after each tick so far.
fn tick(
    session: &mut P2PSession<Types>,
    courts: &mut Vec<Court>,
    push: Push,
) -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    session.add_local_input(session.local_player_handles()[0], push)?;
    let requests = match session.advance_frame() {
        // The other machine is not there yet, or is too far behind to guess for.
        Err(GgrsError::NotSynchronized | GgrsError::PredictionThreshold) => Vec::new(),
        other => other?,
    };
    for request in requests {
        let court = courts[courts.len() - 1];
        match request {
            GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, Some(court), None),
            GgrsRequest::LoadGameState { cell, frame } => {
                courts.truncate(frame as usize);
                courts.extend(cell.load());
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                courts.push(court.step([inputs[0].0, inputs[1].0]));
            }
        }
    }
    if session.events().any(|event| matches!(event, GgrsEvent::Disconnected { .. })) {
        return Err("the other machine has gone".into());
    }
    // A machine that is ahead slows down a little, so that the other catches up.
    let period = Duration::from_secs(1) / TICKS_A_SECOND;
    let period = if session.frames_ahead() > 0 { period * 11 / 10 } else { period };
    thread::sleep(period.saturating_sub(started.elapsed()));
    Ok(())
}

/// A terminal does not say when a key comes up, so a push lasts until the next key.
fn play_by_keys(session: &mut P2PSession<Types>) -> Result<(), Box<dyn Error>> {
    let (mut courts, mut push) = (vec![Court::START], Push::Stay);
    execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))?;
    loop {
        while event::poll(Duration::ZERO)? {
            push = match event::read()?.as_key_press_event().map(|KeyEvent { code, .. }| code) {
                Some(KeyCode::Up) => Push::Up,
                Some(KeyCode::Down) => Push::Down,
                Some(KeyCode::Esc | KeyCode::Char('q' | 'c')) => return Ok(()),
                Some(_) => Push::Stay,
                None => push,
            };
        }
        tick(session, &mut courts, push)?;
        let court = courts[courts.len() - 1];
        let news = if courts.len() == 1 {
            "Waiting for the other machine."
        } else {
            "Up, Down, Space stops, Q quits."
        };
        let screen =
            format!("{} : {}   {news:31}\n{}", court.score[0], court.score[1], court.picture());
        execute!(io::stdout(), cursor::MoveTo(0, 0))?;
        write!(io::stdout(), "{}", screen.replace('\n', "\r\n"))?;
    }
}

fn play_by_dice(session: &mut P2PSession<Types>, ticks: i32) -> Result<(), Box<dyn Error>> {
    let (mut courts, player) = (vec![Court::START], session.local_player_handles()[0]);
    let mut ticks_to_linger = 2 * TICKS_A_SECOND; // for the other machine's last confirmations
    while ticks_to_linger > 0 {
        let mut dice = Dice::new(2 * (session.current_frame() as u64 / 3) + player as u64);
        tick(session, &mut courts, [Push::Stay, Push::Up, Push::Down][dice.roll(3)])?;
        ticks_to_linger -= u32::from(session.confirmed_frame() >= ticks);
    }
    println!("{:?}", courts[ticks as usize]);
    Ok(())
}
