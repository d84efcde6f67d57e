//! The pigeonhole principle, which guessing takes factorial time to discover.
//!
//! A unit pairs its digits with its cells, one to one. Likewise a digit pairs the rows with the
//! columns, and the boxes with either. A candidate that is in no such pairing goes: this covers
//! subsets, fish and locked candidates of any size. It is too slow for every node, so the searches
//! use it only when they are stuck.

use crate::grid::{Cell, bits};
use crate::probe::{Path, reached};
use crate::solve::general::board::{Board, Cause, Witness};

const MOST: usize = 25;

/// Removes the candidates that fit no pairing, and says whether there were any. `None` if
/// something has no pairing at all.
pub(in crate::solve::general) fn prune(
    board: &mut Board,
    witness: &mut impl Witness,
) -> Option<bool> {
    let (size, cells, needs) = (board.geometry.size, board.geometry.cells, board.geometry.needs());
    let shape = board.geometry.shape.clone();
    let place = |_, place| place;
    let mut pair = |first, stride, partner: &dyn Fn(usize, usize) -> usize| {
        prune_pairing(board, first, stride, partner, witness)
    };
    let mut changed = false;
    for (square, &(top, left)) in shape.corners.iter().enumerate() {
        let row = |cell, _| shape.place(Cell::new(cell)).0 - top;
        let column = |cell, _| shape.place(Cell::new(cell)).1 - left;
        // After the cells' needs come those of each square: its rows', its columns', its boxes'.
        let rows = cells + 3 * square * size * size;
        let boxes = rows + 2 * size * size;
        for digit in 0..size {
            changed |= pair(rows + digit, size, &place)?;
            changed |= pair(boxes + digit, size, &row)?;
            changed |= pair(boxes + digit, size, &column)?;
        }
    }
    for unit in (cells..needs).step_by(size) {
        changed |= pair(unit, 1, &place)?;
    }
    Some(changed)
}

/// Pairs the needs `first`, `first + stride` … with the `partner` of an option's cell and place.
fn prune_pairing(
    board: &mut Board,
    first: usize,
    stride: usize,
    partner: &dyn Fn(usize, usize) -> usize,
    witness: &mut impl Witness,
) -> Option<bool> {
    let size = board.geometry.size;
    let options = |board: &Board, left| bits(board.options(first + left * stride));
    let candidate = |board: &Board, left, at| board.geometry.candidate(first + left * stride, at);
    let mut graph = Graph { edges: [0; MOST], owners: [None; MOST] };
    for left in 0..size {
        for at in options(board, left) {
            graph.edges[left] |= 1 << partner(candidate(board, left, at).cell(), at);
        }
    }
    board.work += size * size / 2;
    let useless = graph.useless_edges(size)?;
    let mut changed = false;
    for left in (0..size).filter(|&left| useless[left] != 0) {
        for at in options(board, left) {
            let candidate = candidate(board, left, at);
            if useless[left] >> partner(candidate.cell(), at) & 1 != 0 {
                board.remove(candidate, Cause::Choice, witness);
                reached(Path::Matching);
                changed = true;
            }
        }
    }
    Some(changed)
}

/// A bipartite graph with a matching.
struct Graph {
    /// Per left node, a bit for each right node that it can take.
    edges: [u32; MOST],
    /// Per right node, the left node that has it.
    owners: [Option<u8>; MOST],
}

impl Graph {
    /// Per left node, the edges that are in no perfect matching (Régin). `None` if there is none.
    fn useless_edges(&mut self, size: usize) -> Option<[u32; MOST]> {
        if !(0..size).all(|left| self.augment(left as u8, &mut 0)) {
            return None;
        }
        // Per right node, those that its owner can move to, perhaps by pushing others on.
        let mut reach = [0; MOST];
        for (set, owner) in reach.iter_mut().zip(self.owners) {
            let Some(owner) = owner else { break };
            *set = self.edges[usize::from(owner)];
        }
        for via in 0..size {
            let onward = reach[via];
            for set in &mut reach {
                *set |= if *set >> via & 1 == 0 { 0 } else { onward };
            }
        }
        // A move is of use only if the pushing can end in the node that it left free.
        let mut useless = [0; MOST];
        for freed in 0..size {
            let left = usize::from(self.owners[freed]?);
            for right in bits(self.edges[left]) {
                useless[left] |= (!reach[right] >> freed & 1) << right;
            }
        }
        Some(useless)
    }

    /// Finds `left` a right node, moving other owners on where it must.
    fn augment(&mut self, left: u8, tried: &mut u32) -> bool {
        while let Some(right) = bits(self.edges[usize::from(left)] & !*tried).next() {
            *tried |= 1 << right;
            if self.owners[right].is_none_or(|owner| self.augment(owner, tried)) {
                self.owners[right] = Some(left);
                return true;
            }
        }
        false
    }
}
