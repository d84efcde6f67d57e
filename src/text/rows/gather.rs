//! Gathers rows until they make a grid.
//!
//! A line alone often cannot tell what it is: `---------` is a ruled line or nine blanks, and
//! `1 2 3 4 5 6 7 8 9` a row or the column numbers. So rows are gathered, and judged together.

use super::row::{Form, Row};
use super::table::{Cut, Pause, Table};
use super::{four, labels, overlapping};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text::cells;
use crate::text::found::Found;
use crate::text::token::{Symbol, Token};

/// The most rows that are held: two 25×25s, and as many empty rows.
const MOST_ROWS: usize = 100;
/// The same where each is one cell: a 25×25, and a little more.
const MOST_SINGLES: usize = 700;

/// Rows that have yet to make a grid.
#[derive(Default)]
pub struct Rows {
    gathered: Vec<Row>,
    /// Whether they began in a list of one-line puzzles, where even a short line is a record.
    in_list: bool,
    /// The name for the next grid.
    pub title: Option<String>,
    /// What was wrong with rows too few to count as a record, in case there is nothing else.
    pub doubt: Option<Error>,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.gathered.is_empty()
    }

    pub fn len(&self) -> usize {
        self.gathered.len()
    }

    pub fn clear(&mut self) {
        self.gathered.clear();
    }

    /// Whether a line of prose could be a spoilt row of the grid being gathered.
    pub fn is_mid_grid(&self) -> bool {
        self.gathered.last().is_some_and(|row| !row.is_aside() && row.stroke().is_none())
    }

    /// Notes a ruled line below the rows so far.
    pub fn underline(&mut self) {
        if let [first] = &mut self.gathered[..] {
            first.is_header = true;
        }
    }

    /// `in_list`: the line above was a record of its own.
    pub fn push(&mut self, row: Row, in_list: bool, found: &mut Found) {
        if self.gathered.is_empty() {
            self.in_list = in_list;
        }
        let is_empty = |row: &Row| row.stroke() == Some(Symbol::EMPTY);
        // A sheet may end in thousands of empty rows; past the largest grid they say nothing new.
        if is_empty(&row) && self.gathered.iter().rev().take_while(|row| is_empty(row)).count() > 25
        {
            return;
        }
        // Two blank lines end a grid whose bands are one apart.
        let mut gaps = self.gathered.iter().skip(1).map(|row| row.gap).filter(|&gap| gap > 0);
        if row.gap > 1 && gaps.next().is_some_and(|first| first < row.gap) && gaps.next().is_none()
        {
            self.settle(Pause::End, found);
        }
        let enough = if row.cells.len() == 9 && row.form == Form::Loose { 18 } else { 60 };
        self.gathered.push(row);
        let is_column = self.gathered.iter().rev().take(MOST_ROWS).all(is_single);
        if self.gathered.len() >= if is_column { MOST_SINGLES } else { MOST_ROWS } {
            self.settle(Pause::End, found);
        } else if self.gathered.len().is_multiple_of(enough) {
            self.settle(Pause::None, found);
        }
    }

    /// Adds every record that is now certain.
    pub fn settle(&mut self, pause: Pause, found: &mut Found) {
        while let Some(cut) = self.cut(pause) {
            let rows = &self.gathered[..cut.taken];
            let first = rows.iter().find(|row| row.stroke().is_none() || row.form != Form::Barred);
            let (place, form) =
                first.map_or((rows[0].place, Form::Barred), |row| (row.place, row.form));
            let is_drawn = form == Form::Barred
                || rows.iter().rev().take(4).all(|row| row.form == Form::Barred);
            self.gathered.drain(..cut.taken);
            self.in_list = cut.taken == 1;
            let title = self.title.take();
            found.add_grid(
                place.line,
                cut.record.map(|puzzle| Puzzle { title, ..puzzle }),
                is_drawn,
            );
        }
        if pause == Pause::End {
            self.gathered.clear();
        }
    }

    /// The cut of rows that cross several grids. A gap ends those only if their bands have none.
    fn cut_overlapping(&self, pause: Pause) -> Option<Option<Cut>> {
        // The size may stand above them: `21 21`.
        let is_heading =
            |row: &&Row| row.is_aside() || row.form == Form::Loose && row.cells.len() == 4;
        let first = self.gathered.iter().take(1).filter(is_heading).count();
        let taken = first + self.gathered[first..].iter().take_while(|it| !is_heading(it)).count();
        let rows = Some(&self.gathered[first..taken]).filter(|rows| overlapping::are_rows(rows))?;
        let is_over = taken < self.gathered.len()
            || pause == Pause::End
            || pause == Pause::Gap && rows.iter().skip(1).all(|row| row.gap == 0);
        let cut = || Cut { taken, record: overlapping::from_rows(rows), is_closed: true };
        (!is_over || rows.len() >= 12).then(|| is_over.then(cut))
    }

    fn cut(&mut self, pause: Pause) -> Option<Cut> {
        let singles = self.gathered.iter().take_while(|row| is_single(row)).count();
        if singles >= 16 {
            return self.cut_column(singles, pause);
        }
        let asides = self.gathered.iter().take_while(|row| row.is_aside()).count();
        if asides == self.gathered.len() && asides < 16 && pause != Pause::End {
            return None;
        }
        // Counts and sizes above a grid; but a lone digit above tabs may be a trimmed first row.
        for row in self.gathered.drain(..asides) {
            self.doubt.get_or_insert_with(|| cells::wrong_count(row.cells.len(), row.place));
            let label = matches!(row.cells[..], [Token { symbol: Symbol::Letter(_), .. }]);
            let label = label.then(|| row.cells[0].symbol.spelled());
            self.title = row.prose.or(self.title.take()).or(label);
        }
        if let Some(cut) = self.cut_overlapping(pause) {
            return cut;
        }
        if self.gathered.iter().all(|row| row.stroke().is_some() || row.is_aside()) {
            let cut = Table::new(&self.gathered, pause).cut();
            return cut.filter(|cut| cut.record.is_ok() && cut.taken <= 2 * 25 + 1);
        }
        if let [row] = &self.gathered[..]
            && row.filled().count() < 8
            && row.form == Form::Loose
            && !self.in_list
        {
            self.doubt.get_or_insert_with(|| cells::wrong_count(row.cells.len(), row.place));
            return None;
        }
        if let [bad, next, ..] = &self.gathered[..]
            && self.in_list
            && bad.cells.len() != 16
            && four::is_possible(next)
        {
            let record = Err(cells::wrong_count(bad.cells.len(), bad.place));
            return Some(Cut { taken: 1, record, is_closed: true });
        }
        self.cut_below_heading(pause).unwrap_or_else(|| Table::new(&self.gathered, pause).cut())
    }

    /// The cut that leaves out the first row, if that row is a heading.
    fn cut_below_heading(&self, pause: Pause) -> Option<Option<Cut>> {
        let skipped = self.gathered.iter().take_while(|row| row.stroke().is_some()).count();
        let [first, rest @ ..] = &self.gathered[skipped..] else { return None };
        let next = rest.iter().find(|row| row.stroke().is_none())?;
        let names_columns = labels::could_name_columns(first);
        let is_unlike = first.form != next.form;
        // Below a one-line puzzle, a line of cells is a bad record and never a heading.
        let stands_out =
            (is_unlike || first.form == Form::Loose) && first.cells.len() != next.cells.len();
        if !names_columns && (self.in_list || !stands_out) {
            return None;
        }
        // The names may stand below the grid once more.
        let repeats =
            |row: &Row| names_columns && row.form == first.form && row.filled().eq(first.filled());
        let end = rest.iter().skip(4).position(repeats).map(|at| at + 4).filter(|&at| {
            Table::new(&rest[..at], Pause::End).cut().is_some_and(|cut| cut.record.is_ok())
        });
        let table =
            Table::new(&rest[..end.unwrap_or(rest.len())], end.map_or(pause, |_| Pause::End));
        let is_letter = |symbol| matches!(symbol, Symbol::Letter(_));
        let is_certain = match names_columns {
            true => {
                is_unlike
                    || table.size <= 9
                        && first.filled().all(is_letter)
                        && !next.filled().any(is_letter)
            }
            false => {
                first.cells.len() + 2 < table.size
                    && table.height() >= 4
                    && first.filled().all(|s| matches!(s, Symbol::Number(_)))
            }
        };
        let cut = table.cut();
        let is_exact = cut.as_ref().is_some_and(|cut| cut.is_closed && cut.record.is_ok());
        let footer = |cut: &Cut| usize::from(end == Some(cut.taken));
        (is_certain || is_exact)
            .then(|| cut.map(|cut| Cut { taken: skipped + 1 + cut.taken + footer(&cut), ..cut }))
    }

    /// A grid written a cell a line.
    fn cut_column(&self, count: usize, pause: Pause) -> Option<Cut> {
        let rows = &self.gathered[..count];
        let is_over = count < self.gathered.len() || pause == Pause::End;
        let is_unbroken = pause == Pause::Gap && rows.iter().skip(1).all(|row| row.gap == 0);
        if !is_over && (!is_unbroken || count == 25) {
            return None;
        }
        let cells: Vec<_> = rows.iter().map(|row| row.cells[0]).collect();
        let record = cells::from_run(&cells, rows[0].place);
        (is_over || record.is_ok()).then_some(Cut { taken: count, record, is_closed: true })
    }
}

fn is_single(row: &Row) -> bool {
    row.cells.len() == 1 && row.prose.is_none() && row.bars.is_empty()
}
