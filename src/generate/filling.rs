//! A random full grid for new regions. The engines' order is theirs to change, and a seed's puzzle
//! must not change with it.

use super::random::Random;
use crate::constraint::Layout;
use crate::grid::{Cell, DigitSet, Grid};

/// Most regions that have a grid get it in far fewer guesses.
pub(super) const GUESSES: u64 = 300;

struct Filling<'a> {
    layout: &'a Layout,
    peers: Vec<Vec<Cell>>,
    guesses: u64,
}

/// It heeds units and peers alone.
pub(super) fn full_grid(layout: &Layout, random: &mut Random) -> Option<Grid> {
    let all = vec![DigitSet::all(layout.size).bits(); layout.board.slots()];
    let filled = Filling { layout, peers: layout.peers(), guesses: 0 }.search(all, random)?;
    Grid::new(&Vec::from_iter(filled.iter().map(|bit| bit.trailing_zeros() as u8 + 1))).ok()
}

impl Filling<'_> {
    fn search(&mut self, mut open: Vec<u32>, random: &mut Random) -> Option<Vec<u32>> {
        let unsettled = (0..open.len()).filter(|&cell| !open[cell].is_power_of_two());
        let Some(cell) = unsettled.min_by_key(|&cell| open[cell].count_ones()) else {
            return Some(open);
        };
        while open[cell] != 0 && self.guesses < GUESSES {
            self.guesses += 1;
            let (bit, mut next) = (1 << random.one_of(open[cell]), open.clone());
            let filled = self.place(&mut next, cell, bit).and_then(|()| self.search(next, random));
            if filled.is_some() {
                return filled;
            }
            open[cell] ^= bit;
        }
        None
    }

    /// Places a digit, and the singles that follow. Nothing, at a contradiction.
    fn place(&self, open: &mut [u32], cell: usize, bit: u32) -> Option<()> {
        open[cell] = bit;
        for peer in self.peers[cell].iter().map(|peer| peer.index()) {
            match open[peer] & !bit {
                0 => return None,
                left if left == open[peer] => {}
                left if left.is_power_of_two() => self.place(open, peer, left)?,
                left => open[peer] = left,
            }
        }
        for unit in &self.layout.units {
            let mut places =
                unit.cells.iter().map(|it| it.index()).filter(|&it| open[it] & bit != 0);
            if let (only, None) = (places.next()?, places.next())
                && open[only] != bit
            {
                self.place(open, only, bit)?;
            }
        }
        Some(())
    }
}
