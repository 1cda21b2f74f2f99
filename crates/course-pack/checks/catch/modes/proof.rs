use catch::{Action, Controls, Mode, rules};

use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(action)
        .breaks("Quit has priority over restart and pause", with!(action = pause_comes_first))
        .breaks("In `Mode::Quit`", with!(action = restarts_after_quitting))
        .breaks("once the game is over", with!(action = resumes_a_lost_game))
        .breaks_unseen("In `Mode::Quit`", with!(action = quits_again))
        .breaks("Restart has priority over pause", with!(action = pause_beats_restart))
        .breaks("Restart and quit each work", with!(action = rests_when_over))
        .breaks("playing advances", with!(action = falls_only_while_moving))
        .right(with!(action = with_a_table))
        .done();
}

fn pause_comes_first(mode: Mode, controls: Controls) -> Action {
    let only_pause = Controls { pause: true, ..Controls::default() };
    rules::action(mode, if controls.pause { only_pause } else { controls })
}

fn restarts_after_quitting(mode: Mode, controls: Controls) -> Action {
    rules::action(if mode == Mode::Quit { Mode::Over } else { mode }, controls)
}

fn resumes_a_lost_game(mode: Mode, controls: Controls) -> Action {
    rules::action(if mode == Mode::Over { Mode::Paused } else { mode }, controls)
}

fn with_a_table(mode: Mode, controls: Controls) -> Action {
    match (mode, controls.quit, controls.restart, controls.pause) {
        (Mode::Quit, ..) => Action::Rest,
        (_, true, _, _) => Action::Quit,
        (_, _, true, _) => Action::Restart,
        (Mode::Playing, _, _, false) => Action::Advance,
        (Mode::Playing, _, _, true) => Action::Pause,
        (Mode::Paused, _, _, true) => Action::Resume,
        _ => Action::Rest,
    }
}

fn quits_again(mode: Mode, controls: Controls) -> Action {
    if controls.quit { Action::Quit } else { rules::action(mode, controls) }
}

fn pause_beats_restart(mode: Mode, controls: Controls) -> Action {
    rules::action(mode, Controls { restart: controls.restart && !controls.pause, ..controls })
}

fn rests_when_over(mode: Mode, controls: Controls) -> Action {
    if mode == Mode::Over { Action::Rest } else { rules::action(mode, controls) }
}

fn falls_only_while_moving(mode: Mode, controls: Controls) -> Action {
    if controls == Controls::default() { Action::Rest } else { rules::action(mode, controls) }
}
