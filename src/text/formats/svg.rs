//! The style `svg`.

use crate::error::Error;
use crate::picture::{captions, draw, svg};
use crate::puzzle::Puzzle;
use crate::text::format::Context;
use crate::words::Phrase;

pub fn write(puzzle: &Puzzle, _: Context) -> Result<String, Error> {
    let (mut drawing, title) = (draw(puzzle, None)?, puzzle.title.as_deref());
    let rules = captions(puzzle)?.iter().map(Phrase::english).collect::<Vec<_>>().join(" · ");
    drawing.add_words(title, &[rules, puzzle.prose.clone().unwrap_or_default()]);
    Ok(svg(&drawing, title))
}
