//! The layout of overlapping grids.

use crate::constraint::{Layout, Unit, UnitKind};
use crate::error::{Error, ErrorCode};
use crate::grid::{BoardShape, BoxShape};
use crate::rules::Rules;
use crate::words::Phrase;

pub(super) fn layout(rules: &Rules, board: BoardShape) -> Result<Layout, Error> {
    if rules.regions.is_some() || rules.diagonals.is_some() {
        let rule = if rules.regions.is_some() { "regions" } else { "diagonals" };
        return Err(Error::new(ErrorCode::Unsupported, phrase!("grids-rule", rule)));
    }
    let mut layout = rules.layout_on(board)?;
    let Layout { board, units, size, .. } = &mut layout;
    let is_astray = |&(top, left): &(usize, usize)| {
        let fits = |it: BoxShape| top % usize::from(it.rows) + left % usize::from(it.columns) == 0;
        !rules.box_shape.or(BoxShape::usual(*size)).is_none_or(fits)
    };
    if let Some(at) = board.corners.iter().position(is_astray) {
        return Err(Error::invalid(phrase!("grids-astray", number = at + 1)));
    }
    name_by_grid(&mut units[..3 * *size * board.corners.len()], board);
    Ok(layout)
}

/// A unit's number has its grid's in the hundreds, and lines are counted over
/// the whole board, as in the names of cells.
fn name_by_grid(units: &mut [Unit], board: &BoardShape) {
    fn in_grid(number: usize, line: fn(usize) -> Phrase) -> Phrase {
        phrase!("unit-in-grid", unit = line(number % 100), grid = number / 100)
    }
    for (at, unit) in units.iter_mut().enumerate() {
        let (row, column) = board.place(unit.cells[0]);
        let (number, naming): (usize, fn(usize) -> Phrase) = match unit.kind {
            UnitKind::Row => (row, |it| in_grid(it, |number| phrase!("unit-row", number))),
            UnitKind::Column => (column, |it| in_grid(it, |number| phrase!("unit-column", number))),
            _ => (unit.number, |it| in_grid(it, |number| phrase!("unit-box", number))),
        };
        (unit.number, unit.naming) = (100 * (at / (3 * board.size) + 1) + number, naming);
    }
}
