//! What the added columns say of one puzzle.

use super::column::Column;
use super::plan::Wishes;
use crate::canonical::canonical;
use crate::error::Error;
use crate::grid::{Cell, Grid};
use crate::logic::{Rating, rate};
use crate::pace::Spent;
use crate::puzzle::Puzzle;
use crate::solve::{Answer, Budget, Search, Status, solve_plain_while};

/// A field that is added.
#[derive(Clone)]
pub(super) enum Fact {
    Nothing,
    Text(String),
    /// A number or a truth value, which JSON writes without quotes.
    Literal(String),
    /// The place for the row's problem.
    Problem,
}

/// A fact for each column, and why the first that is missing is so.
pub(super) fn of(
    puzzle: &Puzzle,
    answer: Option<&Answer>,
    wishes: &Wishes,
) -> (Vec<Fact>, Option<Error>) {
    let mut facts = Facts { puzzle, answer, wishes, rating: None };
    let mut problem = None;
    let fact = |&column: &Column| {
        facts.get(column).unwrap_or_else(|error| {
            problem.get_or_insert(error);
            Fact::Nothing
        })
    };
    (wishes.columns.iter().map(fact).collect(), problem)
}

pub(super) fn of_bad_row(wishes: &Wishes) -> Vec<Fact> {
    let fact = |column: &Column| match column {
        Column::Status => Fact::Text("invalid".into()),
        Column::Problem => Fact::Problem,
        _ => Fact::Nothing,
    };
    wishes.columns.iter().map(fact).collect()
}

struct Facts<'a> {
    puzzle: &'a Puzzle,
    /// It is there if any column needs it.
    answer: Option<&'a Answer>,
    wishes: &'a Wishes,
    rating: Option<Result<Rating, Error>>,
}

impl Facts<'_> {
    fn get(&mut self, column: Column) -> Result<Fact, Error> {
        let Facts { puzzle, answer, wishes, .. } = *self;
        let status = answer.map_or(Status::Unknown, |answer| answer.status);
        let budget = || Budget::new(wishes.budget);
        let mut rating = || self.rating.get_or_insert_with(|| rate(puzzle, &mut budget())).clone();
        Ok(match column {
            Column::Solution => match answer.and_then(|answer| answer.solution.as_ref()) {
                Some(solution) => Fact::Text(spelled(solution, puzzle)),
                None => Fact::Nothing,
            },
            Column::Status => Fact::Text(status.to_string()),
            Column::Count if matches!(status, Status::None | Status::Unique) => {
                number(u8::from(status == Status::Unique), true)
            }
            Column::Count => {
                let counted = Search::new(puzzle)?.count(wishes.limit, &mut budget());
                number(counted.count, counted.exact)
            }
            Column::Clues => number(puzzle.givens.filled().count(), true),
            Column::Rating => rating().map(|it| number(tenths(it.rating), !it.lower_bound))?,
            Column::Difficulty => Fact::Text(rating()?.difficulty.to_string()),
            Column::Technique => Fact::Text(rating()?.technique.into()),
            Column::Canonical => Fact::Text(canonical(puzzle)?.to_string()),
            Column::Minimal if status != Status::Unique => Fact::Nothing,
            Column::Minimal => Fact::Literal(is_minimal(puzzle, budget())?.to_string()),
            Column::Problem => Fact::Problem,
        })
    }
}

/// A lower bound ends in `+`.
fn number(value: impl ToString, is_exact: bool) -> Fact {
    if is_exact { Fact::Literal(value.to_string()) } else { Fact::Text(value.to_string() + "+") }
}

/// Formatting a float would add 10 KB to the WebAssembly module.
fn tenths(rating: f64) -> String {
    let tenths = (rating * 10.0).round() as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

fn spelled(solution: &Grid, puzzle: &Puzzle) -> String {
    let Some(symbols) = puzzle.symbols.as_deref() else { return solution.to_string() };
    let cells = (0..solution.values().len()).map(|cell| solution.get(Cell::new(cell)));
    cells.map(|digit| digit.map_or('.', |digit| digit.symbol_in(Some(symbols)))).collect()
}

/// Whether each given is needed. The puzzle has one solution.
fn is_minimal(puzzle: &Puzzle, budget: Budget) -> Result<bool, Error> {
    for (cell, _) in puzzle.givens.filled() {
        let status = if let Some(&(mut plain)) = puzzle.as_plain() {
            plain[cell.index()] = 0;
            solve_plain_while(&[plain], budget, &mut || true)[0].status
        } else {
            let mut fewer = puzzle.clone();
            fewer.givens.set(cell, None);
            Search::new(&fewer)?.verdict(&mut { budget }).status
        };
        match status {
            Status::Unique => return Ok(false),
            Status::Unknown => return Err(Spent.into()),
            _ => {}
        }
    }
    Ok(true)
}
