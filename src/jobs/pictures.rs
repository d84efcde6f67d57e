//! Pictures that take some solving: a solution, a step, and a puzzle for a booklet.

pub use crate::picture::{Drawing, Evidence, captions};

use crate::error::{Error, ErrorCode};
use crate::grid::{Cell, Grid};
use crate::logic::geometry::{Geometry, with_geometry};
use crate::logic::{Difficulty, difficulty, sweep, verdict};
use crate::pace::Pace;
use crate::picture::{self, draw};
use crate::puzzle::Puzzle;
use crate::solve::Status;
use crate::words::Phrase;
use serde::{Deserialize, Serialize};

/// What a picture shows beyond its puzzle.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Scene {
    /// Whether to fill the solution in.
    pub solution: bool,
    /// A step of this puzzle. The digits that were placed before it are filled in.
    pub step: Option<Evidence>,
    /// The puzzle's [`captions`], in words.
    pub captions: Vec<String>,
}

/// A puzzle as a booklet has it. `press/src/booklet.rs` reads it, once the phrases have words.
#[derive(Serialize)]
pub struct Plate {
    title: Option<String>,
    prose: Option<String>,
    /// How hard it is.
    pub difficulty: Phrase,
    /// Its [`captions`].
    pub rules: Vec<Phrase>,
    puzzle: Drawing,
    solution: Drawing,
}

async fn solution(puzzle: &Puzzle, pace: &Pace) -> Result<Grid, Error> {
    let answer = verdict::of(puzzle, pace).await?;
    answer.solution.filter(|_| answer.status == Status::Unique).ok_or_else(|| {
        let status = answer.status.to_string();
        Error::new(ErrorCode::NotUnique, phrase!("picture-not-unique", status))
    })
}

pub(crate) async fn picture(puzzle: &Puzzle, scene: &Scene, pace: &Pace) -> Result<Drawing, Error> {
    let (mut shown, step) = (puzzle.clone(), scene.step.as_ref());
    if scene.solution || step.is_some() {
        let mut digits = solution(puzzle, pace).await?;
        if let Some(step) = step {
            step.check(puzzle)?;
            let cells = (0..digits.values().len()).map(Cell::new);
            cells.filter(|&cell| !step.is_filled(cell)).for_each(|cell| digits.set(cell, None));
        }
        shown.entries = Some(digits);
    }
    let mut drawing = draw(&shown, step)?;
    let last = step.map(|step| step.text.clone()).or(puzzle.prose.clone()).unwrap_or_default();
    drawing.add_words(puzzle.title.as_deref(), &[scene.captions.join(" · "), last]);
    Ok(drawing)
}

/// The picture of `puzzle` as one line of XML.
pub fn svg(puzzle: &Puzzle, drawing: &Drawing) -> String {
    picture::svg(drawing, puzzle.title.as_deref())
}

pub(crate) async fn plate(puzzle: &Puzzle, pace: &Pace) -> Result<Plate, Error> {
    let bare = Puzzle { entries: None, marks: None, ..puzzle.clone() };
    let solved = Puzzle { entries: Some(solution(&bare, pace).await?), ..bare.clone() };
    let level = with_geometry!(bare, |geometry| level(geometry, &bare, pace).await)?.to_string();
    Ok(Plate {
        title: puzzle.title.clone().or(puzzle.id.clone()),
        prose: puzzle.prose.clone(),
        difficulty: phrase!("book-difficulty", level),
        rules: captions(puzzle)?,
        puzzle: draw(&bare, None)?,
        solution: draw(&solved, None)?,
    })
}

/// The difficulty that a rating would give, without the chains that take so long.
async fn level<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    pace: &Pace,
) -> Result<Difficulty, Error> {
    let swept = sweep(geometry, puzzle, Difficulty::Hard.ceiling(), pace).await?;
    Ok(if swept.open.is_empty() {
        swept.hardest
    } else {
        difficulty(geometry, puzzle, pace).await?
    })
}

/// The same at once, for the `sudoku` program.
#[cfg(feature = "cli")]
pub mod at_once {
    use super::{Drawing, Error, Pace, Plate, Puzzle, Scene};
    use crate::solve::Budget;

    /// The picture of a scene.
    pub fn picture(puzzle: &Puzzle, scene: &Scene) -> Result<Drawing, Error> {
        Pace::finish(&mut Budget::unlimited(), async |pace| {
            super::picture(puzzle, scene, pace).await
        })
    }

    /// A puzzle with one solution, for a booklet.
    pub fn plate(puzzle: &Puzzle) -> Result<Plate, Error> {
        Pace::finish(&mut Budget::unlimited(), async |pace| super::plate(puzzle, pace).await)
    }
}
