//! Killer: the digits of a cage differ and add up to its sum. Cages may overlap.

use super::clue::LABELS;
use super::prelude::*;
use crate::constraint::Sum;
use crate::error::ErrorCode;
use crate::words::excerpt;
use serde::Serialize;

/// A killer cage: its digits differ and add up to `sum`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cage {
    /// The total of the digits.
    pub sum: u16,
    /// The cells.
    pub cells: Vec<Cell>,
}

const MOST: usize = 2000;

static WORDING: Wording = Wording { name: || phrase!("cage"), meaning: || phrase!("cage-meaning") };

pub(super) struct Cages;

impl Rule for Cages {
    type Value = Vec<Cage>;
    const KEY: &str = "cages";

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        json.list(Self::KEY, |cage| {
            let (Some(sum), Some(cells)) = (cage.member("sum"), cage.member("cells")) else {
                return Err(cage.mismatch(phrase!("cage-some"), phrase!("cage-form")));
            };
            let is_known = |key: &str| ["sum", "cells"].contains(&key) || LABELS.contains(&key);
            if let Some((key, value)) = cage.members().iter().find(|it| !is_known(it.0)) {
                let refusal = phrase!("cage-unknown-key", key = excerpt(key));
                return Err(value.mark(Error::new(ErrorCode::Unsupported, refusal)));
            }
            Ok(Cage { sum: sum.number(|| phrase!("cage-sum"))?, cells: cells.cells()? })
        })
    }

    fn constrain(cages: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        check_count(cages.len(), MOST, &|| phrase!("clues-of-rule", rule = Self::KEY))?;
        for (index, Cage { sum, cells }) in cages.iter().enumerate() {
            let name = &|| phrase!("clue-name", kind = phrase!("cage"), number = index + 1);
            let group = Group { board: &draft.board, cells, name };
            group.check_cells()?;
            group.check_can_differ()?;
            check_sum(&group, (*sum).into())?;
            let (mut sorted, total, wording) = (cells.clone(), i32::from(*sum), &WORDING);
            sorted.sort_unstable();
            draft.begin(Origin {
                rule: Self::KEY,
                index,
                cells: sorted,
                value: Some(total),
                wording,
            });
            draft.require(
                Kind::Sum(Sum { added: cells.len(), total, distinct: true }),
                cells.clone(),
            );
        }
        Ok(())
    }

    fn draw(cages: &Self::Value, sketch: &mut Sketch) {
        for cage in cages.iter().take(MOST) {
            let cells = sketch.on_board(&cage.cells);
            sketch.note(&cells, phrase!("cage-note", sum = cage.sum, count = cells.len()));
            sketch.cage(&cells, cage.sum.to_string());
        }
    }
}

/// Different digits can make `sum`.
fn check_sum(cage: &Group, sum: usize) -> Result<(), Error> {
    let count = cage.cells.len();
    let least = count * (count + 1) / 2;
    let most = least + count * (cage.board.size - count);
    match sum {
        _ if sum < least => cage.refuse(|clue| phrase!("cage-too-low", clue, sum, count, least)),
        _ if sum > most => cage.refuse(|clue| phrase!("cage-too-high", clue, sum, count, most)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for Cages {
        fn checks(cages: &Self::Value, size: usize) -> Vec<Check> {
            let checks = |Cage { sum, cells }| {
                let can_add_up = move |digits: &[u8]| {
                    let total: usize = digits.iter().copied().map(usize::from).sum();
                    let blanks = digits.iter().filter(|&&digit| digit == 0).count();
                    (total + blanks..=total + blanks * size).contains(&usize::from(sum))
                };
                [Check::Passes(Vec::clone(&cells), Box::new(can_add_up)), Check::Differ(cells)]
            };
            cages.iter().cloned().flat_map(checks).collect()
        }

        /// Cages over all of the grid, or over some of it.
        fn sample(sample: &mut Sample) -> Self::Value {
            let mut free = vec![sample.one_in(2); sample.digits.len()];
            let (most, gaps) =
                (2 + sample.below(sample.size - 1), sample.pick(&[2, 4, usize::MAX]));
            let (mut cages, overlap) = (Vec::new(), sample.one_in(10));
            while let Some(first) = free.iter().position(|&is_free| is_free) {
                let (mut cells, mut next) = (Vec::new(), Cell::new(first));
                for _ in 0..4 * most {
                    let repeats =
                        cells.iter().any(|&cell| sample.digit(cell) == sample.digit(next));
                    let is_free = !repeats
                        && cells.len() < most
                        && (std::mem::take(&mut free[next.index()]) || overlap);
                    if is_free {
                        cells.push(next);
                    }
                    let from = sample.pick(&cells);
                    next = sample.near(from);
                }
                let sum = cells.iter().map(|&cell| u16::from(sample.digit(cell))).sum();
                cages.extend((!sample.one_in(gaps)).then_some(Cage { sum, cells }));
            }
            cages
        }

        fn mirrored(cages: &Self::Value, mirror: Mirror) -> Self::Value {
            cages.iter().map(|it| Cage { sum: it.sum, cells: mirror.cells(&it.cells) }).collect()
        }
    }
}
