//! `sudoku hint`, `steps`, `explain`, `rate` and `techniques`.

use super::diagnose;
use super::shared::for_each_puzzle;
use crate::arguments::{Explain, Job, Steps, Techniques};
use crate::language::say;
use crate::output::Output;
use crate::pipeline;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::{Error, Hint, Phrase, Puzzle, Step, phrase};

pub fn hint(job: &Job) -> Totals {
    teach(job, Shape::Paragraphs, |puzzle, report| {
        let hint = lowbit_sudoku::hint(puzzle, &mut job.budget())?;
        report.show(&hint, |hint| match hint {
            Hint::Step { step, .. } => in_words(step),
            Hint::Problem { diagnosis, .. } => diagnose::in_words(puzzle, diagnosis),
            _ => say(phrase!("cli-solved")),
        });
        match hint {
            Hint::Problem { diagnosis, .. } => report.totals.add(diagnosis.status, 1),
            _ => report.totals.done += 1,
        }
        Ok(())
    })
}

pub fn steps(Steps { job, techniques }: &Steps) -> Totals {
    teach(job, Shape::Paragraphs, |puzzle, report| {
        let steps = lowbit_sudoku::steps(puzzle, techniques.as_deref(), &mut job.budget())?;
        let none =
            if techniques.is_some() { phrase!("cli-no-step") } else { phrase!("cli-solved") };
        show_steps(&steps, none, report)
    })
}

pub fn explain(Explain { job, familiar }: &Explain) -> Totals {
    let explain = if *familiar { lowbit_sudoku::explain_familiar } else { lowbit_sudoku::explain };
    teach(job, Shape::Paragraphs, |puzzle, report| {
        show_steps(&explain(puzzle, &mut job.budget())?, phrase!("cli-solved"), report)
    })
}

fn show_steps(steps: &[Step], none: Phrase, report: &mut Report) -> Result<(), Error> {
    report.show(&steps, |steps| {
        let numbered = |(number, step)| format!("{number:>3}. {}", in_words(step));
        let lines: Vec<_> = (1..).zip(*steps).map(numbered).collect();
        if lines.is_empty() { say(none) } else { lines.join("\n") }
    });
    report.totals.done += 1;
    Ok(())
}

pub fn techniques(&Techniques { json }: &Techniques) -> Totals {
    let (shape, techniques) = (Shape::Lines.or_json(json), lowbit_sudoku::techniques());
    let mut report = Report::new(shape, "", 0, techniques.len());
    for technique in &techniques {
        report.show(technique, |it| {
            format!("{:<33}{:>4.1}  {:<19}{}", it.id, it.rating, it.family, it.name)
        });
    }
    pipeline::run(1, Output::new(None), |submit| submit(Box::new(|| report)))
}

pub fn rate(job: &Job) -> Totals {
    teach(job, Shape::Lines, |puzzle, report| {
        report.show(&lowbit_sudoku::rate(puzzle, &mut job.budget())?, |rated| {
            let or_more = if rated.lower_bound { "+" } else { "" };
            format!("{:.1}{or_more} {} {}", rated.rating, rated.difficulty, rated.technique)
        });
        report.totals.done += 1;
        Ok(())
    })
}

/// These commands cannot do every sound puzzle, and say why not in its place.
fn teach(
    job: &Job,
    shape: Shape,
    work: impl Fn(&Puzzle, &mut Report) -> Result<(), Error> + Sync,
) -> Totals {
    for_each_puzzle(job, shape, |puzzle, report| {
        report.explains_refusals = true;
        work(puzzle, report)
    })
}

fn in_words(step: &Step) -> String {
    say(phrase!("cli-step", name = &step.name_phrase, text = &step.phrase))
}
