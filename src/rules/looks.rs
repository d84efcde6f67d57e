//! The looks that solvers know, made of shapes.

use super::form::SLANTS;
use super::sketch::{CELL, Paint, Shape, Sketch, Spot};
use crate::grid::Cell;

pub(super) const GREEN: &str = "#2fae4a";
pub(super) const PURPLE: &str = "#c24fd0";
pub(super) const BLUE: &str = "#2eaaf0";
pub(super) const ORANGE: &str = "#f08a3c";
pub(super) const YELLOW: &str = "#d6b000";
pub(super) const RED: &str = "#e5484d";
pub(super) const TEAL: &str = "#14b3a2";
pub(super) const VIOLET: &str = "#8a78f0";
pub(super) const BROWN: &str = "#a9794b";
/// The theme's, for the rules that print draws in grey.
pub(super) const GREY: &str = "line";

const fn paint(stroke: &'static str, fill: &'static str, width: u8, layer: u8) -> Paint {
    Paint { stroke, fill, width, opacity: 100, layer }
}

/// Digits stay legible on it.
fn wash(colour: &'static str, paint: Paint) -> Paint {
    Paint { opacity: if colour == GREY { 100 } else { 45 }, ..paint }
}

const SHAFT: Paint = paint("soft", "none", 4, 2);

impl Sketch {
    fn spots(&self, cells: &[Cell]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.middle(&[cell])).collect()
    }

    pub(super) fn line(&mut self, cells: &[Cell], colour: &'static str, width: u8) {
        self.shapes
            .push(Shape::Line(wash(colour, paint(colour, "none", width, 1)), self.spots(cells)));
    }

    /// A line with its number, where that is not the usual one.
    pub(super) fn numbered_line(
        &mut self,
        cells: &[Cell],
        colour: &'static str,
        value: Option<i32>,
    ) {
        self.line(cells, colour, 20);
        self.shapes.extend(value.map(|value| Shape::Label(cells[0], value.to_string())));
    }

    pub(super) fn disc(&mut self, cell: Cell, colour: &'static str, radius: isize) {
        let paint = wash(colour, paint("none", colour, 0, 1));
        self.shapes.push(Shape::Round(paint, self.middle(&[cell]), radius));
    }

    /// A square, or one that stands on a corner, which reaches so far from the cell's middle.
    pub(super) fn square(
        &mut self,
        cell: Cell,
        colour: &'static str,
        reach: isize,
        is_turned: bool,
    ) {
        let (x, y) = self.middle(&[cell]);
        let corners = if is_turned { super::form::SIDES } else { SLANTS };
        let spots = corners.iter().cycle().take(5).map(|it| (x + it.1 * reach, y + it.0 * reach));
        let paint = match is_turned {
            true => paint(colour, "paper", 4, 3),
            false => wash(colour, paint("none", colour, 0, 0)),
        };
        self.shapes.push(Shape::Line(paint, spots.collect()));
    }

    pub(super) fn shade(&mut self, cells: &[Cell], colour: &'static str) {
        cells.iter().for_each(|&cell| self.square(cell, colour, CELL / 2, false));
    }

    pub(super) fn ring(&mut self, cell: Cell, colour: &'static str) {
        self.shapes.push(Shape::Round(paint(colour, "paper", 4, 3), self.middle(&[cell]), 40));
    }

    /// A ring that is stretched over several cells.
    pub(super) fn pill(&mut self, cells: &[Cell]) {
        self.shapes.push(Shape::Line(paint("soft", "none", 84, 3), self.spots(cells)));
        self.shapes.push(Shape::Line(paint("paper", "none", 76, 4), self.spots(cells)));
    }

    /// A thin line, with a ring at each end.
    pub(super) fn dumbbell(&mut self, cells: &[Cell], colour: &'static str) {
        self.shapes.push(Shape::Line(Paint { stroke: colour, ..SHAFT }, self.spots(cells)));
        [cells[0], cells[cells.len() - 1]].into_iter().for_each(|end| self.ring(end, colour));
    }

    pub(super) fn arrow(&mut self, cells: &[Cell], colour: &'static str) {
        let (paint, spots) = (Paint { stroke: colour, ..SHAFT }, self.spots(cells));
        if let [.., from, tip] = spots[..] {
            self.head(paint, from, tip, 24.0);
        }
        self.shapes.push(Shape::Line(paint, spots));
    }

    /// The two barbs at the `tip` of a line.
    fn head(&mut self, paint: Paint, from: Spot, tip: Spot, length: f32) {
        let (dx, dy) = ((tip.0 - from.0) as f32, (tip.1 - from.1) as f32);
        let scale = length / (2.0 * (dx * dx + dy * dy)).sqrt().max(1.0);
        let barb = |x: f32, y: f32| (tip.0 - (x * scale) as isize, tip.1 - (y * scale) as isize);
        self.shapes
            .push(Shape::Line(paint, vec![barb(dx - dy, dy + dx), tip, barb(dx + dy, dy - dx)]));
    }

    /// A chevron on the way from one cell to another, so many hundredths along, that points on or back.
    pub(super) fn chevron(&mut self, [from, to]: [Cell; 2], along: isize, points_on: bool) {
        let (from, to) = (self.middle(&[from]), self.middle(&[to]));
        let tip = (from.0 + (to.0 - from.0) * along / 100, from.1 + (to.1 - from.1) * along / 100);
        self.head(
            paint("ink", "none", 3, Paint::OVER),
            if points_on { from } else { to },
            tip,
            15.0,
        );
    }

    /// A shaded cell with a chevron at each side, pointing out or in.
    pub(super) fn fortress(&mut self, cell: Cell, points_out: bool) {
        self.shade(&[cell], GREY);
        for (down, right) in super::form::SIDES {
            if let Some(other) = self.board.step(cell, down, right) {
                self.chevron([cell, other], if points_out { 45 } else { 34 }, points_out);
            }
        }
    }

    /// A black or white dot between cells, perhaps with a number.
    pub(super) fn dot(&mut self, cells: &[Cell], is_black: bool, value: Option<i32>) {
        let (fill, text) = if is_black { ("#000000", "#ffffff") } else { ("#ffffff", "#000000") };
        let (spot, radius) = (self.middle(cells), if value.is_some() { 16 } else { 11 });
        self.shapes.push(Shape::Round(paint("soft", fill, 3, Paint::OVER), spot, radius));
        self.shapes.extend(value.map(|value| Shape::Text(text, spot, 24, value.to_string())));
    }

    /// Up to two lines of text between cells, on paper that hides the grid's lines.
    pub(super) fn plate(&mut self, cells: &[Cell], lines: &[String], has_rim: bool) {
        let (x, y) = self.middle(cells);
        let (stroke, radius, height) = if has_rim { ("soft", 28, 22) } else { ("none", 15, 32) };
        self.shapes.push(Shape::Round(paint(stroke, "paper", 3, Paint::OVER), (x, y), radius));
        for (at, line) in (0..).zip(lines) {
            let down = (2 * at + 1 - lines.len() as isize) * (height - 2) / 2;
            self.shapes.push(Shape::Text("ink", (x, y + down), height, line.clone()));
        }
    }

    /// A cage with a label, unless that is empty.
    pub(super) fn cage(&mut self, cells: &[Cell], label: String) {
        let first = cells.iter().min().filter(|_| !label.is_empty());
        self.shapes.extend(first.map(|&first| Shape::Label(first, label)));
        self.shapes.push(Shape::Fence(cells.into()));
    }

    /// Groups that belong together, each tinted and labelled alike.
    pub(super) fn alike(&mut self, groups: &[Vec<Cell>], colour: &'static str, sign: &str) {
        let is_own = |it: &&Shape| matches!(it, Shape::Label(_, text) if text.starts_with(sign));
        let last = self.shapes.iter().rfind(is_own).and_then(|it| match it {
            Shape::Label(_, text) => text[sign.len()..].parse().ok(),
            _ => None,
        });
        for group in groups {
            self.shade(group, colour);
            self.cage(group, format!("{sign}{}", last.unwrap_or(0usize) + 1));
        }
    }

    /// The spot outside the first of a line of cells, and the way in from there.
    fn entrance(&self, cells: &[Cell]) -> (Spot, Spot) {
        let first = self.middle(&cells[..1]);
        let way = match cells.get(1).map(|&next| self.middle(&[next])) {
            Some(next) => ((next.0 - first.0).signum(), (next.1 - first.1).signum()),
            // A diagonal of one cell cuts a corner.
            None => (if first.0 < CELL { -1 } else { 1 }, if first.1 < CELL { 1 } else { -1 }),
        };
        ((first.0 - way.0 * 88, first.1 - way.1 * 88), way)
    }

    /// A number outside a row or column. Its `frame` tells the rules apart.
    pub(super) fn outside(&mut self, cells: &[Cell], text: String, frame: Frame) {
        let (spot, rim) = (self.entrance(cells).0, paint("soft", "none", 2, Paint::OVER));
        let corners =
            SLANTS.iter().cycle().take(5).map(|it| (spot.0 + 22 * it.1, spot.1 + 30 * it.0));
        self.shapes.extend(match frame {
            Frame::None => None,
            Frame::Circle => Some(Shape::Round(rim, spot, 31)),
            Frame::Tower => Some(Shape::Line(rim, corners.collect())),
        });
        self.shapes.push(Shape::Text("ink", spot, 38, text));
    }

    /// A number outside a diagonal, with a small arrow.
    pub(super) fn slanted(&mut self, cells: &[Cell], text: String) {
        let ((x, y), way) = self.entrance(cells);
        let [spot, from, tip] = [-8, 16, 34].map(|along| (x + way.0 * along, y + way.1 * along));
        let paint = paint("ink", "none", 3, Paint::OVER);
        self.head(paint, from, tip, 12.0);
        self.shapes
            .extend([Shape::Line(paint, vec![from, tip]), Shape::Text("ink", spot, 36, text)]);
    }
}

#[derive(Clone, Copy)]
pub(super) enum Frame {
    None,
    Circle,
    Tower,
}

pub(super) fn spelled(numbers: &[i32], between: &str) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(between)
}
