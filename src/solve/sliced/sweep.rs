//! Singles and locked candidates on bit planes, for every lane at once and without a branch.
//!
//! A *plane* is one candidate, a digit in a cell, with a bit for each lane. The rules are those of
//! the band engine, so a node that is not dead comes to rest in the same state in both.

use super::planes::{Lanes, Planes, WORD_ROWS, pinned};
use crate::solve::node::{FIELD_BITS, cell_at};
use crate::solve::simd::Vector;
use crate::solve::triads::{Triads, any, at_least_two, supported};

/// What the last sweep found, a bit for each lane.
#[derive(Clone, Copy)]
pub struct Outcome<V> {
    pub dead: V,
    pub changed: V,
    /// Some cell has two candidates or more.
    pub open: V,
}

/// What a sweep knows of one box.
#[derive(Clone, Copy)]
pub struct Summary<V> {
    /// By place: the cell has two candidates or more.
    open: [V; 9],
    /// By digit: the triads that it can still use.
    triads: [Triads<V>; 9],
}

/// What the other boxes leave to the one that is being swept.
#[derive(Clone, Copy)]
struct Room<V> {
    /// By line and digit.
    rows: [[V; 9]; 3],
    columns: [[V; 9]; 3],
    /// By digit: it has a choice of cells.
    undecided: [V; 9],
    /// By place: the cell is the only one for some digit.
    taken: [V; 9],
}

/// By band and stack.
pub type Summaries<V> = [[Summary<V>; 3]; 3];

#[inline(always)]
pub fn blank_summaries<V: Vector>() -> Summaries<V> {
    let zero = V::splat(0);
    let triads = [Triads { rows: [zero; 3], columns: [zero; 3] }; 9];
    [[Summary { open: [zero; 9], triads }; 3]; 3]
}

/// The planes of one box: digit `d` of `place` is at `offset(place) + d`.
pub type BoxPlanes<V> = [V; offset(8) + 9];

const fn offset(place: usize) -> usize {
    cell_at(place, 0, 0) * WORD_ROWS
}

#[inline(always)]
pub fn box_planes<V>(planes: &mut Planes<V>, band: usize, stack: usize) -> &mut BoxPlanes<V> {
    let from_box =
        &mut planes.as_flattened_mut()[3 * stack * WORD_ROWS + FIELD_BITS as usize * band..];
    from_box.first_chunk_mut().expect("a word has three fields")
}

/// The planes of a cell's nine digits.
#[inline(always)]
pub fn cell<V>(planes: &mut BoxPlanes<V>, place: usize) -> &mut [V; 9] {
    pinned(planes[offset(place)..].first_chunk_mut().expect("a box has nine places"))
}

/// Sweeps the boxes in turn, each seeing what those before it have found, until most of the
/// `active` lanes have come to rest.
#[inline(always)]
pub fn propagate<V: Vector>(
    planes: &mut Planes<V>,
    summaries: &mut Summaries<V>,
    active: V,
) -> Outcome<V> {
    // Few lanes rest sooner, and to see which do makes a sweep dearer.
    let first_watched = if V::WORDS > 4 { 4 } else { 3 };
    let (zero, lines) = (V::splat(0), [[V::splat(0); 9]; 3]);
    let mut outcome = Outcome { dead: zero, changed: zero, open: zero };
    let mut room = Room { rows: lines, columns: lines, undecided: [zero; 9], taken: [zero; 9] };
    for sweep in 0.. {
        (outcome.changed, outcome.open) = (zero, zero);
        for index in 0..9 {
            let (band, stack) = (index / 3, index % 3);
            let planes = box_planes(planes, band, stack);
            if sweep == 0 {
                for place in 0..9 {
                    summaries[band][stack].open[place] = tally(cell(planes, place)).1;
                }
            } else if sweep < first_watched {
                find_room::<V, false>(summaries, (band, stack), &mut room, &mut outcome);
                narrow_cells::<V, false>(planes, &room, &mut summaries[band][stack], &mut outcome);
            } else {
                find_room::<V, true>(summaries, (band, stack), &mut room, &mut outcome);
                narrow_cells::<V, true>(planes, &room, &mut summaries[band][stack], &mut outcome);
            }
            find_triads(planes, &mut summaries[band][stack]);
        }
        let moving = Lanes::count_in(active & outcome.changed.without(outcome.dead));
        if sweep >= first_watched && 8 * moving <= 3 * Lanes::count_in(active) {
            break;
        }
    }
    outcome
}

/// The lanes where at least one of nine planes is set, and those where at least two are.
#[inline(always)]
fn tally<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> (V, V) {
    let (x, y, z) = ([a, b, c], [d, e, f], [g, h, i]);
    let ones = [any(x), any(y), any(z)];
    (any(ones), at_least_two(ones) | any([at_least_two(x), at_least_two(y), at_least_two(z)]))
}

/// Finds the triads that each digit can use, as far as its own box tells.
#[inline(always)]
fn find_triads<V: Vector>(planes: &mut BoxPlanes<V>, summary: &mut Summary<V>) {
    for digit in 0..9 {
        let planes: &[V; offset(8) + 1] =
            pinned(planes[digit..].first_chunk().expect("nine digits"));
        let open = pinned(&summary.open);
        let (mut present, mut singles) = ([V::splat(0); 9], [V::splat(0); 9]);
        for place in 0..9 {
            present[place] = planes[offset(place)];
            singles[place] = present[place].without(open[place]);
        }
        *pinned(&mut summary.triads[digit]) =
            Triads::of(&present).narrowed_to(Triads::of(&singles));
    }
}

/// Keeps the triads that the other boxes of the band, and of the stack, leave room for. Then finds
/// the digits with one cell left, and so the cells that are taken.
#[inline(always)]
fn find_room<V: Vector, const WATCHED: bool>(
    summaries: &Summaries<V>,
    (band, stack): (usize, usize),
    room: &mut Room<V>,
    outcome: &mut Outcome<V>,
) {
    let own = &summaries[band][stack].triads;
    let [left, right] = [1, 2].map(|step| &summaries[band][(stack + step) % 3].triads);
    let [above, below] = [1, 2].map(|step| &summaries[(band + step) % 3][stack].triads);
    let (room, mut taken) = (pinned(room), [V::splat(0); 9]);
    for digit in 0..9 {
        let own = pinned(&own[digit]);
        let rows = supported(own.rows, *pinned(&left[digit].rows), *pinned(&right[digit].rows));
        [room.rows[0][digit], room.rows[1][digit], room.rows[2][digit]] = rows;
        let [above, below] = [above, below].map(|triads| pinned(&triads[digit].columns));
        let columns = supported(own.columns, *above, *below);
        [room.columns[0][digit], room.columns[1][digit], room.columns[2][digit]] = columns;
        let triads = Triads { rows, columns };
        let undecided = triads.undecided();
        room.undecided[digit] = undecided;
        if WATCHED {
            let somewhere = any(triads.rows) & any(triads.columns);
            outcome.dead = outcome.dead | V::splat(!0).without(somewhere);
        }
        for (place, taken) in taken.iter_mut().enumerate() {
            let hidden = triads.rows[place / 3].without(undecided) & triads.columns[place % 3];
            *taken = *taken | hidden;
        }
    }
    room.taken = taken;
}

/// Drops the candidates outside the kept triads, and those whose cell another digit has taken.
#[inline(always)]
fn narrow_cells<V: Vector, const WATCHED: bool>(
    planes: &mut BoxPlanes<V>,
    room: &Room<V>,
    summary: &mut Summary<V>,
    outcome: &mut Outcome<V>,
) {
    for row in 0..3 {
        for column in 0..3 {
            let place = 3 * row + column;
            let room = pinned(room);
            let (rows, columns) = (pinned(&room.rows[row]), pinned(&room.columns[column]));
            let (digits, taken) = (cell(planes, place), room.taken[place]);
            for (digit, plane) in digits.iter_mut().enumerate() {
                let kept =
                    (*plane & rows[digit] & columns[digit]).without(taken & room.undecided[digit]);
                if WATCHED {
                    outcome.changed = outcome.changed | (kept ^ *plane);
                }
                *plane = kept;
            }
            let (filled, open) = tally(digits);
            summary.open[place] = open;
            if WATCHED {
                // A taken cell is open only if two digits both need it.
                outcome.dead = outcome.dead | (taken & open) | V::splat(!0).without(filled);
                outcome.open = outcome.open | open;
            }
        }
    }
}
