//! Brackets, strings and words: JSON, and the lists of Python, C and their kin.
//!
//! It takes a character at a time and never recurses, so that it can stop at any line's end.

use crate::error::Error;
use crate::text::code::value::{Kind, Value, is_rule_key, is_solution_key};
use crate::text::code::{beside, opener, search};
use crate::text::fault::{MAX_BYTES, MAX_NESTING, Place};
use crate::text::format::{Block, Context, Reading, Step};
use crate::text::found::Found;
use crate::text::line::{Line, twin};
use crate::text::runs;
use crate::text::token::unescape;
use std::mem::take;

pub fn open(line: &Line, context: Context) -> Option<Reading> {
    let from = opener::find(&line.text)?;
    let parser = Parser { is_in_program: from > line.start(), ..Parser::default() };
    Some(Reading::Block(Box::new(Literal { parser, from, context })))
}

/// Rows in one string, as a program writes it: `"530070000\n600195000\n…"`.
pub fn read_escaped_rows(line: &Line, _: Context) -> Option<Reading> {
    let ends_row = |three: &&[u8]| matches!(three, [b'0'..=b'9' | b'.' | b'r', b'\\', b'n']);
    (line.text.contains(&b'\\') && line.text.windows(3).filter(ends_row).count() >= 3)
        .then(|| Reading::Text(line.raw.replace("\\r", "").replace("\\n", "\n")))
}

struct Literal {
    parser: Parser,
    /// Where in the next line it begins.
    from: usize,
    context: Context,
}

impl Block for Literal {
    fn push(&mut self, line: &Line, found: &mut Found) -> Result<Step, Error> {
        if self.parser.is_cut_off_by(line) {
            return Ok(Step::Ended);
        }
        let from = take(&mut self.from);
        let (mut rest, mut place) = (&line.raw[line.offset(from)..], line.place_at(from));
        while !rest.is_empty() {
            let length = self.parser.step(rest, place, self.context, found)?;
            let read;
            (read, rest) = rest.split_at(length);
            place.column += if place.column > 0 { read.chars().count() } else { 0 };
        }
        if !line.goes_on {
            self.parser.end_line();
        }
        Ok(if self.parser.open.is_empty() && !line.goes_on { Step::Closed } else { Step::Took })
    }

    fn finish(self: Box<Self>, found: &mut Found) -> Result<(), Error> {
        if let (Some(first), Some(last)) = (self.parser.open.first(), self.parser.open.last()) {
            found.push(first.place.line, Err(last.place.unreadable(phrase!("read-never-closed"))));
        }
        Ok(())
    }

    fn takes_parts(&self) -> bool {
        true
    }
}

/// A value that is being read.
#[derive(Default)]
struct Parser {
    open: Vec<Open>,
    state: State,
    /// The word or string so far, and where it began.
    text: String,
    start: Place,
    /// The bytes read since the last record.
    held: usize,
    /// The first fault in this value.
    fault: Option<Error>,
    /// The last character that was not space.
    last: u8,
    /// Whether it stands in a program, where most values are no puzzles.
    is_in_program: bool,
}

/// A bracket that has not been closed.
#[derive(Default)]
struct Open {
    closer: u8,
    place: Place,
    items: Vec<Value>,
    keys: Vec<String>,
    /// How many bytes were held when it opened.
    held: usize,
    /// Whether something has come since the bracket or the last comma.
    has_item: bool,
    /// Whether its first items have been given up as records.
    is_long: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Between,
    Word,
    /// In a string that this quote opened, and whether the quote was a straight one.
    Text(u8, bool),
    LineComment,
    BlockComment,
}

impl Parser {
    /// Whether `line` begins the next record of a list while this one was cut short.
    fn is_cut_off_by(&self, line: &Line) -> bool {
        let Some(outermost) = self.open.first() else { return false };
        let is_bare = matches!(line.text[..], [b'0'..=b'9' | b'.', ..]) && runs::is_in(&line.text);
        (!outermost.keys.is_empty() && line.raw.starts_with("{\"") || is_bare)
            && !b",:[".contains(&self.last)
            && !matches!(self.state, State::Text(..))
    }

    /// Reads a character or an escape from the start of `rest`, and returns its length.
    fn step(
        &mut self,
        rest: &str,
        place: Place,
        context: Context,
        found: &mut Found,
    ) -> Result<usize, Error> {
        let character = rest.chars().next().unwrap_or(' ');
        let (byte, mut length) = (twin(character).unwrap_or(b' '), character.len_utf8());
        match self.state {
            State::Text(..) if character == '\\' => length = unescape(rest, &mut self.text),
            // Curly quotes close a string only if they opened it.
            State::Text(quote, is_straight)
                if byte == quote && character.is_ascii() == is_straight =>
            {
                self.add_text(Kind::Text);
                self.state = State::Between;
            }
            State::Text(..) => self.text.push(character),
            State::BlockComment if rest.starts_with("*/") => {
                (self.state, length) = (State::Between, 2)
            }
            State::LineComment | State::BlockComment => {}
            _ => self.state = self.structure(byte, rest, place, context, found)?,
        }
        self.held += length;
        if self.held > MAX_BYTES { Err(place.over_limit()) } else { Ok(length) }
    }

    fn end_line(&mut self) {
        match self.state {
            State::BlockComment => return,
            State::Word => self.add_text(Kind::Word),
            State::Text(..) => self.fail(self.start.unreadable(phrase!("read-no-closing-quote"))),
            State::Between | State::LineComment => {}
        }
        self.text.clear();
        self.state = State::Between;
    }

    fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    /// Takes a character outside strings and comments. `rest` begins with it.
    fn structure(
        &mut self,
        byte: u8,
        rest: &str,
        place: Place,
        context: Context,
        found: &mut Found,
    ) -> Result<State, Error> {
        let is_comment = byte == b'#' || rest.starts_with("//") || rest.starts_with("/*");
        let in_word = self.state == State::Word;
        if !is_comment && !b" \t,;:=[]{}()\"'".contains(&byte) {
            (self.start, self.last) = (if in_word { self.start } else { place }, byte);
            self.text.push(rest.chars().next().filter(|_| !byte.is_ascii()).unwrap_or(byte.into()));
            return Ok(State::Word);
        }
        // A name before a bracket or quote is syntax: `vec![`, `listOf(`, `new int[]`, `u'5'`.
        let is_name = self.text.starts_with(|c: char| c.is_ascii_alphabetic());
        if in_word && !(is_name && b"[{(\"'".contains(&byte) || self.text == "new") {
            self.add_text(Kind::Word);
        }
        self.text.clear();
        match byte {
            _ if rest.starts_with("/*") => return Ok(State::BlockComment),
            _ if is_comment => return Ok(State::LineComment),
            b' ' | b'\t' => return Ok(State::Between),
            b'"' | b'\'' if !self.open.is_empty() => {
                (self.start, self.last) = (place, byte);
                return Ok(State::Text(byte, rest.as_bytes()[0] == byte));
            }
            b'[' | b'{' | b'(' if self.open.len() == MAX_NESTING => {
                return Err(place.too_large(phrase!("read-too-deep")));
            }
            b'[' | b'{' | b'(' => {
                let closer = if byte == b'(' { b')' } else { byte + 2 };
                self.open.push(Open { closer, place, held: self.held, ..Open::default() });
            }
            b']' | b'}' | b')' => self.close(byte, place, rest, context, found)?,
            _ if self.separate(byte, place) => self.give_up(context, found)?,
            _ => {}
        }
        self.last = byte;
        Ok(State::Between)
    }

    /// Whether it ends a puzzle of a list that nears the limit.
    fn separate(&mut self, separator: u8, place: Place) -> bool {
        let Some(open) = self.open.last_mut() else { return false };
        if b":=".contains(&separator) {
            match open.items.pop().map(|key| key.kind) {
                Some(Kind::Word(key) | Kind::Text(key)) if open.keys.len() == open.items.len() => {
                    open.keys.push(key);
                }
                _ => self.fail(place.unreadable(phrase!("read-no-key"))),
            }
            return false;
        } else if !take(&mut open.has_item) && separator == b',' {
            open.items.push(Value::new(place, Kind::Text("".into())));
        }
        // No one grid is an eighth of the limit long.
        self.held - open.held > MAX_BYTES / 8
            && (open.is_long || self.held > MAX_BYTES / 4 * 3)
            && open.items.last().is_some_and(|item| item.is_grid_like)
    }

    /// Makes records of all that is complete, in a list that may be of any length.
    fn give_up(&mut self, context: Context, found: &mut Found) -> Result<(), Error> {
        self.fault.take().map_or(Ok(()), Err)?;
        let mut is_solution = false;
        for open in &mut self.open {
            let (mut items, mut keys) = (take(&mut open.items), take(&mut open.keys));
            open.keys = keys.split_off(items.len().min(keys.len()));
            (open.is_long, open.held) = (true, 0);
            if is_solution {
                continue;
            } else if keys.is_empty() {
                items.iter().for_each(|item| search::read(item, context, found));
            } else {
                let members =
                    keys.into_iter().zip(items.drain(..)).filter(|it| !is_solution_key(&it.0));
                let part = Value::new(open.place, Kind::Object(members.collect()));
                let is_no_rule = |at: usize| {
                    let key = &part.members()[at].0;
                    !is_rule_key(key) && key != "rules" || search::rank(key).is_some()
                };
                if beside::shared(&part, &is_no_rule)?.is_some() {
                    return Err(beside::not_shared(open.place));
                } else if part.is_grid_like {
                    search::read(&part, context, found);
                }
            }
            is_solution = open.keys.last().is_some_and(|key| is_solution_key(key));
        }
        self.held = 0;
        Ok(())
    }

    fn close(
        &mut self,
        closer: u8,
        place: Place,
        rest: &str,
        context: Context,
        found: &mut Found,
    ) -> Result<(), Error> {
        if self.open.last().is_some_and(|open| open.is_long) {
            self.give_up(context, found)?;
            self.open.pop();
            if let Some(outer) = self.open.last_mut() {
                (outer.has_item, outer.keys) = (true, Vec::new());
            }
            return Ok(());
        }
        let Some(open) = self.open.pop() else { return Ok(()) };
        if closer != open.closer {
            self.fail(place.unreadable(phrase!("read-wrong-bracket")));
        } else if !open.keys.is_empty() && open.keys.len() != open.items.len() {
            self.fail(open.place.unreadable(phrase!("read-key-or-value")));
        }
        // The `[]` of `new int[]{1, 2}`.
        let is_type = matches!(rest.as_bytes()[1..].trim_ascii_start(), [b'{' | b'[', ..]);
        if open.items.is_empty() && is_type {
            return Ok(());
        }
        let kind = match open.keys.is_empty() {
            true => Kind::List(open.items),
            false => Kind::Object(open.keys.into_iter().zip(open.items).collect()),
        };
        let value = Value::new(open.place, kind);
        if !self.open.is_empty() {
            self.add(value);
            return Ok(());
        }
        match self.fault.take() {
            _ if self.is_in_program && !value.is_grid_like => {}
            Some(fault) => found.push(value.place.line, Err(fault)),
            None => search::read(&value, context, found),
        }
        // What follows on the line is the rest of a statement, or another puzzle.
        (self.held, self.is_in_program) = (0, true);
        Ok(())
    }

    fn add_text(&mut self, kind: fn(String) -> Kind) {
        let kind = kind(take(&mut self.text));
        self.add(Value::new(self.start, kind));
    }

    fn add(&mut self, value: Value) {
        if let Some(open) = self.open.last_mut() {
            open.items.push(value);
            open.has_item = true;
        }
    }
}
