//! A value in JSON or a program, and the search for the puzzles in it.

use super::{arrays, object};
use crate::text::fault::Place;
use crate::text::lines::read_inner;
use crate::text::{Records, links, one_line, rare};

pub struct Value {
    pub place: Place,
    pub kind: Kind,
    /// Worked out once, from the inside out, so that nesting costs nothing.
    is_grid_like: bool,
}

pub enum Kind {
    /// A number, or a name such as `null`.
    Word(String),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

/// Keys that hold the puzzle, the surest first.
const PUZZLE_KEYS: [&str; 12] = [
    "given", "clue", "initial", "original", "start", "unsolved", "puzzle", "quiz", "question",
    "problem", "mission", "board",
];

impl Value {
    pub fn new(place: Place, kind: Kind) -> Value {
        let value = Value { place, kind, is_grid_like: false };
        Value { is_grid_like: value.looks_like_grid(), ..value }
    }

    /// The word or string.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(text) | Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list; none for any other value.
    pub fn items(&self) -> &[Value] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    /// The members of an object; none for any other value.
    pub fn members(&self) -> &[(String, Value)] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    /// The member with this key, unless it is `null`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let member = self.members().iter().find(|(name, _)| name == key)?;
        Some(&member.1).filter(|value| !value.is_null())
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.kind, Kind::Word(word) if matches!(&**word, "null" | "None" | "undefined"))
    }

    /// Whether it says "no" or "none": `null`, `false`, or an empty string or list.
    pub fn is_nothing(&self) -> bool {
        self.is_null()
            || matches!(self.text(), Some("false" | "False" | ""))
            || matches!(&self.kind, Kind::List(items) if items.is_empty())
    }

    pub fn number(&self) -> Option<usize> {
        crate::text::token::decimal(self.text()?.as_bytes()).map(|number| number as usize)
    }

    /// Whether a puzzle may be in it, sound or not.
    pub fn is_grid_like(&self) -> bool {
        self.is_grid_like
    }

    fn looks_like_grid(&self) -> bool {
        match &self.kind {
            Kind::Word(text) | Kind::Text(text) if text.len() < 16 => false,
            Kind::Word(text) | Kind::Text(text) => {
                let cells = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
                let is_link = links::address(text.as_bytes()).is_some();
                one_line::is_in(text.as_bytes()) && text.len() >= 36 && !is_link && !is_id(text)
                    || cells >= 64 && cells * 4 > text.len()
                    || cells == 16 && text.len() == 16 && text.bytes().all(|byte| byte < b'5')
            }
            Kind::List(items) => {
                arrays::cell_count(self) >= 16 || items.iter().any(Value::is_grid_like)
            }
            Kind::Object(members) => {
                object::is_puzzle(self) || members.iter().any(|(_, value)| value.is_grid_like())
            }
        }
    }

    /// Adds the puzzles in it to `records`, or else an error.
    pub fn read(&self, depth: usize, records: &mut Records) {
        match &self.kind {
            Kind::Word(text) | Kind::Text(text) => read_inner(text, self.place, depth, records),
            Kind::List(_) => arrays::read(self, depth, records),
            Kind::Object(_) => self.read_object(depth, records),
        }
    }

    /// An object holds its grid under some key, or is a [`Puzzle`](crate::Puzzle) itself.
    fn read_object(&self, depth: usize, records: &mut Records) {
        if let Some(record) = rare::read_object(self) {
            return records.push(record);
        }
        if object::is_puzzle(self) {
            return records.push(object::read(self, self.get("givens"), depth));
        }
        let rank = |(key, value): &(String, Value)| {
            let key = key.to_ascii_lowercase();
            let named = PUZZLE_KEYS.iter().position(|name| key.contains(name));
            let is_solution =
                ["solution", "solved", "answer"].iter().any(|name| key.contains(name));
            // A puzzle that is cut short must be reported, not passed over for its solution.
            let is_broken = named.is_some() && value.text().is_some_and(is_broken_grid);
            match named {
                _ if !value.is_grid_like() && !is_broken => None,
                _ if is_solution && !key.contains("unsolved") => Some(PUZZLE_KEYS.len() + 1),
                _ => named.or(Some(PUZZLE_KEYS.len())),
            }
        };
        let Some(best) = self.members().iter().filter_map(rank).min() else {
            return records.push(Err(self.place.unreadable("This object holds no grid.")));
        };
        let mut found = Records::default();
        let chosen = || self.members().iter().filter(|member| rank(member) == Some(best));
        chosen().for_each(|(_, value)| value.read(depth, &mut found));
        object::add_to_all(&found, self, records);
    }
}

fn is_broken_grid(text: &str) -> bool {
    let cells = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    text.len() >= 20 && cells * 10 > text.len() * 9
}

/// A hash or a UUID: lower-case hex that no grid is written in.
fn is_id(text: &str) -> bool {
    text.len() <= 64 && text.bytes().any(|byte| matches!(byte, b'a'..=b'f'))
}
