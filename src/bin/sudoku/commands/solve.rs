//! `sudoku solve`.

use super::shared;
use crate::arguments::Solve;
use crate::language::say;
use crate::output::Output;
use crate::pipeline::for_records;
use crate::report::Report;
use crate::totals::Totals;
use lowbit_sudoku::for_program::{Shares, solved, with_words};
use lowbit_sudoku::{Answer, Answers, Error, Puzzle, Status, Style, format, phrase, solve_all};

pub fn run(Solve { job, format }: &Solve) -> Totals {
    let style = shared::style(*format, job.json);
    let layout = (style.into(), Shares::Large(job.threads.get()));
    for_records(&job.inputs, layout, Output::new, |records, report| {
        let answers = solve_all(records, job.budget());
        with_words(records).for_each(|(index, puzzle)| report.qualify(index, puzzle));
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
        // A picture can tell the givens from the rest.
        let mut shown =
            if style == Style::Svg { puzzle.clone() } else { solved(puzzle, solution.clone()) };
        shown.entries = (style == Style::Svg).then(|| solution.clone());
        report.line(format(&shown, style)?);
    }
    let verdict = match answer.status {
        status if !answer.unenforced.is_empty() => {
            phrase!("diagnosis-partial", status = status.to_string())
        }
        Status::Unique => phrase!("cli-unique"),
        Status::Multiple => phrase!("cli-multiple"),
        Status::None => phrase!("cli-none"),
        Status::Unknown => phrase!("cli-unknown"),
    };
    match style {
        Style::Grid => report.line(say(verdict)),
        // These styles are for programs, and have no room for a verdict.
        _ if answer.status != Status::Unique => report.complain(index, &verdict),
        _ => {}
    }
    Ok(())
}
