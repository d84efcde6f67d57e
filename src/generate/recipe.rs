//! What kind of puzzle to make.

use super::symmetry::Symmetry;
use crate::error::{Error, ErrorCode};
use crate::grid::Grid;
use crate::logic::Difficulty;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::words::excerpt;
use std::fmt;
use std::str::FromStr;

const LARGEST: usize = 16;
/// The largest size for which cages or regions are drawn.
const LARGEST_DRAWN: usize = 9;

/// What kind of puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Any number. The same recipe always gives the same puzzle.
    pub seed: u64,
    /// When absent, a classic 9×9 is minimal and of any difficulty, and any other at most hard.
    pub difficulty: Option<Difficulty>,
    /// The id of a technique, such as `x-wing`, that is to be the hardest one needed.
    pub technique: Option<String>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// The number of rows, from 4 to 16.
    pub size: usize,
    /// The rules. Regions and cages among them are used as they are.
    pub rules: Rules,
    /// Whether to draw new cages or regions.
    pub kind: PuzzleKind,
    /// The exact number of givens. When absent, as few as the difficulty allows.
    pub clues: Option<usize>,
    /// Whether an easy puzzle without `clues` gets as many givens as a newspaper's: 36 in a 9×9.
    pub gentle: bool,
}

/// The shapes that the generator draws itself. It is read from and displays as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// None.
    #[default]
    Classic,
    /// Cages over the whole grid.
    Killer,
    /// Regions in place of the boxes.
    Jigsaw,
}

impl Recipe {
    /// A classic 9×9 of any difficulty, without symmetry.
    pub fn new(seed: u64) -> Recipe {
        Recipe {
            seed,
            difficulty: None,
            technique: None,
            symmetry: Symmetry::None,
            size: 9,
            rules: Rules::default(),
            kind: PuzzleKind::Classic,
            clues: None,
            gentle: false,
        }
    }

    pub(super) fn puzzle(&self, givens: Grid) -> Puzzle {
        Puzzle { rules: self.rules.clone(), ..Puzzle::new(givens) }
    }

    /// Whether any minimal classic 9×9 will do. Those are made much faster together.
    #[doc(hidden)]
    pub fn takes_any_minimal(&self) -> bool {
        let is_free =
            self.difficulty.is_none() && self.technique.is_none() && self.wanted_clues().is_none();
        is_free && self.kind == PuzzleKind::Classic && self.blank().is_ok_and(|it| it.is_classic())
    }

    /// The exact number of givens, if there is one.
    pub(super) fn wanted_clues(&self) -> Option<usize> {
        let cells = self.size * self.size;
        let is_easy = self.difficulty == Some(Difficulty::Easy);
        // Every symmetry can make a multiple of four.
        let share = |ninths: usize| (cells * ninths / 9).next_multiple_of(4);
        self.clues.or(match self.kind {
            PuzzleKind::Killer => Some(if is_easy { share(3) } else { 0 }),
            _ if !(is_easy && self.gentle) => None,
            // A large grid needs a larger share, and so do the children who are given a small one.
            _ => Some(share(if matches!(self.size, 4 | 7..=10) { 4 } else { 5 })),
        })
    }

    pub(super) fn blank(&self) -> Result<Puzzle, Error> {
        let (size, kind) = (self.size, self.kind.to_string());
        let is_taken = match self.kind {
            PuzzleKind::Classic => false,
            PuzzleKind::Killer => !self.rules.cages.is_empty(),
            PuzzleKind::Jigsaw => self.rules.regions.is_some(),
        };
        if !(*Grid::SIZES.start()..=LARGEST).contains(&size) {
            let is_grid = Grid::SIZES.contains(&size);
            let code = if is_grid { ErrorCode::Unsupported } else { ErrorCode::InvalidArgument };
            Err(Error::new(code, phrase!("generate-size", size)))
        } else if self.kind != PuzzleKind::Classic && size > LARGEST_DRAWN {
            Err(Error::new(ErrorCode::Unsupported, phrase!("generate-kind-size", kind, size)))
        } else if is_taken {
            Err(Error::invalid(phrase!("generate-kind-taken", kind)))
        } else {
            Ok(self.puzzle(Grid::blank(size)))
        }
    }

    /// Says that a fair search has found no such puzzle.
    pub(super) fn missed(&self) -> Error {
        let difficulty = self.difficulty.map_or("any".into(), |wanted| wanted.to_string());
        let (size, kind) = (self.size, self.kind.to_string());
        let wanted = phrase!("generate-wanted", difficulty, size, kind);
        Error::new(
            ErrorCode::GaveUp,
            match self.clues {
                Some(clues) => phrase!("generate-none-with-clues", wanted, clues),
                None => phrase!("generate-none", wanted),
            },
        )
    }
}

const KINDS: [(PuzzleKind, &str); 3] = [
    (PuzzleKind::Classic, "classic"),
    (PuzzleKind::Killer, "killer"),
    (PuzzleKind::Jigsaw, "jigsaw"),
];

impl fmt::Display for PuzzleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(KINDS[*self as usize].1)
    }
}

impl FromStr for PuzzleKind {
    type Err = Error;

    fn from_str(word: &str) -> Result<PuzzleKind, Error> {
        let kind = KINDS.iter().find(|(_, name)| name.eq_ignore_ascii_case(word));
        kind.map(|named| named.0).ok_or_else(|| {
            let known: Vec<_> = KINDS.iter().map(|named| named.1).collect();
            Error::invalid(phrase!("unknown-kind", word = excerpt(word), known))
        })
    }
}
