//! One step of a solution, with the evidence to draw it.

use crate::grid::{Cell, Digit, DigitSet};
use crate::words::Phrase;
use serde::Serialize;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// One deduction: what it changes, why, and what to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Step {
    /// The technique's id, such as `hidden-single`.
    pub id: &'static str,
    /// Its English name, such as "Hidden Single". Where the techniques run out it is "Trial".
    pub technique: &'static str,
    /// Its name for people, which JavaScript gives in the caller's language.
    pub name: String,
    /// What `name` was made from.
    pub name_phrase: Phrase,
    /// The step's difficulty on the Sudoku Explainer scale.
    pub rating: f64,
    /// Where to look, in a sentence that does not give the step away.
    #[serde(rename = "where")]
    pub where_to_look: String,
    /// What `where_to_look` was made from.
    pub where_phrase: Phrase,
    /// The reasoning and its result, in the puzzle's own symbols.
    pub text: String,
    /// What `text` was made from.
    pub phrase: Phrase,
    /// The digits that the step places.
    pub placements: Vec<Candidate>,
    /// The candidates that the step removes, apart from those that a placement removes by itself.
    pub eliminations: Vec<Candidate>,
    /// The units and clues that the reasoning uses.
    pub units: Vec<Area>,
    /// The cells that the reasoning uses.
    pub cells: Vec<Cell>,
    /// The candidates that the reasoning uses, each once.
    pub candidates: Vec<Highlight>,
    /// The links of a chain, in the order of the reasoning.
    pub links: Vec<Link>,
    /// Per cell, all its candidates just before the step; none for a filled cell.
    pub marks: Vec<DigitSet>,
    /// Whether a picture must show `marks`. If not, the placed digits alone prove the step.
    pub needs_marks: bool,
    /// Candidates of one digit that a chain takes as one. A link names the first of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Vec<Candidate>>,
    /// A chain's reasoning, a link at a time. The last frame draws the conclusion.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Frame>,
}

/// One sentence of a chain, and what it adds to the picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The sentence.
    pub text: String,
    /// What `text` was made from.
    pub phrase: Phrase,
    /// The earlier frame whose picture it goes on from. A new case goes back, or starts afresh.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
    /// The candidates that the sentence speaks of.
    pub candidates: Vec<Highlight>,
    /// Those of them that it takes as one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Vec<Candidate>>,
    /// Its links.
    pub links: Vec<Link>,
}

/// A unit, or a clue such as a cage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Area {
    /// The name that the step's text uses, such as "row 4".
    pub name: String,
    /// What `name` was made from.
    pub name_phrase: Phrase,
    /// Its cells.
    pub cells: Vec<Cell>,
}

/// A candidate and its part in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Highlight {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Its part.
    pub role: Role,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// A chain takes it as true.
    On,
    /// A chain takes it as false.
    Off,
    /// It forms the pattern.
    Base,
    /// It is an exception to the pattern: a fish's fin, or a way out of a deadly pattern.
    Fin,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Strong: as `from` is false, `to` is true. Weak: as `from` is true, `to` is false.
    pub strong: bool,
}
