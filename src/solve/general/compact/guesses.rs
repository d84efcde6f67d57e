//! Where to guess: where there are few options for the failures lately seen there.
//!
//! Under sums a failure is a matter of cells, whatever their digits. Under other rules it is often
//! one of a digit, such as the 9 that must end some thermometer, so each candidate has its weight.

use super::needs::{self, Guess, Need};
use super::network::{Network, SLOTS, cells_of};
use super::position::{Failure, Position, State};
use crate::grid::bits;

/// Each failure counts this much more than the one before.
const RECENCY: f32 = 1.0005;
/// Weights are scaled down by this before they can overflow.
const CEILING: f32 = 1e12;
/// One over the square of a number of options.
const FEWNESS: [f32; 10] = {
    let (mut table, mut count) = ([0.0; 10], 1);
    while count < 10 {
        table[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    table
};

/// It is empty until the first guess.
#[derive(Default)]
pub(super) struct Guesses {
    cells: Vec<f32>,
    /// Empty under sums.
    candidates: Vec<[f32; 9]>,
    /// What the present failure adds.
    bump: f32,
}

impl Guesses {
    /// A cell starts with more weight the more it is tied to.
    fn new(network: &Network) -> Guesses {
        let nodes = network.nodes.iter();
        let mut cells = Vec::from_iter(nodes.map(|it| {
            1.0 + 0.5 * it.arcs.len() as f32 + 0.05 * it.peer_list.len().saturating_sub(20) as f32
        }));
        for filter in &network.filters {
            filter
                .cells
                .iter()
                .for_each(|&cell| cells[usize::from(cell)] += 2.0 / filter.cells.len() as f32);
        }
        let candidates =
            cells.iter().filter(|_| !network.has_sums).map(|weight| [0.2 * weight; 9]).collect();
        Guesses { cells, candidates, bump: 1.0 }
    }

    pub fn choose(&mut self, network: &Network, position: &mut Position) -> Guess {
        if self.cells.is_empty() {
            *self = Guesses::new(network);
        }
        let (state, mut best, mut best_score) = (&position.state, Need::Digit { cell: 0 }, -1.0);
        let mut offer = |need, score| {
            if score > best_score {
                (best, best_score) = (need, score);
            }
        };
        if network.has_sums {
            for cell in cells_of(state.open()) {
                offer(
                    Need::Digit { cell },
                    self.cells[cell] * FEWNESS[state.digits[cell].count_ones() as usize],
                );
            }
        } else {
            needs::each(network, state, &self.candidates, |need, count, sum| {
                offer(need, sum * FEWNESS[count as usize] / count as f32);
            });
        }
        position.work += if network.has_sums { 10 } else { 60 };
        match best {
            Need::Digit { cell } if network.has_sums => {
                Guess { cell, digit: state.digits[cell].trailing_zeros() as usize }
            }
            need => need.best(network, state, &self.candidates).expect("an open need has options"),
        }
    }

    /// `before` is the state before the last guess that is in force.
    pub fn blame(
        &mut self,
        network: &Network,
        last: Guess,
        failure: Failure,
        [before, after]: [&State; 2],
    ) {
        if self.cells.is_empty() {
            *self = Guesses::new(network);
        }
        let (cells, is_unit) = match &failure {
            Failure::Cell(cell) => (std::slice::from_ref(cell), false),
            Failure::Propagator(number) => match network.units.get(*number) {
                Some(unit) => (&unit[..network.size], true),
                None => (&network.filters[number - network.units.len()].cells[..], false),
            },
        };
        let (share, cells) =
            (self.bump / cells.len() as f32, cells.iter().map(|&it| usize::from(it) % SLOTS));
        if network.has_sums {
            self.cells[last.cell] += self.bump;
            cells.for_each(|cell| self.cells[cell] += share);
        } else {
            self.candidates[last.cell][last.digit] += self.bump;
            let lost = 511 & !cells.clone().fold(0, |all, cell| all | after.digits[cell]);
            for cell in cells {
                let (digits, share) =
                    if is_unit { (lost, self.bump) } else { (before.digits[cell], share) };
                bits(digits.into()).for_each(|digit| self.candidates[cell][digit] += share / 2.0);
            }
        }
        self.bump *= RECENCY;
        if self.bump > CEILING {
            self.bump /= CEILING;
            for weight in self.cells.iter_mut().chain(self.candidates.as_flattened_mut()) {
                *weight = (*weight / CEILING).max(1e-3);
            }
        }
    }
}
