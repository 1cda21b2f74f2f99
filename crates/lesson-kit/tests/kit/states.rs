//! States are compared and printed truthfully, whatever they hold.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Debug;

use lesson_kit::{Lesson, NoConfig, Replay, StartTable, Timeline, text};
use serde::{Serialize, Serializer, ser};
use state_core::{Cell, Fate, Game, Input, Latest, Law};

use crate::tally::replay;

/// A game whose state holds one value for ever.
#[derive(Clone, Debug)]
struct Constant<T>(T);

#[derive(Clone, Debug, PartialEq, Serialize)]
struct State<T> {
    it: T,
    count: u32,
}

trait Sample: Clone + Debug + PartialEq + Serialize + Send + Sync + 'static {
    fn usual() -> Self;
}

impl<T: Sample> Default for Constant<T> {
    fn default() -> Self {
        Self(T::usual())
    }
}

impl<T: Sample> Game for Constant<T> {
    type State = State<T>;
    type Key = ();
    type Wishes = Latest<()>;
    type Decision = ();

    fn start(&self) -> State<T> {
        State { it: self.0.clone(), count: 1 }
    }

    fn wish(&self, _: &State<T>, wishes: &mut Latest<()>, _: Input<()>) -> Fate {
        wishes.keep(())
    }

    fn decide(&self, _: &State<T>, _: &mut Latest<()>) {}

    fn commit(&self, _: &mut State<T>, (): ()) {}

    fn picture(&self, state: &State<T>) -> String {
        format!("{state:?}")
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl<T: Sample> Lesson for Constant<T> {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<()> {
        vec![()]
    }
}

type Owners = HashMap<Cell, char>;

impl Sample for Owners {
    fn usual() -> Self {
        [(Cell::new(10, 0), 'b'), (Cell::new(2, 1), 'a')].into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
enum Piece {
    King,
    Pawn(u8),
}

type Pieces = Vec<HashSet<Piece>>;

impl Sample for Pieces {
    fn usual() -> Self {
        vec![[Piece::Pawn(10), Piece::King, Piece::Pawn(9)].into()]
    }
}

impl Sample for [f64; 2] {
    fn usual() -> Self {
        [f64::NAN, f64::INFINITY]
    }
}

impl Sample for f32 {
    fn usual() -> Self {
        300.1
    }
}

impl Sample for f64 {
    fn usual() -> Self {
        300.0
    }
}

impl Sample for Vec<u8> {
    fn usual() -> Self {
        vec![1, 2]
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Secret(u8);

impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(ser::Error::custom("it is secret"))
    }
}

impl Sample for Secret {
    fn usual() -> Self {
        Self(1)
    }
}

fn said<T: Sample>(replay: &Replay<Constant<T>>) -> String {
    replay.run().1.iter().map(|finding| finding.fault.to_string()).collect()
}

/// What is said of a game that holds the usual value, if the correct game holds `correct`.
fn beside<T: Sample>(correct: T) -> String {
    let mut replay = Replay::new(Constant(correct));
    replay.own_rules = Some(|_| Constant::default());
    said(&replay)
}

fn expecting<T: Sample>(it: &str) -> String {
    said(&replay::<Constant<T>>("", &format!("expect.it = {it}")))
}

/// The `[expect]` of a recording, which must hold when it is read back.
fn recorded<T: Sample>() -> String {
    let mut timeline = Timeline::new(Replay::new(Constant::<T>::default()));
    timeline.tick();
    let file = timeline.recording().to_string();
    assert_eq!(said::<T>(&file.parse().expect("a recording should open")), "");
    file.split_once("[expect]\n").expect("it should expect something").1.to_owned()
}

#[test]
fn maps_differ_by_a_value_a_missing_key_or_an_extra_one() {
    let with = |cell, owner| Owners::usual().into_iter().chain([(cell, owner)]).collect::<Owners>();
    assert_eq!(beside(with(Cell::new(2, 1), 'a')), "");
    assert_eq!(
        beside(with(Cell::new(2, 1), 'A')),
        r#"`it.[2, 1]` is "a", but in the correct game it is "A""#
    );
    assert_eq!(
        beside(with(Cell::new(0, 0), 'c')),
        r#"`it.[0, 0]` is missing, but in the correct game it is "c""#
    );
    assert_eq!(
        beside(Owners::new()),
        r#"`it.[2, 1]` is "a", but in the correct game it is missing"#
    );
}

#[test]
fn a_short_list_is_shown_whole_and_a_long_one_by_its_first_wrong_item() {
    assert_eq!(beside(vec![1u8]), "`it` is [1, 2], but in the correct game it is [1]");
    assert!(beside(vec![1u8; 40]).starts_with("`it` is [1, 2], but"), "120 letters still fit");
    assert_eq!(beside(vec![1u8; 41]), "`it[1]` is 2, but in the correct game it is 1");
}

#[test]
fn a_map_can_be_expected_by_any_key() {
    assert_eq!(
        recorded::<Owners>(),
        "it = { \"[2, 1]\" = \"a\", \"[10, 0]\" = \"b\" }\ncount = 1\n"
    );
    assert_eq!(
        expecting::<Owners>("{ '[5, 5]' = 'a' }"),
        r#"`it.[5, 5]` is "none", but [expect] says "a""#
    );
}

#[test]
fn a_hash_set_matches_in_any_order_at_any_depth() {
    assert_eq!(recorded::<Pieces>(), "it = [[\"King\", { Pawn = 9 }, { Pawn = 10 }]]\ncount = 1\n");
    assert_eq!(expecting::<Pieces>("[[{ pawn = 10 }, 'king', { pawn = 9 }]]"), "");
    assert_eq!(expecting::<Pieces>("[[{ PAWN = 10 }, 'KING', { Pawn = 9 }]]"), "");
    assert_ne!(expecting::<Pieces>("[[{ pawn = 10 }, 'king']]"), "");
    assert_ne!(beside(vec![HashSet::from([Piece::King])]), "");
}

#[test]
fn numbers_that_are_not_finite_equal_only_themselves() {
    assert_eq!(beside([-f64::NAN, f64::INFINITY]), "");
    assert_eq!(
        beside([f64::NAN, f64::NEG_INFINITY]),
        "`it` is [nan, inf], but in the correct game it is [nan, -inf]"
    );
    assert_eq!(recorded::<[f64; 2]>(), "it = [nan, inf]\ncount = 1\n");
    assert_eq!(
        expecting::<[f64; 2]>("[inf, nan]"),
        "`it` is [nan, inf], but [expect] says [inf, nan]"
    );
    assert_eq!(expecting::<[f64; 2]>("['none', 'none']"), "", "stored recordings spell them so");
}

#[test]
fn a_part_that_cannot_be_serialized_hides_neither_a_difference_nor_the_other_fields() {
    assert_eq!(beside(Secret(1)), "");
    assert_eq!(
        beside(Secret(2)),
        "`state` is State { it: Secret(1), count: 1 }, \
         but in the correct game it is State { it: Secret(2), count: 1 }"
    );
    assert_eq!(recorded::<Secret>(), "count = 1\n");
}

#[test]
fn any_state_prints_as_json_and_always_the_same() {
    let cells: HashSet<Cell> = (8..12).map(|column| Cell::new(column, 0)).collect();
    let pairs = BTreeMap::from([((1, true), u64::MAX)]);
    assert_eq!(
        text::json(&(Owners::usual(), cells, pairs, <[f64; 2]>::usual(), Secret(1), None::<u8>)),
        r#"[{"[2, 1]":"a","[10, 0]":"b"},[[8,0],[9,0],[10,0],[11,0]],"#.to_owned()
            + r#"{"[1, true]":18446744073709551615},["nan","inf"],"#
            + r#""(cannot be shown: it is secret)",null]"#
    );
}

#[test]
fn what_json_can_hold_prints_as_json_has_it() {
    #[derive(Serialize)]
    enum Shape {
        Pair(i8, f64),
        Named { it: Option<Piece> },
    }
    let state = (Shape::Pair(-1, 1e-7), Shape::Named { it: Some(Piece::King) }, (), "\"蛇\"\n");
    assert_eq!(text::json(&state), serde_json::to_string(&state).unwrap());
}

#[test]
fn an_f32_matches_any_decimal_that_rounds_to_it() {
    assert_eq!(expecting::<f32>("300.1"), "");
    assert_eq!(expecting::<f32>("300.1000061035156"), "");
    assert_eq!(expecting::<f32>("300.1001"), "`it` is 300.1, but [expect] says 300.1001");
    assert_eq!(recorded::<f32>(), "it = 300.1\ncount = 1\n");
    assert_ne!(expecting::<f64>("300.00001"), "", "an f64 keeps its own precision");
}
