//! The answers that online judges expect.

use crate::error::Error;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solve::{Trace, solve};

const LETTERS: &str = "ABCDEFGHIJKLMNOP";

/// The classic engine's solution, or for what that engine does not take, any.
pub fn judge(case: &Puzzle) -> Result<Option<Puzzle>, Error> {
    let lettered = as_lettered(case);
    let case = lettered.as_ref().unwrap_or(case);
    let solution = match Trace::new(case) {
        Ok(classic) => classic.solution(),
        Err(_) => solve(case)?.solution,
    };
    Ok(solution.map(|solution| solved(case, solution)))
}

/// A 16×16 that shows nothing but `A` to `G` is read as the end of `1`–`G`. To a judge, whose
/// alphabet is `A`–`P`, they are its start.
fn as_lettered(case: &Puzzle) -> Option<Puzzle> {
    let is_bare = case.symbols.is_none() && !case.decimal && case.candidates.is_none();
    if case.size() != LETTERS.len() || !is_bare || !case.rules.are_boxes_only() {
        return None;
    }
    let letter = |&value: &u8| (!(1..=9).contains(&value)).then(|| value.saturating_sub(9));
    let values: Vec<u8> = case.givens.values().iter().map(letter).collect::<Option<_>>()?;
    Some(Puzzle { givens: Grid::new(&values).ok()?, symbols: Some(LETTERS.into()), ..case.clone() })
}

/// A solution with the title, the alphabet and the boxes of its puzzle.
pub fn solved(puzzle: &Puzzle, solution: Grid) -> Puzzle {
    let mut solved = Puzzle::new(solution);
    solved.title.clone_from(&puzzle.title);
    solved.symbols.clone_from(&puzzle.symbols);
    solved.grids.clone_from(&puzzle.grids);
    solved.decimal = puzzle.decimal;
    solved.rules.box_shape = puzzle.rules.box_shape;
    solved
}
