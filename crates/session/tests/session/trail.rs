//! The fading picture of the future.

use lesson_kit::view::{Mark, Shape};
use mastery::Life;
use session::Order::{FreezeOrRun, JumpToEnd};
use session::{Look, Picture, Place, Session};
use snake::Snake;

use crate::player::{Player, open, replay};

fn with_trail(session: &Session) -> Picture {
    let mut look = Look::default();
    look.trail = true;
    session.frame(&look).pictures.remove(0)
}

fn added_marks(session: &Session) -> Vec<Mark> {
    let (plain, mut marks) =
        (session.shown().pictures.remove(0).canvas.marks, with_trail(session).canvas.marks);
    marks.retain(|mark| !plain.contains(mark));
    marks
}

#[test]
fn it_follows_the_recorded_keys_and_fades_with_distance() {
    let marks = added_marks(&open::<Snake>("tick*2 up tick*3", Place::Start));
    let alpha_at = |x, y| {
        let here = marks
            .iter()
            .filter(|it| (it.centre.x, it.centre.y) == (x, y) && it.shape != Shape::Bar);
        here.map(|mark| mark.colour.0[3]).max().unwrap_or(0)
    };
    let (near, far) = (alpha_at(11.5, 7.5), alpha_at(12.5, 4.5));
    assert!(64 > near && near > far && far > 0, "{near} {far}");
    assert_eq!((alpha_at(13.5, 7.5), alpha_at(12.5, 3.5)), (0, 0));
}

#[test]
fn there_is_none_in_the_present_or_while_the_clock_runs() {
    let mut session = open::<Snake>("tick*5", Place::Start);
    assert_eq!(added_marks(session.orders(&[FreezeOrRun])), []);
    assert_eq!(added_marks(session.orders(&[JumpToEnd, FreezeOrRun])), []);
}

#[test]
fn cells_that_will_come_alive_are_tinted() {
    let glider = "config = { width = 400, height = 400 }\nstart.cells = [[5, 4], [6, 5], [4, 6], [5, 6], [6, 6]]";
    let session = Session::new(replay::<Life>("tick*2", glider), Place::Start);
    let [plain, tinted] = [session.shown().pictures.remove(0), with_trail(&session)]
        .map(|it| it.canvas.dots.unwrap().rgba);
    let pixels = (0..).zip(plain.chunks(4).zip(tinted.chunks(4)));
    let changed = pixels.filter(|(_, (a, b))| a != b).map(|(place, _)| (place % 400, place / 400));
    assert_eq!(
        Vec::from_iter(changed),
        [(6, 7)],
        "the ghost shows the first tick, and this is the second"
    );
}
