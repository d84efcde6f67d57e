//! HTML and XML, turned into the plain lines that a person would see.
//!
//! A table becomes tab-separated rows, and OpenSudoku's `<game data="…">` a line. Clipboard HTML is
//! seldom well formed, so this scans for tags and builds no tree.

use crate::text::Records;
use crate::text::decode::Line;
use crate::text::fault::{MAX_BYTES, Place};
use crate::text::lines::Lines;
use crate::{Error, Grid, Puzzle};

pub struct Markup {
    lines: Lines,
    number: usize,
    /// The tag so far, after its `<`, and the quote that is open in it.
    tag: Option<(String, Option<char>)>,
    /// The text of the line or cell so far.
    text: String,
    /// The cells of the table row so far.
    row: Option<Vec<String>>,
    /// How many columns the open cell spans; 0 outside a cell.
    span: usize,
    /// The closing tag that ends text which is not shown.
    hidden_until: Option<&'static str>,
    tables: usize,
}

impl Markup {
    pub fn new(depth: usize) -> Markup {
        let lines = Lines::inner(depth);
        let text = String::new();
        Markup {
            lines,
            number: 0,
            tag: None,
            text,
            row: None,
            span: 0,
            hidden_until: None,
            tables: 0,
        }
    }

    pub fn push(&mut self, line: &Line, records: &mut Records) -> Result<(), Error> {
        self.number = line.number;
        let is_blank = line.raw.trim().is_empty();
        for (at, character) in line.raw.char_indices() {
            let begins_tag = character == '<' && self.begins_tag(&line.raw.as_bytes()[at + 1..]);
            match &mut self.tag {
                Some((tag, quote)) => {
                    let is_comment = tag.starts_with("!--");
                    if character == '>' && quote.is_none() && (!is_comment || tag.ends_with("--")) {
                        let tag = std::mem::take(tag);
                        self.tag = None;
                        self.take_tag(&tag, records)?;
                        continue;
                    } else if *quote == Some(character) {
                        *quote = None;
                    } else if quote.is_none()
                        && !is_comment
                        && "\"'".contains(character)
                        && tag.ends_with('=')
                    {
                        *quote = Some(character);
                    }
                    tag.push(character);
                }
                None if begins_tag => self.tag = Some((String::new(), None)),
                None if self.hidden_until.is_none() => self.text.push(character),
                None => {}
            }
        }
        let held = self.tag.as_ref().map_or(0, |(tag, _)| tag.len()) + self.text.len();
        if held > MAX_BYTES {
            return Err(line.place().over_limit());
        }
        match &mut self.tag {
            Some((tag, _)) => tag.push(' '),
            None if self.tables > 0 => self.text.push(' '),
            None if is_blank => self.emit("", records)?,
            None => self.end_line(records)?,
        }
        Ok(())
    }

    pub fn finish(mut self, records: &mut Records) -> Result<(), Error> {
        self.end_row(records)?;
        self.end_line(records)?;
        if self.tag.is_some() {
            records.push(Err(Place::of_line(self.number).unreadable("The last tag is cut short.")));
        }
        let before = records.len();
        self.lines.finish(records).map_err(|error| match (before, error.line) {
            (0, None) => Place::default().unreadable("This HTML or XML holds no puzzle."),
            _ => error,
        })
    }

    fn begins_tag(&self, rest: &[u8]) -> bool {
        match (self.hidden_until, rest) {
            (Some(_), _) => rest.starts_with(b"/"),
            (None, [first, ..]) => first.is_ascii_alphabetic() || b"/!?".contains(first),
            (None, []) => false,
        }
    }

    fn take_tag(&mut self, tag: &str, records: &mut Records) -> Result<(), Error> {
        let length = tag.bytes().skip(1).take_while(u8::is_ascii_alphanumeric).count() + 1;
        let name = tag.get(..length).unwrap_or("").to_ascii_lowercase();
        if self.hidden_until.is_some() {
            self.hidden_until.take_if(|closer| *closer == name);
            return Ok(());
        }
        match &*name {
            "script" => self.hidden_until = Some("/script"),
            "style" => self.hidden_until = Some("/style"),
            "table" | "/table" => {
                self.end_row(records)?;
                self.end_line(records)?;
                self.tables =
                    if name == "table" { self.tables + 1 } else { self.tables.saturating_sub(1) };
                self.emit("", records)?;
            }
            "tr" | "/tr" => self.end_row(records)?,
            "td" | "th" => {
                self.end_cell(records)?;
                self.row.get_or_insert_default();
                self.span = attribute(tag, "colspan")
                    .and_then(|n| n.parse().ok())
                    .unwrap_or(1)
                    .clamp(1, 30);
            }
            "/td" | "/th" => self.end_cell(records)?,
            "input" => self.text += attribute(tag, "value").unwrap_or(""),
            "game" => {
                self.end_line(records)?;
                let data = unescaped(attribute(tag, "data").unwrap_or(""));
                match data.contains('|') {
                    true => {
                        self.lines.record(saved_game(&data, Place::of_line(self.number)), records)
                    }
                    false if data.len() < 28 => {
                        let error = crate::text::cells::wrong_count(
                            data.len(),
                            Place::of_line(self.number),
                        );
                        self.lines.record(Err(error), records);
                    }
                    false => self.emit(&data, records)?,
                }
            }
            "sudoku" | "puzzle" | "grid" | "board" => {
                self.end_line(records)?;
                self.lines.leave_list();
                let values = ["puzzle", "givens", "grid", "data"].map(|name| attribute(tag, name));
                if let Some(grid) = values.into_iter().flatten().find(|value| value.len() > 27) {
                    self.emit(&unescaped(grid), records)?;
                }
            }
            "span" | "b" | "i" | "u" | "em" | "strong" | "font" | "a" | "code" => {}
            "/span" | "/b" | "/i" | "/u" | "/em" | "/strong" | "/font" | "/a" | "/code" => {}
            _ if self.span > 0 || name.starts_with('!') => {}
            _ => {
                self.end_line(records)?;
                // Words in an element of their own are a heading, never a bad record.
                self.lines.leave_list();
            }
        }
        Ok(())
    }

    fn end_cell(&mut self, records: &mut Records) -> Result<(), Error> {
        let span = std::mem::take(&mut self.span);
        let Some(row) = self.row.as_mut().filter(|_| span > 0) else {
            return self.end_line(records);
        };
        if row.len() > 1000 {
            return Err(
                Place::of_line(self.number).too_large("A table row may have 1,000 cells at most.")
            );
        }
        row.push(
            unescaped(&std::mem::take(&mut self.text))
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        );
        row.resize(row.len() + span - 1, String::new());
        Ok(())
    }

    fn end_row(&mut self, records: &mut Records) -> Result<(), Error> {
        self.end_cell(records)?;
        self.row.take().map_or(Ok(()), |row| self.emit(&row.join("\t"), records))
    }

    fn end_line(&mut self, records: &mut Records) -> Result<(), Error> {
        let text = unescaped(&std::mem::take(&mut self.text));
        let is_void = text.trim().is_empty() && (self.tables > 0 || !text.contains('\t'));
        if is_void { Ok(()) } else { self.emit(&text, records) }
    }

    fn emit(&mut self, text: &str, records: &mut Records) -> Result<(), Error> {
        self.lines.push(self.number, text, records)
    }
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let lower = tag.to_ascii_lowercase();
    let is_name = |&(at, _): &(usize, &str)| {
        lower[..at].ends_with([' ', '\t']) && lower[at + name.len()..].trim_start().starts_with('=')
    };
    let (at, _) = lower.match_indices(name).find(is_name)?;
    let value = tag[at..].split_once('=')?.1.trim_start();
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split([' ', '/']).next(),
    }
}

fn unescaped(text: &str) -> String {
    let character = |name: &str| match name {
        "nbsp" | "ensp" | "emsp" => Some(' '),
        "middot" | "bull" => Some('.'),
        "ndash" | "mdash" | "minus" => Some('-'),
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => char::from_u32(match name.strip_prefix('#')?.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name[1..].parse().ok()?,
        }),
    };
    let mut parts = text.split('&');
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        let known = part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', part));
        plain.push(character);
        plain += rest;
    }
    plain
}

/// OpenSudoku's export of a game under way: `version: 1`, then `digit|notes|editable|` a cell.
fn saved_game(data: &str, place: Place) -> Result<Puzzle, Error> {
    let broken =
        || place.unreadable("This saved game has not a digit, notes and a flag for 81 cells.");
    let rest = data.trim_start().strip_prefix("version: ").and_then(|rest| rest.get(1..));
    let fields: Vec<&str> = rest.unwrap_or(data).trim().trim_end_matches('|').split('|').collect();
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    for cell in fields.chunks(3) {
        let [digit, _, editable @ ("0" | "1")] = cell else { return Err(broken()) };
        let digit: u8 = digit.parse().map_err(|_| broken())?;
        givens.push(if *editable == "0" { digit } else { 0 });
        entries.push(if *editable == "0" { 0 } else { digit });
    }
    let grid =
        |values: &[u8]| Grid::new(values).ok().filter(|grid| grid.size() == 9).ok_or_else(broken);
    let entries = Some(grid(&entries)?).filter(|grid| grid.filled().next().is_some());
    Ok(Puzzle { entries, ..Puzzle::new(grid(&givens)?) })
}
