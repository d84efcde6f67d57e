//! Which patches are most likely cells.

use crate::geometry::{Point, Quad, bilinear};
use crate::statistics::{best, rank};

/// More patches than this in one copy of the picture are a texture. The largest are kept.
const MOST_PATCHES: usize = 1500;

/// A cell, or a box, that a lattice may grow from.
#[derive(Clone, Copy)]
pub struct Seed {
    pub centre: Point,
    /// The step to the next one on the right.
    pub right: Point,
    pub down: Point,
    /// How many of its four neighbours are patches like it.
    pub neighbours: usize,
}

pub fn seeds(patches: &[Quad]) -> Vec<Seed> {
    let lone = |quad: &Quad| Seed {
        centre: bilinear(quad, 0.5, 0.5),
        right: bilinear(quad, 1.0, 0.5) - bilinear(quad, 0.0, 0.5),
        down: bilinear(quad, 0.5, 1.0) - bilinear(quad, 0.5, 0.0),
        neighbours: 0,
    };
    let mut all: Vec<Seed> = patches.iter().map(lone).collect();
    rank(&mut all, Seed::area);
    all.truncate(MOST_PATCHES);
    all.iter().map(|seed| seed.among(&all)).collect()
}

impl Seed {
    pub fn area(&self) -> f32 {
        self.right.cross(self.down)
    }

    /// A patch lacks its lines, so the steps are better taken from its neighbours.
    fn among(&self, all: &[Seed]) -> Seed {
        let is_near = |other: &&Seed| {
            let apart = other.centre - self.centre;
            apart.dot(apart) < 4.0 * self.area()
                && (0.7..1.4).contains(&(other.area() / self.area()))
        };
        let near: Vec<Point> =
            all.iter().filter(is_near).map(|it| it.centre - self.centre).collect();
        let mut neighbours = 0;
        let [right, down] = [self.right, self.down].map(|side| {
            let step = |sign: f32| {
                let miss = |step: &Point| (*step - side * 1.17).length();
                let nearest = best(near.iter().map(|&step| step * sign), |step| -miss(step));
                nearest.filter(|step| miss(step) < 0.27 * side.length())
            };
            let steps: Vec<Point> = [1.0, -1.0].into_iter().filter_map(step).collect();
            neighbours += steps.len();
            match steps[..] {
                [one, other] => one.towards(other, 0.5),
                [only] => only,
                _ => side * 1.07,
            }
        });
        Seed { centre: self.centre, right, down, neighbours }
    }
}
