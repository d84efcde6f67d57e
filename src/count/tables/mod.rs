//! Counts the solutions of a classic 9×9 without visiting any.
//!
//! Once it is fixed which three digits each column has in each band, the three bands no longer
//! depend on each other, and the ways to fill them multiply. A stack has at most 94,080 such
//! choices, its [`trios`]. So the count is a sum over a trio for each stack:
//!
//! ```text
//!   Σ        Σ       Σ      top[outer, inner, across] × middle[…] × bottom[…]
//! across   outer   inner
//! ```
//!
//! A band's number depends only on its own third of each trio, so it is looked up in a table. A
//! [`block`] holds the tables for 32 trios `across`, in SIMD lanes. Blocks share nothing, which
//! bounds memory and gives each thread its own. [`twins`] thin out the two other loops.

mod block;
mod plan;
mod trios;
mod twins;

use super::tally::{Share, Tally};
use crate::count::random::Random;
use crate::pace::{Pace, Spent};
use crate::solve::InstructionSet;
use block::{Block, Inner, LANES};
pub(super) use plan::Plan;
use plan::{ACROSS, INNER, OUTER, STEPS_PER_NODE, work};
use std::collections::BTreeMap;
use std::mem::take;
use trios::Trio;
use twins::Twins;

/// The outer trios that stand for their kinds, each with the size of its kind, by the twins that
/// they leave to the inner ones.
fn outer_kinds(plan: &Plan) -> BTreeMap<Twins, Vec<(Trio, u32)>> {
    let (stack, mut kinds) = (&plan.stacks[OUTER], BTreeMap::<_, Vec<_>>::new());
    for &trio in &stack.list {
        if let Some((kind, left)) = plan.twins.kind_of(stack, trio) {
            kinds.entry(left).or_default().push((trio, kind));
        }
    }
    kinds
}

/// Adds the solutions of a share of the blocks to `tally`, until that is full.
pub(super) async fn count(
    plan: &Plan,
    set: InstructionSet,
    share: Share,
    tally: &Tally,
    pace: &Pace,
) -> Result<(), Spent> {
    let mut loops = Vec::new();
    for (twins, outer) in outer_kinds(plan) {
        loops.push((outer, Inner::new(&plan.stacks[INNER], twins)));
        work(pace, 16 * plan.stacks[INNER].list.len()).await?;
    }
    let mut block = Block::new(plan, set);
    for (number, across) in plan.stacks[ACROSS].list.chunks(LANES).enumerate() {
        if !share.has(number) {
            continue;
        }
        block.load(across);
        for (outer, inner) in &loops {
            for &(trio, kind) in outer {
                tally.add(u128::from(kind) * u128::from(block.solutions(trio, inner)));
                if tally.is_full() {
                    return Ok(());
                } else if block.steps >= 16 * STEPS_PER_NODE {
                    work(pace, take(&mut block.steps)).await?;
                }
            }
        }
    }
    Ok(())
}

/// Roughly the nodes that [`count`] takes.
pub(super) fn cost(plan: &Plan) -> u64 {
    let [outer, inner, across] = plan.stacks.each_ref().map(|stack| stack.list.len() as u64);
    let kinds = outer_kinds(plan).values().map(Vec::len).sum::<usize>() as u64;
    let table = |band: &plan::Band| {
        let row: usize = band.fillings[INNER].iter().map(Vec::len).sum();
        (band.fillings[OUTER].len() as u64).min(kinds) * row as u64
    };
    let block = 4 * kinds.min(outer) * inner + plan.bands.iter().map(table).sum::<u64>();
    across.div_ceil(LANES as u64) * block / STEPS_PER_NODE as u64
}

/// Draws terms of the sum at random.
pub(super) struct Sampler<'a> {
    plan: &'a Plan,
    block: Block<'a>,
    inner: Inner,
}

impl Sampler<'_> {
    /// Every stack must have a trio.
    pub fn new(plan: &Plan, set: InstructionSet) -> Sampler<'_> {
        let inner = Inner::new(&plan.stacks[INNER], Twins::NONE);
        Sampler { plan, block: Block::new(plan, set), inner }
    }

    /// A number whose mean is the count: one outer trio, with every inner one and 32 across.
    pub async fn draw(&mut self, random: &mut Random, pace: &Pace) -> Result<f64, Spent> {
        let [outer, across] = [OUTER, ACROSS].map(|stack| &self.plan.stacks[stack].list);
        self.block.load(&[(); LANES].map(|()| random.pick(across)));
        let solutions = self.block.solutions(random.pick(outer), &self.inner);
        work(pace, take(&mut self.block.steps)).await?;
        Ok(solutions as f64 * outer.len() as f64 * across.len() as f64 / LANES as f64)
    }
}
