//! Choosing the step that helps a player most: the start of a short way to the next digit.

use super::board::{Board, marks_of};
use super::chains::nested::{Leads, Level};
use super::deduction::{Choice, Deduction, Tenths};
use super::proof::{Story, Told};
use super::rung::{Kind, Rung};
use super::seeker::{Breadth, GO_ON, STOP};
use super::step::Candidate;
use crate::pace::{Pace, Spent};

/// How much harder than a technique's easiest find another may be, if it frees a digit.
const SLACK: Tenths = 1;
/// How many finds of one technique are tried for that.
const MOST_TRIED: usize = 100;
/// How far to look ahead, in the units of [`effort`].
const HORIZON: usize = 48;

/// What it takes to find a step, roughly. The look ahead is bounded by this and not by a clock.
fn effort(step: &Deduction) -> usize {
    match step.rating {
        ..65 => 1,
        65..75 => 3,
        _ => 12,
    }
}

/// Looks ahead by easiest steps to the next digit, and returns the first step that the digit needs.
pub(super) async fn next_step<const W: usize>(
    board: &Board<'_, W>,
    pace: &Pace,
) -> Result<Option<Told>, Spent> {
    let (mut ahead, mut way, mut spent) = (board.clone(), Vec::new(), 0);
    let mut highest_rung = 0;
    let tell = |deduction, story: Story| Told::new(board, deduction, story);
    while spent < HORIZON {
        // The scale rates a naked single for someone without pencil marks. With them it is plain.
        let is_marked = |cell| marks_of(board.puzzle, cell).is_some();
        let shows_single = ahead.cells_with(|count| count == 1).into_iter().any(is_marked);
        let tell_ahead = |deduction, story: Story| Told::new(&ahead, deduction, story);
        let found = easiest(&ahead, Rung::LADDER, shows_single, pace, &tell_ahead).await?;
        let Some((rung, told)) = found else { break };
        ahead.apply(&told.deduction);
        spent += effort(&told.deduction);
        highest_rung = highest_rung.max(rung);
        let has_arrived = told.deduction.placement.is_some();
        way.push(told);
        if has_arrived {
            way = needed_steps(board, way);
            // One step that frees a digit beats several, if it takes no harder technique.
            let rungs = if way.len() > 2 { highest_rung + 1 } else { 0 };
            for rung in &Rung::LADDER[..rungs] {
                if let Some(shortcut) = best_of(rung, board, true, pace, &tell).await? {
                    return Ok(Some(shortcut));
                }
            }
            break;
        }
    }
    if !way.is_empty() {
        return Ok(way.into_iter().next());
    }
    Leads::scan(board, &Level::ALL, pace).await?.next(board, Tenths::MAX, pace, &tell).await
}

/// What `keep` makes of the best step of the first rung that has any, with that rung's number.
pub(super) async fn easiest<const W: usize, T>(
    board: &Board<'_, W>,
    rungs: &[Rung<W>],
    shows_single: bool,
    pace: &Pace,
    keep: &dyn Fn(Deduction, Story) -> T,
) -> Result<Option<(usize, T)>, Spent> {
    for (number, rung) in rungs.iter().enumerate() {
        if !(shows_single && rung.kind == Kind::Direct)
            && let Some(told) = best_of(rung, board, false, pace, keep).await?
        {
            return Ok(Some((number, told)));
        }
    }
    Ok(None)
}

/// A technique's first find that places or frees a digit; else its first, unless it `must_free` one.
async fn best_of<const W: usize, T>(
    rung: &Rung<W>,
    board: &Board<'_, W>,
    must_free: bool,
    pace: &Pace,
    keep: &dyn Fn(Deduction, Story) -> T,
) -> Result<Option<T>, Spent> {
    let (mut best, mut tried) = (None, 0);
    let mut take = |deduction: Deduction, story: Story| {
        let frees_digit = deduction.placement.is_some() || {
            let mut after = board.clone();
            after.apply(&deduction);
            after.has_single()
        };
        if frees_digit || (best.is_none() && !must_free) {
            best = Some(keep(deduction, story));
        }
        tried += 1;
        if frees_digit || tried == MOST_TRIED { STOP } else { GO_ON }
    };
    let _ = rung.search(board, Breadth::Within(SLACK), pace, &mut take).await?;
    Ok(best)
}

/// Keeps the last step of `way` and those that it rests on. The first of them rests on none, so it
/// holds on `board` as it is.
fn needed_steps<const W: usize>(board: &Board<W>, mut way: Vec<Told>) -> Vec<Told> {
    let narrows = |gone: &Candidate, choice: &Choice| match *choice {
        Choice::Cell(cell) => gone.cell == cell,
        Choice::Unit(unit, digit) => {
            gone.digit == digit && board.geometry.unit(unit).contains(gone.cell)
        }
    };
    let mut needed: Vec<Told> = way.pop().into_iter().collect();
    for told in way.into_iter().rev() {
        let mut premises = needed.iter().flat_map(|later| &later.premises);
        if premises.any(|choice| told.deduction.eliminations.iter().any(|it| narrows(it, choice))) {
            needed.push(told);
        }
    }
    needed.reverse();
    needed
}
