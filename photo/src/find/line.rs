//! Looks for a line, dark or light, near one side of a cell.

use crate::geometry::Point;
use crate::picture::Picture;
use crate::statistics::{best, median};

/// Samples to a cell, across the line.
const STEPS: f32 = 32.0;
/// The most steps that a line is sought from where it is expected.
const REACH: usize = 7;
/// A line further than this, in cells, is not the one that was expected.
const NEAR: f32 = 0.1;
/// A line is compared with what lies this many steps to each side.
const FLANK: usize = 3;
const WIDTH: usize = 2 * (REACH + FLANK + 1) + 1;
/// The side is measured in so many pieces. A line shows in all of them, a digit's stroke in few.
const PIECES: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Sighting {
    /// Where the line is, in cells across the side.
    pub offset: f32,
    /// From 0 for no line to 1 for a clear one.
    pub evidence: f32,
    /// Against its flanks: negative for a dark line.
    pub contrast: f32,
}

impl Sighting {
    /// Its evidence, less if it is far fainter than the `usual` contrast, as a crease is, or of the
    /// other sign, as the gap between two lines of text is.
    pub fn among(&self, usual: f32) -> f32 {
        let strength = (self.contrast.abs() / (0.27 * usual.abs() + 0.01)).min(1.0);
        self.evidence * strength.powi(2) * if self.contrast * usual < 0.0 { 0.45 } else { 1.0 }
    }

    /// Its evidence for a line just where one was expected.
    pub fn in_place(&self, usual: f32) -> f32 {
        if self.offset.abs() < NEAR { self.among(usual) } else { 0.0 }
    }
}

/// The contrast of the thin lines, which are most of the clear ones.
pub fn usual_contrast<'a>(sightings: impl IntoIterator<Item = &'a Sighting>) -> f32 {
    let clear = sightings.into_iter().filter(|it| it.evidence > 0.9 && it.offset.abs() < NEAR);
    let contrasts: Vec<f32> = clear.map(|it| it.contrast).collect();
    median(contrasts.iter().map(|it| it.abs())).copysign(median(contrasts))
}

/// One side of a cell.
#[derive(Clone, Copy)]
pub struct Side {
    pub from: Point,
    pub to: Point,
    /// One cell, across it.
    pub across: Point,
}

impl Side {
    /// For each piece, the brightness at each step across, up to `reach` steps from the middle.
    fn profiles(&self, picture: &Picture, reach: usize) -> [[f32; WIDTH]; PIECES] {
        let level = picture.level(self.across.length(), 22.0);
        let (mut profiles, step) = ([[0.0; WIDTH]; PIECES], self.across * STEPS.recip());
        for (piece, profile) in profiles.iter_mut().enumerate() {
            for half in [0.25, 0.75] {
                let along = 0.1 + 0.8 * (piece as f32 + half) / PIECES as f32;
                let start = self.from.towards(self.to, along) - step * reach as f32;
                level.add_greys(start, step, &mut profile[..=2 * reach]);
            }
        }
        profiles.as_flattened_mut().iter_mut().for_each(|sum| *sum /= 2.0);
        profiles
    }

    /// The best line nearby.
    pub fn sight(&self, picture: &Picture) -> Sighting {
        if !picture.contains(self.from.towards(self.to, 0.5), 0.1 * self.across.length()) {
            return Sighting::default();
        }
        let (mut sums, mut squares) = ([0.0; 2 * REACH + 1], [0.0; 2 * REACH + 1]);
        for profile in &self.profiles(picture, REACH + FLANK + 1) {
            let smooth = |at: usize| profile[at] + 2.0 * profile[at + 1] + profile[at + 2];
            for step in 0..2 * REACH + 1 {
                let flanks = smooth(step) + smooth(step + 2 * FLANK);
                let height = (2.0 * smooth(step + FLANK) - flanks) / 8.0;
                sums[step] += height;
                squares[step] += height * height;
            }
        }
        let ridge = |step: usize| {
            let mean: f32 = sums[step] / PIECES as f32;
            let variance: f32 = squares[step] / PIECES as f32 - mean * mean;
            (step as f32 - REACH as f32, mean, variance.abs().sqrt())
        };
        let merit = |&(steps, height, spread): &(f32, f32, f32)| {
            (height.abs() - spread) * (1.0 - 0.5 * (steps / REACH as f32).powi(2))
        };
        let (steps, height, spread) = best((0..=2 * REACH).map(ridge), merit).unwrap_or_default();
        let evidence = ((height.abs() / (spread + 0.5) - 1.0) / 1.5).clamp(0.0, 1.0);
        Sighting { offset: steps / STEPS, evidence, contrast: height }
    }

    /// How much ink the line has: its contrast times its width.
    pub fn weight(&self, picture: &Picture) -> f32 {
        const HALF: usize = 5;
        median(self.profiles(picture, HALF).map(|profile| {
            let (one, other) = (profile[0], profile[2 * HALF]);
            let (low, high) = (one.min(other), one.max(other));
            profile[..=2 * HALF].iter().map(|&grey| (grey - grey.clamp(low, high)).abs()).sum()
        }))
    }
}
