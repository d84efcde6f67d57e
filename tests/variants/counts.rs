//! Counts that are known, or that two engines must agree on.

use crate::DIGITS;
use crate::oracle::Case;
use lowbit_sudoku::{Budget, Grid, Puzzle, Search, Status, count};

fn count_all(puzzle: &Puzzle) -> u64 {
    let found = count(puzzle, u64::MAX).unwrap();
    assert!(found.exact);
    found.count
}

#[test]
fn empty_grids_have_their_known_counts() {
    let diagonal = |case| Case { down: true, up: true, ..case };
    assert_eq!(count_all(&Case::blank(4, 2).puzzle()), 288);
    assert_eq!(count_all(&diagonal(Case::blank(4, 2)).puzzle()), 48);
    assert_eq!(count_all(&diagonal(Case::blank(6, 2)).puzzle()), 8640);
    // Boxes of one row leave the Latin squares.
    assert_eq!(count_all(&Case::blank(5, 1).puzzle()), 161_280);
}

#[test]
fn both_searches_count_as_the_fast_engine_does() {
    for grid in [
        ".1....7.....3..2...7...........71...6......4.3........4..5....3.2..8...........6.",
        ".42.6..7.9.......5.6..7..2.61..2..4...3..1......6..1....6....8.7...8.2...8....7..",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9.......",
    ] {
        let mut case = Case::read(grid, DIGITS);
        let expected = count_all(&Grid::new(&case.givens).unwrap().into());
        assert!(expected > 1);
        assert_eq!(count_all(&case.puzzle()), expected);
        // Regions take the search that learns.
        case.regions = Some((0..81).map(|cell| case.block(cell)).collect());
        assert_eq!(count_all(&case.puzzle()), expected);
    }
}

#[test]
fn a_hard_25x25_is_unknown_until_its_budget_suffices() {
    let case = Case::read(&include_str!("../data/hard-25x25.txt").replace('\n', ""), DIGITS);
    let mut search = Search::new(&case.puzzle()).unwrap();
    assert_eq!(search.verdict(&mut Budget::new(1000)).status, Status::Unknown);
    let answer = search.verdict(&mut Budget::new(500_000));
    assert_eq!(answer.status, Status::Unique);
    assert!(case.is_solved_by(answer.solution.unwrap().values()));
}
