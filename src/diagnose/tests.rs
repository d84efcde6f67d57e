//! A diagnosis in slices. The other tests are in `tests/diagnose`.

use crate::pace::testing::in_any_slices;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

const MINIMAL: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// The fast engine stalls on it, and on some of its repairs.
const STALLING: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

#[test]
fn any_slices_give_the_same_diagnosis() {
    let lines = [
        MINIMAL.into(),
        MINIMAL.replacen("8.", "82", 1),
        MINIMAL.replacen("8.", "88", 1),
        MINIMAL.replacen("8", ".", 1),
        STALLING.into(),
        "1....6..3...........2....5.......41.".into(),
    ];
    for line in lines {
        let puzzle: Puzzle = line.parse().unwrap();
        let mut complete = Vec::new();
        for budget in [0, 3, 100, 2500, u64::MAX].map(Budget::new) {
            let puzzle = puzzle.clone();
            let (diagnosis, slices) =
                in_any_slices(budget, async move |pace| super::paced(&puzzle, pace).await);
            complete.push(diagnosis.unwrap().complete);
            assert!(budget.left() < 100 || slices > 1, "{line}");
        }
        assert_eq!((complete[0], complete[4]), (false, true), "{line}");
    }
}
