//! Where to guess: at the need with the fewest options for the failures that it has caused.

use super::board::Board;

/// How many needs are sifted at once, in a loop that the compiler vectorises.
const CHUNK: usize = 16;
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
        for (chunk, weights) in self.0.chunks(CHUNK).enumerate() {
            let needs = board.open_weights(chunk * CHUNK, weights);
            // An open need has two options or more. That rules most chunks out without a branch.
            let bar = (best_weight * 2 / best_count) as i32;
            if !needs.clone().fold(false, |any, (_, weight)| any | (weight as i32 > bar)) {
                continue;
            }
            for (at, (options, weight)) in needs.enumerate() {
                if weight as i32 > bar && weight * best_count > best_weight * options.count_ones() {
                    best = Some(chunk * CHUNK + at);
                    (best_count, best_weight) = (options.count_ones(), weight);
                }
            }
        }
        best
    }
}
