//! Cuts text into rows, and rows into fields.

use crate::text::fault::MAX_BYTES;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::borrow::Cow;

/// A row of text. It has line ends only inside quotes.
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// Counted from 0, at the start of the rows.
    pub line: usize,
    /// Where it has quotes, and they pair up.
    unquoted: Option<Vec<String>>,
    delimiter: Option<u8>,
}

impl<'a> Row<'a> {
    pub fn fields(self) -> Vec<Cow<'a, str>> {
        match (self.unquoted, self.delimiter) {
            (Some(fields), _) => fields.into_iter().map(Cow::Owned).collect(),
            (None, Some(mark)) => self.text.split(char::from(mark)).map(Cow::Borrowed).collect(),
            (None, None) => vec![self.text.into()],
        }
    }
}

/// The rows that are sure to be whole. With no delimiter, each line is a row of one field.
pub(super) struct Rows<'a> {
    pub rest: &'a str,
    pub lines: usize,
    delimiter: Option<u8>,
    reader: csv_core::Reader,
    /// Whether no more text will follow. It then ends with a line end.
    is_last: bool,
}

enum Quoted {
    /// Its fields, and where its text ends.
    Row(Vec<String>, usize),
    /// A quote that is never closed must not take other rows with it, so it is plain text.
    Stray,
    Unfinished,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: Option<u8>, is_last: bool) -> Rows<'a> {
        let reader = ReaderBuilder::new().delimiter(delimiter.unwrap_or(b',')).build();
        Rows { rest: text, lines: 0, delimiter, reader, is_last }
    }

    fn quoted(&mut self) -> Quoted {
        let text = &self.rest.as_bytes()[..self.rest.len().min(MAX_BYTES)];
        let (mut fields, mut field, mut buffer, mut end) = (Vec::new(), Vec::new(), [0; 256], 0);
        self.reader.reset();
        while end < text.len() {
            let (result, read, written) = self.reader.read_field(&text[end..], &mut buffer);
            end += read;
            field.extend(&buffer[..written]);
            let ReadFieldResult::Field { record_end } = result else { continue };
            fields.push(String::from_utf8_lossy(&std::mem::take(&mut field)).into_owned());
            if record_end {
                let row = &text[..end - 1];
                let is_stray = memchr::memchr2(b'\r', b'\n', row).is_some()
                    && memchr::memchr_iter(b'"', row).count() % 2 == 1;
                return if is_stray { Quoted::Stray } else { Quoted::Row(fields, row.len()) };
            }
        }
        if self.is_last || text.len() == MAX_BYTES { Quoted::Stray } else { Quoted::Unfinished }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let bytes = self.rest.as_bytes();
        let (mut end, mut unquoted) = (memchr::memchr2(b'\r', b'\n', bytes)?, None);
        if self.delimiter.is_some() && bytes[..end].contains(&b'"') {
            match self.quoted() {
                Quoted::Row(fields, length) => (end, unquoted) = (length, Some(fields)),
                Quoted::Stray => {}
                Quoted::Unfinished => return None,
            }
        }
        let ending = match bytes[end..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r'] if !self.is_last => return None,
            _ => 1,
        };
        let (text, line) = (&self.rest[..end], self.lines);
        self.lines += if unquoted.is_some() { text.split('\n').count() } else { 1 };
        self.rest = &self.rest[end + ending..];
        Some(Row { text, line, unquoted, delimiter: self.delimiter })
    }
}
