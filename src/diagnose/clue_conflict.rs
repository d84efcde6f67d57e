//! A minimal set of clues that cannot all hold.
//!
//! Clues are taken away for as long as the rest still have no solution, the farthest from the
//! suspects first, so that what stays lies together.

use super::diagnosis::FaultyClue;
use super::trials::Trials;
use crate::constraint::Layout;
use crate::puzzle::Puzzle;

/// Contradictions that need little search have few clues.
const PASSES: [u64; 3] = [30, 1000, 20_000];

/// `suspects` are places among the layout's clues, and are in every such set.
pub(super) async fn find(
    puzzle: &Puzzle,
    layout: &Layout,
    suspects: &[usize],
    trials: &mut Trials<'_>,
) -> Vec<FaultyClue> {
    let clues = &layout.clues;
    let distance = |at: &usize| {
        let places = |at: usize| clues[at].cells.iter().map(|&cell| layout.board.place(cell));
        let theirs = suspects.iter().take(4).flat_map(|&it| places(it));
        theirs.flat_map(|a| places(*at).map(move |b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1))).min()
    };
    let is_drawn = |at: &usize| !clues[*at].cells.is_empty();
    let mut open =
        Vec::from_iter((0..clues.len()).filter(|at| is_drawn(at) && !suspects.contains(at)));
    open.sort_by_cached_key(distance);
    let mut gone = Vec::new();
    for nodes in PASSES {
        let (mut rest, mut stride) = (std::mem::take(&mut open), 1);
        while !rest.is_empty() && trials.percent_left() > 0 {
            // Strides double while clues go.
            let these = rest.split_off(rest.len().saturating_sub(stride));
            let mut fewer: Vec<_> =
                gone.iter().chain(&these).map(|&at| (clues[at].rule, clues[at].index)).collect();
            fewer.sort_unstable();
            let rules =
                puzzle.rules.sifted(&|rule, index| fewer.binary_search(&(rule, index)).is_err());
            let found = trials.under(rules, &puzzle.givens, 1, nodes).await;
            stride = if found == Some(0) { 2 * stride } else { 1 };
            match found {
                Some(0) => gone.extend(these),
                _ if these.len() > 1 => rest.extend(these),
                None => open.insert(0, these[0]),
                Some(_) => {}
            }
        }
        open.append(&mut rest);
    }
    trials.is_complete &= open.is_empty();
    let faulty = |at: usize| {
        let (clue, phrase) = (&clues[at], layout.words(at).title);
        FaultyClue {
            rule: clue.rule,
            index: clue.index,
            cells: clue.cells.clone(),
            text: phrase.english(),
            phrase,
        }
    };
    (0..clues.len()).filter(|at| is_drawn(at) && !gone.contains(at)).map(faulty).collect()
}
