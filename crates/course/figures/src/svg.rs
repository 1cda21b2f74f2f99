//! A canvas as SVG, with the shapes that the lab draws.

use lesson_kit::view::{Canvas, Colour, Dots, Label, Mark, Shape, palette};
use maud::{Markup, html};

/// Its width divided by its height.
pub(crate) fn aspect(canvas: &Canvas) -> f32 {
    let size = canvas.bottom_right - canvas.top_left;
    size.x / size.y
}

pub(crate) fn view_box(canvas: &Canvas) -> String {
    let (corner, size) = (canvas.top_left, canvas.bottom_right - canvas.top_left);
    [corner.x, corner.y, size.x, size.y].map(number).join(" ")
}

/// What goes inside the `<svg>`.
pub(crate) fn contents(canvas: &Canvas) -> Markup {
    let hairline = (canvas.bottom_right.x - canvas.top_left.x) / 400.0;
    // A view may take its tiles from a hash set, whose order differs between machines.
    let mut marks = canvas.marks.clone();
    for run in marks
        .chunk_by_mut(|a, b| a.shape == Shape::Tile && b.shape == Shape::Tile && a.size == b.size)
    {
        run.sort_by(|a, b| {
            a.centre.y.total_cmp(&b.centre.y).then(a.centre.x.total_cmp(&b.centre.x))
        });
    }
    html! {
        @for it in &marks { (mark(it, hairline, canvas.dots.as_ref())) }
        @for it in &canvas.labels { (label(it)) }
        @for (row, line) in canvas.text.lines().enumerate() {
            text x="0.5" y=(number(row as f32 + 1.3)) font-size="0.86" font-family="monospace"
                fill=(paint(palette::GREEN)) style="white-space:pre" { (line) }
        }
    }
}

fn mark(mark: &Mark, hairline: f32, dots: Option<&Dots>) -> Markup {
    let (x, y, colour) = (mark.centre.x, mark.centre.y, paint(mark.colour));
    let (width, height) = (mark.size.x.max(hairline), mark.size.y.max(hairline));
    let side = width.min(height);
    let (corner, outline) = match mark.shape {
        Shape::Dots => return html! { @if let Some(dots) = dots { (cells(dots, width)) } },
        Shape::Cross => {
            let [left, top, right, bottom] =
                [x - 0.4 * width, y - 0.4 * height, x + 0.4 * width, y + 0.4 * height].map(number);
            let lines = format!("M{left} {top}L{right} {bottom}M{left} {bottom}L{right} {top}");
            return html! { path d=(lines) stroke=(colour) stroke-width=(number(0.15 * side)) stroke-linecap="round" {} };
        }
        Shape::Tile => (0.175 * side, 0.0),
        Shape::Frame => (0.175 * side, 0.05 * side),
        Shape::Disc => (side / 2.0, 0.0),
        Shape::Ring => (side / 2.0, 0.14 * side),
        _ => (0.0, 0.0),
    };
    let (width, height) = (width - outline, height - outline);
    let some = |value: f32| (value != 0.0).then(|| number(value));
    let turn =
        some(mark.angle.to_degrees()).map(|it| format!("rotate({it} {} {})", number(x), number(y)));
    html! {
        rect x=(number(x - width / 2.0)) y=(number(y - height / 2.0)) width=(number(width)) height=(number(height))
            rx=[some(corner)] transform=[turn] fill=(if outline == 0.0 { &colour } else { "none" })
            stroke=[some(outline).and(Some(&colour))] stroke-width=[some(outline)] {}
    }
}

/// A rectangle for each run of one colour in a row.
fn cells(dots: &Dots, width: f32) -> Markup {
    let mut runs = Vec::new();
    for (row, pixels) in dots.rgba.as_chunks::<4>().0.chunks(dots.width.max(1) as usize).enumerate()
    {
        let mut column = 0;
        for run in pixels.chunk_by(|a, b| a == b) {
            runs.extend((run[0][3] > 0).then_some((column, row, run.len(), Colour(run[0]))));
            column += run.len();
        }
    }
    html! {
        g transform=(format!("scale({})", number(width / dots.width as f32))) shape-rendering="crispEdges" {
            @for (column, row, length, colour) in runs {
                rect x=(column) y=(row) width=(length) height="1" fill=(paint(colour)) {}
            }
        }
    }
}

fn label(label: &Label) -> Markup {
    html! {
        text x=(number(label.centre.x)) y=(number(label.centre.y + 0.35 * label.height))
            font-size=(number(label.height)) text-anchor="middle" fill=(paint(label.colour)) { (label.text) }
    }
}

pub(crate) fn paint(Colour([red, green, blue, alpha]): Colour) -> String {
    let solid = format!("#{red:02x}{green:02x}{blue:02x}");
    if alpha == u8::MAX { solid } else { format!("{solid}{alpha:02x}") }
}

/// Rounded, so that it is short and the same on every machine.
pub(crate) fn number(value: f32) -> String {
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}
