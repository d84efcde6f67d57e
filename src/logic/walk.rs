//! Solving as the scale does it: always by the easiest step that there is.

use super::board::Board;
use super::deduction::{Breadth, Deduction, STOP, Story, Tenths};
use super::geometry::Geometry;
use super::ladder::{Kind, Rung, TRIAL_RATING};
use super::proof::Told;
use super::rating::points;
use super::techniques::trial;
use super::{Difficulty, Rating, Step};
use crate::{Budget, Cell, Error, Grid, Puzzle};

/// The part of the ladder that a walk may use.
#[derive(Clone, Copy)]
struct Reach {
    ceiling: Tenths,
    /// Whether the puzzle is known to have one solution.
    is_unique: bool,
}

impl Reach {
    const ALL: Reach = Reach { ceiling: Tenths::MAX, is_unique: true };

    /// Finds the easiest step within reach, and returns what `keep` makes of it.
    fn easiest<const W: usize, T>(
        self,
        board: &Board<W>,
        budget: &mut Budget,
        keep: impl Fn(Deduction, Story) -> T,
    ) -> Result<Option<T>, Error> {
        let mut found = None;
        for rung in &Rung::LADDER {
            let allowed = match rung.kind {
                Kind::Plain | Kind::Direct | Kind::Cages => true,
                Kind::Unique => self.is_unique,
                Kind::Familiar => false,
            };
            if allowed && rung.rating <= self.ceiling {
                let flow = rung.search(board, Breadth::Best, budget, &mut |deduction, story| {
                    found = Some(keep(deduction, story));
                    STOP
                })?;
                if flow.is_break() {
                    break;
                }
            }
        }
        Ok(found)
    }

    /// Takes steps until `is_done` or none is left, and returns the hardest.
    fn walk<const W: usize>(
        self,
        board: &mut Board<W>,
        is_done: impl Fn(&Board<W>) -> bool,
        budget: &mut Budget,
    ) -> Result<Deduction, Error> {
        let mut hardest = Deduction::default().named("None");
        while !is_done(board) {
            let Some(deduction) = self.easiest(board, budget, |deduction, _| deduction)? else {
                break;
            };
            board.apply(&deduction);
            if deduction.rating > hardest.rating {
                hardest = deduction;
            }
        }
        Ok(hardest)
    }
}

pub(super) fn explain<const W: usize>(
    mut board: Board<W>,
    solution: &Grid,
    budget: &mut Budget,
) -> Result<Vec<Step>, Error> {
    let mut steps = Vec::new();
    while !board.open.is_empty() {
        let found = Reach::ALL
            .easiest(&board, budget, |deduction, story| Told::new(&board, deduction, story))?;
        let Some(told) = found.or_else(|| trial::step(&board, solution)) else { break };
        board.apply(&told.deduction);
        steps.push(told.step);
    }
    Ok(steps)
}

pub(super) fn rate<const W: usize>(
    mut board: Board<W>,
    budget: &mut Budget,
) -> Result<Rating, Error> {
    let mut hardest = Reach::ALL.walk(&mut board, |board| board.open.is_empty(), budget)?;
    let lower_bound = !board.open.is_empty();
    if lower_bound {
        hardest = Deduction::default().named(trial::NAME).plus(hardest.rating.max(TRIAL_RATING));
    }
    let Deduction { rating, technique, .. } = hardest;
    Ok(Rating {
        rating: points(rating),
        lower_bound,
        difficulty: Difficulty::of(rating),
        technique,
    })
}

/// The difficulty of a puzzle with one solution. It stops as soon as that is plain.
pub(crate) fn difficulty<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Difficulty, Error> {
    let mut board = Board::new(geometry, puzzle);
    let reach = Reach { ceiling: Difficulty::Hard.ceiling(), is_unique: true };
    let hardest = reach.walk(&mut board, |board| board.open.is_empty(), budget)?;
    Ok(if board.open.is_empty() { Difficulty::of(hardest.rating) } else { Difficulty::Diabolical })
}

/// Whether the techniques up to a rating of `ceiling` fill `cells`, without assuming that the
/// puzzle has only one solution.
pub(crate) fn can_deduce<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    cells: &[Cell],
    ceiling: Tenths,
    budget: &mut Budget,
) -> Result<bool, Error> {
    let mut board = Board::new(geometry, puzzle);
    let is_done = |board: &Board<W>| cells.iter().all(|&cell| !board.open.contains(cell));
    Reach { ceiling, is_unique: false }.walk(&mut board, is_done, budget)?;
    Ok(is_done(&board))
}
