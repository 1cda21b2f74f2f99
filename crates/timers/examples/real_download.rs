//! The lesson's download, with real edges: a clock, HTTP and a progress bar. Enter cancels it.
//!
//! It starts a server of its own, which only this machine can reach. That server stalls on purpose.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use state_core::{Game, Input, Queue};
use timers::{Clock, Decision, Download, Key, Phase, Request, State};

const PIECE_BYTES: usize = 16 * 1024;

/// A key for the model, and any bytes that came with it.
type Event = (Key, Vec<u8>);

fn main() -> Result<(), Box<dyn Error>> {
    let (download, (events, inbox)) = (Download::default(), mpsc::channel());
    let url = serve(file_of(&download), download.period())?;
    let keyboard = events.clone();
    thread::spawn(move || {
        io::stdin().lines().try_for_each(|_| keyboard.send((Key::Cancel, Vec::new())))
    });

    println!("Downloading {url}. Enter cancels.");
    let (state, file) = run(&download, download.period(), &url, (events, inbox))?;
    println!("{:?} after {} tries, with {} bytes.", state.phase, state.tries, file.len());
    Ok(())
}

/// The loop of every lesson: record the wishes, run the ticks that are due, and draw.
fn run(
    download: &Download,
    period: Duration,
    url: &str,
    (events, inbox): (Sender<Event>, Receiver<Event>),
) -> Result<(State, Vec<u8>), Box<dyn Error>> {
    let (mut state, mut wishes) = (download.start(), Queue::default());
    let (mut clock, mut last_frame) = (Clock::new(period), Instant::now());
    let (mut arrived, mut file) = (Vec::new(), Vec::new());
    let bar = ProgressBar::new(download.config.size.into());
    bar.set_style(ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}")?);

    events.send((Key::Start, Vec::new()))?;
    while state.phase == Phase::Idle || state.phase.is_active() {
        for event in inbox.try_iter() {
            download.wish(&state, &mut wishes, Input::Press(event.0));
            arrived.push(event);
        }
        let frame = last_frame.elapsed();
        last_frame += frame;
        for _ in 0..clock.advance(frame) {
            let decision = download.decide(&state, &mut wishes);
            download.commit(&mut state, decision);
            let wanted = arrived.drain(..).filter(|(key, _)| *key == Key::Piece(state.tries));
            match decision {
                Decision::Send(request) => send(request, url.to_owned(), events.clone()),
                Decision::Receive { .. } => file.extend(wanted.flat_map(|(_, bytes)| bytes)),
                _ => {}
            }
        }
        bar.set_position(state.received.into());
        bar.set_message(format!(
            "try {}: {:?}, timer {}",
            state.tries, state.phase, state.ticks_left
        ));
        thread::sleep(period / 4);
    }
    bar.abandon();
    Ok((state, file))
}

/// Nothing stops this thread, and it reports no error. The model's time-out covers every failure.
fn send(request: Request, url: String, events: Sender<Event>) {
    thread::spawn(move || -> Option<()> {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let range = format!("bytes={}-", request.from as usize * PIECE_BYTES);
        let mut body = agent.get(url).header("Range", range).call().ok()?.into_body().into_reader();
        loop {
            let mut bytes = vec![0; PIECE_BYTES];
            body.read_exact(&mut bytes).ok()?;
            events.send((Key::Piece(request.number), bytes)).ok()?;
        }
    });
}

/// Each piece is full of its own number, so a wrong one shows.
fn file_of(download: &Download) -> Vec<u8> {
    (0..download.config.size).flat_map(|place| [place as u8; PIECE_BYTES]).collect()
}

/// Returns the file's address.
fn serve(file: Vec<u8>, pause: Duration) -> io::Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let url = format!("http://{}/file", listener.local_addr()?);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let file = file.clone();
            thread::spawn(move || reply(stream, &file, pause));
        }
    });
    Ok(url)
}

/// After 15 pieces it stalls for longer than the time-out. Then it goes on, too late.
fn reply(mut stream: TcpStream, file: &[u8], pause: Duration) -> io::Result<()> {
    let head =
        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty());
    let range = |line: String| {
        line.to_lowercase().strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok()
    };
    let from = head.filter_map(range).last().unwrap_or(0_usize).min(file.len());
    let (whole, length) = (file.len(), file.len() - from);
    let range = format!("Content-Range: bytes {from}-{}/{whole}", whole - 1);
    write!(stream, "HTTP/1.1 206 Partial Content\r\n{range}\r\nContent-Length: {length}\r\n\r\n")?;
    for (count, piece) in file[from..].chunks(PIECE_BYTES).enumerate() {
        thread::sleep(if count == 15 { 35 * pause } else { pause });
        stream.write_all(piece)?;
    }
    Ok(())
}

#[test]
fn the_file_arrives_whole_through_the_stalls() {
    // Ten times as fast. A busy machine may add time-outs, so it is slow to give up.
    let download = Download::new(timers::Config { most_time_outs: 16, ..Default::default() });
    let (whole, period) = (file_of(&download), download.period() / 10);
    let url = serve(whole.clone(), period).unwrap();
    let (state, file) = run(&download, period, &url, mpsc::channel()).unwrap();
    assert!(state.phase == Phase::Done && file == whole, "{state:?}");
}
