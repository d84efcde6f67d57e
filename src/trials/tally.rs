//! What a run of trials has covered.

use crate::probe::{PATHS, Path, seen};
use crate::puzzle::Puzzle;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Default)]
pub(super) struct Tally {
    pub sizes: BTreeMap<usize, u64>,
    /// The puzzles that had both of two rules, or one.
    pub mixes: BTreeMap<(&'static str, &'static str), u64>,
    pub events: BTreeMap<&'static str, u64>,
    pub paths: BTreeMap<Path, u64>,
}

impl Tally {
    pub fn add(&mut self, puzzle: &Puzzle) {
        *self.sizes.entry(puzzle.size()).or_default() += 1;
        let keys = Vec::from_iter(puzzle.rules.stated().into_iter().map(|it| it.0));
        for &key in &keys {
            keys.iter().for_each(|&other| *self.mixes.entry((key, other)).or_default() += 1);
        }
    }

    pub fn note(&mut self, event: &'static str) {
        *self.events.entry(event).or_default() += 1;
    }

    pub fn with_paths(self) -> Tally {
        let taken = |&path: &Path| (path, seen::TAKEN.with(|taken| taken[path as usize].take()));
        Tally { paths: PATHS.iter().map(taken).collect(), ..self }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let alone = self.mixes.iter().filter(|((key, other), _)| key == other);
        let rules: BTreeMap<_, _> = alone.map(|((key, _), count)| (key, count)).collect();
        let Tally { sizes, events, paths, .. } = self;
        write!(f, "\nsizes {sizes:?}\nrules {rules:?}\nchecks {events:?}\npaths {paths:?}")
    }
}
