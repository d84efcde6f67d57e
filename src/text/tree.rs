//! JSON that is known to be whole, parsed fast and borrowed from its text.
//!
//! It also takes SudokuPad's shortened form: bare keys and words, single quotes, `t` and `f`, and
//! nothing at all for `{}` in a list.

use super::fault::MAX_NESTING;
use super::token::unescape;
use crate::error::Error;
use crate::rules::Json;
use std::borrow::Cow;

pub enum Tree<'a> {
    Null,
    /// A string, a number or a flag.
    Word(Cow<'a, str>),
    List(Vec<Tree<'a>>),
    Object(Vec<(&'a str, Tree<'a>)>),
}

impl<'a> Tree<'a> {
    /// The value that is all of `text`, in either form.
    pub fn parse(text: &'a str) -> Option<Tree<'a>> {
        let mut parser = Parser { text, at: 0, is_strict: false };
        parser.value(MAX_NESTING).filter(|_| parser.peek().is_none())
    }

    /// The value that `text` starts with, as `JSON.stringify` writes it, and its length.
    #[cfg(all(feature = "full", any(feature = "wasm", test)))]
    pub fn parse_start(text: &'a str) -> Option<(Tree<'a>, usize)> {
        let mut parser = Parser { text, at: 0, is_strict: true };
        Some((parser.value(MAX_NESTING / 2)?, parser.at))
    }

    pub fn text(&self) -> Option<&str> {
        if let Tree::Word(word) = self { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<usize> {
        self.text()?.trim_ascii().parse().ok()
    }

    pub fn items(&self) -> &[Tree<'a>] {
        if let Tree::List(items) = self { items } else { &[] }
    }

    pub fn members(&self) -> &[(&'a str, Tree<'a>)] {
        if let Tree::Object(members) = self { members } else { &[] }
    }

    /// The members that say something: not `null`, `false`, or an empty string or list.
    pub fn stated(&self) -> impl Iterator<Item = (&'a str, &Tree<'a>)> + Clone {
        self.members().iter().filter(|it| it.1.is_stated()).map(|(key, value)| (*key, value))
    }

    /// The member with this key, if it says something.
    pub fn get(&self, key: &str) -> Option<&Tree<'a>> {
        self.members().iter().find(|it| it.0 == key).map(|it| &it.1).filter(|it| it.is_stated())
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    pub fn items_of(&self, key: &str) -> &[Tree<'a>] {
        self.get(key).map_or(&[], Tree::items)
    }

    pub fn is_stated(&self) -> bool {
        match self {
            Tree::Null => false,
            Tree::Word(word) => !matches!(&**word, "" | "false" | "False"),
            Tree::List(items) => !items.is_empty(),
            Tree::Object(_) => true,
        }
    }
}

impl Json for Tree<'_> {
    fn text(&self) -> Option<&str> {
        self.text()
    }

    fn items(&self) -> Option<Vec<&dyn Json>> {
        let Tree::List(items) = self else { return None };
        Some(items.iter().map(|item| item as _).collect())
    }

    fn members(&self) -> Vec<(&str, &dyn Json)> {
        let members = self.members().iter().filter(|it| !matches!(it.1, Tree::Null));
        members.map(|(key, value)| (*key, value as _)).collect()
    }

    /// It keeps no places.
    fn mark(&self, error: Error) -> Error {
        error
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    is_strict: bool,
}

impl<'a> Parser<'a> {
    /// The next byte that is no white space.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.text.as_bytes().get(self.at)? {
                b' ' | b'\t' | b'\r' | b'\n' if !self.is_strict => self.at += 1,
                byte => return Some(byte),
            }
        }
    }

    #[inline]
    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn value(&mut self, depth: usize) -> Option<Tree<'a>> {
        Some(match self.peek()? {
            b'[' => Tree::List(self.sequence(b']', |it| it.value(depth.checked_sub(1)?))?),
            b'{' => Tree::Object(self.sequence(b'}', |it| it.member(depth.checked_sub(1)?))?),
            b'"' => Tree::Word(self.string(b'"')?),
            b'\'' if !self.is_strict => Tree::Word(self.string(b'\'')?),
            b',' | b']' if !self.is_strict => Tree::Object(Vec::new()),
            _ => match self.word()? {
                "null" => Tree::Null,
                "t" => Tree::Word("true".into()),
                "f" => Tree::Word("false".into()),
                word => Tree::Word(word.into()),
            },
        })
    }

    #[inline]
    fn sequence<T>(&mut self, end: u8, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.at += 1;
        while !self.take(end) {
            if !items.is_empty() && !self.take(b',') {
                return None;
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    fn member(&mut self, depth: usize) -> Option<(&'a str, Tree<'a>)> {
        let key = match self.peek()? {
            b'"' => self.raw_string(b'"')?.0,
            _ if self.is_strict => return None,
            b'\'' => self.raw_string(b'\'')?.0,
            _ => self.word()?,
        };
        self.take(b':').then(|| Some((key, self.value(depth)?)))?
    }

    fn word(&mut self) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        let is_part =
            |it: &u8| it.is_ascii_alphanumeric() || matches!(it, b'.' | b'-' | b'+' | b'#' | b'_');
        let word = &rest[..rest.bytes().take_while(is_part).count()];
        self.at += word.len();
        let is_whole = || word.trim_start_matches('-').bytes().all(|it| it.is_ascii_digit());
        let is_allowed = !self.is_strict || is_whole() || matches!(word, "true" | "false");
        (is_allowed && !word.is_empty()).then_some(word)
    }

    /// What stands between the quotes, and whether it has an escape.
    fn raw_string(&mut self, quote: u8) -> Option<(&'a str, bool)> {
        let (bytes, start) = (self.text.as_bytes(), self.at + 1);
        let (mut end, mut has_escape) = (start, false);
        loop {
            match *bytes.get(end)? {
                b'\\' | ..b' ' if self.is_strict => return None,
                b'\\' => (end, has_escape) = (end + 2, true),
                byte if byte == quote => break,
                _ => end += 1,
            }
        }
        self.at = end + 1;
        Some((&self.text[start..end], has_escape))
    }

    fn string(&mut self, quote: u8) -> Option<Cow<'a, str>> {
        let (mut rest, has_escape) = self.raw_string(quote)?;
        if !has_escape {
            return Some(rest.into());
        }
        let mut text = String::with_capacity(rest.len());
        while let Some(at) = rest.find('\\') {
            text += &rest[..at];
            rest = &rest[at + unescape(&rest[at..], &mut text)..];
        }
        Some((text + rest).into())
    }
}
