//! ALS-XZ: two sets that a digit x links. One goes without x, so one holds each other common digit.

use super::set::Set;
use super::story;
use crate::logic::techniques::prelude::*;

pub const NAME: Name = name!("ALS-XZ", "technique-als-xz");

pub fn find(board: &Board, seeker: &mut Seeker) -> Flow {
    let sets = Set::all(board, seeker.breadth);
    let mut finds = Simplest::new(seeker.breadth);
    for (index, second) in sets.iter().enumerate() {
        for first in sets[..index].iter().filter(|it| (it.digits & second.digits).len() > 1) {
            let bonds = first.bonds(second, board);
            let victims = match bonds.len() {
                1 => first.victims(second, (first.digits & second.digits) - bonds),
                // Each set goes without one of the two, and so holds all its other digits.
                2 => [(first, second, bonds), (first, first, first.digits - bonds)]
                    .into_iter()
                    .chain([(second, second, second.digits - bonds)])
                    .flat_map(|(a, b, digits)| a.victims(b, digits))
                    .collect(),
                _ => continue,
            };
            let cells = first.cells.len() + second.cells.len();
            finds.push((cells as u8 / 3, cells as u64), NAME, victims, ([first, second], bonds));
        }
    }
    finds.offer(seeker, &|(sets, bonds), proof| {
        if bonds.len() == 1 {
            return story::open_row(board, proof, sets, &[*bonds]);
        }
        let sentences = story::row(board, proof, sets, &[*bonds], DigitSet::EMPTY);
        proof.end_chain(sentences, phrase!("step-set-double", digits = proof.digits(*bonds)))
    })
}
