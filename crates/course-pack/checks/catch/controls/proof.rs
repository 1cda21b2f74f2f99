use std::collections::BTreeSet;

use catch::{Controls, Key, rules};

use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(controls)
        .breaks("A direction counts once", mistake("duplicate-keys"))
        .breaks("No key hides a command", mistake("last-command-wins"))
        .breaks("only held sets no flag", with!(controls = latches_while_held))
        .breaks("A quick tap", with!(controls = misses_taps))
        .breaks("A held direction", with!(controls = misses_held_keys))
        .breaks("cancel out", with!(controls = lets_a_press_beat_a_held_key))
        .breaks("sets its own flag", with!(controls = waits_for_the_release))
        .breaks("A second press", with!(controls = flips_the_flag))
        .breaks("sets its own flag", with!(controls = quits_on_restart))
        .breaks_unseen("No command changes the axis", with!(controls = stops_for_a_pause))
        .breaks_unseen("No key hides a command", with!(controls = reads_only_twenty))
        .right(with!(controls = with_a_loop))
        .breaks_unseen("No key hides a command", with!(controls = reads_only_the_last_twenty))
        .done();
}

fn latches_while_held(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let controls = rules::controls(held, presses);
    Controls { pause: controls.pause || held.contains(&Key::Pause), ..controls }
}

fn misses_taps(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    Controls { axis: rules::controls(held, &[]).axis, ..rules::controls(held, presses) }
}

fn with_a_loop(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let mut controls = Controls::default();
    let (mut left, mut right) = (held.contains(&Key::Left), held.contains(&Key::Right));
    for key in presses {
        match key {
            Key::Left => left = true,
            Key::Right => right = true,
            Key::Pause => controls.pause = true,
            Key::Restart => controls.restart = true,
            Key::Quit => controls.quit = true,
        }
    }
    Controls { axis: right.cmp(&left) as i32, ..controls }
}

fn lets_a_press_beat_a_held_key(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let pressed = rules::controls(&BTreeSet::new(), presses);
    if pressed.axis == 0 { rules::controls(held, presses) } else { pressed }
}

fn stops_for_a_pause(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let controls = rules::controls(held, presses);
    Controls { axis: if controls.pause { 0 } else { controls.axis }, ..controls }
}

fn misses_held_keys(_: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    rules::controls(&BTreeSet::new(), presses)
}

fn waits_for_the_release(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    Controls {
        pause: presses.contains(&Key::Pause) && !held.contains(&Key::Pause),
        ..rules::controls(held, presses)
    }
}

fn flips_the_flag(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    Controls {
        pause: presses.iter().filter(|&&key| key == Key::Pause).count() % 2 == 1,
        ..rules::controls(held, presses)
    }
}

fn quits_on_restart(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    Controls { quit: presses.contains(&Key::Restart), ..rules::controls(held, presses) }
}

fn reads_only_twenty(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    rules::controls(held, &presses[..presses.len().min(20)])
}

fn reads_only_the_last_twenty(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    rules::controls(held, &presses[presses.len().saturating_sub(20)..])
}
