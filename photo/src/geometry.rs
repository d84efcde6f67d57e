//! Points, and the perspective of a flat square.

use std::ops::{Add, Mul, Sub};

/// A place in a picture, in pixels from its top left corner, or a step between two places.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` is clockwise from this.
    pub(crate) fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise from the top left.
pub type Quad = [Point; 4];

/// Positive for corners that go clockwise.
pub fn area(corners: &[Point]) -> f32 {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(a, &b)| a.cross(b)).sum::<f32>() / 2.0
}

pub fn is_convex(quad: &Quad) -> bool {
    let side = |at: usize| quad[(at + 1) % 4] - quad[at % 4];
    (0..4).all(|at| side(at).cross(side(at + 1)) > 0.0)
}

pub fn bilinear(quad: &Quad, x: f32, y: f32) -> Point {
    quad[0].towards(quad[1], x).towards(quad[3].towards(quad[2], x), y)
}

/// Where a point of the unit square is seen, if the square is seen as `quad`.
pub fn in_perspective(&[a, b, c, d]: &Quad, x: f32, y: f32) -> Point {
    let (right, bottom, skew) = (b - c, d - c, a - b + c - d);
    let g = skew.cross(bottom) / right.cross(bottom);
    let h = right.cross(skew) / right.cross(bottom);
    (a + (b - a + b * g) * x + (d - a + d * h) * y) * (1.0 / (g * x + h * y + 1.0))
}
