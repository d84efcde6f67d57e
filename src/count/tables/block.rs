//! The terms of the sum for 32 trios of one stack at once, each in a lane.

use super::plan::{ACROSS, Band, INNER, OUTER, Plan};
use super::trios::{Trio, Trios};
use super::twins::Twins;
use crate::solve::{InstructionSet, Quad, Task, Vector};
use std::collections::BTreeMap;

pub const LANES: usize = 32;

/// A number of ways to fill a band, or a part of one, for each lane: at most 1,728.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Ways([u16; LANES]);

impl Ways {
    const NONE: Ways = Ways([0; LANES]);

    #[inline(always)]
    fn plus(mut self, other: &Ways) -> Ways {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }
}

/// The trios of the inner stack that stand for their kinds, in the order that they are summed.
pub struct Inner {
    /// Each size of kind, with its runs.
    groups: Vec<(u32, Vec<Run>)>,
    pub trios: usize,
}

/// Trios with the same first spread: at most 56.
struct Run {
    first: u16,
    others: Vec<[u16; 2]>,
}

impl Inner {
    pub fn new(stack: &Trios, twins: Twins) -> Inner {
        let (mut groups, mut trios) = (BTreeMap::<u32, Vec<Run>>::new(), 0);
        for &trio @ [first, second, third] in &stack.list {
            let Some((kind, _)) = twins.kind_of(stack, trio) else { continue };
            let runs = groups.entry(kind).or_default();
            match runs.last_mut().filter(|run| run.first == first) {
                Some(run) => run.others.push([second, third]),
                None => runs.push(Run { first, others: vec![[second, third]] }),
            }
            trios += 1;
        }
        Inner { groups: groups.into_iter().collect(), trios }
    }
}

/// The tables of the three bands, with a trio of the stack `ACROSS` in each lane.
pub struct Block<'a> {
    plan: &'a Plan,
    set: InstructionSet,
    tables: [Table; 3],
    /// The effort since it was last taken.
    pub steps: usize,
}

struct Table {
    /// By the spread of the rows of the box `ACROSS`: 1 in the lanes whose columns it fits.
    fits: Vec<Ways>,
    /// By the spreads of the outer and the inner box's columns: the ways to fill the band. A row is
    /// empty until it is needed.
    rows: Vec<Vec<Ways>>,
    /// For the row that is being made, by the spread of the inner box's rows: the ways to fill the
    /// two other boxes.
    beside: Vec<Ways>,
}

impl Block<'_> {
    pub fn new(plan: &Plan, set: InstructionSet) -> Block<'_> {
        let table = |band: &Band| Table {
            fits: vec![Ways::NONE; band.row_spreads[ACROSS]],
            rows: vec![Vec::new(); band.fillings[OUTER].len()],
            beside: vec![Ways::NONE; band.row_spreads[INNER]],
        };
        Block { plan, set, tables: plan.bands.each_ref().map(table), steps: 0 }
    }

    /// Puts these trios in the lanes.
    pub fn load(&mut self, trios: &[Trio]) {
        for (at, (table, band)) in self.tables.iter_mut().zip(&self.plan.bands).enumerate() {
            table.rows.iter_mut().for_each(Vec::clear);
            table.fits.fill(Ways::NONE);
            self.steps += table.rows.len() + table.fits.len();
            for (lane, trio) in trios.iter().enumerate() {
                let fillings = &band.fillings[ACROSS][usize::from(trio[at])];
                fillings.iter().for_each(|&rows| table.fits[usize::from(rows)].0[lane] = 1);
                self.steps += fillings.len();
            }
        }
    }

    /// The solutions that have this outer trio, and the trio of any lane.
    pub fn solutions(&mut self, outer: Trio, inner: &Inner) -> u64 {
        self.steps += 4 * inner.trios;
        self.set.run(Terms { block: self, outer, inner })
    }
}

struct Terms<'a, 'b> {
    block: &'a mut Block<'b>,
    outer: Trio,
    inner: &'a Inner,
}

/// The loops over lanes are plain ones, which the compiler turns into the set's instructions.
impl Task for Terms<'_, '_> {
    type Output = u64;

    #[inline(always)]
    fn run<Q: Quad, V: Vector>(self) -> u64 {
        let Terms { block: Block { plan, tables, steps, .. }, outer, inner } = self;
        let outer = outer.map(usize::from);
        for at in 0..3 {
            if tables[at].rows[outer[at]].is_empty() {
                *steps += make_row(&mut tables[at], &plan.bands[at], outer[at]);
            }
        }
        let [top, middle, bottom] = [0, 1, 2].map(|at| &tables[at].rows[outer[at]][..]);
        // Below 32 × 94,080 × 1,728³, which is 2⁵⁴.
        let mut solutions = 0;
        for (kind, runs) in &inner.groups {
            let mut sums = [0u64; LANES];
            for Run { first, others } in runs {
                let (above, below) =
                    (&top[usize::from(*first)].0, products(middle, bottom, others));
                for lane in 0..LANES {
                    let product = u64::from(above[lane]) * u64::from(below[lane]);
                    sums[lane] = sums[lane].wrapping_add(product);
                }
            }
            solutions += u64::from(*kind) * sums.iter().sum::<u64>();
        }
        solutions
    }
}

/// Below 56 × 1,728², which is 2²⁸.
#[inline(always)]
fn products(middle: &[Ways], bottom: &[Ways], pairs: &[[u16; 2]]) -> [u32; LANES] {
    let mut sums = [0u32; LANES];
    for &[second, third] in pairs {
        let (second, third) = (&middle[usize::from(second)].0, &bottom[usize::from(third)].0);
        for lane in 0..LANES {
            sums[lane] = sums[lane].wrapping_add(u32::from(second[lane]) * u32::from(third[lane]));
        }
    }
    sums
}

/// Returns the steps that it took.
#[inline(always)]
fn make_row(Table { fits, rows, beside }: &mut Table, band: &Band, outer: usize) -> usize {
    let (fits, beside, row) = (&fits[..], &mut beside[..], &mut rows[outer]);
    let mut steps = beside.len();
    beside.fill(Ways::NONE);
    for &outer_rows in &band.fillings[OUTER][outer] {
        let partners = &band.partners[usize::from(outer_rows)];
        for &[inner_rows, across_rows] in partners {
            let ways = &mut beside[usize::from(inner_rows)];
            *ways = ways.plus(&fits[usize::from(across_rows)]);
        }
        steps += 2 * partners.len();
    }
    row.reserve_exact(band.fillings[INNER].len());
    for fillings in &band.fillings[INNER] {
        let mut ways = Ways::NONE;
        for &inner_rows in fillings {
            ways = ways.plus(&beside[usize::from(inner_rows)]);
        }
        row.push(ways);
        steps += fillings.len() + 8;
    }
    steps
}
