//! The rules that lines and arrows stand for.

use super::conventions::{BULBED, ENDED, LINES, Said};
use super::picture::{Colour, Mark, Point, Stroke};
use super::scene::Scene;
use crate::rules::{Diagonals, Variant};
use crate::text::setting::Spot;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Plain,
    Bulbed,
    Ended,
}

struct Path {
    spots: Vec<Spot>,
    colour: Colour,
    family: Family,
}

fn is_bulb(mark: &Mark, spot: Spot, colour: Colour) -> bool {
    mark.sits_in(spot)
        && mark.is_round
        && mark.is_filled()
        && mark.fill.is_some_and(|it| it.names() == colour.names())
}

fn is_hollow(mark: &Mark, spot: Spot) -> bool {
    mark.sits_in(spot) && (mark.is_round && !mark.is_filled() || mark.is_turned)
}

pub fn read_lines(scene: &mut Scene, strokes: &[Stroke]) {
    let mut paths = Vec::new();
    for stroke in strokes {
        if diagonal(scene, stroke).or_else(|| chevron(scene, stroke)).is_none() {
            match stroke.path().filter(|it| it.len() > 1) {
                Some(spots) => paths.push((spots, stroke)),
                None => scene.fail("line"),
            }
        }
    }
    if paths.is_empty() {
        return;
    }
    let said = [LINES, BULBED, ENDED].map(|family| Said::new(family, scene.prose));
    let classified = |(spots, stroke)| classify(scene, spots, stroke, !said[2].is_silent());
    let mut paths: Vec<Path> = paths.into_iter().map(classified).collect();
    join_branches(&mut paths);
    for path in &paths {
        let mut kin = paths.iter().filter(|it| it.family == path.family);
        let is_only = kin.all(|it| it.colour == path.colour);
        let rule = said[path.family as usize].rule_of(path.colour, is_only);
        let rule = match (rule, path.family) {
            (None, Family::Bulbed) if !scene.says("slow") => Some((Variant::Thermo, None)),
            _ => rule.map(|it| (it.variant, it.value)),
        };
        if rule.and_then(|rule| add(scene, path, &paths, rule)).is_none() {
            scene.fail("line");
        }
    }
}

fn classify(scene: &Scene, mut spots: Vec<Spot>, stroke: &Stroke, speaks_of_ends: bool) -> Path {
    let (colour, ends) = (stroke.colour, [spots[0], spots[spots.len() - 1]]);
    let [from_bulb, to_bulb] =
        ends.map(|end| scene.marks.iter().any(|it| is_bulb(it, end, colour)));
    let is_ended = ends.iter().all(|&end| scene.marks.iter().any(|it| is_hollow(it, end)));
    let is_thin = stroke.thickness < 6.0;
    let family = match is_ended && (is_thin || speaks_of_ends && !from_bulb) {
        true if speaks_of_ends || colour.is("grey") => Family::Ended,
        _ if (from_bulb || to_bulb) && !is_thin => Family::Bulbed,
        _ => Family::Plain,
    };
    if family == Family::Bulbed && !from_bulb {
        spots.reverse();
    }
    Path { spots, colour, family }
}

/// A line that starts on a thermometer of its own colour is a branch of it.
fn join_branches(paths: &mut [Path]) {
    for at in 0..paths.len() {
        let Path { spots, colour, family } = &paths[at];
        let trunks = paths.iter().filter(|it| it.family == Family::Bulbed && it.colour == *colour);
        let mut stems = trunks
            .filter_map(|it| Some(&it.spots[..it.spots.iter().position(|it| *it == spots[0])?]));
        if let (Family::Plain, Some(stem)) = (family, stems.next()) {
            paths[at] =
                Path { spots: [stem, spots].concat(), colour: *colour, family: Family::Bulbed };
        }
    }
}

fn add(
    scene: &mut Scene,
    path: &Path,
    all: &[Path],
    (variant, value): (Variant, Option<i32>),
) -> Option<()> {
    let (mut cells, ends) =
        (scene.cells(&path.spots)?, [path.spots[0], path.spots[path.spots.len() - 1]]);
    // Two strokes that meet may be one line or two, which only some rules are blind to.
    let meets = |it: &Path| {
        !std::ptr::eq(it, path)
            && it.colour == path.colour
            && ends.iter().any(|end| it.spots.contains(end))
    };
    match variant {
        Variant::Thermo | Variant::SlowThermo => {
            scene.claim(|it| is_bulb(it, ends[0], path.colour)).then_some(())?
        }
        _ if path.family == Family::Ended => {
            scene.claim(|it| ends.iter().any(|&end| is_hollow(it, end))).then_some(())?
        }
        Variant::Entropic | Variant::Modular if ends[0] == ends[1] => cells.push(cells[1]),
        Variant::Whisper | Variant::Entropic | Variant::Modular => {}
        Variant::Renban | Variant::Nabner | Variant::SumLine if !all.iter().any(meets) => {}
        _ if scene.has_solution || ends[0] != ends[1] && !all.iter().any(meets) => {}
        _ => return None,
    }
    scene.set.add(variant, cells, value);
    Some(())
}

/// A line from corner to corner.
fn diagonal(scene: &mut Scene, stroke: &Stroke) -> Option<()> {
    let (&[a, b], side) = (&stroke.points[..], scene.set.size as f32) else { return None };
    let joins = |from, to| {
        [(a, b), (b, a)].iter().any(|it| it.0.distance(from).max(it.1.distance(to)) < 0.1)
    };
    let ways = [(Diagonals::Down, 0.0), (Diagonals::Up, side)];
    let (way, _) = ways.into_iter().find(|it| joins(Point(0.0, it.1), Point(side, side - it.1)))?;
    (stroke.colour == Colour(0x34_bbe6) || scene.says("diagonal"))
        .then(|| scene.set.add_diagonal(way))
}

/// A small angle at a cell's side. It points outward in a maximum, and inward in a minimum.
fn chevron(scene: &mut Scene, stroke: &Stroke) -> Option<()> {
    let &[a, tip, b] = &stroke.points[..] else { return None };
    let (spot, cell) = (tip.spot(), scene.set.cell(tip.spot())?);
    let is_small = [a, b].iter().all(|it| it.spot() == spot && it.distance(tip) < 0.2);
    (is_small && tip.off_centre() > 0.3 && scene.claim(|it| is_shade(it, spot))).then_some(())?;
    let variant =
        if tip.off_centre() > a.off_centre() { Variant::Maximum } else { Variant::Minimum };
    if !scene.set.puzzle.rules.clues(variant).iter().any(|it| it.cells == [cell]) {
        scene.set.add(variant, vec![cell], None);
    }
    Some(())
}

pub fn is_shade(mark: &Mark, spot: Spot) -> bool {
    mark.sits_in(spot) && mark.is_filled() && !mark.is_round && mark.width > 0.95
}

pub fn read_arrows(scene: &mut Scene, strokes: &[Stroke]) {
    for stroke in strokes {
        if little_killer(scene, stroke).or_else(|| arrow(scene, stroke)).is_none() {
            scene.fail("arrow");
        }
    }
}

/// A short slanted arrow outside the grid, with a number beside it.
fn little_killer(scene: &mut Scene, stroke: &Stroke) -> Option<()> {
    let &[from, to] = &stroke.points[..] else { return None };
    let (spot, down, right) = (from.spot(), to.0 - from.0, to.1 - from.1);
    let is_slanted = down.abs() > 0.05 && (down.abs() - right.abs()).abs() < 0.1;
    (is_slanted && scene.set.cell(spot).is_none()).then_some(())?;
    let way = (down.signum() as isize, right.signum() as isize);
    let cells = scene.set.ray((spot.0 + way.0, spot.1 + way.1), way)?;
    let is_beside = |it: &&mut Mark| it.centre.spot() == spot && !it.text.is_empty() && !it.is_used;
    let mut beside = scene.marks.iter_mut().filter(is_beside);
    let (Some(mark), None) = (beside.next(), beside.next()) else { return None };
    scene.set.add(Variant::LittleKiller, cells, Some(mark.text.parse().ok()?));
    mark.is_used = true;
    Some(())
}

/// It starts in a circle or a pill.
fn arrow(scene: &mut Scene, stroke: &Stroke) -> Option<()> {
    let path = stroke.path()?;
    let covers = |mark: &Mark, spot| {
        let Point(row, column) = Point::centre_of(spot);
        (row - mark.centre.0).abs() < mark.height / 2.0
            && (column - mark.centre.1).abs() < mark.width / 2.0
    };
    let is_bulb = |it: &Mark| {
        let is_hollow = it.is_round && it.has_shape() && !it.is_filled() && it.text.is_empty();
        is_hollow
            && !it.is_turned
            && (0.5..1.05).contains(&it.width.min(it.height))
            && covers(it, path[0])
    };
    let bulb = scene.marks.iter().find(|it| is_bulb(it))?;
    let (row, column) = path[0];
    let near = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (row + down, column + right)));
    let bulb: Vec<Spot> = near.filter(|&spot| covers(bulb, spot)).collect();
    let shaft = &path[path.iter().position(|spot| !bulb.contains(spot))?..];
    scene.set.add_arrow(scene.cells(&bulb)?, scene.cells(shaft)?);
    scene.claim(is_bulb).then_some(())
}
