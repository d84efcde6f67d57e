//! `sudoku diagnose`.

use crate::arguments::Job;
use crate::report::{Shape, Totals};
use lowbit_sudoku::{Cell, Diagnosis, Puzzle, diagnose};

pub fn run(job: &Job) -> Totals {
    super::for_each_puzzle(job, Shape::Paragraphs, |puzzle, report| {
        let diagnosis = diagnose(puzzle, &mut job.budget())?;
        report.show(&diagnosis, |diagnosis| in_words(puzzle, diagnosis));
        report.totals.add(diagnosis.status, 1);
        Ok(())
    })
}

/// The message, and below it the details that it leaves out.
pub fn in_words(puzzle: &Puzzle, diagnosis: &Diagnosis) -> String {
    let mut lines = vec![diagnosis.message.clone()];
    let mut list = |title: &str, cells: &[Cell]| {
        if !cells.is_empty() {
            let names: Vec<_> = cells.iter().map(|cell| cell.name(puzzle.size())).collect();
            lines.push(format!("{title}: {}", names.join(" ")));
        }
    };
    list("Givens that cannot all hold", &diagnosis.conflict);
    list("Wrong entries", &diagnosis.wrong_entries);
    list("Marks that lack the right digit", &diagnosis.wrong_marks);
    let open = diagnosis.possible.iter().enumerate().filter(|(_, digits)| digits.len() > 1);
    list(
        "Cells that differ between solutions",
        &open.map(|(cell, _)| Cell::new(cell)).collect::<Vec<_>>(),
    );
    if !diagnosis.repairs.is_empty() {
        lines.push("Repairs, likeliest first:".into());
        lines.extend(diagnosis.repairs.iter().map(|repair| format!("  {}", repair.text)));
    }
    lines.join("\n")
}
