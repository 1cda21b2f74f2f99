//! The next ticks of history, drawn faintly under the present. It works with any view, by taking
//! from each later picture only what is new in it.

use std::time::Duration;

use lesson_kit::view::{Canvas, Colour, Dots, MOST_SHAPES, Mark, Moment, Point};
use lesson_kit::{Lesson, panics};

use crate::Picture;
use crate::activity::Activity;
use crate::deadline::Deadline;
use crate::driver::Driver;

/// How far ahead it goes, unless that is fewer ticks than it has steps.
const REACH: Duration = Duration::from_secs(1);
const STEPS: u32 = 10;
const STRONGEST: f32 = 0.35;

pub(crate) fn add_to<G: Lesson>(picture: &mut Picture, driver: &Driver<G>) {
    let now = driver.timeline().now().subject();
    let Some(present) = draw(driver, now.state()) else { return };
    let (mut under, mut marks) = (present.marks.len(), Vec::<Mark>::new());
    let mut last = present.clone();

    for (step, later) in later_canvases(driver).into_iter().enumerate() {
        let strength = STRONGEST * (1.0 - step as f32 / (STEPS + 3) as f32);
        let shift = later.top_left - present.top_left;
        let is_backdrop = |mark: &Mark| shift != Point::default() && is_wide(mark, &present);
        let is_new = |mark: &&Mark| {
            // What moves with the camera stands still for the player.
            let is_in_place = |old: &Mark| covers(old, mark, Point::default());
            let is_known =
                present.marks.iter().any(|it| is_in_place(it) || covers(it, mark, shift));
            !(is_known || is_backdrop(mark) || marks.iter().any(is_in_place))
        };
        let new = later.marks.iter().filter(is_new).take(MOST_SHAPES.saturating_sub(marks.len()));
        let new: Vec<Mark> = new.map(|mark| faded(mark, strength)).collect();
        marks.splice(0..0, new);
        // What every picture starts with is the floor, which must stay below the trail.
        let pairs = present.marks.iter().zip(&later.marks);
        under = under.min(pairs.take_while(|(a, b)| a == b || is_backdrop(a)).count());

        if let (Some(shown), Some(present), Some(later)) =
            (&mut picture.canvas.dots, &present.dots, &later.dots)
        {
            tint(shown, present, later, strength);
        }
        if later.text != last.text {
            picture
                .text_trail
                .push((new_characters(&present.text, &last.text, &later.text), strength));
        }
        last = later;
    }
    picture.canvas.marks.splice(under..under, marks);
}

fn later_canvases<G: Lesson>(driver: &Driver<G>) -> Vec<Canvas> {
    let (timeline, deadline) = (driver.timeline(), Deadline::after(driver.time_limit()));
    let reach = (REACH.div_duration_f32(driver.period()).round() as u32).max(STEPS);
    let step_at = |ahead| ahead * STEPS / reach;

    let (mut next, mut canvases) = (timeline.future(), Vec::new());
    for ahead in 1..=reach {
        let tick = timeline.now().ticks() + ahead;
        if !driver.may_run(tick) || deadline.has_passed() {
            break;
        }
        Activity::Previewing(tick).announce();
        let Some(state) = next() else { break };
        if step_at(ahead) > step_at(ahead - 1) || tick == timeline.end() {
            canvases.extend(draw(driver, &state));
        }
    }
    canvases
}

fn draw<G: Lesson>(driver: &Driver<G>, state: &G::State) -> Option<Canvas> {
    let game = driver.timeline().now().subject().game();
    panics::catch(|| (driver.view().draw)(&Moment::new(game, state))).ok()
}

fn covers(old: &Mark, new: &Mark, shift: Point) -> bool {
    let is_near = (old.centre + shift).distance(new.centre) < 0.001;
    (old.shape, old.size, old.angle) == (new.shape, new.size, new.angle) && is_near
}

fn is_wide(mark: &Mark, canvas: &Canvas) -> bool {
    mark.size.x >= (canvas.bottom_right.x - canvas.top_left.x) / 2.0
}

fn faded(mark: &Mark, strength: f32) -> Mark {
    let mut mark = mark.clone();
    mark.colour = mark.colour.with_alpha(strength * f32::from(mark.colour.0[3]) / 255.0);
    mark
}

/// Each pixel takes on a little of the first colour that it will change to, if that is brighter.
fn tint(shown: &mut Dots, present: &Dots, later: &Dots, strength: f32) {
    let brightness = |pixel: &[u8; 4]| pixel.iter().map(|&part| u32::from(part)).sum::<u32>();
    let pairs = present.rgba.as_chunks().0.iter().zip(later.rgba.as_chunks().0);
    for (pixel, (now, then)) in shown.rgba.as_chunks_mut().0.iter_mut().zip(pairs) {
        if now != then && pixel == now && brightness(then) > brightness(now) {
            *pixel = Colour(*now).mix(Colour(*then), 0.6 * strength).0;
        }
    }
}

/// `later`, with a space wherever it shows the ground, or what an earlier picture does.
fn new_characters(present: &str, last: &str, later: &str) -> String {
    let new_in = |((present, last), later): ((&str, &str), &str)| -> String {
        let signs = present.chars().zip(last.chars()).zip(later.chars());
        signs.map(|((a, b), sign)| if [a, b, '.'].contains(&sign) { ' ' } else { sign }).collect()
    };
    Vec::from_iter(present.lines().zip(last.lines()).zip(later.lines()).map(new_in)).join("\n")
}
