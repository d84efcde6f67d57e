//! A puzzle as it is printed: the board's own figures with their colours, the digits, and a step.

mod drawing;
mod marks;
mod step;
mod svg;

pub use drawing::Drawing;
pub use step::Evidence;
pub(crate) use svg::svg;

use crate::draw::{Figure, Survey, survey};
use crate::error::Error;
use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::sketch::{CELL, Ink, Paint};
use crate::words::Phrase;
use drawing::{ACCENT, Face, INK, Mark, PAPER, SOFT, colour};
use marks::Marks;

/// Room for the outer half of the border.
const EDGE: isize = 6;

/// The names of the rules that a drawing does not show in full.
pub fn captions(puzzle: &Puzzle) -> Result<Vec<Phrase>, Error> {
    Ok(survey(puzzle)?.rules)
}

/// Draws the givens, `entries` and pencil marks, or else a step over the entries.
pub(crate) fn draw(puzzle: &Puzzle, step: Option<&Evidence>) -> Result<Drawing, Error> {
    let Survey { figures, margin, corner_labels, .. } = survey(puzzle)?;
    let (marks, mut drawn) = (Marks::new(puzzle, corner_labels), Vec::new());
    if let Some(step) = step {
        step.check(puzzle)?;
        step.tint(&marks, &mut drawn);
    }
    let (under, over): (Vec<_>, Vec<_>) = figures.into_iter().partition(|figure| match figure {
        Figure::Painted { paint, .. } => paint.layer < Paint::OVER,
        _ => matches!(figure, Figure::Path { ink: Ink::Shade | Ink::Guide, .. }),
    });
    under.into_iter().for_each(|figure| paint(figure, &mut drawn));
    digits(puzzle, &marks, &mut drawn);
    over.into_iter().for_each(|figure| paint(figure, &mut drawn));
    let is_open = |cell: &Cell| grids(puzzle).all(|(grid, _)| grid.get(*cell).is_none());
    for cell in marks.board.cells().filter(is_open) {
        let own = || {
            let marked = puzzle.marks.as_ref().map(|sets| sets[cell.index()]);
            marked.filter(|set| !set.is_empty()).or(Some(puzzle.candidates.as_ref()?[cell.index()]))
        };
        let set = step.map_or_else(own, |step| step.marks_of(cell)).unwrap_or_default();
        drawn.extend(set.iter().map(|digit| marks.small(cell, digit, SOFT)));
    }
    step.into_iter().for_each(|step| step.argue(&marks, &mut drawn));
    let ((rows, columns), margin) = (marks.board.extent(), margin + EDGE);
    let [width, height] = [columns, rows].map(|cells| cells as isize * CELL + 2 * margin);
    Ok(Drawing { left: -margin, top: -margin, width, height, marks: drawn })
}

fn grids(puzzle: &Puzzle) -> impl Iterator<Item = (&Grid, &'static str)> {
    [(&puzzle.givens, INK)].into_iter().chain(puzzle.entries.iter().map(|grid| (grid, ACCENT)))
}

fn digits(puzzle: &Puzzle, marks: &Marks, drawn: &mut Vec<Mark>) {
    for cell in marks.board.cells() {
        let shown = grids(puzzle).find_map(|(grid, ink)| Some((grid.get(cell)?, ink)));
        drawn.extend(shown.map(|(digit, ink)| marks.large(cell, digit, ink)));
    }
}

fn paint(figure: Figure, drawn: &mut Vec<Mark>) {
    let mark = match figure {
        Figure::Path { ink: Ink::Shade, d } => Mark { opacity: 12, ..Mark::area(d, INK) },
        Figure::Path { ink: Ink::Guide, d } => Mark::line(d, "#b4b4b4", 3),
        Figure::Path { ink: Ink::Thick, d } => Mark { square: true, ..Mark::line(d, INK, 6) },
        Figure::Path { ink: Ink::Dashed, d } => Mark { dash: 6, ..Mark::line(d, INK, 2) },
        Figure::Path { d, .. } => Mark::line(d, "#808080", 1),
        Figure::Painted { paint: Paint { stroke, fill, width, opacity, .. }, d } => {
            let (stroke, fill, width) = (colour(stroke), colour(fill), width.into());
            Mark { stroke, fill, width, opacity, ..Mark::area(d, INK) }
        }
        Figure::Sign { fill, text, x, y, size } => {
            Mark::text(text, (x, y), Face { size, centred: true }, colour(fill).unwrap_or(INK))
        }
        Figure::Text { text, x, y, size, .. } => {
            // It stands on its cage's line, so that is cleared first.
            let (width, height) =
                (size * 58 * text.chars().count() as isize / 100 + 4, size * 92 / 100);
            drawn.push(Mark::area(
                format!("M{} {}h{width}v-{height}h-{width}z", x - 2, y + 3),
                PAPER,
            ));
            Mark::text(text, (x, y), Face { size, centred: false }, INK)
        }
    };
    drawn.push(mark);
}
