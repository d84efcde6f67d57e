//! Tries the options of the likeliest needs before it guesses, where the search below has proved to
//! cost more than that. What fails goes, and so does what goes under every option.

use super::needs::{self, Guess, Need};
use super::network::{Network, SLOTS};
use super::position::{Position, State};
use crate::probe::{Path, reached, unless_hurried};

/// How many needs are tried.
const BREADTH: usize = 12;
/// The share of a search that is taken to be left for each 16th of a bit that a guess settles.
const SHRINKING: f32 = 0.99;
/// States whose breadths differ by less than this are taken to cost the same.
const BAND: usize = 64;

pub(super) enum Outcome {
    /// It is not worth it here.
    Declined,
    Guess(Guess),
    /// It has changed the position, and has no guess.
    Narrowed,
    Failed,
}

#[derive(Default)]
pub(super) struct Lookahead {
    /// Per band of breadth, the work that a guess has lately taken to refute.
    costs: Vec<f32>,
    /// The work of a look, lately, less that of the first.
    price: f32,
    /// Per candidate, the share of the search that it left when it was last tried.
    shares: Vec<[f32; 9]>,
}

/// The logarithm of the number of ways to pick a digit for each cell, in 16ths of a bit.
fn breadth(state: &State) -> usize {
    const LOGARITHMS: [u8; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 0, 0, 0, 0, 0, 0, 0];
    state.digits[..81].iter().map(|set| usize::from(LOGARITHMS[set.count_ones() as usize])).sum()
}

impl Lookahead {
    fn cost(&mut self, state: &State) -> &mut f32 {
        self.costs.resize(81 * 51 / BAND + 1, 0.0);
        &mut self.costs[breadth(state) / BAND]
    }

    pub fn note_cost(&mut self, state: &State, work: u64) {
        let cost = self.cost(state);
        *cost += (work as f32 - *cost) / 5.0;
    }

    /// For a search that was left unfinished.
    pub fn note_least_cost(&mut self, state: &State, work: u64) {
        let cost = self.cost(state);
        *cost = cost.max(work as f32);
    }

    pub fn look(&mut self, network: &Network, position: &mut Position) -> Outcome {
        let price = self.price + unless_hurried(20_000.0, 50.0);
        if self.costs.is_empty()
            || self.costs[..=breadth(&position.state) / BAND].iter().all(|&it| it <= price)
        {
            return match self.shares.is_empty() {
                true => Outcome::Declined,
                false => self.tightest(network, position, &self.shares),
            };
        }
        reached(Path::Lookahead);
        let (work, is_first) = (position.work, self.shares.is_empty());
        self.shares.resize(SLOTS, [1e-6; 9]);
        let mut needs = Vec::new();
        needs::each(network, &position.state, &self.shares, |need, _, share| {
            needs
                .extend((!is_first || matches!(need, Need::Digit { .. })).then_some((share, need)));
        });
        needs.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Only what is tried now can be chosen.
        let mut fresh = [[f32::INFINITY; 9]; SLOTS];
        let mut needs = needs.iter().take(if is_first { usize::MAX } else { BREADTH });
        let holds = needs.all(|it| self.try_options(it.1, network, position, &mut fresh));
        self.price += ((position.work - work) as f32 - price) / 20.0;
        if holds { self.tightest(network, position, &fresh) } else { Outcome::Failed }
    }

    /// False if the position fails.
    fn try_options(
        &mut self,
        need: Need,
        network: &Network,
        position: &mut Position,
        fresh: &mut needs::Scores,
    ) -> bool {
        let (before, mut kept) = (position.state, [0; SLOTS]);
        let (options, breadth_before) = (need.options(network, &before), breadth(&before));
        let mut failed = Vec::new();
        for &Guess { cell, digit } in options.iter().filter(|_| options.len() > 1) {
            if fresh[cell][digit].is_finite() {
                kept = before.digits;
                continue;
            }
            position.keep(cell, 1 << digit);
            let share = &mut self.shares[cell][digit];
            if position.settle(network).is_ok() {
                *share =
                    SHRINKING.powi((breadth_before - breadth(&position.state)) as i32).max(1e-20);
                kept.iter_mut().zip(position.state.digits).for_each(|(all, set)| *all |= set);
            } else {
                *share = (*share / 2.0).max(1e-9);
                failed.push((cell, digit));
            }
            (fresh[cell][digit], position.state) = (*share, before);
            position.work += 6;
        }
        (0..81).filter(|_| options.len() > 1).for_each(|cell| position.keep(cell, kept[cell]));
        failed.into_iter().for_each(|(cell, digit)| position.keep(cell, !(1 << digit)));
        position.settle(network).is_ok()
    }

    /// The widest option of the need whose options leave the least search together.
    fn tightest(
        &self,
        network: &Network,
        position: &mut Position,
        shares: &needs::Scores,
    ) -> Outcome {
        let (mut best, mut least) = (None, f32::INFINITY);
        needs::each(network, &position.state, shares, |need, _, share| {
            if share < least {
                (best, least) = (Some(need), share);
            }
        });
        position.work += 60;
        best.and_then(|need| need.best(network, &position.state, shares))
            .map_or(Outcome::Narrowed, Outcome::Guess)
    }
}
