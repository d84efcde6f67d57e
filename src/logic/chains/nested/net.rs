//! A position's candidates as bit sets, small enough to copy for every assumption.

use crate::logic::board::Board;
use crate::logic::chains::graph::{Graph, Id};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

const WORDS: usize = 6;

/// A set of candidates: number `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Set([u64; WORDS]);

impl Set {
    pub const EMPTY: Set = Set([0; WORDS]);

    pub fn contains(&self, id: Id) -> bool {
        self.0[id / 64] >> (id % 64) & 1 != 0
    }

    pub fn insert(&mut self, id: Id) {
        self.0[id / 64] |= 1 << (id % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Id> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(64 * word + bit)
        })
    }
}

impl BitAnd for Set {
    type Output = Set;
    fn bitand(self, other: Set) -> Set {
        Set(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl BitOr for Set {
    type Output = Set;
    fn bitor(self, other: Set) -> Set {
        Set(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl BitOrAssign for Set {
    fn bitor_assign(&mut self, other: Set) {
        *self = *self | other;
    }
}

impl Sub for Set {
    type Output = Set;
    fn sub(self, other: Set) -> Set {
        Set(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl FromIterator<Id> for Set {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Set {
        let mut set = Set::EMPTY;
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}

/// What is left of a choice. With one candidate the sum names it, and with two, each the other.
//
//   bit   15 … 12      11 … 0
//         candidates   the sum of their numbers, at most 9 × 383
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Left(u16);

impl Left {
    const ONE: u16 = 1 << 12;

    pub fn count(self) -> usize {
        usize::from(self.0 / Left::ONE)
    }

    pub fn sum(self) -> Id {
        usize::from(self.0 % Left::ONE)
    }

    pub fn without(self, id: Id) -> Left {
        Left(self.0 - Left::ONE - id as u16)
    }

    fn with(self, id: Id) -> Left {
        Left(self.0 + Left::ONE + id as u16)
    }
}

pub(super) struct Net<'a> {
    pub graph: Graph<'a>,
    pub all: Set,
    /// Per candidate.
    pub rivals: Vec<Set>,
    /// Per choice.
    pub members: Vec<Set>,
    /// Per choice, before any assumption.
    pub full: Vec<Left>,
}

impl<'a> Net<'a> {
    /// None if the position is too large, or has rules that chains cannot see: their search would
    /// be long and find nothing.
    pub fn new<const W: usize>(board: &Board<'a, W>) -> Option<Net<'a>> {
        let geometry = board.geometry;
        let count: usize = board.candidates.iter().map(|digits| digits.len()).sum();
        let is_plain = geometry.cages.is_empty() && geometry.others.is_empty();
        if !(is_plain && geometry.is_small() && count <= 64 * WORDS) {
            return None;
        }
        let graph = Graph::new(board);
        let rivals = (0..count).map(|id| graph.rivals.of(id).collect()).collect();
        let members = (0..graph.choices.len()).map(|it| graph.members.of(it).collect()).collect();
        let mut net = Net { graph, all: (0..count).collect(), rivals, members, full: Vec::new() };
        net.full = net.left_of(net.all);
        Some(net)
    }

    /// Per choice, what `live` leaves of it.
    pub fn left_of(&self, live: Set) -> Vec<Left> {
        let mut left = vec![Left::default(); self.members.len()];
        for id in live.iter() {
            self.graph.choices_of.of(id).for_each(|choice| left[choice] = left[choice].with(id));
        }
        left
    }

    /// The candidates that share a choice of two with `id`, each with that choice.
    pub fn partners(&self, id: Id, left: &[Left]) -> impl Iterator<Item = (Id, usize)> {
        let pairs = self.graph.choices_of.of(id).filter(|&choice| left[choice].count() == 2);
        pairs.map(move |choice| (left[choice].sum() - id, choice))
    }

    /// What all the `live` candidates of a choice rule out, by a table of what each one does.
    pub fn agreed(&self, choice: usize, live: Set, rules_out: &[Set]) -> Set {
        let ways = self.graph.members.of(choice).filter(|&id| live.contains(id));
        ways.fold(live, |agreed, id| agreed & rules_out[id])
    }
}
