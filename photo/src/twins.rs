//! In print, a digit looks the same wherever it stands.

use crate::cut::{Cutting, likeness};
use crate::sheet::Cell;
use crate::statistics::best;

/// A reading that costs less than this is a rival of the likeliest.
const RIVAL: f32 = 4.0;

/// An unfamiliar typeface can leave a digit between two readings. It takes that of its double, and
/// stays a doubt.
pub fn follow_twins(cuttings: &[Cutting], cells: &mut [Cell]) {
    for at in 0..cells.len() {
        let cell = &cells[at];
        if cell.digit == 0 || cell.handwritten > 0.0 || cell.margin() > RIVAL {
            continue;
        }
        let witnesses = cells.iter().zip(cuttings).filter(|(other, _)| {
            other.digit > 0
                && other.margin() > cell.margin()
                && cell.costs[usize::from(other.digit)] < RIVAL
        });
        let alike =
            witnesses.map(|(other, it)| (other.digit, likeness(&cuttings[at].tile, &it.tile)));
        if let Some((digit, 0.93..)) = best(alike, |&(_, likeness)| likeness)
            && digit != cell.digit
        {
            let cell = &mut cells[at];
            cell.costs.swap(usize::from(cell.digit), usize::from(digit));
            (cell.digit, cell.is_unclear) = (digit, true);
        }
    }
}

pub fn compare_twins(cuttings: &[Cutting], cells: &mut [Cell]) {
    for (one, other) in (0..cuttings.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
    {
        if cells[one].digit > 0 && cells[one].digit == cells[other].digit {
            let alike = likeness(&cuttings[one].tile, &cuttings[other].tile);
            for at in [one, other] {
                cells[at].likeness = Some(cells[at].likeness.map_or(alike, |it| it.max(alike)));
            }
        }
    }
}
