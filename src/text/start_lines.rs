//! Where the records of a list start in its file.

use std::ops::Range;

/// A line number a record. Records on consecutive lines share one entry, so a clean list has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StartLines {
    /// Each run's first record and that record's line.
    pub runs: Vec<(usize, usize)>,
}

impl StartLines {
    /// Notes that `record` starts on `line`, and each later one on the next, until the next note.
    pub fn note(&mut self, record: usize, line: usize) {
        if self.runs.last().is_none_or(|&(first, start)| start + record - first != line) {
            self.runs.push((record, line));
        }
    }

    /// The line of `record`, from 1.
    pub fn get(&self, record: usize) -> usize {
        let later = self.runs.partition_point(|&(first, _)| first <= record);
        self.runs[..later].last().map_or(record + 1, |&(first, start)| start + record - first)
    }

    /// The lines of these records, which become the records from 0 on.
    pub fn of(&self, records: Range<usize>) -> StartLines {
        let mut part = StartLines::default();
        if !records.is_empty() {
            part.note(0, self.get(records.start));
        }
        let later = self.runs.partition_point(|&(first, _)| first <= records.start);
        for &(first, line) in self.runs[later..].iter().take_while(|run| run.0 < records.end) {
            part.note(first - records.start, line);
        }
        part
    }
}
