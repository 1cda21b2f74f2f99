use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use lesson_kit::exercise::Proof;
use state_core::Dice;

use super::{EXERCISE, check, run, solution, starter};

macro_rules! orchard {
    ($type:ty) => {
        |orders| run(orders, <$type>::new, <$type>::tick, <$type>::picture)
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, orchard!(starter::Orchard), orchard!(solution::Orchard))
        .right(orchard!(Orchard<OWN_DICE>))
        .right(orchard!(Orchard<COUNTS_THE_ROLLS>))
        .right(orchard!(FromTheStart))
        .breaks("however quickly", orchard!(starter::Orchard))
        .breaks("where the dice say", orchard!(Orchard<NEW_DICE_EACH_TIME>))
        .breaks("leftmost", orchard!(Orchard<ANY_APPLE>))
        .breaks("Two games", orchard!(Orchard<GLOBAL_SEED>))
        .breaks("A clone", orchard!(Orchard<SHARED_DICE>))
        .breaks("may be long", orchard!(Orchard<SMALL_COUNT>))
        .done();
}

const OWN_DICE: u8 = 0;
const COUNTS_THE_ROLLS: u8 = 1;
const NEW_DICE_EACH_TIME: u8 = 2;
const ANY_APPLE: u8 = 3;
const GLOBAL_SEED: u8 = 4;
const SHARED_DICE: u8 = 5;
const SMALL_COUNT: u8 = 6;

thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });

#[derive(Clone)]
struct Orchard<const KIND: u8> {
    basket: usize,
    apples: HashSet<usize>,
    picked: u32,
    ticks: u32,
    seed: u64,
    dice: Dice,
    shared: Rc<RefCell<Dice>>,
}

impl<const KIND: u8> Orchard<KIND> {
    fn new(seed: u64) -> Self {
        SEED.set(seed);
        let (dice, shared) = (Dice::new(seed), Rc::new(Dice::new(seed).into()));
        Self { basket: 5, apples: HashSet::new(), picked: 0, ticks: 0, seed, dice, shared }
    }

    fn tick(&mut self, step: isize) {
        self.ticks = (self.ticks + 1) % if KIND == SMALL_COUNT { 256 } else { u32::MAX };
        self.basket = self.basket.saturating_add_signed(step).min(11);
        self.picked += u32::from(self.apples.remove(&self.basket));
        if self.ticks.is_multiple_of(4) {
            let mut fresh = Dice::new(if KIND == GLOBAL_SEED { SEED.get() } else { self.seed });
            self.apples.extend(match KIND {
                COUNTS_THE_ROLLS | GLOBAL_SEED => {
                    (0..self.ticks / 4).fold(None, |_, _| Some(fresh.roll(12)))
                }
                NEW_DICE_EACH_TIME => Some(fresh.roll(12)),
                SHARED_DICE => Some(self.shared.borrow_mut().roll(12)),
                _ => Some(self.dice.roll(12)),
            });
        }
        let first =
            if KIND == ANY_APPLE { self.apples.iter().next() } else { self.apples.iter().min() }
                .copied();
        self.apples.retain(|&it| Some(it) != first || !self.ticks.is_multiple_of(10));
    }

    fn picture(&self) -> String {
        let sign = |cell| {
            [['.', 'o'], ['U', '@']][usize::from(cell == self.basket)]
                [usize::from(self.apples.contains(&cell))]
        };
        format!("{} {}", String::from_iter((0..12).map(sign)), self.picked)
    }
}

/// It keeps only the seed and the steps.
#[derive(Clone)]
struct FromTheStart(u64, Vec<isize>);

impl FromTheStart {
    fn new(seed: u64) -> Self {
        Self(seed, Vec::new())
    }

    fn tick(&mut self, step: isize) {
        self.1.push(step);
    }

    fn picture(&self) -> String {
        let mut orchard = solution::Orchard::new(self.0);
        self.1.iter().for_each(|&step| orchard.tick(step));
        orchard.picture()
    }
}
