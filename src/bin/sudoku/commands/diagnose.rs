//! `sudoku diagnose`.

use super::shared::for_each_puzzle;
use crate::arguments::Job;
use crate::language::say;
use crate::report::Shape;
use crate::totals::Totals;
use lowbit_sudoku::{Cell, Diagnosis, Phrase, Puzzle, diagnose, phrase};

pub fn run(job: &Job) -> Totals {
    for_each_puzzle(job, Shape::Paragraphs, |puzzle, report| {
        let diagnosis = diagnose(puzzle, &mut job.budget())?;
        report.show(&diagnosis, |diagnosis| in_words(puzzle, diagnosis));
        report.totals.add(diagnosis.status, 1);
        Ok(())
    })
}

/// The message, and below it the details that it leaves out.
pub fn in_words(puzzle: &Puzzle, diagnosis: &Diagnosis) -> String {
    let mut lines = vec![diagnosis.message.clone()];
    let mut list = |cells: &[Cell], line: fn(String) -> Phrase| {
        if !cells.is_empty() {
            let names: Vec<_> = cells.iter().map(|cell| cell.name(puzzle.givens.width())).collect();
            lines.push(say(line(names.join(" "))));
        }
    };
    let open = diagnosis.possible.iter().enumerate().filter(|(_, digits)| digits.len() > 1);
    let open: Vec<_> = open.map(|(cell, _)| Cell::new(cell)).collect();
    list(&diagnosis.conflict, |cells| phrase!("cli-conflict", cells));
    list(&diagnosis.wrong_entries, |cells| phrase!("cli-wrong-entries", cells));
    list(&diagnosis.wrong_marks, |cells| phrase!("cli-wrong-marks", cells));
    list(&open, |cells| phrase!("cli-open-cells", cells));
    if !diagnosis.repairs.is_empty() {
        lines.push(say(phrase!("cli-repairs")));
        lines.extend(diagnosis.repairs.iter().map(|repair| format!("  {}", repair.text)));
    }
    lines.join("\n")
}
