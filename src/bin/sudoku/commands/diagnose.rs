//! `sudoku diagnose` and `redundant`.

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
pub fn redundant(job: &Job) -> Totals {
    for_each_puzzle(job, Shape::Paragraphs, |puzzle, report| {
        report.explains_refusals = true;
        report.show(&lowbit_sudoku::redundant(puzzle, &mut job.budget())?, |found| {
            let cells =
                Vec::from_iter(found.givens.iter().map(|it| it.name(puzzle.givens.width())));
            let clues =
                Vec::from_iter(found.rules.iter().map(|it| format!("{}[{}]", it.rule, it.index)));
            let lines = [
                (!cells.is_empty())
                    .then(|| phrase!("cli-redundant-givens", cells = cells.join(" "))),
                (!clues.is_empty())
                    .then(|| phrase!("cli-redundant-clues", clues = clues.join(" "))),
                (cells.is_empty() && clues.is_empty()).then(|| phrase!("cli-nothing-redundant")),
            ];
            Vec::from_iter(lines.into_iter().flatten().map(say)).join("\n")
        });
        report.totals.done += 1;
        Ok(())
    })
}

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
    let faulty = Vec::from_iter(diagnosis.faulty_clues.iter().map(|clue| &clue.text));
    let repairs = diagnosis.repairs.iter().map(|repair| &repair.text);
    let repairs = Vec::from_iter(repairs.chain(diagnosis.clue_repairs.iter().map(|it| &it.text)));
    for (heading, items) in
        [(phrase!("cli-faulty-clues"), faulty), (phrase!("cli-repairs"), repairs)]
    {
        lines.extend((!items.is_empty()).then(|| say(heading)));
        lines.extend(items.iter().map(|item| format!("  {item}")));
    }
    lines.join("\n")
}
