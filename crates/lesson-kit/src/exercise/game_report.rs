//! Describes a game that goes wrong: its script, its boards and its findings.

use super::check::panicked;
use super::contrast::{contrast_pictures, fitted, in_a_row, is_too_large};
use crate::{Fault, Finding, Lesson, Playthrough, Replay, Trial, panics, text};

pub(super) fn game_report<G: Lesson>(
    replay: &Replay<G>,
    end: &Trial<G>,
    findings: &[Finding],
) -> String {
    let before = just_before(replay, end.ticks());
    let mut report =
        format!("{}\n{}\n", fitted(&replay.setting()), boards(replay, before.as_ref(), end));
    if let Some(before) = &before {
        report += &decisions(before);
    }
    // A panic cuts the tick short, so whatever else is wrong only follows from it.
    let panic = findings.iter().find(|finding| matches!(finding.fault, Fault::Panic(_)));
    report + &panic.map_or_else(|| findings.iter().map(in_words).collect(), in_words)
}

/// The board before the last tick and after it, beside the correct game's.
fn boards<G: Lesson>(replay: &Replay<G>, before: Option<&Trial<G>>, end: &Trial<G>) -> String {
    let drawn = |play| picture(replay, play, |_| String::new());
    if let Some([expected, yours]) = end.twin().map(|twin| [twin, end.subject()].map(drawn))
        && is_too_large(&expected)
    {
        return if expected == yours {
            String::new()
        } else {
            contrast_pictures(&expected, &yours)
        };
    }
    let title = format!("before tick {}", end.ticks());
    let mut boards = Vec::from_iter(before.map(|it| (&*title, it.correct())));
    boards.extend(end.twin().map(|twin| ("expected", twin)));
    boards.push((if end.twin().is_some() { "yours" } else { "after" }, end.subject()));
    let captioned = |play| picture(replay, play, |state| replay.game().caption(state));
    let pictures = Vec::from_iter(boards.iter().map(|&(_, play)| captioned(play)));
    in_a_row(&Vec::from_iter(boards.iter().zip(&pictures).map(|(board, it)| (board.0, &**it))))
}

/// Drawn by the correct game, since the drawing may be what is wrong.
fn picture<G: Lesson>(
    replay: &Replay<G>,
    play: &Playthrough<G>,
    caption: impl Fn(&G::State) -> String,
) -> String {
    let (game, state) = (replay.game(), play.state());
    let draw = || format!("{}\n{}", game.picture(state).trim_end_matches('\n'), caption(state));
    panics::catch(draw).unwrap_or_else(|panic| panicked(&panic))
}

/// The moment before a tick, with its keys already pressed.
fn just_before<G: Lesson>(replay: &Replay<G>, tick: u32) -> Option<Trial<G>> {
    let mut trial = Trial::new(replay);
    trial.play_until(tick.checked_sub(1)?, &replay.script);
    trial.feed(&replay.script);
    Some(trial)
}

/// What each game decided, if their decisions differ.
fn decisions<G: Lesson>(before: &Trial<G>) -> String {
    let decided = |play: &Playthrough<G>| {
        panics::catch(|| play.preview().map(|decision| play.game().describe(&decision))).ok()?
    };
    match (before.twin().and_then(decided), decided(before.subject())) {
        (Some(expected), Some(yours)) if expected != yours => {
            format!("The correct game decides: {expected}\nYours decides:            {yours}\n")
        }
        _ => String::new(),
    }
}

fn in_words(finding: &Finding) -> String {
    match &finding.fault {
        Fault::Law { name, says, detail } => {
            format!("The law `{name}` says: {says}\n  But {}.\n", text::abridged(detail, 400))
        }
        Fault::Panic(panic) => panicked(panic) + "\n",
        Fault::Differs(it) | Fault::Unexpected(it) => {
            format!("`{}`\n  expected  {}\n  yours     {}\n", it.field, it.expected, it.actual)
        }
    }
}
