//! The grids that a picture may show, likeliest first.

use super::lattice::{BREAK_EVEN, Lattice};
use super::mesh::Mesh;
use super::patches::patches;
use super::seeds::{Seed, seeds};
use crate::geometry::{Quad, area};
use crate::picture::Picture;
use crate::statistics::{best, rank};

/// The sizes that are read.
pub const SIZES: [usize; 4] = [9, 4, 6, 16];

/// The quality of a grid whose lines are all there.
pub const FLAWLESS: f32 = 0.96;

/// These bound the work on a picture full of squares.
const MOST_LATTICES: usize = 60;
const MOST_CROSSINGS: usize = 2000;
const MOST_OUTLINES: usize = 5;
/// Copies of the picture between these numbers of pixels are searched.
const SEARCHED: std::ops::Range<usize> = 30_000..1_600_000;

/// A mesh with its quality.
type Rated = (f32, Mesh);

pub fn candidates(picture: &Picture) -> Vec<Mesh> {
    let (mut outlines, mut cells) = (Vec::new(), Vec::<Seed>::new());
    for (at, level) in picture.levels.iter().enumerate() {
        let pixels = level.width * level.height;
        if SEARCHED.contains(&pixels) || (at == 0 && pixels < SEARCHED.start) {
            let found = patches(level);
            cells.extend(seeds(&found));
            outlines.extend(found);
        }
    }
    let mut rated = grown(picture, cells);
    rank(&mut outlines, |quad| area(quad));
    outlines.truncate(MOST_OUTLINES);
    outlines.retain(|quad| !is_outdone(&rated, area(quad) / 81.0));
    rated.extend(outlines.iter().filter_map(|quad| rate(picture, fitted(picture, quad, 9))));
    // A large grid is the one that was aimed at. The boxes of a 16×16 are a 4×4 as large as it.
    let merit =
        |(quality, mesh): &Rated| mesh.extent() * quality.powi(3) * (mesh.size as f32).powf(0.25);
    rank(&mut rated, merit);
    let mut distinct: Vec<Mesh> = Vec::new();
    for (_, mesh) in rated {
        if !distinct.iter().any(|other| are_alike(&mesh, other)) {
            distinct.push(mesh);
        }
    }
    distinct
}

/// The grid within these corners, at the size that its lines show.
pub fn within(picture: &Picture, corners: &Quad) -> Mesh {
    let merit = |mesh: &Mesh| (mesh.quality(picture) - BREAK_EVEN).max(0.0) * mesh.size as f32;
    best(SIZES.map(|size| fitted(picture, corners, size)), merit).expect("there are sizes")
}

pub fn fitted(picture: &Picture, corners: &Quad, size: usize) -> Mesh {
    Mesh::flat(corners, size).settled(picture).settled(picture)
}

fn rate(picture: &Picture, mesh: Mesh) -> Option<Rated> {
    let quality = mesh.is_sound().then(|| mesh.quality(picture))?;
    (quality > 0.2).then_some((quality, mesh))
}

/// Whether a flawless grid is known whose cells are about this large, or larger. Nothing that is
/// grown from such a cell could come before it.
fn is_outdone(rated: &[Rated], cell_area: f32) -> bool {
    rated.iter().any(|(quality, mesh)| {
        let own = (mesh.extent() / mesh.size as f32).powi(2);
        *quality > FLAWLESS && [9, 16].contains(&mesh.size) && cell_area < 1.2 * own
    })
}

fn grown(picture: &Picture, mut seeds: Vec<Seed>) -> Vec<Rated> {
    let promise = |seed: &Seed| seed.area().sqrt() * [1.0, 2.0, 6.0, 10.0, 14.0][seed.neighbours];
    rank(&mut seeds, promise);
    let (mut lattices, mut rated) = (Vec::<Lattice>::new(), Vec::new());
    for seed in seeds {
        let crossings: usize = lattices.iter().map(Lattice::crossings).sum();
        if lattices.len() == MOST_LATTICES || crossings > MOST_CROSSINGS {
            break;
        }
        let dwarfs = |it: &Lattice| it.crossings() > 70 && it.cell_area() > 5.0 * seed.area();
        // Twice, since one start can go astray.
        if is_outdone(&rated, seed.area())
            || lattices.iter().any(dwarfs)
            || lattices.iter().filter(|lattice| lattice.covers(&seed)).count() >= 2
        {
            continue;
        }
        let lattice = Lattice::grow(picture, seed);
        for mesh in if lattice.crossings() >= 4 { lattice.grids(picture) } else { Vec::new() } {
            // Three by three are the boxes of a grid whose thin lines are faint.
            let mesh = if mesh.size == 3 { mesh.divided(3).settled(picture) } else { mesh };
            rated.extend(rate(picture, mesh.settled(picture)));
        }
        lattices.push(lattice);
    }
    rated
}

fn are_alike(one: &Mesh, other: &Mesh) -> bool {
    let near = 0.3 * one.extent() / one.size as f32;
    let mut corners = one.corners().into_iter().zip(other.corners());
    one.size == other.size && corners.all(|(a, b)| (a - b).length() < near)
}
