//! Brackets, strings and words: JSON, and the lists of Python, C and their kin.
//!
//! It takes a character at a time and never recurses, so that it can stop at any line's end.

use super::value::{Kind, Value};
use crate::Error;
use crate::text::decode::{Line, push_utf16, twin};
use crate::text::fault::{MAX_BYTES, MAX_NESTING, Place};
use crate::text::{Records, one_line};

/// A value that is being read.
#[derive(Default)]
pub struct Literal {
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
    depth: usize,
    /// Whether it stands in a program, where most values are no puzzles.
    is_in_program: bool,
}

/// A bracket that has not been closed.
struct Open {
    closer: u8,
    place: Place,
    items: Vec<Value>,
    keys: Vec<String>,
    /// Whether nothing has come since the bracket or the last comma.
    awaits_item: bool,
    /// Whether its first items have been given up as records.
    is_long_list: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Between,
    Word,
    /// In a string that this quote opened; the top bit is set for a curly one.
    Text(u8),
    Escape(u8),
    Unicode {
        quote: u8,
        digits: u8,
        unit: u16,
        high: Option<u16>,
    },
    LineComment,
    BlockComment,
}

impl Literal {
    pub fn new(depth: usize, is_in_program: bool) -> Literal {
        Literal { depth, is_in_program, ..Literal::default() }
    }

    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether `line` begins the next record of a list while this one was cut short.
    pub fn is_cut_off_by(&self, line: &Line) -> bool {
        let is_object = self.open.first().is_some_and(|open| !open.keys.is_empty());
        let is_bare =
            matches!(line.text[..], [b'0'..=b'9' | b'.', ..]) && one_line::is_in(&line.text);
        (is_object && line.raw.starts_with("{\"") || is_bare) && !b",:[".contains(&self.last)
    }

    /// Reads part of a line that begins at `place`, and adds the records of each value that ends.
    pub fn push(
        &mut self,
        mut place: Place,
        text: &str,
        records: &mut Records,
    ) -> Result<(), Error> {
        let mut high = None;
        for (at, character) in text.char_indices() {
            self.held += character.len_utf8();
            if self.held > MAX_BYTES {
                return Err(place.over_limit());
            }
            let byte = twin(character).unwrap_or(b' ');
            self.state = match self.state {
                State::Text(quote) if character == '\\' => State::Escape(quote),
                // Curly quotes close a string only if they opened it.
                State::Text(quote)
                    if byte == quote & 0x7f && character.is_ascii() == (quote < 0x80) =>
                {
                    self.add_text(Kind::Text);
                    State::Between
                }
                State::Text(quote) => self.keep(character, State::Text(quote)),
                State::Escape(quote) => match character {
                    'u' => State::Unicode { quote, digits: 0, unit: 0, high: high.take() },
                    _ => self.keep(unescaped(character), State::Text(quote)),
                },
                State::Unicode { quote, digits, unit, high: mut earlier } => {
                    let unit = unit << 4 | character.to_digit(16).unwrap_or(15) as u16;
                    if digits < 3 {
                        State::Unicode { quote, digits: digits + 1, unit, high: earlier }
                    } else {
                        push_utf16(&mut self.text, &mut earlier, unit);
                        high = earlier;
                        State::Text(quote)
                    }
                }
                State::BlockComment if character == '/' && text[..at].ends_with('*') => {
                    State::Between
                }
                State::LineComment | State::BlockComment => self.state,
                State::Between | State::Word => {
                    self.structure(byte, &text[at..], place, records)?
                }
            };
            place.column += usize::from(place.column > 0);
        }
        Ok(())
    }

    pub fn end_line(&mut self) {
        match self.state {
            State::BlockComment => return,
            State::Word => self.add_text(Kind::Word),
            State::Between | State::LineComment => {}
            _ => self.fail(self.start.unreadable("This string has no closing quote.")),
        }
        self.text.clear();
        self.state = State::Between;
    }

    /// Ends the input, or the record, with brackets still open.
    pub fn finish(self, records: &mut Records) {
        if let Some(open) = self.open.last() {
            records.push(Err(open.place.unreadable("This bracket is never closed.")));
        }
    }

    fn keep(&mut self, character: char, state: State) -> State {
        self.text.push(character);
        state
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
        records: &mut Records,
    ) -> Result<State, Error> {
        let is_comment = byte == b'#' || rest.starts_with("//") || rest.starts_with("/*");
        let in_word = self.state == State::Word;
        if !is_comment && !b" \t,;:=[]{}()\"'".contains(&byte) {
            if !in_word {
                self.start = place;
            }
            self.last = byte;
            let original = rest.chars().next().filter(|_| !byte.is_ascii());
            return Ok(self.keep(original.unwrap_or(byte.into()), State::Word));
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
            b'"' | b'\'' if !self.is_closed() => {
                (self.start, self.last) = (place, byte);
                return Ok(State::Text(byte | if rest.as_bytes()[0] == byte { 0 } else { 0x80 }));
            }
            b'[' | b'{' | b'(' => self.begin(byte, place)?,
            b']' | b'}' | b')' => self.close(byte, place, rest, records),
            _ => self.separate(byte, place, records),
        }
        self.last = byte;
        Ok(State::Between)
    }

    fn begin(&mut self, bracket: u8, place: Place) -> Result<(), Error> {
        if self.open.len() == MAX_NESTING {
            return Err(place.too_large("Brackets may be nested 32 deep at most."));
        }
        let closer = if bracket == b'(' { b')' } else { bracket + 2 };
        self.open.push(Open {
            closer,
            place,
            items: vec![],
            keys: vec![],
            awaits_item: true,
            is_long_list: false,
        });
        Ok(())
    }

    fn separate(&mut self, separator: u8, place: Place, records: &mut Records) {
        let is_outermost = self.open.len() == 1;
        let Some(open) = self.open.last_mut() else { return };
        match separator {
            b':' | b'=' => match open.items.pop().map(|key| key.kind) {
                Some(Kind::Word(key) | Kind::Text(key)) if open.keys.len() == open.items.len() => {
                    open.keys.push(key);
                }
                _ => self.fail(place.unreadable("No key stands before this colon.")),
            },
            b',' if open.awaits_item => open.items.push(Value::new(place, Kind::Text("".into()))),
            // A long list gives up its puzzles as it goes.
            _ if is_outermost
                && self.held > MAX_BYTES / 4
                && open.keys.is_empty()
                && self.fault.is_none() =>
            {
                open.awaits_item = true;
                if open.items.last().is_some_and(Value::is_grid_like) {
                    open.items.drain(..).for_each(|item| item.read(self.depth, records));
                    open.is_long_list = true;
                    self.held = 0;
                }
            }
            _ => open.awaits_item = true,
        }
    }

    fn close(&mut self, closer: u8, place: Place, rest: &str, records: &mut Records) {
        let Some(open) = self.open.pop() else { return };
        if closer != open.closer {
            self.fail(place.unreadable("This bracket does not match the one that it closes."));
        } else if !open.keys.is_empty() && open.keys.len() != open.items.len() {
            self.fail(
                open.place.unreadable("A key of this object has no value, or a value no key."),
            );
        }
        // The `[]` of `new int[]{1, 2}`.
        let is_type = matches!(rest.as_bytes()[1..].trim_ascii_start(), [b'{' | b'[', ..]);
        if open.items.is_empty() && is_type {
            return;
        }
        let kind = match open.keys.is_empty() {
            true => Kind::List(open.items),
            false => Kind::Object(open.keys.into_iter().zip(open.items).collect()),
        };
        let value = Value::new(open.place, kind);
        if !self.is_closed() {
            return self.add(value);
        }
        match self.fault.take() {
            _ if self.is_in_program && !value.is_grid_like() => {}
            Some(fault) => records.push(Err(fault)),
            None if open.is_long_list => {
                value.items().iter().for_each(|item| item.read(self.depth, records))
            }
            None => value.read(self.depth, records),
        }
        // What follows on the line is the rest of a statement, or another puzzle.
        (self.held, self.is_in_program) = (0, true);
    }

    fn add_text(&mut self, kind: fn(String) -> Kind) {
        let kind = kind(std::mem::take(&mut self.text));
        self.add(Value::new(self.start, kind));
    }

    fn add(&mut self, value: Value) {
        if let Some(open) = self.open.last_mut() {
            open.items.push(value);
            open.awaits_item = false;
        }
    }
}

fn unescaped(character: char) -> char {
    match character {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'b' => '\x08',
        'f' => '\x0c',
        other => other,
    }
}
