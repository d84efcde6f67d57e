//! Restarts and forgetting, forced far more often than a real search has them.

use super::*;
use crate::solve::general::backtrack::Backtracker;
use crate::{Grid, Puzzle};

/// A hard grid with a given taken out, so that conflicts and solutions alternate.
const LOOSE: &[u8; 81] =
    b"800000000003600000070090200050007000000045700000100030001000068008500010090000000";

fn solutions<S: Strategy>(mut search: S, mut meddle: impl FnMut(&mut S, usize)) -> Vec<String> {
    let mut solutions = Vec::new();
    for step in 0.. {
        match search.step() {
            Some(Progress::Solution(grid)) => solutions.push(grid.to_string()),
            Some(_) => break,
            None => meddle(&mut search, step),
        }
    }
    solutions.sort();
    solutions
}

#[test]
fn restarts_and_forgetting_neither_lose_nor_repeat_a_solution() {
    let puzzle = Puzzle::new(Grid::new(&LOOSE.map(|digit| digit - b'0')).unwrap());
    let (layout, allowed) = (Layout::new(9, &puzzle.rules).unwrap(), puzzle.allowed());
    let expected = solutions(Backtracker::new(&layout, &allowed), |_, _| {});
    assert!(expected.len() > 100);
    for period in [17, 41, 101] {
        let found = solutions(Learner::new(&layout, &allowed), |learner, step| {
            if step % period == 0 {
                learner.restarts = Restarts { run: 1, length: 1, conflicts: RESTART_UNIT };
            }
            if step % (period + 6) == 0 {
                learner.state.nogoods.halve(&mut learner.state.trail);
            }
        });
        assert!(found == expected, "{} solutions, not {}", found.len(), expected.len());
    }
}
