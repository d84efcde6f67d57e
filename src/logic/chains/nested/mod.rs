//! Dynamic forcing chains that use patterns, or other chains, inside them: the top of the scale.
//!
//! A *scan* follows every candidate, level by level, until some can be ruled out. That is far too
//! slow to repeat for each step, so its other results are kept as *leads*. A lead that is no harder
//! than the puzzle has been so far cannot change the rating, and is taken without a new scan.
//!
//! No candidate is assumed to be false: that shows nothing that the others of its cell do not.

mod argument;
mod grower;
mod net;
mod story;
mod supposition;

pub use grower::Level;

use super::length::surcharge;
use super::tree::Fact;
use crate::logic::board::Board;
use crate::logic::deduction::{Choice, Deduction, Tenths};
use crate::logic::name::{Name, name};
use crate::logic::proof::Story;
use crate::logic::step::Candidate;
use crate::pace::{Pace, Spent};
use argument::{Argument, Case};
use grower::Grower;
use net::Net;
use std::cell::RefCell;

pub const PLUS: Name =
    name!("Dynamic Forcing Chains Plus", "technique-dynamic-forcing-chains-plus");
pub const NESTED: Name = name!("Nested Forcing Chains", "technique-nested-forcing-chains");
pub const MULTIPLE: Name =
    name!("Nested Multiple Forcing Chains", "technique-nested-multiple-forcing-chains");
pub const DYNAMIC: Name =
    name!("Nested Dynamic Forcing Chains", "technique-nested-dynamic-forcing-chains");

impl Level {
    pub const ALL: [Level; 5] = {
        use Level::*;
        [Patterns, Chains, MultipleChains, DynamicChains, DynamicChainsPlus]
    };

    pub(in crate::logic) fn name(self) -> Name {
        [PLUS, NESTED, MULTIPLE, DYNAMIC, DYNAMIC][self as usize]
    }

    pub(in crate::logic) fn rating(self, nodes: usize) -> Tenths {
        90 + 5 * self as Tenths + surcharge(nodes)
    }
}

/// An elimination that a scan has found, in terms that outlast its position.
#[derive(Clone, Copy)]
struct Lead {
    level: Level,
    nodes: usize,
    victim: Candidate,
    /// Whose cases all rule it out. Without one, it leads to a clash.
    choice: Option<Choice>,
}

/// The leads of the last scan, the shortest last.
#[derive(Default)]
pub(in crate::logic) struct Leads(Vec<Lead>);

impl Leads {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The eliminations of the first of `levels` that has any.
    pub async fn scan<const W: usize>(
        board: &Board<'_, W>,
        levels: &[Level],
        pace: &Pace,
    ) -> Result<Leads, Spent> {
        let Some(net) = &Net::new(board) else { return Ok(Leads::default()) };
        let (mut grower, mut cases) = (Grower::new(net), Vec::new());
        for &level in levels {
            // A level starts with the rounds of the one below, up to those with further assumptions.
            if cases.is_empty() || level >= Level::DynamicChains {
                cases =
                    net.all.iter().map(|id| Case::new(grower.suppose(net.all, id, None))).collect();
            }
            for case in &mut cases {
                grower.grow(&mut case.tree, level);
                settle(&mut grower, pace).await?;
            }
            let leads = shortest(net, &mut grower, &mut cases, level, pace).await?;
            if !leads.is_empty() {
                return Ok(Leads(leads));
            }
        }
        Ok(Leads::default())
    }

    /// Takes the next lead that still holds on `board` with a rating of at most `ceiling`, and
    /// returns what `keep` makes of it.
    pub async fn next<const W: usize, T>(
        &mut self,
        board: &Board<'_, W>,
        ceiling: Tenths,
        pace: &Pace,
        keep: &dyn Fn(Deduction, Story) -> T,
    ) -> Result<Option<T>, Spent> {
        self.0.retain(|lead| lead.level.rating(lead.nodes) <= ceiling);
        let Some(net) = &Net::new(board) else { return Ok(None) };
        let (graph, mut grower) = (&net.graph, Grower::new(net));
        while let Some(Lead { level, victim, choice, .. }) = self.0.pop() {
            let Ok(id) = graph.candidates.binary_search(&victim) else { continue };
            let choice =
                choice.and_then(|choice| graph.choices.iter().position(|&it| it == choice));
            let found = Argument::find((net, &mut grower), net.all, (id, choice), Some(level));
            settle(&mut grower, pace).await?;
            let Some(mut argument) = found else { continue };
            let rating = level.rating(argument.measure(net, &mut grower).0);
            if rating <= ceiling {
                let deduction = Deduction::removing(vec![victim]).named(level.name()).plus(rating);
                let argument = RefCell::new(argument);
                let story: Story = &|proof| story::tell(net, &mut argument.borrow_mut(), proof);
                return Ok(Some(keep(deduction, story)));
            }
        }
        Ok(None)
    }
}

/// Pays for the work so far, and pauses if it is time.
async fn settle(grower: &mut Grower<'_>, pace: &Pace) -> Result<(), Spent> {
    let work = std::mem::take(&mut grower.work);
    pace.pay(work)?;
    pace.worked(work).await;
    Ok(())
}

/// Per candidate that `cases` rule out, the shortest way.
async fn shortest(
    net: &Net<'_>,
    grower: &mut Grower<'_>,
    cases: &mut [Case],
    level: Level,
    pace: &Pace,
) -> Result<Vec<Lead>, Spent> {
    let mut best = vec![(usize::MAX, None); cases.len()];
    for (id, case) in cases.iter_mut().enumerate() {
        if let Some(torn) = case.tree.clash {
            best[id].0 = case.measure(net, grower, &[true, false].map(|on| Fact::new(torn, on))).0;
            settle(grower, pace).await?;
        }
    }
    let rules_out = Vec::from_iter(cases.iter().map(|case| case.tree.off));
    for (number, &choice) in net.graph.choices.iter().enumerate() {
        for victim in net.agreed(number, net.all, &rules_out).iter() {
            let mut ways = net.graph.members.of(number);
            let total = ways.try_fold(0, |total, way| {
                grower.work += 1;
                let nodes = cases[way].measure(net, grower, &[Fact::new(victim, false)]).0;
                Some(total + nodes).filter(|&total| total < best[victim].0)
            });
            if let Some(total) = total {
                best[victim] = (total, Some(choice));
            }
        }
        settle(grower, pace).await?;
    }
    let found = best.into_iter().zip(&net.graph.candidates).filter(|it| it.0.0 != usize::MAX);
    let mut leads = Vec::from_iter(found.map(|((nodes, choice), &victim)| Lead {
        level,
        nodes,
        victim,
        choice,
    }));
    leads.sort_unstable_by_key(|lead| std::cmp::Reverse((lead.nodes, lead.victim)));
    Ok(leads)
}
