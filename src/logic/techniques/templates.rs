//! Templates: all the ways to put one digit in every unit. What no way uses goes, and what every
//! way uses is placed.

use super::prelude::*;
use crate::logic::geometry::Square;

pub const NAMES: [Name; 2] = [SET, DELETE];
const SET: Name = name!("Template Set", "technique-template-set");
const DELETE: Name = name!("Template Delete", "technique-template-delete");

/// What the templates of a digit in one grid come to.
pub(super) struct Templates {
    count: u32,
    /// The digit's places in the grid.
    places: Cells,
    in_any: Cells,
    in_all: Cells,
}

impl Templates {
    /// A 9×9 has at most 46,656. None for a larger grid, which may have millions.
    pub fn of(board: &Board, square: &Square, digit: Digit) -> Option<Templates> {
        board.geometry.is_small().then(|| {
            let mut rows =
                Vec::from_iter(square.rows.clone().map(|row| board.places_in(row, digit)));
            rows.retain(|places| !places.is_empty());
            let places = rows.iter().fold(Cells::EMPTY, |all, &row| all | row);
            let mut templates =
                Templates { count: 0, places, in_any: Cells::EMPTY, in_all: places };
            templates.extend(board, &rows, Cells::EMPTY, places);
            templates
        })
    }

    fn extend(&mut self, board: &Board, rows: &[Cells], chosen: Cells, free: Cells) {
        let Some((&row, later)) = rows.split_first() else {
            self.count += 1;
            (self.in_any, self.in_all) = (self.in_any | chosen, self.in_all & chosen);
            return;
        };
        for cell in row & free {
            self.extend(
                board,
                later,
                chosen | Cells::only(cell),
                free - board.geometry.peers(cell),
            );
        }
    }

    /// No technique of one digit can remove any other candidate.
    pub fn unused(&self) -> Cells {
        self.places - self.in_any
    }
}

pub async fn find(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    for square in board.geometry.squares() {
        for digit in board.geometry.digits() {
            let Some(templates) = Templates::of(board, &square, digit) else { return GO_ON };
            seeker.pace.worked(u64::from(templates.count) / 16).await;
            let (only, count) = (DigitSet::only(digit), templates.count);
            let tell = |proof: &mut Proof, which: &str, cells: Cells| {
                proof.mark(templates.places, only, Role::Base);
                square.rows.clone().for_each(|row| proof.rely_on(Choice::Unit(row, digit)));
                let (a_digit, cells) = (proof.a(digit), proof.cells(cells));
                proof.look(phrase!("look-at-whole-digit", a_digit = &a_digit));
                proof.so(phrase!("step-templates", count, a_digit, which, cells))
            };
            let mut sure = board.among(templates.in_all, only).into_iter();
            let (placement, also_placed) = (sure.next(), sure.collect());
            let placing = Deduction { placement, also_placed, ..Deduction::default() };
            seeker.offer(placing.named(SET), &|proof| tell(proof, "all", templates.in_all))?;
            let removing = Deduction::removing(board.among(templates.unused(), only));
            seeker
                .offer(removing.named(DELETE), &|proof| tell(proof, "none", templates.unused()))?;
        }
    }
    GO_ON
}
