//! A jigsaw's map: a grid that names each cell's region. It looks like a full grid of digits.

use crate::grid::{BoxShape, Cell, Grid};
use crate::puzzle::Puzzle;

/// Each cell's region, from 0, if `names` draw as many connected regions as a region has cells.
/// Rows and columns are no map, but a grid that clashes.
pub fn map_of<T: PartialEq>(names: &[T]) -> Option<Vec<u16>> {
    const OPEN: u16 = u16::MAX;
    let size = names.len().isqrt();
    let is_square = size * size == names.len() && Grid::SIZES.contains(&size);
    if !is_square || names[0] != names[1] && names[0] != names[size] {
        return None;
    }
    let (mut map, mut count) = (vec![OPEN; names.len()], 0);
    while let Some(first) = map.iter().position(|&region| region == OPEN) {
        let (mut reached, mut area) = (vec![first], 0);
        while let Some(at) = reached.pop() {
            if map.get(at) == Some(&OPEN) && names[at] == names[first] {
                (map[at], area) = (count, area + 1);
                reached.extend([at + size, at.wrapping_sub(size)]);
                reached.extend((at % size > 0).then(|| at - 1));
                reached.extend((at % size < size - 1).then_some(at + 1));
            }
        }
        if area != size || names[..first].contains(&names[first]) {
            return None;
        }
        count += 1;
    }
    let are = |line: fn(Cell, usize) -> usize| is_drawn_by(&map, |cell| line(cell, size));
    (!are(Cell::row) && !are(Cell::column)).then_some(map)
}

/// Whether a map from [`map_of`] draws the usual boxes.
pub fn are_boxes(map: &[u16]) -> bool {
    BoxShape::usual(map.len().isqrt()).is_some_and(|shape| is_drawn_by(map, |at| shape.box_of(at)))
}

fn is_drawn_by(map: &[u16], region: impl Fn(Cell) -> usize) -> bool {
    map.iter().enumerate().all(|(at, &own)| usize::from(own) == region(Cell::new(at)))
}

/// `puzzle` with the regions of `map` in place of its boxes.
pub fn state(mut puzzle: Puzzle, map: Vec<u16>) -> Puzzle {
    puzzle.rules.box_shape = None;
    puzzle.rules.regions = Some(map).filter(|map| !are_boxes(map));
    puzzle
}
