//! The techniques in order of difficulty.

use super::board::Board;
use super::chains::graph::Links;
use super::chains::tree::Growth;
use super::chains::{alternating, forcing, path};
use super::deduction::{Deduction, Tenths};
use super::name::Name;
use super::proof::Story;
use super::seeker::{Breadth, Flow, GO_ON, Seeker};
use super::techniques::{aligned, cages, clues, empty_rectangle, fish, grave, locked, loops};
use super::techniques::{singles, subsets, wings};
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
    /// Only in hints: a pattern that players know and the scale does not.
    Familiar,
}

type Quick<const W: usize> = fn(&Board<W>, &mut Seeker) -> Flow;
type Long<const W: usize> =
    for<'a> fn(&'a Board<W>, &'a mut Seeker) -> Pin<Box<dyn Future<Output = Flow> + 'a>>;

enum Finder<const W: usize> {
    /// It is done in a moment on every size.
    Quick(Quick<W>),
    /// It pauses as it goes.
    Long(Long<W>),
}

/// A technique and its place on the scale.
pub(super) struct Rung<const W: usize> {
    /// The lowest rating that it can have. Its finder adds to this for size or length.
    pub rating: Tenths,
    /// Its finder may know a closer one.
    pub name: Name,
    pub kind: Kind,
    finder: Finder<W>,
}

impl<const W: usize> Rung<W> {
    /// A step comes from the first rung that has one.
    #[rustfmt::skip]
    pub const LADDER: &'static [Self] = { use Kind::*; &[
        rung(10, singles::LAST_DIGIT,     Plain,    singles::last_digit),
        rung(12, singles::HIDDEN,         Plain,    singles::hidden_in_box),
        long(13, cages::SUM,              Cages,    |b, s| Box::pin(cages::sums(b, s, 1))),
        rung(15, singles::HIDDEN,         Plain,    singles::hidden_in_line),
        rung(17, locked::DIRECT_POINTING, Direct,   locked::direct_pointing),
        rung(19, locked::DIRECT_CLAIMING, Direct,   locked::direct_claiming),
        rung(20, subsets::DIRECT_PAIR,    Direct,   |b, s| subsets::direct_hidden(b, s, 2)),
        rung(23, singles::NAKED,          Plain,    singles::naked),
        long(24, cages::SUM,              Cages,    |b, s| Box::pin(cages::sums(b, s, usize::MAX))),
        long(24, clues::NAME,             Clues,    |b, s| Box::pin(clues::find(b, s))),
        rung(25, subsets::DIRECT_TRIPLE,  Direct,   |b, s| subsets::direct_hidden(b, s, 3)),
        rung(26, locked::POINTING,        Plain,    locked::pointing),
        rung(28, locked::CLAIMING,        Plain,    locked::claiming),
        long(29, cages::POINTING,         Cages,    |b, s| Box::pin(cages::pointing(b, s))),
        rung(30, subsets::NAKED_PAIR,     Plain,    |b, s| subsets::naked(b, s, 2)),
        long(31, cages::INNIES,           Cages,    |b, s| Box::pin(cages::innies_and_outies(b, s))),
        rung(32, fish::X_WING,            Plain,    |b, s| fish::plain(b, s, 2)),
        rung(34, subsets::HIDDEN_PAIR,    Plain,    |b, s| subsets::hidden(b, s, 2)),
        rung(36, subsets::NAKED_TRIPLE,   Plain,    |b, s| subsets::naked(b, s, 3)),
        rung(38, fish::SWORDFISH,         Plain,    |b, s| fish::plain(b, s, 3)),
        rung(40, subsets::HIDDEN_TRIPLE,  Plain,    |b, s| subsets::hidden(b, s, 3)),
        rung(42, wings::XY,               Plain,    |b, s| wings::pivoted(b, s, 2)),
        rung(44, wings::XYZ,              Plain,    |b, s| wings::pivoted(b, s, 3)),
        long(45, loops::RECTANGLE,        Unique,   |b, s| Box::pin(loops::find(b, s))),
        rung(50, subsets::NAKED_QUAD,     Plain,    |b, s| subsets::naked(b, s, 4)),
        rung(52, fish::JELLYFISH,         Plain,    |b, s| fish::plain(b, s, 4)),
        rung(54, subsets::HIDDEN_QUAD,    Plain,    |b, s| subsets::hidden(b, s, 4)),
        rung(56, grave::GRAVE,            Unique,   grave::find),
        rung(66, path::TURBOT_FISH,       Familiar, path::turbot_fish),
        long(66, fish::FINNED[0],         Familiar, |b, s| Box::pin(fish::finned(b, s, 2))),
        rung(66, empty_rectangle::NAME,   Familiar, empty_rectangle::find),
        rung(71, path::W_WING,            Familiar, path::w_wing),
        long(62, aligned::PAIR,           Plain,    |b, s| Box::pin(aligned::find(b, s, 2))),
        long(67, fish::FINNED[1],         Familiar, |b, s| Box::pin(fish::finned(b, s, 3))),
        long(65, path::X_CHAIN,           Familiar, |b, s| Box::pin(alternating::short(b, s, Links::Units))),
        long(65, path::XY_CHAIN,          Familiar, |b, s| Box::pin(alternating::short(b, s, Links::Cells))),
        long(65, path::FORCING_CHAIN,     Plain,    |b, s| Box::pin(alternating::any(b, s))),
        long(68, fish::FINNED[2],         Familiar, |b, s| Box::pin(fish::finned(b, s, 4))),
        long(75, aligned::TRIPLE,         Plain,    |b, s| Box::pin(aligned::find(b, s, 3))),
        long(75, forcing::NISHIO,         Plain,    |b, s| Box::pin(forcing::find(b, s, Growth::OneDigit))),
        long(80, forcing::MULTIPLE,       Plain,    |b, s| Box::pin(forcing::find(b, s, Growth::Static))),
        long(85, forcing::DYNAMIC,        Plain,    |b, s| Box::pin(forcing::find(b, s, Growth::Dynamic))),
    ]};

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
            _ => false,
        };
        if has_no_work {
            return Ok(GO_ON);
        }
        let (cells, on_9x9) = (board.candidates.len() as u64, self.nodes_on_9x9());
        let nodes = (on_9x9 * cells * cells).div_ceil(81 * 81);
        // The budget takes a single for one node on any size.
        pace.pay(if on_9x9 == 1 { 1 } else { nodes })?;
        pace.worked(nodes).await;
        let seeker = &mut Seeker { name: self.name, rating: self.rating, breadth, pace, take };
        Ok(match self.finder {
            Finder::Quick(find) => find(board, seeker),
            Finder::Long(find) => find(board, seeker).await,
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

const fn rung<const W: usize>(rating: Tenths, name: Name, kind: Kind, find: Quick<W>) -> Rung<W> {
    Rung { rating, name, kind, finder: Finder::Quick(find) }
}

const fn long<const W: usize>(rating: Tenths, name: Name, kind: Kind, find: Long<W>) -> Rung<W> {
    Rung { rating, name, kind, finder: Finder::Long(find) }
}
