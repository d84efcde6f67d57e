//! Solving as the scale does it: always by the easiest step that there is.

use super::advice;
use super::board::Board;
use super::cells::NARROW;
use super::chains::nested::{Leads, Level};
use super::deduction::{Deduction, Tenths};
use super::geometry::Geometry;
use super::name::Name;
use super::proof::{Story, Told};
use super::rating::{Difficulty, Rating};
use super::rung::{Kind, Rung};
use super::seeker::{Breadth, STOP};
use super::step::Step;
use super::stock::{SLOW, Stock};
use super::techniques::trial;
use crate::grid::{Cell, Grid};
use crate::pace::{Pace, Spent};
use crate::puzzle::Puzzle;

/// About how long it takes to put a step into words, in nodes.
pub(super) const WORDING: u64 = 20;

/// The part of the ladder that a walk may use.
#[derive(Clone, Copy)]
struct Reach {
    ceiling: Tenths,
    /// Whether the puzzle is known to have one solution.
    is_unique: bool,
    /// Seeds' puzzles were dug before the last cell of a cage had a rung of its own.
    is_for_seeds: bool,
}

impl Reach {
    const ALL: Reach = Reach { ceiling: Tenths::MAX, is_unique: true, is_for_seeds: false };
    /// What is found sooner than a lead is followed.
    const QUICK: Reach = Reach { ceiling: SLOW, ..Reach::ALL };

    /// Finds the easiest step within reach, and returns what `keep` makes of it.
    async fn easiest<const W: usize, T>(
        self,
        board: &Board<'_, W>,
        pace: &Pace,
        keep: &dyn Fn(Deduction, Story) -> T,
    ) -> Result<Option<T>, Spent> {
        let mut found = None;
        for rung in Rung::LADDER {
            let allowed = match rung.kind {
                Kind::Cages if rung.rating <= Difficulty::Easy.ceiling() => !self.is_for_seeds,
                Kind::Plain | Kind::Direct | Kind::Cages | Kind::Clues => true,
                Kind::Unique => self.is_unique,
                Kind::Familiar => false,
            };
            if allowed && rung.rating <= self.ceiling {
                let mut take = |deduction, story: Story| {
                    found = Some(keep(deduction, story));
                    STOP
                };
                if rung.search(board, Breadth::Best, pace, &mut take).await?.is_break() {
                    break;
                }
            }
        }
        Ok(found)
    }

    /// Takes steps until `is_done` or none is left, and returns the hardest.
    async fn walk<const W: usize>(
        self,
        board: &mut Board<'_, W>,
        is_done: impl Fn(&Board<W>) -> bool,
        pace: &Pace,
    ) -> Result<Deduction, Spent> {
        let mut hardest = Deduction::default();
        while !is_done(board) {
            let Some(deduction) = self.easiest(board, pace, &|deduction, _| deduction).await?
            else {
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

/// A walk over the whole scale, nested chains included.
#[derive(Default)]
struct Ascent {
    /// Whether it takes the steps that hints prefer, and so leaves the scale.
    is_familiar: bool,
    hardest: Tenths,
    leads: Leads,
    stock: Stock,
}

impl Ascent {
    /// The next step, as `keep` makes it, or `take` if it is told already. The caller notes its
    /// rating in `hardest`.
    async fn next<const W: usize, T>(
        &mut self,
        board: &Board<'_, W>,
        pace: &Pace,
        keep: &dyn Fn(Deduction, Story) -> T,
        take: fn(Told) -> T,
    ) -> Result<Option<T>, Spent> {
        if W != NARROW {
            return Ok(match Reach::QUICK.easiest(board, pace, keep).await? {
                None => {
                    self.stock.next(board, self.hardest, self.is_familiar, pace).await?.map(take)
                }
                found => found,
            });
        }
        if !self.leads.is_empty() {
            if let Some(found) = Reach::QUICK.easiest(board, pace, keep).await? {
                return Ok(Some(found));
            }
            if let Some(found) = self.leads.next(board, self.hardest, pace, keep).await? {
                return Ok(Some(found));
            }
        }
        let found = match self.is_familiar {
            true => advice::easiest(board, Rung::LADDER, false, pace, keep).await?.map(|it| it.1),
            false => Reach::ALL.easiest(board, pace, keep).await?,
        };
        if found.is_some() {
            return Ok(found);
        }
        self.leads = Leads::scan(board, &Level::ALL, pace).await?;
        self.leads.next(board, Tenths::MAX, pace, keep).await
    }
}

pub(super) async fn explain<const W: usize>(
    mut board: Board<'_, W>,
    solution: &Grid,
    is_familiar: bool,
    pace: &Pace,
) -> Result<Vec<Step>, Spent> {
    let (mut steps, mut ascent) = (Vec::new(), Ascent { is_familiar, ..Ascent::default() });
    while !board.open.is_empty() {
        let tell = |deduction, story: Story| Told::new(&board, deduction, story);
        let found = ascent.next(&board, pace, &tell, |told| told).await?;
        let Some(told) = found.or_else(|| trial::step(&board, solution)) else { break };
        let deduction = told.deduction.clone();
        ascent.hardest = ascent.hardest.max(deduction.rating);
        steps.push(told.shown_on(&board));
        board.apply(&deduction);
        pace.worked(WORDING).await;
    }
    Ok(steps)
}

pub(super) async fn rate<const W: usize>(
    mut board: Board<'_, W>,
    pace: &Pace,
) -> Result<Rating, Spent> {
    let (mut name, mut ascent) = (Name::NONE, Ascent::default());
    while !board.open.is_empty() {
        let Some(deduction) =
            ascent.next(&board, pace, &|deduction, _| deduction, |told| told.deduction).await?
        else {
            return Ok(Rating::new(ascent.hardest.max(trial::RATING), trial::TRIAL, true));
        };
        board.apply(&deduction);
        if deduction.rating > ascent.hardest {
            (ascent.hardest, name) = (deduction.rating, deduction.technique());
        }
    }
    Ok(Rating::new(ascent.hardest, name, false))
}

/// Whether no rung of the scale has a step.
pub(super) async fn is_stuck<const W: usize>(
    board: &Board<'_, W>,
    pace: &Pace,
) -> Result<bool, Spent> {
    Ok(Reach::ALL.easiest(board, pace, &|deduction, _| deduction).await?.is_none())
}

/// The hardest step's technique, if the rungs up to `ceiling` solve the puzzle.
pub(super) async fn hardest<const W: usize>(
    mut board: Board<'_, W>,
    ceiling: Tenths,
    pace: &Pace,
) -> Result<Option<Name>, Spent> {
    if ceiling == Tenths::MAX {
        return Ok(Some(rate(board, pace).await?.name));
    }
    let reach = Reach { ceiling, ..Reach::ALL };
    let hardest = reach.walk(&mut board, |board| board.open.is_empty(), pace).await?;
    Ok(hardest.name.filter(|_| board.open.is_empty()))
}

/// The difficulty of a puzzle with one solution. It stops as soon as that is plain.
pub(crate) async fn difficulty<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    pace: &Pace,
) -> Result<Difficulty, Spent> {
    let mut board = Board::new(geometry, puzzle);
    let reach = Reach { ceiling: Difficulty::Hard.ceiling(), is_unique: true, is_for_seeds: true };
    let hardest = reach.walk(&mut board, |board| board.open.is_empty(), pace).await?;
    Ok(if board.open.is_empty() { Difficulty::of(hardest.rating) } else { Difficulty::Diabolical })
}

/// Whether the techniques up to a rating of `ceiling` fill `cells`, without assuming that the
/// puzzle has only one solution.
pub(crate) async fn can_deduce<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    cells: &[Cell],
    ceiling: Tenths,
    pace: &Pace,
) -> Result<bool, Spent> {
    let mut board = Board::new(geometry, puzzle);
    let is_done = |board: &Board<W>| cells.iter().all(|&cell| !board.open.contains(cell));
    Reach { ceiling, is_unique: false, is_for_seeds: true }.walk(&mut board, is_done, pace).await?;
    Ok(is_done(&board))
}
