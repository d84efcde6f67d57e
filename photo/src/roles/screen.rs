//! On a screen, clues differ from answers in colour, in their cells' shade, or in weight.

use super::groups::{EVIDENT, Group, apart, groups, inks};
use super::split::{CERTAIN, Split, UNSURE};
use crate::sheet::{Cell, Sheet};
use crate::statistics::{best, mean, rank};

pub fn splits(sheet: &Sheet) -> Vec<Split> {
    let is_flat = sheet.is_flat();
    let inks = inks(sheet);
    let mut splits = by_ink(sheet, &inks);
    if is_flat {
        // Red marks a clash, in clues and answers alike, so it says less than a shade does.
        let has_answer_ink =
            inks.iter().skip(1).any(|ink| !is_red(ink) && !is_one_digit(sheet, ink));
        let others = by_shade(sheet).into_iter().chain(by_weight(sheet));
        let at = if has_answer_ink { splits.len() } else { 0 };
        splits.splice(at..at, others);
    } else {
        splits.retain(|split| split.is_evident);
    }
    splits
}

fn digits(sheet: &Sheet) -> impl Iterator<Item = (usize, &Cell)> {
    sheet.cells.iter().enumerate().filter(|(_, cell)| cell.digit > 0)
}

fn is_red(ink: &Group) -> bool {
    ink.colour[2] > 25.0
}

/// As when an app lights up every 7.
fn is_one_digit(sheet: &Sheet, group: &Group) -> bool {
    let digit = |&at: &usize| sheet.cells[at].digit;
    group.cells.len() > 1 && group.cells.iter().all(|at| digit(at) == digit(&group.cells[0]))
}

/// Each ink in turn as that of the clues, the plainest and strongest first.
fn by_ink(sheet: &Sheet, inks: &[Group]) -> Vec<Split> {
    let plainness = |ink: &Group| {
        let contrast = mean(ink.cells.iter().map(|&at| sheet.cells[at].look.contrast));
        contrast - 2.0 * ink.colour[1].hypot(ink.colour[2])
    };
    let mut order: Vec<usize> = (0..inks.len()).filter(|_| inks.len() > 1).collect();
    rank(&mut order, |&at| plainness(&inks[at]));
    let split = |clue_ink: usize| {
        let clues = &inks[clue_ink];
        let mut split = Split { odds: vec![CERTAIN; sheet.cells.len()], is_evident: false };
        for (_, ink) in inks.iter().enumerate().filter(|&(at, _)| at != clue_ink) {
            let distance = apart(ink.colour, clues.colour);
            let odds = if is_one_digit(sheet, ink) && !is_red(ink) && ink.cells.len() > 2 {
                UNSURE
            } else if (is_red(ink) && ink.cells.len() < 10)
                || is_one_digit(sheet, ink)
                || (distance < EVIDENT && (ink.cells.len() < 3 || !sheet.is_flat()))
            {
                -UNSURE
            } else {
                -CERTAIN
            };
            ink.cells.iter().for_each(|&at| split.odds[at] = odds);
            split.is_evident |= distance > EVIDENT;
        }
        // White on a dark highlight has lost its own ink.
        let is_dark = |cell: &Cell| cell.look.ink[0] < cell.look.paper[0];
        let usual = is_dark(&sheet.cells[clues.cells[0]]);
        for (at, _) in digits(sheet).filter(|(_, cell)| is_dark(cell) != usual) {
            split.odds[at] = UNSURE;
        }
        split
    };
    order.into_iter().map(split).collect()
}

/// Clues have a shade that no empty cell has, and answers that of the empty cells.
fn by_shade(sheet: &Sheet) -> Option<Split> {
    let shades = groups(sheet.cells.iter().map(|cell| cell.look.paper).enumerate(), 4.0);
    let empty =
        |shade: &Group| shade.cells.iter().filter(|&&at| sheet.cells[at].digit == 0).count();
    let plain = best(&shades, |shade| empty(shade) as f32).filter(|shade| empty(shade) > 0)?;
    let shaded = shades.iter().find(|shade| empty(shade) == 0)?;
    let mut odds = vec![UNSURE; sheet.cells.len()];
    shaded.cells.iter().for_each(|&at| odds[at] = CERTAIN);
    plain.cells.iter().for_each(|&at| odds[at] = -CERTAIN);
    let stands_out = 7 * shaded.cells.len() > sheet.cells.len() && empty(plain) < plain.cells.len();
    stands_out.then_some(Split { odds, is_evident: empty(plain) > 4 })
}

/// Clues are bold.
fn by_weight(sheet: &Sheet) -> Option<Split> {
    let mut strokes: Vec<f32> = digits(sheet).map(|(_, cell)| cell.look.stroke).collect();
    rank(&mut strokes, |stroke| -stroke);
    let means = |at: usize| [&strokes[..at], &strokes[at..]].map(|part| mean(part.iter().copied()));
    let separation =
        |&at: &usize| (at * (strokes.len() - at)) as f32 * (means(at)[1] - means(at)[0]).powi(2);
    let at = best(1..strokes.len(), separation)?;
    let [light, bold] = means(at);
    let middle = (strokes[at - 1] + strokes[at]) / 2.0;
    let odds = sheet.cells.iter().map(|cell| 16.0 * (cell.look.stroke - middle) / (bold - light));
    let is_apart = bold > 1.2 * light && strokes[at] - strokes[at - 1] > 0.2 * (bold - light);
    is_apart.then(|| Split { odds: odds.collect(), is_evident: false })
}
