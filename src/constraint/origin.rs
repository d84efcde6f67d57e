//! The clue that some constraints come from, and what to call it.

use crate::grid::{BoardShape, Cell};
use crate::words::Phrase;

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    /// The key of its rule.
    pub rule: &'static str,
    /// Its place among the clues of that rule, from 0.
    pub index: usize,
    /// Empty for a rule over the whole board. It is found by the first.
    pub cells: Vec<Cell>,
    /// The number written on it.
    pub value: Option<i32>,
    pub wording: &'static Wording,
}

/// Functions, since most searches say nothing.
#[derive(Debug)]
pub(crate) struct Wording {
    /// Of any one clue: "cage".
    pub name: fn() -> Phrase,
    /// The rule in a sentence.
    pub meaning: fn() -> Phrase,
}

pub(crate) struct ClueWords {
    /// As it is listed in the puzzle: "cage 7".
    pub name: Phrase,
    /// As it is found on the board: "the cage of 12 at r1c1".
    pub title: Phrase,
    pub meaning: Phrase,
}

impl Origin {
    pub fn of_whole_board(rule: &'static str, wording: &'static Wording) -> Origin {
        Origin { rule, index: 0, cells: Vec::new(), value: None, wording }
    }

    pub fn words(&self, board: &BoardShape) -> ClueWords {
        let (kind, meaning) = ((self.wording.name)(), (self.wording.meaning)());
        let Some(cell) = self.cells.first().map(|&first| board.name(first)) else {
            return ClueWords { title: kind.clone(), name: kind, meaning };
        };
        let title = match self.value {
            Some(value) => phrase!("clue-title-valued", kind = &kind, value, cell),
            None => phrase!("clue-title", kind = &kind, cell),
        };
        ClueWords { name: phrase!("clue-name", kind, number = self.index + 1), title, meaning }
    }
}
