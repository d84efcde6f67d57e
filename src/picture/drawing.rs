//! What SVG, PNG and PDF are all made from. `press/src/drawing.rs` reads it.

use crate::rules::sketch::Spot;
use serde::Serialize;

pub(super) const INK: &str = "#000000";
pub(super) const SOFT: &str = "#555555";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const ACCENT: &str = "#2456c7";

/// One of the theme's colours as it is on paper, or the colour itself.
pub(super) fn colour(name: &'static str) -> Option<&'static str> {
    match name {
        "none" => None,
        "ink" => Some(INK),
        "soft" => Some(SOFT),
        "line" => Some("#bbbbbb"),
        "paper" => Some(PAPER),
        own => Some(own),
    }
}

/// Marks in a rectangle, from the bottom up. A cell is 100 wide.
#[derive(Serialize)]
pub struct Drawing {
    pub(super) left: isize,
    pub(super) top: isize,
    pub(super) width: isize,
    pub(super) height: isize,
    pub(super) marks: Vec<Mark>,
}

/// An SVG path `d`, or else `text` on a baseline at `x` and `y`.
#[derive(Default, Serialize)]
pub(super) struct Mark {
    pub d: String,
    pub text: String,
    pub x: isize,
    pub y: isize,
    pub size: isize,
    pub centred: bool,
    pub fill: Option<&'static str>,
    pub stroke: Option<&'static str>,
    pub width: isize,
    /// The length of a dash, and of a gap; 0 for a solid line.
    pub dash: isize,
    /// Whether the ends of a solid line are square, and not round.
    pub square: bool,
    /// In hundredths.
    pub opacity: u8,
}

pub(super) struct Face {
    pub size: isize,
    pub centred: bool,
}

impl Mark {
    pub fn area(d: String, fill: &'static str) -> Mark {
        Mark { d, fill: Some(fill), opacity: 100, ..Mark::default() }
    }

    pub fn line(d: String, stroke: &'static str, width: isize) -> Mark {
        Mark { d, stroke: Some(stroke), width, opacity: 100, ..Mark::default() }
    }

    pub fn text(
        text: String,
        (x, y): Spot,
        Face { size, centred }: Face,
        fill: &'static str,
    ) -> Mark {
        Mark { text, x, y, size, centred, fill: Some(fill), opacity: 100, ..Mark::default() }
    }
}
