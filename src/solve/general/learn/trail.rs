//! Every change to the board in order, with its cause.

use crate::solve::general::board::{Board, Cause, Witness};
use crate::solve::general::candidate::Candidate;
use std::ops::Not;

/// The statement that a candidate is placed, or that it is removed.
//
//   bit  16 … 6   5 … 1   0
//        cell     digit   1 for "removed"
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(pub u32);

impl Literal {
    pub fn placed(candidate: Candidate) -> Literal {
        Literal((candidate.index() << 1) as u32)
    }

    pub fn removed(candidate: Candidate) -> Literal {
        !Literal::placed(candidate)
    }

    pub fn candidate(self) -> Candidate {
        Candidate::new(self.index() >> 6, self.index() >> 1 & 31)
    }

    pub fn is_removal(self) -> bool {
        self.0 & 1 != 0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn holds(self, board: &Board) -> bool {
        let candidate = self.candidate();
        let (has, met) = (board.has(candidate), board.is_met(candidate.cell()));
        (self.is_removal() & !has) | (!self.is_removal() & has & met)
    }
}

impl Not for Literal {
    type Output = Literal;
    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

/// When and why a candidate was settled. It is stale once that has been undone.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub cause: Cause,
    /// The number of guesses then in force.
    pub level: u16,
    /// Its place on the trail.
    pub time: u16,
}

#[derive(Clone)]
pub(super) struct Trail {
    pub facts: Vec<Literal>,
    /// Per guess in force, its place among the facts.
    guesses: Vec<usize>,
    records: Vec<Record>,
}

impl Trail {
    pub fn new(cells: usize) -> Trail {
        let from_the_start = Record { cause: Cause::Choice, level: 0, time: 0 };
        let records = vec![from_the_start; Candidate::new(cells, 0).index()];
        Trail { facts: Vec::new(), guesses: Vec::new(), records }
    }

    /// The number of guesses in force.
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    pub fn record(&self, literal: Literal) -> Record {
        self.records[literal.candidate().index()]
    }

    pub fn set_cause(&mut self, literal: Literal, cause: Cause) {
        self.records[literal.candidate().index()].cause = cause;
    }

    /// Makes the next fact a guess.
    pub fn open_level(&mut self) {
        self.guesses.push(self.facts.len());
    }

    pub fn last_guess(&self) -> Option<Literal> {
        self.guesses.last().map(|&at| self.facts[at])
    }

    #[cfg(debug_assertions)]
    pub fn is_guess(&self, time: usize) -> bool {
        self.guesses.contains(&time)
    }

    pub fn facts_before_last_guess(&self) -> &[Literal] {
        &self.facts[..self.guesses.last().copied().unwrap_or(self.facts.len())]
    }

    pub fn truncate(&mut self, level: usize) {
        self.facts.truncate(self.guesses[level]);
        self.guesses.truncate(level);
    }

    #[inline(always)]
    fn push(&mut self, fact: Literal, cause: Cause) {
        let (level, time) = (self.level() as u16, self.facts.len() as u16);
        self.records[fact.candidate().index()] = Record { cause, level, time };
        self.facts.push(fact);
    }
}

impl Witness for Trail {
    #[inline(always)]
    fn placed(&mut self, candidate: Candidate, cause: Cause) {
        self.push(Literal::placed(candidate), cause);
    }

    #[inline(always)]
    fn removed(&mut self, candidate: Candidate, cause: Cause) {
        self.push(Literal::removed(candidate), cause);
    }
}
