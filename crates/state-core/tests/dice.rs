//! Saved replays depend on the dice, so their rolls are pinned for good.

use state_core::Dice;

#[test]
fn a_seed_always_gives_the_same_rolls() {
    let mut dice = Dice::new(0);
    assert_eq!([1000; 5].map(|sides| dice.roll(sides)), [883, 431, 26, 970, 106]);

    let mut dice = Dice::new(u64::MAX);
    assert_eq!([6; 8].map(|sides| dice.roll(sides)), [5, 5, 1, 2, 4, 4, 5, 1]);
}

#[test]
fn dice_with_one_side_or_none_roll_zero() {
    let mut dice = Dice::new(7);
    assert_eq!([0, 1].map(|sides| dice.roll(sides)), [0, 0]);
}

#[test]
fn a_fraction_and_a_choice_each_use_one_roll() {
    let mut dice = Dice::new(0);
    assert_eq!([(); 2].map(|()| (dice.fraction() * 1000.0) as u32), [883, 431]);
    assert_eq!(dice.choose(&['a', 'b', 'c']), Some(&'a'));
    assert_eq!(dice.choose::<char>(&[]), None);
    assert_eq!(dice.roll(1000), 106);
}
