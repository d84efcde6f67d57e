//! The rectangles that the scale lacks. Four cells in two rows, two columns and two boxes, none of
//! them given, cannot end as `a b / b a`: the digits could swap, and make a second solution.

use super::prelude::*;

pub const TYPE_6: Name = name!("Unique Rectangle Type 6", "technique-unique-rectangle-type-6");
pub const HIDDEN: Name = name!("Hidden Rectangle", "technique-hidden-rectangle");
pub const AVOIDABLE: [Name; 2] = [
    name!("Avoidable Rectangle Type 1", "technique-avoidable-rectangle-type-1"),
    name!("Avoidable Rectangle Type 2", "technique-avoidable-rectangle-type-2"),
];

/// The corners in turn, so that the first and the third are opposite.
#[derive(Clone, Copy)]
struct Rectangle {
    corners: [Cell; 4],
    /// Each is the line from that corner to the next.
    sides: [usize; 4],
}

/// Visits each rectangle that could swap its digits, once from each corner.
fn each(board: &Board, visit: &mut dyn FnMut(Rectangle) -> Flow) -> Flow {
    let geometry = board.geometry;
    let free = geometry.cells - board.puzzle.givens.filled().map(|(cell, _)| cell).collect();
    let pairs = |end: usize| (0..end).flat_map(|second| (0..second).map(move |it| (it, second)));
    for square in geometry.squares().filter(|_| geometry.has_units_only()) {
        for (top, bottom) in pairs(geometry.size) {
            let [top, bottom] = [top, bottom].map(|row| square.rows.start + row);
            for (left, right) in pairs(geometry.size) {
                let places = [(top, left), (top, right), (bottom, right), (bottom, left)];
                let mut corners = places.map(|(row, at)| geometry.cells_of(row)[at]);
                if !corners.iter().all(|&corner| free.contains(corner)) {
                    continue;
                }
                let halves = [0, 1].map(|it| Cells::from_iter([corners[it], corners[it + 2]]));
                let is_even = |unit| halves.iter().all(|&it| (geometry.unit(unit) & it).len() == 1);
                if !corners.iter().all(|&it| geometry.units_of(it).all(is_even)) {
                    continue;
                }
                let [left, right] = [left, right].map(|at| square.columns.start + at);
                let mut sides = [top, right, bottom, left];
                for _ in 0..4 {
                    visit(Rectangle { corners, sides })?;
                    corners.rotate_left(1);
                    sides.rotate_left(1);
                }
            }
        }
    }
    GO_ON
}

impl Rectangle {
    /// Whether the puzzle's own candidates would let `pair` swap.
    fn can_swap(&self, board: &Board, pair: DigitSet) -> bool {
        let allows = |sets: &Vec<DigitSet>, cell: &Cell| (pair - sets[cell.index()]).is_empty();
        board.puzzle.candidates.iter().all(|sets| self.corners.iter().all(|it| allows(sets, it)))
    }

    /// Whether on each of `sides`, the two corners are the only places for `digit`.
    fn locks(&self, board: &Board, sides: [usize; 2], digit: Digit) -> bool {
        let ends =
            |side: usize| Cells::from_iter([self.corners[side], self.corners[(side + 1) % 4]]);
        sides.into_iter().all(|side| board.places_in(self.sides[side], digit) == ends(side))
    }

    fn tell(&self, proof: &mut Proof, pair: DigitSet) -> Phrase {
        self.corners.iter().for_each(|&cell| proof.show_cell(cell));
        proof.mark(self.corners, pair, Role::Base);
        proof.look(phrase!("look-at-pair", digits = proof.digits(pair)));
        let cells = proof.cells(Cells::<NARROW>::from_iter(self.corners));
        phrase!("step-rectangle", cells, digits = proof.digits(pair))
    }

    /// Any of `victims` would fill the rectangle, by the `bare` cells and the places of `digit`.
    fn offer_forced(
        &self,
        board: &Board,
        seeker: &mut Seeker,
        victims: Vec<Candidate>,
        bare: &[Cell],
        (digit, sides): (Digit, [usize; 2]),
    ) -> Flow {
        let pair = board.of(bare[0]);
        seeker.offer(Deduction::removing(victims.clone()), &|proof| {
            let pattern = self.tell(proof, pair);
            let sides = sides.map(|side| self.sides[side]);
            sides.iter().for_each(|&side| proof.use_unit(side, DigitSet::only(digit)));
            proof.use_cells(bare.iter().copied());
            proof.so(phrase!(
                "step-rectangle-forced",
                pattern,
                bare = proof.cells(bare.iter().copied()),
                units = proof.units(sides),
                a_digit = proof.a(digit),
                victims = proof.candidates(&victims),
            ))
        })
    }
}

/// Visits each rectangle whose first corner has a bare pair, with each digit of that.
fn each_bare(board: &Board, visit: &mut dyn FnMut(Rectangle, Digit) -> Flow) -> Flow {
    each(board, &mut |rectangle| {
        let pair = board.of(rectangle.corners[0]);
        let is_bare = pair.len() == 2 && rectangle.can_swap(board, pair);
        pair.iter().filter(|_| is_bare).try_for_each(|digit| visit(rectangle, digit))
    })
}

/// Opposite corners have the bare pair, and one digit has no other place on two opposite sides.
pub fn type_6(board: &Board, seeker: &mut Seeker) -> Flow {
    each_bare(board, &mut |rectangle, digit| {
        let [bare, right, opposite, left] = rectangle.corners;
        let sides = [[0, 2], [1, 3]].into_iter().find(|&it| rectangle.locks(board, it, digit));
        let Some(sides) = sides.filter(|_| bare < opposite && board.of(opposite) == board.of(bare))
        else {
            return GO_ON;
        };
        let victims = board.among(Cells::from_iter([right, left]), DigitSet::only(digit));
        rectangle.offer_forced(board, seeker, victims, &[bare, opposite], (digit, sides))
    })
}

/// A corner has the bare pair, and one digit has no other place on the two far sides.
pub fn hidden(board: &Board, seeker: &mut Seeker) -> Flow {
    each_bare(board, &mut |rectangle, digit| {
        let [bare, _, opposite, _] = rectangle.corners;
        if !rectangle.locks(board, [1, 2], digit) {
            return GO_ON;
        }
        let victims = board.among(Cells::only(opposite), board.of(bare) - DigitSet::only(digit));
        rectangle.offer_forced(board, seeker, victims, &[bare], (digit, [1, 2]))
    })
}

/// Some corners are filled already, and the others must not complete the pattern.
pub fn avoidable(board: &Board, seeker: &mut Seeker) -> Flow {
    each(board, &mut |rectangle| {
        let placed = rectangle.corners.map(|cell| board.digits.get(cell));
        let [Some(a), Some(b), third, None] = placed else { return GO_ON };
        let ([.., near, far], pair) = (rectangle.corners, DigitSet::from_iter([a, b]));
        if !rectangle.can_swap(board, pair) || !board.of(far).contains(b) {
            return GO_ON;
        }
        let deadly = [Candidate { cell: near, digit: a }, Candidate { cell: far, digit: b }];
        let extra = board.of(far) - DigitSet::only(b);
        let (name, victims, open) = match extra.single() {
            _ if third == Some(a) => (AVOIDABLE[0], vec![deadly[1]], &deadly[1..]),
            Some(digit) if digit != a && board.of(near) == extra | DigitSet::only(a) => {
                (AVOIDABLE[1], board.seeing_all(Cells::from_iter([near, far]), digit), &deadly[..])
            }
            _ => return GO_ON,
        };
        seeker.offer(Deduction::removing(victims).named(name), &|proof| {
            let pattern = rectangle.tell(proof, pair);
            let mut sentences =
                vec![pattern, phrase!("step-avoidable", candidates = proof.candidates(open))];
            if third.is_none() {
                proof.mark([near, far], extra, Role::Fin);
                proof.use_cells([near, far]);
                let (cells, digits) = (proof.cells([near, far]), proof.digits(extra));
                sentences.push(phrase!("step-way-out", cells, digits));
            }
            proof.so_after(sentences)
        })
    })
}
