//! What stands in for the rare readers in a build without `full`.

use crate::text::Records;
use crate::text::decode::Line;
use crate::{Error, ErrorCode};

fn needs_full<T>() -> Result<T, Error> {
    Err(Error::new(ErrorCode::NeedsFull, "This form is read only with the `full` feature."))
}

pub enum Container {}

impl Container {
    pub fn open(line: &Line, _depth: usize) -> Result<Option<Container>, Error> {
        super::family(line).map_or(Ok(None), |_| needs_full())
    }

    pub fn push(&mut self, _: &Line, _: &mut Records) -> Result<(), Error> {
        match *self {}
    }

    pub fn finish(self, _: &mut Records) -> Result<(), Error> {
        match self {}
    }
}

/// A reader for each line or value, under the name of the true one.
macro_rules! absent {
    ($name:ident($($argument:ty),*)) => {
        pub mod $name {
            pub fn read($(_: $argument),*) -> Result<crate::Puzzle, crate::Error> {
                super::needs_full()
            }
        }
    };
}

absent!(fpuzzles(&crate::text::code::Value));
absent!(hodoku(&super::Line));
absent!(solo(&[u8], crate::text::fault::Place));

pub mod sites {
    use crate::text::fault::Place;
    use crate::{Error, Puzzle};

    pub fn read(
        _: &[u8],
        _: std::ops::Range<usize>,
        _: Place,
        _: usize,
    ) -> Option<Result<Puzzle, Error>> {
        Some(super::needs_full())
    }
}
