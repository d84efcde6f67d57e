//! Ratings that are pinned, so that every technique is checked even without the outside data.
#![cfg(feature = "full")]

use lowbit_sudoku::{Budget, Recipe, explain, generate, rate, solve};

/// Per technique, the first seed whose puzzle has it as the hardest step. The ratings are our own.
const HARDEST_STEPS: &[(u64, f64, &str)] = &[
    (3, 1.5, "Hidden Single"),
    (215, 1.7, "Direct Pointing"),
    (2, 2.0, "Direct Hidden Pair"),
    (54, 2.3, "Naked Single"),
    (8, 2.5, "Direct Hidden Triple"),
    (23, 2.6, "Pointing"),
    (24, 2.8, "Claiming"),
    (67, 3.0, "Naked Pair"),
    (336, 3.2, "X-Wing"),
    (66, 3.4, "Hidden Pair"),
    (1274, 3.6, "Naked Triple"),
    (4217, 3.8, "Swordfish"),
    (1074, 4.0, "Hidden Triple"),
    (13, 4.2, "XY-Wing"),
    (197, 4.4, "XYZ-Wing"),
    (72, 4.5, "Unique Rectangle Type 1"),
    (132, 4.5, "Unique Rectangle Type 4"),
    (228, 4.5, "Unique Rectangle Type 2"),
    (916, 4.6, "Unique Loop Type 1"),
    (1854, 4.6, "Unique Loop Type 2"),
    (3905, 4.6, "Unique Loop Type 3"),
    (7231, 4.6, "Unique Loop Type 4"),
    (555, 4.7, "Unique Rectangle Type 3"),
    (10078, 5.0, "Naked Quad"),
    (6291, 5.2, "Jellyfish"),
    (77, 5.6, "BUG Type 1"),
    (483, 5.7, "BUG Type 4"),
    (1876, 5.7, "BUG Type 2"),
    (3992, 5.8, "BUG Type 3"),
    (2167, 6.2, "Aligned Pair Exclusion"),
    (4340, 6.5, "X-Cycle"),
    (51, 6.6, "Turbot Fish"),
    (88, 6.6, "Two-String Kite"),
    (143, 6.6, "Skyscraper"),
    (107, 6.7, "X-Chain"),
    (9, 6.9, "XY-Cycle"),
    (1, 7.1, "W-Wing"),
    (44, 7.1, "Continuous Loop"),
    (0, 7.2, "XY-Chain"),
    (7, 7.2, "Forcing Chain"),
    (3794, 7.5, "Aligned Triple Exclusion"),
    (53, 7.6, "Nishio"),
    (11, 8.3, "Cell Forcing Chains"),
    (12, 8.3, "Region Forcing Chains"),
    (362, 8.9, "Dynamic Region Forcing Chains"),
    (564, 8.9, "Dynamic Contradiction Forcing Chains"),
    (13371, 8.9, "Dynamic Double Forcing Chains"),
    (626, 9.0, "Dynamic Cell Forcing Chains"),
];

#[test]
fn each_technique_decides_the_rating_of_some_puzzle() {
    for &(seed, rating, technique) in HARDEST_STEPS {
        let budget = &mut Budget::unlimited();
        let puzzle = generate(&Recipe::new(seed), budget).unwrap();
        let rated = rate(&puzzle, budget).unwrap();
        assert_eq!((rated.rating, rated.technique), (rating, technique), "seed {seed}");

        let solution = solve(&puzzle).unwrap().solution.unwrap();
        let steps = explain(&puzzle, budget).unwrap();
        assert!(steps.iter().any(|step| (step.rating, step.technique) == (rating, technique)));
        for gone in steps.iter().flat_map(|step| &step.eliminations) {
            assert_ne!(solution.get(gone.cell), Some(gone.digit), "seed {seed}");
        }
    }
}
