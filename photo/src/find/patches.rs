//! The four-cornered patches that thin lines enclose or form.

use crate::geometry::{Point, Quad, area};
use crate::picture::Level;
use std::f32::consts::TAU;

/// Of the square whose mean a pixel is compared with.
const RADIUS: usize = 5;
/// In pixels of the level.
const SHORTEST_SIDE: f32 = 10.0;
/// A patch's outline is its furthest point in each of so many directions.
const DIRECTIONS: usize = 16;

/// Pixels of one row that are all line, or all not.
struct Run {
    row: usize,
    start: usize,
    end: usize,
    is_line: bool,
    /// An earlier run of the same patch, or itself.
    parent: usize,
}

/// Patches for dark lines, then for light ones.
pub fn patches(level: &Level) -> Vec<Quad> {
    let means = local_means(level);
    let mut quads = Vec::new();
    for sign in [1.0, -1.0] {
        let is_line = |(grey, mean): (&f32, &f32)| sign * (mean - grey) > 1.5 + 0.008 * mean;
        let mask: Vec<bool> = level.grey.iter().zip(&means).map(is_line).collect();
        let outlines = outlines(&joined_runs(&mask, level.width));
        let found = outlines.iter().filter_map(quad_of);
        quads.extend(found.map(|quad| quad.map(|corner| corner * (1.0 / level.scale))));
    }
    quads
}

fn local_means(level: &Level) -> Vec<f32> {
    let (width, height) = (level.width, level.height);
    let row = |y: usize| &level.grey[y.saturating_sub(RADIUS).min(height - 1) * width..][..width];
    let mut columns = vec![0.0; width];
    for y in 0..2 * RADIUS {
        columns.iter_mut().zip(row(y)).for_each(|(sum, grey)| *sum += grey);
    }
    let mut means = Vec::with_capacity(width * height);
    for y in 0..height {
        columns.iter_mut().zip(row(y + 2 * RADIUS)).for_each(|(sum, grey)| *sum += grey);
        let column = |x: usize| columns[x.saturating_sub(RADIUS).min(width - 1)];
        let mut sum: f32 = (0..2 * RADIUS).map(column).sum();
        means.extend((0..width).map(|x| {
            let whole = sum + column(x + 2 * RADIUS);
            sum = whole - column(x);
            whole / (2 * RADIUS + 1).pow(2) as f32
        }));
        columns.iter_mut().zip(row(y)).for_each(|(sum, grey)| *sum -= grey);
    }
    means
}

/// The runs, each with the first run of its patch as parent.
fn joined_runs(mask: &[bool], width: usize) -> Vec<Run> {
    fn root(runs: &mut [Run], mut at: usize) -> usize {
        while runs[at].parent != at {
            runs[at].parent = runs[runs[at].parent].parent;
            at = runs[at].parent;
        }
        at
    }
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0;
    for (row, pixels) in mask.chunks_exact(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for alike in pixels.chunk_by(|a, b| a == b) {
            let (at, end, is_line) = (runs.len(), start + alike.len(), alike[0]);
            runs.push(Run { row, start, end, is_line, parent: at });
            while above < first && runs[above].start < end {
                if runs[above].is_line == is_line {
                    let (one, other) = (root(&mut runs, above), root(&mut runs, at));
                    runs[one.max(other)].parent = one.min(other);
                }
                if runs[above].end > end {
                    break;
                }
                above += 1;
            }
            start = end;
        }
    }
    for at in 0..runs.len() {
        runs[at].parent = runs[runs[at].parent].parent;
    }
    runs
}

fn outlines(runs: &[Run]) -> Vec<[Point; DIRECTIONS]> {
    let directions: [Point; DIRECTIONS] = std::array::from_fn(|at| {
        let (sin, cos) = ((at as f32 + 0.5) * TAU / DIRECTIONS as f32).sin_cos();
        Point::new(cos, sin)
    });
    let mut pixels = vec![0; runs.len()];
    runs.iter().for_each(|run| pixels[run.parent] += run.end - run.start);
    let mut slots = vec![0; runs.len()];
    let mut outlines = Vec::new();
    for (at, run) in runs.iter().enumerate().filter(|(_, run)| pixels[run.parent] >= 70) {
        let [left, right] =
            [run.start, run.end].map(|x| Point::new(x as f32, run.row as f32 + 0.5));
        if run.parent == at {
            slots[at] = outlines.len();
            outlines.push([left; DIRECTIONS]);
        }
        for (furthest, direction) in outlines[slots[run.parent]].iter_mut().zip(directions) {
            let end = if direction.x < 0.0 { left } else { right };
            if end.dot(direction) > furthest.dot(direction) {
                *furthest = end;
            }
        }
    }
    outlines
}

/// The corners of an outline that is roughly a square.
fn quad_of(outline: &[Point; DIRECTIONS]) -> Option<Quad> {
    let mut corners = outline.to_vec();
    while corners.len() > 4 {
        let count = corners.len();
        let loss = |at: usize| area(&[count - 1, 0, 1].map(|step| corners[(at + step) % count]));
        corners.remove((0..count).min_by(|&a, &b| loss(a).total_cmp(&loss(b)))?);
    }
    let mut quad: Quad = corners.try_into().ok()?;
    let side = |quad: &Quad, at: usize| quad[(at + 1) % 4] - quad[at];
    let top = (0..4).max_by(|&a, &b| side(&quad, a).x.total_cmp(&side(&quad, b).x))?;
    quad.rotate_left(top);
    let lengths = [0, 1, 2, 3].map(|at| side(&quad, at).length());
    let shortest = lengths.into_iter().fold(f32::MAX, f32::min);
    let longest = lengths.into_iter().fold(0.0, f32::max);
    let is_square = shortest >= SHORTEST_SIDE.max(0.55 * longest)
        && area(&quad) > 0.82 * area(outline).max(shortest * longest);
    is_square.then_some(quad)
}
