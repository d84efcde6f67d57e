//! Long sums that crowd the same boxes with high digits, or with low ones, say more together.

use crate::constraint::{Equation, Kind, Layout, Peers};
use crate::grid::Cell;
use crate::probe::{Path, reached};

const SHORTEST: usize = 4;
/// Every two are tried.
const MOST_SUMS: usize = 16;
/// A sum may gain this much slack on its way to less.
const TOLERANCE: i32 = 5;

type Sum = (Equation, Vec<Cell>);

/// Starting from each long sum, adds others to it for as long as that leaves less slack.
pub(super) fn merged_sums(layout: &Layout, peers: &Peers) -> Vec<Sum> {
    let sums = layout.constraints.iter().filter_map(|it| match &it.kind {
        Kind::Equation(sum) if it.cells.len() >= SHORTEST && sum.weights().all(|it| it == 1) => {
            Some((sum, &it.cells))
        }
        _ => None,
    });
    let sums = Vec::from_iter(sums.take(MOST_SUMS));
    let mut found: Vec<Sum> = Vec::new();
    for (sum, cells) in &sums {
        let slack = sum.slack(layout.size);
        let side = usize::from(slack[1] < slack[0]);
        let slack = |sum: &Equation| sum.slack(layout.size)[side];
        let mut best: Sum = (Equation::clone(sum), cells.to_vec());
        loop {
            let is_apart = |other: &&(&Equation, &Vec<Cell>)| {
                2 * slack(other.0) < other.0.slack(layout.size).iter().sum()
                    && !other.1.iter().any(|it| best.1.contains(it))
            };
            let join = |(other, more): &(&Equation, &Vec<Cell>)| {
                let terms = Vec::from_iter(best.1.iter().chain(*more).map(|&cell| (cell, 1)));
                let (mut sum, mut cells) = Equation::new(&terms, best.0.total() + other.total());
                sum.group(&mut cells, peers, &layout.units);
                (sum, cells)
            };
            let next = sums.iter().filter(is_apart).map(join).min_by_key(|it| slack(&it.0));
            let Some(next) = next.filter(|it| slack(&it.0) < slack(&best.0) + TOLERANCE) else {
                break;
            };
            let is_same =
                |it: &Sum| it.1.len() == next.1.len() && it.1.iter().all(|it| next.1.contains(it));
            if !found.iter().any(is_same) {
                reached(Path::SumsMerged);
                found.push(next.clone());
            }
            best = next;
        }
    }
    found
}
