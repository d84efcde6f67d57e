//! Rules that make no sense get an error that points at the place.

use crate::oracle::Case;
use lowbit_sudoku::{BoxShape, ErrorCode, Puzzle, solve};

fn message(puzzle: &Puzzle) -> String {
    let error = solve(puzzle).unwrap_err();
    assert_eq!(error.code, ErrorCode::InvalidArgument);
    error.message
}

#[test]
fn cages() {
    for (sum, cells, expected) in [
        (5, vec![], "Cage 2 has no cells."),
        (5, vec![10, 11, 10], "Cage 2 at r2c2 has r2c2 twice."),
        (5, vec![81], "Cage 2 has cell 81, but the cells of a 9×9 grid go from 0 to 80."),
        (0, vec![10], "Cage 2 at r2c2 cannot add up to 0: the least for 1 cell is 1."),
        (5, vec![10, 11, 12], "Cage 2 at r2c2 cannot add up to 5: the least for 3 cells is 6."),
        (18, vec![10, 11], "Cage 2 at r2c2 cannot add up to 18: the most for 2 cells is 17."),
        (
            50,
            (10..20).collect(),
            "Cage 2 at r2c2 has 10 cells, but there are only 9 different digits.",
        ),
    ] {
        let case = Case { cages: vec![(3, vec![0, 1]), (sum, cells)], ..Case::blank(9, 3) };
        assert_eq!(message(&case.puzzle()), expected);
    }
}

#[test]
fn regions() {
    for (regions, expected) in [
        (vec![0; 15], "The regions cover 15 cells, not 16."),
        ([[0; 4], [1; 4], [2; 4], [2, 3, 3, 3]].concat(), "The region at r3c1 has 5 cells, not 4."),
        ([[0; 4], [1; 4], [2; 4], [9, 3, 3, 3]].concat(), "The region at r4c1 has 1 cell, not 4."),
    ] {
        let case = Case { regions: Some(regions), ..Case::blank(4, 2) };
        assert_eq!(message(&case.puzzle()), expected);
    }
}

#[test]
fn extra_regions() {
    let with = |extra_regions| Case { extra_regions, ..Case::blank(4, 2) }.puzzle();
    for (cells, expected) in [
        (vec![5, 6, 9], "Extra region 1 at r2c2 has 3 cells, not 4."),
        (vec![5, 6, 9, 9], "Extra region 1 at r2c2 has r3c2 twice."),
        (
            vec![5, 6, 9, 16],
            "Extra region 1 at r2c2 has cell 16, but the cells of a 4×4 grid go from 0 to 15.",
        ),
    ] {
        assert_eq!(message(&with(vec![cells])), expected);
    }
    assert!(solve(&with(vec![vec![5, 6, 9, 10]; 100])).is_ok());
    assert_eq!(solve(&with(vec![vec![5, 6, 9, 10]; 101])).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn boxes() {
    let prime = Case::blank(7, 0).puzzle();
    assert_eq!(message(&prime), "No boxes fit a 7×7 grid: it needs jigsaw regions.");
    let mut puzzle = Case::blank(9, 3).puzzle();
    for (rows, columns) in [(2, 3), (0, 9), (255, 255)] {
        puzzle.rules.box_shape = Some(BoxShape { rows, columns });
        let expected =
            format!("Boxes of {rows}×{columns} do not fit a 9×9 grid: a box needs 9 cells.");
        assert_eq!(message(&puzzle), expected);
    }
}
