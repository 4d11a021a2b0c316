//! Places on a picture, in pixels from its top left corner.

/// A pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn at(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    pub const fn shift(self, right: i32, down: i32) -> Self {
        at(self.x + right, self.y + down)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The rectangle with these two corners.
    pub const fn between(top_left: Point, bottom_right: Point) -> Self {
        Self::new(top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        at(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The rectangle with each side moved out by `margin`.
    pub const fn grow(self, margin: i32) -> Self {
        Self::around(self.centre(), self.width + 2 * margin, self.height + 2 * margin)
    }
}
