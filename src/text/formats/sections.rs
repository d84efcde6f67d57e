//! The `.sdk` files of SadMan and SudoCue: `[Puzzle]`, then perhaps `[State]` and `[PencilMarks]`.

use crate::error::Error;
use crate::grid::{Cell, DigitSet};
use crate::text::fault::{MAX_BYTES, Place, named};
use crate::text::format::{Block, Context, Reading, Step};
use crate::text::found::Found;
use crate::text::line::Line;
use crate::text::records::Record;
use crate::text::scan::Scanner;
use crate::text::{cells, regions, rule_words};

pub fn open(line: &Line, context: Context) -> Option<Reading> {
    let block = || Reading::Block(Box::new(Sections { sections: Vec::new(), held: 0, context }));
    line.text.trim_ascii().eq_ignore_ascii_case(b"[Puzzle]").then(block)
}

struct Sections {
    /// Each section's name in lower case, the line of that name, and the lines below it.
    sections: Vec<(String, Place, Vec<String>)>,
    held: usize,
    context: Context,
}

impl Block for Sections {
    fn push(&mut self, line: &Line, _: &mut Found) -> Result<Step, Error> {
        let text = String::from_utf8_lossy(line.text.trim_ascii()).to_ascii_lowercase();
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let name = name.filter(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic()));
        match (name, self.sections.last_mut()) {
            (Some("puzzle"), Some(_)) => return Ok(Step::Ended),
            (None, Some(last)) => last.2.push(line.raw.to_string()),
            _ => self.sections.push((name.unwrap_or_default().into(), line.place(), Vec::new())),
        }
        self.held += line.raw.len() + 1;
        if self.held > MAX_BYTES { Err(line.place().over_limit()) } else { Ok(Step::Took) }
    }

    fn finish(self: Box<Self>, found: &mut Found) -> Result<(), Error> {
        found.push(self.sections[0].1.line, self.puzzle());
        Ok(())
    }
}

impl Sections {
    fn puzzle(&self) -> Record {
        let mut puzzle = self.grid(self.sections[0].1, &self.sections[0].2)?;
        let size = puzzle.size();
        for (name, place, lines) in &self.sections[1..] {
            let names: Vec<char> = lines
                .iter()
                .flat_map(|line| line.chars())
                .filter(|c| c.is_alphanumeric())
                .collect();
            match (&**name, regions::map_of(&names).filter(|map| map.len() == size * size)) {
                ("state", _) => {
                    let state = self.grid(*place, lines)?.givens;
                    if state.size() != size {
                        return Err(place.unreadable(phrase!("read-state-size")));
                    }
                    for (cell, digit) in state.filled() {
                        if puzzle.givens.get(cell).is_none() {
                            cells::enter(&mut puzzle, cell, Some(digit));
                        }
                    }
                }
                ("pencilmarks", _) => {
                    let marks = marks(lines, size)
                        .ok_or_else(|| place.unreadable(phrase!("read-marks-fields")))?;
                    Cell::all(size)
                        .zip(marks)
                        .for_each(|(cell, set)| cells::mark(&mut puzzle, cell, set));
                }
                ("regions" | "jigsaw", Some(map)) => puzzle = regions::state(puzzle, map),
                _ if rule_words::may_be_rule(name) => return Err(place.lacking(vec![named(name)])),
                _ => {}
            }
        }
        Ok(puzzle)
    }

    fn grid(&self, place: Place, lines: &[String]) -> Record {
        let (mut scanner, mut found) =
            (Scanner::new(self.context.inside(place)?), Found::default());
        for (number, line) in (place.line + 1..).zip(lines) {
            scanner.push(&Line::new(number, line, false), &mut found)?;
        }
        scanner.finish(&mut found).and_then(|()| found.only()).map_err(|error| place.mark(error))
    }
}

/// A field of digits a cell, with commas between.
fn marks(lines: &[String], size: usize) -> Option<Vec<DigitSet>> {
    let digit = |byte: u8| cells::digit(byte.wrapping_sub(b'0').into(), size);
    let rows = lines.iter().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let fields = rows.flat_map(|row| row.split(','));
    let marks: Vec<DigitSet> =
        fields.map(|field| field.trim().bytes().map(digit).collect()).collect::<Option<_>>()?;
    (marks.len() == size * size || marks.iter().all(|set| set.is_empty())).then_some(marks)
}
