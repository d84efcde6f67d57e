//! The rules that circles, squares and texts stand for, once the lines have taken theirs.

use super::conventions::{OUTSIDE, Said};
use super::picture::{Colour, Mark, Point};
use super::scene::Scene;
use super::strokes::is_shade;
use crate::rules::Variant;
use crate::rules::form::SIDES;
use crate::text::setting::Spot;

pub fn read(scene: &mut Scene) {
    let (prose, mut said) = (scene.prose, None);
    let is_bare = |mark: &Mark| mark.text.is_empty() || FRAMES.iter().any(|it| it.0 == mark.text);
    // A text takes the shape under it along.
    let mut order: Vec<usize> = (0..scene.marks.len()).collect();
    order.sort_by_key(|&at| is_bare(&scene.marks[at]));
    for at in order {
        let mark = &scene.marks[at];
        let (centre, kind) = (mark.centre, mark.kind());
        if mark.is_used || mark.text.is_empty() && !mark.has_shape() {
            continue;
        }
        let is_between = [centre.0, centre.1].map(|it| (it - it.round()).abs() < 0.1);
        let read = match is_between {
            [true, true] => corner(scene, at),
            [true, false] | [false, true] => edge(scene, at, is_between[0]),
            _ if scene.set.cell(centre.spot()).is_some() => inside(scene, at),
            _ => beside(scene, at, said.get_or_insert_with(|| Said::new(OUTSIDE, prose))),
        };
        if read.is_none() {
            scene.fail(kind);
        }
    }
}

/// Takes the shape without text at the place of a text.
fn backing(scene: &mut Scene, at: usize) -> Option<(bool, Option<Colour>)> {
    let centre = scene.marks[at].centre;
    let is_under =
        |it: &Mark| it.centre.distance(centre) < 0.1 && it.text.is_empty() && it.has_shape();
    let own = Some(at).filter(|&at| scene.marks[at].has_shape());
    let under = own.or_else(|| scene.marks.iter().position(is_under))?;
    let shape = &mut scene.marks[under];
    shape.is_used = true;
    Some((shape.is_round && shape.width < 0.95, shape.fill))
}

fn corner(scene: &mut Scene, at: usize) -> Option<()> {
    let (Point(row, column), text) = (scene.marks[at].centre, scene.marks[at].text);
    let (row, column) = (row.round() as isize, column.round() as isize);
    let cells = scene.cells(&[
        (row - 1, column - 1),
        (row - 1, column),
        (row, column - 1),
        (row, column),
    ])?;
    let digits: Vec<i32> = match scene.set.size {
        ..=9 => text
            .matches(|it: char| !it.is_whitespace() && it != ',')
            .map(|it| it.parse().ok())
            .collect(),
        _ => text.split([' ', ',', '\n']).map(|it| it.parse().ok()).collect::<Option<_>>(),
    }?;
    let is_circle = backing(scene, at)
        .is_some_and(|(is_round, fill)| is_round && fill.is_none_or(|it| it.is("white")));
    (is_circle && (1..=4).contains(&digits.len()))
        .then(|| scene.set.add_numbers(Variant::Quadruple, cells, digits))
}

fn edge(scene: &mut Scene, at: usize, is_level: bool) -> Option<()> {
    let Mark { centre: Point(row, column), text, is_turned, width, .. } = scene.marks[at];
    let (down, right) = if is_level { (0.5, 0.0) } else { (0.0, 0.5) };
    let sides = [Point(row - down, column - right), Point(row + down, column + right)];
    (sides[0].off_centre() < 0.15 && !is_turned && width < 0.6).then_some(())?;
    let mut cells = scene.cells(&sides.map(Point::spot))?;
    match (text, is_level, backing(scene, at)) {
        ("X" | "x", _, None) => scene.set.add(Variant::Xv, cells, Some(10)),
        ("V", _, None) => scene.set.add(Variant::Xv, cells, Some(5)),
        (">", false, None) | ("∨", true, None) => {
            scene.set.add(Variant::GreaterThan, cells, None)
        }
        ("<", false, None) | ("∧" | "^", true, None) => {
            cells.reverse();
            scene.set.add(Variant::GreaterThan, cells, None);
        }
        (_, _, Some((true, Some(fill)))) if fill.is("white") || fill.is("black") => {
            let value = if text.is_empty() { None } else { Some(text.parse().ok()?) };
            scene.set.add_dot(fill.is("black"), cells, value);
        }
        _ => return None,
    }
    Some(())
}

fn inside(scene: &mut Scene, at: usize) -> Option<()> {
    let (mark, spot) = (&scene.marks[at], scene.marks[at].centre.spot());
    let (cell, rules) = (scene.set.cell(spot)?, &scene.set.puzzle.rules);
    if is_shade(mark, spot) {
        // Deep in a fortress a cell has no side for a chevron, and nothing to exceed.
        let is_walled = |variant| {
            let mut sides =
                SIDES.iter().filter_map(|it| scene.set.cell((spot.0 + it.0, spot.1 + it.1)));
            let shaded = |other| rules.clues(variant).iter().any(|it| it.cells == [other]);
            sides.all(shaded)
        };
        let variant = [Variant::Maximum, Variant::Minimum].into_iter().find(|&it| is_walled(it));
        let is_region = rules.extra_regions.iter().any(|it| it.contains(&cell));
        return variant.map(|it| scene.set.add(it, vec![cell], None)).or(is_region.then_some(()));
    }
    let is_grey = mark.fill.is_some_and(|it| it.is("grey"));
    (mark.sits_in(spot) && is_grey && !mark.is_turned).then_some(())?;
    let variant = if mark.is_round { Variant::Odd } else { Variant::Even };
    let is_usual = mark.fill == Some(Colour(0xcf_cfcf)) && (mark.width - 0.7).abs() < 0.01;
    (is_usual || scene.says(variant.key())).then(|| scene.set.add(variant, vec![cell], None))
}

/// What the user scripts of f-puzzles draw round a number.
const FRAMES: [(&str, Variant); 2] = [("◯", Variant::XSum), ("▯", Variant::Skyscraper)];

fn beside(scene: &mut Scene, at: usize, said: &Said) -> Option<()> {
    let mark = &scene.marks[at];
    let (spot, value): (Spot, i32) = (mark.centre.spot(), mark.text.parse().ok()?);
    // SudokuPad's own picture of the key `sandwichsum`.
    let is_sandwich =
        mark.font_size == 32.0 && [mark.fill, mark.border] == [Some(Colour::WHITE); 2];
    let cells = scene.set.side(spot).filter(|_| !mark.has_shape())?;
    let framed = FRAMES
        .iter()
        .find(|frame| scene.claim(|it| it.centre.spot() == spot && it.text == frame.0));
    let variant = match said.only(|_| true) {
        Some(rule) => rule.variant,
        None if framed.is_some() => framed?.1,
        None if is_sandwich && (said.is_silent() || scene.says("sandwich")) => Variant::Sandwich,
        None => return None,
    };
    framed.is_none_or(|it| it.1 == variant).then(|| scene.set.add(variant, cells, Some(value)))
}
