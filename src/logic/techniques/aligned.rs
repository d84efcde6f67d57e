//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that leave no
//! digit for a cell that sees them all. A candidate that is in no remaining way goes.

use super::prelude::*;

pub const PAIR: Name = name!("Aligned Pair Exclusion", "technique-aligned-pair-exclusion");
pub const TRIPLE: Name = name!("Aligned Triple Exclusion", "technique-aligned-triple-exclusion");

pub async fn find<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
    count: usize,
) -> Flow {
    let small = board.cells_with(|candidates| (2..=count).contains(&candidates));
    let mut search = Search { board, seeker, count, small, cells: Vec::new(), tried: 0 };
    for first in board.open {
        search.extend(Cells::from_iter([first]), small)?;
        search.seeker.pace.worked(std::mem::take(&mut search.tried) / 32).await;
    }
    GO_ON
}

struct Search<'a, 'b, const W: usize> {
    board: &'a Board<'a, W>,
    seeker: &'a mut Seeker<'b>,
    count: usize,
    /// The cells with so few candidates that `count` digits can empty them.
    small: Cells<W>,
    cells: Vec<Cell>,
    /// The cells tried since the last pause.
    tried: u64,
}

impl<const W: usize> Search<'_, '_, W> {
    /// Adds each of `next` in turn, and then later cells. `watchers` are the small cells that see
    /// all the cells chosen so far.
    fn extend(&mut self, next: Cells<W>, watchers: Cells<W>) -> Flow {
        if self.cells.len() == self.count {
            return if self.is_aligned() { self.offer(watchers) } else { GO_ON };
        }
        self.tried += next.len() as u64;
        for cell in next {
            let watchers = watchers & self.board.geometry.peers(cell);
            // What a lone watcher shows, a wing shows too.
            if watchers.len() >= 2 {
                self.cells.push(cell);
                self.extend(self.board.open.after(cell), watchers)?;
                self.cells.pop();
            }
        }
        GO_ON
    }

    /// The scale takes any pair, but a triple only if a small cell in it sees another of its cells.
    fn is_aligned(&self) -> bool {
        let small = self.small & self.cells.iter().copied().collect();
        let sees_small = |&cell: &Cell| !(self.board.geometry.peers(cell) & small).is_empty();
        self.count == 2 || self.cells.iter().any(sees_small)
    }

    fn offer(&mut self, watchers: Cells<W>) -> Flow {
        let (board, cells) = (self.board, &self.cells);
        let digits = board.digits_in(cells.iter().copied().collect());
        let at_risk = |&watcher: &Cell| (board.of(watcher) - digits).is_empty();
        let watchers: Cells<W> = watchers.into_iter().filter(at_risk).collect();
        if watchers.is_empty() {
            return GO_ON;
        }
        let mut ways = Ways { board, cells, watchers, chosen: [DigitSet::EMPTY; 3] };
        let mut eliminations = Vec::new();
        let mut possible = [DigitSet::EMPTY; 3];
        for (index, &cell) in cells.iter().enumerate() {
            for digit in board.of(cell).iter() {
                if possible[index].contains(digit) {
                    continue;
                }
                ways.chosen = [DigitSet::EMPTY; 3];
                ways.chosen[index] = DigitSet::only(digit);
                if ways.complete(DigitSet::only(digit)) {
                    possible = std::array::from_fn(|i| possible[i] | ways.chosen[i]);
                } else {
                    eliminations.push(Candidate { cell, digit });
                }
            }
        }
        self.seeker.offer(Deduction::removing(eliminations.clone()), &|proof| {
            proof.mark(watchers, digits, Role::Fin);
            proof.use_cells(cells.iter().copied().chain(watchers));
            let cells = proof.cells(cells.iter().copied());
            proof.look(phrase!("look-at-aligned", cells = cells.clone()));
            let (candidates, watchers) = (proof.candidates(&eliminations), proof.cells(watchers));
            proof.so(phrase!("step-aligned", cells, candidates, watchers))
        })
    }
}

struct Ways<'a, const W: usize> {
    board: &'a Board<'a, W>,
    cells: &'a [Cell],
    watchers: Cells<W>,
    /// Per cell, its digit if it has one yet.
    chosen: [DigitSet; 3],
}

impl<const W: usize> Ways<'_, W> {
    /// Chooses digits for the cells that have none, if that can be done. `used` are those so far.
    fn complete(&mut self, used: DigitSet) -> bool {
        let Some(index) = (0..self.cells.len()).find(|&i| self.chosen[i].is_empty()) else {
            return self.watchers.into_iter().all(|cell| !(self.board.of(cell) - used).is_empty());
        };
        let cell = self.cells[index];
        let peers = self.board.geometry.peers(cell);
        let seen = self.cells.iter().zip(self.chosen).filter(|&(&other, _)| peers.contains(other));
        for digit in seen.fold(self.board.of(cell), |free, (_, taken)| free - taken).iter() {
            self.chosen[index] = DigitSet::only(digit);
            if self.complete(used | self.chosen[index]) {
                return true;
            }
        }
        self.chosen[index] = DigitSet::EMPTY;
        false
    }
}
