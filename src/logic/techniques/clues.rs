//! What one constraint rules out by itself. It serves every rule that has no technique of its own.

use super::prelude::*;
use crate::constraint::ClueWords;

pub const NAME: Name = Name::new("Clue", || phrase!("technique-clue"));

pub async fn find<const W: usize>(board: &Board<'_, W>, seeker: &mut Seeker<'_>) -> Flow {
    let options_of = |&cell: &Cell| board.digits.get(cell).map_or(board.of(cell), DigitSet::only);
    for constraint in &board.geometry.others {
        let open = board.open & constraint.cells.iter().copied().collect();
        let mut options = Vec::from_iter(constraint.cells.iter().map(options_of));
        if open.is_empty() || !constraint.narrow(&mut options) {
            continue;
        }
        seeker.pace.worked(options.len() as u64).await;
        let mut eliminations = Vec::new();
        for (&cell, kept) in constraint.cells.iter().zip(options) {
            eliminations
                .extend((board.of(cell) - kept).iter().map(|digit| Candidate { cell, digit }));
        }
        // A closed line has a cell twice.
        eliminations.sort_unstable();
        eliminations.dedup();
        seeker.offer(Deduction::removing(eliminations), &|proof| {
            proof.use_cells(open);
            constraint.cells.iter().for_each(|&cell| proof.show_cell(cell));
            let ClueWords { title, meaning, .. } =
                proof.show_clue(constraint.clue, &constraint.cells);
            proof.so(phrase!("step-clue", meaning, clue = title, cells = proof.cells(open)))
        })?;
    }
    GO_ON
}
