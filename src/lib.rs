//! A Sudoku solver that reads any paste, says what is wrong and explains the next step.
//!
//! ```
//! use lowbit_sudoku::{Puzzle, Status, solve};
//!
//! let puzzle: Puzzle = "
//!     5 3 . | . 7 . | . . .
//!     6 . . | 1 9 5 | . . .
//!     . 9 8 | . . . | . 6 .
//!     ------+-------+------
//!     8 . . | . 6 . | . . 3
//!     4 . . | 8 . 3 | . . 1
//!     7 . . | . 2 . | . . 6
//!     ------+-------+------
//!     . 6 . | . . . | 2 8 .
//!     . . . | 4 1 9 | . . 5
//!     . . . | . 8 . | . 7 9"
//!     .parse()?;
//! let answer = solve(&puzzle)?;
//! assert_eq!(answer.status, Status::Unique);
//! assert_eq!(answer.solution.unwrap().values()[..9], [5, 3, 4, 6, 7, 8, 9, 1, 2]);
//! # Ok::<(), lowbit_sudoku::Error>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | read and write | [`parse_one`], [`parse`], a [`Reader`] for streams, [`format()`] |
//! | solve | [`solve()`], a [`Search`] to pause or list solutions, [`solve_all`] for lists |
//! | count solutions | [`count()`] up to a limit, [`count_all`], [`estimate()`] |
//! | say what is wrong | [`diagnose()`] |
//! | watch the classic method | [`Trace`] |
//! | teach | `hint`, `steps`, `explain`, `rate`, `techniques` |
//! | make puzzles | `generate`, `generate_many` |
//!
//! Results implement `serde::Serialize`, in the shapes of the JavaScript package.
//!
//! # Features
//! - `full`: the last two rows above, sizes over 9 and rules beyond boxes.
//! - `cli` (the default): `full`, and the `sudoku` program. A library needs only
//!   `default-features = false, features = ["full"]`.

// Public for the `sudoku` program alone, which is a crate of its own.
#[doc(hidden)]
#[macro_use]
pub mod words;

mod canonical;
mod constraint;
mod count;
mod diagnose;
#[cfg(any(feature = "wasm", feature = "full"))]
mod draw;
mod error;
#[cfg(feature = "full")]
mod generate;
mod grid;
mod isolation;
mod jobs;
mod link;
#[cfg(feature = "full")]
mod logic;
mod pace;
#[cfg(feature = "full")]
#[cfg_attr(not(any(feature = "cli", feature = "wasm")), allow(unused, reason = "they draw steps"))]
mod picture;
mod probe;
mod puzzle;
mod rules;
mod solve;
#[cfg(any(feature = "cli", all(feature = "wasm", feature = "full")))]
#[doc(hidden)]
pub mod table;
mod text;
#[cfg(all(test, feature = "full"))]
mod trials;
#[cfg(feature = "wasm")]
mod wasm;

pub use canonical::canonical;
pub use count::{Estimate, Total, count, count_all, estimate};
#[cfg(feature = "full")]
pub use diagnose::redundant::{Redundant, RedundantClue, redundant};
pub use diagnose::{
    BrokenClue, Clash, ClueRepair, Diagnosis, Edit, FaultyClue, Repair, Slip, diagnose,
};
pub use error::{Error, ErrorCode};
#[cfg(feature = "full")]
pub use generate::{PuzzleKind, Recipe, Symmetry, generate, generate_many};
pub use grid::{BoxShape, Cell, Digit, DigitSet, Grid};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use jobs::for_program;
pub use jobs::{answers::Answers, solving::solve_all};
#[cfg(feature = "full")]
pub use logic::{
    Area, Candidate, Difficulty, Frame, Highlight, Hint, Link, Rating, Role, Step, Technique,
    explain, explain_familiar, hint, rate, steps, techniques,
};
pub use puzzle::Puzzle;
pub use rules::{Cage, Clue, Diagonals, Rules, Variant};
pub use solve::{Answer, Budget, Count, Progress, Search, SearchEvent, Status, Trace, solve};
pub use text::{Reader, Records, Style, format, parse, parse_one};
pub use words::Phrase;
