//! The digits of every cell, and all that follows from a change to them without a guess.

use super::memo::Memo;
use super::network::{Alarms, Network, SLOTS, cells_of};
use crate::grid::bits;
use crate::probe::{Path, reached};

#[derive(Clone, Copy)]
pub(super) struct State {
    /// Per cell, a bit for each digit. Past the board, none.
    pub digits: [u16; SLOTS],
    /// The cells whose digit has not been taken from their peers yet.
    pub open: [u64; 2],
}

impl State {
    pub fn open(&self) -> u128 {
        u128::from(self.open[0]) | u128::from(self.open[1]) << 64
    }
}

/// What ran out of digits.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    Cell(u8),
    /// The unit, or after those the filter, with this number.
    Propagator(usize),
}

/// More than the candidates and the cells together.
const QUEUE: usize = 1024;

pub(super) struct Position {
    pub state: State,
    /// `queue[..queued]` are the cells that have lost a digit since they were last looked at.
    queue: Box<[u8; QUEUE]>,
    queued: usize,
    /// Room for the digits of any one filter's cells.
    sets: Vec<u32>,
    memo: Memo,
    pub work: usize,
}

impl Position {
    pub fn new(network: &Network, allowed: impl Iterator<Item = u16>) -> Position {
        let (mut digits, cells) = ([0; SLOTS], network.size.pow(2));
        for ((set, node), allowed) in digits.iter_mut().zip(&*network.nodes).zip(allowed) {
            *set = node.allowed & allowed;
        }
        let open = (1u128 << cells) - 1;
        let longest = network.filters.iter().map(|it| it.cells.len()).max().unwrap_or(0);
        Position {
            state: State { digits, open: [open as u64, (open >> 64) as u64] },
            queue: Box::new(std::array::from_fn(|at| at as u8)),
            queued: cells,
            sets: vec![0; longest],
            memo: Memo::default(),
            work: 0,
        }
    }

    /// Leaves `cell` only those of its digits that are in `kept`.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, kept: u16) {
        keep(&mut self.state.digits, &mut self.queue, &mut self.queued, cell as u8, kept);
    }

    /// Applies the rules, cheapest first, until they change nothing or one fails.
    pub fn settle(&mut self, network: &Network) -> Result<(), Failure> {
        let mut alarms: Alarms = [0; 4];
        loop {
            self.tell_neighbours(network, &mut alarms)?;
            while self.queued == 0 {
                let Some(word) = alarms.iter().position(|&it| it != 0) else { return Ok(()) };
                let first = (64 * word + alarms[word].trailing_zeros() as usize) * network.stride;
                alarms[word] &= alarms[word] - 1;
                if network.stride == 1 {
                    self.run(network, first)?;
                    continue;
                }
                reached(Path::SharedAlarm);
                for number in
                    first..(first + network.stride).min(network.units.len() + network.filters.len())
                {
                    self.run(network, number)?;
                    self.tell_neighbours(network, &mut alarms)?;
                }
            }
        }
    }

    /// Takes each changed cell's news to its peers and arcs, and wakes its units and filters.
    #[inline(always)]
    fn tell_neighbours(&mut self, network: &Network, alarms: &mut Alarms) -> Result<(), Failure> {
        let (State { digits, open }, queue) = (&mut self.state, &mut *self.queue);
        let (mut next, mut queued) = (0, std::mem::take(&mut self.queued));
        while next < queued {
            let cell = usize::from(queue[next % QUEUE]) % SLOTS;
            let (set, node) = (digits[cell], &network.nodes[cell]);
            next += 1;
            alarms.iter_mut().zip(node.alarms).for_each(|(word, more)| *word |= more);
            if set & set.wrapping_sub(1) == 0 {
                if set == 0 {
                    self.work += next;
                    return Err(Failure::Cell(cell as u8));
                } else if open[cell / 64] >> (cell % 64) & 1 == 0 {
                    continue;
                }
                open[cell / 64] ^= 1 << (cell % 64);
                network.peer_lists[node.peer_list.clone()]
                    .iter()
                    .for_each(|&peer| keep(digits, queue, &mut queued, peer, !set));
            }
            for &(other, support) in &node.arcs {
                keep(
                    digits,
                    queue,
                    &mut queued,
                    other,
                    network.supports[usize::from(support)].of(set),
                );
            }
        }
        self.work += next;
        Ok(())
    }

    #[inline(always)]
    fn run(&mut self, network: &Network, number: usize) -> Result<(), Failure> {
        let outcome = match network.units.get(number) {
            Some(unit) => self.place_hidden_singles(unit, (1 << network.size) - 1),
            None => self.filter(network, number - network.units.len()),
        };
        outcome.ok_or_else(|| {
            self.queued = 0;
            Failure::Propagator(number)
        })
    }

    #[inline(always)]
    fn place_hidden_singles(&mut self, unit: &[u8; 9], all: u16) -> Option<()> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in unit {
            let set = self.state.digits[usize::from(cell) % SLOTS];
            twice |= once & set;
            once |= set;
            placed |= if set & set.wrapping_sub(1) == 0 { set } else { 0 };
        }
        self.work += 1;
        let hidden = once & !twice & !placed;
        for &cell in unit.iter().filter(|_| hidden != 0) {
            let own = self.state.digits[usize::from(cell) % SLOTS] & hidden;
            if own != 0 {
                self.keep(cell.into(), if own & (own - 1) == 0 { own } else { 0 });
            }
        }
        (once == all).then_some(())
    }

    fn filter(&mut self, network: &Network, number: usize) -> Option<()> {
        let filter = &network.filters[number];
        let (State { digits, .. }, queue, queued) =
            (&mut self.state, &mut *self.queue, &mut self.queued);
        let sets = &mut self.sets[..filter.cells.len()];
        for (set, &cell) in sets.iter_mut().zip(&filter.cells) {
            *set = digits[usize::from(cell) % SLOTS].into();
        }
        let certain = self.memo.narrow(number, &filter.kind, sets, &mut self.work)?;
        let mut end = *queued;
        for (&set, &cell) in sets.iter().zip(&filter.cells) {
            keep(digits, queue, &mut end, cell, set as u16);
        }
        *queued = end;
        // A digit that one of these cells must take is in no cell that sees all its places.
        if certain == 0 || sets.len() > 32 {
            return Some(());
        }
        filter.onlookers.iter().for_each(|&it| keep(digits, queue, queued, it, !(certain as u16)));
        for digit in bits(certain) {
            let places = sets.iter().rev().fold(0, |places, set| places << 1 | set >> digit & 1);
            if places & (places - 1) == 0 {
                keep(
                    digits,
                    queue,
                    queued,
                    filter.cells[places.trailing_zeros() as usize],
                    1 << digit,
                );
            } else {
                let peers = |at: usize| network.nodes[usize::from(filter.cells[at]) % SLOTS].peers;
                let seeing = bits(places).fold(filter.bystanders, |all, at| all & peers(at));
                cells_of(seeing)
                    .for_each(|it| keep(digits, queue, queued, it as u8, !(1 << digit)));
            }
        }
        Some(())
    }
}

/// The queue is written either way, since a branch here would often be mispredicted.
#[inline(always)]
fn keep(
    digits: &mut [u16; SLOTS],
    queue: &mut [u8; QUEUE],
    queued: &mut usize,
    cell: u8,
    kept: u16,
) {
    let set = &mut digits[usize::from(cell) % SLOTS];
    queue[*queued % QUEUE] = cell;
    *queued += usize::from(*set & !kept != 0);
    *set &= kept;
}
