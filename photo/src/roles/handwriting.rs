//! On paper, answers are handwritten. The network judges each digit alone; here its like help.

use super::groups::{EVIDENT, Group, apart, inks};
use crate::sheet::{Cell, Sheet, probability};
use crate::statistics::{best, mean, median};

/// Something in which printed digits agree.
struct Trait {
    measure: fn(&Cell) -> Option<f32>,
    /// The least spread that it has in print.
    spread: f32,
    /// The most log odds that it gives against print.
    weight: f32,
}

const TRAITS: [Trait; 6] = [
    Trait { measure: |cell| Some(tint(cell, 1)), spread: 0.025, weight: 6.0 },
    Trait { measure: |cell| Some(tint(cell, 2)), spread: 0.025, weight: 6.0 },
    Trait { measure: |cell| Some(darkness(cell).ln()), spread: 0.08, weight: 2.5 },
    Trait { measure: |cell| Some((cell.look.stroke + 0.01).ln()), spread: 0.08, weight: 2.5 },
    Trait { measure: |cell| Some(cell.height), spread: 0.02, weight: 4.0 },
    Trait { measure: |cell| Some((1.03 - cell.likeness?).ln()), spread: 0.35, weight: 2.5 },
];

fn tint(cell: &Cell, part: usize) -> f32 {
    (cell.look.ink[part] - cell.look.paper[part]) / (cell.look.contrast + 1.0)
}

fn darkness(cell: &Cell) -> f32 {
    (cell.look.contrast + 1.0) / (cell.look.paper[0] + 20.0)
}

/// For each cell, the log odds that a digit there is printed.
pub fn odds_of_print(sheet: &Sheet) -> Vec<f32> {
    let digits = || sheet.cells.iter().filter(|cell| cell.digit > 0);
    // A few digits that merely look handwritten are more often blurred print. Among many, the
    // network's lean towards print is taken back.
    let written = mean(digits().map(|cell| probability(cell.handwritten - 2.0)));
    let lean = (3.0 - 10.0 * written.sqrt()).max(-1.0);
    let mut alone: Vec<f32> =
        sheet.cells.iter().map(|it| lean - it.handwritten.clamp(-6.0, 6.0)).collect();
    for at in in_another_ink(sheet) {
        alone[at] -= 7.0;
    }
    (0..3).fold(alone.clone(), |odds, _| in_company(sheet, &alone, &odds))
}

/// The digits in an ink that is not the print's, and that looks more like a pen's.
fn in_another_ink(sheet: &Sheet) -> Vec<usize> {
    let inks = if sheet.is_flat() { Vec::new() } else { inks(sheet) };
    let by_hand = |ink: &Group| mean(ink.cells.iter().map(|&at| sheet.cells[at].handwritten));
    let large = inks.iter().filter(|ink| 6 * ink.cells.len() > sheet.cells.len());
    let Some(print) = best(large, |ink| -by_hand(ink)) else { return Vec::new() };
    let is_pen = |ink: &&Group| {
        apart(ink.colour, print.colour) > EVIDENT && by_hand(ink) > by_hand(print) + 2.0
    };
    inks.iter().filter(is_pen).flat_map(|ink| ink.cells.clone()).collect()
}

/// Adds how well each digit fits in with the print and the writing, as `so_far` has sorted them.
fn in_company(sheet: &Sheet, alone: &[f32], so_far: &[f32]) -> Vec<f32> {
    let mut odds = alone.to_vec();
    for Trait { measure, spread, weight } in TRAITS {
        let [printed, written] = [true, false].map(|is_print| -> Vec<f32> {
            let cells = sheet.cells.iter().zip(so_far);
            let cells = cells.filter(|(cell, odds)| cell.digit > 0 && (**odds > 0.0) == is_print);
            cells.filter_map(|(cell, _)| measure(cell)).collect()
        });
        if printed.len() < 4 {
            continue;
        }
        let print = middle_and_spread(&printed, spread);
        let hand = match written.len() {
            0..4 => (print.0, 4.0 * print.1),
            _ => middle_and_spread(&written, 1.3 * print.1),
        };
        for (odds, value) in odds.iter_mut().zip(sheet.cells.iter().map(measure)) {
            let ratio =
                value.map_or(0.0, |it| log_likelihood(it, print) - log_likelihood(it, hand));
            *odds += (0.8 * ratio).clamp(-weight, 2.5);
        }
    }
    odds
}

fn middle_and_spread(values: &[f32], least: f32) -> (f32, f32) {
    let middle = median(values.iter().copied());
    (middle, least.max(1.5 * median(values.iter().map(|value| (value - middle).abs()))))
}

/// Under Student's distribution, whose long tails forgive a smudge.
fn log_likelihood(value: f32, (middle, spread): (f32, f32)) -> f32 {
    -2.5 * (((value - middle) / spread).powi(2) / 4.0).ln_1p() - spread.ln()
}
