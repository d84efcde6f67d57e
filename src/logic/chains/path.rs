//! An alternating chain: what it removes, what players call it, and how to tell it.

use super::graph::{Graph, Id, Links};
use crate::constraint::UnitKind;
use crate::logic::board::Board;
use crate::logic::deduction::{Choice, Deduction, Tenths};
use crate::logic::name::{Name, name};
use crate::logic::proof::Proof;
use crate::logic::seeker::{Breadth, Flow, GO_ON, Seeker};
use crate::logic::step::{Candidate, Role};
use crate::words::Phrase;

pub const TURBOT_FISH: Name = name!("Turbot Fish", "technique-turbot-fish");
pub const W_WING: Name = name!("W-Wing", "technique-w-wing");
pub const X_CHAIN: Name = name!("X-Chain", "technique-x-chain");
pub const XY_CHAIN: Name = name!("XY-Chain", "technique-xy-chain");
pub const FORCING_CHAIN: Name = name!("Forcing Chain", "technique-forcing-chain");
pub const SKYSCRAPER: Name = name!("Skyscraper", "technique-skyscraper");
pub const KITE: Name = name!("Two-String Kite", "technique-two-string-kite");
pub const X_CYCLE: Name = name!("X-Cycle", "technique-x-cycle");
pub const XY_CYCLE: Name = name!("XY-Cycle", "technique-xy-cycle");
pub const LOOP: Name = name!("Continuous Loop", "technique-continuous-loop");

pub const TURBOTS: [Name; 3] = [SKYSCRAPER, KITE, TURBOT_FISH];
pub const OF_ONE_DIGIT: [Name; 2] = [X_CHAIN.above(1), X_CYCLE];
pub const OF_CELLS: [Name; 2] = [XY_CHAIN.above(5), XY_CYCLE];
#[rustfmt::skip]
pub const OF_THE_SCALE: [Name; 10] =
    [FORCING_CHAIN.above(5), LOOP, X_CHAIN, X_CYCLE, XY_CHAIN, XY_CYCLE, SKYSCRAPER, KITE, TURBOT_FISH, W_WING];

/// Candidates that are off and on in turn, joined by strong and weak links in turn:
///
/// ```text
/// off ═══ on ─── off ═══ on ─── off ═══ on
/// ```
///
/// In a cycle, a weak link leads from the last back to the first.
pub(super) struct Path {
    pub nodes: Vec<Id>,
    pub is_cycle: bool,
}

/// Offers every chain of two strong links in one digit, the best-known shapes first.
pub fn turbot_fish<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    let graph = &Graph::new(board);
    let paths = all_paths(graph, &[Links::Units; 2]);
    TURBOTS.into_iter().try_for_each(|name| offer_all(graph, seeker, &paths, name))
}

/// Offers every two cells of one pair that a strong link in one of its digits joins.
pub fn w_wing<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    let graph = &Graph::new(board);
    offer_all(graph, seeker, &all_paths(graph, &[Links::Cells, Links::Units, Links::Cells]), W_WING)
}

/// Every path whose strong links are of the kinds in `shape`, in one of its two directions.
fn all_paths(graph: &Graph, shape: &[Links]) -> Vec<Path> {
    fn extend(graph: &Graph, shape: &[Links], nodes: &mut Vec<Id>, off: Id, paths: &mut Vec<Path>) {
        for (on, _) in graph.partners(off, shape[0]) {
            if nodes.contains(&off) || nodes.contains(&on) {
                continue;
            }
            nodes.extend([off, on]);
            if shape.len() > 1 {
                for &next in graph.rivals_by(on, Links::Units) {
                    extend(graph, &shape[1..], nodes, next.into(), paths);
                }
            } else if nodes[0] < on {
                paths.push(Path { nodes: nodes.clone(), is_cycle: false });
            }
            nodes.truncate(nodes.len() - 2);
        }
    }
    let mut paths = Vec::new();
    (0..graph.len()).for_each(|start| extend(graph, shape, &mut Vec::new(), start, &mut paths));
    paths
}

fn offer_all(graph: &Graph, seeker: &mut Seeker, paths: &[Path], name: Name) -> Flow {
    for path in paths.iter().filter(|path| path.name(graph) == name) {
        path.offer(graph, seeker, &path.victims(graph, seeker.breadth), 0)?;
    }
    GO_ON
}

impl Path {
    /// The candidates that the path rules out, in order.
    pub fn victims(&self, graph: &Graph, breadth: Breadth) -> Vec<Id> {
        let (nodes, last) = (&self.nodes, self.nodes.len() - 1);
        // Pairs of an on and an off node, of which one is sure to be true.
        let mut pairs = vec![(last, 0)];
        let ons = (1..last).step_by(2);
        match (self.is_cycle, breadth) {
            (false, _) => {}
            (true, Breadth::Within(_)) => pairs.extend(ons.map(|on| (on, on + 1))),
            // The scale does not ask that the two are neighbours in the cycle.
            (true, Breadth::Best) => {
                let offs = |on| (0..last).step_by(2).map(move |off| (on, off));
                pairs.extend(ons.chain([last]).flat_map(offs));
            }
        }
        let mut victims = Vec::new();
        for (on, off) in pairs {
            victims
                .extend(graph.rivals.of(nodes[on]).filter(|&id| graph.are_rivals(nodes[off], id)));
        }
        if self.is_cycle {
            // The scale gives a cycle no credit for what that removes from its own cells.
            let spares = |node, id| match breadth {
                Breadth::Best => graph.share_cell(node, id),
                Breadth::Within(_) => node == id,
            };
            victims.retain(|&id| !nodes.iter().any(|&node| spares(node, id)));
        }
        victims.sort_unstable();
        victims.dedup();
        victims
    }

    pub fn offer(
        &self,
        graph: &Graph,
        seeker: &mut Seeker,
        victims: &[Id],
        rating: Tenths,
    ) -> Flow {
        let deduction =
            Deduction::removing(victims.iter().map(|&id| graph.candidates[id]).collect());
        seeker
            .offer(deduction.named(self.name(graph)).plus(rating), &|proof| self.tell(graph, proof))
    }

    /// The choices behind the strong links. Of a line and a box, players see the line.
    fn strong_links(&self, graph: &Graph) -> impl Iterator<Item = Choice> {
        self.nodes.chunks(2).filter_map(|link| {
            let partners = graph.partners(link[0], Links::Both);
            partners.filter(|&(partner, _)| partner == link[1]).last().map(|(_, choice)| choice)
        })
    }

    fn name(&self, graph: &Graph) -> Name {
        let digit = |index: usize| graph.candidates[self.nodes[index]].digit;
        let one_digit = (1..self.nodes.len()).all(|index| digit(index) == digit(0));
        let in_cell = |link: &[Id]| graph.share_cell(link[0], link[1]);
        let cells_only = self.nodes.chunks(2).all(in_cell);
        match (self.is_cycle, self.nodes.len()) {
            (true, _) if one_digit => X_CYCLE,
            (true, _) if cells_only => XY_CYCLE,
            (true, _) => LOOP,
            (_, 4) if one_digit => self.turbot_name(graph),
            _ if one_digit => X_CHAIN,
            _ if cells_only => XY_CHAIN,
            (_, 6)
                if in_cell(&self.nodes[..2])
                    && in_cell(&self.nodes[4..])
                    && digit(0) == digit(5)
                    && (2..5).all(|index| digit(index) == digit(1)) =>
            {
                W_WING
            }
            _ => FORCING_CHAIN,
        }
    }

    fn turbot_name(&self, graph: &Graph) -> Name {
        use UnitKind::{Column, Row};
        let mut kinds = self.strong_links(graph).map(|choice| match choice {
            Choice::Unit(unit, _) => Some(graph.layout.units[unit].kind),
            Choice::Cell(_) => None,
        });
        let place =
            |index: usize| graph.layout.board.place(graph.candidates[self.nodes[index]].cell);
        let (same_row, same_column) = (place(1).0 == place(2).0, place(1).1 == place(2).1);
        match kinds.next().flatten().zip(kinds.next().flatten()) {
            Some((Row, Row)) if same_column => SKYSCRAPER,
            Some((Column, Column)) if same_row => SKYSCRAPER,
            Some((Row, Column) | (Column, Row)) => KITE,
            _ => TURBOT_FISH,
        }
    }

    fn tell(&self, graph: &Graph, proof: &mut Proof) -> Phrase {
        let nodes: Vec<Candidate> = self.nodes.iter().map(|&id| graph.candidates[id]).collect();
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        let (mut links, mut units) = (Vec::new(), Vec::new());
        for (index, (link, choice)) in nodes.chunks(2).zip(self.strong_links(graph)).enumerate() {
            if index > 0 {
                proof.link(nodes[2 * index - 1], link[0], false);
            }
            proof.mark_one(link[0], Role::Off);
            proof.mark_one(link[1], Role::On);
            proof.link(link[0], link[1], true);
            let (off, on) = (proof.claim(link[0], false), conclude(proof, link[1], choice));
            add_link(proof, &mut links, off, on);
            if let Choice::Unit(unit, _) = choice {
                proof.show_unit(unit);
                units.push(unit);
            }
        }
        if nodes.iter().all(|node| node.digit == first.digit) {
            proof.look_at_digit(first.digit, units);
        } else {
            let (digit, cell) = (proof.digit(first.digit), proof.cell(first.cell));
            proof.look(phrase!("look-at-denial", cell, digit));
        }
        let ending = if self.is_cycle {
            proof.link(last, first, false);
            phrase!("step-cycle")
        } else {
            phrase!("step-chain", first = proof.claim(first, true), last = proof.claim(last, true))
        };
        proof.end_chain(links, ending)
    }
}

/// Adds the sentence of a strong link to `links`, and makes it a frame.
pub(super) fn add_link(proof: &mut Proof, links: &mut Vec<Phrase>, off: Phrase, on: Phrase) {
    let sentence = match links.is_empty() {
        true => phrase!("step-first-link", off, on),
        false => phrase!("step-next-link", off, on),
    };
    links.push(proof.framed(sentence));
}

/// Says that `candidate` is true as the last one of `choice`, and relies on that choice.
pub(super) fn conclude(proof: &mut Proof, candidate: Candidate, choice: Choice) -> Phrase {
    proof.rely_on(choice);
    let claim = proof.claim(candidate, true);
    match choice {
        Choice::Cell(_) => phrase!("step-last-candidate", claim),
        Choice::Unit(unit, _) => phrase!("step-last-place", claim, unit = proof.unit(unit)),
    }
}
