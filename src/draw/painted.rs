//! The lines and circles of clues, as SVG paths.

use crate::rules::sketch::{CELL, Paint, Shape, Sketch};

/// One path for each paint, from the bottom up. Its commands are `M`, `L` and `a`.
pub(super) fn paths(sketch: &Sketch) -> Vec<(Paint, String)> {
    let mut paths: Vec<(Paint, String)> = Vec::new();
    for shape in &sketch.shapes {
        let (paint, d) = match *shape {
            Shape::Line(paint, ref spots) => {
                let steps: Vec<String> = spots.iter().map(|(x, y)| format!("{x} {y}")).collect();
                // A line of one spot is a dot.
                (
                    paint,
                    format!("M{}L{}", steps[0], steps[usize::from(steps.len() > 1)..].join("L")),
                )
            }
            Shape::Round(paint, (x, y), r) => {
                (paint, format!("M{} {y}a{r} {r} 0 0 0 {1} 0 {r} {r} 0 0 0 -{1} 0", x - r, 2 * r))
            }
            _ => continue,
        };
        match paths.iter_mut().find(|it| it.0 == paint) {
            Some(path) => path.1 += &d,
            None => paths.push((paint, d)),
        }
    }
    paths.sort_by_key(|it| it.0.layer);
    paths
}

/// How far the clues outside the board reach, on every side alike.
pub(crate) fn margin(sketch: &Sketch) -> isize {
    let (rows, columns) = sketch.board.extent();
    let is_inside = |at: isize, cells: usize| (0..=CELL * cells as isize).contains(&at);
    let is_outside = |shape: &Shape| matches!(*shape, Shape::Text(_, (x, y), ..) if !is_inside(x, columns) || !is_inside(y, rows));
    if sketch.shapes.iter().any(is_outside) { 75 } else { 0 }
}
