//! What can be guessed at: a cell needs a digit, and a unit needs a place for each digit.

use super::network::{Network, cells_of};
use super::position::State;
use crate::grid::bits;

/// A digit in a cell, both from 0.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    pub digit: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Need {
    Digit { cell: usize },
    Place { unit: usize, digit: usize },
}

/// Per cell and digit, a number above 0.
pub(super) type Scores = [[f32; 9]];

impl Need {
    pub fn options(self, network: &Network, state: &State) -> Vec<Guess> {
        match self {
            Need::Digit { cell } => {
                bits(state.digits[cell].into()).map(|digit| Guess { cell, digit }).collect()
            }
            Need::Place { unit, digit } => {
                let places =
                    network.units[unit].iter().map(|&cell| Guess { cell: cell.into(), digit });
                places.filter(|it| state.digits[it.cell] >> digit & 1 != 0).collect()
            }
        }
    }

    /// The option with the highest score.
    pub fn best(self, network: &Network, state: &State, scores: &Scores) -> Option<Guess> {
        let score = |it: &Guess| scores[it.cell][it.digit];
        self.options(network, state).into_iter().max_by(|a, b| score(a).total_cmp(&score(b)))
    }
}

/// Visits each open need with the number of its options, and the sum of their scores.
#[inline(always)]
pub(super) fn each(
    network: &Network,
    state: &State,
    scores: &Scores,
    mut visit: impl FnMut(Need, u32, f32),
) {
    // Twelve numbers fill three vectors, and the last row stands for no cell.
    let mut live = [[0f32; 12]; 82];
    for cell in cells_of(state.open()) {
        let (set, mut sum) = (state.digits[cell], 0.0);
        for digit in bits(set.into()) {
            live[cell][digit] = scores[cell][digit];
            sum += scores[cell][digit];
        }
        visit(Need::Digit { cell }, set.count_ones(), sum);
    }
    for (unit, cells) in network.units.iter().enumerate() {
        let (mut sums, mut counts) = ([0f32; 12], [0u32; 12]);
        for row in cells.map(|cell| &live[usize::from(cell).min(81)]) {
            for digit in 0..12 {
                sums[digit] += row[digit];
                counts[digit] += u32::from(row[digit] > 0.0);
            }
        }
        for digit in (0..9).filter(|&digit| counts[digit] > 1) {
            visit(Need::Place { unit, digit }, counts[digit], sums[digit]);
        }
    }
}
