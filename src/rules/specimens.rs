//! A rule of the tests alone, with a clue for each form of constraint.

use super::prelude::*;
use super::trial::*;
use crate::constraint::{Automaton, Relation, Sum};
use crate::grid::DigitSet;
use serde::Serialize;

/// What a clue asks of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Specimen {
    Different,
    /// Each digit is at least this.
    AtLeast(u8),
    /// Each differs from the next by at least this.
    Gaps(u8),
    /// The first two, less the others, make this. Digits may repeat.
    Balance(i32),
    /// So many are greater than the one before.
    Rises(usize),
}

pub(super) struct Specimens;

impl Rule for Specimens {
    type Value = Vec<(Specimen, Vec<Cell>)>;
    const KEY: &str = "specimens";

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        Err(json.mismatch(named(Self::KEY), named("absent")))
    }

    fn constrain(clues: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        let size = draft.board.size;
        for (number, (specimen, cells)) in (1..).zip(clues) {
            let wording = |_: &_, _: &_| ClueWords::of_rule(named("specimen"), named("It holds."));
            draft.begin(Clue { number, cells: cells.clone(), value: 0, wording });
            let kind = match *specimen {
                Specimen::Different => Kind::Distinct,
                Specimen::AtLeast(least) => {
                    Kind::Allowed(DigitSet::all(size) - DigitSet::all(usize::from(least) - 1))
                }
                Specimen::Gaps(gap) => Kind::Pair(Relation::new(size, |a, b| a.abs_diff(b) >= gap)),
                Specimen::Balance(total) => Kind::Sum(Sum { added: 2, total, distinct: false }),
                Specimen::Rises(wanted) => {
                    let step = |(last, rises): (u8, usize), digit| {
                        Some((digit, rises + usize::from(digit > last))).filter(|it| it.1 <= wanted)
                    };
                    Kind::Automaton(Automaton::new(size, (u8::MAX, 0), step, |it| it.1 == wanted))
                }
            };
            draft.require(kind, cells.clone());
        }
        Ok(())
    }

    fn draw(_: &Self::Value, _: &mut Sketch) {}
}

impl Specimen {
    /// The tightest clue of each form that these digits obey.
    fn all_of(digits: &[u8]) -> [Specimen; 4] {
        let total = |digits: &[u8]| digits.iter().copied().map(i32::from).sum::<i32>();
        [
            Specimen::AtLeast(digits.iter().copied().min().unwrap()),
            Specimen::Gaps(digits.windows(2).map(|it| it[0].abs_diff(it[1])).min().unwrap()),
            Specimen::Balance(total(&digits[..2]) - total(&digits[2..])),
            Specimen::Rises(digits.windows(2).filter(|it| it[0] < it[1]).count()),
        ]
    }
}

impl Trial for Specimens {
    fn checks(clues: &Self::Value, _: usize) -> Vec<Check> {
        let check = |(specimen, cells): (Specimen, Vec<Cell>)| {
            let test = move |digits: &[u8]| match specimen {
                Specimen::AtLeast(least) => digits.iter().all(|&it| it == 0 || it >= least),
                Specimen::Gaps(gap) => {
                    digits.windows(2).all(|it| it.contains(&0) || it[0].abs_diff(it[1]) >= gap)
                }
                _ => digits.contains(&0) || Specimen::all_of(digits).contains(&specimen),
            };
            match specimen {
                Specimen::Different => Check::Differ(cells),
                _ => Check::Passes(cells, Box::new(test)),
            }
        };
        clues.iter().cloned().map(check).collect()
    }

    fn sample(sample: &mut Sample) -> Self::Value {
        let count = if sample.one_in(5) { sample.below(3 * sample.size) } else { 0 };
        let clue = |_| {
            let most = 2 + sample.below(4);
            let cells = Some(sample.walk(most, |_, _| true)).filter(|cells| cells.len() > 1)?;
            let digits: Vec<u8> = cells.iter().map(|&cell| sample.digit(cell)).collect();
            let differ = (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]));
            let other = sample.pick(&Specimen::all_of(&digits));
            Some((if differ && sample.one_in(4) { Specimen::Different } else { other }, cells))
        };
        (0..count).filter_map(clue).collect()
    }

    fn mirrored(clues: &Self::Value, mirror: Mirror) -> Self::Value {
        clues.iter().map(|(specimen, cells)| (*specimen, mirror.cells(cells))).collect()
    }
}
