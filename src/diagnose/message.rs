//! A diagnosis in words. The first sentence is the verdict, and the whole fits a phone's screen.

use super::diagnosis::{Clash, Diagnosis, Repair, Slip};
use crate::grid::{Cell, Digit, Puzzle};
use crate::solve::Status;
use crate::words::Phrase;

/// `cause`: why there is no solution, where the givens are not to blame.
pub fn of(diagnosis: &Diagnosis, puzzle: &Puzzle, cause: Option<Phrase>) -> Phrase {
    let mut sentences = vec![match diagnosis.status {
        Status::Unknown => phrase!("diagnosis-unknown"),
        Status::Unique => phrase!("diagnosis-unique"),
        Status::Multiple => several(diagnosis),
        Status::None => phrase!("diagnosis-none"),
    }];
    if diagnosis.status == Status::None {
        sentences.extend(of_clashes(&diagnosis.clashes, puzzle));
        sentences.extend(of_failure(diagnosis, puzzle, cause));
    }
    let Diagnosis { wrong_entries, wrong_marks, .. } = diagnosis;
    if !wrong_entries.is_empty() {
        let (count, cells) = (wrong_entries.len(), listed(wrong_entries, puzzle));
        sentences.push(phrase!("diagnosis-wrong-entries", count, cells));
    }
    if !wrong_marks.is_empty() {
        sentences.push(phrase!("diagnosis-wrong-marks", cells = listed(wrong_marks, puzzle)));
    }
    let has_played =
        puzzle.entries.as_ref().is_some_and(|entries| entries.filled().next().is_some());
    let is_faultless = wrong_entries.is_empty() && wrong_marks.is_empty();
    if diagnosis.status == Status::Unique && has_played && is_faultless {
        sentences.push(phrase!("diagnosis-right-so-far"));
    }
    phrase!("sentences", sentences)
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

fn of_clashes(clashes: &[Clash], puzzle: &Puzzle) -> Option<Phrase> {
    let (first, rest) = clashes.split_first()?;
    let (digit, cells) = (puzzle.symbol(first.digit), listed(&first.cells, puzzle));
    let kind = if first.is_under_rule { "rule" } else { "place" };
    let clash = phrase!("diagnosis-clash", digit, kind, unit = &first.unit_phrase, cells);
    let has_more = rest.iter().any(|other| other.cells != first.cells);
    Some(if has_more { phrase!("diagnosis-more-clashes", clash) } else { clash })
}

/// The likeliest repair, or else the cause, if that has not been said yet.
fn of_failure(diagnosis: &Diagnosis, puzzle: &Puzzle, cause: Option<Phrase>) -> Option<Phrase> {
    let conflict = &diagnosis.conflict;
    match diagnosis.repairs.first() {
        // The givens alone have exactly one solution, so it is not they that slipped.
        _ if !diagnosis.wrong_marks.is_empty() => None,
        Some(repair) => Some(of_repair(repair, puzzle, "supposition")),
        None if !diagnosis.clashes.is_empty() => None,
        None => cause.or_else(|| {
            let (count, cells) = (conflict.len(), listed(conflict, puzzle));
            Some(phrase!("diagnosis-conflict", count, cells))
        }),
    }
}

/// `mood` is `order` or `supposition`.
pub fn of_repair(repair: &Repair, puzzle: &Puzzle, mood: &str) -> Phrase {
    let symbol = |digit: Option<Digit>| digit.map(|digit| puzzle.symbol(digit)).unwrap_or_default();
    let (first, last) = (repair.edits[0], repair.edits[repair.edits.len() - 1]);
    let (here, there) = (first.cell.name(puzzle.size()), last.cell.name(puzzle.size()));
    let (old, new) = (symbol(puzzle.givens.get(first.cell)), symbol(Digit::new(first.digit)));
    match repair.kind {
        Slip::WrongDigit => phrase!("repair-change", mood, here, old, new),
        Slip::StrayDigit => phrase!("repair-clear", mood, here, old),
        Slip::MovedDigit => phrase!("repair-move", mood, here, there, old),
        Slip::SwappedDigits => phrase!("repair-swap", mood, here, there),
    }
}

/// Past four cells, the first three and a count.
fn listed(cells: &[Cell], puzzle: &Puzzle) -> Phrase {
    let (shown, more) = cells.split_at(if cells.len() > 4 { 3 } else { cells.len() });
    let cells: Vec<String> = shown.iter().map(|cell| cell.name(puzzle.size())).collect();
    phrase!("diagnosis-cells", cells, more = more.len())
}
