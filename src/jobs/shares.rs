//! Deals a list out in shorter ones.

use crate::text::Records;

/// Records, and how many of them have been taken from the front.
#[derive(Default)]
pub(super) struct Queue {
    pub records: Records,
    pub plain_taken: usize,
    pub others_taken: usize,
}

impl Queue {
    /// The place of the next record.
    pub fn taken(&self) -> usize {
        self.plain_taken + self.others_taken
    }

    /// The next `length` records, as a list of their own.
    pub fn take(&mut self, length: usize) -> Records {
        let (start, end) = (self.taken(), self.taken() + length);
        if length == self.records.len() {
            return std::mem::take(&mut self.records);
        }
        let mut share = Records::default();
        for (place, other) in &self.records.others[self.others_taken..] {
            if *place >= end {
                break;
            }
            share.others.push((place - start, other.clone()));
        }
        share.plain = self.records.plain[self.plain_taken..][..length - share.others.len()].into();
        share.lines = self.records.lines.of(start..end);
        self.plain_taken += share.plain.len();
        self.others_taken += share.others.len();
        share
    }

    /// Frees the room of what has been taken.
    #[cfg(any(feature = "cli", feature = "wasm"))]
    pub fn forget_taken(&mut self) {
        let (taken, records) = (self.taken(), &mut self.records);
        records.lines = records.lines.of(taken..records.len());
        records.plain.drain(..self.plain_taken);
        records.others.drain(..self.others_taken);
        records.others.iter_mut().for_each(|(place, _)| *place -= taken);
        (self.plain_taken, self.others_taken) = (0, 0);
    }
}

impl Records {
    /// Cuts the list into at most `parts` lists of about the same length, none of them empty, to
    /// share it between threads.
    pub fn split(self, parts: usize) -> Vec<Records> {
        let (total, length) = (self.len(), self.len().div_ceil(parts.max(1)).max(1));
        let mut queue = Queue { records: self, ..Queue::default() };
        (0..total).step_by(length).map(|start| queue.take(length.min(total - start))).collect()
    }
}
