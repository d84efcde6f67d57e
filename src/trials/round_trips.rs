//! Every rule, written for another program and read back, allows the same grids.

use super::backtracker::Backtracker;
use super::case::Cases;
use crate::error::ErrorCode;
use crate::puzzle::Puzzle;
use crate::rules::Variant;
use crate::solve::{Budget, Progress, Search};
use crate::text::{Style, format, parse, parse_one};

/// The rules that f-puzzles has no key for.
const BEYOND_FPUZZLES: &str = "sumLine valueIndexing pairTable sum equalSum sameValues lunchbox \
    rellik equalityCage lookAndSay contains containsExactly countingCircles countDistinct \
    hiddenSkyscraper numberedRoom fullRank rankTies noRankTies antiTaxicab globalEntropy globalMod \
    dutchFlatmates";

/// Whether the plain checker of `judge` accepts the first solutions of `puzzle`.
fn satisfies(puzzle: &Puzzle, judge: &Puzzle) -> bool {
    let (checker, mut search) = (Backtracker::of(judge), Search::new(puzzle).unwrap());
    let options = checker.options(judge);
    let found = std::iter::from_fn(|| match search.advance(&mut Budget::new(300)) {
        Progress::Solution(grid) => Some(grid),
        _ => None,
    });
    found.take(8).all(|grid| checker.accepts(&options, grid.values()))
}

#[test]
fn every_rule_comes_back_or_is_refused_by_name() {
    let mut cases = [&[(4, 1), (6, 2)][..], &[(9, 1)]].map(Cases::new);
    for (number, &variant) in (0..).zip(Variant::ALL) {
        let mut written = [false; 2];
        for round in 0..12 {
            let seed = 12 * number + round;
            let puzzle = cases[usize::from(round > 7)].draw_with(seed, &[variant]).puzzle;
            for (at, style) in [Style::Iss, Style::FPuzzles].into_iter().enumerate() {
                let text = match format(&puzzle, style) {
                    Ok(text) => text,
                    Err(error) => {
                        assert_eq!(error.code, ErrorCode::Unsupported, "{error}");
                        continue;
                    }
                };
                let told = || format!("{}\n{text}", serde_json::to_string(&puzzle).unwrap());
                let back = parse_one(&text).unwrap_or_else(|error| panic!("{error}\n{}", told()));
                assert!(satisfies(&back, &puzzle) && satisfies(&puzzle, &back), "{}", told());
                assert!(back.unenforced().is_empty(), "{}", told());
                assert_eq!(parse(&text).unwrap(), [back], "the scanner differs: {text}");
                written[at] = true;
            }
        }
        let is_beyond = BEYOND_FPUZZLES.split_whitespace().any(|key| key == variant.key());
        assert_eq!(written, [variant != Variant::BoxIndex, !is_beyond], "{variant:?}");
    }
}
