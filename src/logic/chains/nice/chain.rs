//! A chain of nodes: what it removes, and how to tell it.

use super::web::{Node, Nodes, Reason};
use crate::grid::DigitSet;
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::chains::path::add_link;
use crate::logic::deduction::Choice;
use crate::logic::proof::Proof;
use crate::logic::step::{Candidate, Role};
use crate::words::Phrase;

/// As `off` is false, `on` is true. That makes the next link's `off` false.
#[derive(Clone, Copy)]
pub(super) struct Strong {
    pub off: Node,
    pub on: Node,
    pub reason: Reason,
}

#[derive(Clone)]
pub(super) struct Chain {
    pub links: Vec<Strong>,
    pub is_loop: bool,
}

impl Strong {
    pub fn needs(&self) -> Nodes {
        match self.reason {
            Reason::Set(_) => Nodes::Sets,
            _ if self.off.cells.len() + self.on.cells.len() > 2 => Nodes::Groups,
            _ => Nodes::Candidates,
        }
    }

    pub fn cells(&self) -> Cells {
        match self.reason {
            Reason::Set(cells) => cells,
            Reason::Choice(_) => self.off.cells | self.on.cells,
        }
    }
}

impl Chain {
    /// In a loop, each link has exactly one true end. So a set holds all the digits that its link
    /// does not use.
    pub fn victims_of_loop(&self, board: &Board) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            link.on.add_victims(&next.off, board, &mut victims);
            if let Reason::Set(cells) = link.reason {
                let used = DigitSet::from_iter([link.off.digit, link.on.digit]);
                for digit in (board.digits_in(cells) - used).iter() {
                    victims.extend(board.seeing_all(cells & board.places(digit), digit));
                }
            }
        }
        victims
    }

    pub fn tell(&self, board: &Board, proof: &mut Proof) -> Phrase {
        let (first, last) = (self.links[0].off, self.links[self.links.len() - 1].on);
        let (cells, digit) = (proof.cells(first.cells), proof.digit(first.digit));
        proof.look(phrase!("look-at-node", cells, digit));
        let (mut sentences, mut ends) = (Vec::new(), Vec::new());
        for Strong { off, on, reason } in &self.links {
            let from = proof.mark_group(off.cells, off.digit, Role::Off);
            let to = proof.mark_group(on.cells, on.digit, Role::On);
            if let Some(&(_, before)) = ends.last() {
                proof.link(before, from, false);
            }
            proof.link(from, to, true);
            ends.push((from, to));
            let (off, on) = (denial(proof, off), conclude(board, proof, on, *reason));
            add_link(proof, &mut sentences, off, on);
        }
        let ending = if self.is_loop {
            proof.link(ends[ends.len() - 1].1, ends[0].0, false);
            phrase!("step-cycle")
        } else if (first.digit, first.cells) == (last.digit, last.cells) {
            phrase!("step-self-denial", claim = claim(proof, &first))
        } else {
            phrase!("step-chain", first = claim(proof, &first), last = claim(proof, &last))
        };
        proof.end_chain(sentences, ending)
    }
}

fn claim(proof: &Proof, &Node { digit, cells, .. }: &Node) -> Phrase {
    match cells.single() {
        Some(cell) => proof.claim(Candidate { cell, digit }, true),
        None => phrase!("step-one-of", cells = proof.cells(cells), digit = proof.digit(digit)),
    }
}

fn denial(proof: &Proof, &Node { digit, cells, .. }: &Node) -> Phrase {
    match cells.single() {
        Some(cell) => proof.claim(Candidate { cell, digit }, false),
        None => phrase!("step-none-of", cells = proof.cells(cells), digit = proof.digit(digit)),
    }
}

fn conclude(board: &Board, proof: &mut Proof, on: &Node, reason: Reason) -> Phrase {
    let claim = claim(proof, on);
    match reason {
        Reason::Choice(choice) => {
            proof.rely_on(choice);
            let Choice::Unit(unit, _) = choice else {
                return phrase!("step-last-candidate", claim);
            };
            proof.show_unit(unit);
            phrase!("step-last-place", claim, unit = proof.unit(unit))
        }
        Reason::Set(cells) => {
            proof.use_cells(cells);
            let (digits, cells) = (proof.digits(board.digits_in(cells)), proof.cells(cells));
            phrase!("step-by-set", claim, cells, digits)
        }
    }
}
