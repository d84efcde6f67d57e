//! One main diagonal, or both, holds every digit once.

use super::prelude::*;
use crate::words::Phrase;
use serde::Serialize;

/// Which main diagonals hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Diagonals {
    /// Both of them.
    Both,
    /// From the top left to the bottom right.
    Down,
    /// From the bottom left to the top right.
    Up,
}

pub(super) struct MainDiagonals;

impl Rule for MainDiagonals {
    type Value = Option<Diagonals>;
    const KEY: &str = "diagonals";

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        match json.text() {
            Some("both") => Ok(Some(Diagonals::Both)),
            Some("down") => Ok(Some(Diagonals::Down)),
            Some("up") => Ok(Some(Diagonals::Up)),
            _ => Err(json.mismatch(named(Self::KEY), phrase!("diagonals-form"))),
        }
    }

    fn constrain(which: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        draft.further_units.extend(units(*which, &draft.board));
        Ok(())
    }

    fn draw(which: &Self::Value, sketch: &mut Sketch) {
        for Unit { cells, .. } in units(*which, &sketch.board) {
            sketch.shapes.push(Shape::Guide(cells[0], cells[cells.len() - 1]));
        }
        sketch.captions.push(phrase!("diagonals-caption"));
    }
}

fn units(which: Option<Diagonals>, board: &BoardShape) -> Vec<Unit> {
    let (size, mut units) = (board.size, Vec::new());
    for &corner in &board.corners {
        let mut add = |kind, naming: fn(usize) -> Phrase, column: &dyn Fn(usize) -> usize| {
            let cells = (0..size).map(|row| board.at(corner, (row, column(row)))).collect();
            units.push(Unit { kind, number: 0, cells, naming });
        };
        if which != Some(Diagonals::Up) {
            add(UnitKind::Falling, |_| phrase!("diagonal-falling"), &|row| row);
        }
        if which != Some(Diagonals::Down) {
            add(UnitKind::Rising, |_| phrase!("diagonal-rising"), &|row| size - 1 - row);
        }
    }
    units
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for MainDiagonals {
        const SHAPES_THE_GRID: bool = true;

        fn checks(which: &Self::Value, size: usize) -> Vec<Check> {
            let down = Check::Differ(cells_where(size, |row, column| row == column));
            let up = Check::Differ(cells_where(size, |row, column| row + column + 1 == size));
            match which {
                None => Vec::new(),
                Some(Diagonals::Down) => vec![down],
                Some(Diagonals::Up) => vec![up],
                Some(Diagonals::Both) => vec![down, up],
            }
        }

        fn sample(sample: &mut Sample) -> Self::Value {
            let which = sample.pick(&[Diagonals::Both, Diagonals::Down, Diagonals::Up]);
            sample.one_in(3).then_some(which)
        }

        fn mirrored(which: &Self::Value, mirror: Mirror) -> Self::Value {
            match (which, mirror.flips_rows != mirror.flips_columns) {
                (Some(Diagonals::Down), true) => Some(Diagonals::Up),
                (Some(Diagonals::Up), true) => Some(Diagonals::Down),
                _ => *which,
            }
        }
    }
}
