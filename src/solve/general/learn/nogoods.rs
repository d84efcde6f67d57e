//! What the search has learnt: sets of literals that cannot all hold.
//!
//! Each nogood watches its first two literals, and is looked at only when one of them comes true.

use super::trail::{Literal, Trail};
use crate::probe::{Path, reached, unless_hurried};
use crate::solve::general::board::{Board, Cause};

/// The store is halved at this many nogoods, which grows by `GROWTH` each time up to `MOST`.
const FIRST_CAPACITY: usize = 2000;
const GROWTH: usize = 100;
const MOST: usize = 20_000;
/// It is also halved at this many literals, 16 MB.
const MOST_LITERALS: usize = 1 << 22;

#[derive(Clone, Copy)]
struct Nogood {
    start: u32,
    len: u16,
    /// The number of levels among its literals when it was learnt. The fewer, the more useful.
    glue: u16,
    /// Whether it has explained a conflict since the store was last halved.
    used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    nogood: u16,
    /// Another of its literals. While that is false, the nogood needs no visit.
    blocker: Literal,
}

#[derive(Clone)]
pub(super) struct Nogoods {
    nogoods: Vec<Nogood>,
    literals: Vec<Literal>,
    /// Per literal, the nogoods that watch it. Empty until something is learnt.
    watches: Vec<Vec<Watch>>,
    capacity: usize,
}

impl Nogoods {
    pub fn new() -> Nogoods {
        let (nogoods, literals, watches) = Default::default();
        Nogoods { nogoods, literals, watches, capacity: unless_hurried(FIRST_CAPACITY, 3) }
    }

    pub fn literals(&self, number: u16) -> &[Literal] {
        let Nogood { start, len, .. } = self.nogoods[usize::from(number)];
        &self.literals[start as usize..][..len.into()]
    }

    pub fn mark_used(&mut self, number: u16) {
        reached(Path::NogoodUsed);
        self.nogoods[usize::from(number)].used = true;
    }

    /// Stores a nogood of two literals or more, the two that came true last at the front.
    pub fn add(&mut self, literals: &[Literal], glue: u16, board: &Board) -> u16 {
        self.watches.resize_with(board.geometry.cells << 6, Vec::new);
        self.store(literals, glue, true)
    }

    fn store(&mut self, literals: &[Literal], glue: u16, used: bool) -> u16 {
        let (nogood, start) = (self.nogoods.len() as u16, self.literals.len() as u32);
        self.nogoods.push(Nogood { start, len: literals.len() as u16, glue, used });
        self.literals.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { nogood, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { nogood, blocker: literals[0] });
        nogood
    }

    /// Visits the nogoods that watch `fact`, which has come true. Where one has a single literal
    /// left that does not hold, `deny` must make it false. Fails with a nogood that holds in full.
    #[inline(always)]
    pub fn notice(
        &mut self,
        fact: Literal,
        board: &mut Board,
        mut deny: impl FnMut(&mut Board, Literal, Cause),
    ) -> Result<(), Cause> {
        let Some(list) = self.watches.get_mut(fact.index()).filter(|list| !list.is_empty()) else {
            return Ok(());
        };
        let mut list = std::mem::take(list);
        let mut outcome = Ok(());
        board.work += list.len() / 2;
        list.retain_mut(|watch| {
            if (!watch.blocker).holds(board) || outcome.is_err() {
                return true;
            }
            let Nogood { start, len, .. } = self.nogoods[usize::from(watch.nogood)];
            let literals = &mut self.literals[start as usize..][..len.into()];
            let other = Literal(literals[0].0 ^ literals[1].0 ^ fact.0);
            watch.blocker = other;
            if (!other).holds(board) {
                return true;
            }
            board.work += 2;
            (literals[0], literals[1]) = (other, fact);
            if let Some(at) = literals[2..].iter().position(|literal| !literal.holds(board)) {
                literals.swap(1, at + 2);
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            if other.holds(board) {
                outcome = Err(Cause::Nogood(watch.nogood));
            } else {
                deny(board, other, Cause::Nogood(watch.nogood));
            }
            true
        });
        self.watches[fact.index()] = list;
        outcome
    }

    pub fn is_full(&self) -> bool {
        self.nogoods.len() >= self.capacity || self.literals.len() >= MOST_LITERALS
    }

    /// Forgets the less useful half, but for those that explain a fact on the trail.
    pub fn halve(&mut self, trail: &mut Trail) {
        reached(Path::Forgetting);
        let (old, literals) =
            (std::mem::take(&mut self.nogoods), std::mem::take(&mut self.literals));
        let literals_of = |it: Nogood| &literals[it.start as usize..][..it.len.into()];
        self.watches.fill_with(Vec::new);
        let mut rest: Vec<Option<Nogood>> = old.into_iter().map(Some).collect();
        for at in 0..trail.facts.len() {
            let fact = trail.facts[at];
            if let Cause::Nogood(number) = trail.record(fact).cause
                && let Some(nogood) = rest[usize::from(number)].take()
            {
                let number = self.store(literals_of(nogood), nogood.glue, false);
                reached(Path::ReasonKept);
                trail.set_cause(fact, Cause::Nogood(number));
            }
        }
        let mut rest: Vec<Nogood> = rest.into_iter().flatten().collect();
        rest.sort_unstable_by_key(|it| (it.glue > 2 && !it.used, it.glue, it.len, it.start));
        for &nogood in &rest[..rest.len() / 2] {
            if self.literals.len() < MOST_LITERALS / 2 {
                self.store(literals_of(nogood), nogood.glue, false);
            }
        }
        // A trail has room for 15,625 causes, so the numbers stay within 16 bits.
        let growth = unless_hurried(GROWTH, 2);
        self.capacity = (self.capacity + growth).min(MOST).max(self.nogoods.len() + growth);
    }
}
