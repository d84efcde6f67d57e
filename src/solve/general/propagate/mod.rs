//! The propagators: each file removes the candidates that some units or constraints forbid.

#[cfg(feature = "full")]
mod apart;
#[cfg(feature = "full")]
mod filters;
#[cfg(feature = "full")]
mod implied;
pub(super) mod matching;
mod units;

use super::board::{Board, Cause, Witness};
use super::candidate::Candidate;
use crate::constraint::Layout;
#[cfg(feature = "full")]
pub(super) use {filters::Filters, implied::implied_sums};

/// What follows at once from a placement.
#[derive(Clone)]
pub(super) struct Propagators {
    #[cfg(feature = "full")]
    apart: apart::Apart,
}

impl Propagators {
    #[cfg_attr(not(feature = "full"), allow(unused_variables))]
    pub fn new(layout: &Layout) -> Propagators {
        Propagators {
            #[cfg(feature = "full")]
            apart: apart::Apart::new(layout),
        }
    }

    /// Places a candidate that the board has, and removes its rivals.
    pub fn place(
        &self,
        board: &mut Board,
        candidate: Candidate,
        cause: Cause,
        witness: &mut impl Witness,
    ) {
        witness.placed(candidate, cause);
        board.meet(candidate);
        units::remove_rivals(board, candidate, witness);
        #[cfg(feature = "full")]
        self.apart.remove_rivals(board, candidate, witness);
    }

    /// Places every candidate that is the last option of a need. Fails with a need that has none.
    pub fn place_singles(
        &self,
        board: &mut Board,
        witness: &mut impl Witness,
    ) -> Result<(), usize> {
        while let Some(need) = board.next_urgent() {
            let options = board.options(need);
            if options == 0 {
                return Err(need);
            }
            if !board.is_met(need) {
                let single = board.geometry.candidate(need, options.trailing_zeros() as usize);
                self.place(board, single, Cause::Need(need as u16), witness);
            }
        }
        Ok(())
    }
}
