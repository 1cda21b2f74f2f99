use state_core::{Board, Cell};

use super::{Colour, Dots, Mark, Point, Shape, centre, palette, point};

/// Draw more cells than this with [`Canvas::dots`], since each shape has a cost in every frame.
pub const MOST_SHAPES: usize = 400;
/// Past this many cells a side, lines between them would hide them.
const LARGEST_RULED_BOARD: i32 = 100;
const LARGEST_TEXT: (usize, usize) = (240, 120);

/// What a view draws on. It is measured in the game's own units, and knows nothing of pixels.
///
/// The top left corner of the floor is at `point(0.0, 0.0)`.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Canvas {
    /// The top left corner of the part that is shown. What is outside that part is cut off.
    pub top_left: Point,
    /// The bottom right corner of that part.
    pub bottom_right: Point,
    /// The shapes, each over the one before.
    pub marks: Vec<Mark>,
    /// Words, over the shapes.
    pub labels: Vec<Label>,
    /// A text picture, with one line to a unit of height.
    pub text: String,
    /// What [`Shape::Dots`] shows.
    pub dots: Option<Dots>,
    size: Point,
}

/// One line of words on a canvas.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Label {
    /// The words.
    pub text: String,
    /// Where their middle is.
    pub centre: Point,
    /// How high the line is.
    pub height: f32,
    /// Their colour.
    pub colour: Colour,
}

impl Canvas {
    /// A bare floor, with a `margin` on every side.
    pub fn floor(size: Point, margin: f32) -> Self {
        let margin = point(margin, margin);
        let marks = vec![floor_of(size)];
        Self { top_left: -margin, bottom_right: size + margin, marks, size, ..Self::default() }
    }

    /// A floor with one unit to a cell, and a little room for walls.
    pub fn board(board: Board) -> Self {
        let size = point(board.width as f32, board.height as f32);
        Self::floor(size, size.x.max(size.y) / 50.0)
    }

    /// The same, with lines between the cells.
    pub fn grid(board: Board) -> Self {
        let mut canvas = Self::board(board);
        canvas.lines_between_cells(board, 0.0, palette::LINE);
        canvas
    }

    /// A text picture. What is past 240 columns or 120 lines is cut off.
    pub fn of_text(picture: &str) -> Self {
        let lines = picture.lines().take(LARGEST_TEXT.1);
        let lines: Vec<String> =
            lines.map(|line| line.chars().take(LARGEST_TEXT.0).collect()).collect();
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        // A character is about half as wide as its line is high.
        let size = point(width as f32 * 0.53 + 1.0, lines.len() as f32 + 1.0);
        Self { text: lines.join("\n"), ..Self::floor(size, 0.0) }
    }

    /// The size of the floor.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The size of a cell, which is 1, or more if a cell would be too small to see.
    pub fn visible_size(&self) -> f32 {
        (self.size.x.max(self.size.y) / LARGEST_RULED_BOARD as f32).max(1.0)
    }

    /// Whether a cell is too small to show a shape.
    pub fn has_tiny_cells(&self) -> bool {
        self.visible_size() > 1.0
    }

    /// Shows only a part of the floor, of this size and with `target` in its middle: a camera. Near
    /// an edge of the floor it stops, so that nothing beyond is seen.
    pub fn follow(&mut self, target: Point, size: Point) {
        let start = |target: f32, size: f32, floor: f32| match floor - size {
            spare if spare > 0.0 => (target - size / 2.0).max(0.0).min(spare),
            spare => spare / 2.0,
        };
        self.top_left =
            point(start(target.x, size.x, self.size.x), start(target.y, size.y, self.size.y));
        self.bottom_right = self.top_left + size;
    }

    /// Also shows a cell that a wrong rule has put just outside the floor.
    pub fn make_room_for(&mut self, cell: Cell) {
        let at = centre(cell);
        let near =
            point(at.x.max(-0.5).min(self.size.x + 0.5), at.y.max(-0.5).min(self.size.y + 0.5));
        self.top_left = point(self.top_left.x.min(near.x - 0.5), self.top_left.y.min(near.y - 0.5));
        self.bottom_right =
            point(self.bottom_right.x.max(near.x + 0.5), self.bottom_right.y.max(near.y + 0.5));
    }

    /// Draws an image, a polygon, or a shape that is turned.
    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// Draws a shape of this width and height.
    pub fn shape(&mut self, shape: Shape, centre: Point, size: Point, colour: Colour) {
        self.add(Mark::new(shape, centre, size, colour));
    }

    /// Draws a shape that is as wide as it is high.
    pub fn stamp(&mut self, shape: Shape, centre: Point, size: f32, colour: Colour) {
        self.shape(shape, centre, point(size, size), colour);
    }

    /// Draws a thick line with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let (centre, size) = ((from + to) / 2.0, point(from.distance(to), width));
        let angle = (to.y - from.y).atan2(to.x - from.x);
        self.add(Mark::new(Shape::Bar, centre, size, colour).turned(angle));
        self.stamp(Shape::Disc, from, width, colour);
        self.stamp(Shape::Disc, to, width, colour);
    }

    /// Draws lines between the cells, unless they are tiny. A width of 0 is one pixel.
    pub fn lines_between_cells(&mut self, board: Board, width: f32, colour: Colour) {
        if board.width.max(board.height) > LARGEST_RULED_BOARD {
            return;
        }
        let (across, down) = (board.width as f32, board.height as f32);
        for column in 1..board.width {
            self.shape(Shape::Block, point(column as f32, down / 2.0), point(width, down), colour);
        }
        for row in 1..board.height {
            self.shape(Shape::Block, point(across / 2.0, row as f32), point(across, width), colour);
        }
    }

    /// Draws walls in the margin: to the left, above and to the right, and below if `closed`.
    pub fn walls(&mut self, closed: bool) {
        // Walls show where the board is, and with no GPU the floor costs a tenth of a frame.
        if self.marks.first() == Some(&floor_of(self.size)) {
            self.marks.remove(0);
        }
        let (size, thickness) = (self.size, -self.top_left.x / 2.0);
        let (upright, flat) =
            (point(thickness, size.y), point(size.x + 2.0 * thickness, thickness));
        let right = point((size.x + thickness) / 2.0, 0.0);
        let down = point(0.0, (size.y + thickness) / 2.0);
        let sides = [(-right, upright), (right, upright), (-down, flat), (down, flat)];
        for &(way, extent) in &sides[..if closed { 4 } else { 3 }] {
            self.shape(Shape::Block, size / 2.0 + way, extent, palette::WALL);
        }
    }

    /// Fills whole cells, all in one image. It is quick for any number of them.
    pub fn dots(&mut self, board: Board, cells: impl IntoIterator<Item = Cell>, colour: Colour) {
        let mut dots = self.dots.take().unwrap_or_else(|| self.lay_dots(board));
        cells.into_iter().for_each(|cell| dots.fill(cell, colour));
        self.dots = Some(dots);
    }

    /// Writes one line of words.
    pub fn label(&mut self, text: impl Into<String>, centre: Point, height: f32, colour: Colour) {
        self.labels.push(Label { text: text.into(), centre, height, colour });
    }

    /// The marks that can be seen. A wrong rule may have sent one anywhere, or made it `NaN`.
    #[doc(hidden)]
    pub fn visible_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|Mark { centre, size, angle, .. }| {
            let reach = size.distance(Point::default()) / 2.0;
            (reach + angle).is_finite()
                && (self.top_left.x - reach..=self.bottom_right.x + reach).contains(&centre.x)
                && (self.top_left.y - reach..=self.bottom_right.y + reach).contains(&centre.y)
        })
    }

    fn lay_dots(&mut self, board: Board) -> Dots {
        // On a bare floor the image can be the floor too, which saves filling it twice.
        let is_bare = self.marks == [floor_of(self.size)];
        let floor = self.marks.pop_if(|_| is_bare);
        let dots = Dots::filled(board, floor.map_or(Colour([0; 4]), |floor| floor.colour));
        let size = point(dots.width as f32, dots.height as f32) * dots.cells_a_pixel as f32;
        self.shape(Shape::Dots, size / 2.0, size, Colour::WHITE);
        dots
    }
}

fn floor_of(size: Point) -> Mark {
    Mark::new(Shape::Block, size / 2.0, size, palette::FLOOR)
}
