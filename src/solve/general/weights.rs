//! Where to guess: at the need with the fewest options for the failures that it has caused.

use super::board::Board;

/// The weight of one failure.
const FAILURE: u32 = 16;
/// Weights are halved here, so that old failures fade and no product overflows.
const CEILING: u32 = 1 << 20;

/// Per need, the weight of the times that it ran out of options, and of one more.
pub(super) struct Weights(Vec<u32>);

impl Weights {
    /// Each `seed` breaks ties in its own way.
    pub fn new(board: &Board, seed: u32) -> Weights {
        let mut noise = seed;
        let weight = |_| {
            noise = noise.wrapping_add(seed).wrapping_mul(0x9E37_79B5);
            FAILURE + (noise >> 29)
        };
        Weights((0..board.geometry.needs()).map(weight).collect())
    }

    pub fn blame(&mut self, need: usize) {
        self.0[need] += FAILURE;
        if self.0[need] >= CEILING {
            self.0.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
        }
    }

    /// The open need with the lowest options ÷ weight. `None` if every need is met.
    pub fn tightest(&self, board: &mut Board) -> Option<usize> {
        board.work += self.0.len() / 8;
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (need, (options, &weight)) in board.open_options().zip(&self.0).enumerate() {
            let weight = if options == 0 { 0 } else { weight };
            // An open need has two options or more, which rules most out without a count.
            if weight * best_count > best_weight * 2
                && weight * best_count > best_weight * options.count_ones()
            {
                (best, best_count, best_weight) = (Some(need), options.count_ones(), weight);
            }
        }
        best
    }
}
