//! What the heavy lines of a grid enclose.

use crate::find::mesh::{Mesh, Run};
use crate::picture::Picture;
use crate::statistics::{best, mean, median, quantile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regions {
    /// Boxes of so many rows and columns.
    Boxes(usize, usize),
    Irregular,
}

pub fn regions(picture: &Picture, mesh: &Mesh) -> Regions {
    let weigh = |side @ (run, line, along)| (side, mesh.side(run, line, along).weight(picture));
    let sides: Vec<_> = mesh.inner_sides().map(weigh).collect();
    let weights = |(rows, columns): (usize, usize), of_boxes: bool| {
        let is_of_box =
            move |run, line| line % if run == Run::Across { rows } else { columns } == 0;
        let chosen =
            sides.iter().filter(move |((run, line, _), _)| is_of_box(*run, *line) == of_boxes);
        chosen.map(|&(_, weight)| weight)
    };
    let root = mesh.size.isqrt();
    let (usual, tall) = ((root, mesh.size / root), (mesh.size / root, root));
    let fit = |&shape: &_| median(weights(shape, true)) * if shape == usual { 1.2 } else { 1.0 };
    let shape = best([usual, tall], fit).unwrap_or(usual);

    // Light and shade change the weights slowly, so each is set against those around it.
    let middle = |(run, line, along)| match run {
        Run::Across => (2 * along + 1, 2 * line),
        Run::Down => (2 * line, 2 * along + 1),
    };
    let contrasts = sides.iter().map(|&(side, weight)| {
        let (x, y): (usize, usize) = middle(side);
        let is_near = |(a, b): (usize, usize)| a.abs_diff(x).max(b.abs_diff(y)) <= 5;
        let near = sides.iter().filter(|(other, _)| is_near(middle(*other))).map(|it| it.1);
        let (light, heavy) = (quantile(near.clone(), 0.25), quantile(near, 0.88));
        (side, (heavy > 1.5 * light + 2.0).then_some(weight > (light + heavy) / 2.0))
    });
    let (mut strays, mut gaps) = (Vec::new(), Vec::new());
    let mut region_of: Vec<usize> = (0..mesh.size.pow(2)).collect();
    for ((run, line, along), is_heavy) in contrasts {
        match line % if run == Run::Across { shape.0 } else { shape.1 } {
            0 => gaps.push(f32::from(is_heavy == Some(false))),
            _ => strays.push(f32::from(is_heavy == Some(true))),
        }
        if is_heavy != Some(true) {
            let cell = |line| {
                if run == Run::Across { line * mesh.size + along } else { along * mesh.size + line }
            };
            let [kept, joined] = [line - 1, line].map(|line| region_of[cell(line)]);
            region_of
                .iter_mut()
                .filter(|region| **region == joined)
                .for_each(|region| *region = kept);
        }
    }
    // Shading and blur make stray lines heavy too, but those enclose nothing of a region's size.
    let cells_in = |region| region_of.iter().filter(|&&other| other == region).count();
    let enclosed =
        (0..region_of.len()).filter(|&it| 3 * cells_in(it).abs_diff(mesh.size) <= mesh.size);
    if mean(strays) > 0.12 && mean(gaps) > 0.2 && 3 * enclosed.count() >= mesh.size {
        Regions::Irregular
    } else {
        Regions::Boxes(shape.0, shape.1)
    }
}
