//! The evidence of a step, in the board's looks: a shape for each role, so none rests on colour.

use super::drawing::{ACCENT, Mark, PAPER};
use super::marks::Marks;
use crate::error::Error;
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::sketch::{CELL, Spot};
use serde::Deserialize;

const BAD: &str = "#b9261c";
const GOOD: &str = "#17754a";
const WARM: &str = "#955400";

/// What is drawn of a `Step`. It is read from that step's JSON, which may come from anywhere.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    /// The sentence.
    #[serde(default)]
    pub text: String,
    placements: Vec<Token>,
    eliminations: Vec<Token>,
    candidates: Vec<Token>,
    units: Vec<Area>,
    cells: Vec<u16>,
    links: Vec<Link>,
    #[serde(default)]
    groups: Vec<Vec<Token>>,
    marks: Vec<Vec<u8>>,
    needs_marks: Option<bool>,
}

#[derive(Deserialize)]
struct Token {
    cell: u16,
    digit: u8,
    #[serde(default)]
    role: String,
}

#[derive(Deserialize)]
struct Area {
    cells: Vec<u16>,
}

#[derive(Deserialize)]
struct Link {
    from: Token,
    to: Token,
    strong: bool,
}

impl Token {
    /// The evidence has been checked.
    fn parts(&self) -> (Cell, Digit) {
        (Cell::new(self.cell.into()), Digit::from_index(usize::from(self.digit) - 1))
    }

    fn spot(&self, marks: &Marks) -> Spot {
        marks.spot(self.parts().0, self.parts().1)
    }
}

impl Evidence {
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let slots = puzzle.givens.values().len();
        let ends = self.links.iter().flat_map(|link| [&link.from, &link.to]);
        let lists = [&self.placements, &self.eliminations, &self.candidates].into_iter();
        let tokens: Vec<_> = lists.chain(&self.groups).flatten().chain(ends).collect();
        let tinted = self.units.iter().flat_map(|unit| &unit.cells).chain(&self.cells);
        let mut cells = tokens.iter().map(|token| &token.cell).chain(tinted);
        let mut digits = tokens.iter().map(|token| &token.digit).chain(self.marks.iter().flatten());
        let fits = self.marks.len() == slots
            && cells.all(|&cell| usize::from(cell) < slots)
            && digits.all(|&digit| (1..=puzzle.size()).contains(&digit.into()))
            && puzzle.givens.filled().all(|(cell, _)| self.is_filled(cell));
        if fits { Ok(()) } else { Err(Error::invalid(phrase!("picture-step"))) }
    }

    /// Whether the cell had its digit before the step.
    pub(crate) fn is_filled(&self, cell: Cell) -> bool {
        self.marks[cell.index()].is_empty()
    }

    fn shows_marks(&self) -> bool {
        self.needs_marks != Some(false) || !self.eliminations.is_empty()
    }

    pub(super) fn marks_of(&self, cell: Cell) -> Option<DigitSet> {
        let digits = self.marks[cell.index()].iter().filter_map(|&digit| Digit::new(digit));
        self.shows_marks().then(|| digits.collect())
    }

    pub(super) fn tint(&self, marks: &Marks, drawn: &mut Vec<Mark>) {
        let units: Vec<u16> = self.units.iter().flat_map(|unit| unit.cells.clone()).collect();
        for (cells, fill) in [(&units, "#e6ecf9"), (&self.cells, "#fbefcf")] {
            let corners = cells.iter().map(|&cell| marks.corner(Cell::new(cell.into())));
            let d: String =
                corners.map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect();
            drawn.extend((!d.is_empty()).then(|| Mark::area(d, fill)));
        }
    }

    pub(super) fn argue(&self, marks: &Marks, drawn: &mut Vec<Mark>) {
        let radius = marks.width * 52 / 100;
        if !self.shows_marks() {
            for (cell, digit) in self.placements.iter().map(Token::parts) {
                let (x, y) = marks.corner(cell);
                drawn.extend([
                    Mark::line(circle((x + 50, y + 50), 41), GOOD, 4),
                    marks.large(cell, digit, GOOD),
                ]);
            }
            return;
        }
        for group in self.groups.iter().filter(|group| group.len() > 1) {
            let spots: Vec<_> =
                group.iter().map(|it| it.spot(marks)).map(|(x, y)| format!("{x} {y}")).collect();
            drawn.push(Mark {
                opacity: 25,
                ..Mark::line(format!("M{}", spots.join("L")), ACCENT, 2 * radius)
            });
        }
        for Link { from, to, strong } in &self.links {
            drawn.extend(arrow(from.spot(marks), to.spot(marks), radius, *strong));
        }
        let roles = self.candidates.iter().map(|it| (it, &*it.role));
        let outs = self.eliminations.iter().map(|it| (it, "out"));
        for (token, role) in
            roles.chain(outs).chain(self.placements.iter().map(|it| (it, "placed")))
        {
            let (hue, is_hollow) = match role {
                "out" => (BAD, true),
                "off" => (ACCENT, true),
                "fin" => (WARM, false),
                "placed" => (GOOD, false),
                _ => (ACCENT, false),
            };
            let ((cell, digit), (x, y), side) = (token.parts(), token.spot(marks), 2 * radius);
            let d = match role {
                "fin" => format!("M{} {}h{side}v{side}h-{side}z", x - radius, y - radius),
                _ => circle((x, y), radius),
            };
            let (fill, ink) = if is_hollow { (PAPER, hue) } else { (hue, PAPER) };
            let width = if role == "placed" { 6 } else { 2 };
            drawn.extend([
                Mark { fill: Some(fill), ..Mark::line(d, hue, width) },
                marks.small(cell, digit, ink),
            ]);
            if role == "out" {
                drawn.push(Mark::line(
                    format!("M{} {}l{side} -{side}", x - radius, y + radius),
                    BAD,
                    2,
                ));
            }
        }
    }
}

fn circle((x, y): Spot, r: isize) -> String {
    format!("M{} {y}a{r} {r} 0 0 0 {1} 0 {r} {r} 0 0 0 -{1} 0z", x - r, 2 * r)
}

/// A bowed line and its head, clear of the digits at its ends.
fn arrow(from: Spot, to: Spot, clear: isize, is_strong: bool) -> [Mark; 2] {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    let at = |along: isize, aside: isize| {
        let (x, y) = ((along * dx - aside * dy) / length, (along * dy + aside * dx) / length);
        format!("{} {}", from.0 + x, from.1 + y)
    };
    let tip = (length - clear - 2).max(clear);
    let shaft = format!("M{}Q{} {}", at(clear, 0), at(length / 2, length / 10), at(tip, 2));
    let head = format!("M{}L{}L{}z", at(tip, 2), at(tip - 14, 11), at(tip - 16, -2));
    [
        Mark { dash: if is_strong { 0 } else { 7 }, ..Mark::line(shaft, WARM, 3) },
        Mark::area(head, WARM),
    ]
}
