//! Finds the first grid in the rows that have been gathered.

use super::row::{Form, Row};
use super::{drawing, four, labels, sheet};
use crate::error::Error;
use crate::grid::{BoxShape, Grid};
use crate::puzzle::Puzzle;
use crate::text::cells;
use crate::text::token::{Symbol, Token};

/// What follows the rows that have been gathered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// Perhaps the next row.
    None,
    /// A blank line, which may stand between the bands of a grid.
    Gap,
    /// Nothing that could belong to them.
    End,
}

/// A record, and how many of the gathered rows it took.
pub struct Cut {
    pub taken: usize,
    pub record: Result<Puzzle, Error>,
    /// Whether it ended at a blank line, at prose or at the end of the input.
    pub is_closed: bool,
}

/// Gathered rows with labels, margins and ruled lines taken out.
pub struct Table {
    rows: Vec<Row>,
    faults: Vec<Option<Error>>,
    /// Per row, its place among the gathered rows; then their number.
    origins: Vec<usize>,
    /// The width that most rows have.
    pub size: usize,
    pause: Pause,
}

impl Table {
    pub fn new(gathered: &[Row], pause: Pause) -> Table {
        let (mut rows, mut faults) = (gathered.to_vec(), vec![None; gathered.len()]);
        sheet::restore_trimmed_tabs(&mut rows, pause != Pause::None);
        drawing::fill_in_spaces(&mut rows, &mut faults);
        labels::strip_row_labels(&mut rows);
        let width = usual_width(&rows);
        if let Err(error) = sheet::drop_empty_columns(&mut rows, width, pause == Pause::End) {
            faults.fill(Some(error));
        }
        labels::strip_row_labels(&mut rows);
        let size = usual_width(&rows);
        let blanks: Vec<Symbol> = (rows.iter().filter(|row| row.stroke().is_none()))
            .flat_map(|row| row.cells.iter().map(|cell| cell.symbol))
            .filter(|symbol| symbol.is_blank_or_zero())
            .collect();
        // In double-spaced text, one blank line parts nothing.
        let gaps = rows.iter().skip(1).map(|row| row.gap);
        let spacing = gaps.min().filter(|_| rows.len() > 3).unwrap_or(0);
        let pause = if spacing > 0 && pause == Pause::Gap { Pause::None } else { pause };
        let mut table = Table { rows: vec![], faults: vec![], origins: vec![], size, pause };
        let mut gap = 0;
        for (origin, (mut row, fault)) in rows.into_iter().zip(faults).enumerate() {
            gap += row.gap.saturating_sub(spacing);
            // Strokes are a row only in a grid that writes its blanks so.
            if let Some(stroke) = row.stroke()
                && (row.cells.len() != size || !blanks.is_empty() && !blanks.contains(&stroke))
            {
                gap += usize::from(stroke == Symbol::EMPTY && row.form != Form::Barred);
                continue;
            }
            row.gap = std::mem::take(&mut gap);
            table.rows.push(row);
            table.faults.push(fault);
            table.origins.push(origin);
        }
        table.origins.push(gathered.len());
        table
    }

    /// Whether a grid may end before the row `at`.
    fn ends_at(&self, at: usize) -> bool {
        match self.rows.get(at) {
            Some(row) => row.gap > 0 || row.is_aside() || at > 0 && self.rows[at - 1].is_aside(),
            None => at == self.rows.len() && self.pause != Pause::None,
        }
    }

    /// The first record, once it is certain.
    pub fn cut(&self) -> Option<Cut> {
        let (count, size) = (self.rows.len(), self.size);
        if size == 27 && self.ends_at(3) && self.rows[0].bars.len() < 8 {
            return Some(self.ending(3, read_bands(&self.rows[..3])));
        }
        if size == 16 && (count >= 16 || self.pause == Pause::End) && self.lists_4x4s() {
            return Some(self.ending(1, cells::from_run(&self.rows[0].cells, self.rows[0].place)));
        }
        let next_end = (size.max(1)..=count).find(|&at| self.ends_at(at));
        let reach = next_end.unwrap_or(count);
        if count >= size && self.rows[..reach].iter().any(|row| row.stroke().is_some()) {
            return self.cut_among_strokes(next_end);
        }
        let last_end = (1..size.min(count + 1)).rfind(|&at| self.ends_at(at));
        match (next_end, last_end) {
            // Words in place of the last row are the heading of the next grid.
            (Some(end), _) if end == size && size > 1 && self.rows[size - 1].prose.is_some() => {
                Some(self.misfit(size - 1))
            }
            (Some(end), _) if end == size => Some(self.grid(0..size)),
            _ if count < size => {
                (self.pause == Pause::End && count > 0).then(|| self.misfit(count))
            }
            (Some(end), Some(short)) if end - size < size - short => Some(self.misfit(end)),
            (Some(end), None) if end < 2 * size => Some(self.misfit(end)),
            (None, _) if count < 2 * size => None,
            (_, Some(short)) => Some(self.misfit(short)),
            (_, None) => self.cut_unbroken(next_end),
        }
    }

    /// The first grid of a list with nothing between its grids, which ends at `end` if it is known.
    ///
    /// A row too few or too many would shift every later grid. It shows in the next ones: they
    /// clash where they stand, and fit one row higher or lower.
    fn cut_unbroken(&self, end: Option<usize>) -> Option<Cut> {
        let (size, reach) = (self.size, end.unwrap_or(self.rows.len()));
        let clashes = |first: usize| {
            first + size <= reach
                && self.read(first..first + size).is_ok_and(|puzzle| {
                    let shape = puzzle.rules.box_shape.or(BoxShape::usual(size));
                    shape.is_some_and(|shape| !cells::fits(&puzzle.givens, shape))
                })
        };
        if !clashes(size) {
            return Some(self.grid(0..size));
        } else if end.is_none() && reach <= 3 * size {
            return None;
        }
        let is_height = |&height: &usize| {
            end.map_or_else(|| clashes(2 * size), |end| (end - height).is_multiple_of(size))
                && !clashes(height)
                && !clashes(height + size)
        };
        let height = [size - 1, size + 1].into_iter().find(is_height);
        Some(height.map_or_else(|| self.grid(0..size), |height| self.misfit(height)))
    }

    /// Sixteen cells on a line are a 4×4 or a row of a 16×16. Most rows would hold a digit past 4.
    fn lists_4x4s(&self) -> bool {
        let rows = &self.rows[..self.rows.len().min(16)];
        let small = rows.iter().filter(|row| four::is_possible(row) && row.stroke().is_none());
        let repeating = rows.iter().filter(|row| four::repeats_a_digit(row)).count();
        small.clone().count() * 2 > rows.len()
            && (rows.len() < 16 && small.count() == rows.len() || repeating * 4 >= rows.len())
    }

    /// The same, where some rows are all strokes or all empty, and so may not be rows at all.
    fn cut_among_strokes(&self, next_end: Option<usize>) -> Option<Cut> {
        let (size, reach) = (self.size, next_end.unwrap_or(self.rows.len()));
        let empty: Vec<bool> =
            self.rows[..reach].iter().map(|row| row.stroke().is_some()).collect();
        let written: Vec<usize> = (0..reach).filter(|&at| !empty[at]).collect();
        let undecided = |end| {
            let message = phrase!("read-empty-rows", size);
            self.ending(end, Err(self.rows[0].place.ambiguous(message)))
        };
        if written.len() <= size {
            next_end?;
            let below_header = || {
                let rows =
                    sheet::choose(&empty[1..], size).filter(|_| empty[0] && self.rows[0].is_header);
                Some(rows?.iter().map(|at| at + 1).collect())
            };
            let Some(rows) = sheet::choose(&empty, size).or_else(below_header) else {
                return Some(undecided(reach));
            };
            return Some(self.ending(reach, self.read(rows.into_iter())));
        }
        if next_end.is_none() && written.len() < 2 * size {
            return None;
        }
        // A list. Empty rows may stand between its grids, or evenly between the bands of each.
        let (first, last) = (written[0], written[size - 1]);
        let band = empty[first..].iter().take_while(|&&empty| !empty).count();
        let is_banded = (0..size).all(|row| written[row] == first + row + row / band);
        let is_set_off = |end: usize| empty.get(end).is_none_or(|&empty| empty);
        Some(if is_banded && size.is_multiple_of(band) && is_set_off(last + 1) {
            self.ending(last + 1, self.read(written[..size].iter().copied()))
        } else if reach < 2 * size {
            self.misfit(reach)
        } else if first == 0 || !is_set_off(first + size - 1) && is_set_off(first + size) {
            self.grid(first..first + size)
        } else if reach.is_multiple_of(size) && self.rows[0].stroke() != Some(Symbol::EMPTY) {
            self.grid(0..size)
        } else {
            undecided(size)
        })
    }

    fn ending(&self, end: usize, record: Result<Puzzle, Error>) -> Cut {
        Cut { taken: self.origins[end], record, is_closed: self.ends_at(end) }
    }

    fn grid(&self, rows: std::ops::Range<usize>) -> Cut {
        self.ending(rows.end, self.read(rows))
    }

    /// The error for a grid of `count` rows.
    fn misfit(&self, count: usize) -> Cut {
        let place = self.rows[0].place;
        let error = match (self.faults[..count].iter().flatten().next(), count) {
            (Some(fault), _) => fault.clone(),
            (None, 1) => cells::wrong_count(self.rows[0].cells.len(), place),
            (None, _) => place.unreadable(phrase!("read-row-count", count, size = self.size)),
        };
        self.ending(count, Err(error))
    }

    fn read(&self, chosen: impl Iterator<Item = usize>) -> Result<Puzzle, Error> {
        let size = self.size;
        let mut rows = Vec::with_capacity(size);
        for (number, at) in (1_usize..).zip(chosen) {
            let row = &self.rows[at];
            if let Some(fault) = &self.faults[at] {
                return Err(fault.clone());
            } else if row.prose.is_some() {
                return Err(row.place.unreadable(phrase!("read-row-words", number)));
            } else if row.cells.len() != size {
                let count = row.cells.len();
                return Err(row.place.unreadable(phrase!("read-row-length", number, count, size)));
            }
            rows.push(row);
        }
        if labels::are_slipped(&rows) {
            return Err(self.rows[0].place.ambiguous(phrase!("read-ten-or-nine")));
        } else if !Grid::SIZES.contains(&size) {
            return Err(self.rows[0].place.unsupported(phrase!("read-no-boxes", size)));
        }
        let cells: Vec<Token> = rows.iter().flat_map(|row| &row.cells).copied().collect();
        let mut puzzle = cells::from_square(&cells, size)?;
        match drawing::box_width(&rows, size)?.and_then(|w| cells::shape_of_width(w, size)) {
            Some(shape) => cells::state_boxes(&mut puzzle, shape),
            None => puzzle = cells::with_fitting_boxes(puzzle),
        }
        Ok(puzzle)
    }

    /// How many rows are left once ruled lines are gone.
    pub fn height(&self) -> usize {
        self.rows.len()
    }
}

/// A 9×9 written a band a line, unless it is one row of cells drawn as 3×3 pencil marks each.
fn read_bands(bands: &[Row]) -> Result<Puzzle, Error> {
    let cells: Vec<Token> = bands.iter().flat_map(|row| &row.cells).copied().collect();
    let is_mark =
        |(at, cell): &(u32, &Token)| cell.symbol == Symbol::Number(at / 27 * 3 + at % 3 + 1);
    let written = (0..).zip(&cells).filter(|(_, cell)| !cell.symbol.is_blank_or_zero());
    if written.clone().count() >= 9
        && written.clone().filter(is_mark).count() * 3 > written.count() * 2
    {
        return Err(bands[0].place.unsupported(phrase!("read-marks-in-threes")));
    }
    cells::from_run(&cells, bands[0].place)
}

/// The commonest width among the first rows; of equals, one that makes a grid.
fn usual_width(rows: &[Row]) -> usize {
    let any_written = rows.iter().any(|row| !row.is_aside() && row.stroke().is_none());
    let counts = |row: &&Row| !row.is_aside() && (row.stroke().is_none() || !any_written);
    let widths = rows.iter().filter(counts).take(5).map(|row| row.cells.len());
    let votes = |&width: &usize| {
        (widths.clone().filter(|&other| other == width).count(), cells::is_common(width))
    };
    widths.clone().max_by_key(votes).unwrap_or(0).max(1)
}
