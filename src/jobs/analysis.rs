//! Diagnosis, hints, ratings and the generator, as tasks.

use super::meter::{Meter, More, Task};
use crate::error::Error;
use crate::pace::Paced;

/// The nodes between two questions whether the slice may go on.
const STRIDE: u64 = 256;

/// Such work holds the whole budget itself, because a spent one is part of its result.
impl<T> Task for Paced<Result<T, Error>> {
    type Output = T;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<T>, Error> {
        loop {
            let result = self.advance(STRIDE);
            meter.nodes = self.nodes();
            if result.is_some() || !more() {
                return result.transpose();
            }
        }
    }
}
