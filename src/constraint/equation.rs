//! Digits, each times a weight, that come to a total. It is the sharper for knowing which differ.

use super::peers::Peers;
use super::unit::Unit;
use crate::grid::{Cell, bits};
use std::sync::Arc;

/// So many open terms are tried in every way, if all but the last have so few digits together.
const MOST_TRIED: usize = 4;
const MOST_TRIES: u32 = 100;

/// Copies share the terms.
#[derive(Clone, Debug)]
pub(crate) struct Equation {
    terms: Arc<[Term]>,
    total: i32,
}

#[derive(Clone, Copy, Debug)]
struct Term {
    weight: i32,
    /// The length of the *group* that it begins: terms of one weight whose digits differ.
    group: usize,
    /// A bit for each of the first 32 terms that is its peer.
    peers: u32,
}

impl Equation {
    /// The cells come back each once, in the order that the equation takes them.
    pub fn new(weighted: &[(Cell, i32)], total: i32) -> (Equation, Vec<Cell>) {
        let mut merged: Vec<(Cell, i32)> = Vec::with_capacity(weighted.len());
        for &(cell, weight) in weighted {
            match merged.iter_mut().find(|it| it.0 == cell) {
                Some(known) => known.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        // Where all cancel out, a term of no weight keeps the constraint on the board.
        let stand_in = merged.first().copied();
        merged.retain(|it| it.1 != 0);
        merged.extend(stand_in.filter(|_| merged.is_empty()));
        let terms = merged.iter().map(|it| Term { weight: it.1, group: 1, peers: 0 }).collect();
        (Equation { terms, total }, merged.iter().map(|it| it.0).collect())
    }

    /// Learns which of its cells differ, and puts those together, the largest groups first.
    pub fn group(&mut self, cells: &mut [Cell], peers: &Peers, units: &[Unit]) {
        let terms = Arc::make_mut(&mut self.terms);
        let mut first = 0;
        while first < cells.len() {
            let weight = terms[first].weight;
            let fullest = (cells.len() - first > 4).then(|| {
                let alike = (first..cells.len()).filter(|&at| terms[at].weight == weight);
                fullest_unit(alike.map(|at| cells[at]), peers.slots(), units)
            });
            let mut end = first;
            for seed in [fullest.flatten(), None] {
                let rest = end..cells.len();
                for other in rest {
                    if terms[other].weight == weight
                        && seed.is_none_or(|unit| unit.cells.contains(&cells[other]))
                        && cells[first..end].iter().all(|&it| peers.differ(it, cells[other]))
                    {
                        for at in (end..other).rev() {
                            terms.swap(at, at + 1);
                            cells.swap(at, at + 1);
                        }
                        end += 1;
                    }
                }
            }
            terms[first].group = end - first;
            first = end;
        }
        for (term, &cell) in terms.iter_mut().zip(&*cells) {
            let others = cells.iter().take(32).rev();
            term.peers = others.fold(0, |set, &it| set << 1 | u32::from(peers.differ(cell, it)));
        }
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn weights(&self) -> impl Iterator<Item = i32> + Clone {
        self.terms.iter().map(|term| term.weight)
    }

    /// Whether all of its digits differ, and have one weight.
    pub fn is_one_group(&self) -> bool {
        self.terms[0].group == self.terms.len()
    }

    /// How far the total is from the least and from the most, where every weight is 1 and every
    /// cell has all `size` digits.
    pub fn slack(&self, size: usize) -> [i32; 2] {
        let (mut first, mut least) = (0, 0);
        while let Some(term) = self.terms.get(first) {
            (first, least) = (first + term.group, least + term.group * (term.group + 1) / 2);
        }
        [self.total - least as i32, (self.terms.len() * (size + 1) - least) as i32 - self.total]
    }

    pub(super) fn narrow(&self, digits: &mut [u32], work: &mut usize) -> bool {
        let (mut rest, mut open, mut count) = (self.total, [0; MOST_TRIED + 1], 0);
        for (at, (&set, term)) in digits.iter().zip(self.terms.iter()).enumerate() {
            let is_open = set & (set - 1) != 0;
            rest -= if is_open { 0 } else { term.weight * lowest(set) };
            open[count.min(MOST_TRIED)] = at;
            count += usize::from(is_open);
        }
        if count == 0 || self.terms[0].weight == 0 {
            return rest == 0;
        } else if count > 2 && !self.bound(digits, rest) {
            return false;
        } else if count > MOST_TRIED {
            return true;
        }
        let open = &mut open[..count];
        let widest = (0..count).max_by_key(|&at| digits[open[at]].count_ones()).unwrap_or(0);
        open.swap(widest, count - 1);
        let tries: u32 = open[..count - 1].iter().map(|&at| digits[at].count_ones()).product();
        if tries > MOST_TRIES {
            return true;
        }
        *work += tries as usize;
        self.try_all(digits, open, rest)
    }

    /// Holds each term within what the least and the most of the others leave it.
    fn bound(&self, digits: &mut [u32], rest: i32) -> bool {
        let (mut least, mut most, mut loose_least, mut loose_most) = (0, 0, 0, 0);
        let mut first = 0;
        while let Some(&Term { weight, group, .. }) = self.terms.get(first) {
            let Some(it) = Extremes::of(&digits[first..first + group]) else { return false };
            let [tight, loose] = [it.tight, it.loose].map(|(low, high)| {
                if weight > 0 {
                    (weight * low, weight * high)
                } else {
                    (weight * high, weight * low)
                }
            });
            (least, most) = (least + tight.0, most + tight.1);
            (loose_least, loose_most) = (loose_least + loose.0, loose_most + loose.1);
            first += group;
        }
        if !(least..=most).contains(&rest) {
            return false;
        }
        first = 0;
        while let Some(&Term { weight, group, .. }) = self.terms.get(first) {
            let sets = &mut digits[first..first + group];
            first += group;
            // How far a digit may rise above its least, and fall below its most.
            let room = |below: i32, above: i32| {
                let (up, down) = if weight > 0 { (below, above) } else { (above, below) };
                let steps = |it: i32| if weight.abs() == 1 { it } else { it / weight.abs() };
                (steps(up).min(25) as u32, steps(down).min(25) as u32)
            };
            let (up, down) = room(rest - least, most - rest);
            let (loose_up, loose_down) = room(rest - loose_least, loose_most - rest);
            if sets.iter().fold(0, |all, set| all | set) >> up.min(down) == 0 {
                continue;
            }
            let Some(Extremes { low, high, .. }) = Extremes::of(sets) else { return false };
            let allowed = smeared(low, up) & smeared(high.reverse_bits(), down).reverse_bits();
            for set in sets.iter_mut().filter(|set| **set & (**set - 1) != 0) {
                let top = (lowest(*set) as u32 + loose_up).min(31);
                let bottom = set.ilog2().saturating_sub(loose_down);
                *set &= allowed & ((1 << top) - 1) & !0 << bottom;
                if *set == 0 {
                    return false;
                }
            }
        }
        true
    }

    /// Keeps the digits of the `open` terms that are in some way to make `rest`.
    fn try_all(&self, digits: &mut [u32], open: &[usize], rest: i32) -> bool {
        let mut tried = [Tried::default(); MOST_TRIED];
        for (place, (tried, &at)) in tried.iter_mut().zip(open).enumerate() {
            let Term { weight, peers, .. } = self.terms[at];
            let is_peer = |other: usize| other < 32 && peers >> other & 1 != 0;
            let shuns = [0, 1, 2].map(|it| if it < place && is_peer(open[it]) { !0 } else { 0 });
            *tried = Tried { digits: digits[at], weight, shuns, kept: 0 };
        }
        let is_possible = descend(&mut tried[..open.len()], [0; 3], 0, rest);
        open.iter().zip(tried).for_each(|(&at, tried)| digits[at] = tried.kept);
        is_possible
    }
}

/// The last of the units that hold the most of these cells.
fn fullest_unit(cells: impl Iterator<Item = Cell>, slots: usize, units: &[Unit]) -> Option<&Unit> {
    let mut is_among = vec![0u8; slots];
    cells.for_each(|cell| is_among[cell.index()] = 1);
    units.iter().max_by_key(|unit| unit.cells.iter().map(|it| is_among[it.index()]).sum::<u8>())
}

#[derive(Clone, Copy, Default)]
struct Tried {
    digits: u32,
    weight: i32,
    /// Per earlier term, all ones if it is a peer.
    shuns: [u32; MOST_TRIED - 1],
    kept: u32,
}

impl Tried {
    fn options(&self, [a, b, c]: [u32; 3]) -> u32 {
        self.digits & !(a & self.shuns[0] | b & self.shuns[1] | c & self.shuns[2])
    }

    /// As the last term, the bit of the digit that makes `rest`, if it has that digit.
    #[inline(always)]
    fn finish(&mut self, chosen: [u32; 3], rest: i32) -> bool {
        let digit = match self.weight {
            1 | -1 => rest * self.weight,
            weight if rest % weight == 0 => rest / weight,
            _ => 0,
        };
        let bit = 1u32.checked_shl((digit - 1) as u32).unwrap_or(0) & self.options(chosen);
        self.kept |= bit;
        bit != 0
    }
}

fn descend(terms: &mut [Tried], mut chosen: [u32; 3], depth: usize, rest: i32) -> bool {
    let [term, later @ ..] = terms else { return false };
    if later.is_empty() {
        return term.finish(chosen, rest);
    }
    let mut kept = 0;
    for index in bits(term.options(chosen)) {
        chosen[depth] = 1 << index;
        let rest = rest - term.weight * (index as i32 + 1);
        let works = match later {
            [last] => last.finish(chosen, rest),
            _ => descend(later, chosen, depth + 1, rest),
        };
        kept |= u32::from(works) << index;
    }
    term.kept |= kept;
    kept != 0
}

/// The least and the most that the open cells of a group can make.
struct Extremes {
    /// The digits that make them. In any other set, each digit in turn is no lower, or no higher.
    low: u32,
    high: u32,
    tight: (i32, i32),
    /// The same, were digits allowed to repeat.
    loose: (i32, i32),
}

impl Extremes {
    /// `None` if the cells cannot all differ.
    #[inline(always)]
    fn of(sets: &[u32]) -> Option<Extremes> {
        let open = || sets.iter().copied().filter(|set| set & (set - 1) != 0);
        let pool = open().fold(0, |pool, set| pool | set);
        let mut it = Extremes { low: 0, high: 0, tight: (0, 0), loose: (0, 0) };
        for set in open() {
            let (least, most) = (lowest(set), set.ilog2() as i32 + 1);
            let (above, below) =
                (pool & !it.low & !0 << (least - 1), pool & !it.high & !(!0 << most));
            if above == 0 || below == 0 {
                return None;
            }
            (it.low, it.high) =
                (it.low | above & above.wrapping_neg(), it.high | 1 << below.ilog2());
            it.tight = (it.tight.0 + lowest(above), it.tight.1 + below.ilog2() as i32 + 1);
            it.loose = (it.loose.0 + least, it.loose.1 + most);
        }
        Some(it)
    }
}

fn lowest(set: u32) -> i32 {
    set.trailing_zeros() as i32 + 1
}

/// Each bit, and the next `steps` above it.
fn smeared(mut set: u32, steps: u32) -> u32 {
    let mut done = 0;
    while done < steps {
        let stride = (done + 1).min(steps - done);
        (set, done) = (set | set << stride, done + stride);
    }
    set
}
