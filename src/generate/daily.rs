//! The puzzle of the day.

use super::recipe::Recipe;
use super::symmetry::Symmetry;
use crate::error::Error;
use crate::logic::Difficulty::{self, Diabolical, Easy, Hard, Medium};
use crate::words::excerpt;

/// From Monday on, as in a newspaper.
const WEEK: [Difficulty; 7] = [Easy, Easy, Medium, Medium, Hard, Hard, Diabolical];

impl Recipe {
    /// The puzzle of a day such as `2026-12-25`: easy on Monday, and harder until Sunday.
    ///
    /// ```
    /// use lowbit_sudoku::{Difficulty, Recipe};
    ///
    /// let friday = Recipe::of_day("2026-12-25")?;
    /// assert_eq!((friday.seed, friday.difficulty), (20261225, Some(Difficulty::Hard)));
    /// # Ok::<(), lowbit_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The calendar has no such day.
    pub fn of_day(date: &str) -> Result<Recipe, Error> {
        let (year, month, day) = read_date(date)
            .ok_or_else(|| Error::invalid(phrase!("generate-date", date = excerpt(date))))?;
        // The year 1 began on a Monday.
        let past = year - 1;
        let years = past * 365 + past / 4 - past / 100 + past / 400;
        let days = years + (1..month).map(|month| days_in(year, month)).sum::<u32>() + day - 1;
        Ok(Recipe {
            difficulty: Some(WEEK[days as usize % 7]),
            symmetry: Symmetry::Rotational,
            gentle: true,
            ..Recipe::new((year * 10_000 + month * 100 + day).into())
        })
    }
}

fn read_date(date: &str) -> Option<(u32, u32, u32)> {
    let numbers: Option<Vec<u32>> = date.split('-').map(|part| part.parse().ok()).collect();
    let &[year @ 1000..=9999, month @ 1..=12, day @ 1..=31] = &numbers?[..] else { return None };
    (day <= days_in(year, month)).then_some((year, month, day))
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
