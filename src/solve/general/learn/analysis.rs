//! Turns a conflict into a nogood: the cut at the first unique implication point, minimised.

use super::order::Order;
use super::state::State;
use super::trail::Literal;
use crate::probe::{Path, reached};
use crate::solve::general::board::Cause;
use crate::solve::general::candidate::Candidate;

/// How far back to look for proof that a literal follows from the others.
const MOST_DEPTH: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the nogood or follows from it.
    Covered,
    /// It does not follow from the nogood.
    Independent,
}

pub(super) struct Analysis {
    /// The literal from the last level first, then one from the highest level of the rest.
    pub nogood: Vec<Literal>,
    /// The number of levels in the nogood.
    pub glue: u16,
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// Per level, whether the nogood has a literal of it.
    levels: Vec<bool>,
}

impl Analysis {
    pub fn new(cells: usize) -> Analysis {
        let marks = vec![Mark::Unseen; Candidate::new(cells, 0).index()];
        Analysis { nogood: Vec::new(), glue: 0, marks, marked: Vec::new(), levels: Vec::new() }
    }

    /// Finds the nogood, and returns the lowest level at which it denies its first literal.
    pub fn run(&mut self, state: &mut State, conflict: Cause, order: &mut Order) -> usize {
        self.cut(state, conflict);
        order.blame(&self.marked);
        self.minimise(state);
        state.board.work += 4 * self.marked.len();
        for fact in self.marked.drain(..) {
            self.marks[fact.candidate().index()] = Mark::Unseen;
        }
        let level = |at: usize| state.trail.record(self.nogood[at]).level;
        let Some(highest) = (1..self.nogood.len()).max_by_key(|&at| level(at)) else { return 0 };
        let level = level(highest);
        self.nogood.swap(1, highest);
        level.into()
    }

    /// Replaces facts of the last level by their reasons, latest first, until one is left.
    fn cut(&mut self, state: &mut State, conflict: Cause) {
        let (mut cause, mut effect) = (conflict, None);
        let (mut time, mut pending) = (state.trail.facts.len(), 0);
        self.nogood.clear();
        loop {
            match cause {
                Cause::Nogood(number) => state.nogoods.mark_used(number),
                Cause::Filter(_) => reached(Path::ConstraintUsed),
                _ => {}
            }
            state.explain(cause, effect, |mut fact| {
                let record = state.trail.record(fact);
                let level = usize::from(record.level);
                // One placement stands for the many removals that it made: a third of the length.
                if let Cause::Placed(placed) = record.cause
                    && level < state.trail.level()
                {
                    fact = Literal::placed(placed);
                }
                if level > 0 && self.mark_of(fact) == Mark::Unseen {
                    self.mark(fact, Mark::Covered);
                    if level == state.trail.level() {
                        pending += 1;
                    } else {
                        self.nogood.push(fact);
                    }
                }
            });
            time -= 1;
            while self.mark_of(state.trail.facts[time]) == Mark::Unseen {
                time -= 1;
            }
            let fact = state.trail.facts[time];
            pending -= 1;
            if pending == 0 {
                return self.nogood.insert(0, fact);
            }
            (cause, effect) = (state.trail.record(fact).cause, Some(fact));
        }
    }

    /// Drops the literals that follow from the others.
    fn minimise(&mut self, state: &State) {
        self.levels.clear();
        self.levels.resize(state.trail.level() + 1, false);
        for &fact in &self.nogood {
            self.levels[usize::from(state.trail.record(fact).level)] = true;
        }
        self.glue = self.levels.iter().filter(|&&present| present).count() as u16;
        let mut nogood = std::mem::take(&mut self.nogood);
        let first = nogood[0];
        nogood.retain(|&fact| fact == first || !self.reasons_are_covered(state, fact, 0));
        self.nogood = nogood;
    }

    fn reasons_are_covered(&mut self, state: &State, fact: Literal, depth: usize) -> bool {
        let cause = state.trail.record(fact).cause;
        let mut covered = !matches!(cause, Cause::Choice) && depth < MOST_DEPTH;
        state.explain(cause, Some(fact), |reason| {
            covered = covered && self.is_covered(state, reason, depth + 1);
        });
        covered
    }

    #[inline(always)]
    fn is_covered(&mut self, state: &State, fact: Literal, depth: usize) -> bool {
        let level = usize::from(state.trail.record(fact).level);
        match self.mark_of(fact) {
            _ if level == 0 => true,
            Mark::Covered => true,
            Mark::Independent => false,
            Mark::Unseen => {
                let covered = self.levels[level] && self.reasons_are_covered(state, fact, depth);
                self.mark(fact, if covered { Mark::Covered } else { Mark::Independent });
                covered
            }
        }
    }

    fn mark_of(&self, fact: Literal) -> Mark {
        self.marks[fact.candidate().index()]
    }

    fn mark(&mut self, fact: Literal, mark: Mark) {
        self.marks[fact.candidate().index()] = mark;
        self.marked.push(fact);
    }
}
