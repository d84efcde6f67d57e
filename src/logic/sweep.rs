//! How far the techniques get, where the order of the steps does not matter. All that cages give
//! at one time is taken together, which is several times as fast as a walk.

use super::board::Board;
use super::deduction::Tenths;
use super::geometry::Geometry;
use super::proof::Story;
use super::rating::Difficulty;
use super::rung::{Kind, Rung};
use super::seeker::{Breadth, GO_ON, STOP};
use crate::grid::Cell;
use crate::pace::{Pace, Spent};
use crate::puzzle::Puzzle;

pub(crate) struct Swept {
    pub open: Vec<Cell>,
    /// That of the hardest step.
    pub hardest: Difficulty,
}

/// Uses the techniques up to a rating of `ceiling`, without assuming that there is one solution.
pub(crate) async fn sweep<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    ceiling: Tenths,
    pace: &Pace,
) -> Result<Swept, Spent> {
    let (mut board, mut hardest) = (Board::new(geometry, puzzle), 0);
    while !board.open.is_empty() {
        let mut finds = Vec::new();
        let is_allowed = |rung: &&Rung<W>| {
            let is_sure =
                matches!(rung.kind, Kind::Plain | Kind::Direct | Kind::Cages | Kind::Clues);
            is_sure && rung.rating <= ceiling
        };
        for rung in Rung::LADDER.iter().filter(is_allowed) {
            let mut take = |deduction, _: Story| {
                finds.push(deduction);
                if rung.kind == Kind::Cages { GO_ON } else { STOP }
            };
            let _ = rung.search(&board, Breadth::Best, pace, &mut take).await?;
            if !finds.is_empty() {
                break;
            }
        }
        let Some(easiest) = finds.first() else { break };
        hardest = hardest.max(easiest.rating);
        finds.iter().for_each(|find| board.apply(find));
    }
    Ok(Swept { open: board.open.into_iter().collect(), hardest: Difficulty::of(hardest) })
}
