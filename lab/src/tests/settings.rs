//! The Settings and Mistakes dialogs.

use bevy::prelude::KeyCode::Enter;
use breaker::Breaker;
use catch::Catch;
use lesson_kit::{Lesson, Replay};
use mastery::Life;
use session::Run;
use snake::{Snake, Turns};
use state_core::Dice;
use tictactoe_tracker::TicTacToe;

use super::rig::{Rig, course};
use crate::screen::Notice;

#[test]
fn settings_change_the_config_and_restart() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[Enter]).wait(500).click("Settings").click("latest").click("20").type_in(" 12 ");
    rig.click("Restart with these settings");
    let config = &rig.timeline::<Snake>().replay().game().config;
    assert_eq!((config.turns, config.width), (Turns::Latest, 12));
    assert_eq!((rig.report().end, rig.run(), rig.screen().dialog), (0, Run::Waiting, None));
}

#[test]
fn settings_offer_the_lesson_s_levels() {
    let mut rig = Rig::playing("breaker");
    rig.click("Settings").click("Invader");
    assert!(rig.state::<Breaker>().bricks.len() > 20);
}

#[test]
fn a_bad_setting_is_named_with_no_line_number() {
    for (game, field, typed, error) in [
        ("snake", "20", "abc", "`width` must be a whole number, not `abc`"),
        ("snake", "20", "2.5", "`width` must be a whole number, not `2.5`"),
        ("snake", "20", "1", "`width` must be from 2 to 2048, not 1"),
        ("catch", "480.0", "nan", "`width` must be a number, such as 12 or 0.5, not `nan`"),
    ] {
        let mut rig = Rig::playing(game);
        rig.click("Settings").click(field).type_in(typed).click("Restart with these settings");
        assert_eq!(rig.screen().notice, Some(Notice::Failed(error.to_owned())));
    }
}

#[test]
fn play_gives_a_mistake_its_own_config_whatever_was_in_use() {
    let mut rig = Rig::playing("snake");
    rig.click("Settings").click("latest").click("Restart with these settings");
    rig.click("Mistakes").click("Play");
    assert_eq!(rig.timeline::<Snake>().replay().game().config.turns, Turns::Queue);
}

/// Plays the scripts of the lesson's replays and then random ones, until the mistake shows.
fn assert_each_mistake_can_happen<G: Lesson>() {
    let catalog = course();
    let card = catalog.cards.iter().find(|card| card.name == G::NAME).unwrap();
    for mistake in G::mistakes() {
        let new_game =
            catalog.prepare(&card.new_game(Some(mistake.name))).unwrap().session.saved().text;
        let keys: Vec<_> = G::default().keys().into_iter().map(G::key_word).collect();
        let mut dice = Dice::new(0);
        let mut word = || format!("{} tick*{} ", keys[dice.roll(keys.len())], dice.roll(4));
        let random = std::iter::repeat_with(|| (0..60).map(|_| word()).collect::<String>());
        let shipped = card.replays.iter().map(|(_, text)| text.parse::<Replay<G>>().unwrap());
        let shipped = shipped.map(|replay| replay.script.words::<G>().join(" "));

        let shows = shipped.chain(random.take(3000)).any(|script| {
            let text = new_game.replace("script = \"\"", &format!("script = '{script}'"));
            let mut replay: Replay<G> = text.parse().unwrap();
            replay.mistake = Some(mistake.clone());
            !replay.run().1.is_empty()
        });
        assert!(shows, "{} never shows in\n{new_game}", mistake.name);
    }
}

#[test]
fn every_mistake_can_happen_in_the_game_that_play_opens() {
    assert_each_mistake_can_happen::<TicTacToe>();
    assert_each_mistake_can_happen::<Breaker>();
    assert_each_mistake_can_happen::<Snake>();
    assert_each_mistake_can_happen::<Catch>();
    assert_each_mistake_can_happen::<Life>();
}
