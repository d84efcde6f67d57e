//! Grids that trap a search, each held to a budget of nodes.

use crate::DIGITS;
use crate::oracle::Case;
use lowbit_sudoku::{Budget, Search, Status};

/// The verdict within `nodes`, with its solution checked.
fn verdict(case: &Case, nodes: u64) -> Status {
    let answer = Search::new(&case.puzzle()).unwrap().verdict(&mut Budget::new(nodes));
    assert!(answer.solution.is_none_or(|grid| case.is_solved_by(grid.values())));
    answer.status
}

/// Checks a table of a 9×9 grid and its number of solutions, with 2 for several.
fn check_table(table: &str, nodes: u64) {
    assert!(table.lines().count() > 10);
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let solutions: usize = fields[1].parse().unwrap();
        let expected = [Status::None, Status::Unique, Status::Multiple][solutions];
        assert_eq!(verdict(&Case::read(fields[0], DIGITS), nodes), expected, "{line}");
    }
}

#[test]
fn grids_that_broke_other_solvers_are_quick() {
    check_table(include_str!("../data/troublesome.tsv"), 200);
}

#[test]
fn grids_from_hill_climbing_are_bounded() {
    check_table(include_str!("../data/climbed.tsv"), 2500);
}

#[test]
fn thirteen_cells_cannot_share_twelve_digits() {
    let mut case = Case::blank(25, 5);
    case.banned = (0..13).flat_map(|cell| (13..=25).map(move |digit| (cell, digit))).collect();
    assert_eq!(verdict(&case, 50_000), Status::None);
}

#[test]
fn thirteen_rows_cannot_put_a_digit_in_twelve_columns() {
    let mut case = Case::blank(25, 5);
    let is_banned = |cell: &usize| (cell / 25).is_multiple_of(2) && (cell % 25).is_multiple_of(2);
    case.banned = (0..625).filter(is_banned).map(|cell| (cell, 1)).collect();
    assert_eq!(verdict(&case, 200_000), Status::None);
}

#[test]
fn cages_that_miss_the_total_of_their_rows_fail_at_once() {
    let mut case = Case::blank(16, 4);
    case.cages = (0..16).map(|column| (25, vec![column, 16 + column, 32 + column])).collect();
    assert_eq!(verdict(&case, 1000), Status::None);
}

#[test]
fn empty_grids_are_quick_under_every_rule() {
    for (size, box_rows) in [(9, 3), (12, 3), (16, 4), (25, 5)] {
        let blank = || Case::blank(size, box_rows);
        for case in [
            blank(),
            Case { down: true, up: true, ..blank() },
            Case { knight: true, ..blank() },
            Case { king: true, ..blank() },
        ] {
            assert_eq!(verdict(&case, 300_000), Status::Multiple, "{case:?}");
        }
    }
}
