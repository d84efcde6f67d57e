//! The records so far. What follows a puzzle may belong to it: its regions, a player's moves, or
//! the same puzzle once more.

use super::cells::has_boxes;
use super::fault::Place;
use super::records::{Record, Records};
use super::{overlapping, regions};
use crate::error::Error;
use crate::grid::{DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// Records, of which the last few may still change.
#[derive(Default)]
pub struct Found {
    pub records: Records,
    /// How many records were ever added or changed.
    pub changes: usize,
    /// How many of `records` the caller has been given. Those never change.
    given: usize,
    /// The last records, between two pieces of the input.
    withheld: Vec<(usize, Record)>,
    last: Last,
    /// Whether some puzzle had a note below it, so that each may.
    has_notes: bool,
    /// A first line that was no text. If no record follows, it is what is wrong with the input.
    first_fault: Option<(usize, Error)>,
}

/// What the last record may yet turn out to be.
#[derive(Default)]
enum Last {
    #[default]
    Settled,
    /// A drawing, below that many others.
    Drawn(usize),
    /// A map of regions for the next grid.
    Map(Vec<u16>),
    /// An error, for this grid has no boxes; but its regions may follow.
    Boxless(Box<Puzzle>),
    /// A rule that stands above its puzzle, and is refused in its place.
    Refusal,
    /// Rules that the next grid may be the givens of.
    Rules,
    /// The first of a list, and then the line above it is a bad record.
    Below(usize, Error),
}

impl Found {
    /// Adds to the caller's `records`, until [`Found::give_back`].
    pub fn borrow(&mut self, records: &mut Records) {
        std::mem::swap(&mut self.records, records);
        self.given = self.records.len();
        self.withheld.drain(..).rev().for_each(|(line, record)| self.records.push_at(line, record));
    }

    pub fn give_back(&mut self, records: &mut Records, is_over: bool) {
        let open = match self.last {
            _ if is_over => 0,
            _ if self.labelled() > 0 => self.changes,
            Last::Settled => self.has_notes.into(),
            Last::Drawn(above) => 1 + above.min(1),
            _ => 1,
        };
        self.withheld = (0..open).map_while(|_| self.pop()).collect();
        std::mem::swap(&mut self.records, records);
    }

    /// Whether a clean line would be a record and change nothing else.
    pub fn is_settled(&self) -> bool {
        matches!(self.last, Last::Settled) && self.first_fault.is_none()
    }

    /// Adds a record that starts on `line`, and has nothing to do with those round it.
    pub fn push(&mut self, line: usize, record: Record) {
        if let Some((line, error)) = self.first_fault.take() {
            self.records.push_at(line, Err(error));
        }
        self.records.push_at(line, record);
        (self.last, self.changes) = (Last::Settled, self.changes + 1);
    }

    /// Adds a puzzle that was joined from its grid and a note on it, as the next may be.
    pub fn push_noted(&mut self, line: usize, record: Record) {
        self.push(line, record);
        self.has_notes = true;
    }

    /// Adds rules, which a grid below may join.
    pub fn push_rules(&mut self, line: usize, record: Record) {
        self.push(line, record);
        self.last = Last::Rules;
    }

    /// Takes back the last record with its line, if it is a grid that rules below may join.
    pub fn take_grid(&mut self) -> Option<(usize, Puzzle)> {
        let grid = self.back(0).filter(is_grid)?;
        (self.last, self.changes) = (Last::Settled, self.changes - 1);
        Some((self.pop()?.0, grid))
    }

    /// Whether there are records, none of which had a note.
    pub fn is_list(&self) -> bool {
        self.changes > 0 && !self.has_notes
    }

    /// Whether the caller has the last record already, so that nothing can join it.
    pub fn has_given_up_last(&self) -> bool {
        self.changes > 0 && self.records.len() == self.given
    }

    /// Adds a grid that was written on a line.
    pub fn add_line(&mut self, line: usize, record: Record) {
        match std::mem::take(&mut self.last) {
            // Forums repeat a drawing as a line, for copying.
            Last::Drawn(_) if self.back(0).is_some_and(|drawn| repeats(&record, &drawn)) => return,
            Last::Below(above, error) => {
                let first = self.pop();
                self.push(above, Err(error));
                first.into_iter().for_each(|(line, first)| self.push(line, first));
            }
            last => self.last = last,
        }
        self.add_grid(line, record, false);
    }

    /// Adds a grid that was written as text, unless it is a part of the puzzle before it.
    pub fn add_grid(&mut self, line: usize, record: Record, is_drawn: bool) {
        let Ok(mut puzzle) = record else { return self.push(line, record) };
        let size = puzzle.size();
        if puzzle.overlaps() {
            return self.push(line, Ok(puzzle));
        } else if let Some(map) = regions::map_of(puzzle.givens.values()) {
            let is_bare = |above: Puzzle| above.size() == size && above.rules.regions.is_none();
            if self.back(0).is_some_and(is_bare) && !matches!(self.last, Last::Map(_))
                || self.has_given_up_last()
            {
                return self.amend(line, |above| Ok(regions::state(above, map)));
            }
            self.push(line, boxed(puzzle, line));
            return self.last = Last::Map(map);
        }
        let mut above = 0;
        match std::mem::take(&mut self.last) {
            Last::Map(map) if map.len() == size * size && puzzle.rules.regions.is_none() => {
                let line = self.pop().map_or(line, |(line, _)| line);
                (puzzle, self.has_notes) = (regions::state(puzzle, map), true);
                return self.push(line, Ok(puzzle));
            }
            Last::Refusal => return,
            Last::Rules if self.back(0).is_some_and(|it| it.size() == size) && is_grid(&puzzle) => {
                return self.amend(line, |rules| Ok(with_givens(rules, puzzle)));
            }
            Last::Drawn(more) if is_drawn && self.take_as_marks(&puzzle, more > 0) => return,
            Last::Drawn(more) => above = more + 1,
            _ => {}
        }
        if has_boxes(size) || puzzle.rules.regions.is_some() {
            self.push(line, Ok(puzzle));
            self.last = if is_drawn { Last::Drawn(above) } else { Last::Settled };
            self.join_samurai();
        } else {
            self.push(line, boxed(puzzle.clone(), line));
            self.last = Last::Boxless(puzzle.into());
        }
    }

    /// How many grids the input has so far, if each has a label as those of a Samurai do.
    fn labelled(&self) -> usize {
        let is_label = |title: &String| title.len() <= 12;
        let has_label = |back| self.back(back).is_some_and(|it| it.title.iter().any(is_label));
        if self.changes <= 5 && (0..self.changes).all(has_label) { self.changes } else { 0 }
    }

    /// The Samurai that the last five grids make.
    fn samurai(&self) -> Option<Puzzle> {
        let grid = |back| self.back(back).filter(|it| it.as_plain().is_some()).map(|it| it.givens);
        overlapping::from_five(&(0..5).rev().map(grid).collect::<Option<Vec<Grid>>>()?)
    }

    fn join_samurai(&mut self) {
        if let Some(samurai) = (self.labelled() == 5).then(|| self.samurai()).flatten() {
            let first = (0..5).filter_map(|_| self.pop()).last();
            self.push(first.map_or(1, |(line, _)| line), Ok(samurai));
        }
    }

    /// HoDoKu and Simple Sudoku draw a game as its givens, perhaps its progress, and its marks.
    fn take_as_marks(&mut self, marked: &Puzzle, has_two_above: bool) -> bool {
        let leads_to = |puzzle: &Puzzle, later: &Puzzle| {
            let has_givens = puzzle.givens.filled().next().is_some();
            puzzle.candidates.is_none() && has_givens && grows_to(&puzzle.givens, &later.givens)
        };
        let Some(candidates) = &marked.candidates else { return false };
        let Some(state) = self.back(0).filter(|state| leads_to(state, marked)) else {
            return false;
        };
        if has_two_above && self.back(1).is_some_and(|first| leads_to(&first, &state)) {
            self.pop();
        }
        self.amend(0, |mut puzzle| {
            let mut marks = candidates.clone();
            for (cell, digit) in state.givens.filled() {
                marks[cell.index()] = DigitSet::EMPTY;
                if puzzle.givens.get(cell).is_none() {
                    super::cells::enter(&mut puzzle, cell, Some(digit));
                }
            }
            Ok(Puzzle { marks: Some(marks), ..puzzle })
        });
        true
    }

    /// Changes the last puzzle as a note on `line` says. Once one note has refused it, the rest add nothing.
    pub fn amend(&mut self, line: usize, change: impl FnOnce(Puzzle) -> Record) {
        if matches!(self.last, Last::Refusal) {
            return;
        }
        let above = if self.has_notes || self.back(0).is_some() { self.pop() } else { None };
        let (line, record) = match (above, std::mem::take(&mut self.last)) {
            (Some((line, _)), Last::Boxless(puzzle)) => (line, change(*puzzle)),
            (Some((line, record)), _) => (line, record.and_then(change)),
            (None, _) => match change(Grid::blank(9).into()) {
                // Before any puzzle, a refusal is of the next one, and a move is just a title.
                Ok(_) if self.changes == 0 => return,
                Ok(_) => (line, Err(Place::of_line(line).unreadable(phrase!("read-note-alone")))),
                Err(error) if self.changes == 0 => {
                    self.push(line, Err(error));
                    return self.last = Last::Refusal;
                }
                Err(error) => (line, Err(error)),
            },
        };
        self.has_notes = true;
        self.push(line, record.and_then(|puzzle| boxed(puzzle, line)));
    }

    /// Makes `error` a record before the last one, if another line of a list follows.
    pub fn doubt_above(&mut self, line: usize, error: Error) {
        self.last = Last::Below(line, error);
    }

    /// Notes that the next record is not on the next line of a list.
    pub fn leave_list(&mut self) {
        if matches!(self.last, Last::Below(..)) {
            self.last = Last::Settled;
        }
    }

    pub fn has_first_fault(&self) -> bool {
        self.first_fault.is_some()
    }

    /// Replaces the fault of the first line, and returns the one before.
    pub fn swap_first_fault(&mut self, fault: Option<(usize, Error)>) -> Option<(usize, Error)> {
        std::mem::replace(&mut self.first_fault, fault)
    }

    /// Whether a record from the `first` that is not plain on is bad, whatever follows.
    pub fn has_certain_error(&self, first: usize) -> bool {
        let mut others = self.records.others.iter().skip(first);
        others.any(|(place, record)| record.is_err() && place + 1 < self.records.len())
    }

    /// The one puzzle.
    pub fn only(self) -> Record {
        let count = self.records.len();
        // A line above its own drawing.
        let is_one = |last: &Puzzle| {
            let is_repeat = self.records.get(0).is_some_and(|first| repeats(&first, last));
            count == 1 || count == 2 && matches!(self.last, Last::Drawn(0)) && is_repeat
        };
        match self.records.others.iter().find_map(|(_, record)| record.as_ref().err()) {
            Some(error) => Err(error.clone()),
            None => (self.back(0).filter(is_one))
                .or_else(|| self.samurai().filter(|_| count == 5))
                .ok_or_else(|| Place::default().ambiguous(phrase!("read-several", count))),
        }
    }

    fn pop(&mut self) -> Option<(usize, Record)> {
        if self.records.len() > self.given { self.records.pop() } else { None }
    }

    /// The puzzle that many before the last, if it may still change.
    fn back(&self, steps: usize) -> Option<Puzzle> {
        if let Last::Boxless(puzzle) = &self.last {
            return Some(*puzzle.clone());
        }
        let place = self.records.len().checked_sub(steps + 1).filter(|&at| at >= self.given)?;
        self.records.get(place)?.ok()
    }
}

/// Whether `later` has every digit of `grid`.
pub fn grows_to(grid: &Grid, later: &Grid) -> bool {
    grid.size() == later.size() && grid.filled().all(|(cell, digit)| later.get(cell) == Some(digit))
}

/// Whether it is what a text of cells can state.
fn is_grid(puzzle: &Puzzle) -> bool {
    let Puzzle { rules, prose, grids, .. } = puzzle;
    rules.stated().iter().all(|it| ["box", "regions"].contains(&it.0))
        && prose.is_none()
        && grids.is_empty()
}

/// Where the two differ on a cell, it is left no candidate.
fn with_givens(stated: Puzzle, mut grid: Puzzle) -> Puzzle {
    if stated.candidates.is_some() || !grows_to(&stated.givens, &grid.givens) {
        let both = stated.allowed().into_iter().zip(grid.allowed()).map(|(a, b)| a & b);
        grid.candidates = Some(both.collect());
    }
    let regions = stated.rules.regions.clone().or(grid.rules.regions);
    let rules = Rules { regions, box_shape: grid.rules.box_shape, ..stated.rules };
    Puzzle { rules, ..grid }
}

fn repeats(line: &Record, drawn: &Puzzle) -> bool {
    let is_bare = |line: &Puzzle| *line == Puzzle::new(line.givens.clone()) || line.size() != 9;
    line.as_ref().is_ok_and(|line| line.givens == drawn.givens && is_bare(line))
}

fn boxed(puzzle: Puzzle, line: usize) -> Record {
    match puzzle.size() {
        size if has_boxes(size) || puzzle.rules.regions.is_some() => Ok(puzzle),
        size => Err(Place::of_line(line).unsupported(phrase!("read-no-boxes", size))),
    }
}
