//! Fish whose base and cover may be any units, and Siamese pairs of fish.
//!
//! The base units hold the digit once each. Unless a fin does, those places lie in as many cover
//! units, and use them up. A place in two base units is a fin too (an *endo fin*), and one in two
//! cover units goes like those outside the base.

mod names;
mod search;

pub use names::{FRANKEN, MUTANT, SIAMESE};

use super::prelude::*;
use super::templates::Templates;
use crate::logic::seeker::Breadth;
use search::{Fish, Pond, Shape};

/// Larger fish take seconds to find, and templates show what they do.
const LARGEST: usize = 4;

pub async fn siamese(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    find(board, seeker, Shape::Basic).await
}

pub async fn franken(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    find(board, seeker, Shape::Franken).await
}

pub async fn mutant(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    find(board, seeker, Shape::Mutant).await
}

async fn find(board: &Board<'_>, seeker: &mut Seeker<'_>, shape: Shape) -> Flow {
    let mut ponds = Vec::new();
    for square in board.geometry.squares() {
        for digit in board.geometry.digits() {
            let prey = Templates::of(board, &square, digit).map(|templates| templates.unused());
            ponds.extend(
                prey.filter(|it| !it.is_empty()).map(|it| Pond::new(board, &square, digit, it)),
            );
        }
    }
    // A hint takes the simpler of two fish before the pair.
    let wants_pairs = shape == Shape::Basic || seeker.breadth == Breadth::ALL;
    for size in 2..=LARGEST {
        let mut finds = Simplest::new(seeker.breadth);
        for pond in &ponds {
            let mut keep = |name, school: Vec<Fish>| {
                let join = |all: [Cells; 2], it: &Fish| [all[0] | it.victims, all[1] | it.fins];
                let [victims, fins] = school.iter().fold([Cells::EMPTY; 2], join);
                let victims = board.among(victims, DigitSet::only(pond.digit));
                finds.push((size as u8 - 2, fins.len() as u64), name, victims, (pond, school));
            };
            for base in pond.bases(shape, size) {
                let (school, work) = pond.covers(shape, &base);
                for (index, &fish) in school.iter().enumerate() {
                    if shape != Shape::Basic {
                        keep(names::single(shape, size, !fish.fins.is_empty()), vec![fish]);
                    }
                    for &twin in
                        school[..index].iter().filter(|it| wants_pairs && it.is_twin(&fish))
                    {
                        let is_sashimi = pond.is_sashimi(&fish) && pond.is_sashimi(&twin);
                        if let Some(name) = names::pair(shape, size, is_sashimi) {
                            keep(name, vec![twin, fish]);
                        }
                    }
                }
                seeker.pace.worked(work / 16).await;
            }
        }
        finds.offer(seeker, &|(pond, school), proof| tell(proof, pond, school))?;
    }
    GO_ON
}

fn tell(proof: &mut Proof, pond: &Pond, school: &[Fish]) -> Phrase {
    let (only, base) = (DigitSet::only(pond.digit), school[0].base);
    school.iter().for_each(|fish| proof.mark(fish.fins, only, Role::Fin));
    pond.units(base).for_each(|unit| proof.use_unit(unit, only));
    proof.look_at_digit(pond.digit, pond.units(base));
    let a_digit = proof.a(pond.digit);
    let mut sentences =
        vec![phrase!("step-fish-base", base = proof.units(pond.units(base)), a_digit)];
    for fish in school {
        pond.units(fish.cover).for_each(|unit| proof.show_unit(unit));
        let (cover, digit) = (proof.units(pond.units(fish.cover)), proof.digit(pond.digit));
        sentences.push(match fish.fins.is_empty() {
            true => phrase!("step-fish-cover", cover, digit),
            false => {
                phrase!("step-fish-cover-fins", cover, digit, fins = proof.cells(fish.fins))
            }
        });
    }
    proof.so_after(sentences)
}
