//! Counts under any rules: cuts the puzzle into parts, and visits the solutions of each.
//!
//! Where the rules ask only that digits differ, digits with the same candidates are *twins*. They
//! can trade places in any solution, so one part stands for those of all twins.

use super::tally::{Share, Tally};
use crate::constraint::{Kind, Layout};
use crate::grid::{DigitSet, bits};
use crate::pace::{Pace, Spent};
use crate::solve::{Explorer, General, Plan, Progress};

/// So many parts, or a few more, keep many threads busy to the end.
const PARTS: u32 = 512;

struct Part {
    position: Vec<u32>,
    /// How many parts it stands for.
    weight: u128,
    /// The product of the numbers of choices on the way here.
    siblings: u32,
}

/// Adds the solutions of a share of the parts to `tally`, until that is full.
pub(super) async fn count(
    layout: &Layout,
    allowed: &[DigitSet],
    share: Share,
    tally: &Tally,
    pace: &Pace,
) -> Result<(), Spent> {
    let plan = Plan::steady(layout);
    let Some(mut explorer) = Explorer::new(layout, allowed) else { return Ok(()) };
    let has_twins = layout.constraints.iter().all(|it| matches!(it.kind, Kind::Distinct));
    let mut waiting = vec![Part { position: explorer.position().into(), weight: 1, siblings: 1 }];
    let mut number = 0;
    while let Some(part) = waiting.pop().filter(|_| !tally.is_full()) {
        explorer.go_to(&part.position);
        let cells = explorer.candidates();
        let twins = if has_twins { twins(&cells, layout.size) } else { Vec::new() };
        let Some(cell) = cell_to_cut(&cells, &twins, part.siblings < PARTS) else {
            if share.has(number) {
                visit(General::new(plan.clone(), &cells), part.weight, tally, pace).await?;
            }
            number += 1;
            continue;
        };
        let choices = choices(cells[cell], &twins);
        for digit in bits(choices) {
            explorer.go_to(&part.position);
            if explorer.choose(cell, digit) {
                let kind = twins.iter().find(|&set| set >> digit & 1 != 0);
                waiting.push(Part {
                    position: explorer.position().into(),
                    weight: part.weight * u128::from(kind.map_or(1, |set| set.count_ones())),
                    siblings: part.siblings.saturating_mul(choices.count_ones()),
                });
            }
        }
        let nodes = explorer.take_nodes();
        pace.pay(nodes)?;
        pace.worked(nodes).await;
    }
    Ok(())
}

/// The sets of two or more digits that have the same candidates.
fn twins(cells: &[DigitSet], size: usize) -> Vec<u32> {
    let mut sets = vec![DigitSet::all(size).bits()];
    for digits in cells.iter().map(|digits| digits.bits()) {
        let halves = sets.iter().flat_map(|set| [set & digits, set & !digits]);
        sets = halves.filter(|set| set.count_ones() > 1).collect();
    }
    sets
}

/// The digits of a cell, with only the lowest of any twins.
fn choices(digits: DigitSet, twins: &[u32]) -> u32 {
    twins.iter().fold(digits.bits(), |digits, set| digits & !(set & (set - 1)))
}

/// The cell with the fewest choices, of those that hold twins. Failing that, of all that are open,
/// if more parts are wanted.
fn cell_to_cut(cells: &[DigitSet], twins: &[u32], wants_parts: bool) -> Option<usize> {
    let open = cells.iter().enumerate().filter(|(_, digits)| digits.bits().count_ones() > 1);
    let keys = open.map(|(cell, &digits)| {
        let choices = choices(digits, twins);
        (choices == digits.bits(), choices.count_ones(), cell)
    });
    keys.min().filter(|&(lacks_twins, ..)| wants_parts || !lacks_twins).map(|(.., cell)| cell)
}

async fn visit(mut search: General, weight: u128, tally: &Tally, pace: &Pace) -> Result<(), Spent> {
    let mut has_ended = false;
    pace.lend(u64::MAX, &mut |budget| {
        while !has_ended {
            match search.advance(budget) {
                Progress::Solution(_) => tally.add(weight),
                Progress::Done => has_ended = true,
                Progress::Paused => break,
            }
            has_ended |= tally.is_full();
        }
        has_ended
    })
    .await;
    if has_ended { Ok(()) } else { Err(Spent) }
}
