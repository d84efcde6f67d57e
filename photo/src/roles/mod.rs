//! Tells a puzzle's clues from its player's answers.

pub mod groups;
mod handwriting;
mod screen;
pub mod split;

use crate::sheet::Sheet;
use crate::statistics::mean;
use split::{CERTAIN, Split, UNSURE};

/// The ways to split the digits, likeliest first. The last makes clues of all that are printed.
pub fn splits(sheet: &Sheet) -> Vec<Split> {
    let by_hand = Split { odds: handwriting::odds_of_print(sheet), is_evident: true };
    let cells = sheet.cells.iter().zip(&by_hand.odds);
    let written = cells.filter(|(cell, odds)| cell.digit > 0 && **odds < 0.0);
    let (count, looks) = (written.clone().count(), mean(written.map(|(it, _)| it.handwritten)));
    // A puzzle may be copied out by hand, and a second typeface or colour is no handwriting.
    let is_copied = !by_hand.has_enough_clues(sheet) && count > by_hand.clue_count(sheet);
    let is_all_clues = is_copied || (looks < -4.0 && count >= 3);
    if count >= 3 && !is_all_clues && !sheet.is_flat() {
        // So few digits may all be clues, in a print that is blurred.
        let is_sparse = 2 * (count + by_hand.clue_count(sheet)) < sheet.cells.len();
        let all = Split { odds: vec![CERTAIN; sheet.cells.len()], is_evident: true };
        return if is_sparse && looks < 4.0 { vec![by_hand, all] } else { vec![by_hand] };
    }
    let mut splits = screen::splits(sheet);
    splits.retain(|split| split.has_enough_clues(sheet));
    splits.iter_mut().for_each(|split| split.follow_symmetry(sheet));
    let mut printed = by_hand;
    if is_all_clues {
        let odds = if sheet.is_flat() { CERTAIN } else { UNSURE };
        printed.odds.iter_mut().for_each(|own| *own = own.max(odds));
    }
    if sheet.is_flat() {
        screen::thin(sheet).for_each(|at| printed.odds[at] = printed.odds[at].min(UNSURE));
    }
    splits.push(printed);
    splits
}
