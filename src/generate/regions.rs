//! The regions of a new jigsaw: boxes that have traded cells, until none is a rectangle.

use super::half_turn::Square;
use super::random::Random;
use crate::grid::{BoxShape, Cell};

/// Trades tried for each cell of the grid, between two looks at the whole.
const TRIES: usize = 12;

/// A region number for each cell. Region `n` lies opposite region `size - 1 - n`.
pub(super) fn draw(size: usize, random: &mut Random) -> Vec<u16> {
    let square = Square(size);
    let boxes = BoxShape::usual(size).unwrap_or(BoxShape { rows: 1, columns: size as u8 });
    let mut labels: Vec<usize> = square.cells().map(|cell| boxes.box_of(Cell::new(cell))).collect();
    let mut flaws = usize::MAX;
    loop {
        for _ in 0..TRIES * size * size {
            let Some(traded) = trade(square, &labels, random) else { continue };
            if let Some(now) = thinness(square, &traded).filter(|&now| now <= flaws) {
                (labels, flaws) = (traded, now);
            }
        }
        // A 4×4 has few ways to be cut, and the region in the middle of a 5×5 few ways to bend.
        let allowed = if size < 6 { 2 - size % 2 } else { 0 };
        let rectangles = (0..size).filter(|&region| is_rectangle(square, &labels, region));
        if flaws == 0 && rectangles.count() <= allowed {
            return labels.into_iter().map(|label| label as u16).collect();
        }
        // A dead end is left by way of thin regions.
        flaws = usize::MAX;
    }
}

/// Two neighbouring regions each take a cell of the other, and so do those opposite.
fn trade(square: Square, labels: &[usize], random: &mut Random) -> Option<Vec<usize>> {
    let one = random.below(labels.len() as u32) as usize;
    let neighbour = *random.pick(&Vec::from_iter(square.beside(one)));
    let (giver, taker) = (labels[one], labels[neighbour]);
    if giver == taker {
        return None;
    }
    let touches = |&cell: &usize| {
        labels[cell] == taker && square.beside(cell).any(|next| labels[next] == giver)
    };
    let other = *random.pick(&Vec::from_iter(square.cells().filter(touches)));
    let mut traded = labels.to_vec();
    for (cell, label) in [(one, taker), (other, giver)] {
        traded[cell] = label;
        traded[square.opposite(cell)] = square.0 - 1 - label;
    }
    let is_symmetric = [one, other].iter().all(|&cell| cell != square.opposite(cell));
    is_symmetric.then_some(traded)
}

/// How many 2×2 blocks the regions lack to look solid. Nothing, if one is torn or the wrong size.
fn thinness(square: Square, labels: &[usize]) -> Option<usize> {
    let size = square.0;
    let lacking = |region: usize| {
        let mut reached = vec![labels.iter().position(|&label| label == region)?];
        let mut inner_edges = 0;
        for at in 0..size {
            for next in square.beside(*reached.get(at)?).filter(|&next| labels[next] == region) {
                inner_edges += 1;
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        // A tree has one edge fewer than cells, and each block adds one.
        (reached.len() == size).then(|| ((size - 4) / 2).saturating_sub(inner_edges / 2 + 1 - size))
    };
    (0..size.div_ceil(2)).map(lacking).sum()
}

fn is_rectangle(square: Square, labels: &[usize], region: usize) -> bool {
    let cells = || square.cells().filter(|&cell| labels[cell] == region);
    let rows = cells().fold(0u32, |rows, cell| rows | 1 << (cell / square.0));
    let columns = cells().fold(0u32, |columns, cell| columns | 1 << (cell % square.0));
    (rows.count_ones() * columns.count_ones()) as usize == square.0
}
