//! The techniques in order of difficulty.

use super::board::Board;
use super::chains::{self, Links};
use super::deduction::{Breadth, Deduction, Flow, GO_ON, Seeker, Story, Tenths};
use super::pay;
use super::techniques::{aligned, cages, empty_rectangle, fish, grave, locked, loops};
use super::techniques::{singles, subsets, wings};
use crate::{Budget, Error};

/// When a technique is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Always.
    Plain,
    /// Always, but it finds a digit without pencil marks: two plain steps in one.
    Direct,
    /// Only in a killer. The scale has no cages, so its rating is ours.
    Cages,
    /// Only on a puzzle that is known to have one solution.
    Unique,
    /// Only in hints: a pattern that players know and the scale does not.
    Familiar,
}

type Finder<const W: usize> = fn(&Board<W>, &mut Seeker) -> Flow;

/// A technique and its place on the scale.
pub(super) struct Rung<const W: usize> {
    /// The lowest rating that it can have. Its finder adds to this for size or length.
    pub rating: Tenths,
    /// Its finder may know a closer name.
    pub technique: &'static str,
    pub kind: Kind,
    find: Finder<W>,
}

/// What a step is rated where no technique finds one: the least that the scale gives beyond them.
pub(super) const TRIAL_RATING: Tenths = 90;

impl<const W: usize> Rung<W> {
    /// A step comes from the first rung that has one.
    #[rustfmt::skip]
    pub const LADDER: [Self; 40] = { use Kind::*; [
        rung(10, "Last Digit",               Plain,    singles::last_digit),
        rung(12, "Hidden Single",            Plain,    singles::hidden_in_box),
        rung(15, "Hidden Single",            Plain,    singles::hidden_in_line),
        rung(17, "Direct Pointing",          Direct,   locked::direct_pointing),
        rung(19, "Direct Claiming",          Direct,   locked::direct_claiming),
        rung(20, "Direct Hidden Pair",       Direct,   |b, s| subsets::direct_hidden(b, s, 2)),
        rung(23, "Naked Single",             Plain,    singles::naked),
        rung(24, "Cage Sum",                 Cages,    cages::sums),
        rung(25, "Direct Hidden Triple",     Direct,   |b, s| subsets::direct_hidden(b, s, 3)),
        rung(26, "Pointing",                 Plain,    locked::pointing),
        rung(28, "Claiming",                 Plain,    locked::claiming),
        rung(29, "Cage Pointing",            Cages,    cages::pointing),
        rung(30, "Naked Pair",               Plain,    |b, s| subsets::naked(b, s, 2)),
        rung(31, "Innies and Outies",        Cages,    cages::innies_and_outies),
        rung(32, "X-Wing",                   Plain,    |b, s| fish::plain(b, s, 2)),
        rung(34, "Hidden Pair",              Plain,    |b, s| subsets::hidden(b, s, 2)),
        rung(36, "Naked Triple",             Plain,    |b, s| subsets::naked(b, s, 3)),
        rung(38, "Swordfish",                Plain,    |b, s| fish::plain(b, s, 3)),
        rung(40, "Hidden Triple",            Plain,    |b, s| subsets::hidden(b, s, 3)),
        rung(42, "XY-Wing",                  Plain,    |b, s| wings::pivoted(b, s, 2)),
        rung(44, "XYZ-Wing",                 Plain,    |b, s| wings::pivoted(b, s, 3)),
        rung(45, "Unique Rectangle",         Unique,   loops::find),
        rung(50, "Naked Quad",               Plain,    |b, s| subsets::naked(b, s, 4)),
        rung(52, "Jellyfish",                Plain,    |b, s| fish::plain(b, s, 4)),
        rung(54, "Hidden Quad",              Plain,    |b, s| subsets::hidden(b, s, 4)),
        rung(56, "Bivalue Universal Grave",  Unique,   grave::find),
        rung(66, "Turbot Fish",              Familiar, chains::turbot_fish),
        rung(66, "Finned X-Wing",            Familiar, |b, s| fish::finned(b, s, 2)),
        rung(66, "Empty Rectangle",          Familiar, empty_rectangle::find),
        rung(71, "W-Wing",                   Familiar, chains::w_wing),
        rung(62, "Aligned Pair Exclusion",   Plain,    |b, s| aligned::find(b, s, 2)),
        rung(67, "Finned Swordfish",         Familiar, |b, s| fish::finned(b, s, 3)),
        rung(65, "X-Chain",                  Familiar, |b, s| chains::short(b, s, Links::Units)),
        rung(65, "XY-Chain",                 Familiar, |b, s| chains::short(b, s, Links::Cells)),
        rung(65, "Forcing Chain",            Plain,    chains::alternating),
        rung(68, "Finned Jellyfish",         Familiar, |b, s| fish::finned(b, s, 4)),
        rung(75, "Aligned Triple Exclusion", Plain,    |b, s| aligned::find(b, s, 3)),
        rung(75, "Nishio",                   Plain,    chains::nishio),
        rung(80, "Multiple Forcing Chains",  Plain,    chains::multiple),
        rung(85, "Dynamic Forcing Chains",   Plain,    chains::dynamic),
    ]};

    /// Offers this technique's finds on `board` to `take`, until that has had enough.
    pub fn search(
        &self,
        board: &Board<W>,
        breadth: Breadth,
        budget: &mut Budget,
        take: &mut dyn FnMut(Deduction, Story) -> Flow,
    ) -> Result<Flow, Error> {
        if self.kind == Kind::Cages && board.geometry.layout.cages.is_empty() {
            return Ok(GO_ON);
        }
        pay(budget, self.cost(board))?;
        let Rung { technique, rating, .. } = *self;
        Ok((self.find)(board, &mut Seeker { technique, rating, breadth, take }))
    }

    /// About as many nodes as a search engine would visit in the time that this technique takes.
    fn cost(&self, board: &Board<W>) -> u64 {
        let cells = board.candidates.len() as u64;
        let on_9x9 = match self.rating {
            _ if self.kind == Kind::Cages => 10,
            ..25 => return 1,
            25..62 => 2,
            62..75 => 30,
            _ => 300,
        };
        (on_9x9 * cells * cells).div_ceil(81 * 81)
    }
}

const fn rung<const W: usize>(
    rating: Tenths,
    technique: &'static str,
    kind: Kind,
    find: Finder<W>,
) -> Rung<W> {
    Rung { rating, technique, kind, find }
}
