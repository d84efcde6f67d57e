//! The nodes of a position and the links between them. A node says that one of some cells holds a
//! digit.

use crate::grid::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::deduction::Choice;
use crate::logic::seeker::Breadth;
use crate::logic::step::Candidate;
use crate::logic::techniques::sets::Set;
use std::collections::BTreeMap;

/// What a chain's nodes may be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nodes {
    Candidates,
    /// A digit's places where a box meets a line.
    Groups,
    /// A digit's places in an almost locked set.
    Sets,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub digit: Digit,
    pub cells: Cells,
    /// The digit's places that see all the cells.
    seen: Cells,
}

/// Why one of two nodes is true.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Choice(Choice),
    /// An almost locked set cannot do without both digits.
    Set(Cells),
}

impl Node {
    /// Whether the two cannot both be true.
    pub fn is_rival(&self, other: &Node) -> bool {
        match self.digit == other.digit {
            true => other.cells.is_within(self.seen),
            false => self.cells == other.cells && self.cells.len() == 1,
        }
    }

    /// Adds the candidates that go if this node or the `other` is true.
    pub fn add_victims(&self, other: &Node, board: &Board, victims: &mut Vec<Candidate>) {
        if let Some(cell) = self.cells.single().filter(|_| self.cells == other.cells) {
            let rest = board.of(cell) - DigitSet::from_iter([self.digit, other.digit]);
            victims.extend(rest.iter().map(|digit| Candidate { cell, digit }));
        } else if self.digit == other.digit {
            let cells = (self.seen & other.seen).into_iter();
            victims.extend(cells.map(|cell| Candidate { cell, digit: self.digit }));
        } else {
            for (own, far) in [(self, other), (other, self)] {
                if let Some(cell) = own.cells.single().filter(|&cell| far.seen.contains(cell)) {
                    victims.push(Candidate { cell, digit: far.digit });
                }
            }
        }
    }
}

pub(super) struct Web {
    pub nodes: Vec<Node>,
    /// Per node, those that are true if it is false.
    pub partners: Vec<Vec<(usize, Reason)>>,
    /// Per node, those that are false if it is true.
    pub rivals: Vec<Vec<u32>>,
    numbers: BTreeMap<(Digit, Cells), usize>,
}

impl Web {
    pub fn new(board: &Board, nodes: Nodes, breadth: Breadth) -> Web {
        let geometry = board.geometry;
        let mut web = Web {
            nodes: Vec::new(),
            partners: Vec::new(),
            rivals: Vec::new(),
            numbers: BTreeMap::new(),
        };
        for cell in board.cells_with(|count| count == 2) {
            web.join_digits(board, Cells::only(cell), Reason::Choice(Choice::Cell(cell)));
        }
        // Of a line and a box, players see the line.
        for unit in geometry.lines().chain(geometry.boxes()) {
            for digit in geometry.digits() {
                let (places, reason) =
                    (board.places_in(unit, digit), Reason::Choice(Choice::Unit(unit, digit)));
                if let Some((a, b)) = places.pair() {
                    web.join(board, [a, b].map(|cell| (digit, Cells::only(cell))), reason);
                } else if nodes >= Nodes::Groups {
                    let is_group = |cells: Cells| geometry.units_around(cells).any(|it| it != unit);
                    let crossing = places.into_iter().flat_map(|cell| geometry.units_of(cell));
                    for group in crossing.map(|other| places & geometry.unit(other)) {
                        if group != places && is_group(places - group) {
                            web.join(board, [(digit, group), (digit, places - group)], reason);
                        }
                    }
                }
            }
        }
        if nodes == Nodes::Sets {
            for set in Set::all(board, breadth) {
                web.join_digits(board, set.cells, Reason::Set(set.cells));
            }
        }
        let rivals = |node: &Node| {
            let numbered = web.nodes.iter().zip(0..);
            numbered.filter(|(other, _)| node.is_rival(other)).map(|(_, number)| number).collect()
        };
        web.rivals = web.nodes.iter().map(rivals).collect();
        web
    }

    /// Joins each two digits of `cells`.
    fn join_digits(&mut self, board: &Board, cells: Cells, reason: Reason) {
        let mut digits = board.digits_in(cells).iter().map(|it| (it, cells & board.places(it)));
        while let Some(first) = digits.next() {
            digits.clone().for_each(|second| self.join(board, [first, second], reason));
        }
    }

    fn join(&mut self, board: &Board, ends: [(Digit, Cells); 2], reason: Reason) {
        let ends = ends.map(|(digit, cells)| Node {
            digit,
            cells,
            seen: board.geometry.seeing_all(cells, board.places(digit)),
        });
        // No chain can go on from a group that nothing sees.
        if ends.iter().any(|node| node.seen.is_empty() && node.cells.len() > 1) {
            return;
        }
        let [a, b] = ends.map(|node| {
            *self.numbers.entry((node.digit, node.cells)).or_insert_with(|| {
                self.nodes.push(node);
                self.partners.push(Vec::new());
                self.nodes.len() - 1
            })
        });
        if self.partners[a].iter().all(|&(partner, _)| partner != b) {
            self.partners[a].push((b, reason));
            self.partners[b].push((a, reason));
        }
    }
}
