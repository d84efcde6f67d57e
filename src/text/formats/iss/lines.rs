//! Which lines belong together. White space means nothing to ISS, so they are one puzzle unless
//! they are evidently a list. A plain grid may stand above or below them.

use super::read;
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text::fault::{MAX_BYTES, Place};
use crate::text::format::{Block, Context, Reading, Step};
use crate::text::found::Found;
use crate::text::line::Line;
use crate::text::scan::read_one;
use crate::text::{address, runs};

/// So many lines tell a list, which is then passed on without waiting for its end.
const TELLING_LINES: usize = 64;

/// Whether `text` starts with a constraint.
pub fn is_code(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"..").or(text.strip_prefix(b".")) else { return false };
    let (name, after) =
        rest.split_at(rest.iter().take_while(|it| it.is_ascii_alphabetic()).count());
    match (name, after) {
        ([], [b'~', b'R' | b'r', ..]) | ([b'A'..=b'Z', ..], [b'~', ..]) => true,
        (
            [b'A'..=b'Z', b'a'..=b'z', _, ..] | b"Or",
            [] | [b' ' | b'\t' | b'"' | b',' | b';' | b'`', ..],
        ) => true,
        ([b'A'..=b'Z', b'a'..=b'z', ..], [b'.', next, ..]) => {
            !next.is_ascii_digit() && *next != b'.'
        }
        ([b'A'..=b'Z', b'a'..=b'z', _, ..], b".") => true,
        _ => false,
    }
}

/// Where the constraints of a line start: at a word's start, or right behind a grid.
fn start_in(text: &[u8]) -> Option<usize> {
    let is_start = |at: usize| {
        let is_apart = at == 0 || b" \t=\",;>`".contains(&text[at - 1]);
        is_code(&text[at..]) && (is_apart || at == 81 && runs::is_in(&text[..at]))
    };
    let has_capital = text.iter().fold(false, |any, byte| any | byte.is_ascii_uppercase());
    has_capital.then(|| (0..text.len()).find(|&at| is_start(at)))?
}

pub fn open(line: &Line, context: Context) -> Option<Reading> {
    let text = &line.text[line.without_remarks()];
    start_in(text).filter(|_| address::find_in(text).is_none())?;
    Some(Reading::Block(Box::new(Lines {
        context,
        all: Vec::new(),
        gap: false,
        held: 0,
        above: None,
    })))
}

struct Lines {
    context: Context,
    all: Vec<Code>,
    /// Whether the line above was blank.
    gap: bool,
    held: usize,
    /// Once looked for: the plain grid above the first line, and where it starts.
    above: Option<Option<(usize, Puzzle)>>,
}

/// The constraints of a line, or of several.
#[derive(Clone)]
struct Code {
    line: usize,
    text: Vec<u8>,
    /// A grid before them on their line.
    grid: Option<String>,
    follows_gap: bool,
}

impl Code {
    /// The different types, of which the givens have the empty one.
    fn types(&self) -> Vec<&[u8]> {
        let parts = self.text.split(|&it| it == b'.').filter(|it| !it.is_empty());
        let mut types: Vec<_> = parts.filter_map(|it| it.split(|&it| it == b'~').next()).collect();
        types.sort_unstable();
        types.dedup();
        types
    }

    /// Whether it could be a puzzle by itself.
    fn is_whole(&self) -> bool {
        match &self.types()[..] {
            _ if self.grid.is_some() => true,
            _ if !self.text.starts_with(b".") => false,
            [b""] => self.text.len() >= 17 * "~R1C1_1".len(),
            [b"", ..] => true,
            types => self.text.len() >= 150 || types.len() > 1 && types.contains(&&b"Shape"[..]),
        }
    }

    fn joined(all: &[Code]) -> Code {
        let text = all.iter().flat_map(|it| &it.text).copied().collect();
        Code { text, grid: all.iter().find_map(|it| it.grid.clone()), ..all[0] }
    }
}

fn is_list(all: &[Code]) -> bool {
    // One puzzle is often laid out a type a line.
    let mut types: Vec<_> = all.iter().flat_map(Code::types).collect();
    let count = types.len();
    types.sort_unstable();
    types.dedup();
    let is_by_type = count == all.len() && types.len() == count;
    all.iter().filter(|it| it.grid.is_some()).count() > 1
        || all.iter().all(|it| it.text.starts_with(b"."))
            && 2 * all.iter().filter(|it| it.is_whole()).count() > all.len()
            && !is_by_type
}

impl Lines {
    fn give_up(&mut self, found: &mut Found) {
        let all = std::mem::take(&mut self.all);
        let paragraphs = || all.chunk_by(|_, next| !next.follows_gap).map(Code::joined).collect();
        let lists = [paragraphs(), all.clone()];
        let is_apart = |all: &Vec<Code>| all.len() > 1 && is_list(all);
        let puzzles = lists.into_iter().rev().find(is_apart);
        let puzzles =
            puzzles.unwrap_or_else(|| all.chunks(all.len().max(1)).map(Code::joined).collect());
        let is_alone = puzzles.len() == 1;
        for code in puzzles {
            self.add(&code, is_alone, found);
        }
        self.held = 0;
    }

    fn add(&mut self, code: &Code, is_alone: bool, found: &mut Found) {
        let place = Place::of_line(code.line);
        let read = |grid| read::puzzle(&code.text, grid).map_err(|error| place.mark(error));
        let own = code.grid.as_ref().map(|text| read_one(text, place, self.context)).transpose();
        let own = own.and_then(read);
        let has_givens = own.as_ref().is_ok_and(|it| it.givens.filled().next().is_some());
        // In a list, what could stand alone does.
        let lacks_grid = |is_in_list: bool| {
            is_alone && code.grid.is_none() && (!code.is_whole() || !has_givens && !is_in_list)
        };
        match self.above.replace(None).flatten() {
            Some((line, grid)) if lacks_grid(found.is_list()) => {
                return found.push_noted(line, read(Some(grid)));
            }
            Some((line, grid)) => found.push(line, Ok(grid)),
            None if lacks_grid(true) && !has_givens && found.has_given_up_last() => {
                return found.push(code.line, Err(place.unreadable(phrase!("read-note-alone"))));
            }
            None if lacks_grid(found.changes > 0) => return found.push_rules(code.line, own),
            None => {}
        }
        found.push(code.line, own);
    }
}

impl Block for Lines {
    fn push(&mut self, line: &Line, found: &mut Found) -> Result<Step, Error> {
        self.above.get_or_insert_with(|| found.take_grid());
        let text = &line.text[line.without_remarks()];
        if matches!(line.content(), [] | [b'#', ..]) {
            self.gap |= line.content().is_empty();
            return Ok(Step::Took);
        }
        // The rest of a constraint that was wrapped.
        let is_tail = || match text.trim_ascii() {
            short @ ([_] | [_, _] | [_, _, _]) => {
                !self.gap && short.iter().all(u8::is_ascii_alphanumeric)
            }
            [b'{' | b'[' | b'"', ..] => false,
            long => long.contains(&b'~') && !long.contains(&b','),
        };
        let start = match start_in(text) {
            _ if address::find_in(text).is_some() => return Ok(Step::Ended),
            Some(start) if !text[..start].contains(&b'~') => start,
            _ if is_tail() && !self.all.is_empty() => 0,
            Some(start) if self.all.is_empty() => start,
            _ => return Ok(Step::Ended),
        };
        let grid =
            runs::is_in(&text[..start]).then(|| String::from_utf8_lossy(&text[..start]).into());
        let code = text[start..].iter().take_while(|it| !b"\",;`".contains(it));
        let text: Vec<u8> = code.filter(|it| !it.is_ascii_whitespace()).copied().collect();
        self.held += text.len();
        self.all.push(Code {
            line: line.number,
            text,
            grid,
            follows_gap: std::mem::take(&mut self.gap),
        });
        if self.all.len() == TELLING_LINES && is_list(&self.all) || self.held > MAX_BYTES {
            // The last few stay, so that the list's end is still seen to be of it.
            let kept = self.all.len().saturating_sub(if self.held > MAX_BYTES { 0 } else { 8 });
            let kept = self.all.split_off(kept);
            let is_over = self.held > MAX_BYTES && !is_list(&self.all);
            if is_over {
                return Err(line.place().over_limit());
            }
            self.give_up(found);
            self.all = kept;
        }
        Ok(Step::Took)
    }

    fn finish(mut self: Box<Self>, found: &mut Found) -> Result<(), Error> {
        self.give_up(found);
        Ok(())
    }
}
