//! The rules as tables, for a board of up to 9×9. They never change during a search.

use crate::constraint::{Combinations, Equation, Kind, Layout, Peers, Sum, small_sets};
use crate::grid::{Cell, bits};
use crate::probe::unless_hurried;
use crate::solve::general::geometry::Geometry;
use crate::solve::general::propagate::implied_sums;
use std::ops::Range;

/// The length of a table of cells, which any `u8` below it may index. The slots past the board
/// stay empty, and fill up the units of smaller boards.
pub(super) const SLOTS: usize = 128;
const NO_CELL: u8 = SLOTS as u8 - 1;

/// A bit for each `stride` propagators: the units, and then the filters.
pub(super) type Alarms = [u64; 4];

pub(in crate::solve::general) struct Network {
    pub(super) size: usize,
    pub(super) nodes: Box<[Node; SLOTS]>,
    pub(super) peer_lists: Vec<u8>,
    pub(super) supports: Vec<Support>,
    pub(super) units: Vec<[u8; 9]>,
    /// The cheapest first.
    pub(super) filters: Vec<Filter>,
    pub(super) stride: usize,
    pub(super) has_sums: bool,
}

/// What a cell is tied to.
#[derive(Default)]
pub(super) struct Node {
    pub allowed: u16,
    pub peers: u128,
    /// Its part of the network's `peer_lists`.
    pub peer_list: Range<usize>,
    /// A cell, and the place among the supports of what this one leaves it.
    pub arcs: Vec<(u8, u16)>,
    pub alarms: Alarms,
}

/// The digits that go with a set of digits: those for its bits 0 to 4, and then for bits 5 to 8.
pub(super) struct Support([u16; 48]);

impl Support {
    fn new(followers: [u16; 9]) -> Support {
        let mut table = [0; 48];
        for (part, followers) in table.chunks_mut(32).zip(followers.chunks(5)) {
            for set in 1..part.len() {
                part[set] = part[set & (set - 1)] | followers[set.trailing_zeros() as usize];
            }
        }
        Support(table)
    }

    #[inline(always)]
    pub fn of(&self, set: u16) -> u16 {
        self.0[usize::from(set & 31)] | self.0[32 + usize::from(set >> 5 & 15)]
    }
}

pub(super) struct Filter {
    pub cells: Vec<u8>,
    pub kind: Kind,
    /// The cells that see all of its cells, and the others that see some.
    pub onlookers: Vec<u8>,
    pub bystanders: u128,
}

/// Per digit of the first cell, the digits of the second.
type Tie = (u8, u8, [u16; 9]);

impl Network {
    pub fn new(layout: &Layout) -> Network {
        let (size, peers) = (layout.size, layout.peer_table());
        let mut builder =
            Builder { size, layout, peers: &peers, ties: Vec::new(), filters: Vec::new() };
        let mut nodes = Box::new(std::array::from_fn(|_| Node::default()));
        for (cell, node) in nodes.iter_mut().enumerate().take(size * size) {
            let node: &mut Node = node;
            (node.allowed, node.peers) = ((1 << size) - 1, peers.of(cell));
        }
        let mut sums = Vec::new();
        for constraint in &layout.constraints {
            let cells = &constraint.cells;
            match &constraint.kind {
                Kind::Allowed(set) => {
                    cells.iter().for_each(|it| nodes[it.index()].allowed &= set.bits() as u16);
                }
                Kind::Sum(sum) => {
                    sums.push((cells.iter().map(|it| it.index() as u16).collect(), *sum))
                }
                kind => builder.add(cells, kind),
            }
        }
        let is_sum = |kind: &Kind| matches!(kind, Kind::Sum(_) | Kind::Equation(_));
        let has_sums = layout.constraints.iter().any(|it| is_sum(&it.kind));
        if has_sums {
            sums.extend(implied_sums(layout, &Geometry::new(layout)));
        }
        sums.iter_mut()
            .for_each(|(cells, sum): &mut (Vec<u16>, Sum)| cells[..sum.added].sort_unstable());
        sums.sort_unstable();
        sums.dedup();
        sums.iter().for_each(|(cells, sum)| builder.add_sum(cells, *sum));

        for (sum, cells) in super::merging::merged_sums(layout, &peers) {
            builder.add(&cells, &Kind::Equation(sum));
        }

        let Builder { ties, mut filters, .. } = builder;
        let supports = tie_up(ties, &mut nodes);
        filters.sort_by_key(|it| {
            it.cells.len() + 8 * usize::from(!matches!(it.kind, Kind::Combination(_)))
        });
        let unit = |cells: &[Cell]| {
            std::array::from_fn(|at| cells.get(at).map_or(NO_CELL, |it| it.index() as u8))
        };
        let whole =
            layout.constraints.iter().filter(|it| it.keeps_apart() && it.cells.len() == size);
        let units = layout.units.iter().map(|it| &it.cells).chain(whole.map(|it| &it.cells));
        let units: Vec<[u8; 9]> = units.map(|cells| unit(cells)).collect();
        let stride = (units.len() + filters.len()).div_ceil(unless_hurried(256, 48));
        let lists =
            units.iter().map(|it| &it[..size]).chain(filters.iter().map(|it| &it.cells[..]));
        for (number, cells) in lists.enumerate() {
            let alarm = number / stride;
            cells
                .iter()
                .for_each(|&it| nodes[usize::from(it)].alarms[alarm / 64] |= 1 << (alarm % 64));
        }
        let peer_lists = list_peers(&mut nodes[..size * size]);
        Network { size, nodes, peer_lists, supports, units, filters, stride, has_sums }
    }
}

/// Writes out each node's peers, eight cells at a time: for an easy puzzle, one at a time would
/// take half as long as the search.
fn list_peers(nodes: &mut [Node]) -> Vec<u8> {
    /// Per byte, the numbers of its set bits, a byte each: 0b0010_0110 has 0x05_02_01.
    static SET_BITS: [u64; 256] = {
        let (mut table, mut set) = ([0; 256], 1usize);
        while set < 256 {
            table[set] = table[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
            set += 1;
        }
        table
    };
    let ties: usize = nodes.iter().map(|node| node.peers.count_ones() as usize).sum();
    let (mut lists, mut end) = (vec![0; ties + 8], 0);
    for node in nodes {
        let start = end;
        for (at, &set) in (0..81u64.div_ceil(8)).zip(&node.peers.to_le_bytes()) {
            let cells = SET_BITS[usize::from(set)] + at * 0x0808_0808_0808_0808;
            lists[end..end + 8].copy_from_slice(&cells.to_le_bytes());
            end += set.count_ones() as usize;
        }
        node.peer_list = start..end;
    }
    lists
}

pub(super) fn cells_of(set: u128) -> impl Iterator<Item = usize> {
    let (mut word, mut next, mut base) = (set as u64, (set >> 64) as u64, 0);
    std::iter::from_fn(move || {
        if word == 0 {
            (word, next, base) = (next, 0, 64);
        }
        let cell = (word != 0).then(|| base + word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        cell
    })
}

struct Builder<'a> {
    size: usize,
    layout: &'a Layout,
    peers: &'a Peers,
    ties: Vec<Tie>,
    filters: Vec<Filter>,
}

impl Builder<'_> {
    fn add(&mut self, cells: &[Cell], kind: &Kind) {
        let kind = match kind {
            Kind::Distinct => return,
            Kind::Pair(relation) => {
                let followers = std::array::from_fn(|at| {
                    relation.followers().get(at).map_or(0, |&it| it as u16)
                });
                let ties = cells
                    .windows(2)
                    .map(|it| (it[0].index() as u8, it[1].index() as u8, followers));
                return self.ties.extend(ties);
            }
            Kind::Equation(equation)
                if equation.is_one_group() && equation.weights().all(|it| it == 1) =>
            {
                self.cage(cells.len(), equation.total())
            }
            kind => kind.clone(),
        };
        self.add_filter(cells, kind);
    }

    fn cage(&self, count: usize, total: i32) -> Kind {
        Kind::Combination(Combinations::new(
            small_sets(count, Some(total)).filter(|it| it >> self.size == 0),
        ))
    }

    fn add_sum(&mut self, cells: &[u16], sum: Sum) {
        let mut cells = Vec::from_iter(cells.iter().map(|&it| Cell::new(it.into())));
        if sum.distinct || cells.is_empty() {
            let kind = self.cage(cells.len(), sum.total);
            // A sum of no cells that is not 0 is a contradiction, which needs a cell to wake it.
            cells.resize(cells.len().max(1), Cell::new(0));
            return self.add_filter(&cells, kind);
        }
        let terms =
            cells.iter().enumerate().map(|(at, &cell)| (cell, if at < sum.added { 1 } else { -1 }));
        let (mut equation, mut cells) = Equation::new(&Vec::from_iter(terms), sum.total);
        equation.group(&mut cells, self.peers, &self.layout.units);
        self.add(&cells, &Kind::Equation(equation));
    }

    fn add_filter(&mut self, cells: &[Cell], kind: Kind) {
        let cells = Vec::from_iter(cells.iter().map(|it| it.index() as u8));
        if let (&[a, b], Kind::Equation(_) | Kind::Combination(_)) = (&cells[..], &kind) {
            let (all, is_apart) = ((1 << self.size) - 1, matches!(kind, Kind::Combination(_)));
            let followers = |digit: usize| {
                let mut sets = [1 << digit, all & !(u32::from(is_apart) << digit)];
                let can_hold = digit < self.size && kind.narrow(&mut sets, &mut 0).is_some();
                if can_hold { sets[1] as u16 } else { 0 }
            };
            self.ties.push((a, b, std::array::from_fn(followers)));
            if !is_apart {
                return;
            }
        }
        let can_point = matches!(kind, Kind::Combination(_) | Kind::Counts(_));
        let peers = cells.iter().filter(|_| can_point).map(|&it| self.peers.of(it.into()));
        let (all, some) = peers.fold((!0, 0), |(all, some), it| (all & it, some | it));
        let onlookers = cells_of(all & some).map(|it| it as u8).collect();
        self.filters.push(Filter { cells, kind, onlookers, bystanders: some & !all });
    }
}

/// Makes one pair of arcs of all the ties between two cells, and returns their supports.
fn tie_up(mut ties: Vec<Tie>, nodes: &mut [Node; SLOTS]) -> Vec<Support> {
    let turned = |followers: [u16; 9]| {
        let mut leaders = [0; 9];
        for (digit, set) in followers.into_iter().enumerate() {
            bits(set.into()).for_each(|follower| leaders[follower] |= 1 << digit);
        }
        leaders
    };
    ties.iter_mut().filter(|it| it.0 > it.1).for_each(|it| *it = (it.1, it.0, turned(it.2)));
    ties.sort_unstable_by_key(|it| (it.0, it.1));
    let (mut known, mut supports) = (Vec::<[u16; 9]>::new(), Vec::new());
    for ties in ties.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        let (a, b) = (usize::from(ties[0].0), usize::from(ties[0].1));
        let are_peers = u16::from(nodes[a].peers >> b & 1 != 0);
        let followers: [u16; 9] = std::array::from_fn(|digit| {
            ties.iter().fold(!(are_peers << digit), |set, it| set & it.2[digit])
        });
        if a == b {
            nodes[a].allowed &= (0..9).map(|digit| followers[digit] & 1 << digit).sum::<u16>();
            continue;
        } else if (0..9).all(|digit| followers[digit] & !(1 << digit) == 0) {
            // Equal cells share their peers.
            let peers = (nodes[a].peers | nodes[b].peers) & !(1 << a | 1 << b);
            cells_of(peers).for_each(|peer| nodes[peer].peers |= 1 << a | 1 << b);
            nodes[a].peers |= peers;
            nodes[b].peers |= peers;
        }
        let number = known.iter().rposition(|it| *it == followers).unwrap_or_else(|| {
            known.push(followers);
            supports.extend([followers, turned(followers)].map(Support::new));
            known.len() - 1
        }) as u16;
        nodes[a].arcs.push((b as u8, 2 * number));
        nodes[b].arcs.push((a as u8, 2 * number + 1));
    }
    supports
}
