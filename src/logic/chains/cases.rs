//! The sentences and frames of an argument by cases, which all forcing chains share.

use super::path::conclude;
use crate::logic::deduction::Choice;
use crate::logic::proof::Proof;
use crate::logic::step::{Candidate, Role};
use crate::words::Phrase;

pub(super) fn look_at_candidate(proof: &mut Proof, Candidate { cell, digit }: Candidate) {
    proof.look(phrase!("look-at-candidate", digit = proof.digit(digit), cell = proof.cell(cell)));
}

pub(super) fn look_at_choice(proof: &mut Proof, choice: Choice) {
    match choice {
        Choice::Cell(cell) => {
            proof.look(phrase!("look-at-each-candidate", cell = proof.cell(cell)));
        }
        Choice::Unit(unit, digit) => {
            proof.show_unit(unit);
            proof.look_at_digit(digit, [unit]);
        }
    }
}

/// Says that one of `ways`, all that is left of `choice`, is true.
pub(super) fn one_of(proof: &mut Proof, choice: Choice, ways: &[Candidate]) -> Phrase {
    proof.rely_on(choice);
    match choice {
        Choice::Cell(cell) => {
            let digits = proof.digits(ways.iter().map(|way| way.digit).collect());
            phrase!("step-cell-cases", digits, cell = proof.cell(cell))
        }
        Choice::Unit(unit, digit) => {
            let cells = proof.cells(ways.iter().map(|way| way.cell));
            phrase!("step-fits-only", unit = proof.unit(unit), a_digit = proof.a(digit), cells)
        }
    }
}

/// The same, as the frame before the cases.
pub(super) fn list_cases(proof: &mut Proof, choice: Choice, ways: &[Candidate]) -> Phrase {
    ways.iter().for_each(|&way| proof.mark_one(way, Role::Base));
    let sentence = one_of(proof, choice, ways);
    proof.framed(sentence)
}

/// The frame that opens a case.
pub(super) fn suppose(proof: &mut Proof, candidate: Candidate, holds: bool) {
    proof.mark_one(candidate, if holds { Role::On } else { Role::Off });
    proof.frame(phrase!("step-suppose", claim = proof.claim(candidate, holds)));
}

/// The frame in which `offs` leave only `on` of a choice. Returns that claim.
pub(super) fn last_left(
    proof: &mut Proof,
    offs: &[Candidate],
    on: Candidate,
    choice: Choice,
) -> Phrase {
    for &off in offs {
        proof.mark_one(off, Role::Off);
        proof.link(off, on, true);
    }
    proof.mark_one(on, Role::On);
    let claim = conclude(proof, on, choice);
    proof.frame(phrase!("step-next-link", off = proof.denial(offs), on = &claim));
    claim
}

/// The frame in which a candidate goes. Returns that claim.
pub(super) fn ruled_out(proof: &mut Proof, off: Candidate) -> Phrase {
    proof.mark_one(off, Role::Off);
    let claim = proof.claim(off, false);
    proof.frame(phrase!("step-then", claim = &claim));
    claim
}

/// A whole case in one sentence.
pub(super) fn case(assumption: Phrase, claims: Vec<Phrase>) -> Phrase {
    if claims.is_empty() {
        phrase!("step-assume-only", assumption)
    } else {
        phrase!("step-assume", assumption, claims)
    }
}

pub(super) fn contradiction(proof: &mut Proof, torn: Candidate) -> Phrase {
    proof.mark_one(torn, Role::Fin);
    phrase!("step-contradiction", cell = proof.cell(torn.cell), digit = proof.digit(torn.digit))
}

/// Makes what all cases agree on the last frame, and returns the whole reasoning.
pub(super) fn end_cases(proof: &mut Proof, mut sentences: Vec<Phrase>) -> Phrase {
    let ending = phrase!("step-every-case", outcome = proof.outcome());
    proof.frame(ending.clone());
    sentences.push(ending);
    phrase!("sentences", sentences)
}
