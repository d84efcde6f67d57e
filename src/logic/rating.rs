//! A puzzle's difficulty, as a number and as a word.

use super::deduction::Tenths;
use super::name::Name;
use crate::error::Error;
use crate::words::Phrase;
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};
use std::fmt;
use std::str::FromStr;

/// How hard a puzzle is: the rating of its hardest step, when the easiest is always taken.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The number on the Sudoku Explainer scale; 0 for a full grid.
    pub rating: f64,
    /// Whether the techniques ran out, so that the true rating is at least this.
    pub lower_bound: bool,
    /// The rating in a word.
    pub difficulty: Difficulty,
    /// The English name of the hardest step's technique.
    pub technique: &'static str,
    /// That technique's id, such as `hidden-single`.
    pub id: &'static str,
    pub(super) name: Name,
}

impl Rating {
    pub(super) fn new(rating: Tenths, name: Name, lower_bound: bool) -> Rating {
        let (difficulty, technique, id) = (Difficulty::of(rating), name.english, name.id());
        Rating { rating: points(rating), lower_bound, difficulty, technique, id, name }
    }

    /// The technique's name, for any language.
    pub fn name(&self) -> Phrase {
        self.name.phrase()
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rating", 7)?;
        fields.serialize_field("rating", &self.rating)?;
        fields.serialize_field("lowerBound", &self.lower_bound)?;
        fields.serialize_field("difficulty", &self.difficulty)?;
        fields.serialize_field("technique", self.technique)?;
        fields.serialize_field("id", self.id)?;
        fields.serialize_field("name", &self.name().english())?;
        fields.serialize_field("namePhrase", &self.name())?;
        fields.end()
    }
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
            Error::invalid(phrase!("unknown-difficulty", word = word.escape_debug().to_string()))
        })
    }
}

pub(super) fn points(rating: Tenths) -> f64 {
    f64::from(rating) / 10.0
}
