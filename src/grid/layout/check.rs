//! Refuses rules that make no sense, and names the place.

use crate::grid::{BoxShape, Cage, Cell};
use crate::{Error, ErrorCode};

/// Far more than any puzzle has. It bounds the memory of a search.
const MOST_EXTRA_REGIONS: usize = 100;

/// The stated shape of the boxes, or else the usual one.
pub(super) fn box_shape(size: usize, stated: Option<BoxShape>) -> Result<BoxShape, Error> {
    let Some(shape) = stated.or(BoxShape::usual(size)) else {
        return Err(Error::invalid(format!(
            "No boxes fit a {size}×{size} grid: it needs jigsaw regions."
        )));
    };
    let (rows, columns) = (usize::from(shape.rows), usize::from(shape.columns));
    if rows * columns != size {
        return Err(Error::invalid(format!(
            "Boxes of {rows}×{columns} do not fit a {size}×{size} grid: a box needs {size} cells."
        )));
    }
    Ok(shape)
}

/// The cells of each jigsaw region, in the order of the regions' first cells.
pub(super) fn regions(size: usize, labels: &[u16]) -> Result<Vec<Vec<Cell>>, Error> {
    if labels.len() != size * size {
        let (found, cells) = (count_cells(labels.len()), size * size);
        return Err(Error::invalid(format!("The regions cover {found}, not {cells}.")));
    }
    let mut regions: Vec<Vec<Cell>> = Vec::with_capacity(size);
    for (cell, &label) in Cell::all(size).zip(labels) {
        match regions.iter_mut().find(|region| labels[region[0].index()] == label) {
            Some(region) => region.push(cell),
            None => regions.push(vec![cell]),
        }
    }
    for region in &regions {
        Group { size, kind: "The region", number: None, cells: region }.check_is_unit()?;
    }
    Ok(regions)
}

pub(super) fn extra_regions(size: usize, regions: &[Vec<Cell>]) -> Result<(), Error> {
    if regions.len() > MOST_EXTRA_REGIONS {
        let found = regions.len();
        let message =
            format!("There are {found} extra regions; the limit is {MOST_EXTRA_REGIONS}.");
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    for (index, cells) in regions.iter().enumerate() {
        let region = Group { size, kind: "Extra region", number: Some(index + 1), cells };
        region.check_cells()?;
        region.check_is_unit()?;
    }
    Ok(())
}

pub(super) fn cages(size: usize, cages: &[Cage]) -> Result<(), Error> {
    // Per cell, the number of its cage, from 1.
    let mut owners = vec![0; if cages.is_empty() { 0 } else { size * size }];
    for (number, Cage { sum, cells }) in (1..).zip(cages) {
        let cage = Group { size, kind: "Cage", number: Some(number), cells };
        cage.check_cells()?;
        for cell in cells {
            let other = std::mem::replace(&mut owners[cell.index()], number);
            if other != 0 {
                return Err(cage.error(&format!("overlaps cage {other} in {}", cell.name(size))));
            }
        }
        cage.check_sum(usize::from(*sum))?;
    }
    Ok(())
}

/// A region or a cage under examination.
struct Group<'a> {
    size: usize,
    kind: &'static str,
    number: Option<usize>,
    cells: &'a [Cell],
}

impl Group<'_> {
    /// There are cells, each is in the grid, and none stands twice.
    fn check_cells(&self) -> Result<(), Error> {
        let size = self.size;
        if self.cells.is_empty() {
            return Err(self.error("has no cells"));
        }
        for (at, cell) in self.cells.iter().enumerate() {
            if cell.index() >= size * size {
                let (index, last) = (cell.index(), size * size - 1);
                return Err(self.error(&format!(
                    "has cell {index}, but the cells of a {size}×{size} grid go from 0 to {last}"
                )));
            }
            if self.cells[..at].contains(cell) {
                return Err(self.error(&format!("has {} twice", cell.name(size))));
            }
        }
        Ok(())
    }

    fn check_is_unit(&self) -> Result<(), Error> {
        if self.cells.len() == self.size {
            return Ok(());
        }
        Err(self.error(&format!("has {}, not {}", count_cells(self.cells.len()), self.size)))
    }

    /// Different digits can make `sum`.
    fn check_sum(&self, sum: usize) -> Result<(), Error> {
        let (size, count) = (self.size, self.cells.len());
        if count > size {
            let fault = format!("has {count} cells, but there are only {size} different digits");
            return Err(self.error(&fault));
        }
        let least = count * (count + 1) / 2;
        let most = least + count * (size - count);
        if (least..=most).contains(&sum) {
            return Ok(());
        }
        let (bound, limit) = if sum < least { ("least", least) } else { ("most", most) };
        let cells = count_cells(count);
        Err(self.error(&format!("cannot add up to {sum}: the {bound} for {cells} is {limit}")))
    }

    /// Names the group, with its first cell where that is in the grid, and then the `fault`.
    fn error(&self, fault: &str) -> Error {
        let number = self.number.map_or(String::new(), |number| format!(" {number}"));
        let first = self.cells.first().filter(|cell| cell.index() < self.size * self.size);
        let place = first.map_or(String::new(), |cell| format!(" at {}", cell.name(self.size)));
        Error::invalid(format!("{}{number}{place} {fault}.", self.kind))
    }
}

fn count_cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
