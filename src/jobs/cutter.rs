//! Reads a list as it arrives, and cuts it into shares of about equal work.

use super::reading::ListReader;
use super::shares::Queue;
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text::Records;

/// The work of a record, where a plain 9×9 is 1. Rough figures serve.
fn weight_of(other: &Result<Puzzle, Error>) -> usize {
    other.as_ref().map_or(4, |puzzle| puzzle.size().pow(2) / 2)
}

/// A reader, and the records that it has read and nobody has taken.
#[derive(Default)]
pub(crate) struct Cutter {
    reader: ListReader,
    queue: Queue,
    /// The weight of the records not yet taken.
    pub waiting: usize,
    /// The weight of all records so far.
    pub weight_read: u64,
    /// The number of records so far.
    pub records_read: u64,
}

impl Cutter {
    /// Reads the next piece of the list, or with `last` its final one. What was read before an
    /// error can still be taken.
    pub fn push(&mut self, piece: &[u8], last: bool) -> Result<(), Error> {
        let mut records = std::mem::take(&mut self.queue).rest();
        let (plain, others) = (records.plain.len(), records.others.len());
        let read = self.reader.push(piece, last, &mut records);
        let mut weight = records.plain.len() - plain;
        for (_, other) in &records.others[others..] {
            weight += weight_of(other);
        }
        self.waiting += weight;
        self.weight_read += weight as u64;
        self.records_read += (records.len() - plain - others) as u64;
        self.queue = Queue::of(records);
        read
    }

    /// Makes a line that ended an earlier reading a failed record, without reading it.
    #[cfg(feature = "full")]
    #[cfg_attr(not(any(test, feature = "wasm")), allow(dead_code, reason = "panics unwind"))]
    pub fn avoid(&mut self, line: usize, cause: String) {
        self.reader.complete.fatal_lines.0.push((line, cause));
    }

    /// The next records, as many as it takes to reach the weight `wanted`.
    pub fn take(&mut self, wanted: usize) -> Option<Records> {
        let (wanted, start) = (wanted.min(self.waiting), self.queue.next);
        let (mut length, mut weight) = (0, 0);
        for (place, other) in &self.queue.others {
            let plain_before = place - start - length;
            if weight + plain_before >= wanted {
                break;
            }
            length += plain_before + 1;
            weight += plain_before + weight_of(other);
        }
        let plain_after = wanted.saturating_sub(weight);
        self.waiting -= weight + plain_after;
        (wanted > 0).then(|| self.queue.take(length + plain_after))
    }
}
