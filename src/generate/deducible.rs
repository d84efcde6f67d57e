//! Puzzles of any size and rules, dug against the techniques: a given goes only if they can find
//! its digit again. That proves one solution, and keeps the puzzle within reach of a person.

use super::random::Random;
use crate::error::{Error, ErrorCode};
use crate::grid::{BoardShape, Cell, Digit, DigitSet, Grid};
use crate::logic::geometry::Geometry;
use crate::logic::{Difficulty, can_deduce, difficulty};
use crate::pace::{Pace, Spent};
use crate::puzzle::Puzzle;
use crate::solve::{Progress, Search};

/// The rating up to which a diabolical puzzle is dug: all but the longest alternating chains.
const CHAINS: u8 = 74;
/// The most nodes for learning whether one more digit leaves a solution.
const PROBE: u64 = 5_000;
/// The most nodes for finding any grid that obeys the rules.
const FIRST_GRID: u64 = 5_000_000;

/// Removes givens from the full grid of `puzzle` while it stays no harder than `wanted`.
pub(super) async fn dig<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &mut Puzzle,
    orbits: &[Vec<Cell>],
    wanted: Difficulty,
    random: &mut Random,
    pace: &Pace,
) -> Result<(), Spent> {
    let mut kept = Vec::new();
    for orbit in random.shuffled(orbits) {
        if !remove(geometry, puzzle, orbit, wanted.min(Difficulty::Hard).ceiling(), pace).await? {
            kept.push(orbit);
        }
    }
    // Chains are slow on a large grid, so they come last, and only until one is needed.
    for orbit in kept.into_iter().filter(|_| wanted == Difficulty::Diabolical) {
        if remove(geometry, puzzle, orbit, CHAINS, pace).await?
            && difficulty(geometry, puzzle, pace).await? == wanted
        {
            break;
        }
    }
    Ok(())
}

pub(super) async fn remove<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &mut Puzzle,
    orbit: &[Cell],
    ceiling: u8,
    pace: &Pace,
) -> Result<bool, Spent> {
    let before = puzzle.givens.clone();
    orbit.iter().for_each(|&cell| puzzle.givens.set(cell, None));
    let can_go = can_deduce(geometry, puzzle, orbit, ceiling, pace).await?;
    if !can_go {
        puzzle.givens = before;
    }
    Ok(can_go)
}

/// Any grid that obeys the rules of a blank puzzle.
pub(super) async fn first_grid(blank: &Puzzle, pace: &Pace) -> Result<Grid, Error> {
    match probe(blank, FIRST_GRID, pace).await? {
        Progress::Solution(grid) => Ok(grid),
        Progress::Done => Err(Error::new(ErrorCode::GaveUp, phrase!("generate-no-grid"))),
        Progress::Paused => Err(Error::new(ErrorCode::GaveUp, phrase!("generate-no-grid-found"))),
    }
}

/// A random solution of a blank puzzle: in random cells, random digits that leave a solution.
/// `witness` is always one such solution, and is taken as it is once a probe proves too long.
pub(super) async fn full_grid(
    blank: &Puzzle,
    board: &BoardShape,
    mut witness: Grid,
    peers: &[Vec<Cell>],
    random: &mut Random,
    pace: &Pace,
) -> Result<Grid, Error> {
    let mut puzzle = blank.clone();
    let mut cells: Vec<_> = board.cells().collect();
    random.shuffle(&mut cells);
    for cell in cells {
        let taken = peers[cell.index()].iter().filter_map(|&peer| puzzle.givens.get(peer));
        let mut untried = DigitSet::all(blank.size()) - taken.collect();
        loop {
            let digit = Digit::from_index(random.one_of(untried.bits()));
            puzzle.givens.set(cell, Some(digit));
            if witness.get(cell) == Some(digit) {
                break;
            }
            match probe(&puzzle, PROBE, pace).await? {
                Progress::Solution(grid) => break witness = grid,
                Progress::Done => untried.remove(digit),
                Progress::Paused => return Ok(witness),
            }
        }
    }
    Ok(witness)
}

/// Looks for a solution within `nodes`. It fails only if the caller's budget is what stops it.
async fn probe(puzzle: &Puzzle, nodes: u64, pace: &Pace) -> Result<Progress, Error> {
    // Setting up a search takes about a node's time for every few cells.
    let setup = puzzle.givens.values().len() as u64 / 4;
    pace.pay(setup)?;
    pace.worked(setup).await;
    let (mut search, mut progress) = (Search::steady(puzzle)?, Progress::Paused);
    let mut advance = |share: &mut _| {
        progress = search.advance(share);
        progress != Progress::Paused
    };
    pace.lend(nodes, &mut advance).await;
    if progress == Progress::Paused && pace.left() == 0 { Err(Spent.into()) } else { Ok(progress) }
}
