//! A story says what both players push on each tick, and what the network does with each message.

use rollback::peers::Rollback;
use rollback::{AnyPeer, Message, Peer, Push};
use state_core::{Verdict, require, work};

const NAMES: [&str; 2] = ["left", "right"];
const MOST_STEPS: u64 = 20;
/// Every story of up to so many ticks is tried, the shortest first.
const LONGEST_TRIED: u32 = 5;
const TICKS_SHOWN: usize = 30;

pub(super) type NewPeer = fn(usize) -> Box<dyn AnyPeer>;

/// After how many ticks each copy of a message arrives.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fate(pub(super) [Option<usize>; 2]);

impl Fate {
    pub(super) const LOST: Self = Self([None; 2]);

    pub(super) fn after(ticks: usize) -> Self {
        Self([Some(ticks), None])
    }
}

/// One tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beat {
    pub(super) pushes: [Push; 2],
    pub(super) fates: [Fate; 2],
}

/// What is compared with the correct machine.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum About {
    Courts,
    Messages,
    Both,
    Steps,
}

/// Tries the stories in which both messages of a tick have one of these fates, and the players mirror each other.
pub(super) fn shortest_failure(new_peer: NewPeer, about: About, fates: &[Fate]) -> Verdict {
    let beat = |fate| {
        [[Push::Stay; 2], [Push::Up, Push::Down]].map(|pushes| Beat { pushes, fates: [fate; 2] })
    };
    let beats = Vec::from_iter(fates.iter().copied().flat_map(beat));
    (1..=LONGEST_TRIED).try_for_each(|length| {
        (0..beats.len().pow(length)).try_for_each(|number| {
            let story =
                (0..length).map(|place| beats[number / beats.len().pow(place) % beats.len()]);
            judge(new_peer, about, &Vec::from_iter(story))
        })
    })
}

/// Each of the answer's machines plays beside a correct one, and gets the same mail: the correct messages.
pub(super) fn judge(new_peer: NewPeer, about: About, story: &[Beat]) -> Verdict {
    let (mut answers, mut correct) = ([0, 1].map(new_peer), [0, 1].map(Rollback::new));
    let mut in_flight: Vec<(usize, usize, Message)> = Vec::new();
    for (now, beat) in story.iter().enumerate() {
        for player in 0..2 {
            let arrived = in_flight.extract_if(.., |it| (it.0, it.1) == (player, now));
            let (mut mail, own) = (Vec::from_iter(arrived.map(|it| it.2)), beat.pushes[player]);
            if now % 2 == 1 {
                mail.reverse(); // the mail of one tick has no order either
            }
            let (answer, message) = (&mut answers[player], correct[player].tick(own, mail.clone()));
            let ((sent, shown), work) =
                work::count(|| (answer.tick(own, mail.clone()), answer.court()));

            let told = |what: &str| {
                let mail =
                    String::from_iter(mail.iter().map(|it| format!("It has just got {it:?}.\n")));
                format!(
                    "{}\nOn tick {now}, the {} machine {what}\n{mail}",
                    in_words(&story[..=now]),
                    NAMES[player]
                )
            };
            let court = correct[player].court();
            require(about == About::Messages || shown == court, || {
                format!(
                    "{}\nexpected  {court:?}\nyours     {shown:?}",
                    told("shows a wrong court.")
                )
            })?;
            require(about == About::Courts || sent == message, || {
                format!(
                    "{}\nexpected  {message:?}\nyours     {sent:?}",
                    told("sends a wrong message.")
                )
            })?;
            require(about != About::Steps || work.looks <= MOST_STEPS, || {
                format!("On tick {now}, it made {} steps.", work.looks)
            })?;

            let copies = beat.fates[player].0.into_iter().flatten();
            in_flight.extend(copies.map(|delay| (1 - player, now + delay, message.clone())));
        }
    }
    Ok(())
}

fn in_words(story: &[Beat]) -> String {
    let first = story.len().saturating_sub(TICKS_SHOWN);
    let line = |(now, Beat { pushes, fates }): (usize, &Beat)| {
        let [left, right] = [0, 1].map(|player| {
            let ticks =
                Vec::from_iter(fates[player].0.iter().flatten().map(|it| (now + it).to_string()));
            let fate = if ticks.is_empty() {
                "lost".to_owned()
            } else {
                format!("arrives on {}", ticks.join(" and "))
            };
            format!("{:4}  {fate}", format!("{:?}", pushes[player]))
        });
        format!("{now:4}   {left:27} {right}\n")
    };
    let lines = String::from_iter(story.iter().enumerate().skip(first).map(line));
    format!("tick   left: push, message         right: push, message\n{lines}")
}
