//! Whether a puzzle's hardest step is of a given technique.

use super::board::Board;
use super::cells::NARROW;
use super::deduction::Tenths;
use super::geometry::Geometry;
use super::name::Name;
use super::rating::Difficulty;
use super::rung::{Kind, Rung};
use super::{advice, catalogue, walk};
use crate::error::Error;
use crate::pace::{Pace, Spent};
use crate::puzzle::Puzzle;
use crate::words::Phrase;

pub(crate) struct Goal {
    name: Name,
    /// Its last rung that hints have and the scale has not.
    familiar: Option<usize>,
    /// The rating of its last rung on the scale. Nested chains lie above them all.
    on_scale: Option<Tenths>,
}

impl Goal {
    pub fn new(id: &str) -> Result<Goal, Error> {
        let (name, ladder) = (catalogue::named(id)?, Rung::<NARROW>::LADDER);
        let has = |rung: &Rung<NARROW>, is_familiar| {
            rung.names.contains(&name) && (rung.kind == Kind::Familiar) == is_familiar
        };
        let familiar = ladder.iter().rposition(|rung| has(rung, true));
        let on_scale = ladder.iter().rfind(|rung| has(rung, false)).map(|rung| rung.rating);
        Ok(Goal {
            name,
            familiar,
            on_scale: on_scale.or(familiar.is_none().then_some(Tenths::MAX)),
        })
    }

    pub fn name(&self) -> Phrase {
        self.name.phrase()
    }

    /// What a puzzle that meets it is likely to be called.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.on_scale.unwrap_or(Tenths::MAX))
    }

    /// A technique that both the scale and hints know must be the hardest for both.
    pub async fn is_met<const W: usize>(
        &self,
        geometry: &Geometry<W>,
        puzzle: &Puzzle,
        pace: &Pace,
    ) -> Result<bool, Spent> {
        let board = Board::new(geometry, puzzle);
        if let Some(last) = self.familiar
            && hardest_familiar(board.clone(), &Rung::LADDER[..=last], pace).await?
                != Some(self.name)
        {
            return Ok(false);
        }
        Ok(match self.on_scale {
            Some(ceiling) => walk::hardest(board, ceiling, pace).await? == Some(self.name),
            None => true,
        })
    }
}

/// The technique that stands highest among the steps of a walk by `rungs`, if that ends.
async fn hardest_familiar<const W: usize>(
    mut board: Board<'_, W>,
    rungs: &[Rung<W>],
    pace: &Pace,
) -> Result<Option<Name>, Spent> {
    let (mut highest, mut name) = ((0, 0), None);
    while !board.open.is_empty() {
        let Some((rung, step)) = advice::easiest(&board, rungs, false, pace, &|it, _| it).await?
        else {
            return Ok(None);
        };
        board.apply(&step);
        if (rung, step.rating) > highest {
            (highest, name) = ((rung, step.rating), step.name);
        }
    }
    Ok(name)
}
