//! Small budgets and large grids.

use crate::{CLASSIC, MINIMAL, diagnosed, edited, indices, puzzle, status};
use lowbit_sudoku::{Budget, Status, diagnose};

#[test]
fn a_clash_needs_no_budget() {
    let diagnosis = diagnose(&edited(&puzzle(CLASSIC), &[(2, 5)]), &mut Budget::new(0)).unwrap();
    assert_eq!((diagnosis.status, diagnosis.complete), (Status::None, false));
    assert_eq!(indices(&diagnosis.conflict), [0, 2]);
}

#[test]
fn a_spent_budget_cuts_lists_short_and_never_makes_them_false() {
    let sound = puzzle(MINIMAL);
    let mut played = edited(&sound, &[(0, 0), (11, 0)]);
    played.entries = Some(puzzle(&format!("{:.<81}", "7123")).givens);
    for typed in [edited(&sound, &[(1, 2)]), edited(&sound, &[(1, 8)]), played, sound] {
        let whole = diagnosed(&typed);
        for nodes in (0..40).chain((6..22).map(|power| 1 << power)) {
            let mut budget = Budget::new(nodes);
            let part = diagnose(&typed, &mut budget).unwrap();
            // Callers take a budget that is not used up to mean that more would change nothing.
            assert!(budget.left() == 0 || part == whole, "{nodes}");
            assert!(!part.complete || part == whole, "{nodes}");
            assert!([Status::Unknown, whole.status].contains(&part.status));
            assert!(part.repairs.iter().all(|repair| whole.repairs.contains(repair)));
            assert!(part.wrong_entries.iter().all(|cell| whole.wrong_entries.contains(cell)));
            assert!(part.possible.iter().zip(&whole.possible).all(|(&a, &b)| (a - b).is_empty()));
            if part.status == Status::None {
                let conflict = indices(&part.conflict);
                let others: Vec<_> =
                    (0..81).filter(|cell| !conflict.contains(cell)).map(|cell| (cell, 0)).collect();
                assert_eq!(status(&edited(&typed, &others)), Status::None);
            }
        }
    }
}

#[test]
#[cfg(feature = "full")]
fn large_grids_get_their_repair_within_a_million_nodes() {
    for size in [12, 16, 25] {
        let sound = crate::dug(size, "");
        let strays = (0..size * size).filter(|&cell| sound.givens.values()[cell] == 0);
        let slips = strays.flat_map(|cell| (1..=size as u8).map(move |digit| (cell, digit)));
        let is_hidden = |&slip: &(usize, u8)| {
            let typed = edited(&sound, &[slip]);
            diagnose(&typed, &mut Budget::new(0)).unwrap().clashes.is_empty()
                && status(&typed) == Status::None
        };
        let (cell, digit) = { slips }.find(is_hidden).unwrap();
        let mut budget = Budget::new(1_000_000);
        let diagnosis = diagnose(&edited(&sound, &[(cell, digit)]), &mut budget).unwrap();
        assert!(budget.left() > 0);
        let mut edits = diagnosis.repairs.iter().map(|repair| repair.edits[0]);
        assert!(edits.any(|edit| (edit.cell.index(), edit.digit) == (cell, 0)), "{size}");
    }
}

#[test]
#[cfg(feature = "full")]
fn the_work_on_an_empty_25x25_has_an_end() {
    let mut budget = Budget::new(1_000_000);
    let diagnosis = diagnose(&puzzle(&".".repeat(625)), &mut budget).unwrap();
    assert_eq!((diagnosis.status, diagnosis.count.exact), (Status::Multiple, false));
    assert!(budget.left() > 0);
}
