//! A value in JSON or a program, and whether a puzzle may be in it.

use crate::error::Error;
use crate::rules::{Json, Rules};
use crate::text::cells::size_for;
use crate::text::fault::Place;
use crate::text::line::twin;
use crate::text::token::{Symbol, decimal};
use crate::text::tree::Tree;
use crate::text::{address, rule_words, runs};

pub struct Value {
    pub place: Place,
    pub kind: Kind,
    /// Whether a puzzle may be in it, sound or not. Worked out once, from the inside out.
    pub is_grid_like: bool,
}

pub enum Kind {
    /// A number, or a name such as `null`.
    Word(String),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub fn new(place: Place, kind: Kind) -> Value {
        let value = Value { place, kind, is_grid_like: false };
        let is_grid_like = match &value.kind {
            Kind::Word(text) | Kind::Text(text) => text.len() >= 16 && is_grid_text(text),
            Kind::List(items) => value.cell_count() >= 16 || items.iter().any(|it| it.is_grid_like),
            Kind::Object(all) => value.is_puzzle() || all.iter().any(|(_, it)| it.is_grid_like),
        };
        Value { is_grid_like, ..value }
    }

    /// The word or string.
    pub fn text(&self) -> Option<&str> {
        if let Kind::Word(text) | Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    /// The items of a list; none for any other value.
    pub fn items(&self) -> &[Value] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    /// The members of an object; none for any other value.
    pub fn members(&self) -> &[(String, Value)] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    /// The members that say something.
    pub fn stated(&self) -> impl Iterator<Item = (&str, &Value)> + Clone {
        self.members().iter().filter(|it| !it.1.is_nothing()).map(|(key, value)| (&**key, value))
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
        decimal(self.text()?.as_bytes()).map(|number| number as usize)
    }

    /// For the readers that also take their JSON out of links.
    pub fn tree(&self) -> Tree<'_> {
        match &self.kind {
            _ if self.is_null() => Tree::Null,
            Kind::Word(text) | Kind::Text(text) => Tree::Word(text.into()),
            Kind::List(items) => Tree::List(items.iter().map(Value::tree).collect()),
            Kind::Object(all) => Tree::Object(all.iter().map(|it| (&*it.0, it.1.tree())).collect()),
        }
    }

    /// Whether it could be one cell: a short word or string, or `{"value": 5}`.
    pub fn is_cell(&self) -> bool {
        match &self.kind {
            Kind::Word(word) => word.len() <= 24,
            Kind::Text(text) => text.chars().nth(2).is_none(),
            _ => (self.members().iter())
                .any(|(key, inner)| key == "value" && inner.text().is_some_and(|t| t.len() <= 4)),
        }
    }

    /// What it holds as a cell, and whether that is a player's entry.
    pub fn symbol(&self) -> Option<(Symbol, bool)> {
        if let Kind::Object(members) = &self.kind {
            let is_flag = |key: &str| {
                let flags = ["given", "fixed", "clue", "readonly", "initial"];
                flags.iter().any(|flag| key.to_ascii_lowercase().ends_with(flag))
            };
            let entry = members.iter().any(|(key, flag)| is_flag(key) && flag.is_nothing());
            let (symbol, _) =
                self.get("value").map_or(Some((Symbol::NULL, false)), Value::symbol)?;
            return Some((symbol, entry && !symbol.is_blank_or_zero()));
        }
        let word: Vec<u8> = self.text()?.chars().filter_map(twin).collect();
        Symbol::of_field(word.trim_ascii()).filter(|cell| !matches!(cell.0, Symbol::Number(26..)))
    }

    /// How many cells a flat list, a list of rows or a list of strings holds.
    fn cell_count(&self) -> usize {
        let is_written = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b',' | b'-' | b'_' | b'*');
        let is_sound = |cell: &&Value| cell.is_cell() && cell.symbol().is_some();
        let count = |item: &Value| match &item.kind {
            _ if item.is_cell() => usize::from(is_sound(&item)),
            Kind::List(row) => row.iter().filter(is_sound).count(),
            Kind::Text(row) if row.bytes().filter(is_written).count() * 3 > row.len() => row.len(),
            _ => 0,
        };
        self.items().iter().map(count).sum()
    }

    /// Its `grids`, unless those are a collection of puzzles.
    pub fn corners(&self) -> Option<&Value> {
        let are_places = |list: &&Value| list.items().iter().all(|it| it.items().len() < 4);
        let is_stated = |list: &&Value| !list.is_nothing() && list.text().is_none();
        let has_text =
            |list: &&Value| list.items().iter().any(|it| it.items().is_empty() && it.is_grid_like);
        self.get("grids").filter(|it| is_stated(it) && are_places(it) && !has_text(it))
    }

    /// Whether it is the JSON of a `Puzzle`: it has givens, or a size and rules and no grid.
    pub fn is_puzzle(&self) -> bool {
        let has_size = self.get("size").is_some();
        let is_part = |key: &str| ["rules", "candidates"].contains(&key) || is_rule_key(key);
        let is_other_grid = |(key, value): (&str, &Value)| {
            let is_played = ["entries", "marks"].contains(&key);
            value.is_grid_like && !is_part(key) && !is_played && !is_solution_key(key)
        };
        match self.get("givens").map(|givens| givens.text().is_some_and(|text| text.len() < 4)) {
            Some(false) => true,
            Some(true) => has_size && !self.get("puzzle").is_some_and(|it| it.is_grid_like),
            None if has_size && self.corners().is_some() => true,
            None if has_size => {
                let has_parts = self.members().iter().any(|it| is_part(&it.0) && !it.1.is_null());
                has_parts && !self.stated().any(is_other_grid)
            }
            None => false,
        }
    }
}

impl Json for Value {
    fn text(&self) -> Option<&str> {
        self.text()
    }

    fn items(&self) -> Option<Vec<&dyn Json>> {
        let Kind::List(items) = &self.kind else { return None };
        Some(items.iter().map(|item| item as _).collect())
    }

    fn members(&self) -> Vec<(&str, &dyn Json)> {
        let members = self.members().iter().filter(|(_, value)| !value.is_null());
        members.map(|(key, value)| (&**key, value as _)).collect()
    }

    fn mark(&self, error: Error) -> Error {
        self.place.mark(error)
    }
}

/// Whether what stands under `key` is a rule, and so no grid.
pub fn is_rule_key(key: &str) -> bool {
    Rules::has_key(key) || ["areas", "groups"].contains(&key) || rule_words::may_be_rule(key)
}

pub fn is_solution_key(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    ["solution", "solved", "answer", "答案"].iter().any(|name| key.contains(name))
        && !key.contains("unsolved")
}

fn is_grid_text(text: &str) -> bool {
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let digits = count(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    if digits >= 64 && digits * 4 > text.len() {
        return true;
    }
    let cells = digits + count(|byte| b"-_*?xX".contains(byte));
    let marks = text.len() - count(|byte| b" \t\r\n,;|+/".contains(byte));
    let is_digit_of =
        |size: usize| text.bytes().all(|b| !b.is_ascii_digit() || usize::from(b - b'0') <= size);
    // A hash or a UUID is lower-case hex, which no grid is written in.
    let is_id = text.len() <= 64 && count(|byte| matches!(byte, b'a'..=b'f')) > 0;
    cells == marks && size_for(cells).is_some_and(is_digit_of)
        || cells >= 16 && cells * 3 > marks * 2 && count(|&byte| byte == b'\n') >= 3
        || text.len() >= 36
            && !is_id
            && runs::is_in(text.as_bytes())
            && address::find_in(text.as_bytes()).is_none()
}
