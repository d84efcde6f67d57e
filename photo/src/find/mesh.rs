//! The crossings of one grid, which follow the curl of its paper.

use super::line::{Side, Sighting, usual_contrast};
use crate::geometry::{Point, Quad, area, in_perspective, is_convex};
use crate::picture::Picture;
use crate::statistics::mean;

#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    Across,
    Down,
}

#[derive(Clone)]
pub struct Mesh {
    /// Cells to a row.
    pub size: usize,
    /// Row by row, `size + 1` to a row.
    pub crossings: Vec<Point>,
}

impl Mesh {
    /// From the place of each crossing, by column and row.
    pub fn new(size: usize, place: impl Fn(usize, usize) -> Point) -> Mesh {
        let crossings = (0..(size + 1).pow(2)).map(|at| place(at % (size + 1), at / (size + 1)));
        Mesh { size, crossings: crossings.collect() }
    }

    pub fn flat(corners: &Quad, size: usize) -> Mesh {
        let share = |at: usize| at as f32 / size as f32;
        Mesh::new(size, |column, row| in_perspective(corners, share(column), share(row)))
    }

    pub fn at(&self, column: usize, row: usize) -> Point {
        self.crossings[row * (self.size + 1) + column]
    }

    fn square(&self, x: usize, y: usize, side: usize) -> Quad {
        [self.at(x, y), self.at(x + side, y), self.at(x + side, y + side), self.at(x, y + side)]
    }

    pub fn corners(&self) -> Quad {
        self.square(0, 0, self.size)
    }

    pub fn cell(&self, index: usize) -> Quad {
        self.square(index % self.size, index / self.size, 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Quad> {
        (0..self.size * self.size).map(|index| self.cell(index))
    }

    pub fn is_sound(&self) -> bool {
        self.cells().all(|cell| is_convex(&cell))
    }

    /// The length of a side, in pixels.
    pub fn extent(&self) -> f32 {
        area(&self.corners()).max(0.0).sqrt()
    }

    /// With its top right corner as the top left.
    pub fn turned(&self) -> Mesh {
        Mesh::new(self.size, |column, row| self.at(self.size - row, column))
    }

    /// With each cell cut into `parts` by `parts`.
    pub fn divided(&self, parts: usize) -> Mesh {
        Mesh::new(self.size * parts, |column, row| {
            let [x, y] = [column, row].map(|at| (at / parts).min(self.size - 1));
            let share = |at: usize, whole: usize| at as f32 / parts as f32 - whole as f32;
            in_perspective(&self.square(x, y, 1), share(column, x), share(row, y))
        })
    }

    fn on(&self, run: Run, line: usize, along: usize) -> Point {
        if run == Run::Across { self.at(along, line) } else { self.at(line, along) }
    }

    fn step_across(&self, run: Run, line: usize, along: usize) -> Point {
        let (before, after) = (line.saturating_sub(1), self.size.min(line + 1));
        (self.on(run, after, along) - self.on(run, before, along)) * (1.0 / (after - before) as f32)
    }

    /// The piece of a line that borders its `along`th cell.
    pub fn side(&self, run: Run, line: usize, along: usize) -> Side {
        let (from, to) = (self.on(run, line, along), self.on(run, line, along + 1));
        Side { from, to, across: self.step_across(run, line, along) }
    }

    /// Every side within the border, as the arguments of [`Mesh::side`].
    pub fn inner_sides(&self) -> impl Iterator<Item = (Run, usize, usize)> + use<> {
        let size = self.size;
        let sides = move |run| (size..size * size).map(move |at| (run, at / size, at % size));
        sides(Run::Across).chain(sides(Run::Down))
    }

    /// How much of the inner lines the picture shows, from 0 to 1.
    pub fn quality(&self, picture: &Picture) -> f32 {
        let sides = self.inner_sides().map(|(run, line, along)| self.side(run, line, along));
        let seen: Vec<Sighting> = sides.map(|side| side.sight(picture)).collect();
        let usual = usual_contrast(&seen);
        // Lines can be found for almost any mesh that is bent far enough.
        let flat = Mesh::flat(&self.corners(), self.size);
        let evenness = self.inner_sides().map(|(run, line, along)| {
            let [own, even] =
                [self, &flat].map(|it| it.side(run, line, along)).map(|it| it.to - it.from);
            (2.0 - 8.0 * (own - even).length() / even.length()).clamp(0.0, 1.0)
        });
        mean(seen.iter().zip(evenness).map(|(sighting, even)| sighting.in_place(usual) * even))
    }

    /// Moves the crossings onto the lines nearby. Where a line is faint, its neighbours lead.
    pub fn settled(mut self, picture: &Picture) -> Mesh {
        let size = self.size;
        for run in [Run::Across, Run::Down] {
            let sight = |at| self.side(run, at / size, at % size).sight(picture);
            let seen: Vec<Sighting> = (0..size * (size + 1)).map(sight).collect();
            let usual = usual_contrast(&seen);
            self = Mesh::new(size, |column, row| {
                let (line, along) = if run == Run::Across { (row, column) } else { (column, row) };
                let (mut sum, mut total) = (0.0, 0.002);
                for other in line.saturating_sub(2)..=size.min(line + 2) {
                    for piece in along.saturating_sub(3)..size.min(along + 3) {
                        let sighting = seen[other * size + piece];
                        let weight = sighting.among(usual).powi(2)
                            * [1.0, 0.3, 0.08][(2 * piece + 1).abs_diff(2 * along) / 2]
                            * [1.0, 0.05, 0.02][other.abs_diff(line)];
                        (sum, total) = (sum + weight * sighting.offset, total + weight);
                    }
                }
                self.at(column, row) + self.step_across(run, line, along) * (sum / total)
            });
        }
        self
    }
}
