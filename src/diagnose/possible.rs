//! The solutions of a puzzle that has some: how many, the digits each cell can take, and which of
//! a player's digits none of them has.

use super::diagnosis::Diagnosis;
use super::trials::Trials;
use crate::constraint::{Layout, UnitKind};
use crate::grid::{Cell, DigitSet, Grid};
use crate::pace::{Pace, is_settled};
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Count, Progress, Search, Status};

/// How far solutions are counted.
const COUNT_LIMIT: u64 = 1000;
/// The nodes that counting may take, so that some are left for the rest.
const COUNT_NODES: u64 = 100_000;

/// Searches to the second solution.
pub async fn find_verdict(search: &mut Search, pace: &Pace, diagnosis: &mut Diagnosis) {
    diagnosis.count = Count { count: 0, exact: false };
    pace.lend(u64::MAX, &mut |share| count_on(search, 2, share, diagnosis)).await;
    diagnosis.status = search.verdict(&mut Budget::new(0)).status;
    if diagnosis.status != Status::Multiple {
        diagnosis.solutions.clear();
    }
}

/// False if the budget ends first.
fn count_on(
    search: &mut Search,
    limit: u64,
    budget: &mut Budget,
    diagnosis: &mut Diagnosis,
) -> bool {
    while !is_settled(diagnosis.count, limit) {
        match search.advance(budget) {
            Progress::Solution(solution) => {
                add(&mut diagnosis.possible, &solution);
                diagnosis.count.count += 1;
                if diagnosis.count.count <= 2 {
                    diagnosis.solutions.push(solution);
                }
            }
            Progress::Done => diagnosis.count.exact = true,
            Progress::Paused => return false,
        }
    }
    true
}

fn add(possible: &mut [DigitSet], solution: &Grid) {
    for (set, &value) in possible.iter_mut().zip(solution.values()) {
        *set = *set | DigitSet::from_bits(1 << value >> 1);
    }
}

/// Counts on, settles every digit of every cell, and checks the player's work.
pub async fn find_rest(
    puzzle: &Puzzle,
    layout: &Layout,
    search: &mut Search,
    trials: &mut Trials<'_>,
    diagnosis: &mut Diagnosis,
) {
    trials.lend(COUNT_NODES, &mut |share| count_on(search, COUNT_LIMIT, share, diagnosis)).await;
    trials.is_complete &= is_settled(diagnosis.count, COUNT_LIMIT);
    // Per cell, the digits that are not proved impossible.
    let mut open = match diagnosis.count.exact {
        true => diagnosis.possible.clone(),
        false => unblocked(puzzle, layout),
    };
    let entry = |cell| puzzle.entries.as_ref().and_then(|entries| entries.get(cell));
    let marks =
        |cell: Cell| puzzle.marks.as_ref().map_or(DigitSet::EMPTY, |marks| marks[cell.index()]);
    let played = |cell| entry(cell).map_or(marks(cell), DigitSet::only);
    let blanks = layout.board.cells().filter(|&cell| puzzle.givens.get(cell).is_none());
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
                let answer = trials.solve(&givens, 1).await;
                if let Some(solution) = &answer.solution {
                    add(&mut diagnosis.possible, solution);
                } else if answer.status == Status::None {
                    open[cell.index()].remove(digit);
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
fn unblocked(puzzle: &Puzzle, layout: &Layout) -> Vec<DigitSet> {
    let mut open = puzzle.allowed();
    for line in layout.units.iter().filter(|it| matches!(it.kind, UnitKind::Row | UnitKind::Column))
    {
        let given: DigitSet = line.cells.iter().filter_map(|&it| puzzle.givens.get(it)).collect();
        for blank in line.cells.iter().filter(|&&cell| puzzle.givens.get(cell).is_none()) {
            open[blank.index()] = open[blank.index()] - given;
        }
    }
    open
}
