//! Points and rectangles, measured from the top left.

use std::ops::{Add, Sub};

/// The distances across and down.
pub type Point = (i32, i32);

/// `right` and `bottom` lie just outside the rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub const fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn centre(self) -> Point {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Moves every side outwards, or inwards if `by` is negative.
    pub const fn grown(self, by: i32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    /// As wide as this, but running from `top` down to `bottom`.
    pub const fn with_rows(self, top: i32, bottom: i32) -> Self {
        Self {
            top,
            bottom,
            ..self
        }
    }

    /// As tall as this, but running from `left` across to `right`.
    pub const fn with_columns(self, left: i32, right: i32) -> Self {
        Self {
            left,
            right,
            ..self
        }
    }

    /// Mirrors it in the diagonal, so that rows become columns.
    pub const fn transposed(self) -> Self {
        Self {
            left: self.top,
            top: self.left,
            right: self.bottom,
            bottom: self.right,
        }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let overlap = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };

        (overlap.width() > 0 && overlap.height() > 0).then_some(overlap)
    }
}

/// A position or a displacement that need not lie on whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

impl Vector {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn with_length(self, length: f32) -> Self {
        self.scaled(length / self.length())
    }

    /// Turns it clockwise, by an angle in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();

        Self {
            x: self.x * cos - self.y * sin,
            y: self.x * sin + self.y * cos,
        }
    }

    /// The point that lies this share of the way to `goal`.
    pub fn towards(self, goal: Self, share: f32) -> Self {
        self + (goal - self).scaled(share)
    }

    /// How far it is from the nearest point of the straight line between `start` and `end`.
    pub fn distance_from_line(self, start: Self, end: Self) -> f32 {
        let along = end - start;
        let share = (self - start).dot(along) / along.dot(along);
        let nearest = start.towards(end, share.clamp(0.0, 1.0));

        (self - nearest).length()
    }

    fn scaled(self, factor: f32) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

impl From<Point> for Vector {
    fn from((x, y): Point) -> Self {
        Self {
            x: x as f32,
            y: y as f32,
        }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other.scaled(-1.0)
    }
}
