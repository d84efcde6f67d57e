//! In a debug build, holds every reason and every nogood against a known solution.
//!
//! An unsound step is hard to notice later, because all that it does is lose solutions. So at the
//! first conflict, before anything is learnt, a short search that needs no reasons looks for one.
//! The property tests plant one instead, which also serves puzzles too hard for that.

use super::state::State;
use super::trail::Literal;
use crate::grid::{Grid, bits};
use crate::probe::{Path, reached};
use crate::solve::general::board::{Board, Cause};
use crate::solve::general::candidate::Candidate;

/// The most steps in the search for a solution.
const REHEARSAL: usize = 400;

pub(super) struct Audit {
    /// A solution that has not been reported yet.
    known: Option<Grid>,
    has_looked: bool,
    /// How many facts of the trail have had their reasons checked.
    checked: usize,
}

impl Audit {
    pub fn new(_board: &Board) -> Audit {
        #[cfg(not(test))]
        let known = None;
        #[cfg(test)]
        let known = crate::probe::seen::PLANTED.with_borrow(Clone::clone).filter(|grid| {
            grid.filled().all(|(cell, it)| _board.has(Candidate::new(cell.index(), it.index())))
        });
        Audit { has_looked: known.is_some(), known, checked: 0 }
    }

    /// Checks what propagation has done, and the conflict if it ended in one.
    pub fn propagation(&mut self, state: &State, floor: usize, conflict: Option<Cause>) {
        if conflict.is_some() && state.trail.level() > floor && !self.has_looked {
            (self.known, self.has_looked, self.checked) = (rehearse(state, floor), true, 0);
        }
        let facts = &state.trail.facts;
        for &fact in facts.iter().skip(std::mem::replace(&mut self.checked, facts.len())) {
            let record = state.trail.record(fact);
            if record.level > 0 && !matches!(record.cause, Cause::Choice) {
                self.check_reason(state, record.cause, Some(fact));
            }
        }
        if let Some(conflict) = conflict.filter(|_| state.trail.level() > 0) {
            self.check_reason(state, conflict, None);
        }
        // This covers the facts that have no reason, too.
        let Some(known) = &self.known else { return };
        match facts.iter().position(|&fact| !is_true(fact, known)) {
            Some(time) => assert!(state.trail.is_guess(time), "no guess led away from {known}"),
            None => assert!(conflict.is_none(), "a conflict on the way to {known}"),
        }
    }

    fn check_reason(&self, state: &State, cause: Cause, effect: Option<Literal>) {
        let Some(known) = &self.known else { return };
        let time = effect.map_or(u16::MAX, |effect| state.trail.record(effect).time);
        let mut is_sound = effect.is_some_and(|effect| is_true(effect, known));
        state.explain(cause, effect, |reason| {
            assert!(reason.holds(&state.board), "a reason does not hold");
            assert!(state.trail.record(reason).time < time, "a reason comes after its effect");
            is_sound |= !is_true(reason, known);
        });
        assert!(is_sound, "a reason rules out {known}");
    }

    pub fn nogood(&self, nogood: &[Literal]) {
        let Some(known) = &self.known else { return };
        reached(Path::Audit);
        assert!(!nogood.iter().all(|&fact| is_true(fact, known)), "a nogood rules out {known}");
    }

    /// Notes that the trail has been cut back.
    pub fn rewind(&mut self, state: &State) {
        self.checked = self.checked.min(state.trail.facts.len());
    }

    pub fn solution(&mut self, grid: &Grid) {
        self.known.take_if(|known| known == grid);
    }

    pub fn end(&self) {
        assert_eq!(self.known, None, "the search ended without a solution that is known");
    }
}

fn is_true(fact: Literal, solution: &Grid) -> bool {
    let candidate = fact.candidate();
    let is_placed = usize::from(solution.values()[candidate.cell()]) == candidate.digit() + 1;
    is_placed != fact.is_removal()
}

/// A solution above the floor, by plain backtracking.
fn rehearse(state: &State, floor: usize) -> Option<Grid> {
    let mut state = state.clone();
    state.go_back(floor);
    for _ in 0..REHEARSAL {
        if state.propagate().is_err() {
            let guess = state.trail.last_guess().filter(|_| state.trail.level() > floor)?;
            state.go_back(state.trail.level() - 1);
            state.establish(!guess, Cause::Choice);
            continue;
        }
        let cells = state.board.open_options().take(state.board.geometry.cells).enumerate();
        let open = cells.filter(|&(_, digits)| digits != 0);
        let Some((cell, digits)) = open.min_by_key(|(_, digits)| digits.count_ones()) else {
            return Some(state.board.solution());
        };
        state.guess(Candidate::new(cell, bits(digits).next()?));
    }
    None
}
