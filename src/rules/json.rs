//! A value of JSON, as much of it as a rule needs to read itself.

use crate::error::Error;
use crate::grid::Cell;
use crate::words::{Phrase, excerpt};

/// The readers provide this.
pub(crate) trait Json {
    /// A string, a number, or a word such as `true`.
    fn text(&self) -> Option<&str>;
    /// `None` unless it is a list.
    fn items(&self) -> Option<Vec<&dyn Json>>;
    /// The members of an object that are not null.
    fn members(&self) -> Vec<(&str, &dyn Json)>;
    /// Adds the value's place in the input to `error`.
    fn mark(&self, error: Error) -> Error;
}

impl dyn Json + '_ {
    pub(super) fn member(&self, key: &str) -> Option<&dyn Json> {
        self.members().into_iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    /// `key` names the value in an error.
    pub(super) fn flag(&self, key: &str) -> Result<bool, Error> {
        match self.text() {
            Some("true" | "True") => Ok(true),
            _ => Err(self.mismatch(named(key), phrase!("json-flag"))),
        }
    }

    pub(super) fn list<T>(
        &self,
        key: &str,
        item: impl Fn(&dyn Json) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let items = self.items().ok_or_else(|| self.mismatch(named(key), phrase!("json-list")))?;
        items.into_iter().map(item).collect()
    }

    pub(super) fn as_number(&self) -> Option<u16> {
        self.text().filter(|text| !text.starts_with('+'))?.parse().ok()
    }

    pub(super) fn number(&self, part: fn() -> Phrase) -> Result<u16, Error> {
        self.as_number().ok_or_else(|| self.mismatch(part(), phrase!("json-number")))
    }

    pub(super) fn integer(&self, key: &str) -> Result<i32, Error> {
        let number = self.text().and_then(|text| text.parse().ok());
        number.ok_or_else(|| self.mismatch(named(key), phrase!("json-integer")))
    }

    pub(super) fn cell(&self) -> Result<Cell, Error> {
        Ok(Cell::new(self.number(|| phrase!("json-cell"))?.into()))
    }

    pub(super) fn cells(&self) -> Result<Vec<Cell>, Error> {
        self.list("cells", |cell| cell.cell())
    }

    /// The error for a `part` of the puzzle that is not what was `expected`.
    pub(super) fn mismatch(&self, part: Phrase, expected: Phrase) -> Error {
        self.mark(Error::invalid(match self.text() {
            Some(text) => phrase!("json-mismatch-text", part, expected, text = excerpt(text)),
            None => phrase!("json-mismatch", part, expected),
        }))
    }
}

/// A key of the input, where a phrase is wanted.
pub(super) fn named(key: &str) -> Phrase {
    phrase!("json-key", key = excerpt(key))
}
