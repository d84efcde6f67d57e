//! What the file of a rule provides, if the rule has a field of its own in `Rules`.

use super::draft::Draft;
use super::json::Json;
use super::sketch::Sketch;
use crate::error::{Error, ErrorCode};

pub(super) trait Rule {
    /// Its field of `Rules`, which serializes as its JSON.
    type Value: Statement;

    /// Its key in JSON.
    const KEY: &str;

    /// Whether it takes more than the engines for boxes.
    const IS_VARIANT: bool = true;

    /// Reads its JSON as it is given: [`Rule::constrain`] is what checks it against a board.
    fn read(json: &dyn Json) -> Result<Self::Value, Error>;

    /// Adds the units and constraints that it stands for, or says where it makes no sense.
    fn constrain(value: &Self::Value, draft: &mut Draft) -> Result<(), Error>;

    /// Names its shapes. The value may make no sense, as while a setter draws it.
    fn draw(value: &Self::Value, sketch: &mut Sketch);
}

/// The value of a rule, which by default says nothing.
pub(super) trait Statement: Default {
    /// How many clues it has.
    fn count(&self) -> usize;

    fn is_stated(&self) -> bool {
        self.count() > 0
    }

    /// Keeps the clues whose places pass.
    fn sift(&mut self, keeps: &mut dyn FnMut(usize) -> bool) {
        if self.is_stated() && !keeps(0) {
            *self = Self::default();
        }
    }
}

impl Statement for bool {
    fn count(&self) -> usize {
        usize::from(*self)
    }
}

impl<T> Statement for Option<T> {
    fn count(&self) -> usize {
        usize::from(self.is_some())
    }
}

impl<T> Statement for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn sift(&mut self, keeps: &mut dyn FnMut(usize) -> bool) {
        let mut places = 0..;
        self.retain(|_| places.next().is_some_and(&mut *keeps));
    }
}

/// Without `full` this always fails for a variant, so the code of the rule is left out of the build.
#[inline(always)]
pub(super) fn check_is_built(is_variant: bool) -> Result<(), Error> {
    if is_variant && !cfg!(feature = "full") { Err(needs_full()) } else { Ok(()) }
}

fn needs_full() -> Error {
    Error::new(ErrorCode::NeedsFull, phrase!("rules-need-full"))
}
