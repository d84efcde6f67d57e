//! A position as a graph: numbered candidates, their rivals, and the choices that they are in.

use crate::constraint::Layout;
use crate::grid::{Cell, DigitSet};
use crate::logic::board::Board;
use crate::logic::cells::ones;
use crate::logic::deduction::Choice;
use crate::logic::step::Candidate;
use std::ops::Index;

/// A candidate's number in the graph. They are numbered by cell, then by digit.
pub(super) type Id = usize;

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// A digit's two places in a unit. The whole chain is then about one digit.
    Units,
    /// A cell's two candidates.
    Cells,
    Both,
}

/// Many short lists of small numbers in one block.
pub(super) struct Lists {
    items: Vec<u16>,
    bounds: Vec<usize>,
}

impl Lists {
    pub fn new() -> Lists {
        Lists { items: Vec::with_capacity(1024), bounds: vec![0] }
    }

    /// Adds to the list in the making.
    pub fn add(&mut self, item: usize) {
        self.items.push(item as u16);
    }

    /// Ends the list in the making.
    pub fn close(&mut self) {
        self.bounds.push(self.items.len());
    }

    pub fn of(&self, list: usize) -> impl Iterator<Item = usize> + Clone {
        self[list].iter().map(|&item| usize::from(item))
    }
}

impl Index<usize> for Lists {
    type Output = [u16];
    fn index(&self, list: usize) -> &[u16] {
        &self.items[self.bounds[list]..self.bounds[list + 1]]
    }
}

pub(super) struct Graph<'a> {
    pub layout: &'a Layout,
    pub candidates: Vec<Candidate>,
    /// Per candidate; those in its own cell come first.
    pub rivals: Lists,
    /// The cells' choices, then the units'.
    pub choices: Vec<Choice>,
    /// Per choice, its candidates.
    pub members: Lists,
    /// Per candidate, its choices: its cell's, then its units'.
    pub choices_of: Lists,
}

impl<'a> Graph<'a> {
    pub fn new<const W: usize>(board: &Board<'a, W>) -> Graph<'a> {
        let (geometry, size) = (board.geometry, board.geometry.size);
        let candidates = board.among(board.open, DigitSet::all(size));
        let mut ids = vec![0u16; board.candidates.len() * size];
        for (id, Candidate { cell, digit }) in candidates.iter().enumerate() {
            ids[cell.index() * size + digit.index()] = id as u16;
        }
        let id = |cell: Cell, digit: usize| usize::from(ids[cell.index() * size + digit]);

        let (mut choices, mut members) = (Vec::new(), Lists::new());
        let mut cell_choices = vec![0; board.candidates.len()];
        for cell in board.open {
            cell_choices[cell.index()] = choices.len();
            choices.push(Choice::Cell(cell));
            ones(board.of(cell).bits()).for_each(|digit| members.add(id(cell, digit)));
            members.close();
        }
        let mut unit_choices = vec![0; geometry.layout.units.len() * size];
        for unit in geometry.all_units() {
            let cells = geometry.cells_of(unit);
            for (digit, &spots) in geometry.digits().zip(board.spots(unit)) {
                if spots != 0 {
                    unit_choices[unit * size + digit.index()] = choices.len();
                    choices.push(Choice::Unit(unit, digit));
                    ones(spots).for_each(|at| members.add(id(cells[at], digit.index())));
                    members.close();
                }
            }
        }

        let (mut rivals, mut choices_of) = (Lists::new(), Lists::new());
        for &Candidate { cell, digit } in &candidates {
            let others = board.of(cell) - DigitSet::only(digit);
            ones(others.bits()).for_each(|other| rivals.add(id(cell, other)));
            choices_of.add(cell_choices[cell.index()]);
            let mut peers = geometry.peers(cell) & board.places(digit);
            for unit in geometry.units_of(cell) {
                choices_of.add(unit_choices[unit * size + digit.index()]);
                let inside = peers & geometry.unit(unit);
                inside.into_iter().for_each(|peer| rivals.add(id(peer, digit.index())));
                peers = peers - inside;
            }
            peers.into_iter().for_each(|peer| rivals.add(id(peer, digit.index())));
            rivals.close();
            choices_of.close();
        }
        Graph { layout: &geometry.layout, candidates, rivals, choices, members, choices_of }
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    pub fn are_rivals(&self, a: Id, b: Id) -> bool {
        self.rivals.of(a).any(|rival| rival == b)
    }

    pub fn share_cell(&self, a: Id, b: Id) -> bool {
        self.candidates[a].cell == self.candidates[b].cell
    }

    /// The rivals that a chain of `links` may go on to.
    pub fn rivals_by(&self, id: Id, links: Links) -> &[u16] {
        let in_cell = match links {
            Links::Units => self.members[usize::from(self.choices_of[id][0])].len() - 1,
            Links::Cells | Links::Both => 0,
        };
        &self.rivals[id][in_cell..]
    }

    /// The choices that a chain of `links` may use.
    pub fn choices_by(&self, id: Id, links: Links) -> &[u16] {
        let all = &self.choices_of[id];
        match links {
            Links::Units => &all[1..],
            Links::Cells => &all[..1],
            Links::Both => all,
        }
    }

    /// The partners of a candidate, each with the choice that makes it one.
    pub fn partners(&self, id: Id, links: Links) -> impl Iterator<Item = (Id, Choice)> + Clone {
        self.choices_by(id, links).iter().filter_map(move |&choice| {
            let &[a, b] = &self.members[usize::from(choice)] else { return None };
            Some((usize::from(a ^ b) ^ id, self.choices[usize::from(choice)]))
        })
    }
}
