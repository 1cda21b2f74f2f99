//! Each buffer keeps what it should, and tells the truth about it.

use state_core::{Buffer, Fate, Held, Input, Latest, Queue, Spent};

fn report(buffer: &mut impl Buffer) -> Vec<Spent> {
    buffer.report().collect()
}

#[test]
fn the_latest_wish_replaces_the_one_before_and_is_spent_once() {
    let mut wishes = Latest::default();
    assert_eq!(wishes.keep('a'), Fate::Kept);
    assert_eq!(wishes.keep('b'), Fate::Replaced);
    assert_eq!(wishes.waiting(), Some('b'));

    assert_eq!(wishes.take(), Some('b'));
    assert_eq!(report(&mut wishes), [Spent::Taken]);
    assert_eq!(wishes.take(), None);
    assert_eq!(report(&mut wishes), []);
}

#[test]
fn a_full_queue_drops_the_new_wish() {
    let mut wishes = Queue::default();
    let fates = ['a', 'b', 'c'].map(|wish| wishes.keep(wish, 2));
    assert_eq!(fates, [Fate::Kept, Fate::Kept, Fate::Dropped("the queue was full")]);

    assert_eq!(wishes.take(), Some('a'));
    assert_eq!(report(&mut wishes), [Spent::Taken]);
    assert_eq!(wishes.waiting(), &['b']);
}

#[test]
fn a_queue_reports_what_a_rule_skipped() {
    let mut wishes = Queue::default();
    for wish in [1, 3, 4, 5] {
        wishes.keep(wish, 9);
    }
    let mut take_even = || {
        let wish = wishes.take_with("odd", |waiting| {
            std::iter::from_fn(|| waiting.pop_front()).find(|wish| wish % 2 == 0)
        });
        (wish, report(&mut wishes))
    };
    let odd = Spent::Skipped("odd");
    assert_eq!(take_even(), (Some(4), vec![odd, odd, Spent::Taken]));
    assert_eq!(take_even(), (None, vec![odd]));
}

#[test]
fn a_queue_can_throw_its_oldest_wish_away() {
    let mut wishes = Queue::default();
    wishes.skip("nothing is waiting");
    assert_eq!(report(&mut wishes), []);

    wishes.keep('a', 9);
    wishes.keep('b', 9);
    wishes.skip("too late");
    assert_eq!(report(&mut wishes), [Spent::Skipped("too late")]);
    assert_eq!(wishes.waiting(), &['b']);
}

#[test]
fn a_queue_can_be_spent_whole() {
    let mut wishes = Queue::default();
    wishes.keep('a', 9);
    wishes.keep('b', 9);
    assert_eq!(wishes.take_all(), ['a', 'b']);
    assert_eq!(report(&mut wishes), [Spent::Taken; 2]);
    assert!(wishes.waiting().is_empty());
}

#[test]
fn a_report_covers_every_call_of_a_tick() {
    let mut wishes = Queue::default();
    for wish in 1..=4 {
        wishes.keep(wish, 9);
    }
    wishes.take();
    wishes.skip("too late");
    while wishes.take().is_some() {}
    assert_eq!(
        report(&mut wishes),
        [Spent::Taken, Spent::Skipped("too late"), Spent::Taken, Spent::Taken]
    );
}

#[test]
fn reports_that_nobody_reads_do_not_pile_up() {
    let mut wishes = Queue::default();
    for wish in 0..100 {
        wishes.keep(wish, 1);
        wishes.take();
    }
    assert_eq!(report(&mut wishes), [Spent::Taken]);
}

#[test]
fn a_key_is_active_while_it_is_down_and_for_one_tick_after_a_tap() {
    let mut wishes = Held::default();
    for input in [Input::Press('a'), Input::Press('b'), Input::Release('b')] {
        wishes.record(input);
    }
    let ask =
        |wishes: &Held<_>| ['a', 'b'].map(|it| (wishes.is_active(it), wishes.was_pressed(it)));
    assert_eq!(ask(&wishes), [(true, true), (true, true)]);
    assert_eq!(report(&mut wishes), [Spent::Taken, Spent::Taken]);
    assert_eq!(ask(&wishes), [(true, false), (false, false)]);
}

#[test]
fn holding_outlasts_a_tick_and_pressing_does_not() {
    let mut wishes = Held::default();
    for input in [Input::Press('a'), Input::Press('b'), Input::Release('b')] {
        assert_eq!(wishes.record(input), Fate::Kept);
    }
    assert_eq!(wishes.presses(), ['a', 'b']);

    wishes.spend(|_, key| if key == 'a' { Spent::Taken } else { Spent::Skipped("b") });
    assert_eq!(report(&mut wishes), [Spent::Taken, Spent::Skipped("b")]);
    assert_eq!(wishes.presses(), []);
    assert_eq!(Vec::from_iter(wishes.down()), [&'a']);
}

#[test]
fn forgetting_drops_wishes_but_not_held_keys() {
    let (mut latest, mut queue, mut held) = (Latest::default(), Queue::default(), Held::default());
    latest.keep('a');
    queue.keep('a', 1);
    held.record(Input::Press('a'));

    latest.forget();
    queue.forget();
    held.forget();
    assert_eq!((latest.take(), queue.take()), (None, None));
    assert_eq!(held.presses(), []);
    assert!(held.down().contains(&'a'));
}

#[test]
fn a_tick_that_reads_the_presses_is_left_to_spend_them() {
    let mut wishes = Held::default();
    wishes.record(Input::Press('a'));
    assert_eq!((wishes.down().len(), wishes.presses().len()), (1, 1));
    wishes.end_tick();
    assert_eq!(report(&mut wishes), []);
    assert_eq!(wishes.presses(), ['a']);
}
