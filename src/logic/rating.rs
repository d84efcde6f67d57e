//! A puzzle's difficulty, as a number and as a word.

use super::deduction::Tenths;
use crate::Error;
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// How hard a puzzle is: the rating of its hardest step, when the easiest is always taken.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rating {
    /// The number on the Sudoku Explainer scale; 0 for a full grid.
    pub rating: f64,
    /// Whether the techniques ran out, so that the true rating is at least this.
    pub lower_bound: bool,
    /// The rating in a word.
    pub difficulty: Difficulty,
    /// The technique of the hardest step.
    pub technique: &'static str,
}

/// A range of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5: hidden singles in boxes are enough.
    Easy,
    /// Below 2.5: no pencil marks are needed.
    Medium,
    /// Below 5.0: subsets, fish, wings and unique rectangles.
    Hard,
    /// From 5.0: mostly chains.
    Diabolical,
}

impl Difficulty {
    const ALL: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Diabolical];

    /// The highest rating in the range.
    pub(crate) const fn ceiling(self) -> Tenths {
        match self {
            Difficulty::Easy => 14,
            Difficulty::Medium => 24,
            Difficulty::Hard => 49,
            Difficulty::Diabolical => Tenths::MAX,
        }
    }

    pub(super) fn of(rating: Tenths) -> Difficulty {
        let fitting = Difficulty::ALL.into_iter().find(|range| rating <= range.ceiling());
        fitting.unwrap_or(Difficulty::Diabolical)
    }

    const fn word(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Diabolical => "diabolical",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(word: &str) -> Result<Difficulty, Error> {
        let known = Difficulty::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word));
        known.ok_or_else(|| {
            let word = word.escape_debug();
            Error::invalid(format!(
                "\"{word}\" is no difficulty. Choose easy, medium, hard or diabolical."
            ))
        })
    }
}

pub(super) fn points(rating: Tenths) -> f64 {
    f64::from(rating) / 10.0
}
