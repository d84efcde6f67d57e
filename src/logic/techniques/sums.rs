//! Cells with a known sum, and the ways to fill them.

use super::prelude::*;
use crate::logic::geometry::Geometry;
use crate::pace::Pace;

/// After this many tries, a way is taken to exist: no player would follow the proof.
const PATIENCE: u32 = 2_000;
/// The most ways to make a sum that a step spells out.
const MOST_LISTED: usize = 6;
/// The tries that take about as long as a node.
const TRIES_PER_NODE: u32 = 8;

pub(super) struct Sum<'a, const W: usize> {
    board: &'a Board<'a, W>,
    pub open: Cells<W>,
    /// What the open cells add up to.
    rest: usize,
}

impl<'a, const W: usize> Sum<'a, W> {
    pub fn new(board: &'a Board<W>, cells: Cells<W>, total: usize) -> Self {
        let placed = cells.into_iter().filter_map(|cell| board.digits.get(cell));
        let rest = total.saturating_sub(placed.map(value).sum());
        Sum { board, open: cells & board.open, rest }
    }

    /// The digit of the last open cell, or else the candidates that are in no way to make the sum.
    pub async fn deduction(&self, pace: &Pace) -> Deduction {
        let candidates = self.board.among(self.open, self.board.digits_in(self.open));
        if let [Candidate { cell, .. }, ..] = candidates[..]
            && self.open.len() == 1
            && let Some(digit) = self.board.of(cell).iter().find(|&it| value(it) == self.rest)
        {
            return Deduction::placing(cell, digit);
        }
        // Per open cell, the digits of the ways found so far: those need no search of their own.
        let (mut impossible, mut used) = (Vec::new(), vec![DigitSet::EMPTY; self.open.len()]);
        for Candidate { cell, digit } in candidates {
            if self.open.into_iter().zip(&used).any(|(at, used)| at == cell && used.contains(digit))
            {
                continue;
            }
            let mut note = |way: &[Digit]| {
                used.iter_mut().zip(way).for_each(|(used, &digit)| used.insert(digit));
                true
            };
            let options = |at| if at == cell { DigitSet::only(digit) } else { self.board.of(at) };
            if !self.can_be_made(&options, &mut note, pace).await {
                impossible.push(Candidate { cell, digit });
            }
        }
        Deduction::removing(impossible)
    }

    /// Whether every way to make the sum has `digit`.
    pub async fn needs(&self, digit: Digit, pace: &Pace) -> bool {
        let options = |cell| self.board.of(cell) - DigitSet::only(digit);
        !self.can_be_made(&options, &mut |_| true, pace).await
    }

    /// "12 for r1c1 and r1c2, which can be only 3+9 or 4+8".
    pub fn tell(&self, proof: &Proof) -> Phrase {
        let (rest, cells) = (self.rest, proof.cells(self.open));
        if self.open.len() == 1 {
            return phrase!("step-rest", rest, cells);
        }
        let mut ways = Vec::new();
        let (has_more, _) = self.search(&|cell| self.board.of(cell), &mut |digits| {
            // A digit can repeat among cells that do not see each other.
            let rising = self
                .board
                .geometry
                .digits()
                .flat_map(|low| digits.iter().filter(move |&&it| it == low));
            let way = rising.map(|&digit| value(digit).to_string()).collect::<Vec<_>>().join("+");
            if !ways.contains(&way) {
                ways.push(way);
            }
            ways.len() > MOST_LISTED
        });
        if has_more {
            phrase!("step-rest-many-ways", rest, cells)
        } else {
            phrase!("step-rest-ways", rest, cells, ways)
        }
    }

    async fn can_be_made(
        &self,
        options: &dyn Fn(Cell) -> DigitSet,
        accept: &mut dyn FnMut(&[Digit]) -> bool,
        pace: &Pace,
    ) -> bool {
        let (is_made, tries) = self.search(options, accept);
        pace.worked(tries.div_ceil(TRIES_PER_NODE).into()).await;
        is_made
    }

    /// Whether `accept` takes some way to make the sum or patience runs out first, and the tries.
    fn search(
        &self,
        options: &dyn Fn(Cell) -> DigitSet,
        accept: &mut dyn FnMut(&[Digit]) -> bool,
    ) -> (bool, u32) {
        let (geometry, count) = (self.board.geometry, self.open.len());
        let mut cells = Vec::with_capacity(count * (count + 1) / 2);
        cells.extend(self.open.into_iter().map(|cell| (cell, options(cell))));
        let mut search = Search { geometry, accept, cells, chosen: Vec::new(), patience: PATIENCE };
        (search.fill(0, self.rest), PATIENCE - search.patience)
    }
}

struct Search<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    accept: &'a mut dyn FnMut(&[Digit]) -> bool,
    /// For each depth of the search, the cells that are left there with their options.
    cells: Vec<(Cell, DigitSet)>,
    chosen: Vec<Digit>,
    patience: u32,
}

impl<const W: usize> Search<'_, W> {
    fn fill(&mut self, first: usize, rest: usize) -> bool {
        let Some(&(cell, options)) = self.cells.get(first) else {
            return rest == 0 && (self.accept)(&self.chosen);
        };
        if self.patience == 0 {
            return true;
        }
        self.patience -= 1;
        let (mut least, mut most) = (0, 0);
        for (_, options) in &self.cells[first..] {
            let Some(lowest) = options.lowest() else { return false };
            least += value(lowest);
            most += options.bits().ilog2() as usize + 1;
        }
        let (peers, later) = (self.geometry.peers(cell), self.cells.len());
        (least..=most).contains(&rest)
            && options.iter().filter(|&digit| value(digit) <= rest).any(|digit| {
                self.cells.extend_from_within(first + 1..);
                let seen =
                    self.cells[later..].iter_mut().filter(|(other, _)| peers.contains(*other));
                seen.for_each(|(_, options)| options.remove(digit));
                self.chosen.push(digit);
                let is_done = self.fill(later, rest - value(digit));
                self.cells.truncate(later);
                self.chosen.pop();
                is_done
            })
    }
}

fn value(digit: Digit) -> usize {
    digit.get().into()
}
