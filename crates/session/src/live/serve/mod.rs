//! The child process. It holds one session, and ends when the lab stops talking to it.

mod open_game;
mod pipes;
mod watchdog;

use std::{process, thread};

use lesson_kit::exercise::STACK_BYTES;
use lesson_kit::text;

use self::open_game::OpenGame;
use self::pipes::{ParentPipe, announce, reply};
use crate::live::protocol::{DIGESTS_AT_A_TIME, Reply, ToChild};
use crate::{Activity, Catalog, History, Opening, Order, Place, Position, Session};

/// The whole of the child's `main`. Making the catalog runs the student's code, so it is done here.
pub fn serve(catalog: impl FnOnce() -> Catalog + Send + 'static) -> ! {
    watchdog::start();
    let asks = ParentPipe::listen();
    let worker = thread::Builder::new().name("your code".to_owned()).stack_size(STACK_BYTES);
    let worker = worker.spawn(move || {
        work(&catalog(), &asks);
        loop {
            asks.wait(); // until the lab has read the last reply
        }
    });
    // It ends only by a panic.
    let _ = worker.expect("a thread should start").join();
    process::abort()
}

fn work(catalog: &Catalog, asks: &ParentPipe) {
    let done = match asks.wait() {
        ToChild::Cards => return reply(Reply::Cards(catalog.cards.clone())),
        ToChild::Digests(history) => send_digests(catalog, history, asks),
        ToChild::Open(opening) => catalog
            .prepare(&opening)
            .map(|it| OpenGame::new(it.session, false).play(Vec::new(), asks)),
        ToChild::TakeOver(history, position) => take_over(catalog, history, position)
            .map(|(session, losses)| OpenGame::new(session, true).play(losses, asks)),
        _ => Err("no game is open".to_owned()),
    };
    if let Err(why) = done {
        reply(Reply::Refused(why));
    }
}

/// Opens as much of a history as applies to this code, and says what does not.
fn take_over(
    catalog: &Catalog,
    mut history: History,
    position: Position,
) -> Result<(Session, Vec<String>), String> {
    let open = |text: &str, place| catalog.prepare(&Opening::file("", text).at(place));
    let mut losses = Vec::new();
    let mut unplayed = open(&history.unplayed, Place::Start).or_else(|why| {
        let card = &catalog.cards[catalog.card_for(&Opening::file("", &history.unplayed))?];
        losses.push(format!(
            "The game now has its usual start, since its own no longer applies: {why}."
        ));
        history.unplayed = card.new_game(None).replay;
        open(&history.unplayed, Place::Start)
    })?;

    let keys = unplayed.session.handover();
    let unknown = Vec::from_iter(history.keep_known_keys(|word| keys.has_key(word)));
    if !unknown.is_empty() {
        let words = text::abridged(&unknown.join("`, `"), 80);
        losses.push(format!(
            "Your code no longer has the key `{words}`, so those presses are left out."
        ));
    }
    announce(Activity::Starting);
    let mut session = open(&history.text(), Place::Tick(position.tick.min(history.ticks)))?.session;
    session.handover().take_over(position);
    Ok((session, losses))
}

fn send_digests(catalog: &Catalog, history: History, asks: &ParentPipe) -> Result<(), String> {
    let ticks = history.ticks;
    let (mut session, _) = take_over(catalog, history, Position::default())?;
    for tick in 0..=ticks {
        if tick.is_multiple_of(DIGESTS_AT_A_TIME) {
            asks.wait();
        }
        session.obey(Order::Jump(tick));
        while session.handover().is_jumping() {
            session.catch_up();
        }
        reply(Reply::Digest(session.handover().digest()));
    }
    Ok(())
}
