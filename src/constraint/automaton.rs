//! A machine that reads the digits of some cells in order, and accepts them or not.

use crate::grid::bits;
use std::sync::Arc;

/// Its states are numbered from 0, where it starts. Copies share them.
#[derive(Clone, Debug)]
pub(crate) struct Automaton(Arc<Table>);

#[derive(Debug)]
struct Table {
    /// The digits that lead on, and the state that they lead to.
    moves: Vec<(u32, usize)>,
    /// Per state, where its moves begin; and where the last ones end.
    starts: Vec<usize>,
    /// A bit for each state that accepts.
    accepting: Vec<u32>,
}

impl Automaton {
    /// `step` takes a state below `states` and a digit from 1 to `size`. `None` refuses the digit.
    pub fn new(
        size: usize,
        states: usize,
        step: &dyn Fn(usize, usize) -> Option<usize>,
        accepts: &dyn Fn(usize) -> bool,
    ) -> Automaton {
        let (mut moves, mut starts) = (Vec::<(u32, usize)>::new(), vec![0]);
        let mut accepting = vec![0; states.div_ceil(32)];
        for state in 0..states {
            for (bit, to) in (0..size).filter_map(|at| Some((1 << at, step(state, at + 1)?))) {
                match moves[starts[state]..].iter_mut().find(|it| it.1 == to) {
                    Some(known) => known.0 |= bit,
                    None => moves.push((bit, to)),
                }
            }
            starts.push(moves.len());
            accepting[state / 32] |= u32::from(accepts(state)) << (state % 32);
        }
        Automaton(Arc::new(Table { moves, starts, accepting }))
    }

    /// Keeps the digits that are in some accepted reading. False if there is none.
    pub(super) fn narrow(&self, digits: &mut [u32], work: &mut usize) -> bool {
        let Table { moves, starts, accepting } = &*self.0;
        let (width, moves) =
            (accepting.len(), |from: usize| &moves[starts[from]..starts[from + 1]]);
        // Per number of digits read, a bit for each state that can be reached.
        let mut reached = vec![0u32; (digits.len() + 1) * width];
        reached[0] = 1;
        for (at, &set) in digits.iter().enumerate() {
            let (before, after) = reached[at * width..].split_at_mut(width);
            for (word, &states) in before.iter().enumerate() {
                for &(way, to) in bits(states).flat_map(|bit| moves(32 * word + bit)) {
                    after[to / 32] |= u32::from(way & set != 0) << (to % 32);
                }
                *work += 2 * states.count_ones() as usize;
            }
        }
        // From the end back, only those stay that lead to acceptance.
        reached[digits.len() * width..].iter_mut().zip(accepting).for_each(|(it, end)| *it &= end);
        for (at, set) in digits.iter_mut().enumerate().rev() {
            let (before, after) = reached[at * width..].split_at_mut(width);
            let mut kept = 0;
            for (word, states) in before.iter_mut().enumerate() {
                for bit in bits(*states) {
                    let good = moves(32 * word + bit).iter().fold(0, |good, &(way, to)| {
                        good | way & (after[to / 32] >> (to % 32) & 1).wrapping_neg()
                    });
                    kept |= good;
                    *states &= !(u32::from(good & *set == 0) << bit);
                }
            }
            *set &= kept;
        }
        reached[0] != 0
    }
}
