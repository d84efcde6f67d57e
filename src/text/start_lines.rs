//! Where the records of a list start in its file, and what it calls them.

use std::ops::Range;

/// A line number a record. Records on consecutive lines share one entry, so a clean list has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StartLines {
    /// Each run's first record and that record's line.
    pub runs: Vec<(usize, usize)>,
    /// The plain records that have an id, ascending. Kept here, it leaves them plain.
    pub ids: Vec<(usize, Box<str>)>,
}

impl StartLines {
    /// Notes that `record` starts on `line`, and each later one on the next, until the next note.
    pub fn note(&mut self, record: usize, line: usize) {
        if self.runs.last().is_none_or(|&(first, start)| start + record - first != line) {
            self.runs.push((record, line));
        }
    }

    /// Notes a field of each clean line of `text` as the id of one of `records`.
    pub fn note_ids(&mut self, records: Range<usize>, mut text: &[u8], (at, mark): (usize, u8)) {
        for record in records {
            let end = memchr::memchr(b'\n', text).unwrap_or(0);
            let id = text[..end].split(|&byte| byte == mark).nth(at).map(<[u8]>::trim_ascii);
            let id = id.filter(|id| !id.is_empty()).and_then(|id| str::from_utf8(id).ok());
            self.ids.extend(id.map(|id| (record, id.into())));
            text = &text[end + 1..];
        }
    }

    pub fn id(&self, record: usize) -> Option<String> {
        let at = self.ids.binary_search_by_key(&record, |id| id.0).ok()?;
        Some(self.ids[at].1.to_string())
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
        if cfg!(feature = "full") {
            let [from, to] =
                [records.start, records.end].map(|at| self.ids.partition_point(|id| id.0 < at));
            part.ids
                .extend(self.ids[from..to].iter().map(|(at, id)| (at - records.start, id.clone())));
        }
        part
    }
}
