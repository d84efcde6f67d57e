//! Settles on clues and answers, and says which cells a person should look at.

use crate::mend::{Mended, mend};
use crate::roles::split::Split;
use crate::sheet::{Cell, Sheet};
use crate::statistics::rank;
use crate::verdict::{Solver, Verdict};

/// Hardly a setter gives a 9×9 more. Any of so many digits may be an answer that looks like a clue.
const MOST_CLUES: usize = 54;

/// The digits of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Digits {
    /// A digit a cell, 0 for none.
    pub clues: Vec<u8>,
    /// The player's own digits, in the same way.
    pub answers: Vec<u8>,
    /// The cells that may be misread, in order.
    pub doubts: Vec<usize>,
}

pub fn decide<E>(sheet: &Sheet, splits: &[Split], solve: Solver<E>) -> Result<Digits, E> {
    let (printed, styled) = splits.split_last().expect("there is a last split");
    let evident = styled.iter().find(|split| split.is_evident);
    for split in styled {
        let overruled = evident.filter(|_| !split.is_evident);
        // Mending does this and more for a split that is evident.
        let generous = split.with_unsure_as_clues().filter(|_| !split.is_evident);
        for split in [Some(split), generous.as_ref()].into_iter().flatten() {
            if let Some(mended) = as_it_is(sheet, split, solve)? {
                return Ok(digits(sheet, &split.despite(overruled), Some(mended)));
            }
        }
        let is_first_evident = evident.is_some_and(|first| std::ptr::eq(first, split));
        if is_first_evident && let Some(mended) = mend(sheet, split, solve)? {
            return Ok(digits(sheet, split, Some(mended)));
        }
    }
    let printed = printed.despite(evident.or(styled.first()));
    let mended = match as_it_is(sheet, &printed, solve)? {
        None if evident.is_none() => mend(sheet, &printed, solve)?,
        mended => mended,
    };
    Ok(digits(sheet, evident.filter(|_| mended.is_none()).unwrap_or(&printed), mended))
}

fn as_it_is<E>(sheet: &Sheet, split: &Split, solve: Solver<E>) -> Result<Option<Mended>, E> {
    Ok(match solve(&split.clues(sheet))? {
        Verdict::Unique(solution) => Some(Mended { changes: vec![], solution, rivals: vec![] }),
        Verdict::Faulty => None,
    })
}

fn digits(sheet: &Sheet, split: &Split, mended: Option<Mended>) -> Digits {
    let mut clues = split.clues(sheet);
    let mut answers: Vec<u8> =
        sheet.cells.iter().zip(&clues).map(|(it, clue)| it.digit - clue).collect();
    let is_in_doubt = |&at: &usize| {
        let (cell, odds) = (&sheet.cells[at], split.odds[at]);
        cell.is_unclear
            || cell.strange > 0.3
            || match &mended {
                Some(mended) => is_doubtful(cell, odds, mended.solution[at]),
                None => is_suspect(cell, odds),
            }
    };
    let mut doubts: Vec<usize> = (0..clues.len()).filter(is_in_doubt).collect();
    let count = clues.iter().filter(|&&clue| clue > 0).count();
    if mended.is_none() && 6 * doubts.len() > clues.len() {
        // So much has gone wrong that the mesh itself may be out of place.
        doubts = (0..clues.len()).collect();
    } else if sheet.mesh.size == 9 && count > MOST_CLUES {
        doubts.extend(sheet.digits().map(|(at, _)| at));
    }
    if let Some(Mended { changes, rivals, .. }) = mended {
        for change in changes {
            let (cell, digit) = (change.cell, change.digit);
            (clues[cell], answers[cell]) = if change.is_clue { (digit, 0) } else { (0, digit) };
            doubts.push(cell);
        }
        doubts.extend(rivals);
    }
    rank(&mut doubts, |&cell| -(cell as f32));
    doubts.dedup();
    Digits { clues, answers, doubts }
}

/// In a proper puzzle. A misread digit seldom leaves it proper, but a lost clue often does.
fn is_doubtful(cell: &Cell, odds: f32, solution: u8) -> bool {
    if cell.digit == 0 {
        cell.costs[usize::from(solution)] < 6.0 || cell.margin() < 2.5
    } else if cell.digit == solution {
        cell.margin() < if odds > 0.0 { 2.0 } else { 1.0 } || odds.abs() < 3.0
    } else {
        // The player is about to be told of a mistake.
        cell.handwritten > -2.0 || cell.margin() < 6.0
    }
}

/// In a faulty puzzle, which is more often misread than misprinted.
fn is_suspect(cell: &Cell, odds: f32) -> bool {
    cell.margin() < 6.0 || cell.strange > 0.05 || (cell.digit > 0 && odds.abs() < 5.5)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::find::mesh::Mesh;
    use crate::geometry::Point;
    use crate::roles::split::CERTAIN;
    use crate::symbols::Alphabet;

    const SEEN: &str = "1004001003004003";

    fn grid(text: &str) -> Vec<u8> {
        text.bytes().map(|mark| mark - b'0').collect()
    }

    /// Reads `SEEN`, where each of `others` is a cell, another digit for it and that digit's cost.
    /// The solver finds a solution for the grids in `proper` alone.
    fn read(others: &[(usize, usize, f32)], answers: &[usize], proper: &[(&str, &str)]) -> Digits {
        let clear = |digit: u8| {
            let costs = (0..5).map(|other| if other == digit { 0.0 } else { 10.0 }).collect();
            Cell { digit, costs, handwritten: -9.0, ..Cell::default() }
        };
        let mut cells: Vec<Cell> = grid(SEEN).into_iter().map(clear).collect();
        others.iter().for_each(|&(cell, digit, cost)| cells[cell].costs[digit] = cost);
        let mesh = Mesh::new(4, |_, _| Point::default());
        let sheet = Sheet { mesh, alphabet: Alphabet::Numbers, cells, caged: 0.0 };
        let odds =
            (0..16).map(|at| if answers.contains(&at) { -CERTAIN } else { CERTAIN }).collect();
        let mut solve = |clues: &[u8]| {
            let known = proper.iter().find(|(puzzle, _)| grid(puzzle) == clues);
            Ok::<_, ()>(known.map_or(Verdict::Faulty, |(_, it)| Verdict::Unique(grid(it))))
        };
        decide(&sheet, &[Split { odds, is_evident: true }], &mut solve).unwrap()
    }

    const FIRST: (&str, &str) = ("2004001003004003", "2134341213414223");
    const SECOND: (&str, &str) = ("1002001003004003", "1432321423414123");

    #[test]
    fn a_plausible_change_is_made_and_doubted() {
        let digits = read(&[(0, 2, 3.0)], &[], &[FIRST]);
        assert_eq!((digits.clues, digits.doubts), (grid(FIRST.0), vec![0]));
    }

    #[test]
    fn a_clear_digit_stays_though_a_change_would_mend_the_puzzle() {
        let digits = read(&[], &[], &[FIRST]);
        assert_eq!((digits.clues, digits.doubts), (grid(SEEN), vec![]));
    }

    #[test]
    fn a_close_rival_cancels_the_change() {
        let digits = read(&[(0, 2, 3.0), (3, 2, 3.5)], &[], &[FIRST, SECOND]);
        assert_eq!((digits.clues, digits.doubts), (grid(SEEN), vec![0, 3]));
    }

    #[test]
    fn a_wrong_answer_is_doubted_and_never_corrected() {
        let digits = read(&[(0, 2, 3.0)], &[0], &[("0004001003004003", FIRST.1)]);
        assert_eq!((digits.answers[0], digits.doubts), (1, vec![0]));
    }

    #[test]
    fn a_clue_that_may_be_lost_is_doubted_in_a_proper_puzzle() {
        let digits = read(&[(1, 2, 4.0), (2, 1, 4.0)], &[], &[(SEEN, "1234341223414123")]);
        assert_eq!((digits.clues, digits.doubts), (grid(SEEN), vec![1]));
    }
}
