//! What a person sees of some constraints, and what to call it.

use crate::grid::{BoardShape, Cell};
use crate::words::Phrase;

#[derive(Clone, Debug)]
pub(crate) struct Clue {
    /// Its place among the clues of its rule, from 1.
    pub number: usize,
    /// Empty for a rule over the whole board.
    pub cells: Vec<Cell>,
    /// The number written on it, or 0.
    pub value: u16,
    /// A function, since most searches say nothing.
    pub wording: fn(&Clue, &BoardShape) -> ClueWords,
}

impl Clue {
    pub fn of_whole_board(wording: fn(&Clue, &BoardShape) -> ClueWords) -> Clue {
        Clue { number: 1, cells: Vec::new(), value: 0, wording }
    }
}

pub(crate) struct ClueWords {
    /// As it is listed in the puzzle: "cage 7".
    pub name: Phrase,
    /// As it is found on the board: "the cage of 12 at r1c1".
    pub title: Phrase,
    /// Its rule in a sentence.
    pub meaning: Phrase,
    /// A sentence for when no grid obeys the rules, if clues of this kind are the likely cause.
    pub blame: Option<Phrase>,
}

impl ClueWords {
    /// For a rule over the whole board, which has one name.
    pub fn of_rule(name: Phrase, meaning: Phrase) -> ClueWords {
        ClueWords { title: name.clone(), name, meaning, blame: None }
    }
}
