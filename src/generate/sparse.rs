//! Classic 9×9s with fewer givens than digging leaves: one in 25,000 has 20. So trade a given for
//! another, again and again, and drop any that this makes redundant.

use super::random::Random;
use super::shortcuts::units_of;
use crate::grid::PlainGrid;
use crate::pace::{Pace, Spent};
use crate::solve::{Status, solve_plain_batch};

/// Digging alone is quicker down to this many givens.
pub(super) const DUG: usize = 22;

/// One trade. The puzzle keeps its one solution, though not the same one.
pub(super) async fn trade(
    puzzle: &mut PlainGrid,
    clues: usize,
    random: &mut Random,
    pace: &Pace,
) -> Result<(), Spent> {
    let open = any(&without_one(puzzle), random);
    *puzzle = any(&unique(with_another(&open), pace).await?, random);
    while puzzle.iter().filter(|&&digit| digit != 0).count() > clues {
        let sparser = unique(without_one(puzzle), pace).await?;
        if sparser.is_empty() {
            break;
        }
        *puzzle = any(&sparser, random);
    }
    Ok(())
}

fn any(grids: &[PlainGrid], random: &mut Random) -> PlainGrid {
    *random.pick(grids)
}

fn changed(grid: &PlainGrid, cell: usize, digit: u8) -> PlainGrid {
    let mut grid = *grid;
    grid[cell] = digit;
    grid
}

fn without_one(grid: &PlainGrid) -> Vec<PlainGrid> {
    (0..81).filter(|&cell| grid[cell] != 0).map(|cell| changed(grid, cell, 0)).collect()
}

fn with_another(grid: &PlainGrid) -> Vec<PlainGrid> {
    let mut used = [0u16; 27];
    for (cell, digit) in grid.iter().enumerate() {
        units_of(cell).iter().for_each(|&unit| used[unit] |= 1 << digit);
    }
    let fits = |cell, digit: u8| units_of(cell).iter().all(|&unit| used[unit] >> digit & 1 == 0);
    let moves = (0..81)
        .filter(|&cell| grid[cell] == 0)
        .flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
    moves
        .filter(|&(cell, digit)| fits(cell, digit))
        .map(|(cell, digit)| changed(grid, cell, digit))
        .collect()
}

async fn unique(grids: Vec<PlainGrid>, pace: &Pace) -> Result<Vec<PlainGrid>, Spent> {
    pace.pay(grids.len() as u64)?;
    let verdicts = solve_plain_batch(&grids);
    pace.worked(2 * grids.len() as u64).await;
    let judged = grids.into_iter().zip(verdicts);
    Ok(judged.filter(|(_, verdict)| verdict.status == Status::Unique).map(|it| it.0).collect())
}
