//! Where the likeliest clues are no proper puzzle, tries the next likeliest.
//!
//! Almost any faulty puzzle is one edit from some proper one. So only what the picture could
//! well show is tried, and a clear digit is never changed.

use crate::roles::split::Split;
use crate::sheet::Sheet;
use crate::statistics::rank;
use crate::verdict::{Solver, Verdict};

/// The most that the changes may cost together: about 1 to 250 against.
const DEAREST: f32 = 5.5;
/// How much dearer a reading with another solution must be.
const MARGIN: f32 = 1.0;
const MOST_CHANGES: usize = 3;
const MOST_OPTIONS: usize = 14;
const MOST_TRIES: usize = 100;

/// Another reading of one cell.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: usize,
    pub digit: u8,
    pub is_clue: bool,
    cost: f32,
}

pub struct Mended {
    pub changes: Vec<Change>,
    pub solution: Vec<u8>,
    /// Cells that a reading almost as likely would change.
    pub rivals: Vec<usize>,
}

pub fn mend<E>(sheet: &Sheet, split: &Split, solve: Solver<E>) -> Result<Option<Mended>, E> {
    let mut found: Option<Mended> = None;
    for changes in combinations(&options(sheet, split)) {
        let lead = found.as_ref().map_or(0.0, |first| cost(&changes) - cost(&first.changes));
        if lead > 2.0 * MARGIN {
            break;
        }
        let mut clues = split.clues(sheet);
        changes
            .iter()
            .for_each(|change| clues[change.cell] = change.digit * u8::from(change.is_clue));
        let Verdict::Unique(solution) = solve(&clues)? else { continue };
        match &mut found {
            None => found = Some(Mended { changes, solution, rivals: Vec::new() }),
            Some(first) if first.solution != solution && lead < MARGIN => return Ok(None),
            Some(first) => first.rivals.extend(changes.iter().map(|change| change.cell)),
        }
    }
    Ok(found)
}

fn cost(changes: &[Change]) -> f32 {
    changes.iter().map(|change| change.cost).sum()
}

/// The cheapest changes to the clues. A player's answer is never given another digit.
fn options(sheet: &Sheet, split: &Split) -> Vec<Change> {
    let mut options = Vec::new();
    for (at, (cell, &odds)) in sheet.cells.iter().zip(&split.odds).enumerate() {
        let is_clue = cell.digit > 0 && odds > 0.0;
        if is_clue {
            options.push(Change { cell: at, digit: cell.digit, is_clue: false, cost: odds });
        }
        for (digit, &cost) in (0..).zip(&cell.costs) {
            if digit != cell.digit * u8::from(is_clue) {
                options.push(Change {
                    cell: at,
                    digit,
                    is_clue: true,
                    cost: cost + (-odds).max(0.0),
                });
            }
        }
    }
    rank(&mut options, |option| -option.cost);
    options.truncate(MOST_OPTIONS);
    options
}

/// Cheapest first.
fn combinations(options: &[Change]) -> Vec<Vec<Change>> {
    let mut all = vec![Vec::new()];
    for option in options {
        let takes_it = |changes: &&Vec<Change>| {
            changes.len() < MOST_CHANGES
                && cost(changes) + option.cost <= DEAREST
                && changes.iter().all(|change| change.cell != option.cell)
        };
        let longer = all.iter().filter(takes_it).map(|changes| [&changes[..], &[*option]].concat());
        all.extend(longer.collect::<Vec<_>>());
    }
    all.remove(0);
    rank(&mut all, |changes| -cost(changes));
    all.truncate(MOST_TRIES);
    all
}
