//! Tells what each line is, and hands it to the reader of that family.

use super::code::{self, Literal};
use super::decode::{Line, uncoloured};
use super::fault::{Place, excerpt};
use super::one_line;
use super::remarks::{as_title, comment, without_remarks};
use super::rows::{self, Pause, Row, Rows, four};
use super::token::find;
use super::{Records, cells, links, rare};
use crate::{Error, Puzzle};

/// How often text may be wrapped in other text, as a grid in JSON in a link is.
pub(super) const MAX_WRAPPING: usize = 4;

/// The state between lines.
#[derive(Default)]
pub(super) struct Lines {
    rows: Rows,
    /// Brackets that are still open.
    literal: Option<Literal>,
    /// A file of markup or sections, which takes every line from its first on.
    container: Option<rare::Container>,
    /// The blank lines since the last other line.
    gap: usize,
    /// Whether the line above was a rule with a blank line above it. One below it adds no gap.
    is_below_spaced_rule: bool,
    /// Whether the line above was a record of its own, so that this one should be one too.
    in_list: bool,
    /// The letters of the last heading, and the one-line records since.
    heading: Option<(Vec<u8>, usize)>,
    any_record: bool,
    first_prose: Option<Error>,
    /// How many wrappers are round this text.
    depth: usize,
}

/// Reads `text`, which was taken out of a wrapper at `place`.
pub(super) fn read_inner(text: &str, place: Place, depth: usize, records: &mut Records) {
    if let Err(error) = check_depth(depth, place) {
        return records.push(Err(error));
    }
    let mut lines = Lines::inner(depth);
    let read = text.lines().flat_map(|line| line.split('\r'));
    let read = read.into_iter().try_for_each(|line| lines.push(place.line, line, records));
    if let Err(error) = read.and_then(|()| lines.finish(records)) {
        records.push(Err(place.mark(error)));
    }
}

pub(super) fn check_depth(depth: usize, place: Place) -> Result<(), Error> {
    match depth {
        MAX_WRAPPING.. => Err(place.too_large("The puzzle is wrapped too many times over.")),
        _ => Ok(()),
    }
}

impl Lines {
    /// Notes that what follows is no item of the list above.
    pub fn leave_list(&mut self) {
        self.in_list = false;
    }

    /// The state for text inside a wrapper that stands at `depth`.
    pub fn inner(depth: usize) -> Lines {
        Lines { depth: depth + 1, ..Lines::default() }
    }

    /// Whether a clean line would be a record and change nothing else.
    pub fn is_between_records(&self) -> bool {
        self.rows.is_empty() && self.literal.is_none() && self.container.is_none()
    }

    pub fn note_one_line_records(&mut self, count: usize) {
        if count > 0 {
            (self.in_list, self.any_record, self.gap, self.rows.title) = (true, true, 0, None);
            if let Some((_, records)) = &mut self.heading {
                *records += count;
            }
        }
    }

    pub fn push(&mut self, number: usize, raw: &str, records: &mut Records) -> Result<(), Error> {
        self.watching(records, |lines, records| {
            lines.route(&Line::new(number, &uncoloured(raw), lines.depth > 0), records)
        })
    }

    /// Takes the start of a very long line, if it is part of a list in brackets.
    pub fn part_of_list(
        &mut self,
        number: usize,
        part: &str,
        records: &mut Records,
    ) -> Result<bool, Error> {
        if self.literal.is_none() && !(self.is_between_records() && part.starts_with('[')) {
            return Ok(false);
        }
        self.watching(records, |lines, records| {
            let literal = lines.literal.get_or_insert_with(|| Literal::new(lines.depth, false));
            literal.push(Place::of_line(number), part, records).map(|()| true)
        })
    }

    /// Takes a line that is no text, or too long. As the first record, it condemns the input.
    pub fn spoilt(&mut self, error: Error, records: &mut Records) -> Result<(), Error> {
        if !self.any_record {
            return Err(error);
        }
        self.literal = None;
        self.record(Err(error), records);
        Ok(())
    }

    pub fn finish(mut self, records: &mut Records) -> Result<(), Error> {
        self.watching(records, |lines, records| {
            lines.rows.settle(Pause::End, records);
            if let Some(literal) = lines.literal.take() {
                literal.finish(records);
            }
            lines.container.take().map_or(Ok(()), |container| container.finish(records))
        })?;
        if self.any_record {
            return Ok(());
        }
        let nothing = || Place::default().unreadable("There is no puzzle: the input is empty.");
        Err(self.rows.doubt.or(self.first_prose).unwrap_or_else(nothing))
    }

    /// Does `work`, and notes whether it added a record.
    fn watching<T>(
        &mut self,
        records: &mut Records,
        work: impl FnOnce(&mut Lines, &mut Records) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let before = records.len();
        let result = work(self, records);
        self.any_record |= records.len() > before;
        result
    }

    fn route(&mut self, line: &Line, records: &mut Records) -> Result<(), Error> {
        if let Some(container) = &mut self.container {
            return container.push(line, records);
        }
        if let Some(literal) = self.literal.take_if(|literal| literal.is_cut_off_by(line)) {
            literal.finish(records);
        }
        if self.literal.is_some() {
            return self.feed_literal(line, 0, records);
        }
        let start = line.text.iter().take_while(|byte| b" >".contains(byte)).count();
        let text = line.text[start..].trim_ascii();
        let is_delimiter = |byte: &&u8| b"\t,;".contains(byte);
        let is_void = text.iter().all(|byte| is_delimiter(&byte) || *byte == b' ');
        let is_below_spaced_rule = std::mem::take(&mut self.is_below_spaced_rule);
        if is_void && line.text.iter().filter(is_delimiter).count() < 3 {
            (self.gap, self.in_list) = (self.gap + usize::from(!is_below_spaced_rule), false);
            if self.gap == 1 {
                self.rows.settle(Pause::Gap, records);
            }
        } else if let Some(payload) = links::own_payload(line) {
            self.begin_record(records);
            links::read_own(&payload, line.place(), self.depth, records);
        } else if let Some(comment) = comment(text) {
            self.comment(line, comment);
        } else if let Some(container) = rare::Container::open(line, self.depth)? {
            self.rows.settle(Pause::End, records);
            self.container.insert(container).push(line, records)?;
        } else if let Some(opener) = code::opener(&line.text) {
            self.rows.settle(Pause::End, records);
            self.literal = Some(Literal::new(self.depth, opener > start));
            self.first_prose.get_or_insert_with(|| no_puzzle(line));
            (self.gap, self.in_list, self.rows.title) = (0, false, None);
            self.feed_literal(line, opener, records)?;
        } else if let Some(record) = rare::read_line(line, self.depth) {
            self.record(record, records);
        } else if has_escaped_rows(text) {
            self.begin_record(records);
            read_inner(
                &line.raw.replace("\\r", "").replace("\\n", "\n"),
                line.place(),
                self.depth,
                records,
            );
        } else if text.is_empty() || !rows::is_rule(text) {
            self.cells_or_prose(line, start, records);
        } else {
            self.is_below_spaced_rule = self.gap > 0;
            self.rows.underline();
        }
        Ok(())
    }

    fn feed_literal(
        &mut self,
        line: &Line,
        from: usize,
        records: &mut Records,
    ) -> Result<(), Error> {
        if let Some(literal) = &mut self.literal {
            literal.push(line.place_at(from), &line.raw[line.offset(from)..], records)?;
            literal.end_line();
        }
        self.literal.take_if(|literal| literal.is_closed());
        Ok(())
    }

    fn cells_or_prose(&mut self, line: &Line, start: usize, records: &mut Records) {
        let (start, end) = without_remarks(&line.text, start);
        let link = links::address(&line.text[..end]);
        if let Some(record) = one_line::read(line, link.as_ref().map_or(end, |link| link.start)) {
            return self.record(record, records);
        } else if link.is_some() {
            return self.prose(line, records);
        }
        let mut row = Row::new(line, start..end);
        let is_4x4 = four::is_certain(&row) && self.rows.len() <= 2;
        let is_prose = row.is_prose(&line.text[start..end]) && !four::repeats_a_digit(&row);
        if is_prose || self.in_list && row.is_aside() {
            self.prose(line, records);
        } else if let Some(whole) = row.whole_grid().or(is_4x4.then_some(&row.cells)) {
            self.record(cells::from_run(whole, row.place), records);
        } else {
            row.cells.truncate(rows::WIDEST);
            row.gap = std::mem::take(&mut self.gap);
            self.rows.push(row, std::mem::take(&mut self.in_list), records);
        }
    }

    fn begin_record(&mut self, records: &mut Records) {
        self.rows.settle(Pause::End, records);
        self.note_one_line_records(1);
    }

    /// Adds a record that a line holds alone.
    pub fn record(&mut self, record: Result<Puzzle, Error>, records: &mut Records) {
        self.begin_record(records);
        records.push(record);
    }

    fn comment(&mut self, line: &Line, words: &[u8]) {
        self.first_prose.get_or_insert_with(|| no_puzzle(line));
        // `#D` is the description among SudoCue's headers.
        let title = match (words, line.raw.split_once('#')) {
            ([b'#', b' ', ..], Some((_, title))) => Some(title),
            ([b'#', b'D', ..], Some((_, title))) => title.get(1..),
            ([b'"', b'#', ..], Some((_, title))) => title.rsplit_once('"').map(|(title, _)| title),
            _ => None,
        };
        if let Some(title) = title.filter(|_| self.rows.is_empty() && self.rows.title.is_none()) {
            let quoted = words[0] == b'"';
            self.rows.title =
                as_title(&if quoted { title.replace("\"\"", "\"") } else { title.into() });
        }
    }

    /// Words are a heading, a spoilt row, or a bad record in a list of one-line puzzles.
    fn prose(&mut self, line: &Line, records: &mut Records) {
        let quoting = line.text.iter().take_while(|byte| b" >".contains(byte)).count();
        let text = line.text[quoting..].trim_ascii();
        let letters: Vec<u8> =
            text.iter().copied().filter(u8::is_ascii_alphabetic).take(80).collect();
        let is_heading = text.eq_ignore_ascii_case(b"end")
            || text.ends_with(b":")
            || find(text, b": ").is_some()
            || self.heading.as_ref().is_some_and(|(last, since)| *last == letters || *since == 1);
        if self.in_list && !is_heading {
            return self.record(Err(no_puzzle(line)), records);
        }
        let names_columns = text.iter().any(|byte| b",;\t".contains(byte));
        let since = if names_columns { 2 } else { 0 };
        self.heading = Some((letters, since));
        self.first_prose.get_or_insert_with(|| no_puzzle(line));
        self.rows.settle(Pause::Gap, records);
        let title = as_title(line.raw.trim_matches([',', ';', '"', ' ', '\t']));
        let title = title
            .filter(|title| title.matches([',', ';']).count() < 3 && !title.starts_with("sep="));
        if self.gap == 0 && self.rows.is_mid_grid() {
            let mut row = Row::new(line, 0..0);
            row.prose = Some(title.unwrap_or_default());
            self.rows.push(row, false, records);
        } else {
            self.rows.settle(Pause::End, records);
            if self.gap > 0 || self.rows.title.is_none() {
                self.rows.title = title;
            }
        }
        (self.gap, self.in_list) = (0, false);
    }
}

/// Whether `text` is rows in one string, as a program writes it: `"530070000\n600195000\n…"`.
fn has_escaped_rows(text: &[u8]) -> bool {
    let ends_row = |three: &&[u8]| matches!(three, [b'0'..=b'9' | b'.' | b'r', b'\\', b'n']);
    text.contains(&b'\\') && text.windows(3).filter(ends_row).count() >= 3
}

fn no_puzzle(line: &Line) -> Error {
    line.place().unreadable(match links::address(&line.text) {
        Some(_) => "This link holds no puzzle; what it points to would need a server.".into(),
        None => format!("No puzzle was found in “{}”.", excerpt(line.raw.trim_ascii())),
    })
}
