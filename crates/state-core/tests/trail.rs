//! Each wish can be followed back to the press that made it.

use state_core::{Latest, Spent, trail};

#[test]
fn a_wish_is_known_by_its_press_when_it_is_replaced_or_taken() {
    let mut wishes = Latest::default();
    assert!(trail::of_key(1, || wishes.keep('a')).1.has_kept);
    assert_eq!(trail::of_key(2, || wishes.keep('b')).1.lost, [1]);
    assert_eq!(trail::of_tick(&mut wishes, Latest::take).1.spent, [(Some(2), Spent::Taken)]);
}

#[test]
fn a_game_within_a_game_does_not_break_the_outer_trail() {
    let (mut outer, mut inner) = (Latest::default(), Latest::default());
    let wish = || {
        trail::of_key(9, || inner.keep('i'));
        outer.keep('o')
    };
    assert!(trail::of_key(1, wish).1.has_kept);
}

#[test]
fn a_buffer_prints_its_unread_report_but_not_the_numbers_of_its_presses() {
    let printed_after = |press| {
        let mut wishes = Latest::default();
        trail::of_key(press, || wishes.keep('a'));
        wishes.take();
        format!("{wishes:?}")
    };
    assert_eq!(printed_after(1), printed_after(2));
    assert!(printed_after(1).contains("Taken"));
}
