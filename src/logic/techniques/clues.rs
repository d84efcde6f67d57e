//! What one clue rules out by itself. It serves every rule that has no technique of its own.

use super::prelude::*;
use crate::constraint::{ClueWords, Constraint};
use crate::grid::bits;

pub const NAME: Name = Name::new("Clue", || phrase!("technique-clue"));

/// A sentence names no more cells than this.
const MOST_NAMED: usize = 9;

pub async fn find<const W: usize>(board: &Board<'_, W>, seeker: &mut Seeker<'_>) -> Flow {
    // A rule over the whole board is taken a pair or a square at a time.
    let clues = &board.geometry.layout.clues;
    let is_one_clue =
        |a: &Constraint, b: &Constraint| a.clue == b.clue && !clues[a.clue].cells.is_empty();
    let mut parts = Vec::new();
    for constraints in board.geometry.others.chunk_by(is_one_clue) {
        let cells: Cells<W> = constraints.iter().flat_map(|it| &it.cells).copied().collect();
        parts.extend((!(cells & board.open).is_empty()).then_some((constraints, cells)));
    }
    // The fewer cells are open, the easier the clue.
    parts.sort_by_key(|it| (it.1 & board.open).len());
    let digits_of = |cell: Cell| board.digits.get(cell).map_or(board.of(cell), DigitSet::only);
    let mut sets = Vec::from_iter((0..board.candidates.len()).map(Cell::new).map(digits_of));
    for &(constraints, cells) in &parts {
        let (open, holds) = (cells & board.open, narrow(constraints, &mut sets));
        seeker.pace.worked(cells.len() as u64).await;
        let mut eliminations = Vec::new();
        for cell in cells {
            let kept = std::mem::replace(&mut sets[cell.index()], digits_of(cell));
            eliminations
                .extend((board.of(cell) - kept).iter().map(|digit| Candidate { cell, digit }));
        }
        eliminations.retain(|_| holds);
        let changed: Cells<W> = eliminations.iter().map(|it| it.cell).collect();
        seeker.offer(Deduction::removing(eliminations), &|proof| {
            let ClueWords { title, meaning, .. } = show(proof, constraints[0].clue, cells, open);
            let named = if open.len() > MOST_NAMED { changed } else { open };
            let cells = proof.cells(named.into_iter().take(MOST_NAMED));
            proof.so(phrase!("step-clue", meaning, clue = title, cells))
        })?;
    }
    for &(constraints, cells) in &parts {
        for constraint in constraints {
            let own = board.open & constraint.cells.iter().copied().collect();
            let certain = constraint
                .certain(&Vec::from_iter(constraint.cells.iter().map(|&it| digits_of(it))));
            for digit in bits(certain).map(Digit::from_index) {
                let places = own & board.places(digit);
                seeker.offer(Deduction::removing(board.seeing_all(places, digit)), &|proof| {
                    proof.mark(places, DigitSet::only(digit), Role::On);
                    let cage = show(proof, constraint.clue, cells, cells & board.open).title;
                    let (a_digit, cells) = (proof.a(digit), proof.cells(places));
                    proof.so(phrase!("step-cage-pointing", cage, a_digit, cells))
                })?;
            }
        }
    }
    GO_ON
}

/// Applies the constraints to the sets of the board until they change nothing. False if one fails.
fn narrow(constraints: &[Constraint], sets: &mut [DigitSet]) -> bool {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for constraint in constraints {
            let mut own = Vec::from_iter(constraint.cells.iter().map(|cell| sets[cell.index()]));
            if !constraint.narrow(&mut own) {
                return false;
            }
            for (cell, kept) in constraint.cells.iter().zip(own) {
                has_changed |= !(sets[cell.index()] - kept).is_empty();
                sets[cell.index()] = sets[cell.index()] & kept;
            }
        }
    }
    true
}

fn show<const W: usize>(
    proof: &mut Proof,
    clue: usize,
    cells: Cells<W>,
    open: Cells<W>,
) -> ClueWords {
    proof.use_cells(open);
    cells.into_iter().for_each(|cell| proof.show_cell(cell));
    proof.show_clue(clue, &Vec::from_iter(cells))
}
