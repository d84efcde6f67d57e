//! The list of all techniques.

use super::cells::NARROW;
use super::chains::nested::Level;
use super::deduction::Tenths;
use super::name::Name;
use super::rating::points;
use super::rung::{Family, Rung};
use super::techniques::trial;
use crate::error::Error;
use crate::words::{Phrase, excerpt};
use serde::Serialize;

/// A way to make progress, as steps name it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Technique {
    /// Its id, such as `hidden-single`.
    pub id: &'static str,
    /// Its name for people, which JavaScript gives in the caller's language.
    pub name: String,
    /// What `name` was made from.
    pub name_phrase: Phrase,
    /// The id of its family, such as `fish`.
    pub family: &'static str,
    /// That family's name for people.
    pub family_name: String,
    /// What `family_name` was made from.
    pub family_name_phrase: Phrase,
    /// The least that a step of it is rated.
    pub rating: f64,
}

/// Every technique, in the order in which a hint tries them.
///
/// ```
/// let techniques = lowbit_sudoku::techniques();
/// let x_wing = techniques.iter().find(|technique| technique.id == "x-wing").unwrap();
/// assert_eq!((x_wing.family, x_wing.rating), ("fish", 3.2));
/// ```
pub fn techniques() -> Vec<Technique> {
    let describe = |(name, family, rating): (Name, Family, Tenths)| {
        let (name_phrase, family_name_phrase) = (name.phrase(), family.phrase());
        Technique {
            id: name.id(),
            name: name_phrase.english(),
            name_phrase,
            family: family_name_phrase.id().trim_start_matches("family-"),
            family_name: family_name_phrase.english(),
            family_name_phrase,
            rating: points(rating),
        }
    };
    entries().into_iter().map(describe).collect()
}

/// The technique of an id.
pub(super) fn named(id: &str) -> Result<Name, Error> {
    let name = entries().into_iter().map(|entry| entry.0).find(|name| name.id() == id);
    name.ok_or_else(|| Error::invalid(phrase!("unknown-technique", word = excerpt(id))))
}

fn entries() -> Vec<(Name, Family, Tenths)> {
    let on_ladder = Rung::<NARROW>::LADDER.iter().flat_map(|rung| {
        rung.names.iter().map(|&name| (name, rung.family, rung.rating + name.surcharge))
    });
    let beyond = Level::ALL.map(|level| (level.name(), level.rating(0))).into_iter();
    let beyond = beyond.chain([(trial::TRIAL, trial::RATING)]);
    let mut entries: Vec<(Name, _, _)> = Vec::new();
    for entry in on_ladder.chain(beyond.map(|(name, rating)| (name, Family::LastResort, rating))) {
        if entries.iter().all(|known| known.0 != entry.0) {
            entries.push(entry);
        }
    }
    entries
}

impl Family {
    fn phrase(self) -> Phrase {
        match self {
            Family::Singles => phrase!("family-singles"),
            Family::Intersections => phrase!("family-intersections"),
            Family::Subsets => phrase!("family-subsets"),
            Family::Fish => phrase!("family-fish"),
            Family::OneDigit => phrase!("family-single-digit"),
            Family::Wings => phrase!("family-wings"),
            Family::Uniqueness => phrase!("family-uniqueness"),
            Family::Chains => phrase!("family-chains"),
            Family::Sets => phrase!("family-almost-locked-sets"),
            Family::Variants => phrase!("family-variants"),
            Family::LastResort => phrase!("family-last-resort"),
        }
    }
}
