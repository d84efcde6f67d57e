//! A machine that reads the digits of some cells in order, and accepts them or not.

use crate::grid::bits;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Its states are numbered from 0, where it starts. Copies share them.
#[derive(Clone, Debug)]
pub(crate) struct Automaton(Arc<[State]>);

#[derive(Debug)]
struct State {
    /// Per digit, the state that it leads to.
    next: Vec<Option<usize>>,
    accepts: bool,
}

impl Automaton {
    /// Tabulates the states that `step` reaches from `start` by digits from 1 to `size`. They must
    /// be finitely many. `None` refuses a digit.
    #[cfg_attr(not(test), allow(dead_code, reason = "no rule of the table needs one yet"))]
    pub fn new<S: Copy + Ord>(
        size: usize,
        start: S,
        step: impl Fn(S, u8) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Automaton {
        let (mut found, mut numbers) = (vec![start], BTreeMap::from([(start, 0)]));
        let mut states = Vec::new();
        while let Some(&state) = found.get(states.len()) {
            let mut number = |next| {
                *numbers.entry(next).or_insert_with(|| {
                    found.push(next);
                    found.len() - 1
                })
            };
            let next = (1..=size as u8).map(|digit| step(state, digit).map(&mut number)).collect();
            states.push(State { next, accepts: accepts(state) });
        }
        Automaton(states.into())
    }

    /// Keeps the digits that are in some accepted reading. False if there is none.
    pub(super) fn narrow(&self, digits: &mut [u32], work: &mut usize) -> bool {
        let states = &self.0;
        let moves = |from: usize, set| {
            bits(set).filter_map(move |digit| Some((digit, states[from].next[digit]?)))
        };
        // Per number of digits read, the states that can be reached.
        let mut reached = vec![vec![0]];
        for &set in digits.iter() {
            let onward = reached[reached.len() - 1].iter().flat_map(|&from| moves(from, set));
            let mut onward: Vec<usize> = onward.map(|(_, to)| to).collect();
            *work += onward.len();
            onward.sort_unstable();
            onward.dedup();
            reached.push(onward);
        }
        // From the end back, only those stay that lead to acceptance.
        let mut useful = reached.pop().unwrap_or_default();
        useful.retain(|&state| states[state].accepts);
        for (set, mut before) in digits.iter_mut().zip(reached).rev() {
            let mut kept = 0;
            before.retain(|&from| {
                let good = moves(from, *set).filter(|(_, to)| useful.binary_search(to).is_ok());
                let good = good.fold(0, |set, (digit, _)| set | 1 << digit);
                kept |= good;
                good != 0
            });
            (*set, useful) = (kept, before);
        }
        !useful.is_empty()
    }
}
