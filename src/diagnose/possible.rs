//! The solutions of a puzzle that has some: how many, the digits each cell can take, and which of
//! a player's digits none of them has.

use super::Diagnosis;
use super::trials::Trials;
use crate::{Budget, Cell, Count, DigitSet, Grid, Progress, Puzzle, Search, Status};

/// How far solutions are counted.
const COUNT_LIMIT: u64 = 1000;
/// The nodes that counting may take, so that some are left for the rest.
const COUNT_NODES: u64 = 100_000;

/// Searches to the second solution.
pub fn find_verdict(search: &mut Search, budget: &mut Budget, diagnosis: &mut Diagnosis) {
    diagnosis.count = Count { count: 0, exact: false };
    count_on(search, 2, budget, diagnosis);
    diagnosis.status = search.verdict(&mut Budget::new(0)).status;
    if diagnosis.status != Status::Multiple {
        diagnosis.solutions.clear();
    }
}

fn count_on(search: &mut Search, limit: u64, budget: &mut Budget, diagnosis: &mut Diagnosis) {
    while diagnosis.count.count < limit && !diagnosis.count.exact {
        match search.advance(budget) {
            Progress::Solution(solution) => {
                add(&mut diagnosis.possible, &solution);
                diagnosis.count.count += 1;
                if diagnosis.count.count <= 2 {
                    diagnosis.solutions.push(solution);
                }
            }
            Progress::Done => diagnosis.count.exact = true,
            Progress::Paused => return,
        }
    }
}

fn add(possible: &mut [DigitSet], solution: &Grid) {
    for (set, &value) in possible.iter_mut().zip(solution.values()) {
        *set = *set | DigitSet::from_bits(1 << value >> 1);
    }
}

/// Counts on, settles every digit of every cell, and checks the player's work.
pub fn find_rest(
    puzzle: &Puzzle,
    search: &mut Search,
    trials: &mut Trials,
    diagnosis: &mut Diagnosis,
) {
    trials.lend(COUNT_NODES, |share| count_on(search, COUNT_LIMIT, share, diagnosis));
    trials.is_complete &= diagnosis.count.exact || diagnosis.count.count == COUNT_LIMIT;
    // Per cell, the digits that are not proved impossible.
    let mut open = match diagnosis.count.exact {
        true => diagnosis.possible.clone(),
        false => unblocked(puzzle),
    };
    let entry = |cell| puzzle.entries.as_ref().and_then(|entries| entries.get(cell));
    let marks =
        |cell: Cell| puzzle.marks.as_ref().map_or(DigitSet::EMPTY, |marks| marks[cell.index()]);
    let played = |cell| entry(cell).map_or(marks(cell), DigitSet::only);
    let blanks = Cell::all(puzzle.size()).filter(|&cell| puzzle.givens.get(cell).is_none());
    // The player's digits come first, in case the work runs out.
    for is_player_pass in [true, false] {
        for cell in blanks.clone() {
            let asked =
                open[cell.index()] & if is_player_pass { played(cell) } else { open[cell.index()] };
            for digit in asked.iter() {
                if diagnosis.possible[cell.index()].contains(digit) {
                    continue;
                }
                let mut givens = puzzle.givens.clone();
                givens.set(cell, Some(digit));
                match trials.any_solution(&givens) {
                    Ok(solution) => add(&mut diagnosis.possible, &solution),
                    Err(Status::None) => open[cell.index()].remove(digit),
                    Err(_) => {}
                }
            }
        }
    }
    for cell in
        blanks.filter(|&c| !played(c).is_empty() && (played(c) & open[c.index()]).is_empty())
    {
        match entry(cell) {
            Some(_) => diagnosis.wrong_entries.push(cell),
            None => diagnosis.wrong_marks.push(cell),
        }
    }
}

/// Per cell, the digits that its row and its column do not hold. It spares most of the trials.
fn unblocked(puzzle: &Puzzle) -> Vec<DigitSet> {
    let size = puzzle.size();
    let mut open = puzzle.allowed();
    for (given, digit) in puzzle.givens.filled() {
        for along in 0..size {
            for cell in
                [Cell::at(given.row(size), along, size), Cell::at(along, given.column(size), size)]
            {
                if cell != given {
                    open[cell.index()].remove(digit);
                }
            }
        }
    }
    open
}
