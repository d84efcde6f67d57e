//! Chains of inferences between candidates.
//!
//! Two candidates are *rivals* when they cannot both be true: that is a weak link. They are
//! *partners* when they are the only two of a choice, so that one must be true: a strong link.

mod alternating;
mod forcing;
mod graph;
mod path;
mod tree;

pub(super) use graph::Links;

use super::board::Board;
use super::deduction::{Flow, Seeker, Tenths};
use graph::Graph;
use tree::Growth;

/// The most strong links in an X-Chain or XY-Chain that a hint prefers to a shorter mixed chain.
const SHORT: usize = 5;

pub(super) fn turbot_fish<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    path::turbot_fish(&Graph::new(board), seeker)
}

pub(super) fn w_wing<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    path::w_wing(&Graph::new(board), seeker)
}

pub(super) fn short<const W: usize>(board: &Board<W>, seeker: &mut Seeker, links: Links) -> Flow {
    // To a player the shortest is the simplest, though the scale may rate a longer cycle lower.
    let graph = Graph::new(board);
    (3..=SHORT).try_for_each(|longest| alternating::find(&graph, seeker, &[links], longest))
}

pub(super) fn alternating<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    let kinds = [Links::Units, Links::Cells, Links::Both];
    alternating::find(&Graph::new(board), seeker, &kinds, usize::MAX)
}

pub(super) fn nishio<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    forcing::find(&Graph::new(board), seeker, Growth::OneDigit)
}

pub(super) fn multiple<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    forcing::find(&Graph::new(board), seeker, Growth::Static)
}

pub(super) fn dynamic<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    forcing::find(&Graph::new(board), seeker, Growth::Dynamic)
}

/// What the length of a chain adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24, …
/// that its number of nodes, less two, exceeds.
fn surcharge(nodes: usize) -> Tenths {
    let limit = |tenths: &Tenths| [4, 6][usize::from(tenths % 2)] << (tenths / 2);
    (0..).take_while(|tenths| nodes > limit(tenths) + 2).count() as Tenths
}

#[test]
fn length_is_charged_as_on_the_scale() {
    let nodes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35, 50, 51, 66, 67];
    assert_eq!(nodes.map(surcharge), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]);
}
