//! Where full grids come from.

use super::random::Random;
use super::{deducible, minimal};
use crate::constraint::Layout;
use crate::error::Error;
use crate::grid::{Cell, Grid};
use crate::pace::Pace;
use crate::puzzle::Puzzle;

pub(super) enum Source {
    Classic,
    Only(Grid),
    Search { witness: Grid, peers: Vec<Vec<Cell>> },
}

impl Source {
    pub async fn new(blank: &Puzzle, layout: &Layout, pace: &Pace) -> Result<Source, Error> {
        if blank.is_classic() {
            return Ok(Source::Classic);
        }
        let peers = layout.peers();
        Ok(Source::Search { witness: deducible::first_grid(blank, pace).await?, peers })
    }

    pub async fn full_grid(
        &self,
        blank: &Puzzle,
        layout: &Layout,
        random: &mut Random,
        pace: &Pace,
    ) -> Result<Grid, Error> {
        match self {
            Source::Classic => Ok(Grid::from_plain(&minimal::full_grid(random))),
            Source::Only(grid) => Ok(grid.clone()),
            Source::Search { witness, peers } => {
                deducible::full_grid(blank, &layout.board, witness.clone(), peers, random, pace)
                    .await
            }
        }
    }
}
