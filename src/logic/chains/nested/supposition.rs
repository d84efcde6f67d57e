//! What singles make of one assumption, with the reason for each consequence.

use super::net::{Left, Net, Set};
use crate::logic::chains::graph::Id;

/// Why a candidate is on or off. Beyond singles, only enough is noted to work the reason out again.
#[derive(Clone, Copy, Default)]
pub(super) enum Why {
    #[default]
    Assumed,
    /// This rival is on.
    Rival(u16),
    /// It is the last of this choice.
    Last(u16),
    /// What `round` left of these two choices, or this one twice, rules it out.
    Pattern { round: u16, choices: [u16; 2] },
    /// A chain, or several from a choice of at most `widest`, lead to it in `round`.
    Chains { round: u16, widest: u8 },
    /// In `round`, it fails as an assumption, or every case of `choice` rules it out.
    Inner { round: u16, choice: Option<u16>, has_patterns: bool },
}

#[derive(Clone)]
pub(super) struct Supposition {
    /// The candidates that were open before it.
    pub base: Set,
    pub on: Set,
    pub off: Set,
    pub left: Vec<Left>,
    /// Per candidate: why it is off, and why it is on.
    pub why: Vec<[Why; 2]>,
    /// A candidate that is both. Nothing more follows then.
    pub clash: Option<Id>,
    /// What was still open each time that singles ran out and something else helped.
    pub rounds: Vec<Set>,
    /// The candidates that are off, in the order found, and how many of them have acted.
    queue: Vec<u16>,
    acted: usize,
}

impl Supposition {
    /// Working space for [`Supposition::assume`].
    pub fn new(net: &Net) -> Supposition {
        Supposition {
            base: Set::EMPTY,
            on: Set::EMPTY,
            off: Set::EMPTY,
            left: net.full.clone(),
            why: vec![Default::default(); net.graph.len()],
            clash: None,
            rounds: Vec::new(),
            queue: Vec::with_capacity(net.graph.len()),
            acted: 0,
        }
    }

    /// The candidates that are neither on nor off.
    pub fn live(&self) -> Set {
        self.base - self.on - self.off
    }

    /// Starts anew from `base`, of which the choices have `left`, and follows the singles.
    pub fn assume(&mut self, net: &Net, base: Set, left: &[Left], id: Id) {
        (self.base, self.on, self.off) = (base, Set::EMPTY, Set::EMPTY);
        (self.clash, self.acted) = (None, 0);
        self.left.copy_from_slice(left);
        self.rounds.clear();
        self.queue.clear();
        self.put_on(net, id, Why::Assumed);
        self.follow_singles(net);
    }

    pub fn follow_singles(&mut self, net: &Net) {
        while let Some(&id) = self.queue.get(self.acted) {
            self.acted += 1;
            for &choice in &net.graph.choices_of[id.into()] {
                let left = self.left[usize::from(choice)].without(id.into());
                self.left[usize::from(choice)] = left;
                if left.count() == 1 && !self.on.contains(left.sum()) {
                    self.put_on(net, left.sum(), Why::Last(choice));
                    if self.clash.is_some() {
                        return;
                    }
                }
            }
        }
    }

    /// Starts from `base` and follows its own strong links alone, breadth first and through any
    /// clash. Returns per candidate that is off the nodes on the way there.
    pub fn follow_links(&mut self, net: &Net, base: Set, id: Id) -> Vec<u16> {
        (self.base, self.left) = (base, net.left_of(base));
        let mut nodes = vec![0; net.graph.len()];
        let mut ons = vec![(id, 1)];
        self.on.insert(id);
        let mut next = 0;
        while let Some(&(on, depth)) = ons.get(next) {
            next += 1;
            for off in ((net.rivals[on] & base) - self.off).iter() {
                self.off.insert(off);
                (self.why[off][0], nodes[off]) = (Why::Rival(on as u16), depth + 1);
                for (partner, choice) in net.partners(off, &self.left) {
                    if !self.on.contains(partner) {
                        self.on.insert(partner);
                        self.why[partner][1] = Why::Last(choice as u16);
                        ons.push((partner, depth + 2));
                    }
                }
            }
        }
        nodes
    }

    fn put_on(&mut self, net: &Net, id: Id, why: Why) {
        self.on.insert(id);
        self.why[id][1] = why;
        if self.off.contains(id) {
            self.clash = Some(id);
        } else {
            self.put_off(net.rivals[id] & self.base, Why::Rival(id as u16));
        }
    }

    /// None of `ids` is on: a rival of something that is on went off with it.
    pub fn put_off(&mut self, ids: Set, why: Why) {
        for id in (ids - self.off).iter() {
            self.why[id][0] = why;
            self.queue.push(id as u16);
        }
        self.off |= ids;
    }

    pub fn has_news(&self) -> bool {
        self.acted < self.queue.len()
    }
}
