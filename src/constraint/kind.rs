//! The kinds of constraint, and what each rules out.

use super::automaton::Automaton;
use super::combinations::Combinations;
use super::counts::Counts;
use super::equation::Equation;
use super::relation::Relation;
use super::sum::Sum;
use crate::grid::{Cell, DigitSet};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    /// The place of its clue among the layout's.
    pub clue: usize,
    pub cells: Vec<Cell>,
    pub kind: Kind,
}

/// What a [`Constraint`] asks of its cells, in their order.
#[derive(Clone, Debug)]
pub(crate) enum Kind {
    /// Their digits differ.
    Distinct,
    /// The relation holds between each and the next.
    Pair(Relation),
    Sum(Sum),
    Equation(Equation),
    /// Each holds one of these digits.
    Allowed(DigitSet),
    /// Their digits differ, and are one of these sets.
    Combination(Combinations),
    Counts(Counts),
    /// The automaton accepts their digits.
    Automaton(Automaton),
    /// What no other kind can say.
    Own(Filter),
}

/// Narrows as [`Kind::narrow`] does, and says whether the digits can hold. It may take the units
/// for granted.
#[derive(Clone)]
pub(crate) struct Filter(Arc<Narrow>);

type Narrow = dyn Fn(&mut [u32]) -> bool + Send + Sync + std::panic::RefUnwindSafe;

impl Filter {
    pub fn new(
        narrow: impl Fn(&mut [u32]) -> bool + Send + Sync + std::panic::RefUnwindSafe + 'static,
    ) -> Filter {
        Filter(Arc::new(narrow))
    }
}

impl fmt::Debug for Filter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Filter")
    }
}

impl Constraint {
    /// Whether its cells are each other's peers.
    pub fn keeps_apart(&self) -> bool {
        matches!(
            self.kind,
            Kind::Distinct | Kind::Sum(Sum { distinct: true, .. }) | Kind::Combination(_)
        )
    }

    /// Takes digits that it rules out from `options`, which has a set for each of its cells, in
    /// their order. False if it cannot hold. Where every set is one digit, the answer is exact.
    pub fn narrow(&self, options: &mut [DigitSet]) -> bool {
        let mut digits: Vec<u32> = options.iter().map(|set| set.bits()).collect();
        let can_hold = !digits.contains(&0)
            && (!self.keeps_apart() || keep_singles_apart(&mut digits))
            && self.kind.narrow(&mut digits, &mut 0).is_some();
        if can_hold {
            options.iter_mut().zip(digits).for_each(|(set, kept)| *set = DigitSet::from_bits(kept));
        }
        can_hold
    }

    /// Digits that one of its open cells must take.
    pub fn certain(&self, options: &[DigitSet]) -> u32 {
        let mut digits: Vec<u32> = options.iter().map(|set| set.bits()).collect();
        let is_ready = matches!(self.kind, Kind::Combination(_) | Kind::Counts(_))
            && !digits.contains(&0)
            && (!self.keeps_apart() || keep_singles_apart(&mut digits));
        is_ready.then(|| self.kind.narrow(&mut digits, &mut 0)).flatten().unwrap_or(0)
    }
}

impl Kind {
    /// Keeps those `digits` of each cell that it may take, and adds the effort to `work`. The
    /// digits that the cells had are the whole reason for what goes.
    ///
    /// No set may be empty, and where the cells are peers no other may have a single's digit.
    /// Returns digits that an open cell must take, each of which some cell has kept; or `None`,
    /// rather than leave a set empty.
    #[inline]
    pub fn narrow(&self, digits: &mut [u32], work: &mut usize) -> Option<u32> {
        *work += 2 * digits.len();
        let can_hold = match self {
            Kind::Sum(sum) => return sum.narrow(digits, work),
            Kind::Combination(sets) => return sets.narrow(digits, work),
            Kind::Counts(counts) => return counts.narrow(digits),
            Kind::Distinct => true,
            Kind::Equation(equation) => equation.narrow(digits, work),
            Kind::Own(filter) => {
                *work += 6 * digits.len();
                filter.0(digits) && !digits.contains(&0)
            }
            Kind::Pair(relation) => relation.narrow(digits),
            Kind::Allowed(allowed) => digits.iter_mut().all(|set| {
                *set &= allowed.bits();
                *set != 0
            }),
            Kind::Automaton(automaton) => automaton.narrow(digits, work),
        };
        can_hold.then_some(0)
    }
}

/// Takes each single's digit from the other sets. False if that empties one.
fn keep_singles_apart(digits: &mut [u32]) -> bool {
    let mut done = 0;
    while let Some(at) = digits.iter().position(|set| set.is_power_of_two() && set & done == 0) {
        let single = digits[at];
        done |= single;
        digits.iter_mut().for_each(|set| *set &= !single);
        digits[at] = single;
    }
    !digits.contains(&0)
}
