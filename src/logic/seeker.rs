//! How a technique hands its finds over.
//!
//! It offers each with a closure that can tell its story. Rating never calls the closure, so it
//! pays nothing for words and evidence.

use super::deduction::{Deduction, Tenths};
use super::name::Name;
use super::proof::{Proof, Story};
use super::step::Candidate;
use crate::pace::Pace;
use crate::words::Phrase;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// `Break` once the seeker has what it came for.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());
pub(super) const STOP: Flow = ControlFlow::Break(());

/// How many of a technique's finds the seeker cares about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// The lowest rated, as the scale defines it.
    Best,
    /// All that are rated within so much of the lowest, with all that each one proves.
    Within(Tenths),
}

impl Breadth {
    pub const ALL: Breadth = Breadth::Within(Tenths::MAX);
}

/// Takes a technique's finds, lowest rated first.
pub(super) struct Seeker<'a> {
    pub name: Name,
    pub rating: Tenths,
    pub breadth: Breadth,
    /// A technique that can take long on a large grid pauses by this.
    pub pace: &'a Pace,
    pub take: &'a mut dyn FnMut(Deduction, Story) -> Flow,
}

impl Seeker<'_> {
    /// Hands over a deduction, unless it changes nothing.
    pub fn offer(&mut self, deduction: Deduction, story: Story) -> Flow {
        if deduction.placement.is_none() && deduction.eliminations.is_empty() {
            return GO_ON;
        }
        let name = deduction.name.unwrap_or(self.name);
        (self.take)(deduction.named(name).plus(self.rating), story)
    }
}

/// Where a find stands among others: by its rating, then by a technique's own order.
pub(super) type Rank = (Tenths, u64);

/// The best finds so far, for a technique that does not meet them in order.
pub(super) struct Shortlist<T> {
    breadth: Breadth,
    best: Rank,
    finds: Vec<(Rank, T)>,
}

impl<T> Shortlist<T> {
    pub fn new(breadth: Breadth) -> Self {
        Shortlist { breadth, best: (Tenths::MAX, u64::MAX), finds: Vec::new() }
    }

    pub fn admits(&self, rank: Rank) -> bool {
        match self.breadth {
            Breadth::Best => rank < self.best,
            Breadth::Within(slack) => rank.0 <= self.best.0.saturating_add(slack),
        }
    }

    pub fn push(&mut self, rank: Rank, find: T) {
        if self.admits(rank) {
            self.best = self.best.min(rank);
            self.finds.push((rank, find));
        }
    }

    /// The finds that are still wanted with their ratings, best first.
    pub fn ranked(&self) -> impl Iterator<Item = (Tenths, &T)> {
        let ranks = self.finds.iter().map(|find| find.0).zip(0..);
        let mut order: Vec<(Rank, usize)> =
            ranks.filter(|&(rank, _)| rank == self.best || self.admits(rank)).collect();
        order.sort_unstable();
        order.into_iter().map(|(rank, index)| (rank.0, &self.finds[index].1))
    }
}

/// A shortlist for a technique that proves one thing in many ways: it keeps the simplest.
pub(super) struct Simplest<T> {
    list: Shortlist<(Deduction, T)>,
    /// Per name and result, its place in the list.
    known: BTreeMap<(Vec<Candidate>, &'static str), usize>,
}

impl<T> Simplest<T> {
    pub fn new(breadth: Breadth) -> Self {
        Simplest { list: Shortlist::new(breadth), known: BTreeMap::new() }
    }

    pub fn admits(&self, rank: Rank) -> bool {
        self.list.admits(rank)
    }

    pub fn push(&mut self, rank: Rank, name: Name, mut eliminations: Vec<Candidate>, find: T) {
        if eliminations.is_empty() || !self.admits(rank) {
            return;
        }
        eliminations.sort_unstable();
        eliminations.dedup();
        let list = &mut self.list;
        let key = (eliminations, name.english);
        list.best = list.best.min(rank);
        match self.known.get(&key).map(|&place| &mut list.finds[place]) {
            Some(known) if rank < known.0 => (known.0, known.1.1) = (rank, find),
            Some(_) => {}
            None => {
                list.finds.push((rank, (Deduction::removing(key.0.clone()).named(name), find)));
                self.known.insert(key, list.finds.len() - 1);
            }
        }
    }

    /// Hands the finds over, best first.
    pub fn offer(&self, seeker: &mut Seeker, tell: &dyn Fn(&T, &mut Proof) -> Phrase) -> Flow {
        self.list.ranked().try_for_each(|(rating, (deduction, find))| {
            seeker.offer(deduction.clone().plus(rating), &|proof| tell(find, proof))
        })
    }
}
