//! The `.sdk` files of SadMan and SudoCue: `[Puzzle]`, then perhaps `[State]` and `[PencilMarks]`.

use crate::text::decode::Line;
use crate::text::fault::{MAX_BYTES, Place};
use crate::text::lines::Lines;
use crate::text::{Records, only_record};
use crate::{Digit, DigitSet, Error, Grid, Puzzle};

pub struct Sections {
    /// Each section's name in lower case, the line of that name, and the lines below it.
    sections: Vec<(String, usize, Vec<String>)>,
    held: usize,
    depth: usize,
}

impl Sections {
    pub fn new(depth: usize) -> Sections {
        Sections { sections: Vec::new(), held: 0, depth }
    }

    pub fn push(&mut self, line: &Line, records: &mut Records) -> Result<(), Error> {
        let text = String::from_utf8_lossy(line.text.trim_ascii()).to_ascii_lowercase();
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        match name.filter(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic())) {
            Some(name) => {
                if name == "puzzle" {
                    self.end_puzzle(records);
                }
                self.sections.push((name.into(), line.number, Vec::new()));
            }
            None => {
                self.sections.last_mut().into_iter().for_each(|last| last.2.push(line.raw.into()))
            }
        }
        self.held += line.raw.len() + 1;
        if self.held > MAX_BYTES { Err(line.place().over_limit()) } else { Ok(()) }
    }

    pub fn end_puzzle(&mut self, records: &mut Records) {
        if !self.sections.is_empty() {
            records.push(self.puzzle());
        }
        self.sections.clear();
        self.held = 0;
    }

    fn puzzle(&self) -> Result<Puzzle, Error> {
        let (_, first, lines) = &self.sections[0];
        let mut puzzle = self.grid(*first, lines)?;
        for (name, first, lines) in &self.sections[1..] {
            let place = Place::of_line(*first);
            match &**name {
                "state" => {
                    let state = self.grid(*first, lines)?.givens;
                    if state.size() != puzzle.size() {
                        return Err(place.unreadable("The state and the puzzle differ in size."));
                    }
                    for (cell, digit) in
                        state.filled().filter(|&(at, _)| puzzle.givens.get(at).is_none())
                    {
                        puzzle
                            .entries
                            .get_or_insert_with(|| Grid::blank(state.size()))
                            .set(cell, Some(digit));
                    }
                }
                "pencilmarks" => puzzle.marks = marks(lines, puzzle.size(), place)?,
                "cages" | "regions" | "jigsaw" | "killer" => return Err(place.lacking(name)),
                _ => {}
            }
        }
        Ok(puzzle)
    }

    fn grid(&self, first: usize, lines: &[String]) -> Result<Puzzle, Error> {
        let (mut reader, mut records) = (Lines::inner(self.depth), Records::default());
        for (number, line) in (first + 1..).zip(lines) {
            reader.push(number, line, &mut records)?;
        }
        let read = reader.finish(&mut records).and_then(|()| only_record(&records));
        read.map_err(|error| Place::of_line(first).mark(error))
    }
}

/// A field of digits a cell, with commas between.
fn marks(lines: &[String], size: usize, place: Place) -> Result<Option<Vec<DigitSet>>, Error> {
    let digit = |byte: u8| Digit::new(byte.wrapping_sub(b'0')).filter(|digit| digit.index() < size);
    let rows = lines.iter().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let fields = rows.flat_map(|row| row.split(','));
    let marks: Option<Vec<DigitSet>> =
        fields.map(|field| field.trim().bytes().map(digit).collect()).collect();
    match marks {
        Some(marks) if marks.iter().all(|set| set.is_empty()) => Ok(None),
        Some(marks) if marks.len() == size * size => Ok(Some(marks)),
        _ => Err(place.unreadable("The pencil marks must be a field of digits for each cell.")),
    }
}
