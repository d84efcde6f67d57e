//! Counts and estimates, held against visiting each solution and against published numbers.

use super::estimate;
use super::exact::{self, count_share};
use super::random::Random;
use super::tables::{self, Plan};
use super::tally::{Share, Tally, Total};
use crate::grid::Grid;
use crate::pace::{Pace, testing::in_any_slices};
use crate::probe::seen::IS_HURRIED;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, InstructionSet, Search, plain_candidates};
use crate::trials::case::Cases;
use crate::{ErrorCode, count, count_all};

const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each cell of `SOLVED` stays with that chance, unless its digit is above `highest`.
fn thinned(seed: u64, chance: f64, highest: u8) -> Puzzle {
    let mut random = Random::new(seed);
    let kept = |digit: u8| digit * u8::from(random.fraction() < chance && digit <= highest);
    let givens: Vec<u8> = SOLVED.bytes().map(|mark| mark - b'0').map(kept).collect();
    Grid::new(&givens).unwrap().into()
}

fn empty(size: usize) -> Puzzle {
    Grid::new(&vec![0; size * size]).unwrap().into()
}

fn visited(puzzle: &Puzzle, nodes: u64) -> Option<u128> {
    let counted = Search::new(puzzle).unwrap().count(u64::MAX, &mut Budget::new(nodes));
    counted.exact.then_some(counted.count.into())
}

fn in_shares(puzzle: &Puzzle, limit: u128, of: usize) -> Total {
    let share = |number| count_share(puzzle, limit, Share { number, of }, &mut Budget::unlimited());
    Total::of_shares(&(0..of).map(|number| share(number).unwrap()).collect::<Vec<_>>(), limit)
}

#[test]
fn tables_agree_with_visiting_on_every_instruction_set() {
    let mut several = 0;
    for seed in 0..60 {
        // Digits that no given names are twins.
        let (chance, highest) = [(0.4, 9), (0.6, 7), (0.8, 6), (0.97, 5)][seed as usize % 4];
        let puzzle = thinned(seed, chance, highest);
        let Some(cells) = puzzle.as_plain().and_then(plain_candidates) else { panic!("{seed}") };
        let Some(expected) = visited(&puzzle, 20_000) else { continue };
        several += usize::from(expected > 20);
        for set in InstructionSet::available() {
            let tally = Tally::up_to(u128::MAX);
            Pace::finish(&mut Budget::unlimited(), async |pace| {
                let plan = Plan::new(cells, pace).await.unwrap();
                tables::count(&plan, set, Share::WHOLE, &tally, pace).await.unwrap();
            });
            assert_eq!(tally.so_far(), expected, "seed {seed}, {set:?}");
        }
    }
    assert!(several > 25, "{several}");
}

#[test]
fn shares_add_up_under_any_rules() {
    let (mut cases, mut several) = (Cases::new(&[(4, 2), (5, 1), (6, 3), (8, 1), (9, 3)]), 0);
    for seed in 0..200 {
        let puzzle = cases.draw(seed).puzzle;
        let Some(count) = visited(&puzzle, 1500) else { continue };
        several += usize::from(count > 3);
        let total = in_shares(&puzzle, u128::MAX, 2 + seed as usize % 2);
        assert_eq!(total, Total { count, exact: true }, "seed {seed}");
    }
    assert!(several > 15, "{several}");
}

/// Felgenhauer and Jarvis give 108,374,976 for this band, with 72 orders of the rows below as one.
#[test]
fn published_counts_are_reached() {
    let band: Puzzle = format!("123456789456789123789123456{:.<54}", "").parse().unwrap();
    for (puzzle, count) in [(band, 72 * 108_374_976), (empty(6), 28_200_960)] {
        assert_eq!(count_all(&puzzle, &mut Budget::unlimited()), Ok(Total { count, exact: true }));
    }
}

#[test]
fn a_limit_or_a_budget_ends_a_count_in_any_slices() {
    let puzzle = thinned(3, 0.3, 9);
    let all = count_all(&puzzle, &mut Budget::unlimited()).unwrap().count;
    assert_eq!(Some(all), visited(&puzzle, u64::MAX));
    let stopped = count(&empty(6), 200_000).unwrap();
    assert_eq!((stopped.count, stopped.exact), (200_000, false));
    assert_eq!(in_shares(&puzzle, all, 2), Total { count: all, exact: false });
    assert_eq!(in_shares(&puzzle, all + 1, 2), Total { count: all, exact: true });

    IS_HURRIED.set(true);
    for nodes in [20, 200, u64::MAX] {
        let puzzle = puzzle.clone();
        let (total, _) = in_any_slices(Budget::new(nodes), async move |pace| {
            exact::paced(&puzzle, Share::WHOLE, &Tally::up_to(u128::MAX), pace).await.unwrap()
        });
        assert!(if total.exact { total.count == all } else { total.count <= all && nodes < 1000 });
    }
}

#[test]
fn json_never_calls_a_rounded_count_exact() {
    let json = |count| serde_json::to_string(&Total { count, exact: true }).unwrap();
    assert_eq!(json((1 << 53) - 1), r#"{"count":9007199254740991,"exact":true}"#);
    let past = r#"{"count":9007199254740991,"exact":false,"total":"9007199254740993"}"#;
    assert_eq!(json((1 << 53) + 1), past);
}

#[test]
fn intervals_hold_known_counts() {
    let sparse = thinned(3, 0.3, 9);
    let known = visited(&sparse, u64::MAX).unwrap();
    IS_HURRIED.set(true);
    for (puzzle, count) in [(empty(6), 28_200_960.0), (sparse, known as f64)] {
        let tries = (0..30).map(|seed| estimate(&puzzle, seed, &mut Budget::new(4000)).unwrap());
        let made: Vec<_> = tries.collect();
        let held = made.iter().filter(|it| (it.low..=it.high).contains(&count)).count();
        assert!(held >= 26, "{held} of 30 hold {count}: {made:?}");
        let mean = made.iter().map(|it| it.estimate).sum::<f64>() / 30.0;
        assert!((mean / count - 1.0).abs() < 0.08, "{mean} for {count}");
        assert!(made.iter().all(|it| it.high < 3.0 * it.low), "{made:?}");
    }
}

#[test]
fn an_estimate_repeats_in_any_slices_and_owns_up_to_a_spent_budget() {
    let work = async |pace: &Pace| estimate::paced(&empty(6), 7, pace).await.unwrap();
    in_any_slices(Budget::new(3000), work);
    let few = estimate(&empty(4), 0, &mut Budget::unlimited()).unwrap();
    assert_eq!([few.low, few.estimate, few.high], [288.0; 3]);
    for (size, nodes) in [(6, 0), (9, 0), (9, 100), (16, 300)] {
        let error = estimate(&empty(size), 0, &mut Budget::new(nodes)).unwrap_err();
        assert_eq!(error.code, ErrorCode::GaveUp);
    }
}
