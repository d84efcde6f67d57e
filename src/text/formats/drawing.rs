//! The style `grid`: rows with the boxes drawn. Drawings are read as rows.

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text::format::Context;
use crate::text::write::{self, Sheet};

pub fn write(puzzle: &Puzzle, context: Context) -> Result<String, Error> {
    let spread = write::Spread { blank: ".", gap: " ", between: [" ", "  ", "\n"] };
    let title = write::title(puzzle).map(|title| format!("# {title}\n"));
    Ok(title.unwrap_or_default() + &write::text(puzzle, context, spread, lay_out)?)
}

fn lay_out(sheet: Sheet) -> String {
    let (high, wide) = (usize::from(sheet.shape.rows), usize::from(sheet.shape.columns));
    let mut cells = sheet.words('.');
    let width = match sheet.marks {
        Some(_) => cells.iter().map(String::len).max().unwrap_or(1),
        None => 1 + usize::from(sheet.puzzle.decimal && high * wide > 9),
    };
    for cell in &mut cells {
        *cell = if sheet.marks.is_some() {
            format!("{cell:width$}")
        } else {
            format!("{cell:>width$}")
        };
    }
    let rule = format!("+{}", "-".repeat(wide * (width + 1) + 1)).repeat(high) + "+";
    let groups: Vec<String> = cells.chunks(wide).map(|group| group.join(" ")).collect();
    let rows: Vec<String> =
        groups.chunks(high).map(|row| format!("| {} |\n", row.join(" | "))).collect();
    rows.chunks(high).fold(String::new(), |text, band| text + &rule + "\n" + &band.concat()) + &rule
}
