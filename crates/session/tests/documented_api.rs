//! The names and signatures that the manual and the lessons show. Students' projects and teachers'
//! packs use them, so if this file does not compile, repair the library and not the file.
#![allow(clippy::type_complexity, reason = "each signature is written out")]

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind, Proof, same, same_picture};
use lesson_kit::view::{
    Canvas, CellKeys, Colour, Halt, Keycap, Moment, Point, Pointer, Shape, Status, View, centre,
    palette, point,
};
use lesson_kit::{
    BlackBox, Boxed, Brief, Contents, Cost, Lesson, Mistake, NoConfig, Pack, RandomPlay, Refusal,
    Replay, Sight, StartTable, Swap,
};
use proptest::strategy::Just;
use session::{Event, Order, Place, Session};
use state_core::{
    Board, Buffer, Cell, CellSet, Dice, Direction, Fate, Game, Grid, Held, Input, Latest, Law,
    Queue, Spent, Step, Verdict, require,
};

type Text = &'static str;
type Key = Direction;

/// It counts the ticks that had a key. It has only the items that the two traits require.
#[derive(Clone, Debug, Default)]
struct Counter;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct State {
    count: u32,
}

impl Game for Counter {
    type State = State;
    type Key = Key;
    type Wishes = Latest<Key>;
    type Decision = bool;

    fn start(&self) -> State {
        State { count: 0 }
    }

    fn wish(&self, _: &State, wishes: &mut Latest<Key>, input: Input<Key>) -> Fate {
        match input {
            Input::Press(key) => wishes.keep(key),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, _: &State, wishes: &mut Latest<Key>) -> bool {
        wishes.take().is_some()
    }

    fn commit(&self, state: &mut State, has_key: bool) {
        state.count += u32::from(has_key);
    }

    fn picture(&self, state: &State) -> String {
        state.count.to_string()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::of_step("grows", "It never falls.", |_, Step { before, after, .. }| {
            require(after.count >= before.count, || "it fell".to_owned())
        })]
    }
}

impl Lesson for Counter {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        vec![Direction::Up, Direction::Down, Direction::Left, Direction::Right]
    }
}

#[test]
fn a_game_with_only_the_required_items_is_played_replayed_and_tested() {
    let replay: Replay<Counter> =
        "format = 1\ngame = 'simulation'\nscript = 'up tick*2'".parse().unwrap();
    assert_eq!(replay.states().last(), Some(&State { count: 1 }));
    assert_eq!((replay.ticks().len(), replay.game().period()), (2, Duration::from_millis(150)));

    let mut session = Session::new(Replay::new(Counter), Place::Start);
    for order in [Order::Press(Keycap::Arrow(Direction::Up)), Order::Tick, Order::StepBack] {
        let _: Vec<Event> = session.obey(order);
    }
    assert_eq!(session.frame(&Default::default()).pictures.len(), 1);

    let play = RandomPlay::new(Just(Counter)).games(9).scripts(9, 3).holding_keys();
    play.assert_sound();
    play.assert_reaches(&[("a key counts", |_, step| *step.decision)]);
    play.assert_finds_every_mistake();
    play.survey().assert_passed();
}

#[expect(dead_code, reason = "it only has to compile")]
fn state_core<G: Game, B: Buffer>(held: &mut Held<Key>, queue: &mut Queue<Key>) {
    let _: fn(&G, &mut G::State, &mut G::Wishes) = G::tick;
    let _: fn(Text, Text, fn(&G, &G::State) -> Verdict) -> Law<G> = Law::of_state;
    let _: [fn(&mut B); 2] = [B::forget, B::end_tick];
    let _: Vec<Spent> = B::default().report().collect();
    let _: Fate = held.record(Input::Press(Direction::Up.opposite()));
    let _: (&BTreeSet<Key>, &[Key]) = (held.down(), held.presses());
    held.spend(|place: usize, _: Key| [Spent::Taken, Spent::Skipped("why")][place]);
    let _: (Fate, Option<Key>) = (queue.keep(Direction::Up, 2), queue.take());
    let _: (Vec<Key>, &VecDeque<Key>) = (queue.take_all(), queue.waiting());

    let (board, cell) = (Board::new(2, 2), Cell::new(0, 0).offset(1, 0).neighbour(Direction::Up));
    let _: (bool, Cell, CellSet) =
        (board.contains(cell), board.wrap(cell), board.cells().collect());
    let _: (i32, i32, i32, i32) = (board.width, board.height, cell.column, cell.row);
    let _: String = board.draw(|_: Cell| '.');
    let _: Option<bool> = Grid::from_fn(board, |_: Cell| true).get(cell);
    let _: fn(&mut Grid<bool>, Cell, bool) = Grid::set;
    let _: usize = Dice::new(0_u64).roll(6);
}

#[expect(dead_code, reason = "it only has to compile")]
fn lesson<G: Lesson>(play: RandomPlay<G>, swap: Swap<G>, table: StartTable) {
    let _: (Text, &[(Text, &[Text])], _) = (G::NAME, G::CHOICES, G::REPLAYS);
    let _: fn(G::Config) -> Result<G, Refusal> = G::from_config;
    let _: fn(&G) -> &G::Config = G::config;
    let _: fn(&G, G::Start) -> Result<G::State, Refusal> = G::start_from;
    let _: fn(&G, &str) -> Option<G::Key> = G::key_for;
    let _: fn(&G, &G::Decision) -> String = G::describe;
    let _: fn(&G, &G::State) -> String = G::caption;
    let _: fn(&G, &G::State) -> usize = G::heap_bytes;
    let _: fn(&G::Decision) -> bool = G::rests;
    let _: (View<G>, Vec<Sight<G>>, Vec<Cost<G>>) = (G::view(), G::sometimes(), G::costs());
    let _: [Vec<Mistake<G>>; 2] =
        [G::mistakes(), vec![Mistake { name: "", does: "", tempting: "", swap }]];
    let _: Result<(), Refusal> = Refusal::unless_within("field", 1, 0..=9);
    let _: Result<State, Refusal> = table.over(State { count: 0 });
    let _: RandomPlay<G> = play.with_scenarios("replays").playing_by(swap);
}

#[expect(dead_code, reason = "it only has to compile")]
fn view<G: Lesson>(key: G::Key, cell_keys: CellKeys<G>, halt: Halt) -> View<G> {
    let _: (fn(Board) -> Canvas, fn(Point, f32) -> Canvas) = (Canvas::grid, Canvas::floor);
    let _: fn(&mut Canvas, Shape, Point, f32, Colour) = Canvas::stamp;
    let _: fn(&mut Canvas, Shape, Point, Point, Colour) = Canvas::shape;
    let _: fn(&mut Canvas, Point, Point, f32, Colour) = Canvas::line;
    let _: fn(&mut Canvas, Text, Point, f32, Colour) = Canvas::label;
    let _: fn(&mut Canvas, Board, Vec<Cell>, Colour) = Canvas::dots;
    let _: fn(&mut Canvas, bool) = Canvas::walls;
    let _: Colour = Colour::rgb(0, 0, 0).mix(palette::GREEN, 0.5).with_alpha(0.5);
    let _ = [Shape::Block, Shape::Tile, Shape::Frame, Shape::Disc, Shape::Ring, Shape::Cross];
    let _ = [halt, Halt::Won(String::new()), Halt::Lost(String::new()), Halt::Drawn, Halt::Paused];
    let _: [fn(i32, i32) -> Pointer; 3] = [Pointer::Move, Pointer::Press, Pointer::Release];
    View::<G>::new("title", "about")
        .drawn_by(|&Moment { game: _, state: _, before: _, progress, .. }| {
            Canvas::floor(centre(Cell::new(0, 0)) + point(progress, 0.0), 0.0)
        })
        .with_ghost(|_: &Moment<G>, _: &G::Decision, _: &mut Canvas| {})
        .with_status(|_: &G, _: &G::State| Status { score: String::new(), halt: None })
        .with_bindings([(Keycap::Char('b'), key)])
        .with_pointer(|_: Pointer| None)
        .with_cell_keys(cell_keys)
        .smooth()
        .turn_based()
}

#[expect(dead_code, reason = "it only has to compile")]
fn images_and_sound<G: Lesson>(view: View<G>, key: G::Key, held: &Held<Key>, at: Point) -> View<G> {
    use Keycap::{Backspace, Escape, Numpad, RightShift, Shift, Space, Tab};
    use lesson_kit::view::Mark;
    use lesson_kit::view::Sound::{Blip, Boom, Coin, File, Hit, Jump, Lose, Music, Shot, Win};

    let _: fn(&mut G) -> Option<&mut u64> = G::seed;
    let _: [bool; 2] = [held.is_active(Direction::Up), held.was_pressed(Direction::Up)];
    let _: (f32, Option<&u8>) = (Dice::new(0).fraction(), Dice::new(0).choose(&[1]));
    let _: fn(&mut Canvas, Point, Point) = Canvas::follow;
    let _: fn(&mut Canvas, Mark) = Canvas::add;
    let _: [Mark; 3] = [
        Mark::image("a.png", at, at).part(0_u32, 0, 1, 1).flipped(true).tinted(Colour::WHITE),
        Mark::polygon([at; 3], at, Colour::WHITE).turned(0.5),
        Mark::new(Shape::Ring, Canvas::floor(at, 0.0).top_left, at, Colour::WHITE).line_width(1.0),
    ];
    let _ = [Space, Shift, RightShift, Tab, Backspace, Escape, Numpad(0)];
    view.with_sounds(|_, _| vec![Blip, Coin, Jump, Shot, Hit, Boom, Win, Lose, File(""), Music("")])
        .drawn_by(|&Moment { best, .. }| Canvas::floor(point(best as f32, 0.0), 0.0))
        .with_best_score(|_: &G::State| 0_u64)
        .with_labels([(key, "jump")])
        .starts_at_once()
}

#[expect(dead_code, reason = "it only has to compile")]
fn exercise<G: Lesson>(check: &mut Check, play: &RandomPlay<G>, swap: Swap<G>) {
    check.example("says", "hint", || same_picture("given", "expected", "actual"));
    check.cases("says", "hint", 0..9, |case: &i32| same("given", 0, *case));
    check.games("hint", play, swap);
    check.script("says", "hint", G::default(), "script", swap);
    check.script_about("says", "hint", G::default(), "script", swap, |it: &str| it.len());
    check.scenario("hint", "replay", swap);
    check.expects("says", "hint", "replay", swap);
    check.show(&Replay::new(G::default()), 0);
    check.simulation::<G>();

    let [kind, ..] = [Kind::Alone, Kind::Rule { game: "" }, Kind::Simulation { plan: "" }];
    let (id, title, starter, solution) = ("", "", "", "");
    let (hints, library, shortcuts) = (&[""], &[""], &[""]);
    let exercise = Exercise { id, title, hints, starter, solution, library, shortcuts, kind };
    let proof = Proof::new(&exercise, |_: &mut Check, _: Swap<G>| {}, swap, swap);
    let proof = proof.breaks("words", swap).breaks_unseen("words", swap).showing("words");
    proof.wrong("words", swap).wrong_unseen("words", swap).right(swap).done();
}

#[expect(dead_code, reason = "it only has to compile")]
fn pack<P: Pack, B: Brief>(contents: &mut impl Contents, game: Boxed<B>) {
    let _: (Text, &[Exercise], ()) = (P::NAME, P::EXERCISES, P::list(contents));
    contents.lesson::<Counter>("folder");
    contents.planted::<Boxed<B>>(Vec::new());

    let _: Boxed<B> = game.played_by(B::correct);
    let _: BlackBox<Key> = BlackBox::of(Counter);
    let _: BlackBox<Key> = BlackBox::of_value(0, |_, _| {}, |_| {}, i32::to_string);
    let _: BlackBox<Key> =
        BlackBox::of_captioned_value(0, |_, _| {}, |_| {}, i32::to_string, i32::to_string);
}
