//! What a diagnosis reports.

use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::solve::{Count, Status};
use crate::words::Phrase;
use serde::Serialize;

/// What is wrong with a puzzle, if anything is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions the puzzle has.
    pub status: Status,
    /// The finding in a few sentences, the verdict first. It names no digit of a sound solution.
    pub message: String,
    /// What `message` was made from.
    pub phrase: Phrase,
    /// Each digit that the givens repeat where a rule forbids it.
    pub clashes: Vec<Clash>,
    /// Each clue that its givens break, if its digits need not differ. A cage's are in `conflict`.
    pub broken: Vec<BrokenClue>,
    /// With no solution: every single slip whose undoing leaves exactly one, likeliest first.
    pub repairs: Vec<Repair>,
    /// With no solution: givens that cannot all hold, though they can without any one of them.
    pub conflict: Vec<Cell>,
    /// With no solution: clues that cannot all hold with the givens, though they can without any
    /// one of them. Rules over the whole board are taken for granted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faulty_clues: Vec<FaultyClue>,
    /// With no solution: each change to one clue that leaves a solution, likeliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clue_repairs: Vec<ClueRepair>,
    /// Per cell, the digits that some solution has there.
    pub possible: Vec<DigitSet>,
    /// The player's entries that no solution has.
    pub wrong_entries: Vec<Cell>,
    /// The cells whose pencil marks have lost the right digit.
    pub wrong_marks: Vec<Cell>,
    /// The number of solutions, counted up to 1,000.
    pub count: Count,
    /// Two of the solutions, where there are several.
    pub solutions: Vec<Grid>,
    /// False if the budget or the limit on work ended a search. What is listed is still true, but
    /// the lists may be short and the conflict larger than it need be.
    pub complete: bool,
    /// [What the verdict leaves out](crate::Puzzle::unenforced).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unenforced: Vec<String>,
}

/// One digit, given more than once in one unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Clash {
    /// The digit.
    pub digit: Digit,
    /// The cells that hold it, two or more.
    pub cells: Vec<Cell>,
    /// Where: `row 4`, `box 2`, `cage 7` and the like, or the rule `anti-knight` or `anti-king`.
    pub unit: String,
    /// What `unit` was made from.
    pub unit_phrase: Phrase,
    /// Whether `unit` names a rule, and no place.
    #[serde(skip)]
    pub(super) is_under_rule: bool,
}

/// Givens that break a clue, such as two that fall along a thermometer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BrokenClue {
    /// The clue, as it is found on the board.
    pub clue: String,
    /// What `clue` was made from.
    pub clue_phrase: Phrase,
    /// The givens. Without any one of them, that part of the clue could hold.
    pub cells: Vec<Cell>,
}

/// A cage, line, dot or the like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FaultyClue {
    /// The key of its rule in JSON, such as `cages`.
    pub rule: &'static str,
    /// Its place among that rule's clues, from 0.
    pub index: usize,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// The clue as it is found on the board: "the cage of 13 at r1c1".
    pub text: String,
    /// What `text` was made from.
    pub phrase: Phrase,
}

/// Another number on one clue, or its removal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClueRepair {
    /// The key of its rule in JSON, such as `cages`.
    pub rule: &'static str,
    /// Its place among that rule's clues, from 0.
    pub index: usize,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// Its new number; `None` removes the clue.
    pub value: Option<u16>,
    /// Whether that leaves exactly one solution.
    pub unique: bool,
    /// What to do, such as "Change the cage of 13 at r1c1 to 12".
    pub text: String,
    /// What `text` was made from.
    pub phrase: Phrase,
}

/// A kind of mistake in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Slip {
    /// A given has the wrong digit.
    WrongDigit,
    /// A digit stands in a cell that should be blank.
    StrayDigit,
    /// A digit stands one cell off, in its row or its column.
    MovedDigit,
    /// Two neighbouring givens have changed places.
    SwappedDigits,
}

/// A change to one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// The cell.
    pub cell: Cell,
    /// Its new digit; 0 clears it.
    pub digit: u8,
}

/// The undoing of one slip, after which the puzzle has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// The changes: one or two.
    pub edits: Vec<Edit>,
    /// The slip that they undo.
    pub kind: Slip,
    /// What to do, such as "Change r4c7 from 8 to 3".
    pub text: String,
    /// What `text` was made from.
    pub phrase: Phrase,
}

impl Diagnosis {
    /// Givens that fail at sight, if there are such.
    pub(super) fn plain_fault(&self) -> Option<&[Cell]> {
        let repeat = self.clashes.first().map(|clash| &clash.cells[..2]);
        repeat.or(self.broken.first().map(|broken| &broken.cells[..]))
    }
}

impl Repair {
    /// A repair without its words, which only those that work are worth.
    pub(super) fn new(kind: Slip, edits: &[(Cell, u8)]) -> Repair {
        let edits = edits.iter().map(|&(cell, digit)| Edit { cell, digit }).collect();
        Repair { edits, kind, text: String::new(), phrase: Phrase::default() }
    }

    pub(super) fn applied_to(&self, givens: &Grid) -> Grid {
        let mut repaired = givens.clone();
        self.edits.iter().for_each(|edit| repaired.set(edit.cell, Digit::new(edit.digit)));
        repaired
    }
}
