//! A diagnosis in words. The first sentence is the verdict, and the whole fits a phone's screen.

use super::{Clash, Diagnosis, Repair, Slip};
use crate::{Cell, Digit, Puzzle, Status};

/// `cause`: why there is no solution, where the givens are not to blame.
pub fn of(diagnosis: &Diagnosis, puzzle: &Puzzle, cause: Option<&str>) -> String {
    let mut message = match diagnosis.status {
        Status::Unknown => "No verdict yet. The search used up its budget.".into(),
        Status::Unique => "Exactly one solution.".into(),
        Status::Multiple => several(diagnosis),
        Status::None => none(diagnosis, puzzle, cause),
    };
    let size = puzzle.size();
    match diagnosis.wrong_entries[..] {
        [] => {}
        [cell] => message += &format!(" The entry in {} is wrong.", cell.name(size)),
        ref cells => message += &format!(" The entries in {} are wrong.", listed(cells, size)),
    }
    if !diagnosis.wrong_marks.is_empty() {
        let cells = listed(&diagnosis.wrong_marks, size);
        message += &format!(" The pencil marks in {cells} have lost the right digit.");
    }
    let has_played =
        puzzle.entries.as_ref().is_some_and(|entries| entries.filled().next().is_some());
    let is_faultless = diagnosis.wrong_entries.is_empty() && diagnosis.wrong_marks.is_empty();
    if diagnosis.status == Status::Unique && has_played && is_faultless {
        message += " Every entry so far is right.";
    }
    message
}

fn several(diagnosis: &Diagnosis) -> String {
    let count = diagnosis.count.count as usize;
    let differing = diagnosis.possible.iter().filter(|digits| digits.len() > 1).count();
    let at_least = if diagnosis.count.exact { "" } else { "At least " };
    let or_more = if diagnosis.complete { "" } else { " or more" };
    format!(
        "{at_least}{count} solutions. They differ in {differing}{or_more} cells, so a clue is probably missing."
    )
}

fn none(diagnosis: &Diagnosis, puzzle: &Puzzle, cause: Option<&str>) -> String {
    let mut message = String::from("No solution.");
    if let [first, rest @ ..] = &diagnosis.clashes[..] {
        message += &of_clash(first, puzzle);
        if rest.iter().any(|other| other.cells != first.cells) {
            message.pop();
            message += ", and more givens clash.";
        }
    }
    let conflict = diagnosis.conflict.len();
    match (diagnosis.repairs.first(), cause) {
        // The givens alone have exactly one solution, so it is not they that slipped.
        _ if !diagnosis.wrong_marks.is_empty() => {}
        (Some(repair), _) => {
            message += &format!(" If {}, there would be exactly one.", of_repair(repair, puzzle).1)
        }
        _ if !diagnosis.clashes.is_empty() => {}
        (None, Some(cause)) => message += &format!(" {cause}"),
        (None, None) => {
            let cells = listed(&diagnosis.conflict, puzzle.size());
            message += &match conflict {
                1 => format!(" The given in {cells} cannot hold."),
                _ => format!(" The givens in {cells} cannot all hold."),
            };
        }
    }
    message
}

fn of_clash(clash: &Clash, puzzle: &Puzzle) -> String {
    let (digit, cells) = (puzzle.symbol(clash.digit), listed(&clash.cells, puzzle.size()));
    let unit = &clash.unit;
    let relation = if unit.starts_with("anti") { "under" } else { "in" };
    format!(" {digit} repeats {relation} {unit}, at {cells}.")
}

/// The repair as an order and as a supposition.
pub fn of_repair(repair: &Repair, puzzle: &Puzzle) -> (String, String) {
    let symbol = |digit: Option<Digit>| digit.map(|digit| puzzle.symbol(digit)).unwrap_or_default();
    let (first, last) = (repair.edits[0], repair.edits[repair.edits.len() - 1]);
    let (here, there) = (first.cell.name(puzzle.size()), last.cell.name(puzzle.size()));
    let (old, new) = (symbol(puzzle.givens.get(first.cell)), symbol(Digit::new(first.digit)));
    match repair.kind {
        Slip::WrongDigit => {
            (format!("Change {here} from {old} to {new}"), format!("{here} were {new}, not {old}"))
        }
        Slip::StrayDigit => {
            (format!("Clear the {old} in {here}"), format!("{here} were blank, not {old}"))
        }
        Slip::MovedDigit => (
            format!("Move the {old} from {here} to {there}"),
            format!("the {old} in {here} were in {there}"),
        ),
        Slip::SwappedDigits => {
            (format!("Swap {here} and {there}"), format!("{here} and {there} were swapped"))
        }
    }
}

/// "r1c1, r2c2 and r3c3"; past four, the first three and a count.
fn listed(cells: &[Cell], size: usize) -> String {
    let shown = if cells.len() > 4 { 3 } else { cells.len() };
    let mut text = String::new();
    for (at, cell) in cells[..shown].iter().enumerate() {
        text += if at == 0 {
            ""
        } else if at + 1 == cells.len() {
            " and "
        } else {
            ", "
        };
        text += &cell.name(size);
    }
    if shown < cells.len() {
        text += &format!(" and {} more cells", cells.len() - shown);
    }
    text
}
