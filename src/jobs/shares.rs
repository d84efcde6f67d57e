//! Deals a list out in shorter ones.

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text::Records;
use std::collections::VecDeque;
use std::mem::take;

/// Records that are taken from the front.
#[derive(Default)]
pub(super) struct Queue {
    /// The plain records and the lines, those already taken among them.
    records: Records,
    /// The other records that are left, each with its place.
    pub others: VecDeque<(usize, Result<Puzzle, Error>)>,
    /// The place of the next record.
    pub next: usize,
    end: usize,
    plain_taken: usize,
}

impl Queue {
    pub fn of(mut records: Records) -> Queue {
        let end = records.len();
        Queue { others: take(&mut records.others).into(), records, next: 0, end, plain_taken: 0 }
    }

    /// The next `length` records, as a list of their own.
    pub fn take(&mut self, length: usize) -> Records {
        if length == self.end {
            return take(self).rest();
        }
        let (start, end) = (self.next, self.next + length);
        let mut share = Records::default();
        while self.others.front().is_some_and(|&(place, _)| place < end)
            && let Some((place, other)) = self.others.pop_front()
        {
            share.others.push((place - start, other));
        }
        share.plain = self.records.plain[self.plain_taken..][..length - share.others.len()].into();
        share.lines = self.records.lines.of(start..end);
        (self.next, self.plain_taken) = (end, self.plain_taken + share.plain.len());
        share
    }

    /// The records that are left, in the memory that they have.
    pub fn rest(self) -> Records {
        let Queue { mut records, others, next, end, plain_taken } = self;
        records.others = others.into();
        if next > 0 {
            records.others.iter_mut().for_each(|(place, _)| *place -= next);
            records.plain.drain(..plain_taken);
            records.lines = records.lines.of(next..end);
        }
        records
    }
}

impl Records {
    /// Cuts the list into at most `parts` lists of about the same length, none of them empty, to
    /// share it between threads.
    pub fn split(self, parts: usize) -> Vec<Records> {
        let (total, length) = (self.len(), self.len().div_ceil(parts.max(1)).max(1));
        let mut queue = Queue::of(self);
        (0..total).step_by(length).map(|start| queue.take(length.min(total - start))).collect()
    }
}
