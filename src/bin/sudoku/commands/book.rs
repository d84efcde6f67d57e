//! `sudoku book`.

use super::{draw, generate};
use crate::arguments::{Book, Order};
use crate::language::say;
use crate::output::{Output, tell};
use crate::pipeline;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::for_program::Shares;
use lowbit_sudoku::for_program::pictures::at_once;
use lowbit_sudoku::{Budget, Error, Phrase, Puzzle, phrase};
use lowbit_sudoku_press::{Booklet, Fonts, Layout, MOST_PLATES, Misfit, Plate, pdf};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// How many puzzles a recipe makes unless it says.
const USUAL_COUNT: usize = 12;

pub fn run(arguments: &Book) -> Totals {
    print(arguments).unwrap_or_else(|cause| {
        tell(&format!("sudoku: {}", say(cause)));
        Totals { invalid: 1, ..Totals::default() }
    })
}

fn print(arguments: &Book) -> Result<Totals, Phrase> {
    let (paper, count, output) =
        (&*arguments.paper, arguments.per_page, arguments.output.as_deref());
    let layout = Layout::new(paper, count).map_err(|misfit| match misfit {
        Misfit::Paper => phrase!("book-paper", paper),
        Misfit::PerPage => phrase!("book-per-page", count),
    })?;
    draw::check_place(output)?;
    let (plates, totals) = match &arguments.order {
        Some(order) => from_recipe(order, arguments.threads.get())?,
        None => from_list(arguments)?,
    };
    if plates.is_empty() {
        return Ok(totals);
    }
    let title = arguments.title.clone().unwrap_or_else(|| say(phrase!("book-title")));
    let solutions = (!arguments.no_solutions).then(|| say(phrase!("book-solutions")));
    let fonts = Fonts::built_in();
    let printed =
        pdf(&Booklet { title, solutions, plates }, layout, &fonts).expect("the fonts are sound");
    draw::save(&printed.bytes, output)?;
    draw::missing(&fonts).into_iter().for_each(|notice| tell(&format!("sudoku: {}", say(notice))));
    Ok(totals)
}

fn plate(puzzle: &Puzzle) -> Result<Plate, Error> {
    let plate = at_once::plate(puzzle)?;
    let mut worded = json!(plate);
    worded["rules"] = plate.rules.into_iter().map(say).collect();
    worded["difficulty"] = say(plate.difficulty).into();
    Ok(serde_json::from_value(worded).expect("the two crates agree"))
}

/// A puzzle that cannot be printed is named, and left out.
fn from_list(arguments: &Book) -> Result<(Vec<Plate>, Totals), Phrase> {
    let (plates, read) = (Mutex::new(BTreeMap::new()), AtomicUsize::new(0));
    let layout = (Shape::Bare, Shares::Small(arguments.threads.get()));
    let totals =
        pipeline::for_records(&arguments.inputs, layout, Output::new, |records, report| {
            if read.fetch_add(records.len(), Ordering::Relaxed) + records.len() > MOST_PLATES {
                return;
            }
            report.each(records.iter(), |index, puzzle, report| {
                let plate = plate(&puzzle)?;
                plates.lock().expect("no thread fails with it").insert(report.place + index, plate);
                report.totals.done += 1;
                Ok(())
            });
        });
    if read.into_inner() > MOST_PLATES {
        return Err(phrase!("book-length", most = MOST_PLATES));
    }
    Ok((plates.into_inner().expect("no thread fails with it").into_values().collect(), totals))
}

/// A booklet that would be shorter than was asked is not made.
fn from_recipe(order: &Order, threads: usize) -> Result<(Vec<Plate>, Totals), Phrase> {
    let mut recipe = generate::recipe(order);
    recipe.gentle = true;
    let count = order.count.unwrap_or(if order.date.is_some() { 1 } else { USUAL_COUNT });
    if !(1..=MOST_PLATES).contains(&count) {
        return Err(phrase!("book-length", most = MOST_PLATES));
    }
    let made = &Mutex::new(Ok(BTreeMap::new()));
    let lock = || made.lock().expect("no thread fails with it");
    let totals = pipeline::run(threads, Output::new(Some(count as u64)), |submit| {
        for index in (0..count).take_while(|_| lock().is_ok()) {
            let mut recipe = recipe.clone();
            recipe.seed = recipe.seed.wrapping_add(index as u64);
            submit(Box::new(move || {
                let mut report = Report::new(Shape::Bare, "", index, 1);
                if lock().is_ok() {
                    let puzzle = lowbit_sudoku::generate(&recipe, &mut Budget::unlimited());
                    match (puzzle.and_then(|puzzle| plate(&puzzle)), &mut *lock()) {
                        (Ok(plate), Ok(plates)) => drop(plates.insert(index, plate)),
                        (Err(error), made) => *made = Err(error.phrase),
                        _ => {}
                    }
                    report.totals.done += 1;
                }
                report
            }));
        }
    });
    let plates = std::mem::replace(&mut *lock(), Ok(BTreeMap::new()))?;
    Ok((plates.into_values().collect(), totals))
}
