//! A session with a clock: it takes the page's events, and says what to show.

use std::mem;
use std::time::Duration;

use lesson_kit::view::{Keycap, Point, Sound};
use lesson_kit::{Lesson, keyboard};
use serde::{Deserialize, Serialize};
use serde_json::json;
use session::captions::Device;
use session::{Action, Event, Frame, Look, Order, Recorder, Run, Session};

use super::scene::Scene;

/// A longer frame counts as this long, so after a stall the game goes on instead of racing ahead.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// What the page asks.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// A key went down. The seed serves if that key restarts. The answer says whose key it was.
    Down(String, u32),
    /// A key came up.
    Up(String),
    /// The pointer went down on the canvas.
    Touch(Point),
    /// It moved there while it was down.
    Drag(Point),
    /// It moved there while it was up.
    Hover(Point),
    /// It came up.
    Lift,
    /// The page lost the focus.
    ReleaseAll,
    /// Some time has passed. The answer has what is new.
    #[serde(rename_all = "camelCase")]
    Advance {
        /// Since the last of these.
        microseconds: u64,
        /// The stored best score.
        best: u64,
        /// Whether captions should name buttons, and not keys.
        is_touch_screen: bool,
    },
    /// The answer is the game so far, with its last state.
    Replay,
}

#[derive(Serialize)]
struct Update<'a> {
    sounds: Vec<Sound>,
    score: u64,
    /// None if the last one still holds.
    scene: Option<Scene<'a>>,
}

/// One game in a page.
pub struct Player {
    session: Session,
    title: &'static str,
    /// Time that no tick has used yet.
    spare: Duration,
    sounds: Vec<Sound>,
    score: u64,
    frame: Frame,
    drawn_from: Option<(u64, Run, Look)>,
}

impl Player {
    /// A new game with this seed, if it takes one.
    pub fn new<G: Lesson>(game: G, seed: u32, recorder: &'static Recorder) -> Result<Self, String> {
        keyboard::refuse_clashes(&G::view())?;
        let game = lesson_kit::reseeded(&game, seed.into()).unwrap_or(game);
        let session = Session::recorded(game, recorder);
        let (frame, title) = (session.frame(&Look::default()), G::view().title);
        let (spare, sounds, score, drawn_from) = Default::default();
        Ok(Self { session, title, spare, sounds, score, frame, drawn_from })
    }

    /// The answer is JSON.
    pub fn answer(&mut self, request: Request) -> String {
        let order = match request {
            Request::Down(code, seed) => return json!(self.press(&code, seed)).to_string(),
            Request::Advance { microseconds, best, is_touch_screen } => {
                self.advance(Duration::from_micros(microseconds));
                return self.update(best, Device::of(is_touch_screen));
            }
            Request::Replay => return json!(self.session.saved().text).to_string(),
            Request::Up(code) => Keycap::from_code(&code).map(Order::Release),
            Request::Touch(at) => Some(Order::Touch(at)),
            Request::Drag(to) => Some(Order::Drag(to)),
            Request::Hover(at) => Some(Order::Hover(at)),
            Request::Lift => Some(Order::Lift),
            Request::ReleaseAll => Some(Order::ReleaseAll),
        };
        order.into_iter().for_each(|order| self.obey(order));
        json!(null).to_string()
    }

    /// The pixels of the last frame's dots.
    pub fn dots(&self) -> Vec<u8> {
        self.frame.pictures[0].canvas.dots.as_ref().map_or_else(Vec::new, |dots| dots.rgba.clone())
    }

    fn press(&mut self, code: &str, seed: u32) -> &'static str {
        let (bound, keycap) = (&self.frame.report.bound, Keycap::from_code(code));
        let is_bound = keycap.is_some_and(|keycap| bound.contains(&keycap));
        match Action::of(code, bound) {
            Some(Action::Mute) => return "mute",
            Some(Action::Pause) => self.obey(Order::RunOrFreeze),
            Some(Action::Restart) => {
                self.obey(Order::Restart(seed));
                // A new game is the only way on from quitting.
                if self.session.run() == Run::Frozen {
                    self.obey(Order::FreezeOrRun);
                }
            }
            _ => {
                keycap.into_iter().for_each(|keycap| self.obey(Order::Press(keycap)));
                return if is_bound { "game" } else { "browser" };
            }
        }
        "silence"
    }

    fn advance(&mut self, passed: Duration) {
        let period = self.session.period();
        self.spare += passed.min(LONGEST_FRAME);
        while self.session.run() == Run::Running && self.spare >= period {
            self.spare -= period;
            self.obey(Order::Tick);
        }
        if self.session.run() != Run::Running {
            // Ticks then fall between frames, so a frame that is a little late does not get two.
            self.spare = period.min(LONGEST_FRAME / 6) / 2;
        }
    }

    fn obey(&mut self, order: Order) {
        for event in self.session.obey(order) {
            match event {
                Event::Sound(sound) => self.sounds.push(sound),
                Event::Score(score) => self.score = score,
                _ => {}
            }
        }
    }

    fn update(&mut self, best: u64, device: Device) -> String {
        let (session, mut look) = (&self.session, Look::default());
        look.best = best;
        look.progress = session.glides().then(|| self.spare.div_duration_f32(session.period()));
        let source = Some((session.revision(), session.run(), look.clone()));
        let is_new = mem::replace(&mut self.drawn_from, source.clone()) != source;
        if is_new {
            self.frame = session.frame(&look);
        }
        let scene = is_new.then(|| Scene::of(&self.frame, self.title, device));
        let update = Update { sounds: mem::take(&mut self.sounds), score: self.score, scene };
        serde_json::to_string(&update).expect("it has no map")
    }
}
