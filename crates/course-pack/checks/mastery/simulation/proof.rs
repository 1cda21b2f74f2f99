use std::sync::atomic::{AtomicUsize, Ordering};

use lesson_kit::exercise::{Check, Proof};
use lesson_kit::{Lesson, NoConfig, StartTable};
use state_core::{Dice, Direction, Fate, Game, Input, Latest, Law, require};

use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    let starter = Check::simulation::<starter::MyGame>;
    Proof::new(&EXERCISE, check, starter, Check::simulation::<solution::MyGame>)
        .breaks("at least one law", Check::simulation::<Road<LAWLESS>>)
        .breaks("No car is lost", Check::simulation::<Road<RECKLESS>>)
        .breaks("The same keys always", Check::simulation::<Road<HIDDEN_CHANCE>>)
        .showing("Two runs differ")
        .breaks("Ticks change the state", Check::simulation::<Road<NEVER_COMMITS>>)
        .breaks("No car is lost", Check::simulation::<Road<LOSES_A_CAR_LATE>>)
        .showing("tick*60")
        .breaks("No car is lost", Check::simulation::<Road<LOSES_A_CAR_VERY_LATE>>)
        .showing("tick*250")
        .breaks("Every state has one picture", Check::simulation::<Road<PICTURE_PANICS>>)
        .breaks("A key makes a difference", Check::simulation::<Road<DEAF>>)
        .breaks("changes by itself", Check::simulation::<Road<MOVES_ON_A_KEY>>)
        .breaks("changes by itself", Check::simulation::<Road<ONLY_AGES_BY_ITSELF>>)
        .breaks("The picture follows the state", Check::simulation::<Road<DRAWS_THE_START>>)
        .breaks("A key makes a difference", Check::simulation::<Road<KEY_IS_ONLY_NOTED>>)
        .breaks("The same keys always", Check::simulation::<Road<HIDDEN_START>>)
        .breaks("Every state has one picture", Check::simulation::<Road<PICTURE_PANICS_LATE>>)
        .breaks("equals its own copy", Check::simulation::<Road<LOSES_ITS_SPEED>>)
        .right(Check::simulation::<Road<WAITS_FOR_THE_FIRST_KEY>>)
        .right(Check::simulation::<Road<CREEPS>>)
        .right(Check::simulation::<Road<SOUND>>)
        .breaks("without a panic", Check::simulation::<Shelf>)
        .showing("index out of bounds")
        .done();
}

const SOUND: u8 = 0;
const LAWLESS: u8 = 1;
const RECKLESS: u8 = 2;
const HIDDEN_CHANCE: u8 = 3;
const NEVER_COMMITS: u8 = 4;
const LOSES_A_CAR_LATE: u8 = 5;
const LOSES_A_CAR_VERY_LATE: u8 = 6;
const PICTURE_PANICS: u8 = 7;
const DEAF: u8 = 8;
const MOVES_ON_A_KEY: u8 = 9;
const ONLY_AGES_BY_ITSELF: u8 = 10;
const DRAWS_THE_START: u8 = 11;
const KEY_IS_ONLY_NOTED: u8 = 12;
const HIDDEN_START: u8 = 13;
const PICTURE_PANICS_LATE: u8 = 14;
const WAITS_FOR_THE_FIRST_KEY: u8 = 15;
const CREEPS: u8 = 16;
const LOSES_ITS_SPEED: u8 = 17;

/// A number from outside the state, which is different every time.
fn outside() -> usize {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

/// Traffic on a ring road, where a key holds up the car at place 0. It has one flaw, or none.
#[derive(Clone, Debug, Default)]
struct Road<const FLAW: u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Brake;

type Cars = [bool; 8];
type Age = u32;

impl<const FLAW: u8> Game for Road<FLAW> {
    type State = (Cars, Dice, Age, f64);
    type Key = Brake;
    type Wishes = Latest<Brake>;
    type Decision = Self::State;

    fn start(&self) -> Self::State {
        let seed = if FLAW == HIDDEN_START { outside() as u64 } else { 1 };
        ([true, false, true, false, false, true, false, false], Dice::new(seed), 0, 1.0)
    }

    fn wish(&self, _: &Self::State, wishes: &mut Latest<Brake>, _: Input<Brake>) -> Fate {
        if FLAW == DEAF { Fate::Dropped("it was forgotten") } else { wishes.keep(Brake) }
    }

    fn decide(
        &self,
        (cars, dice, age, _): &Self::State,
        wishes: &mut Latest<Brake>,
    ) -> Self::State {
        let (mut dice, brakes) = (dice.clone(), wishes.take().is_some());
        match (FLAW, brakes, age) {
            (MOVES_ON_A_KEY, false, _) | (WAITS_FOR_THE_FIRST_KEY, false, 0) => {
                return (*cars, dice, *age, 1.0);
            }
            (ONLY_AGES_BY_ITSELF, false, _) => return (*cars, dice, age + 1, 1.0),
            (CREEPS, false, _) if age % 500 != 499 => return (*cars, dice, age + 1, 1.0),
            _ => {}
        }
        let dawdler = if FLAW == HIDDEN_CHANCE { outside() % 7 } else { dice.roll(8) };
        let held_up = if brakes && FLAW != KEY_IS_ONLY_NOTED { 0 } else { dawdler };
        let mut next = Cars::default();
        for place in (0..8).filter(|&place| cars[place]) {
            let ahead = (place + 1) % 8;
            let moves = place != held_up && (FLAW == RECKLESS || !cars[ahead]);
            next[if moves { ahead } else { place }] = true;
        }
        if let (LOSES_A_CAR_LATE, 60) | (LOSES_A_CAR_VERY_LATE, 250) = (FLAW, age + 1) {
            next = Cars::default();
        }
        let speed = if FLAW == LOSES_ITS_SPEED && brakes { f64::NAN } else { 1.0 };
        (next, dice, age + 1 + u32::from(brakes && FLAW == KEY_IS_ONLY_NOTED), speed)
    }

    fn commit(&self, state: &mut Self::State, next: Self::State) {
        if FLAW != NEVER_COMMITS {
            *state = next;
        }
    }

    fn picture(&self, (cars, _, age, _): &Self::State) -> String {
        assert!(FLAW != PICTURE_PANICS || *age < 20, "the road is too old to draw");
        assert!(FLAW != PICTURE_PANICS_LATE || *age < 250, "the road is far too old to draw");
        let cars = if FLAW == DRAWS_THE_START { self.start().0 } else { *cars };
        cars.iter().map(|&is_car| if is_car { '>' } else { '.' }).collect()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        let law = Law::<Self>::of_state("three-cars", "No car is lost.", |_, (cars, ..)| {
            let count = cars.iter().filter(|&&is_car| is_car).count();
            require(count == 3, || format!("there are {count}"))
        });
        if FLAW == LAWLESS { Vec::new() } else { vec![law] }
    }
}

impl<const FLAW: u8> Lesson for Road<FLAW> {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Brake> {
        vec![Brake]
    }
}

/// A hand moves along a shelf, and can go one place past its right end.
#[derive(Clone, Debug, Default)]
struct Shelf;

const PLACES: usize = 101;

impl Game for Shelf {
    type State = (usize, Vec<u8>, Age);
    type Key = Direction;
    type Wishes = Latest<Direction>;
    type Decision = Option<Direction>;

    fn start(&self) -> Self::State {
        (PLACES / 2, vec![0; PLACES], 0)
    }

    fn wish(&self, _: &Self::State, wishes: &mut Self::Wishes, input: Input<Direction>) -> Fate {
        match input {
            Input::Press(key) => wishes.keep(key),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, _: &Self::State, wishes: &mut Self::Wishes) -> Option<Direction> {
        wishes.take()
    }

    fn commit(&self, (hand, shelf, age): &mut Self::State, key: Option<Direction>) {
        *age += 1;
        match key {
            Some(Direction::Left) => *hand = hand.saturating_sub(1),
            Some(Direction::Right) => *hand = PLACES.min(*hand + 1),
            Some(_) => shelf[*hand] ^= 1,
            None => {}
        }
    }

    fn picture(&self, (hand, _, age): &Self::State) -> String {
        format!("place {hand}, age {age}")
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::<Self>::of_state("whole", "The shelf keeps its length.", |_, (_, shelf, _)| {
            require(shelf.len() == PLACES, || format!("it has {} places", shelf.len()))
        })]
    }
}

impl Lesson for Shelf {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Direction> {
        vec![Direction::Left, Direction::Right, Direction::Down]
    }
}
