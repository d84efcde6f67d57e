//! The one clue that was mistyped, and what it should be.

use super::diagnosis::ClueRepair;
use super::trials::Trials;
use crate::constraint::{Layout, Origin};
use crate::puzzle::Puzzle;
use crate::words::Phrase;

/// Every clue gets a short search before any gets a long one.
const PASSES: [u64; 2] = [1500, 40_000];
/// How far from a clue's number others are tried.
const REACH: i32 = 45;

/// The repairs, likeliest first, and the places among the layout's clues of the *suspects*: those
/// without which there is a solution.
pub(super) async fn find(
    puzzle: &Puzzle,
    layout: &Layout,
    trials: &mut Trials<'_>,
) -> (Vec<ClueRepair>, Vec<usize>) {
    let Puzzle { rules, givens, .. } = puzzle;
    let mut open =
        Vec::from_iter((0..layout.clues.len()).filter(|&at| !layout.clues[at].cells.is_empty()));
    let (mut ranked, mut suspects) = (Vec::new(), Vec::new());
    for nodes in PASSES {
        for at in std::mem::take(&mut open) {
            let clue = &layout.clues[at];
            let rest = || rules.without(clue.rule, clue.index);
            let found = match trials.percent_left() {
                ..25 => None,
                _ => trials.under(rest(), givens, 2, nodes).await,
            };
            let Some(solutions) = found else {
                open.push(at);
                continue;
            };
            suspects.extend((solutions > 0).then_some(at));
            let mut repairs = Vec::new();
            for value in other_values(clue).filter(|_| solutions > 0) {
                let changed = rules.renumbered(clue.rule, clue.index, value);
                if let Some(solutions @ 1..) = trials.under(changed, givens, 2, 2 * nodes).await {
                    repairs.push((Some(value), solutions == 1));
                }
            }
            if solutions > 0 && repairs.is_empty() {
                repairs.push((None, solutions == 1));
            }
            for (value, unique) in repairs {
                let phrase = words(layout, at, value, unique, "order");
                let (rule, index, cells, text) =
                    (clue.rule, clue.index, clue.cells.clone(), phrase.english());
                let rarity = value.zip(clue.value).map_or(u32::MAX, |it| rarity(it.0.into(), it.1));
                ranked.push((
                    (!unique, rarity),
                    ClueRepair { rule, index, cells, value, unique, text, phrase },
                ));
            }
        }
    }
    trials.is_complete &= open.is_empty();
    ranked.sort_by_key(|it| it.0);
    (ranked.into_iter().map(|it| it.1).collect(), suspects)
}

/// The likeliest first, in case the work runs out.
fn other_values(clue: &Origin) -> impl Iterator<Item = u16> {
    let typed = clue.value.unwrap_or(-2 * REACH);
    let mut values = Vec::from_iter((typed - REACH..=typed + REACH).filter(|&it| it != typed));
    values.sort_by_key(|&meant| rarity(meant, typed));
    values.into_iter().filter_map(|it| it.try_into().ok())
}

/// Low for a common slip: one out, figures swapped, one figure wrong, lost or added.
fn rarity(meant: i32, typed: i32) -> u32 {
    let (a, b) = ((meant / 10, meant % 10), (typed / 10, typed % 10));
    let kind = match meant.abs_diff(typed) {
        1 => 0,
        _ if a == (b.1, b.0) || a.0 == b.0 || a.1 == b.1 => 1,
        _ if meant == b.0 || typed == a.0 => 2,
        _ => 3,
    };
    100 * kind + meant.abs_diff(typed)
}

/// `mood` is `order` or `supposition`.
pub(super) fn words(
    layout: &Layout,
    at: usize,
    value: Option<u16>,
    unique: bool,
    mood: &str,
) -> Phrase {
    let (clue, left) = (layout.words(at).title, if unique { "one" } else { "several" });
    let outcome = phrase!("repair-outcome", left);
    match value.zip(layout.clues[at].value) {
        Some((new, old)) => {
            let place =
                Origin { value: None, ..layout.clues[at].clone() }.words(&layout.board).title;
            phrase!("repair-renumber", mood, clue = place, old, new, outcome)
        }
        None => phrase!("repair-drop", mood, clue, outcome),
    }
}
