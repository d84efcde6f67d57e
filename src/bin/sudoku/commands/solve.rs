//! `sudoku solve`.

use crate::arguments::Solve;
use crate::output::Output;
use crate::pipeline::{Pieces, for_records};
use crate::report::{Report, Totals};
use lowbit_sudoku::{Answer, Answers, Error, Grid, Puzzle, Status, Style, format, solve_all};

pub fn run(Solve { job, format }: &Solve) -> Totals {
    let style = super::style(*format, job.json);
    let layout = (style.into(), Pieces::Large);
    for_records(&job.inputs, &job.threads, layout, Output::new, |records, report| {
        let answers = solve_all(records, job.budget());
        if style == Style::Line {
            return write_lines(&answers, report);
        }
        report.each(records.iter(), |index, puzzle, report| {
            let answer =
                answers.get(index).expect("an answer for each record").map_err(Error::clone)?;
            write_answer(index, &puzzle, &answer, style, report)?;
            report.totals.add(answer.status, 1);
            Ok(())
        });
    })
}

fn write_lines(answers: &Answers, report: &mut Report) {
    answers.write_lines(&mut report.text);
    for status in [Status::Unique, Status::Multiple, Status::None, Status::Unknown] {
        report.totals.add(status, answers.total(status));
    }
    for (index, error) in answers.errors() {
        report.fail(index, error);
    }
}

fn write_answer(
    index: usize,
    puzzle: &Puzzle,
    answer: &Answer,
    style: Style,
    report: &mut Report,
) -> Result<(), Error> {
    if style == Style::Json {
        report.show(answer, |_| String::new());
        return Ok(());
    }
    if let Some(solution) = &answer.solution {
        report.line(format(&solved(puzzle, solution.clone()), style)?);
    }
    let verdict = match answer.status {
        Status::Unique => "This is the only solution.",
        Status::Multiple => "This is one of several solutions. `sudoku diagnose` says more.",
        Status::None => "No solution. `sudoku diagnose` says why.",
        Status::Unknown => "Unknown: the budget ran out.",
    };
    match style {
        Style::Grid => report.line(verdict),
        // These styles are for programs, and have no room for a verdict.
        _ if answer.status != Status::Unique => report.complain(index, verdict),
        _ => {}
    }
    Ok(())
}

/// A solution with the title, the alphabet and the boxes of its puzzle.
pub fn solved(puzzle: &Puzzle, solution: Grid) -> Puzzle {
    let mut solved = Puzzle::new(solution);
    solved.title.clone_from(&puzzle.title);
    solved.symbols.clone_from(&puzzle.symbols);
    solved.decimal = puzzle.decimal;
    solved.rules.box_shape = puzzle.rules.box_shape;
    solved
}
