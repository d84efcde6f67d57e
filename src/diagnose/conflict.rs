//! A minimal set of givens that cannot all hold.
//!
//! Givens are taken away for as long as the rest still have no solution. Many sets are minimal in
//! that sense, and a person wants a small one, so the search starts from the plainest contradiction.

use super::trials::Trials;
use crate::constraint::Layout;
use crate::grid::{Cell, Digit, DigitSet, Grid};

pub async fn find(
    givens: &Grid,
    layout: &Layout,
    plain_fault: Option<&[Cell]>,
    trials: &mut Trials<'_>,
) -> Vec<Cell> {
    let start = plain_fault.map(<[Cell]>::to_vec);
    let start = start.or_else(|| plain_contradiction(givens, layout));
    let mut kept = givens.clone();
    for (cell, _) in givens.filled() {
        if start.as_ref().is_some_and(|start| !start.contains(&cell)) {
            kept.set(cell, None);
        }
    }
    // With boxes alone, any one given has a solution, so a clashing pair is minimal already.
    if plain_fault.is_none() || !layout.has_boxes_only() {
        // First keep to contradictions that need no search, as those have few givens.
        shrink(&mut kept, 1, trials).await;
        let nodes = if layout.size <= 9 { 50_000 } else { 3_000 };
        let is_minimal = shrink(&mut kept, nodes, trials).await;
        trials.is_complete &= is_minimal;
    }
    kept.filled().map(|(cell, _)| cell).collect()
}

/// Takes away each given without which `kept` fails within `nodes`. False if a trial was left open.
async fn shrink(kept: &mut Grid, nodes: u64, trials: &mut Trials<'_>) -> bool {
    let cells: Vec<Cell> = kept.filled().map(|(cell, _)| cell).collect();
    let (mut rest, mut stride, mut is_minimal) = (&cells[..], 1, true);
    // The repairs matter more, and get the larger part of the work.
    while !rest.is_empty() && trials.percent_left() > 50 {
        // Strides double while givens go, so that a large grid takes few trials.
        let (these, after) = rest.split_at(rest.len().min(stride));
        let mut fewer = kept.clone();
        these.iter().for_each(|&cell| fewer.set(cell, None));
        match trials.fails(&fewer, nodes).await {
            Some(true) => (*kept, rest, stride) = (fewer, after, stride * 2),
            _ if these.len() > 1 => stride = 1,
            outcome => (rest, is_minimal) = (after, is_minimal && outcome.is_some()),
        }
    }
    is_minimal && rest.is_empty()
}

/// The givens that leave a digit no place in some unit, or a cell no digit: the fewest such.
fn plain_contradiction(givens: &Grid, layout: &Layout) -> Option<Vec<Cell>> {
    let size = layout.size;
    // Per cell and digit, a given that bars the digit from the cell.
    let mut barred_by: Vec<Option<Cell>> = vec![None; layout.board.slots() * size];
    let slot = |cell: Cell, digit: Digit| cell.index() * size + digit.index();
    for unit in &layout.units {
        for &given in &unit.cells {
            let Some(digit) = givens.get(given) else { continue };
            for &cell in unit.cells.iter().filter(|&&cell| cell != given) {
                barred_by[slot(cell, digit)] = Some(given);
            }
        }
    }
    let reason = |cell: Cell, digit: Digit| {
        barred_by[slot(cell, digit)].or(givens.get(cell).filter(|&own| own != digit).map(|_| cell))
    };
    let mut fewest: Option<Vec<Cell>> = None;
    let mut consider = |reasons: &mut dyn Iterator<Item = Option<Cell>>| {
        let mut cells = Vec::new();
        for reason in reasons {
            let Some(cell) = reason else { return };
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        if fewest.as_ref().is_none_or(|fewest| cells.len() < fewest.len()) {
            fewest = Some(cells);
        }
    };
    let digits = DigitSet::all(size);
    for unit in &layout.units {
        for digit in digits.iter() {
            consider(&mut unit.cells.iter().map(|&cell| reason(cell, digit)));
        }
    }
    for cell in layout.board.cells() {
        consider(&mut digits.iter().map(|digit| reason(cell, digit)));
    }
    fewest
}
