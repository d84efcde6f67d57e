//! Grows a lattice of crossings from one cell, and picks the square of it that is a grid.

use super::line::{Side, Sighting, usual_contrast};
use super::mesh::Mesh;
use super::seeds::Seed;
use crate::geometry::Point;
use crate::picture::Picture;
use crate::statistics::best;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// Column and row, from the seed's top left corner.
type Index = (i32, i32);

/// How far a lattice grows from its seed.
const REACH: i32 = 17;
/// A side with less evidence speaks against a grid there.
pub const BREAK_EVEN: f32 = 0.38;

/// A value for each index up to a little past `REACH`.
struct Table<T>(Vec<T>);

impl<T: Copy + Default> Table<T> {
    const HALF: i32 = REACH + 8;

    fn new() -> Self {
        Table(vec![T::default(); (2 * Self::HALF + 1).pow(2) as usize])
    }

    fn slot((column, row): Index) -> usize {
        ((row + Self::HALF) * (2 * Self::HALF + 1) + column + Self::HALF) as usize
    }

    fn get(&self, index: Index) -> T {
        self.0[Self::slot(index)]
    }

    fn set(&mut self, index: Index, value: T) {
        self.0[Self::slot(index)] = value;
    }
}

fn indices(columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> impl Iterator<Item = Index> {
    rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
}

/// A crossing, and the steps to the next ones.
#[derive(Clone, Copy, Default)]
struct Frame {
    place: Point,
    right: Point,
    down: Point,
}

pub struct Lattice {
    seed: Seed,
    crossings: Table<Option<Point>>,
    found: Vec<Index>,
    /// The arms of the crossings found.
    arms: Vec<Sighting>,
}

impl Lattice {
    pub fn grow(picture: &Picture, seed: Seed) -> Lattice {
        let mut lattice =
            Lattice { seed, crossings: Table::new(), found: Vec::new(), arms: Vec::new() };
        let mut tries = Table::<u8>::new();
        let mut next: VecDeque<Index> = indices(0..=1, 0..=1).collect();
        // Tried last: a leap over a line too faint to see.
        let mut leaps = VecDeque::new();
        while let Some(index @ (x, y)) = next.pop_front().or_else(|| leaps.pop_front()) {
            let is_open = lattice.crossings.get(index).is_none() && tries.get(index) < 2;
            if !is_open || x.abs().max(y.abs()) > REACH {
                continue;
            }
            tries.set(index, tries.get(index) + 1);
            let usual = usual_contrast(lattice.arms.iter().take(48));
            let Some((place, arms)) = crossing_near(picture, lattice.expected(index), usual) else {
                continue;
            };
            lattice.arms.extend(arms.as_flattened());
            lattice.crossings.set(index, Some(place));
            lattice.found.push(index);
            next.extend([(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]);
            if lattice.found.len() > 6 {
                leaps.extend([(x + 2, y), (x, y + 2), (x - 2, y), (x, y - 2)]);
            }
        }
        lattice
    }

    pub fn crossings(&self) -> usize {
        self.found.len()
    }

    pub fn cell_area(&self) -> f32 {
        self.seed.area()
    }

    /// Whether growing from this seed would only find the same again.
    pub fn covers(&self, seed: &Seed) -> bool {
        let is_near = |&&index: &&Index| {
            let apart = self.crossings.get(index).unwrap_or_default() - seed.centre;
            apart.dot(apart) < 0.8 * seed.area()
        };
        (0.5..2.0).contains(&(seed.area() / self.seed.area()))
            && self.found.iter().filter(is_near).count() >= 3
    }

    /// Where the other crossings put this one: a least-squares plane through them, the nearest
    /// counting most, drawn a little towards the seed's steps.
    fn expected(&self, index @ (x, y): Index) -> Frame {
        let Seed { centre, right, down, .. } = self.seed;
        let by_seed = |(x, y): Index| centre + right * (x as f32 - 0.5) + down * (y as f32 - 0.5);
        let mut normal = [[1e-6, 0.0, 0.0], [0.0, 0.02, 0.0], [0.0, 0.0, 0.02f32]];
        let mut sums = [Point::default(); 3];
        for other in indices(x - 4..=x + 4, y - 4..=y + 4).filter(|&other| other != index) {
            let Some(place) = self.crossings.get(other) else { continue };
            let terms = [1.0, (other.0 - x) as f32, (other.1 - y) as f32];
            let weight = (terms[1].powi(2) + terms[2].powi(2)).recip();
            let weight = weight * weight.sqrt();
            for ((row, sum), term) in normal.iter_mut().zip(&mut sums).zip(terms) {
                row.iter_mut().zip(terms).for_each(|(cell, other)| *cell += weight * term * other);
                *sum = *sum + (place - by_seed(other)) * (weight * term);
            }
        }
        for pivot in 0..3 {
            for row in (0..3).filter(|&row| row != pivot) {
                let factor = normal[row][pivot] / normal[pivot][pivot];
                normal[row] = [0, 1, 2].map(|at| normal[row][at] - factor * normal[pivot][at]);
                sums[row] = sums[row] - sums[pivot] * factor;
            }
        }
        let [shift, wider, taller] = [0, 1, 2].map(|at| sums[at] * normal[at][at].recip());
        Frame { place: by_seed(index) + shift, right: right + wider, down: down + taller }
    }

    /// The square of cells whose lines are best seen. A usual size wins a near tie, and is offered besides
    /// a larger square, which may have spread into its surroundings.
    pub fn grids(&self, picture: &Picture) -> Vec<Mesh> {
        let span = |part: fn(&Index) -> i32| {
            let parts = || self.found.iter().map(part);
            (parts().min().unwrap_or(0) - 1, parts().max().unwrap_or(0) + 1)
        };
        let ((left, right), (top, bottom)) = (span(|it| it.0), span(|it| it.1));
        let mut frames = Table::<Frame>::new();
        for index in indices(left..=right, top..=bottom) {
            let mut frame = self.expected(index);
            let is_in_line =
                |place: &Point| (*place - frame.place).length() < 0.16 * frame.right.length();
            frame.place = self.crossings.get(index).filter(is_in_line).unwrap_or(frame.place);
            frames.set(index, frame);
        }
        // What the sides to the right of each crossing, and below it, say for a grid.
        let usual = usual_contrast(&self.arms);
        let mut votes = Table::<[f32; 2]>::new();
        for index @ (x, y) in indices(left..=right, top..=bottom) {
            let frame = frames.get(index);
            let vote = |(to, across): (Index, Point)| {
                let side = Side { from: frame.place, to: frames.get(to).place, across };
                side.sight(picture).in_place(usual) - BREAK_EVEN
            };
            votes.set(index, [((x + 1, y), frame.down), ((x, y + 1), frame.right)].map(vote));
        }
        let score = |size: i32, (x, y): Index| -> f32 {
            let both = |(line, along): Index| {
                let share = if line % size == 0 { 0.5 } else { 1.0 };
                share * (votes.get((x + along, y + line))[0] + votes.get((x + line, y + along))[1])
            };
            indices(0..=size, 0..=size - 1).map(both).sum::<f32>()
                * match size {
                    9 => 1.15,
                    4 | 6 | 16 => 1.08,
                    _ => 1.0,
                }
        };
        let origins = |size| indices(left..=right - size, top..=bottom - size);
        let best_of = |sizes: RangeInclusive<i32>| {
            let squares = sizes.flat_map(|size| origins(size).map(move |origin| (size, origin)));
            best(squares, |&(size, origin)| score(size, origin))
                .filter(|&(size, origin)| score(size, origin) > 0.0)
        };
        let first = best_of(3..=REACH);
        let lesser = first.and_then(|(size, _)| match size {
            5 | 7 | 17 => best_of(size - 1..=size - 1),
            10.. => best_of(9..=9),
            _ => None,
        });
        let mesh = |(size, (x, y)): (i32, Index)| {
            Mesh::new(size as usize, |column, row| {
                frames.get((x + column as i32, y + row as i32)).place
            })
        };
        first.into_iter().chain(lesser).map(mesh).collect()
    }
}

/// Where two lines meet, if they do nearby. One arm of each is enough, as at a corner.
fn crossing_near(
    picture: &Picture,
    frame: Frame,
    usual: f32,
) -> Option<(Point, [[Sighting; 2]; 2])> {
    let Frame { place, right, down } = frame;
    let line = |along: Point, across: Point| {
        let arms = [place + along, place - along]
            .map(|to| Side { from: place, to, across }.sight(picture));
        // Of two arms that disagree, the nearer is believed.
        let [a, b] = arms.map(|arm| arm.among(usual).powi(2) / (0.003 + arm.offset.powi(2)));
        let offset = (a * arms[0].offset + b * arms[1].offset) / (a + b);
        (arms[0].among(usual) + arms[1].among(usual) > 0.6).then(|| (across * offset, arms))
    };
    let ((lower, level), (further, upright)) = (line(right, down)?, line(down, right)?);
    Some((place + lower + further, [level, upright]))
}
