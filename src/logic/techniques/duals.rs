//! Dual Two-String Kite and Dual Empty Rectangle: two patterns on the same box, as one step.

use super::prelude::*;
use crate::logic::geometry::Square;

pub const KITE: Name = name!("Dual Two-String Kite", "technique-dual-two-string-kite");
pub const RECTANGLE: Name = name!("Dual Empty Rectangle", "technique-dual-empty-rectangle");

/// One digit in one grid.
struct Lines<'a> {
    board: &'a Board<'a>,
    square: Square,
    digit: Digit,
}

/// A line with two places for the digit: one that is known, and the `end`.
#[derive(Clone, Copy)]
struct Strand {
    line: usize,
    start: Cell,
    end: Cell,
}

impl Lines<'_> {
    /// The row and the column of `cell`.
    fn through(&self, cell: Cell) -> Option<[usize; 2]> {
        let within = |lines: &std::ops::Range<usize>| {
            self.board.geometry.units_of(cell).find(|unit| lines.contains(unit))
        };
        Some([within(&self.square.rows)?, within(&self.square.columns)?])
    }

    /// The strands along the row and the column of `start`, if both are.
    fn strands(&self, start: Cell) -> Option<[Strand; 2]> {
        let [row, column] = self.through(start)?.map(|line| {
            let end = (self.board.places_in(line, self.digit) - Cells::only(start)).single()?;
            Some(Strand { line, start, end })
        });
        Some([row?, column?])
    }

    fn draw(&self, proof: &mut Proof, strands: &[Strand]) -> Vec<Phrase> {
        let digit = self.digit;
        proof.look_at_digit(digit, strands.iter().map(|strand| strand.line));
        let tell = |&Strand { line, start, end }: &Strand| {
            proof.use_unit(line, DigitSet::only(digit));
            proof.link(Candidate { cell: start, digit }, Candidate { cell: end, digit }, true);
            let (unit, cells) = (proof.unit(line), proof.cells([start, end]));
            phrase!("step-fits-only", unit, a_digit = proof.a(digit), cells)
        };
        strands.iter().map(tell).collect()
    }
}

fn each_hub(board: &Board, visit: &mut dyn FnMut(&Lines, [Strand; 2]) -> Flow) -> Flow {
    for digit in board.geometry.digits() {
        for square in board.geometry.squares() {
            let lines = Lines { board, square, digit };
            let mut hubs = board.places(digit).into_iter().filter_map(|cell| lines.strands(cell));
            hubs.try_for_each(|strands| visit(&lines, strands))?;
        }
    }
    GO_ON
}

/// Two places of a box each have a strand along their row and one along their column.
pub fn kite(board: &Board, seeker: &mut Seeker) -> Flow {
    each_hub(board, &mut |lines, [a, b]| {
        let (geometry, digit) = (board.geometry, lines.digit);
        let Some(block) = geometry.units_of(a.start).find(|it| lines.square.boxes.contains(it))
        else {
            return GO_ON;
        };
        let inside = board.places_in(block, digit);
        for [c, d] in inside.after(a.start).into_iter().filter_map(|cell| lines.strands(cell)) {
            let victims = [[a.end, d.end], [b.end, c.end]]
                .map(|ends| board.seeing_all(Cells::from_iter(ends), digit));
            let ends = Cells::from_iter([a, b, c, d].map(|strand| strand.end));
            if victims.iter().any(Vec::is_empty) || ends.meets(inside) {
                continue;
            }
            let mut victims = victims.concat();
            victims.sort_unstable();
            victims.dedup();
            seeker.offer(Deduction::removing(victims), &|proof| {
                let mut sentences = lines.draw(proof, &[a, b, c, d]);
                let [from, to] = [a.start, c.start].map(|cell| Candidate { cell, digit });
                proof.link(from, to, false);
                let (cells, digit) = (proof.cells([a.start, c.start]), proof.digit(digit));
                let (first, second) = (proof.cells([a.end, b.end]), proof.cells([c.end, d.end]));
                sentences.push(phrase!("step-dual-kite", cells, digit, first, second));
                proof.so_after(sentences)
            })?;
        }
        GO_ON
    })
}

/// Both strands of a place end in lines that between them hold all the places of a box.
pub fn rectangle(board: &Board, seeker: &mut Seeker) -> Flow {
    each_hub(board, &mut |lines, [a, b]| {
        let (geometry, digit) = (board.geometry, lines.digit);
        let ends = Cells::from_iter([a.end, b.end]);
        for block in lines.square.boxes.clone() {
            let places = board.places_in(block, digit);
            let [by_first, by_second] = [a.end, b.end].map(|end| places & geometry.peers(end));
            let is_cross =
                by_first | by_second == places && by_first != places && by_second != places;
            if !is_cross || places.meets(ends | Cells::only(a.start)) {
                continue;
            }
            seeker.offer(
                Deduction::removing(board.among(ends, DigitSet::only(digit))),
                &|proof| {
                    let mut sentences = lines.draw(proof, &[a, b]);
                    proof.use_unit(block, DigitSet::only(digit));
                    let (cell, cells, unit) =
                        (proof.cell(a.start), proof.cells(ends), proof.unit(block));
                    sentences.push(phrase!(
                        "step-dual-rectangle",
                        cell,
                        cells,
                        digit = proof.digit(digit),
                        unit
                    ));
                    proof.so_after(sentences)
                },
            )?;
        }
        GO_ON
    })
}
