//! `sudoku convert` to a picture.

use crate::arguments::Convert;
use crate::language::say;
use crate::output::{self, Output, system_cause, tell};
use crate::pipeline::for_records;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::for_program::pictures::{Drawing, Scene, at_once, captions, svg};
use lowbit_sudoku::for_program::{Shares, useful_threads};
use lowbit_sudoku::{Budget, Error, Hint, Phrase, Puzzle, explain, hint, phrase};
use lowbit_sudoku_press::{Fonts, png};
use serde_json::{from_value, json};
use std::io::IsTerminal;
use std::path::Path;

/// In a file's name, the place for the puzzle's number.
const NUMBER: &str = "{}";

pub fn run(arguments: &Convert, is_png: bool) -> Totals {
    let name = arguments.output.as_deref();
    if let Some(Err(cause)) = is_png.then(|| check_place(name)) {
        tell(&format!("sudoku: {}", say(cause)));
        return Totals { invalid: 1, ..Totals::default() };
    }
    let numbered = name.and_then(Path::to_str).filter(|name| name.contains(NUMBER));
    let has_one_place = numbered.is_none() && (is_png || name.is_some());
    let layout = (Shape::Bare, Shares::Small(useful_threads(None)));
    for_records(&arguments.inputs, layout, Output::new, |records, report| {
        report.each(records.iter(), |index, puzzle, report| {
            let number = report.place + index + 1;
            if number > 1 && has_one_place {
                if number == 2 {
                    refuse(index, &phrase!("cli-one-picture"), report);
                }
                return Ok(());
            }
            let drawing = match scene(&puzzle, arguments)? {
                Ok(scene) => at_once::picture(&puzzle, &scene)?,
                Err(cause) => {
                    refuse(index, &cause, report);
                    return Ok(());
                }
            };
            let file = match is_png {
                true => pixels(&drawing, index, report),
                false => (svg(&puzzle, &drawing) + "\n").into(),
            };
            let own = numbered.map(|name| name.replace(NUMBER, &number.to_string()));
            match own.as_deref().map(Path::new).or(name).map(|name| save(&file, Some(name))) {
                Some(Err(cause)) => {
                    refuse(index, &cause, report);
                    return Ok(());
                }
                Some(Ok(())) => {}
                None => report.text.extend(file),
            }
            report.totals.done += 1;
            Ok(())
        });
    })
}

fn refuse(index: usize, cause: &Phrase, report: &mut Report) {
    report.complain(index, cause);
    report.totals.invalid += 1;
}

/// The inner failure is that the puzzle has no such step.
fn scene(puzzle: &Puzzle, arguments: &Convert) -> Result<Result<Scene, Phrase>, Error> {
    let (budget, mut step) = (&mut Budget::unlimited(), None);
    if let Some(number) = arguments.step {
        let mut steps = explain(puzzle, budget)?;
        if number > steps.len() {
            return Ok(Err(phrase!("cli-no-such-step", number, count = steps.len())));
        }
        step = Some(steps.swap_remove(number - 1));
    } else if arguments.hint {
        match hint(puzzle, budget)? {
            Hint::Step { step: next, .. } => step = Some(*next),
            _ => return Ok(Err(phrase!("cli-no-hint"))),
        }
    }
    let step = step.map(|step| from_value(json!(step)).expect("a step has its evidence"));
    let captions = captions(puzzle)?.into_iter().map(say).collect();
    Ok(Ok(Scene { solution: arguments.solution, step, captions }))
}

fn pixels(drawing: &Drawing, index: usize, report: &mut Report) -> Vec<u8> {
    let fonts = Fonts::built_in();
    let file = png(&from_value(json!(drawing)).expect("the two crates agree"), &fonts);
    missing(&fonts).into_iter().for_each(|notice| report.complain(index, &notice));
    file
}

pub fn missing(fonts: &Fonts) -> Option<Phrase> {
    let characters: String = fonts.missing().chars().take(20).collect();
    (!characters.is_empty()).then(|| phrase!("cli-missing-characters", characters))
}

/// Refuses to write what is no text to a terminal.
pub fn check_place(name: Option<&Path>) -> Result<(), Phrase> {
    if name.is_none() && std::io::stdout().is_terminal() {
        Err(phrase!("cli-needs-output"))
    } else {
        Ok(())
    }
}

/// To a file, or else to standard output.
pub fn save(bytes: &[u8], name: Option<&Path>) -> Result<(), Phrase> {
    let Some(name) = name else {
        output::write(bytes);
        return Ok(());
    };
    std::fs::write(name, bytes).map_err(|error| {
        phrase!("cli-cannot-save", name = name.display().to_string(), cause = system_cause(&error))
    })
}
