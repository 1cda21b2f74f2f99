use std::borrow::Cow;

use super::{Colour, Point, point};

/// What a mark looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    /// A rectangle. A side of 0 is one pixel.
    Block,
    /// A block with round corners.
    Tile,
    /// The outline of a tile.
    Frame,
    /// A filled circle, or an ellipse if its width and height differ.
    Disc,
    /// The outline of a disc.
    Ring,
    /// An X.
    Cross,
    /// A block whose edges stay smooth wherever it is.
    Bar,
    /// The image that [`Canvas::dots`](super::Canvas::dots) fills.
    Dots,
    /// What [`Mark::polygon`] makes.
    Polygon,
    /// What [`Mark::image`] makes.
    Image,
}

/// One shape or image. Give it to [`Canvas::add`](super::Canvas::add).
///
/// ```
/// use lesson_kit::view::{Canvas, Mark, Shape, palette, point};
///
/// let mut canvas = Canvas::floor(point(320.0, 180.0), 0.0);
/// let (at, size) = (point(160.0, 90.0), point(16.0, 16.0));
/// canvas.add(Mark::image("hero.png", at, size).part(32, 0, 16, 16).flipped(true));
/// canvas.add(Mark::new(Shape::Ring, at, size * 3.0, palette::BLUE).line_width(1.0));
///
/// let ship = [point(8.0, 0.0), point(-6.0, 5.0), point(-3.0, 0.0), point(-6.0, -5.0)];
/// canvas.add(Mark::polygon(ship, at, palette::AMBER).turned(0.5));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// What it looks like.
    pub shape: Shape,
    /// Where its middle is.
    pub centre: Point,
    /// Its width and height.
    pub size: Point,
    /// How far it is turned clockwise, in radians.
    pub angle: f32,
    /// Its colour. That of an image is multiplied into each pixel.
    pub colour: Colour,
    /// Whether its left and right are swapped, before it is turned.
    pub is_flipped: bool,
    #[doc(hidden)]
    pub line_width: Option<f32>,
    /// Measured from `centre`.
    #[doc(hidden)]
    pub corners: Vec<Point>,
    #[doc(hidden)]
    pub file: Cow<'static, str>,
    /// Left, top, width and height, in the pixels of `file`.
    #[doc(hidden)]
    pub part: Option<[u32; 4]>,
}

impl Mark {
    /// A shape of this width and height.
    pub fn new(shape: Shape, centre: Point, size: Point, colour: Colour) -> Self {
        Self {
            shape,
            centre,
            size,
            angle: 0.0,
            colour,
            is_flipped: false,
            line_width: None,
            corners: Vec::new(),
            file: Cow::Borrowed(""),
            part: None,
        }
    }

    /// A PNG file of the project's `assets` folder, stretched to this width and height.
    pub fn image(file: impl Into<Cow<'static, str>>, centre: Point, size: Point) -> Self {
        Self { file: file.into(), ..Self::new(Shape::Image, centre, size, Colour::WHITE) }
    }

    /// A filled polygon, whose corners are measured from `centre`. Its edges must not cross.
    pub fn polygon(corners: impl Into<Vec<Point>>, centre: Point, colour: Colour) -> Self {
        let corners = corners.into();
        let reach = |part: fn(&Point) -> f32| corners.iter().map(part).fold(0.0, f32::max);
        let size = point(reach(|it| it.x.abs()), reach(|it| it.y.abs())) * 2.0;
        Self { corners, ..Self::new(Shape::Polygon, centre, size, colour) }
    }

    /// Turned clockwise around its middle, by an angle in radians.
    #[must_use]
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// With left and right swapped, if `is_flipped`. For upside down, also turn it by π.
    #[must_use]
    pub fn flipped(self, is_flipped: bool) -> Self {
        Self { is_flipped, ..self }
    }

    /// An image seen through coloured glass. White changes nothing, and a low alpha fades it.
    #[must_use]
    pub fn tinted(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Only this rectangle of an image, in its pixels: one picture of a sprite sheet.
    #[must_use]
    pub fn part(self, left: u32, top: u32, width: u32, height: u32) -> Self {
        Self { part: Some([left, top, width, height]), ..self }
    }

    /// A ring, a frame or a cross whose line is this thick. Its outer size stays the same.
    #[must_use]
    pub fn line_width(self, width: f32) -> Self {
        Self { line_width: Some(width), ..self }
    }
}

/// The measures that every painter must agree on.
#[doc(hidden)]
impl Mark {
    /// The width of its line, if it is not filled.
    pub fn stroke(&self) -> Option<f32> {
        let share = match self.shape {
            Shape::Frame => 0.05,
            Shape::Ring => 0.14,
            Shape::Cross => 0.15,
            _ => return None,
        };
        Some(self.line_width.unwrap_or(share * self.side()).min(self.side() / 2.0).max(0.0))
    }

    /// The size of the figure that is filled, or that the middle of its line follows.
    pub fn path_size(&self) -> Point {
        let size = point(self.size.x.abs(), self.size.y.abs());
        match (self.shape, self.stroke()) {
            (Shape::Cross, _) => size * 0.8,
            (_, Some(width)) => size - point(width, width),
            (_, None) => size,
        }
    }

    /// The two radii of that figure's corners.
    pub fn rounding(&self) -> Point {
        match self.shape {
            Shape::Tile | Shape::Frame => {
                let radius = (0.175 * self.side() - self.stroke().unwrap_or(0.0) / 2.0).max(0.0);
                point(radius, radius)
            }
            Shape::Disc | Shape::Ring => self.path_size() / 2.0,
            _ => Point::default(),
        }
    }

    fn side(&self) -> f32 {
        self.size.x.abs().min(self.size.y.abs())
    }
}
