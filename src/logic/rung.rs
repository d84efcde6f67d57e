//! A technique with its place on the ladder, and how to run it.

use super::board::Board;
use super::cells::NARROW;
use super::deduction::{Deduction, Tenths};
use super::name::Name;
use super::proof::Story;
use super::seeker::{Breadth, Flow, GO_ON, Seeker};
use crate::pace::{Pace, Spent};
use std::pin::Pin;

/// When a technique is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Always.
    Plain,
    /// Always, but it finds a digit without pencil marks: two plain steps in one.
    Direct,
    /// Only in a killer. The scale has no cages, so its rating is ours.
    Cages,
    /// Only where there are other constraints. Likewise.
    Clues,
    /// Only on a puzzle that is known to have one solution.
    Unique,
    /// Not in ratings: a pattern that players know and the scale does not.
    Familiar,
}

/// The kin of a technique, for lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    OneDigit,
    Wings,
    Uniqueness,
    Chains,
    Sets,
    Variants,
    /// Forcing chains and their like, which try cases rather than see a pattern.
    LastResort,
}

type Quick<const W: usize> = fn(&Board<W>, &mut Seeker) -> Flow;
type Long<const W: usize> =
    for<'a> fn(&'a Board<W>, &'a mut Seeker) -> Pin<Box<dyn Future<Output = Flow> + 'a>>;

pub(super) enum Finder<const W: usize> {
    /// It is done in a moment on every size.
    Quick(Quick<W>),
    /// It pauses as it goes.
    Long(Long<W>),
    /// These two serve only grids up to 11×11, so their code exists once.
    Small(Quick<NARROW>),
    SmallLong(Long<NARROW>),
}

pub(super) struct Rung<const W: usize> {
    /// The lowest rating that it can have. Its finder adds to this for size or length.
    pub rating: Tenths,
    pub family: Family,
    pub kind: Kind,
    /// What its finds may be called: the first, unless the finder says otherwise.
    pub names: &'static [Name],
    pub finder: Finder<W>,
}

impl<const W: usize> Rung<W> {
    /// Offers this technique's finds on `board` to `take`, until that has had enough.
    pub async fn search(
        &self,
        board: &Board<'_, W>,
        breadth: Breadth,
        pace: &Pace,
        take: &mut dyn FnMut(Deduction, Story) -> Flow,
    ) -> Result<Flow, Spent> {
        let has_no_work = match self.kind {
            Kind::Cages => board.geometry.cages.is_empty(),
            Kind::Clues => board.geometry.others.is_empty(),
            _ => W != NARROW && matches!(self.finder, Finder::Small(_) | Finder::SmallLong(_)),
        };
        if has_no_work {
            return Ok(GO_ON);
        }
        let (cells, on_9x9) = (board.candidates.len() as u64, self.nodes_on_9x9());
        let nodes = (on_9x9 * cells * cells).div_ceil(81 * 81);
        // The budget takes a single for one node on any size.
        pace.pay(if on_9x9 == 1 { 1 } else { nodes })?;
        pace.worked(nodes).await;
        let seeker = &mut Seeker { name: self.names[0], rating: self.rating, breadth, pace, take };
        Ok(match self.finder {
            Finder::Quick(find) => find(board, seeker),
            Finder::Long(find) => find(board, seeker).await,
            Finder::Small(find) => board.narrow().map_or(GO_ON, |board| find(&board, seeker)),
            Finder::SmallLong(find) => match board.narrow() {
                Some(board) => find(&board, seeker).await,
                None => GO_ON,
            },
        })
    }

    /// About as many nodes as a search engine would visit in the time that this technique takes.
    fn nodes_on_9x9(&self) -> u64 {
        match self.rating {
            _ if matches!(self.kind, Kind::Cages | Kind::Clues) => 10,
            ..25 => 1,
            25..62 => 2,
            62..75 => 30,
            _ => 300,
        }
    }
}
