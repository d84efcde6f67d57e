//! The patterns of the scale from 1.0 to 5.4, other than unique loops, by their definitions.

use crate::position::{Position, cells_of, sees, units_of};
use std::collections::BTreeSet;
use std::ops::Range;

const ROWS: Range<usize> = 0..9;
const COLUMNS: Range<usize> = 9..18;
const LINES: Range<usize> = 0..18;
const BOXES: Range<usize> = 18..27;

/// A rating in tenths, a name, and whether a position has the pattern.
type Pattern = (u32, &'static str, fn(&Position) -> bool);

pub const PATTERNS: [Pattern; 21] = [
    (10, "Last Digit", last_digit),
    (12, "Hidden Single", |at| hidden_single(at, BOXES)),
    (15, "Hidden Single", |at| hidden_single(at, LINES)),
    (17, "Direct Pointing", |at| locked(at, BOXES, LINES, true)),
    (19, "Direct Claiming", |at| locked(at, LINES, BOXES, true)),
    (20, "Direct Hidden Pair", |at| hidden(at, 2, true)),
    (23, "Naked Single", |at| at.0.iter().any(|digits| digits.len() == 1)),
    (25, "Direct Hidden Triple", |at| hidden(at, 3, true)),
    (26, "Pointing", |at| locked(at, BOXES, LINES, false)),
    (28, "Claiming", |at| locked(at, LINES, BOXES, false)),
    (30, "Naked Pair", |at| naked(at, 2)),
    (32, "X-Wing", |at| fish(at, 2)),
    (34, "Hidden Pair", |at| hidden(at, 2, false)),
    (36, "Naked Triple", |at| naked(at, 3)),
    (38, "Swordfish", |at| fish(at, 3)),
    (40, "Hidden Triple", |at| hidden(at, 3, false)),
    (42, "XY-Wing", |at| wing(at, 2)),
    (44, "XYZ-Wing", |at| wing(at, 3)),
    (50, "Naked Quad", |at| naked(at, 4)),
    (52, "Jellyfish", |at| fish(at, 4)),
    (54, "Hidden Quad", |at| hidden(at, 4, false)),
];

fn last_digit(at: &Position) -> bool {
    (0..27).any(|unit| cells_of(unit).filter(|&cell| !at.0[cell].is_empty()).count() == 1)
}

fn hidden_single(at: &Position, mut units: Range<usize>) -> bool {
    units.any(|unit| (0..9).any(|digit| at.places(unit, digit).len() == 1))
}

/// A digit's places in a unit all lie in a crossing one, which has others. It is direct if their
/// going leaves one place in a unit of the first one's kind.
fn locked(at: &Position, units: Range<usize>, crossings: Range<usize>, is_direct: bool) -> bool {
    let is_in = |cell: usize, unit| units_of(cell).contains(&unit);
    let works = |unit: usize, crossing, digit| {
        let places = at.places(unit, digit);
        if places.is_empty() || !places.iter().all(|&cell| is_in(cell, crossing)) {
            return false;
        }
        let leaves_single = |victim| {
            let rest = at.places(units_of(victim)[unit / 9], digit);
            rest.into_iter().filter(|&cell| !is_in(cell, crossing)).count() == 1
        };
        let mut victims = at.places(crossing, digit).into_iter().filter(|&it| !is_in(it, unit));
        victims.any(|victim| !is_direct || leaves_single(victim))
    };
    let mut pairs = units.flat_map(|unit| crossings.clone().map(move |other| (unit, other)));
    pairs.any(|(unit, crossing)| (0..9).any(|digit| works(unit, crossing, digit)))
}

/// Whether `count` of nine lists hold just `count` items between them, such that another list
/// `loses` something by giving those up. `loses` gets its length before and after.
fn has_subset(lists: Vec<Vec<usize>>, count: u32, loses: fn(usize, usize) -> bool) -> bool {
    (0..512u32).filter(|mask| mask.count_ones() == count).any(|mask| {
        let (chosen, others): (Vec<usize>, _) = (0..9).partition(|index| mask >> index & 1 == 1);
        if chosen.iter().any(|&index| !(2..=count as usize).contains(&lists[index].len())) {
            return false;
        }
        let items: BTreeSet<_> = chosen.iter().flat_map(|&index| &lists[index]).collect();
        let kept = |index: usize| lists[index].iter().filter(|it| !items.contains(it)).count();
        items.len() == count as usize && others.iter().any(|&it| loses(lists[it].len(), kept(it)))
    })
}

fn shrinks(before: usize, after: usize) -> bool {
    after < before
}

fn naked(at: &Position, count: u32) -> bool {
    let lists = |unit| cells_of(unit).map(|cell| at.0[cell].clone()).collect();
    (0..27).any(|unit| has_subset(lists(unit), count, shrinks))
}

fn hidden(at: &Position, count: u32, is_direct: bool) -> bool {
    let loses = if is_direct { |before, after| before > 1 && after == 1 } else { shrinks };
    (0..27).any(|unit| has_subset((0..9).map(|it| at.places(unit, it)).collect(), count, loses))
}

fn fish(at: &Position, count: u32) -> bool {
    [(ROWS, 1), (COLUMNS, 0)].into_iter().any(|(lines, across)| {
        (0..9).any(|digit| {
            let crossings =
                |line| at.places(line, digit).iter().map(|&it| units_of(it)[across]).collect();
            has_subset(lines.clone().map(crossings).collect(), count, shrinks)
        })
    })
}

/// The pincers are xz and yz, and the pivot xy or xyz.
fn wing(at: &Position, in_pivot: usize) -> bool {
    let with = |count| (0..81).filter(move |&cell| at.0[cell].len() == count);
    let works = |cells @ [pivot, a, b]: [usize; 3], z| {
        let digits: BTreeSet<_> = cells.iter().flat_map(|&cell| &at.0[cell]).collect();
        let is_victim = |cell| cells.iter().all(|&it| !at.has(it, z) || sees(it, cell));
        digits.len() == 3
            && at.0[a] != at.0[b]
            && at.has(b, z)
            && at.has(pivot, z) == (in_pivot == 3)
            && (0..81).any(|cell| at.has(cell, z) && is_victim(cell))
    };
    with(in_pivot).any(|pivot| {
        let pincers = || with(2).filter(|&cell| sees(pivot, cell));
        pincers().any(|a| pincers().any(|b| at.0[a].iter().any(|&z| works([pivot, a, b], z))))
    })
}
