//! Groups cells of like colour.

use crate::picture::Colour;
use crate::sheet::{Cell, Sheet};
use crate::statistics::{best, rank};

/// Inks this far apart are not one ink in another light.
pub const EVIDENT: f32 = 32.0;

pub struct Group {
    pub cells: Vec<usize>,
    /// Their mean.
    pub colour: Colour,
}

pub fn apart(one: Colour, other: Colour) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

/// The digits, by their ink. Those that have lost it are left out.
pub fn inks(sheet: &Sheet) -> Vec<Group> {
    let (is_flat, reversed) = (sheet.is_flat(), reversed(sheet));
    let digits = sheet.digits().filter(|(at, _)| !reversed.contains(at));
    groups(digits.map(|(at, cell)| (at, ink_of(cell, is_flat))), 20.0)
}

/// The few digits that are light on a dark highlight where the others are dark, or the reverse.
pub fn reversed(sheet: &Sheet) -> Vec<usize> {
    let is_dark = |&at: &usize| sheet.cells[at].look.ink[0] < sheet.cells[at].look.paper[0];
    let (dark, light): (Vec<_>, Vec<_>) = sheet.digits().map(|(at, _)| at).partition(is_dark);
    let fewer = if dark.len() < light.len() { dark } else { light };
    // More than one digit's cells are a style of clues or of answers.
    if fewer.len() <= sheet.mesh.size { fewer } else { Vec::new() }
}

/// Brightness counts less than hue: thin strokes look paler, and in a photo the light varies.
fn ink_of(cell: &Cell, is_flat: bool) -> Colour {
    let ([grey, blue, red], paper) = (cell.look.ink, cell.look.paper);
    if is_flat {
        return [0.5 * grey, blue, red];
    }
    let light = 200.0 / grey.max(paper[0]).max(40.0);
    [0.2 * grey * light, blue * light, red * light]
}

/// Joins the nearest two groups until all are `gap` apart. The largest comes first.
pub fn groups(cells: impl Iterator<Item = (usize, Colour)>, gap: f32) -> Vec<Group> {
    let mut groups: Vec<Group> =
        cells.map(|(at, colour)| Group { cells: vec![at], colour }).collect();
    loop {
        let pairs = (0..groups.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let distance = |&(a, b): &(usize, usize)| apart(groups[a].colour, groups[b].colour);
        let nearest = best(pairs, |pair| -distance(pair)).filter(|pair| distance(pair) < gap);
        let Some((first, later)) = nearest else { break };
        let Group { cells, colour } = groups.swap_remove(later);
        let group = &mut groups[first];
        let share = cells.len() as f32 / (cells.len() + group.cells.len()) as f32;
        group.colour.iter_mut().zip(colour).for_each(|(own, other)| *own += (other - *own) * share);
        group.cells.extend(cells);
    }
    rank(&mut groups, |group| group.cells.len() as f32);
    groups
}
