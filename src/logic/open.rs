//! Every step that is open at one position.

use super::board::Board;
use super::chains::nested::{Leads, Level};
use super::deduction::{Deduction, Tenths};
use super::name::Name;
use super::proof::{Story, Told};
use super::rung::{Family, Rung};
use super::seeker::{Breadth, GO_ON};
use super::step::Step;
use super::techniques::trial;
use super::walk::{self, WORDING};
use crate::grid::Grid;
use crate::pace::{Pace, Spent};
use std::collections::BTreeSet;

/// From this rating on, a technique has thousands of finds on a board that still has singles. Unless
/// it is wanted by name, it then gives only its simplest.
const ENDLESS: Tenths = 70;

/// One step for each technique and result, in the order of the ladder. Unless they are `wanted` by
/// name, the last resorts come only where nothing else does: they can prove nearly anything.
pub(super) async fn steps<const W: usize>(
    board: &Board<'_, W>,
    solution: &Grid,
    wanted: Option<&[Name]>,
    pace: &Pace,
) -> Result<Vec<Step>, Spent> {
    let is_wanted = |name: &Name| wanted.is_none_or(|names| names.contains(name));
    let (mut found, mut known) = (Vec::new(), BTreeSet::new());
    let rungs = || Rung::LADDER.iter().filter(|rung| rung.names.iter().any(is_wanted));
    let is_last = |rung: &&Rung<W>| rung.family == Family::LastResort;
    for rung in rungs().filter(|rung| !is_last(rung)).chain(rungs().filter(is_last)) {
        if is_last(&rung) && wanted.is_none() && !found.is_empty() {
            break;
        }
        let mut take = |deduction: Deduction, story: Story| {
            let (name, mut lost) = (deduction.technique(), deduction.eliminations.clone());
            lost.sort_unstable();
            if is_wanted(&name) && known.insert((name.english, deduction.placement, lost)) {
                found.push(Told::new(board, deduction, story));
            }
            GO_ON
        };
        let is_idle = wanted.is_none() && rung.rating >= ENDLESS && board.has_single();
        let breadth = if is_idle { Breadth::Within(0) } else { Breadth::ALL };
        let _ = rung.search(board, breadth, pace, &mut take).await?;
    }
    let mut beyond = Level::ALL.map(Level::name).into_iter().chain([trial::TRIAL]);
    let wants_beyond =
        wanted.map_or(found.is_empty(), |names| beyond.any(|it| names.contains(&it)));
    if wants_beyond && walk::is_stuck(board, pace).await? {
        // A nested chain takes pages to tell, so only the shortest is.
        let tell = |deduction, story: Story| Told::new(board, deduction, story);
        let mut leads = Leads::scan(board, &Level::ALL, pace).await?;
        let last = leads
            .next(board, Tenths::MAX, pace, &tell)
            .await?
            .or_else(|| trial::step(board, solution));
        found.extend(last.filter(|told| is_wanted(&told.deduction.technique())));
    }
    let mut steps = Vec::new();
    for told in found {
        steps.push(told.shown_on(board));
        pace.worked(WORDING).await;
    }
    Ok(steps)
}
