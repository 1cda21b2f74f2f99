//! Asks the view for a picture of the state, and of its twin's if there is one.

use lesson_kit::view::{Canvas, Moment, View};
use lesson_kit::{Lesson, Playthrough, panics};

use crate::activity::Activity;
use crate::driver::Driver;
use crate::{Look, Picture, Run, trail};

pub(crate) fn of<G: Lesson>(driver: &Driver<G>, look: &Look) -> Vec<Picture> {
    let now = driver.timeline().now();
    let is_frozen = driver.run() == Run::Frozen;
    let previews =
        (look.decision || is_frozen) && !driver.is_jumping() && driver.may_run(now.ticks() + 1);
    let progress = look.progress.filter(|_| driver.glides()).unwrap_or(1.0);

    let picture = |(play, before): (&Playthrough<G>, Option<&G::State>)| {
        let mut moment = Moment::new(play.game(), play.state());
        (moment.before, moment.progress) = (before.unwrap_or(play.state()), progress);
        moment.best = driver.best_score(look.best).unwrap_or(0);
        // A student's drawing or rule may panic here, outside any tick.
        panics::catch(|| draw(driver, play, &moment, previews)).unwrap_or_else(|panic| {
            let text = format!("Drawing this state panicked:\n{}\n{}", panic.message, panic.place);
            Picture { canvas: Canvas::of_text(&text), ..Picture::default() }
        })
    };
    let plays = [Some((now.subject(), now.before())), now.twin().map(|twin| (twin, None))];
    let mut pictures: Vec<Picture> = plays.into_iter().flatten().map(picture).collect();
    if look.trail && is_frozen && !driver.is_jumping() && driver.timeline().is_in_the_past() {
        trail::add_to(&mut pictures[0], driver);
    }
    Activity::Drawing(now.ticks()).announce();
    pictures
}

fn draw<G: Lesson>(
    driver: &Driver<G>,
    play: &Playthrough<G>,
    moment: &Moment<G>,
    previews: bool,
) -> Picture {
    let view = driver.view();
    Activity::Drawing(play.ticks()).announce();
    let mut canvas = (view.draw)(moment);
    driver.input_map().mark_cursor(&mut canvas);
    let next_tick = if previews { preview(view, play, moment, &mut canvas) } else { String::new() };
    let mut status = (view.status)(moment.game, moment.state);
    if moment.best > 0 && !status.score.is_empty() {
        status.score += &format!("    Best {}", moment.best);
    }
    Picture { canvas, status, next_tick, text_trail: Vec::new() }
}

/// Draws what the next tick will do, and says it.
fn preview<G: Lesson>(
    view: &View<G>,
    play: &Playthrough<G>,
    moment: &Moment<G>,
    canvas: &mut Canvas,
) -> String {
    Activity::Previewing(play.ticks() + 1).announce();
    match panics::catch(|| play.preview()) {
        Ok(Some(decision)) => {
            (view.ghost)(moment, &decision, canvas);
            moment.game.describe(&decision)
        }
        Ok(None) => "Start a fresh game.".to_owned(),
        Err(panic) => format!("Panic while deciding: {panic}"),
    }
}
