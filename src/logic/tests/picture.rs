//! Whether a step follows from what is drawn of it, by a plain search that knows no technique.

use crate::grid::{Cell, DigitSet};
use crate::logic::board::Board;
use crate::logic::step::{Candidate, Step};

/// The reader sees the placed digits, and the marks only if the step asks for them. A cell, or a
/// digit in a unit, counts as a premise only if all that seems left of it is pointed out.
pub fn proves(step: &Step, board: &Board) -> bool {
    let geometry = board.geometry;
    let seems_left = |cell: Cell| match step.needs_marks {
        true => step.marks[cell.index()],
        false => {
            let seen = geometry.peers(cell).into_iter().filter_map(|it| board.digits.get(it));
            DigitSet::all(geometry.size) - seen.collect()
        }
    };
    let of_cell =
        |cell| Vec::from_iter(seems_left(cell).iter().map(|digit| Candidate { cell, digit }));
    let mut choices = Vec::from_iter(board.open.into_iter().map(of_cell));
    for unit in geometry.all_units() {
        let inside =
            Vec::from_iter((board.open & geometry.unit(unit)).into_iter().flat_map(of_cell));
        let of_digit = |digit| inside.iter().copied().filter(|it| it.digit == digit).collect();
        choices.extend(geometry.digits().map(of_digit));
    }
    let is_drawn = |it: &Candidate| {
        step.candidates.iter().any(|drawn| (drawn.cell, drawn.digit) == (it.cell, it.digit))
    };
    choices.retain(|choice| !choice.is_empty() && choice.iter().all(is_drawn));
    step.eliminations.iter().all(|&gone| !can_hold(board, &given(board, &choices, gone)))
        && step
            .placements
            .iter()
            .all(|placed| !can_hold(board, &without(&choices, |it| it == placed)))
}

fn without(
    choices: &[Vec<Candidate>],
    is_gone: impl Fn(&Candidate) -> bool,
) -> Vec<Vec<Candidate>> {
    choices
        .iter()
        .map(|choice| choice.iter().copied().filter(|it| !is_gone(it)).collect())
        .collect()
}

/// The choices that are still to be made if `on` is true.
fn given(board: &Board, choices: &[Vec<Candidate>], on: Candidate) -> Vec<Vec<Candidate>> {
    let peers = board.geometry.peers(on.cell);
    let is_rival = |it: &Candidate| match it.digit == on.digit {
        true => peers.contains(it.cell),
        false => it.cell == on.cell,
    };
    let mut rest = without(choices, is_rival);
    rest.retain(|choice| !choice.contains(&on));
    rest
}

fn can_hold(board: &Board, choices: &[Vec<Candidate>]) -> bool {
    let shortest = choices.iter().min_by_key(|choice| choice.len());
    shortest.is_none_or(|ways| ways.iter().any(|&way| can_hold(board, &given(board, choices, way))))
}
