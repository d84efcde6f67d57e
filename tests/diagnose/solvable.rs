//! Several solutions, and a player's mistakes.

use crate::{CLASSIC, MINIMAL, SOLVED, diagnosed, edited, indices, puzzle, status};
use lowbit_sudoku::{Digit, DigitSet, Puzzle, Status, count};

fn marked(puzzle: &Puzzle, others: DigitSet, marks: &[(usize, &[u8])]) -> Option<Vec<DigitSet>> {
    let mut sets = vec![others; puzzle.size().pow(2)];
    for &(cell, digits) in marks {
        sets[cell] = digits.iter().filter_map(|&digit| Digit::new(digit)).collect();
    }
    Some(sets)
}

fn check_several(open: &Puzzle) {
    let diagnosis = diagnosed(open);
    assert_eq!((diagnosis.status, diagnosis.complete), (Status::Multiple, true));
    assert_eq!(diagnosis.count.count, count(open, 1000).unwrap().count);
    for (cell, possible) in diagnosis.possible.iter().enumerate() {
        let given = open.givens.values()[cell];
        let fits = |digit: &Digit| {
            [0, digit.get()].contains(&given)
                && status(&edited(open, &[(cell, digit.get())])) != Status::None
        };
        assert_eq!(*possible, DigitSet::all(open.size()).iter().filter(fits).collect());
    }
    let [first, second] = &diagnosis.solutions[..] else { panic!("not two solutions") };
    assert_ne!(first, second);
    for solution in [first, second] {
        assert!(
            open.givens.values().iter().zip(solution.values()).all(|(&a, &b)| a == 0 || a == b)
        );
        let mut full = open.clone();
        full.givens = solution.clone();
        assert_eq!(status(&full), Status::Unique);
    }
}

#[test]
fn each_cell_has_the_digits_that_some_solution_has_there() {
    check_several(&edited(&puzzle(MINIMAL), &[(0, 0)]));
    check_several(&edited(&puzzle(MINIMAL), &[(0, 0), (11, 0), (12, 0), (19, 0)]));
    check_several(&puzzle(&".".repeat(81)));
    check_several(&puzzle("1..............2"));
    #[cfg(feature = "full")]
    check_several(&puzzle(&format!(
        r#"{{"givens":"{:.<36}","rules":{{"antiKnight":true}}}}"#,
        "12"
    )));
}

#[test]
fn the_message_counts_solutions_and_cells() {
    let rectangle = edited(&puzzle(SOLVED), &[(32, 0), (35, 0), (41, 0), (44, 0)]);
    assert_eq!(
        diagnosed(&rectangle).message,
        "2 solutions. They differ in 4 cells, so a clue is probably missing."
    );
    assert!(diagnosed(&puzzle(&".".repeat(81))).message.starts_with("At least 1000 solutions."));
}

#[test]
fn wrong_entries_and_marks_are_named_but_not_the_right_digits() {
    let mut played = puzzle(CLASSIC);
    assert_eq!(diagnosed(&played).message, "Exactly one solution.");
    played.entries = Some(puzzle(&format!("{:.<81}", "..4")).givens);
    assert_eq!(diagnosed(&played).message, "Exactly one solution. Every entry so far is right.");

    played.entries = Some(puzzle(&format!("{:.<81}", "..42")).givens);
    // Marks under a given or an entry are left over, and no mistake.
    let marks = [(0, &[1][..]), (2, &[1]), (5, &[2, 8]), (6, &[1, 4])];
    played.marks = marked(&played, DigitSet::EMPTY, &marks);
    let diagnosis = diagnosed(&played);
    assert_eq!(indices(&diagnosis.wrong_entries), [3]);
    assert_eq!(indices(&diagnosis.wrong_marks), [6]);
    assert_eq!(diagnosis.solutions, []);
    assert_eq!(
        diagnosis.message,
        "Exactly one solution. The entry in r1c4 is wrong. \
         The pencil marks in r1c7 have lost the right digit."
    );
}

#[test]
fn with_several_solutions_an_entry_is_wrong_only_if_none_has_it() {
    let mut played = puzzle(&format!("{:.<81}", "1"));
    played.entries = Some(puzzle(&format!("{:.<81}", ".2........1")).givens);
    assert_eq!(indices(&diagnosed(&played).wrong_entries), [10]);
}

#[test]
fn pasted_candidates_that_lost_a_digit_are_the_cause() {
    let mut pasted = puzzle(CLASSIC);
    pasted.candidates = marked(&pasted, DigitSet::all(9), &[(2, &[1, 2])]);
    let diagnosis = diagnosed(&pasted);
    assert_eq!(indices(&diagnosis.wrong_marks), [2]);
    assert_eq!(
        diagnosis.message,
        "No solution. The pencil marks in r1c3 have lost the right digit."
    );
}
