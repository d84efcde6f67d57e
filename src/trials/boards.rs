//! The general engine on boards of overlapping squares.

use super::backtracker::{Backtracker, Solutions};
use crate::grid::{BoardShape, Cell, Digit, DigitSet};
use crate::probe::seen;
use crate::rules::trial::{Check, Sample};
use crate::rules::{Cage, Rules};
use crate::solve::{Budget, General, Progress};

/// Three 4×4s in a row from corner to corner, each sharing a box with the next.
const CORNERS: [(usize, usize); 3] = [(0, 0), (2, 2), (4, 4)];
const WIDTH: usize = 8;

/// It crosses from the first square through the second into the third.
const CAGE: [usize; 4] = [WIDTH + 1, 2 * WIDTH + 2, 3 * WIDTH + 4, 6 * WIDTH + 6];

fn plain_solver(cage: &Cage) -> Backtracker {
    let mut checks = vec![Check::Differ(cage.cells.clone())];
    for (top, left) in CORNERS {
        let unit = |place: &dyn Fn(usize) -> (usize, usize)| {
            let cell = |(row, column)| Cell::new((top + row) * WIDTH + left + column);
            Check::Differ((0..4).map(place).map(cell).collect())
        };
        for n in 0..4 {
            let in_box = |at| (n / 2 * 2 + at / 2, n % 2 * 2 + at % 2);
            checks.extend([unit(&|at| (n, at)), unit(&|at| (at, n)), unit(&in_box)]);
        }
    }
    Backtracker::new(4, WIDTH * WIDTH, checks)
}

#[test]
fn overlapping_squares_have_the_solutions_of_the_backtracker() {
    seen::IS_HURRIED.set(true);
    let cage = Cage { sum: 10, cells: CAGE.map(Cell::new).into() };
    let (plain, rules) = (plain_solver(&cage), Rules { cages: vec![cage], ..Rules::default() });
    let layout = rules.layout_on(BoardShape::new(4, CORNERS.into())).unwrap();
    assert_eq!(layout.board.cells().count(), 3 * 16 - 2 * 4);
    let mut verdicts = [0; 2];
    for seed in 0..300 {
        let sample = &mut Sample { size: 4, digits: Vec::new(), seed };
        let mut allowed = vec![DigitSet::all(4); WIDTH * WIDTH];
        for _ in 0..20 + sample.below(30) {
            let digit = Digit::from_index(sample.below(4));
            allowed[sample.below(WIDTH * WIDTH)].remove(digit);
        }
        let (mut general, mut found) =
            (General::new(crate::solve::Plan::steady(&layout), &allowed), Solutions::new());
        while let Progress::Solution(grid) = general.advance(&mut Budget::unlimited()) {
            assert!(found.insert(grid.values().into()));
        }
        let options: Vec<u32> = allowed.iter().map(|set| set.bits() << 1).collect();
        assert_eq!(Some(&found), plain.solve(&options, usize::MAX, usize::MAX).as_ref(), "{seed}");
        verdicts[found.len().min(1)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}
