//! A diagnosis in words. The first sentence is the verdict, and the whole fits a phone's screen.

use super::diagnosis::{Diagnosis, Repair, Slip};
use crate::grid::{BoardShape, Cell, Digit};
use crate::puzzle::Puzzle;
use crate::solve::Status;
use crate::words::Phrase;

pub struct Wording<'a> {
    pub puzzle: &'a Puzzle,
    pub board: &'a BoardShape,
}

impl Wording<'_> {
    /// `cause`: why there is no solution, where the givens are not to blame.
    pub fn diagnosis(&self, diagnosis: &Diagnosis, cause: Option<Phrase>) -> Phrase {
        let caveat = self.puzzle.caveat();
        let mut sentences = vec![match diagnosis.status {
            status if caveat.is_some() => phrase!("diagnosis-partial", status = status.word()),
            Status::Unknown => phrase!("diagnosis-unknown"),
            Status::Unique => phrase!("diagnosis-unique"),
            Status::Multiple => several(diagnosis),
            Status::None => phrase!("diagnosis-none"),
        }];
        if caveat.is_some() {
            // What is missing may lie in the rules that were left out, so nobody is blamed.
            sentences.extend(caveat);
        } else if diagnosis.status == Status::None {
            sentences.extend(self.plain_fault(diagnosis));
            sentences.extend(self.failure(diagnosis, cause));
        }
        let Diagnosis { wrong_entries, wrong_marks, .. } = diagnosis;
        if !wrong_entries.is_empty() {
            let (count, cells) = (wrong_entries.len(), self.listed(wrong_entries));
            sentences.push(phrase!("diagnosis-wrong-entries", count, cells));
        }
        if !wrong_marks.is_empty() {
            sentences.push(phrase!("diagnosis-wrong-marks", cells = self.listed(wrong_marks)));
        }
        let has_played =
            self.puzzle.entries.as_ref().is_some_and(|entries| entries.filled().next().is_some());
        let is_faultless = wrong_entries.is_empty() && wrong_marks.is_empty();
        if diagnosis.status == Status::Unique && has_played && is_faultless {
            sentences.push(phrase!("diagnosis-right-so-far"));
        }
        phrase!("sentences", sentences)
    }

    /// The first repeat or broken clue, and whether there are others.
    fn plain_fault(&self, Diagnosis { clashes, broken, .. }: &Diagnosis) -> Option<Phrase> {
        let (first, clash) = if let Some(first) = clashes.first() {
            let (digit, cells) = (self.puzzle.symbol(first.digit), self.listed(&first.cells));
            let kind = if first.is_under_rule { "rule" } else { "place" };
            (
                &first.cells,
                phrase!("diagnosis-clash", digit, kind, unit = &first.unit_phrase, cells),
            )
        } else {
            let first = broken.first().filter(|_| cfg!(feature = "full"))?;
            let (count, cells) = (first.cells.len(), self.listed(&first.cells));
            (&first.cells, phrase!("diagnosis-broken", count, cells, clue = &first.clue_phrase))
        };
        let mut all = clashes.iter().map(|it| &it.cells).chain(broken.iter().map(|it| &it.cells));
        let has_more = all.any(|cells| cells != first);
        Some(if has_more { phrase!("diagnosis-more-clashes", clash) } else { clash })
    }

    /// The likeliest repair, or else the cause, if that has not been said yet.
    fn failure(&self, diagnosis: &Diagnosis, cause: Option<Phrase>) -> Option<Phrase> {
        let conflict = &diagnosis.conflict;
        match diagnosis.repairs.first() {
            // The givens alone have exactly one solution, so it is not they that slipped.
            _ if !diagnosis.wrong_marks.is_empty() => None,
            Some(repair) => Some(self.repair(repair, "supposition")),
            None if diagnosis.plain_fault().is_some() => None,
            None => cause.or_else(|| {
                let (count, cells) = (conflict.len(), self.listed(conflict));
                Some(phrase!("diagnosis-conflict", count, cells))
            }),
        }
    }

    /// `mood` is `order` or `supposition`.
    pub fn repair(&self, repair: &Repair, mood: &str) -> Phrase {
        let Wording { puzzle, board } = self;
        let symbol =
            |digit: Option<Digit>| digit.map(|digit| puzzle.symbol(digit)).unwrap_or_default();
        let (first, last) = (repair.edits[0], repair.edits[repair.edits.len() - 1]);
        let (here, there) = (board.name(first.cell), board.name(last.cell));
        let (old, new) = (symbol(puzzle.givens.get(first.cell)), symbol(Digit::new(first.digit)));
        match repair.kind {
            Slip::WrongDigit => phrase!("repair-change", mood, here, old, new),
            Slip::StrayDigit => phrase!("repair-clear", mood, here, old),
            Slip::MovedDigit => phrase!("repair-move", mood, here, there, old),
            Slip::SwappedDigits => phrase!("repair-swap", mood, here, there),
        }
    }

    /// Past four cells, the first three and a count.
    fn listed(&self, cells: &[Cell]) -> Phrase {
        let (shown, more) = cells.split_at(if cells.len() > 4 { 3 } else { cells.len() });
        let cells: Vec<String> = shown.iter().map(|&cell| self.board.name(cell)).collect();
        phrase!("diagnosis-cells", cells, more = more.len())
    }
}

fn several(diagnosis: &Diagnosis) -> Phrase {
    let bound = |is_exact| if is_exact { "exact" } else { "least" };
    phrase!(
        "diagnosis-several",
        solutions = diagnosis.count.count,
        counted = bound(diagnosis.count.exact),
        cells = diagnosis.possible.iter().filter(|digits| digits.len() > 1).count(),
        compared = bound(diagnosis.complete),
    )
}
