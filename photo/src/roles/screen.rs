//! On a screen, clues differ from answers in colour, in their cells' shade, or in weight.

use super::groups::{EVIDENT, Group, apart, groups, inks, reversed};
use super::split::{CERTAIN, Split, UNSURE};
use crate::sheet::{Cell, Sheet};
use crate::statistics::{best, mean, median, rank};
use std::ptr::eq;

/// Log odds that the rules may overturn, and that raise no doubt.
const LIKELY: f32 = 4.0;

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
    // On a strong highlight a digit has lost its own ink and shade. One alone is under the cursor,
    // which most often rests on the last answer.
    let reversed = reversed(sheet);
    for split in &mut splits {
        let has_answers = sheet.digits().any(|(at, _)| split.odds[at] < -UNSURE);
        let odds = if has_answers && reversed.len() == 1 { -UNSURE } else { UNSURE };
        reversed.iter().for_each(|&at| split.odds[at] = odds);
        if let Some(at) = cursor(sheet).filter(|_| has_answers) {
            split.odds[at] = split.odds[at].min(UNSURE);
        }
    }
    splits
}

/// The digit on a ground like no other. An app may draw it in the clues' ink whatever it is.
fn cursor(sheet: &Sheet) -> Option<usize> {
    let is_alone = |(_, cell): &(usize, &Cell)| {
        sheet.cells.iter().filter(|it| apart(it.look.paper, cell.look.paper) < 40.0).count() == 1
    };
    sheet.digits().find(is_alone).map(|(at, _)| at).filter(|_| sheet.is_flat())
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
    order.retain(|&at| inks[at].cells.len() > sheet.mesh.size);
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
    let mut set = |shade: &Group, to: f32| shade.cells.iter().for_each(|&at| odds[at] = to);
    // Through a highlight, clues and answers still differ in the same way, a little less.
    let step = apart(shaded.colour, plain.colour);
    for (answers, clues) in shades.iter().flat_map(|one| shades.iter().map(move |it| (one, it))) {
        let expected = [0, 1, 2]
            .map(|part| answers.colour[part] + 0.8 * (shaded.colour[part] - plain.colour[part]));
        let is_lit = [plain, shaded].iter().all(|it| !eq(*it, answers) && !eq(*it, clues));
        if is_lit && empty(clues) == 0 && apart(clues.colour, expected) < 0.3 * step {
            set(answers, -LIKELY);
            set(clues, LIKELY);
        }
    }
    // Such as that of every other box.
    let is_ground = |shade: &&Group| empty(shade) > 1 && !could_be_lit(sheet, shade);
    shades.iter().filter(is_ground).chain([plain]).for_each(|shade| set(shade, -CERTAIN));
    set(shaded, CERTAIN);
    let stands_out = 7 * shaded.cells.len() > sheet.cells.len()
        && sheet.digits().any(|(at, _)| odds[at] <= UNSURE);
    stands_out.then_some(Split { odds, is_evident: empty(plain) > 4 })
}

/// Whether the cells all lie in or near one cell's row, column and box, as a highlight's do.
fn could_be_lit(sheet: &Sheet, shade: &Group) -> bool {
    let size = sheet.mesh.size;
    let sees = |one: usize, other: usize| {
        let steps = [(one / size).abs_diff(other / size), (one % size).abs_diff(other % size)];
        steps.contains(&0) || steps.iter().all(|&step| step < size / size.isqrt())
    };
    (0..size * size).any(|cursor| shade.cells.iter().all(|&at| sees(cursor, at)))
}

/// The digits that are much thinner than their twins: a first answer among bold clues, perhaps.
pub fn thin(sheet: &Sheet) -> impl Iterator<Item = usize> {
    let usual = median(sheet.digits().map(|(_, cell)| cell.look.stroke));
    let is_thin = move |cell: &Cell| {
        let twins = sheet.digits().filter(|(_, twin)| twin.digit == cell.digit);
        let boldest = twins.map(|(_, twin)| twin.look.stroke).fold(0.0, f32::max);
        cell.look.stroke < 0.85 * usual.min(boldest) || cell.look.stroke < 0.7 * usual
    };
    sheet.digits().filter(move |(_, cell)| is_thin(cell)).map(|(at, _)| at)
}

/// Clues are bold.
fn by_weight(sheet: &Sheet) -> Option<Split> {
    let reversed = reversed(sheet);
    let digits = sheet.digits().filter(|(at, _)| !reversed.contains(at));
    let mut strokes: Vec<f32> = digits.map(|(_, cell)| cell.look.stroke).collect();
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
