//! Tables with a header and a puzzle a row, and the style `csv`. A grid that is a table itself is
//! read as rows.

use super::one_line;
use crate::error::{Error, ErrorCode};
use crate::puzzle::Puzzle;
use crate::text::code::value::{Kind, Value, is_solution_key};
use crate::text::columns::{id_column, names_rule, numbered, of_cells, rank, with_rules};
use crate::text::fault::{MAX_BYTES, Place, as_title};
use crate::text::format::{Block, Context, Reading, Step};
use crate::text::found::Found;
use crate::text::line::{FOREIGN, Line};
use crate::text::plain::Columns;
use crate::text::records::Record;
use crate::text::scan::read_one;
use crate::text::token::find;
use crate::text::{address, rule_words, runs, write};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::ops::Range;

pub fn write(puzzle: &Puzzle, context: Context) -> Result<String, Error> {
    let spread = write::Spread { blank: "0", gap: "", between: [",", ",", "\n"] };
    let text = write::text(puzzle, context, spread, |sheet| {
        let has_zero = sheet.puzzle.symbols.as_ref().is_some_and(|symbols| symbols.contains('0'));
        sheet.rows(&sheet.words(if has_zero || sheet.puzzle.size() > 9 { '.' } else { '0' }), ",")
    })?;
    let title = write::title(puzzle).map(|title| format!("\"# {}\"\n", title.replace('"', "\"\"")));
    Ok(title.unwrap_or_default() + &text)
}

pub fn open(line: &Line, context: Context) -> Option<Reading> {
    let count = |mark: &u8| line.text.iter().filter(|&byte| byte == mark).count();
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte == FOREIGN;
    let has_words = line.text.windows(2).any(|two| two.iter().all(is_letter));
    let marks = b",;\t".iter().filter(|mark| line.text.contains(mark));
    let spaces = || (has_words && is_solution_key(&line.raw)).then_some(b' ');
    let delimiter = marks.max_by_key(|mark| count(mark)).copied().or_else(spaces)?;
    let has_numbers = count(&delimiter) >= 35
        && (line.text.iter().any(is_letter) || find(&line.text, b"31").is_some());
    if !(has_numbers
        || has_words
            && line.raw.split([delimiter.into(), '"']).any(|name| rank(name.trim()).is_some()))
    {
        return None;
    }
    let mut fields =
        Fields { reader: ReaderBuilder::new().delimiter(delimiter).build(), ..Fields::default() };
    let names = fields.push(&line.raw)?;
    let cells = numbered(&names);
    let is_name =
        |name: &String| (2..40).contains(&name.len()) && rule_words::words(name).len() <= 3;
    let is_header = cells.is_some()
        || names[1..].iter().all(is_name) && names.iter().any(|name| rank(name).is_some());
    let id = id_column(&names);
    let table = Table { fields, names, cells, id, context, delimiter, first_line: 0 };
    is_header.then(|| Reading::Block(Box::new(table)))
}

/// Cuts records into fields. In quotes, a field may have line ends.
#[derive(Default)]
struct Fields {
    reader: Reader,
    done: Vec<String>,
    field: Vec<u8>,
    held: usize,
}

impl Fields {
    /// The fields of the record that `line` ends, if it ends one.
    fn push(&mut self, line: &str) -> Option<Vec<String>> {
        let (mut buffer, line) = ([0; 256], [line.as_bytes(), b"\n"].concat());
        let mut rest = &line[..];
        self.held += line.len();
        while !rest.is_empty() {
            let (result, read, written) = self.reader.read_field(rest, &mut buffer);
            rest = &rest[read..];
            self.field.extend(&buffer[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                self.done.push(String::from_utf8_lossy(&std::mem::take(&mut self.field)).into());
                if record_end {
                    self.held = 0;
                    return Some(std::mem::take(&mut self.done));
                }
            }
        }
        None
    }
}

struct Table {
    fields: Fields,
    names: Vec<String>,
    cells: Option<Range<usize>>,
    id: Option<usize>,
    context: Context,
    delimiter: u8,
    /// The line on which the record began.
    first_line: usize,
}

impl Block for Table {
    fn push(&mut self, line: &Line, _: &mut Found) -> Result<Step, Error> {
        let is_first = self.fields.held == 0;
        if is_first && (line.content().is_empty() || line.raw.starts_with("# ")) {
            return Ok(Step::Passed);
        } else if is_first {
            self.first_line = line.number;
        } else if self.fields.held > MAX_BYTES
            || runs::all(&line.text).iter().any(|run| run.len() >= 81) && !line.raw.contains('"')
        {
            // A quote that is never closed must not take the rest of the list with it.
            return Ok(Step::Ended);
        }
        let Some(fields) = self.fields.push(&line.raw) else { return Ok(Step::Took) };
        Ok(match self.record(&fields, line) {
            _ if fields == self.names && self.cells.is_some() => Step::Took,
            Some(mut record) if fields != self.names => {
                if let (Ok(puzzle), Some(id)) = (&mut record, self.id.and_then(|at| fields.get(at)))
                {
                    puzzle.id = as_title(id).or(puzzle.id.take());
                }
                Step::Item(self.first_line, record)
            }
            None if !is_first => {
                Step::Item(self.first_line, Err(self.place().unreadable(phrase!("read-row-empty"))))
            }
            _ => Step::Passed,
        })
    }

    fn finish(self: Box<Self>, found: &mut Found) -> Result<(), Error> {
        if self.fields.held > 0 {
            found.push(
                self.first_line,
                Err(self.place().unreadable(phrase!("read-no-closing-quote"))),
            );
        }
        Ok(())
    }

    fn fast_columns(&self) -> Option<Columns> {
        let is_puzzle = |at: usize| rank(&self.names[at]).is_some() && self.id != Some(at);
        let place = (0..self.names.len().min(2)).find(|&at| is_puzzle(at))?;
        let is_plain = self.fields.held == 0
            && !self.names[..=place].iter().any(|name| is_solution_key(name))
            && !self.names.iter().any(|name| names_rule(name));
        is_plain.then_some(Columns { delimiter: self.delimiter, has_id: place == 1 })
    }

    fn id_field(&self) -> Option<(usize, u8)> {
        self.id.map(|at| (at, self.delimiter))
    }
}

impl Table {
    fn place(&self) -> Place {
        Place::of_line(self.first_line)
    }

    /// `None` if the line is no row of this table.
    fn record(&self, fields: &[String], line: &Line) -> Option<Record> {
        // A link holds the rules too, which a column of givens beside it would lose.
        let links =
            fields.iter().filter(|it| it.len() > 81 && address::find_in(it.as_bytes()).is_some());
        let mut linked = links.map(|link| read_one(link, self.place(), self.context));
        let holds_puzzle = |record: &Record| {
            record.as_ref().err().is_none_or(|error| error.code == ErrorCode::Unsupported)
        };
        if let Some(record) = linked.find(holds_puzzle) {
            return Some(record);
        }
        let puzzle = match &self.cells {
            Some(cells) if fields.len() == self.names.len() => of_cells(
                &mut fields[cells.clone()].iter().map(|it| &**it),
                self.place(),
                self.context,
            ),
            Some(_) => return None,
            None => self.read(self.puzzle_field(fields)?, line),
        };
        let mut columns = self.names.iter().zip(fields).map(|(name, field)| (&**name, &**field));
        Some(with_rules(puzzle, &mut columns, self.place()))
    }

    /// Of columns such as `puzzle_id`, `puzzle` and `clues`, the one that has a grid, or should.
    fn puzzle_field<'a>(&self, fields: &'a [String]) -> Option<&'a String> {
        let has_grid =
            |field: &str| Value::new(self.place(), Kind::Text(field.into())).is_grid_like;
        let columns = || self.names.iter().zip(fields);
        let named = || columns().filter_map(|(name, field)| Some((rank(name)?, field)));
        if let Some((_, field)) = named().filter(|(_, field)| has_grid(field)).min() {
            return Some(field);
        }
        // The header may be a title after all, and this line a row of a grid.
        let is_record = fields.len() == self.names.len()
            && self.delimiter != b' '
            && (fields.len() < 9 || fields.iter().any(|field| has_grid(field)))
            && fields.iter().any(|field| !field.trim().is_empty())
            && columns().all(|(name, field)| !has_grid(field) || is_solution_key(name));
        named().map(|(_, field)| field).max_by_key(|field| field.len()).filter(|_| is_record)
    }

    fn read(&self, field: &str, line: &Line) -> Record {
        let is_field = |run: &Range<usize>| line.text[run.clone()] == *field.trim().as_bytes();
        match runs::all(&line.text).into_iter().find(is_field) {
            Some(run) => one_line::read_run(line, run),
            None if field.trim_matches([' ', '-']).is_empty() => {
                Err(self.place().unreadable(phrase!("read-row-empty")))
            }
            None => read_one(field, self.place(), self.context),
        }
    }
}
