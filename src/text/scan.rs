//! Offers each line to the formats. What none of them claims is a row of a grid, or words.

use super::fault::{Place, as_title};
use super::format::{Block, Context, Entry, Reading, Step};
use super::found::Found;
use super::line::Line;
use super::records::Record;
use super::rows::gather::Rows;
use super::rows::row::{Form, Row, WIDEST, is_rule};
use super::rows::table::Pause;
use super::rows::{four, prose};
use super::token::{Symbol, find, has_sheet_error};
use super::{address, cells, plain, rule_words};
use crate::error::Error;
use crate::grid::Grid;
use crate::words::excerpt;
use std::mem::take;

/// More lines of dashes than this in a row are trimming.
const MOST_DOUBTS: usize = 1000;

/// The state between lines.
pub struct Scanner {
    context: Context,
    rows: Rows,
    block: Option<Box<dyn Block>>,
    /// The blank lines since the last other line.
    gap: usize,
    above: Above,
    /// The lines just above, which are records if a list goes on below them, and else trimming.
    doubts: Vec<(usize, Record)>,
    /// A first line that may as well be a title. It takes a list of two to make it a bad record.
    first_doubt: Option<(usize, Error)>,
    /// The letters of the last heading, and the one-line records since.
    heading: Option<(Vec<u8>, usize)>,
    has_record: bool,
    first_prose: Option<Error>,
}

/// What the line above was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    /// A record of its own, so that this one should be one too.
    Item,
    /// A record in brackets. A program may go on below it, or a list.
    Literal,
    /// A ruled line with a blank line above it. One below it adds no gap.
    SpacedRule,
    Other,
}

/// Reads `text`, which was taken out of a wrapper at `place`.
pub fn read_inner(text: &str, place: Place, context: Context, found: &mut Found) {
    let read = context.inside(place).and_then(|context| {
        let mut scanner = Scanner::new(context);
        for line in text.lines().flat_map(|line| line.split('\r')) {
            scanner.push(&Line::new(place.line, line, false), found)?;
        }
        scanner.finish(found)
    });
    read.unwrap_or_else(|error| found.push(place.line, Err(place.mark(error))));
}

/// The one puzzle in `text`, which was taken out of a wrapper at `place`.
pub fn read_one(text: &str, place: Place, context: Context) -> Record {
    let mut found = Found::default();
    read_inner(text, place, context, &mut found);
    found.only()
}

impl Scanner {
    pub fn new(context: Context) -> Scanner {
        Scanner {
            context,
            rows: Rows::default(),
            block: None,
            gap: 0,
            above: Above::Other,
            doubts: Vec::new(),
            first_doubt: None,
            heading: None,
            has_record: false,
            first_prose: None,
        }
    }

    pub fn has_record(&self) -> bool {
        self.has_record
    }

    /// Notes that what follows is no item of the list above.
    pub fn leave_list(&mut self) {
        (self.above, self.first_doubt) = (Above::Other, None);
        self.doubts.clear();
    }

    /// Takes the clean lines off the start of `bytes`, whose line is `number`, and counts them.
    pub fn fast_path(&mut self, number: usize, bytes: &mut &[u8], found: &mut Found) -> usize {
        let columns = self.block.as_ref().and_then(|block| block.fast_columns());
        let is_between_records = self.rows.is_empty()
            && (self.block.is_none() || columns.is_some())
            && (self.doubts.is_empty() && self.first_doubt.is_none() && found.is_settled());
        let (first, start) = (found.records.len(), *bytes);
        if is_between_records {
            *bytes = plain::annotated_lines(bytes, columns, &mut found.records.plain);
        }
        let count = found.records.len() - first;
        if count > 0 {
            found.records.lines.note(first, number);
            if let Some(field) = self.block.as_ref().and_then(|block| block.id_field()) {
                found.records.lines.note_ids(first..first + count, start, field);
            }
            found.changes += count;
            self.note_items(count);
        }
        count
    }

    pub fn push(&mut self, line: &Line, found: &mut Found) -> Result<(), Error> {
        #[cfg(test)]
        assert_ne!(line.raw, "a fault for the tests");
        let before = found.changes;
        let result = self.route(line, found);
        self.has_record |= found.changes > before;
        result
    }

    /// Takes a line that is no text, or too long.
    pub fn spoilt(&mut self, place: Place, error: Error, found: &mut Found) {
        self.block.take_if(|block| block.takes_parts());
        if self.has_record || found.has_first_fault() {
            let _ = self.close_block(found);
            self.item(place.line, Err(error), found);
        } else {
            found.swap_first_fault(Some((place.line, error)));
        }
    }

    pub fn finish(&mut self, found: &mut Found) -> Result<(), Error> {
        let before = found.changes;
        self.close_block(found)?;
        // Dashes that end a list are an item of it; below one puzzle they are a signature's.
        if found.changes >= 2 && !self.doubts.is_empty() && self.above != Above::Literal {
            self.begin_item(found);
        }
        self.end_grid(found);
        if self.has_record || found.changes > before {
            return Ok(());
        }
        let fault = if self.context.depth == 0 { found.swap_first_fault(None) } else { None };
        let error = fault.map(|fault| fault.1).or(self.rows.doubt.take());
        let nothing = || Place::default().unreadable(phrase!("read-empty"));
        Err(error.or(self.first_prose.take()).unwrap_or_else(nothing))
    }

    fn route(&mut self, line: &Line, found: &mut Found) -> Result<(), Error> {
        if self.feed_block(line, found)? {
            return Ok(());
        }
        let is_delimiter = |byte: &&u8| b"\t,;".contains(byte);
        if line.content().iter().all(|byte| is_delimiter(&byte) || *byte == b' ')
            && line.text.iter().filter(is_delimiter).count() < 3
            && !line.goes_on
        {
            self.gap += usize::from(self.above != Above::SpacedRule);
            self.end_paragraph(if self.gap == 1 { Pause::Gap } else { Pause::None }, found);
            return Ok(());
        }
        let reading = self.context.formats.iter().find_map(|entry| match entry {
            Entry::Line(read) => read(line, self.context),
            _ => None,
        });
        match reading {
            Some(Reading::Block(block)) if block.takes_parts() || !line.goes_on => {
                return self.open_block(block, line, found);
            }
            _ if line.goes_on => return Err(line.place().over_limit()),
            Some(Reading::Record(record)) => self.item(line.number, record, found),
            Some(Reading::Text(text)) => {
                self.begin_item(found);
                read_inner(&text, line.place(), self.context, found);
            }
            Some(Reading::Note(change)) => {
                self.end_grid(found);
                found.amend(line.number, change);
            }
            Some(Reading::Remark(title)) => {
                self.first_prose.get_or_insert_with(|| no_puzzle(line));
                if self.rows.is_empty() && self.rows.title.is_none() {
                    self.rows.title = title;
                }
            }
            _ => self.unclaimed(line, found),
        }
        Ok(())
    }

    fn open_block(
        &mut self,
        block: Box<dyn Block>,
        line: &Line,
        found: &mut Found,
    ) -> Result<(), Error> {
        self.close_block(found)?;
        let is_item = matches!(line.content(), [b'[' | b'{', .., b']' | b'}']);
        if is_item && self.above == Above::Literal || block.is_item() {
            self.begin_item(found);
        }
        self.rows.settle(Pause::End, found);
        self.first_prose.get_or_insert_with(|| no_puzzle(line));
        let before = found.changes;
        self.block = Some(block);
        if !self.feed_block(line, found)? {
            self.unclaimed(line, found);
            return Ok(());
        }
        self.leave_list();
        (self.gap, self.rows.title) = (0, None);
        if is_item && found.changes > before {
            self.above = Above::Literal;
        }
        Ok(())
    }

    /// Whether the open block took the line.
    fn feed_block(&mut self, line: &Line, found: &mut Found) -> Result<bool, Error> {
        let Some(block) = &mut self.block else { return Ok(false) };
        if line.goes_on && !block.takes_parts() {
            return self.close_block(found).map(|()| false);
        }
        match block.push(line, found)? {
            Step::Took => {}
            Step::Closed => self.close_block(found)?,
            Step::Item(number, record) => self.item(number, record, found),
            Step::Passed => return Ok(false),
            Step::Ended => return self.close_block(found).map(|()| false),
        }
        Ok(true)
    }

    fn close_block(&mut self, found: &mut Found) -> Result<(), Error> {
        let Some(block) = self.block.take() else { return Ok(()) };
        let (before, is_item) = (found.changes, block.is_item());
        block.finish(found)?;
        if is_item && found.changes > before {
            self.above = Above::Item;
        }
        Ok(())
    }

    /// Adds a record that a line holds alone.
    pub fn item(&mut self, line: usize, record: Record, found: &mut Found) {
        let doubt = self.begin_item(found);
        found.add_line(line, record);
        if let Some((line, error)) = doubt {
            found.doubt_above(line, error);
        }
    }

    /// Makes records of what stands above an item of a list. Returns what is still in doubt.
    fn begin_item(&mut self, found: &mut Found) -> Option<(usize, Error)> {
        if !self.doubts.is_empty() && self.rows.len() <= self.doubts.len() {
            self.rows.clear();
            self.doubts.drain(..).for_each(|(line, record)| found.add_line(line, record));
        }
        self.doubts.clear();
        self.rows.settle(Pause::End, found);
        self.note_items(1);
        self.first_doubt.take().filter(|_| found.changes == 0)
    }

    fn note_items(&mut self, count: usize) {
        (self.above, self.has_record, self.gap, self.rows.title) = (Above::Item, true, 0, None);
        if let Some((_, items)) = &mut self.heading {
            *items += count;
        }
    }

    /// Notes that no row of the grid above can follow.
    pub fn end_grid(&mut self, found: &mut Found) {
        self.end_paragraph(Pause::End, found);
    }

    fn end_paragraph(&mut self, pause: Pause, found: &mut Found) {
        for (line, record) in take(&mut self.doubts).into_iter().filter(|doubt| doubt.1.is_ok()) {
            found.add_line(line, record);
        }
        self.leave_list();
        found.leave_list();
        if pause != Pause::None {
            self.rows.settle(pause, found);
        }
    }

    fn unclaimed(&mut self, line: &Line, found: &mut Found) {
        let (text, span) = (line.content(), line.without_remarks());
        if !span.is_empty() && is_rule(line.text[span.clone()].trim_ascii()) && !text.is_empty() {
            return self.rule(line, found);
        }
        let mut row = Row::new(line, span.clone());
        let is_4x4 = four::is_certain(&row) && self.rows.len() <= 2;
        let is_prose = row.is_prose(&line.text[span.clone()]) && !four::repeats_a_digit(&row);
        let in_list = self.above == Above::Item;
        if has_sheet_error(text) && (in_list || !matches!(row.form, Form::Fields(_))) {
            self.item(line.number, Err(no_puzzle(line)), found);
        } else if is_prose
            || address::find_in(&line.text[span]).is_some()
            || in_list && row.is_aside() && row.stroke().is_none()
        {
            self.prose(line, found);
        } else if let Some(whole) = row.whole_grid().or(is_4x4.then_some(&row.cells)) {
            self.item(line.number, cells::from_run(whole, row.place), found);
        } else {
            // Two or three lines between puzzles are each a bad record, not one bad grid.
            let is_stub = in_list || !self.doubts.is_empty() || prose::is_stub(text);
            if is_stub && self.rows.len() < 3 && ![16, 27].contains(&row.cells.len()) {
                let count = || cells::wrong_count(row.cells.len(), row.place);
                self.doubt(line, Err(if row.is_aside() { no_puzzle(line) } else { count() }));
            } else {
                self.doubts.clear();
                self.doubt_first(line, row.filled().all(|cell| matches!(cell, Symbol::Blank(_))));
            }
            row.cells.truncate(WIDEST);
            (row.gap, self.above) = (take(&mut self.gap), Above::Other);
            found.leave_list();
            self.rows.push(row, in_list, found);
        }
    }

    /// A ruled line is part of a drawing or a heading. Between puzzles it has a puzzle's place.
    fn rule(&mut self, line: &Line, found: &mut Found) {
        let text = line.content();
        let is_even = text.iter().all(|&byte| byte == text[0]);
        if is_even && text.len() == 81 && b"-_*".contains(&text[0]) && self.rows.is_empty() {
            let empty = Ok(Grid::blank(9).into());
            match self.above {
                Above::Item => return self.item(line.number, empty, found),
                _ => self.doubt(line, empty),
            }
        } else if is_even && (self.above == Above::Item || !self.doubts.is_empty()) {
            self.doubt(line, Err(no_puzzle(line)));
        } else {
            self.doubt_first(line, is_even);
        }
        if self.gap > 0 {
            self.above = Above::SpacedRule;
        }
        self.rows.underline();
    }

    fn doubt(&mut self, line: &Line, record: Record) {
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push((line.number, record));
        }
    }

    fn doubt_first(&mut self, line: &Line, is_odd: bool) {
        let is_first = self.heading.is_none() && self.rows.is_empty() && !self.has_record;
        self.first_doubt = (is_odd && is_first).then(|| (line.number, no_puzzle(line)));
    }

    /// Words are a rule, a heading, a spoilt row, or a bad record in a list.
    fn prose(&mut self, line: &Line, found: &mut Found) {
        let text = line.content();
        if rule_words::is_stated_in(text) {
            self.end_grid(found);
            let name = phrase!("read-in-words", name = excerpt(line.raw.trim_ascii()));
            return found.amend(line.number, |_| Err(line.place().lacking(vec![name])));
        }
        let letters: Vec<u8> =
            text.iter().copied().filter(u8::is_ascii_alphabetic).take(80).collect();
        let is_heading = text.eq_ignore_ascii_case(b"end")
            || text.ends_with(b":")
            || find(text, b": ").is_some()
                && !letters.get(..5).is_some_and(|it| it.eq_ignore_ascii_case(b"error"))
            || self.heading.as_ref().is_some_and(|(last, since)| *last == letters || *since == 1);
        match self.above {
            Above::Item if !is_heading => {
                return self.item(line.number, Err(no_puzzle(line)), found);
            }
            Above::Literal if !is_heading && !prose::is_title(text) => {
                return self.doubt(line, Err(no_puzzle(line)));
            }
            _ => self.leave_list(),
        }
        found.leave_list();
        let names_columns = text.iter().any(|byte| b",;\t".contains(byte));
        self.doubt_first(line, !is_heading && !names_columns && !prose::is_title(text));
        self.heading = Some((letters, if names_columns { 2 } else { 0 }));
        self.first_prose.get_or_insert_with(|| no_puzzle(line));
        self.rows.settle(Pause::Gap, found);
        let title = as_title(line.raw.trim_matches([',', ';', '"', ' ', '\t']));
        let title = title
            .filter(|title| title.matches([',', ';']).count() < 3 && !title.starts_with("sep="));
        if self.gap == 0 && self.rows.is_mid_grid() {
            let row = Row { prose: Some(title.unwrap_or_default()), ..Row::new(line, 0..0) };
            self.rows.push(row, false, found);
        } else {
            self.rows.settle(Pause::End, found);
            if self.gap > 0 || self.rows.title.is_none() {
                self.rows.title = title;
            }
        }
        self.gap = 0;
    }
}

fn no_puzzle(line: &Line) -> Error {
    line.place().unreadable(match address::find_in(&line.text) {
        Some(_) => phrase!("read-link-empty"),
        None => phrase!("read-no-puzzle", text = excerpt(line.raw.trim_ascii())),
    })
}
