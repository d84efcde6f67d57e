//! What the fish are called. Each list goes by kind, and then by size.

use super::search::Shape;
use crate::logic::techniques::prelude::*;

pub const SIAMESE: [Name; 5] = [
    name!("Siamese Finned Swordfish", "technique-siamese-finned-swordfish"),
    name!("Siamese Finned Jellyfish", "technique-siamese-finned-jellyfish"),
    name!("Siamese Sashimi X-Wing", "technique-siamese-sashimi-x-wing"),
    name!("Siamese Sashimi Swordfish", "technique-siamese-sashimi-swordfish"),
    name!("Siamese Sashimi Jellyfish", "technique-siamese-sashimi-jellyfish"),
];
pub const FRANKEN: [Name; 9] = [
    name!("Franken X-Wing", "technique-franken-x-wing"),
    name!("Franken Swordfish", "technique-franken-swordfish"),
    name!("Franken Jellyfish", "technique-franken-jellyfish"),
    name!("Finned Franken X-Wing", "technique-finned-franken-x-wing"),
    name!("Finned Franken Swordfish", "technique-finned-franken-swordfish"),
    name!("Finned Franken Jellyfish", "technique-finned-franken-jellyfish"),
    name!("Siamese Franken X-Wing", "technique-siamese-franken-x-wing"),
    name!("Siamese Franken Swordfish", "technique-siamese-franken-swordfish"),
    name!("Siamese Franken Jellyfish", "technique-siamese-franken-jellyfish"),
];
pub const MUTANT: [Name; 8] = [
    name!("Mutant X-Wing", "technique-mutant-x-wing"),
    name!("Mutant Swordfish", "technique-mutant-swordfish"),
    name!("Mutant Jellyfish", "technique-mutant-jellyfish"),
    name!("Finned Mutant X-Wing", "technique-finned-mutant-x-wing"),
    name!("Finned Mutant Swordfish", "technique-finned-mutant-swordfish"),
    name!("Finned Mutant Jellyfish", "technique-finned-mutant-jellyfish"),
    name!("Siamese Mutant Swordfish", "technique-siamese-mutant-swordfish"),
    name!("Siamese Mutant Jellyfish", "technique-siamese-mutant-jellyfish"),
];

pub(super) fn single(shape: Shape, size: usize, has_fins: bool) -> Name {
    let names: &[Name] = if shape == Shape::Mutant { &MUTANT } else { &FRANKEN };
    names[3 * usize::from(has_fins) + size - 2]
}

/// Of two kinds of X-Wing no pair has been seen, and each fish stays a step by itself.
pub(super) fn pair(shape: Shape, size: usize, is_sashimi: bool) -> Option<Name> {
    match shape {
        Shape::Basic if is_sashimi => Some(SIAMESE[size]),
        Shape::Franken => Some(FRANKEN[size + 4]),
        _ if size == 2 => None,
        Shape::Basic => Some(SIAMESE[size - 3]),
        Shape::Mutant => Some(MUTANT[size + 3]),
    }
}
