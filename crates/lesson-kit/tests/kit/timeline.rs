//! Moving about in time always shows what plain replaying would.

use std::sync::Arc;

use lesson_kit::{Button, Lesson, Replay, Timeline, Trial};
use state_core::Dice;
use state_core::Input::{Press, Release};
use state_core::paddle::{Paddle, Side};

use crate::tally::{Key, Tally, replay};

fn played<G: Lesson>(script: &str, rest: &str) -> Timeline<G> {
    let mut timeline = Timeline::new(replay(script, rest));
    timeline.jump(timeline.end());
    timeline
}

fn script<G: Lesson>(timeline: &Timeline<G>) -> String {
    timeline.replay().script.words::<G>().join(" ")
}

/// All that the lab can show of a moment.
fn shown<G: Lesson>(moment: &Trial<G>) -> String {
    format!("{:?}", (moment.subject(), moment.twin(), moment.before(), moment.findings()))
}

fn plainly<G: Lesson>(replay: &Replay<G>, tick: u32) -> Trial<G> {
    let mut trial = Trial::new(replay);
    loop {
        replay.script.inputs_after(trial.ticks()).for_each(|input| trial.input(input));
        if trial.ticks() == tick {
            return trial;
        }
        trial.tick();
    }
}

fn wander<G: Lesson>(start: Replay<G>, dice: &mut Dice) {
    let mut buttons: Vec<_> = start.game().keys().repeat(4).into_iter().map(Button::Key).collect();
    buttons.push(Button::Restart);
    let mut timeline = Timeline::new(start);
    for _ in 0..60 {
        let button = buttons[dice.roll(buttons.len())];
        match dice.roll(20) {
            0..5 => [Press(button), Release(button)].into_iter().for_each(|it| timeline.input(it)),
            5 => timeline.input(Press(button)),
            6 => timeline.input(Release(button)),
            7..12 => (0..=dice.roll(3)).for_each(|_| timeline.tick()),
            12 => timeline.step(),
            13 => timeline.step_back(),
            14 => timeline.jump(dice.roll(timeline.end() as usize + 3) as u32),
            15 => timeline.approach(dice.roll(timeline.end() as usize + 1) as u32, || false),
            16..19 => {
                let states =
                    |it: &Trial<G>| format!("{:?}", (it.subject().state(), it.correct().state()));
                timeline.step_back();
                let before = states(timeline.now());
                timeline.branch(|other| other == button);
                assert_eq!(states(timeline.now()), before);
            }
            _ => timeline.jump(timeline.end()),
        }
        let (replay, tick) = (timeline.replay(), timeline.now().ticks());
        assert_eq!(shown(timeline.now()), shown(&plainly(replay, tick)), "{tick} of\n{replay}");
    }
    timeline.jump(timeline.end());
    let mut afresh = Timeline::new(timeline.replay().clone());
    afresh.jump(afresh.end());
    assert_eq!(timeline.findings(), afresh.findings(), "\n{}", timeline.replay());
    assert_eq!(timeline.keystrokes(), afresh.keystrokes(), "\n{}", timeline.replay());
}

#[test]
fn any_presses_steps_jumps_and_branches_show_what_plain_replaying_shows() {
    let mut dice = Dice::new(0);
    for round in 0..20 {
        wander(replay::<Paddle>("", ""), &mut dice);
        // Heavy states leave room for few snapshots, so jumps have far to go.
        let weight = if round % 2 == 0 { 0 } else { 8 << 20 };
        for mistake in Tally::mistakes().into_iter().map(Some).chain([None]) {
            let mut start = replay::<Tally>("up up tick*3", &format!("config.weight = {weight}"));
            start.mistake = mistake;
            wander(start, &mut dice);
        }
    }
}

#[test]
fn steps_pass_over_ticks_in_which_nothing_happened() {
    let mut timeline = played::<Tally>("tick*10 up up tick*20 up tick*30", "");
    let mut ticks_after = |step: fn(&mut Timeline<Tally>)| {
        [(); 4].map(|()| {
            step(&mut timeline);
            timeline.now().ticks()
        })
    };
    assert_eq!(ticks_after(Timeline::step_back), [30, 11, 10, 0]);
    assert_eq!(ticks_after(Timeline::step), [11, 12, 31, 32]);

    timeline.jump(10);
    assert_eq!(timeline.distant_stop(), None, "the very next tick is a stop");
    timeline.jump(20);
    timeline.input(Press(Button::Key(Key::Up)));
    assert_eq!(timeline.stop_before(20), 11, "a branch keeps the stops before it");
}

#[test]
fn a_press_in_the_past_joins_the_waiting_wishes_in_a_new_future_with_no_key_held() {
    let mut timeline =
        played::<Paddle>("+left tick*2 right tick*9", "about = 'Old.'\nexpect.paddle = 0");
    timeline.jump(2);
    timeline.input(Press(Button::Key(Side::Right)));
    assert!(!timeline.is_in_the_past());
    assert_eq!(
        timeline.replay().to_string(),
        "format = 1\ngame = \"paddle\"\nscript = \"+left tick*2 right -left +right\"\n"
    );
}

#[test]
fn a_key_let_go_in_the_past_is_up_in_the_present() {
    let mut timeline = played::<Paddle>("+left tick*2", "");
    timeline.step_back();
    timeline.input(Release(Button::Key(Side::Left)));
    timeline.input(Release(Button::Key(Side::Right)));
    (0..3).for_each(|_| timeline.tick());
    assert_eq!(script(&timeline), "+left tick*2 -left tick*2");
    assert_eq!(timeline.now().subject().state().paddle, 2);
}

#[test]
fn each_trouble_is_listed_once_on_the_tick_that_it_began() {
    let mut timeline =
        played::<Tally>("tick down down tick*5 restart tick down tick*5", "mistake = 'no-floor'");
    let onsets = |timeline: &Timeline<Tally>| -> Vec<u32> {
        timeline.findings().iter().map(|finding| finding.tick).collect()
    };
    assert_eq!(onsets(&timeline), [2, 2, 8, 8], "the law and the difference, twice");

    timeline.jump(4);
    timeline.input(Press(Button::Key(Key::Up)));
    assert_eq!(onsets(&timeline), [2, 2]);
}

#[test]
fn findings_are_bounded_and_keep_the_first_and_the_last() {
    let mut timeline =
        played::<Tally>(&"down tick restart tick ".repeat(2000), "mistake = 'no-floor'");
    let findings = timeline.findings();
    assert_eq!((findings.len(), findings[0].tick, findings[999].tick), (1000, 1, 3999));

    timeline.jump(2001);
    let ticks = Vec::from_iter(timeline.now().findings().iter().map(|finding| finding.tick));
    assert_eq!(ticks, [2001, 2001], "one that was forgotten is not dated by an earlier one");
}

fn states_kept(script: &str, rest: &str) -> usize {
    Arc::strong_count(&played::<Tally>(script, rest).replay().game().states)
}

#[test]
fn snapshots_are_bounded_in_number_and_in_bytes() {
    assert!((500..1040).contains(&states_kept("tick*100000", "")));
    assert!(states_kept("tick*1023", "") > 1024 && states_kept("tick*1024", "") < 600);

    // Each state is as large as the largest board of Life, so eight fill the room.
    let largest = "config.weight = 4194304\nstart.count = 1";
    assert!(states_kept("tick*5000", largest) < 16);
    assert!(states_kept(&"up tick*99 restart tick ".repeat(50), largest) < 16);
}

#[test]
fn a_branch_near_the_start_of_a_long_game_gets_close_snapshots_again() {
    let mut timeline = played::<Tally>("tick*10000", "");
    timeline.jump(1);
    timeline.input(Press(Button::Key(Key::Up)));
    (0..100).for_each(|_| timeline.tick());
    assert!(Arc::strong_count(&timeline.replay().game().states) > 100);
}

#[test]
fn a_jump_into_new_ground_stops_when_its_time_is_up() {
    let mut timeline = Timeline::new(replay::<Paddle>("tick*100", ""));
    let mut time = 0..30;
    timeline.jump_while(100, || time.next().is_some());
    assert_eq!(timeline.now().ticks(), 30);

    timeline.jump(0);
    timeline.jump_while(100, || false);
    assert_eq!(timeline.now().ticks(), 30, "ground that has been covered takes no time");
}

#[test]
fn a_long_way_back_can_be_spread_over_many_calls() {
    let mut timeline = played::<Tally>(&"up tick ".repeat(200), "config.weight = 4194304");
    let mut calls = 0;
    while timeline.now().ticks() == 200 {
        timeline.approach(191, || false);
        calls += 1;
    }
    assert_eq!(calls, 63, "one tick a call, from the snapshot of tick 128");
    assert_eq!(shown(timeline.now()), shown(&plainly(timeline.replay(), 191)));
}

#[test]
fn a_recording_is_all_of_history_and_expects_what_the_correct_game_did() {
    let mut timeline = played::<Tally>("down up tick*2", "mistake = 'no-floor'");
    for tick in [2, 0] {
        timeline.jump(tick);
        assert_eq!(
            timeline.recording().to_string(),
            "format = 1\ngame = \"tally\"\nmistake = \"no-floor\"\nscript = \"down up tick*2\"\n\n\
             [expect]\ncount = 1\n"
        );
    }
}

#[test]
fn a_recording_of_a_file_not_yet_played_keeps_the_files_own_expect() {
    let timeline = Timeline::new(replay::<Tally>("tick", "expect.count = 9"));
    assert!(timeline.recording().to_string().ends_with("[expect]\ncount = 9\n"));
}

#[test]
fn a_recording_expects_nothing_of_a_state_that_is_too_large_to_read() {
    let expects = |weight: usize| {
        let timeline = played::<Tally>("up tick", &format!("config.weight = {weight}"));
        timeline.recording().to_string().contains("[expect]")
    };
    assert!(expects(128 << 10) && !expects((128 << 10) + 1));
}
