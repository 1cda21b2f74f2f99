//! A canvas as SVG, with the shapes that the lab draws.

use std::collections::BTreeSet;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lesson_kit::view::{Canvas, Colour, Dots, Label, Mark, Point, Shape, palette, point};
use maud::{Markup, html};

/// Figures are made from the top of a checkout or a project.
pub(crate) const ASSETS: &str = "assets";

/// One canvas as the text of an SVG file.
pub fn svg_of(canvas: &Canvas, assets: &Path) -> String {
    let svg = html! { svg xmlns="http://www.w3.org/2000/svg" viewBox=(view_box(canvas)) font-family="sans-serif" { (contents(canvas, assets)) } };
    svg.into_string()
}

/// Its width divided by its height.
pub(crate) fn aspect(canvas: &Canvas) -> f32 {
    let size = canvas.bottom_right - canvas.top_left;
    size.x / size.y
}

pub(crate) fn view_box(canvas: &Canvas) -> String {
    let (corner, size) = (canvas.top_left, canvas.bottom_right - canvas.top_left);
    [corner.x, corner.y, size.x, size.y].map(number).join(" ")
}

/// What goes inside the `<svg>`. It holds a copy of each image that it shows from `assets`.
pub(crate) fn contents(canvas: &Canvas, assets: &Path) -> Markup {
    let (corner, size) = (canvas.top_left, canvas.bottom_right - canvas.top_left);
    // A view may take its tiles from a hash set, whose order differs between machines.
    let mut marks = Vec::from_iter(canvas.visible_marks());
    for run in marks
        .chunk_by_mut(|a, b| a.shape == Shape::Tile && b.shape == Shape::Tile && a.size == b.size)
    {
        run.sort_by(|a, b| {
            a.centre.y.total_cmp(&b.centre.y).then(a.centre.x.total_cmp(&b.centre.x))
        });
    }
    let files = marks.iter().filter(|it| it.shape == Shape::Image).map(|it| &*it.file);
    let sheets =
        Vec::from_iter(BTreeSet::from_iter(files).into_iter().map(|it| Sheet::read(assets, it)));
    html! {
        // An inner `svg` cuts off what is outside it, whatever the shape of the outer one.
        svg x=(number(corner.x)) y=(number(corner.y)) width=(number(size.x)) height=(number(size.y)) viewBox=(view_box(canvas)) {
            @if !sheets.is_empty() { defs { @for sheet in &sheets { (sheet.definition) } } }
            @for it in marks {
                @match (it.shape, sheets.iter().find(|sheet| sheet.file == it.file), &canvas.dots) {
                    (Shape::Image, Some(sheet), _) => (sheet.image(it)),
                    (Shape::Dots, _, Some(dots)) => (cells(dots, it.size.x)),
                    _ => (shape(it, size.x / 400.0)),
                }
            }
            @for it in &canvas.labels { (label(it)) }
            @for (row, line) in canvas.text.lines().enumerate() {
                text x="0.5" y=(number(row as f32 + 1.3)) font-size="0.86" font-family="monospace" text-anchor="start"
                    fill=(paint(palette::GREEN)) style="white-space:pre" { (line) }
            }
        }
    }
}

fn shape(mark: &Mark, hairline: f32) -> Markup {
    let (at, size, radii) = (mark.centre, mark.path_size(), mark.rounding());
    let half = point(size.x.max(hairline), size.y.max(hairline)) / 2.0;
    let (colour, width) = (paint(mark.colour), mark.stroke().map(number));
    let (fill, stroke) = if width.is_some() { ("none", Some(&colour)) } else { (&*colour, None) };
    let place = |offset: Point| format!("{} {}", number(at.x + offset.x), number(at.y + offset.y));
    let some = |value: f32| (value != 0.0).then(|| number(value));
    html! {
        @match mark.shape {
            Shape::Polygon => polygon points=(Vec::from_iter(mark.corners.iter().map(|&it| place(it))).join(" "))
                transform=[transform(mark)] fill=(fill) {},
            Shape::Cross => path d={ "M" (place(-half)) "L" (place(half)) "M" (place(point(-half.x, half.y))) "L" (place(point(half.x, -half.y))) }
                transform=[transform(mark)] stroke=[stroke] stroke-width=[width] stroke-linecap="round" {},
            _ => rect x=(number(at.x - half.x)) y=(number(at.y - half.y)) width=(number(2.0 * half.x)) height=(number(2.0 * half.y))
                rx=[some(radii.x)] ry=[some(radii.y).filter(|_| radii.x != radii.y)] transform=[transform(mark)]
                fill=(fill) stroke=[stroke] stroke-width=[width] {},
        }
    }
}

fn transform(mark: &Mark) -> Option<String> {
    let [angle, x, y] = [mark.angle.to_degrees(), mark.centre.x, mark.centre.y].map(number);
    let turn = (mark.angle != 0.0).then(|| format!("rotate({angle} {x} {y})"));
    let flip =
        mark.is_flipped.then(|| format!("matrix(-1 0 0 1 {} 0)", number(2.0 * mark.centre.x)));
    turn.into_iter().chain(flip).reduce(|turn, flip| format!("{turn} {flip}"))
}

struct Sheet<'a> {
    file: &'a str,
    image: Result<media::Image, String>,
    /// Made of its contents, so that two figures of one page cannot mean two images by it.
    id: String,
    definition: Markup,
}

impl<'a> Sheet<'a> {
    fn read(assets: &Path, file: &'a str) -> Self {
        let bytes = media::read(assets, file);
        let image = bytes.clone().and_then(|bytes| media::Image::decode(file, &bytes));
        let data = BASE64_STANDARD.encode(bytes.unwrap_or_default());
        let id = format!("image-{:x}", xxhash_rust::xxh3::xxh3_64(data.as_bytes()));
        let definition = html! {
            @if let Ok(image) = &image {
                image id=(id) width=(image.width) height=(image.height) href={ "data:image/png;base64," (data) } {}
            }
        };
        Self { file, image, id, definition }
    }

    fn image(&self, mark: &Mark) -> Markup {
        let (size, corner) = (mark.path_size(), mark.centre - mark.path_size() / 2.0);
        let area =
            self.image.as_ref().map_err(String::clone).and_then(|it| it.area(self.file, mark.part));
        let [red, green, blue, alpha] = mark.colour.0.map(|part| number(f32::from(part) / 255.0));
        let tint = (mark.colour.0[..3] != [u8::MAX; 3])
            .then(|| format!("tint-{}", &paint(mark.colour)[1..7]));
        html! {
            g transform=[transform(mark)] opacity=[(alpha != "1").then_some(&alpha)] {
                @if let Some(id) = &tint {
                    filter id=(id) color-interpolation-filters="sRGB" {
                        feColorMatrix values={ (red) " 0 0 0 0 0 " (green) " 0 0 0 0 0 " (blue) " 0 0 0 0 0 1 0" } {}
                    }
                }
                svg x=(number(corner.x)) y=(number(corner.y)) width=(number(size.x)) height=(number(size.y)) preserveAspectRatio="none"
                    viewBox=(area.clone().unwrap_or([0, 0, 1, 1]).map(|it| it.to_string()).join(" ")) {
                    @match area {
                        Ok(_) => use href={ "#" (self.id) } filter=[tint.map(|id| format!("url(#{id})"))] style="image-rendering:pixelated" {},
                        Err(why) => rect width="1" height="1" fill="#f0f" { title { (why) } },
                    }
                }
            }
        }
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
