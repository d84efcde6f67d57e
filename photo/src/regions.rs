//! What the heavy lines of a grid, or its colours, enclose.

use crate::find::mesh::{Mesh, Run};
use crate::picture::{Colour, Picture};
use crate::roles::groups::{apart, groups};
use crate::sheet::Sheet;
use crate::statistics::{best, mean, median, quantile, rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regions {
    /// Boxes of so many rows and columns.
    Boxes(usize, usize),
    /// Several have the right size and an odd shape.
    Irregular,
    /// Many heavy lines are in odd places, as they also are on a mesh that is out of place.
    Astray,
}

/// The side between two cells.
struct Wall {
    run: Run,
    line: usize,
    cells: [usize; 2],
    /// In half cells.
    middle: (usize, usize),
    weight: f32,
}

impl Wall {
    fn is_of_box(&self, (rows, columns): (usize, usize)) -> bool {
        self.line.is_multiple_of(if self.run == Run::Across { rows } else { columns })
    }
}

pub fn regions(picture: &Picture, sheet: &Sheet) -> Regions {
    let (size, walls) = (sheet.mesh.size, walls(picture, &sheet.mesh));
    let root = size.isqrt();
    let (usual, tall) = ((root, size / root), (size / root, root));
    let fit = |&shape: &_| {
        median(walls.iter().filter(|wall| wall.is_of_box(shape)).map(|wall| wall.weight))
            * if shape == usual { 1.2 } else { 1.0 }
    };
    let shape = best([usual, tall], fit).unwrap_or(usual);
    let ranges = ranges_around(&walls);
    let height =
        |(wall, (light, heavy)): (&Wall, &(f32, f32))| (wall.weight + 2.0) / (light + heavy + 4.0);
    let heights: Vec<f32> = walls.iter().zip(&ranges).map(height).collect();
    if odd_regions(&walls, &heights, sheet, 0.06).len() >= (size / 3).max(2)
        || is_coloured_oddly(&walls, sheet)
    {
        Regions::Irregular
    } else if are_astray(&walls, &ranges, size, shape) {
        Regions::Astray
    } else {
        Regions::Boxes(shape.0, shape.1)
    }
}

fn walls(picture: &Picture, mesh: &Mesh) -> Vec<Wall> {
    let wall = |(run, line, along)| {
        let (after, step, middle) = match run {
            Run::Across => (line * mesh.size + along, mesh.size, (2 * along + 1, 2 * line)),
            Run::Down => (along * mesh.size + line, 1, (2 * line, 2 * along + 1)),
        };
        let weight = mesh.side(run, line, along).weight(picture);
        Wall { run, line, cells: [after - step, after], middle, weight }
    };
    mesh.inner_sides().map(wall).collect()
}

/// The weights of a light and of a heavy line near each wall, since light and shade change them.
fn ranges_around(walls: &[Wall]) -> Vec<(f32, f32)> {
    let range = |&Wall { middle: (x, y), .. }: &Wall| {
        let is_near = |it: &&Wall| it.middle.0.abs_diff(x).max(it.middle.1.abs_diff(y)) <= 5;
        let near = walls.iter().filter(is_near).map(|it| it.weight);
        (quantile(near.clone(), 0.25), quantile(near, 0.88))
    };
    walls.iter().map(range).collect()
}

fn are_astray(walls: &[Wall], ranges: &[(f32, f32)], size: usize, shape: (usize, usize)) -> bool {
    let (mut strays, mut gaps) = (Vec::new(), Vec::new());
    let mut region_of: Vec<usize> = (0..size * size).collect();
    for (wall, &(light, heavy)) in walls.iter().zip(ranges) {
        let is_heavy = (heavy > 1.5 * light + 2.0).then_some(wall.weight > (light + heavy) / 2.0);
        if wall.is_of_box(shape) {
            gaps.push(f32::from(is_heavy == Some(false)));
        } else {
            strays.push(f32::from(is_heavy == Some(true)));
        }
        if is_heavy != Some(true) {
            join(&mut region_of, wall);
        }
    }
    // Shading and blur make stray lines heavy too, but those enclose nothing of a region's size.
    let cells_in = |region| region_of.iter().filter(|&&other| other == region).count();
    let enclosed = (0..size * size).filter(|&it| 3 * cells_in(it).abs_diff(size) <= size);
    mean(strays) > 0.12 && mean(gaps) > 0.2 && 3 * enclosed.count() >= size
}

fn is_coloured_oddly(walls: &[Wall], sheet: &Sheet) -> bool {
    // A shadow changes the brightness, and hardly the hue.
    let hue = |cell: usize| -> Colour {
        let [grey, blue, red] = sheet.cells[cell].look.corners;
        [15.0 * (grey + 20.0).ln(), 200.0 * blue / (grey + 20.0), 200.0 * red / (grey + 20.0)]
    };
    let steps: Vec<f32> =
        walls.iter().map(|it| apart(hue(it.cells[0]), hue(it.cells[1]))).collect();
    let regions = odd_regions(walls, &steps, sheet, 1.5);
    // Shaded clues may enclose a region's worth by chance, but in two colours only.
    groups(regions.into_iter().map(|cell| (cell, hue(cell))), 8.0).len() >= 3
}

/// Takes walls away, the lowest first, and gives a cell of each region that has `size` cells on the
/// way, is no rectangle, and is then walled in higher by `margin`. That needs no threshold.
fn odd_regions(walls: &[Wall], heights: &[f32], sheet: &Sheet, margin: f32) -> Vec<usize> {
    let size = sheet.mesh.size;
    let mut order: Vec<(&Wall, f32)> = walls.iter().zip(heights.iter().copied()).collect();
    rank(&mut order, |&(_, height)| -height);
    let mut region_of: Vec<usize> = (0..size * size).collect();
    let (mut joined_at, mut found) = (vec![0.0; size * size], Vec::new());
    for (wall, height) in order {
        let regions = wall.cells.map(|cell| region_of[cell]);
        if regions[0] == regions[1] {
            continue;
        }
        for region in regions {
            let cells = || (0..size * size).filter(|&cell| region_of[cell] == region);
            let lines = |of: &dyn Fn(usize) -> usize| {
                cells().fold(0u32, |lines, cell| lines | 1 << of(cell)).count_ones() as usize
            };
            if height > joined_at[region] + margin
                && cells().count() == size
                && lines(&|cell| cell / size) * lines(&|cell| cell % size) > size
                // Where clues are shaded, they and the empty cells form patches of their own.
                && (1..size).contains(&cells().filter(|&at| sheet.cells[at].digit > 0).count())
            {
                found.push(region);
            }
        }
        join(&mut region_of, wall);
        joined_at[regions[0]] = height;
    }
    found
}

/// A region is named by one of its cells.
fn join(region_of: &mut [usize], wall: &Wall) {
    let [kept, joined] = wall.cells.map(|cell| region_of[cell]);
    region_of.iter_mut().filter(|region| **region == joined).for_each(|region| *region = kept);
}
