//! A result, with what it leaves out.

use super::meter::{Meter, More, Task};
use crate::error::Error;
use crate::puzzle::Puzzle;
use serde::Serialize;

/// It serializes as `result` does, and adds `unenforced` unless that is empty.
#[derive(Serialize)]
pub struct Qualified<T> {
    #[serde(flatten)]
    result: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unenforced: Vec<String>,
}

impl<T> Qualified<T> {
    /// For a `result` about `puzzle`, or for the task that makes one.
    pub fn new(result: T, puzzle: &Puzzle) -> Qualified<T> {
        Qualified { result, unenforced: puzzle.unenforced() }
    }
}

impl<T: Task> Task for Qualified<T> {
    type Output = Qualified<T::Output>;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<Self::Output>, Error> {
        let result = self.result.run(meter, more)?;
        Ok(result.map(|result| Qualified { result, unenforced: self.unenforced.clone() }))
    }
}
