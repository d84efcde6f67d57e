//! What a run has come to, for its summary and its exit status.

use lowbit_sudoku::Status;

/// How many records ended in each way.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub unique: usize,
    pub multiple: usize,
    pub none: usize,
    pub unknown: usize,
    /// Done, where the command gives no verdict.
    pub done: usize,
    /// Sound, but the command could not do its work on it.
    pub refused: usize,
    pub invalid: usize,
}

impl Totals {
    pub fn add(&mut self, status: Status, puzzles: usize) {
        *match status {
            Status::Unique => &mut self.unique,
            Status::Multiple => &mut self.multiple,
            Status::None => &mut self.none,
            Status::Unknown => &mut self.unknown,
        } += puzzles;
    }

    pub fn merge(&mut self, other: Totals) {
        self.unique += other.unique;
        self.multiple += other.multiple;
        self.none += other.none;
        self.unknown += other.unknown;
        self.done += other.done;
        self.refused += other.refused;
        self.invalid += other.invalid;
    }

    /// Each total, with the name that the catalogue knows it by.
    pub fn named(&self) -> [(&'static str, usize); 7] {
        [
            ("unique", self.unique),
            ("multiple", self.multiple),
            ("none", self.none),
            ("unknown", self.unknown),
            ("done", self.done),
            ("refused", self.refused),
            ("invalid", self.invalid),
        ]
    }

    pub fn records(&self) -> usize {
        self.named().iter().map(|(_, records)| records).sum()
    }

    pub fn exit_status(&self) -> u8 {
        if self.invalid > 0 { 2 } else { u8::from(self.none + self.unknown + self.refused > 0) }
    }
}
