//! The sentences and frames that the techniques of almost locked sets share.

use super::set::Set;
use crate::logic::techniques::prelude::*;

/// Sets are called A, B, C and so on.
pub(super) fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Draws a set with the digits that link it and those that it will be shown to hold.
pub(super) fn introduce(
    proof: &mut Proof,
    (index, set): (usize, &Set),
    bonds: DigitSet,
    held: DigitSet,
) -> Phrase {
    let name = letter(index);
    proof.show_area(phrase!("step-set-name", name), &Vec::from_iter(set.cells));
    proof.mark(set.cells, bonds, Role::Fin);
    proof.mark(set.cells, held, Role::On);
    proof.use_cells(set.cells);
    let (cells, digits) = (proof.cells(set.cells), proof.digits(set.digits));
    proof.framed(match set.cells.len() {
        1 => phrase!("step-set-of-one", name, cells, digits),
        _ => phrase!("step-set", name, cells, digits),
    })
}

/// Draws that `digit` cannot be in both `from` and `to`.
pub(super) fn draw_bond(board: &Board, proof: &mut Proof, [from, to]: [Cells; 2], digit: Digit) {
    let [from, to] =
        [from, to].map(|it| proof.mark_group(it & board.places(digit), digit, Role::Fin));
    proof.link(from, to, false);
}

/// Sets in a row, each linked to the next by `bonds`. Returns the sentences so far.
pub(super) fn row(
    board: &Board,
    proof: &mut Proof,
    sets: &[&Set],
    bonds: &[DigitSet],
    held: DigitSet,
) -> Vec<Phrase> {
    proof.look(phrase!("look-at-set", cells = proof.cells(sets[0].cells)));
    let mut sentences = Vec::new();
    for (index, set) in sets.iter().enumerate() {
        let before = index.checked_sub(1).map_or(DigitSet::EMPTY, |it| bonds[it]);
        let after = bonds.get(index).copied().unwrap_or_default();
        let held = if index == 0 || index == bonds.len() { held } else { DigitSet::EMPTY };
        sentences.push(introduce(proof, (index, set), before | after, held));
        for digit in before.iter() {
            draw_bond(board, proof, [sets[index - 1].cells, set.cells], digit);
            let (digit, first, second) = (proof.digit(digit), letter(index - 1), letter(index));
            sentences.push(proof.framed(phrase!("step-set-bond", digit, first, second)));
        }
    }
    sentences
}

/// A row in which one digit links each set to the next.
pub(super) fn open_row(
    board: &Board,
    proof: &mut Proof,
    sets: &[&Set],
    bonds: &[DigitSet],
) -> Phrase {
    let held = proof.lost_digits();
    let sentences = row(board, proof, sets, bonds, held);
    let (last, digits) = (letter(bonds.len()), proof.digits(held));
    proof.end_chain(sentences, phrase!("step-set-ends", first = letter(0), last, digits))
}
