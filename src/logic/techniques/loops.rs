//! Unique rectangles and loops: cells that could swap two digits, were they to hold only those.

use super::deadly::{Conclusion, WaysOut};
use super::prelude::*;
use crate::logic::deduction::Tenths;
use crate::logic::seeker::{Breadth, Shortlist};

/// The scale counts this as type 2. Its digit is in opposite corners, or in three.
pub const TYPE_5: Name = name!("Unique Rectangle Type 5", "technique-unique-rectangle-type-5");
pub const NAMES: [Name; 8] = [
    name!("Unique Rectangle Type 1", "technique-unique-rectangle-type-1"),
    name!("Unique Rectangle Type 2", "technique-unique-rectangle-type-2"),
    name!("Unique Rectangle Type 3", "technique-unique-rectangle-type-3"),
    name!("Unique Rectangle Type 4", "technique-unique-rectangle-type-4"),
    name!("Unique Loop Type 1", "technique-unique-loop-type-1"),
    name!("Unique Loop Type 2", "technique-unique-loop-type-2"),
    name!("Unique Loop Type 3", "technique-unique-loop-type-3"),
    name!("Unique Loop Type 4", "technique-unique-loop-type-4"),
];

/// The most cells visited from one start. The paths through many like cells are beyond counting.
const PATIENCE: u32 = 5_000;

struct Find<const W: usize> {
    path: Vec<Cell>,
    pair: DigitSet,
    conclusion: Conclusion<W>,
    eliminations: Vec<Candidate>,
}

pub async fn find<const W: usize>(board: &Board<'_, W>, seeker: &mut Seeker<'_>) -> Flow {
    if !board.geometry.has_units_only() {
        return GO_ON;
    }
    let mut walk = Walk {
        board,
        pair: DigitSet::EMPTY,
        usable: Cells::EMPTY,
        path: Vec::new(),
        sides: [Cells::EMPTY; 2],
        patience: 0,
        type_5: (seeker.breadth != Breadth::Best).then_some(seeker.name == TYPE_5),
        finds: Shortlist::new(seeker.breadth),
    };
    for start in board.cells_with(|count| count == 2) {
        walk.pair = board.of(start);
        // A loop is walked from the first of its cells that have the bare pair.
        let is_usable = |&cell: &Cell| {
            (cell > start || board.of(cell) != walk.pair)
                && can_join(board, cell, walk.pair, seeker.breadth)
        };
        let holders = walk.pair.iter().fold(Cells::EMPTY, |all, digit| all | board.places(digit));
        walk.usable = holders.into_iter().filter(is_usable).collect();
        walk.patience = PATIENCE;
        walk.visit(start, 0, DigitSet::EMPTY);
        seeker.pace.worked(u64::from(PATIENCE - walk.patience) / 4).await;
    }
    for (rating, find) in walk.finds.ranked() {
        let first = if find.path.len() > 4 { 4 } else { 0 };
        let name = if seeker.name == TYPE_5 {
            TYPE_5
        } else {
            NAMES[first + find.conclusion.number() - 1]
        };
        let deduction = Deduction::removing(find.eliminations.clone()).named(name).plus(rating);
        seeker.offer(deduction, &|proof| tell(board, proof, find))?;
    }
    GO_ON
}

/// The scale wants both digits in every cell. The argument also holds where one of them has been
/// removed, if the puzzle itself allows it there, and a hint should not miss that.
fn can_join<const W: usize>(
    board: &Board<W>,
    cell: Cell,
    pair: DigitSet,
    breadth: Breadth,
) -> bool {
    let Some(missing) = (pair - board.of(cell)).lowest() else { return true };
    breadth != Breadth::Best
        && board.puzzle.candidates.as_ref().is_none_or(|sets| sets[cell.index()].contains(missing))
        && board.geometry.units_of(cell).all(|unit| board.spots(unit)[missing.index()] != 0)
}

/// A depth-first search for loops whose cells take turns on two sides, one for each digit.
struct Walk<'a, const W: usize> {
    board: &'a Board<'a, W>,
    pair: DigitSet,
    usable: Cells<W>,
    path: Vec<Cell>,
    sides: [Cells<W>; 2],
    patience: u32,
    /// Whether only that type is wanted, or only the others. The scale makes no difference.
    type_5: Option<bool>,
    finds: Shortlist<Find<W>>,
}

impl<const W: usize> Walk<'_, W> {
    /// So far, `exits` cells of the path have further candidates, the digits `extra`.
    fn visit(&mut self, cell: Cell, exits: usize, extra: DigitSet) {
        let geometry = self.board.geometry;
        let further = self.board.of(cell) - self.pair;
        let (exits, extra) = (exits + usize::from(!further.is_empty()), extra | further);
        let side = self.path.len() % 2;
        let clashes = !(geometry.peers(cell) & self.sides[side]).is_empty();
        if clashes || (exits > 2 && extra.len() > 1) || self.patience == 0 {
            return;
        }
        self.patience -= 1;
        self.path.push(cell);
        self.sides[side].insert(cell);
        let taken = self.sides[0] | self.sides[1];
        if self.path.len() >= 4 && self.path[1] < cell && side == 1 && self.is_closed(taken) {
            self.conclude(taken);
        }
        if self.path.len() < 4 || self.type_5 != Some(true) {
            for next in (geometry.peers(cell) & self.usable) - taken {
                self.visit(next, exits, extra);
            }
        }
        self.sides[side].remove(cell);
        self.path.pop();
    }

    /// Whether every unit that the path touches holds two of its cells.
    fn is_closed(&self, cells: Cells<W>) -> bool {
        let geometry = self.board.geometry;
        let mut units = self.path.iter().flat_map(|&cell| geometry.units_of(cell));
        units.all(|unit| (geometry.unit(unit) & cells).len() == 2)
    }

    fn conclude(&mut self, cells: Cells<W>) {
        let ways_out = ways_out(self.board, cells, self.pair);
        let length: Tenths = match self.path.len() {
            4 => 0,
            6 => 1,
            8 => 2,
            _ => 5,
        };
        let mut conclusions = ways_out.conclusions(self.board);
        conclusions.extend(ways_out.hidden(self.board, self.pair));
        for (conclusion, eliminations) in conclusions {
            let is_apart = self.board.geometry.units_around(ways_out.cells).next().is_none();
            let is_type_5 = length == 0 && conclusion.number() == 2 && is_apart;
            if self.type_5.is_some_and(|wanted| wanted != is_type_5) {
                continue;
            }
            let rank = (length + conclusion.surcharge(), conclusion.number() as u64);
            let (path, pair) = (self.path.clone(), self.pair);
            self.finds.push(rank, Find { path, pair, conclusion, eliminations });
        }
    }
}

fn ways_out<const W: usize>(board: &Board<W>, cells: Cells<W>, pair: DigitSet) -> WaysOut<W> {
    WaysOut::new(board.among(cells, board.digits_in(cells) - pair))
}

fn tell<const W: usize>(board: &Board<W>, proof: &mut Proof, find: &Find<W>) -> Phrase {
    let cells: Cells<W> = find.path.iter().copied().collect();
    let ways_out = ways_out(board, cells, find.pair);
    proof.mark(cells, ways_out.digits, Role::Fin);
    proof.use_cells(cells);
    proof.look(phrase!("look-at-pair", digits = proof.digits(find.pair)));
    let pattern =
        phrase!("step-loop", cells = proof.cells(cells), digits = proof.digits(find.pair));
    ways_out.tell(proof, pattern, find.conclusion)
}
