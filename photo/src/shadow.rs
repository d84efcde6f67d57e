//! Lifts the edge of a shadow from a cell, where it would outweigh the ink.

use crate::picture::Colour;
use crate::statistics::{mean, median};

/// Evens the light on a square of samples that shows dark ink, if opposite sides differ in it.
/// An app's discs and frames are alike on opposite sides, and stay.
pub fn lift(colours: &mut [Colour], side: usize) {
    let (near, far) = (side / 7, side - 1 - side / 7);
    let rim = || (near..far).flat_map(|along| [near * side + along, along * side + far]);
    let steps = |grey: &dyn Fn(usize) -> f32| {
        let step = |at: usize| {
            let (own, opposite) = (grey(at), grey(side * side - 1 - at));
            (own - opposite).abs() / (own.max(opposite) + 10.0)
        };
        mean(rim().map(step))
    };
    if steps(&|at| colours[at][0]) < 0.06 {
        return;
    }
    let greys = colours.iter().map(|colour| colour[0]).collect();
    let light = spread(spread(greys, side, f32::max), side, f32::min);
    if steps(&|at| light[at]) < 0.06 {
        return;
    }
    let usual = median(light.iter().copied().step_by(5));
    for (colour, light) in colours.iter_mut().zip(light) {
        colour.iter_mut().for_each(|part| *part *= (usual + 1.0) / (light + 1.0));
    }
}

/// Gives each sample the extreme of a square around it that is wider than any stroke.
fn spread(mut greys: Vec<f32>, side: usize, extreme: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    // Down the columns, and turned over; twice.
    for _ in 0..2 {
        let mut turned = greys.clone();
        for row in 0..side {
            let mut line = greys[row * side..][..side].to_vec();
            for other in
                greys.chunks(side).take(row + side / 7 + 1).skip(row.saturating_sub(side / 7))
            {
                line.iter_mut().zip(other).for_each(|(own, &other)| *own = extreme(*own, other));
            }
            (0..side).for_each(|column| turned[column * side + row] = line[column]);
        }
        greys = turned;
    }
    greys
}
