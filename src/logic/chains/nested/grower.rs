//! Takes an assumption further when its singles have run out.
//!
//! Each round finds, by bit sets alone, all that the simplest working means rules out. Few of those
//! eliminations end up in a proof, so `argument` works out the chains behind them afterwards.

use super::net::{Net, Set};
use super::supposition::{Supposition, Why};
use crate::logic::chains::graph::Id;

/// The most that an assumption may use beside singles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Locked candidates, pairs and X-Wings.
    Patterns,
    Chains,
    MultipleChains,
    /// A further assumption, followed by singles.
    DynamicChains,
    /// A further assumption, followed by singles and patterns.
    DynamicChainsPlus,
}

pub(super) struct Grower<'a> {
    net: &'a Net<'a>,
    /// Per candidate with a partner, what goes off by strong links if it is off.
    if_off: Vec<Set>,
    /// Per candidate, what goes off if it is on.
    if_on: Vec<Set>,
    inner: Supposition,
    /// The work since it was last taken, in about the nodes of a search.
    pub work: u64,
}

impl<'a> Grower<'a> {
    pub fn new(net: &'a Net) -> Self {
        let sets = vec![Set::EMPTY; net.graph.len()];
        Grower { net, if_off: sets.clone(), if_on: sets, inner: Supposition::new(net), work: 0 }
    }

    /// All that follows at `level` from `id` being on, where only `base` is open.
    pub fn suppose(&mut self, base: Set, id: Id, level: Option<Level>) -> Supposition {
        let net = self.net;
        let mut tree = Supposition::new(net);
        if base == net.all {
            tree.assume(net, base, &net.full, id);
        } else {
            tree.assume(net, base, &net.left_of(base), id);
        }
        level.into_iter().for_each(|level| self.grow(&mut tree, level));
        tree
    }

    pub fn grow(&mut self, tree: &mut Supposition, level: Level) {
        while tree.clash.is_none() {
            let (live, round) = (tree.live(), tree.rounds.len() as u16);
            self.work += 4;
            let linked = patterns(self.net, tree, live, round);
            if !tree.has_news() && level >= Level::DynamicChains {
                self.dynamic_chains(tree, live, round, level == Level::DynamicChainsPlus);
            } else if !tree.has_news() && level >= Level::Chains {
                self.chains(tree, live, linked, round);
                if !tree.has_news() && level == Level::MultipleChains {
                    self.multiple_chains(tree, live, linked, round);
                }
            }
            if !tree.has_news() {
                return;
            }
            tree.rounds.push(live);
            tree.follow_singles(self.net);
        }
    }

    fn chains(&mut self, tree: &mut Supposition, live: Set, linked: Set, round: u16) {
        let net = self.net;
        let (mut finished, mut victims) = (Set::EMPTY, Set::EMPTY);
        for start in linked.iter() {
            // `open` are the linked candidates whose being off has not been followed yet.
            let (mut off, mut open, mut fresh) = (Set::EMPTY, linked, Set::from_iter([start]));
            while !fresh.is_empty() {
                open = open - fresh;
                for id in fresh.iter() {
                    if finished.contains(id) {
                        off |= self.if_off[id];
                        open = open - self.if_off[id];
                    } else {
                        net.partners(id, &tree.left).for_each(|(on, _)| off |= net.rivals[on]);
                    }
                }
                fresh = off & open;
            }
            self.if_off[start] = off;
            finished.insert(start);
            victims |= off & net.rivals[start];
        }
        self.work += 8;
        tree.put_off(victims & live, Why::Chains { round, widest: 2 });
    }

    /// Builds on what [`Grower::chains`] has just worked out.
    fn multiple_chains(&mut self, tree: &mut Supposition, live: Set, linked: Set, round: u16) {
        let net = self.net;
        for id in live.iter() {
            let starts = (net.rivals[id] & linked).iter();
            self.if_on[id] = starts.fold(net.rivals[id], |off, start| off | self.if_off[start]);
        }
        let wide = (0..tree.left.len()).filter(|&choice| tree.left[choice].count() > 2);
        let victims = wide.fold(Set::EMPTY, |all, it| all | net.agreed(it, live, &self.if_on));
        self.work += 16;
        tree.put_off(victims, Why::Chains { round, widest: u8::MAX });
    }

    fn dynamic_chains(
        &mut self,
        tree: &mut Supposition,
        live: Set,
        round: u16,
        has_patterns: bool,
    ) {
        let (net, inner) = (self.net, &mut self.inner);
        for id in live.iter() {
            inner.assume(net, live, &tree.left, id);
            self.work += 1;
            while has_patterns && inner.clash.is_none() {
                let open = inner.live();
                patterns(net, inner, open, 0);
                self.work += 4;
                if !inner.has_news() {
                    break;
                }
                inner.follow_singles(net);
            }
            self.if_on[id] = inner.off;
            if inner.clash.is_some() {
                tree.put_off(
                    Set::from_iter([id]),
                    Why::Inner { round, choice: None, has_patterns },
                );
            }
        }
        for ways in 2..=net.graph.layout.size {
            for choice in 0..tree.left.len() {
                if tree.left[choice].count() == ways {
                    let why = Why::Inner { round, choice: Some(choice as u16), has_patterns };
                    tree.put_off(net.agreed(choice, live, &self.if_on), why);
                }
            }
        }
    }
}

/// Puts off what locked candidates rule out, or else pairs and X-Wings. If it comes to those, it
/// returns the candidates that have a partner.
fn patterns(net: &Net, tree: &mut Supposition, live: Set, round: u16) -> Set {
    let mut linked = Set::EMPTY;
    for choice in 0..tree.left.len() {
        let left = tree.left[choice];
        if left.count() == 2 {
            linked |= net.members[choice];
        }
        if (2..=3).contains(&left.count()) && left != net.full[choice] {
            let victims = net.agreed(choice, live, &net.rivals);
            if !victims.is_empty() {
                tree.put_off(victims, Why::Pattern { round, choices: [choice as u16; 2] });
            }
        }
    }
    if tree.has_news() {
        return Set::EMPTY;
    }
    // A pair, naked or hidden, and an X-Wing are all a ring of two strong links: a═b─d═c─a.
    let linked = linked & live;
    for first in 0..tree.left.len() {
        if tree.left[first].count() != 2 || tree.left[first] == net.full[first] {
            continue;
        }
        let Some(a) = net.graph.members.of(first).find(|&id| live.contains(id)) else { continue };
        let b = tree.left[first].sum() - a;
        for c in (net.rivals[a] & linked).iter().filter(|&c| c != b) {
            for second in net.graph.choices_of.of(c) {
                let left = tree.left[second];
                let d = left.sum() - c;
                if left.count() == 2 && d != a && net.rivals[b].contains(d) {
                    let victims = net.rivals[a] & net.rivals[c] | net.rivals[b] & net.rivals[d];
                    let choices = [first as u16, second as u16];
                    tree.put_off(victims & live, Why::Pattern { round, choices });
                }
            }
        }
    }
    linked
}
