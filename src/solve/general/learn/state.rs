//! The board with everything that acts on it, and the reasons for what they did.

use super::nogoods::Nogoods;
use super::trail::{Literal, Trail};
use crate::grid::bits;
use crate::solve::general::board::{Board, Cause};
use crate::solve::general::candidate::Candidate;
use crate::solve::general::propagate::{Filters, Propagators};

#[derive(Clone)]
pub(super) struct State {
    pub board: Board,
    pub trail: Trail,
    pub nogoods: Nogoods,
    rules: Propagators,
    filters: Filters,
    /// How many facts of the trail the nogoods and the filters have heard of.
    heard: usize,
}

impl State {
    pub fn new(mut board: Board, rules: Propagators, filters: Filters) -> State {
        board.work += filters.setup_work;
        let trail = Trail::new(board.geometry.cells);
        State { board, trail, nogoods: Nogoods::new(), rules, filters, heard: 0 }
    }

    /// Applies the constraints and the nogoods, cheapest first, until they change nothing or one fails.
    pub fn propagate(&mut self) -> Result<(), Cause> {
        let State { board, trail, nogoods, rules, filters, heard } = self;
        loop {
            rules.place_singles(board, trail).map_err(|need| Cause::Need(need as u16))?;
            let known = trail.facts.len();
            while *heard < known && trail.facts.len() == known {
                let fact = trail.facts[*heard];
                *heard += 1;
                filters.wake(fact.candidate().cell());
                nogoods.notice(fact, board, |board, literal, cause| {
                    establish(board, trail, rules, !literal, cause);
                })?;
            }
            if trail.facts.len() == known && !filters.apply_next(board, trail)? {
                return Ok(());
            }
        }
    }

    /// Makes a literal true that is neither true nor false yet.
    pub fn establish(&mut self, literal: Literal, cause: Cause) {
        establish(&mut self.board, &mut self.trail, &self.rules, literal, cause);
    }

    pub fn guess(&mut self, candidate: Candidate) {
        self.board.save();
        self.trail.open_level();
        self.establish(Literal::placed(candidate), Cause::Choice);
    }

    /// Keeps the first `level` guesses, which must be fewer than there are.
    pub fn go_back(&mut self, level: usize) {
        self.board.restore(level);
        self.trail.truncate(level);
        self.filters.rest();
        self.heard = self.trail.facts.len();
    }

    /// Lists the earlier facts by which `cause` forced `effect`, or failed if there is no effect.
    /// There must be a guess in force. Facts that hold without any guess may be left out.
    #[inline(always)]
    pub fn explain(&self, cause: Cause, effect: Option<Literal>, mut list: impl FnMut(Literal)) {
        let board = &self.board;
        let mut list_other = |fact: Literal| {
            if effect != Some(!fact) {
                list(fact);
            }
        };
        match cause {
            Cause::Choice => {}
            Cause::Placed(candidate) => list(Literal::placed(candidate)),
            Cause::Need(need) => {
                for option in bits(board.first_saved_options(need.into())) {
                    list_other(Literal::removed(board.geometry.candidate(need.into(), option)));
                }
            }
            Cause::Nogood(number) => {
                self.nogoods.literals(number).iter().copied().for_each(list_other);
            }
            Cause::Filter(number) => {
                let time = effect.map_or(u16::MAX, |effect| self.trail.record(effect).time);
                for &cell in self.filters.cells(number) {
                    self.describe_cell(cell.into(), time, &mut list);
                }
            }
        }
    }

    /// Lists the facts that gave `cell` the digits that it had just before `time`.
    fn describe_cell(&self, cell: usize, time: u16, list: &mut impl FnMut(Literal)) {
        let is_earlier = |fact: &Literal| self.trail.record(*fact).time < time;
        let digits = self.board.options(cell);
        if self.board.is_met(cell) {
            let placed = Literal::placed(Candidate::new(cell, digits.trailing_zeros() as usize));
            if is_earlier(&placed) {
                return list(placed);
            }
        }
        let gone = bits(self.board.first_saved_options(cell) & !digits);
        gone.map(|digit| Literal::removed(Candidate::new(cell, digit)))
            .filter(is_earlier)
            .for_each(list);
    }
}

fn establish(
    board: &mut Board,
    trail: &mut Trail,
    rules: &Propagators,
    fact: Literal,
    cause: Cause,
) {
    if fact.is_removal() {
        board.remove(fact.candidate(), cause, trail);
    } else {
        rules.place(board, fact.candidate(), cause, trail);
    }
}
