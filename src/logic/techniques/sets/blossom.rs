//! Death Blossom: each candidate of a *stem* cell takes a digit from a set, its *petal*. Whichever
//! petal that is then holds a digit that they all have.

use super::set::{ByDigit, Set};
use super::story;
use crate::logic::techniques::prelude::*;

pub const NAME: Name = name!("Death Blossom", "technique-death-blossom");

/// The most petals tried on one stem: their combinations are beyond counting.
const PATIENCE: u32 = 20_000;

pub async fn find(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    let sets = Set::all(board, seeker.breadth);
    let mut finds = Simplest::new(seeker.breadth);
    for stem in board.cells_with(|count| count > 1) {
        let petals = |digit| Vec::from_iter(sets.iter().filter(|it| it.seen(digit).contains(stem)));
        let choices = Vec::from_iter(board.of(stem).iter().map(petals));
        // Only what some petal of each candidate sees can go.
        let mut exposed = ByDigit::default();
        for digit in (DigitSet::all(board.geometry.size) - board.of(stem)).iter() {
            let any = |petals: &Vec<&Set>| {
                petals.iter().fold(Cells::EMPTY, |any, it| any | it.seen(digit))
            };
            exposed[digit.index()] = choices.iter().fold(board.open, |all, it| all & any(it));
        }
        let mut search = Search { stem, petals: Vec::new(), patience: PATIENCE, finds: &mut finds };
        search.add_petal(&choices, &exposed);
        seeker.pace.worked(1 + u64::from(PATIENCE - search.patience) / 16).await;
    }
    finds.offer(seeker, &|(stem, petals), proof| tell(board, proof, *stem, petals))
}

struct Search<'a, 'b> {
    stem: Cell,
    petals: Vec<&'a Set>,
    patience: u32,
    finds: &'b mut Simplest<(Cell, Vec<&'a Set>)>,
}

impl<'a> Search<'a, '_> {
    /// `exposed` are the candidates that all the petals so far would rule out.
    fn add_petal(&mut self, choices: &[Vec<&'a Set>], exposed: &ByDigit) {
        if self.patience == 0 || exposed.iter().all(|cells| cells.is_empty()) {
            return;
        }
        let Some((choice, later)) = choices.split_first() else {
            let mut victims = Vec::new();
            for (index, cells) in exposed.iter().enumerate() {
                let digit = Digit::from_index(index);
                victims.extend(cells.into_iter().map(|cell| Candidate { cell, digit }));
            }
            let cells: usize = self.petals.iter().map(|petal| petal.cells.len()).sum();
            let find = (self.stem, self.petals.clone());
            return self.finds.push((cells as u8 / 4, cells as u64), NAME, victims, find);
        };
        for &petal in choice {
            self.patience = self.patience.saturating_sub(1);
            self.petals.push(petal);
            self.add_petal(later, &std::array::from_fn(|digit| exposed[digit] & petal.seen[digit]));
            self.petals.pop();
        }
    }
}

fn tell(board: &Board, proof: &mut Proof, stem: Cell, petals: &[&Set]) -> Phrase {
    let (held, cell) = (proof.lost_digits(), proof.cell(stem));
    proof.look(phrase!("look-at-each-candidate", cell = cell.clone()));
    proof.mark([stem], board.of(stem), Role::Fin);
    proof.use_cells([stem]);
    let digits = proof.digits(board.of(stem));
    let mut sentences = vec![proof.framed(phrase!("step-cell-cases", digits, cell))];
    for (index, (digit, petal)) in board.of(stem).iter().zip(petals).enumerate() {
        sentences.push(story::introduce(proof, (index, petal), DigitSet::only(digit), held));
        story::draw_bond(board, proof, [Cells::only(stem), petal.cells], digit);
        let (claim, name) =
            (proof.claim(Candidate { cell: stem, digit }, true), story::letter(index));
        sentences.push(proof.framed(phrase!(
            "step-petal",
            claim,
            name,
            digit = proof.digit(digit)
        )));
    }
    proof.end_chain(sentences, phrase!("step-blossom", digits = proof.digits(held)))
}
