//! A frame as the page's painter reads it. `lab/web/game/types.d.ts` has the same types.

use lesson_kit::view::{Colour, Halt, Label, Mark, Point, Shape};
use serde::Serialize;
use session::captions::{self, Device};
use session::{Frame, PadKey, Run};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Scene<'a> {
    title: &'a str,
    top_left: Point,
    bottom_right: Point,
    marks: Vec<Figure<'a>>,
    labels: &'a [Label],
    text: &'a str,
    dots: Option<[u32; 2]>,

    score: &'a str,
    caption: Option<(String, Colour)>,
    help: String,
    keys: &'a [PadKey],
    has_pointer: bool,
    has_ended: bool,
    is_running: bool,
    best_score_name: &'a Option<String>,
    fault: Option<String>,
}

/// A mark's shape, centre, size, angle, flip and colour. Then what only some marks have.
#[derive(Serialize)]
struct Figure<'a>(Shape, [f32; 2], [f32; 2], f32, bool, Colour, Details<'a>);

#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    Image { file: &'a str, part: Option<[u32; 4]> },
    Polygon { corners: &'a [Point] },
    Rounded { radii: [f32; 2], stroke: Option<f32> },
}

impl<'a> Scene<'a> {
    pub(super) fn of(frame: &'a Frame, title: &'a str, device: Device) -> Self {
        let (picture, report) = (&frame.pictures[0], &frame.report);
        let (canvas, status) = (&picture.canvas, &picture.status);
        Self {
            title,
            top_left: canvas.top_left,
            bottom_right: canvas.bottom_right,
            marks: canvas.visible_marks().map(figure).collect(),
            labels: &canvas.labels,
            text: &canvas.text,
            dots: canvas.dots.as_ref().map(|dots| [dots.width, dots.height]),
            score: &status.score,
            caption: captions::of(frame, Some(device), true),
            help: captions::help(report, Some(device)),
            keys: &report.keys,
            has_pointer: report.has_pointer,
            has_ended: status.halt.as_ref().is_some_and(|halt| *halt != Halt::Paused),
            is_running: report.run == Run::Running,
            best_score_name: &report.best_score_name,
            fault: report.findings.first().map(|finding| finding.fault.to_string()),
        }
    }
}

fn figure(mark: &Mark) -> Figure<'_> {
    let pair = |Point { x, y }| [x, y];
    let details = match mark.shape {
        Shape::Image => Details::Image { file: &mark.file, part: mark.part },
        Shape::Polygon => Details::Polygon { corners: &mark.corners },
        _ => Details::Rounded { radii: pair(mark.rounding()), stroke: mark.stroke() },
    };
    let (centre, size) = (pair(mark.centre), pair(mark.path_size()));
    Figure(mark.shape, centre, size, mark.angle, mark.is_flipped, mark.colour, details)
}
