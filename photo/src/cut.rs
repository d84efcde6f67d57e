//! Cuts a grid into cells as the network sees them: ink, whatever its colour, on nothing.

use crate::find::candidates::fitted;
use crate::find::mesh::Mesh;
use crate::geometry::{Quad, area, bilinear};
use crate::picture::{Colour, Picture, colour_of};
use crate::shadow::lift;
use crate::statistics::{mean, median, quantile};

/// Pixels to a side of a tile.
pub const SIDE: usize = 32;
/// A cell is measured at twice that.
const FINE: usize = 2 * SIDE;

/// A cell's ink from 0 to 255, row by row.
pub type Tile = [u8; SIDE * SIDE];

/// What tells one kind of digit from another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub paper: Colour,
    /// The paper in the corners, which a disc behind the digit leaves free.
    pub corners: Colour,
    pub ink: Colour,
    /// How far the ink is from the paper.
    pub contrast: f32,
    /// The width of the strokes, in cells.
    pub stroke: f32,
    /// How much the paper varies: hardly at all on a screen.
    pub grain: f32,
}

pub struct Cutting {
    pub tile: Tile,
    pub look: Look,
}

pub fn distance(one: Colour, other: Colour) -> f32 {
    let (grey, blue, red) = (one[0] - other[0], one[1] - other[1], one[2] - other[2]);
    (grey * grey + 0.6 * (blue * blue + red * red)).sqrt()
}

/// `inset` is the share of a cell that is left out on each side.
pub fn cut(picture: &Picture, mesh: &Mesh, inset: f32) -> Vec<Cutting> {
    let (near, far) = (inset, 1.0 - inset);
    let middle = |cell: Quad| {
        [(near, near), (far, near), (far, far), (near, far)].map(|(x, y)| bilinear(&cell, x, y))
    };
    let samples: Vec<Vec<Colour>> = mesh.cells().map(|it| sampled(picture, &middle(it))).collect();
    let is_on_light = mean(samples.iter().map(|colours| skew(colours))) < 0.0;
    let evened = |mut colours: Vec<Colour>| {
        if is_on_light {
            lift(&mut colours, FINE);
        }
        measure(&colours)
    };
    let cells: Vec<(Vec<f32>, Look)> = samples.into_iter().map(evened).collect();
    // Faint ink is raised only so far, or what shows through from the back would become digits.
    let floor = (0.45 * quantile(cells.iter().map(|(_, look)| look.contrast), 0.9)).max(8.0);
    let cutting = |(ink, look): &(Vec<f32>, Look)| {
        let gain = 220.0 / 4.0 / look.contrast.max(floor);
        let tile = std::array::from_fn(|at| {
            let first = 2 * (at / SIDE * FINE + at % SIDE);
            (gain * [0, 1, FINE, FINE + 1].iter().map(|step| ink[first + step]).sum::<f32>()) as u8
        });
        Cutting { tile, look: *look }
    };
    cells.iter().map(cutting).collect()
}

/// For training: the tiles of the grid within these corners, one after another.
pub fn tiles(picture: &Picture, corners: &Quad, size: usize) -> Vec<u8> {
    cut(picture, &fitted(picture, corners, size), 0.0).iter().flat_map(|it| it.tile).collect()
}

/// As it would be cut from the mesh after [`Mesh::turned`].
pub fn turned(tile: &Tile) -> Tile {
    std::array::from_fn(|at| tile[at % SIDE * SIDE + SIDE - 1 - at / SIDE])
}

/// How well two tiles' middles match at their best shift, from 0 to 1.
pub fn likeness(one: &Tile, other: &Tile) -> f32 {
    const WIDE: usize = SIDE - 10;
    let middle = |tile: &Tile, x: usize, y: usize| {
        let mut inks = [0; WIDE * WIDE];
        for (row, part) in tile.chunks(SIDE).skip(y).zip(inks.chunks_mut(WIDE)) {
            part.copy_from_slice(&row[x..x + WIDE]);
        }
        inks
    };
    let sum = |inks: &[u8]| inks.iter().map(|&ink| u32::from(ink)).sum::<u32>() as f32;
    let covariance = |a: &[u8], b: &[u8]| {
        let dot: u32 = a.iter().zip(b).map(|(&a, &b)| u32::from(a) * u32::from(b)).sum();
        dot as f32 - sum(a) * sum(b) / a.len() as f32
    };
    let own = middle(one, 5, 5);
    let spread = covariance(&own, &own);
    let shifted = (0..9).map(|shift| middle(other, 4 + shift % 3, 4 + shift / 3));
    shifted
        .map(|it| covariance(&own, &it) / (spread * covariance(&it, &it) + 1.0).sqrt())
        .fold(0.0, f32::max)
}

/// The samples at least `margin` from the cell's sides.
fn inner(margin: usize) -> impl Iterator<Item = usize> + Clone {
    (margin..FINE - margin).flat_map(move |row| row * FINE + margin..(row + 1) * FINE - margin)
}

fn sampled(picture: &Picture, cell: &Quad) -> Vec<Colour> {
    let level = picture.level(area(cell).sqrt(), 48.0);
    let share = |at: usize| (at as f32 + 0.5) / FINE as f32;
    let sample = |at| colour_of(level.rgb_at(bilinear(cell, share(at % FINE), share(at / FINE))));
    (0..FINE * FINE).map(sample).collect()
}

/// Negative for dark ink, which draws the mean below the median.
fn skew(colours: &[Colour]) -> f32 {
    let greys = inner(7).step_by(7).map(|at| colours[at][0]);
    mean(greys.clone()) - median(greys)
}

/// Each sample's distance from the paper's colour, and the look of the cell.
fn measure(colours: &[Colour]) -> (Vec<f32>, Look) {
    let paper = [0, 1, 2].map(|part| median(inner(7).step_by(3).map(|at| colours[at][part])));
    let inks: Vec<f32> = colours.iter().map(|&colour| distance(colour, paper)).collect();

    let middle = inner(12);
    let contrast = quantile(middle.clone().map(|at| inks[at]), 0.985);
    let deepest: Vec<usize> = middle.clone().filter(|&at| inks[at] >= contrast).collect();
    let ink = [0, 1, 2].map(|part| mean(deepest.iter().map(|&at| colours[at][part])));
    // A stroke's area is its width times half its outline.
    let slope = |at: usize| {
        let (x, y) = (inks[at + 1] - inks[at - 1], inks[at + FINE] - inks[at - FINE]);
        (x * x + y * y).sqrt() / 2.0
    };
    let outline: f32 = middle.clone().map(slope).sum();
    let stroke = 2.0 * middle.map(|at| inks[at]).sum::<f32>() / (outline + 1.0) / FINE as f32;
    let grain = quantile(inner(7).step_by(3).map(|at| inks[at]), 0.4);
    let is_outer = |at: usize| !(11..FINE - 11).contains(&at);
    let outer = || inner(7).filter(|at| is_outer(at / FINE) && is_outer(at % FINE));
    let corners = [0, 1, 2].map(|part| median(outer().map(|at| colours[at][part])));
    (inks, Look { paper, corners, ink, contrast, stroke, grain })
}
