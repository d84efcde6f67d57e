//! Alternating inference chains and nice loops as players know them, whose nodes may be groups of
//! candidates. `alternating` finds the chains of the scale.

mod chain;
mod web;

pub use web::Nodes;

use super::length::surcharge;
use super::path::{LOOP, X_CHAIN, XY_CHAIN};
use crate::logic::board::Board;
use crate::logic::name::{Name, name};
use crate::logic::seeker::{Breadth, Flow, Rank, Seeker, Simplest};
use chain::{Chain, Strong};
use web::{Reason, Web};

/// An open chain, one that removes from its first cell alone, and a loop.
pub const PLAIN: [Name; 5] = [
    name!("Alternating Inference Chain", "technique-alternating-inference-chain"),
    name!("Discontinuous Nice Loop", "technique-discontinuous-nice-loop"),
    LOOP,
    X_CHAIN,
    XY_CHAIN,
];
pub const GROUPED: [Name; 3] = [
    name!("Grouped AIC", "technique-grouped-aic"),
    name!("Grouped Discontinuous Nice Loop", "technique-grouped-discontinuous-nice-loop"),
    name!("Grouped Continuous Loop", "technique-grouped-continuous-loop"),
];

pub async fn find(board: &Board<'_>, seeker: &mut Seeker<'_>, nodes: Nodes) -> Flow {
    let web = &Web::new(board, nodes, seeker.breadth);
    let (breadth, visits) = (seeker.breadth, vec![Visit::default(); web.nodes.len()]);
    let mut search = Search { board, web, nodes, breadth, visits, finds: Simplest::new(breadth) };
    for start in 0..web.nodes.len() {
        let reached = search.spread(start);
        seeker.pace.worked(1 + reached as u64 / 4).await;
    }
    search.finds.offer(seeker, &|chain, proof| chain.tell(board, proof))
}

/// How the search from one start has reached a node.
#[derive(Clone, Copy, Default)]
struct Visit {
    is_off: bool,
    /// The rival that put it off. The start has none.
    put_off_by: Option<u32>,
    /// The partner that put it on, and its own place among that one's partners.
    put_on_by: Option<(u32, u32)>,
}

struct Search<'a> {
    board: &'a Board<'a>,
    web: &'a Web,
    nodes: Nodes,
    breadth: Breadth,
    visits: Vec<Visit>,
    finds: Simplest<Chain>,
}

fn rank(strong_links: usize, cells: usize) -> Rank {
    (surcharge(2 * strong_links + 2), (2 * strong_links + cells) as u64)
}

impl Search<'_> {
    /// Takes `start` as false and follows that breadth first. Returns how many nodes came on.
    fn spread(&mut self, start: usize) -> usize {
        self.visits.fill(Visit::default());
        let (mut ons, mut done) = (Vec::new(), 0);
        self.put_off(start, None, &mut ons);
        for length in 2.. {
            let level = done..ons.len();
            if level.is_empty() || !self.finds.admits(rank(length, 0)) {
                break;
            }
            done = level.end;
            for on in level {
                for &rival in &self.web.rivals[ons[on]] {
                    if !self.visits[rival as usize].is_off {
                        self.put_off(rival as usize, Some(ons[on] as u32), &mut ons);
                    }
                }
            }
            ons[done..].iter().for_each(|&end| self.consider(start, end));
        }
        ons.len()
    }

    fn put_off(&mut self, node: usize, by: Option<u32>, ons: &mut Vec<usize>) {
        (self.visits[node].is_off, self.visits[node].put_off_by) = (true, by);
        for (&(partner, _), place) in self.web.partners[node].iter().zip(0..) {
            if self.visits[partner].put_on_by.is_none() {
                self.visits[partner].put_on_by = Some((node as u32, place));
                ons.push(partner);
            }
        }
    }

    /// The links from the start to `end`, unless they meet themselves and so hold a shorter chain.
    fn way_to(&self, end: usize) -> Option<Vec<Strong>> {
        let (mut links, mut met, mut next) = (Vec::new(), Vec::new(), Some(end));
        while let Some(on) = next {
            let (off, place) = self.visits[on].put_on_by?;
            let (off, nodes) = (off as usize, &self.web.nodes);
            next = self.visits[off].put_off_by.map(|on| on as usize);
            let closes = next.is_none() && off == end;
            if met.contains(&on) || (met.contains(&off) && !closes) {
                return None;
            }
            met.extend([on, off]);
            let reason = self.web.partners[off][place as usize].1;
            links.push(Strong { off: nodes[off], on: nodes[on], reason });
        }
        links.reverse();
        Some(links)
    }

    fn consider(&mut self, start: usize, end: usize) {
        let (first, last) = (&self.web.nodes[start], &self.web.nodes[end]);
        let (mut victims, is_loop) = (Vec::new(), last.is_rival(first));
        first.add_victims(last, self.board, &mut victims);
        if victims.is_empty() && !is_loop {
            return;
        }
        let Some(links) = self.way_to(end) else { return };
        if links.iter().map(Strong::needs).max() != Some(self.nodes) {
            return;
        }
        let rank = rank(links.len(), links.iter().map(|link| link.cells().len()).sum());
        let names: &[Name] = if self.nodes == Nodes::Candidates { &PLAIN } else { &GROUPED };
        let [open, one_cell, closed] = [0, 1, 2].map(|it| names[it]);
        let (chain, wants_all) = (Chain { links, is_loop }, self.breadth == Breadth::ALL);
        if is_loop {
            self.finds.push(rank, closed, chain.victims_of_loop(self.board), chain.clone());
        }
        if is_loop && !wants_all {
            return;
        }
        let chain = Chain { is_loop: false, ..chain };
        if wants_all && start != end {
            for &victim in &victims {
                self.finds.push(rank, one_cell, vec![victim], chain.clone());
            }
        }
        let name = if start == end || victims.len() == 1 { one_cell } else { open };
        // A list of all steps has the plainer chains from their own rungs.
        let name = plainer_name(&chain).filter(|_| !wants_all && start != end).unwrap_or(name);
        self.finds.push(rank, name, victims, chain);
    }
}

/// The name of a chain that keeps to one digit, or to cells with two candidates.
fn plainer_name(Chain { links, .. }: &Chain) -> Option<Name> {
    let is_in_cell =
        |link: &Strong| matches!(link.reason, Reason::Choice(_)) && link.cells().len() == 1;
    let is_of_digit =
        |link: &Strong| link.needs() == Nodes::Candidates && link.on.digit == links[0].off.digit;
    match (links.iter().all(is_in_cell), links.iter().all(is_of_digit)) {
        (true, _) => Some(XY_CHAIN),
        (_, true) => Some(X_CHAIN),
        _ => None,
    }
}
