//! The lines and marks of a SudokuPad puzzle. A cell is 1 wide, and a point is a row and a column.

use crate::text::setting::Spot;
use crate::text::tree::Tree;

/// The keys that the shortened form has for those that are read.
const SHORT: &str = "cells=ce regions=re cages=ca lines=l arrows=a overlays=o underlays=u \
    wayPoints=wp center=ct value=v text=te thickness=th color=c borderColor=c1 backgroundColor=c2 \
    width=w height=h rounded=r fontSize=fs cellSize=cs title=t videos=vd duration=d";

/// The long form of a key.
pub fn long(key: &str) -> &str {
    let pairs = SHORT.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.filter(|_| key.len() <= 2).find(|it| it.1 == key).map_or(key, |it| it.0)
}

/// The member under a key or its short form.
pub fn part<'a, 'b>(object: &'a Tree<'b>, long: &str, short: &str) -> Option<&'a Tree<'b>> {
    object.get(short).or_else(|| object.get(long))
}

pub fn list<'a, 'b>(object: &'a Tree<'b>, long: &str, short: &str) -> &'a [Tree<'b>] {
    part(object, long, short).map_or(&[], Tree::items)
}

fn real(value: Option<&Tree>) -> Option<f32> {
    value?.text()?.parse().ok().filter(|it: &f32| it.abs() < 1000.0)
}

#[derive(Clone, Copy)]
pub struct Point(pub f32, pub f32);

impl Point {
    /// Measured from the grid's corner, which lies at `origin`.
    pub fn read(pair: &Tree, origin: Spot) -> Option<Point> {
        let [row, column] = pair.items() else { return None };
        Some(Point(real(Some(row))? - origin.0 as f32, real(Some(column))? - origin.1 as f32))
    }

    pub fn centre_of((row, column): Spot) -> Point {
        Point(row as f32 + 0.5, column as f32 + 0.5)
    }

    /// The cell that it lies in.
    pub fn spot(self) -> Spot {
        (self.0.floor() as isize, self.1.floor() as isize)
    }

    /// The greater of the distances in rows and in columns.
    pub fn distance(self, other: Point) -> f32 {
        (self.0 - other.0).abs().max((self.1 - other.1).abs())
    }

    pub fn off_centre(self) -> f32 {
        self.distance(Point::centre_of(self.spot()))
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Colour = Colour(0xff_ffff);
    /// What no convention knows.
    const ODD: Colour = Colour(0x12_3456);

    /// `None` for no paint at all.
    fn read(value: Option<&Tree>) -> Option<Colour> {
        let text = value?.text()?.trim_start_matches('#');
        let doubled = |hex: u32| (0..4).map(|at| ((hex >> (4 * at) & 15) * 17) << (8 * at)).sum();
        let with_alpha = |hex: u32| (hex & 0xff != 0).then_some(Colour(hex >> 8));
        match (u32::from_str_radix(text, 16), text.len()) {
            (Ok(hex), 1) => Some(Colour(hex * 0x11_1111)),
            (Ok(hex), 3) => Some(Colour(doubled(hex))),
            (Ok(hex), 4) => with_alpha(doubled(hex)),
            (Ok(hex), 6) => Some(Colour(hex)),
            (Ok(hex), 8) => with_alpha(hex),
            _ if ["none", "transparent"].contains(&text) => None,
            _ if text == "white" => Some(Colour::WHITE),
            _ => Some(if text == "black" { Colour(0) } else { Colour::ODD }),
        }
    }

    /// The words that a setter may use for it.
    pub fn names(self) -> &'static str {
        let [_, red, green, blue] = self.0.to_be_bytes().map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let span = (most - least).max(1);
        let hue = match most {
            _ if most == red => 60 * (green - blue) / span,
            _ if most == green => 120 + 60 * (blue - red) / span,
            _ => 240 + 60 * (red - green) / span,
        };
        match hue.rem_euclid(360) {
            _ if span < 24 => ["black", "grey gray silver", "white"]
                [usize::from(most > 70) + usize::from(most > 245)],
            12..42 => "orange peach brown beige tan",
            42..75 => "yellow gold golden",
            75..155 => "green lime",
            155..185 => "teal turquoise cyan aqua",
            185..250 => "blue",
            250..335 => "purple pink violet lavender magenta lilac",
            _ => "red",
        }
    }

    pub fn is(self, name: &str) -> bool {
        self.names().starts_with(name)
    }
}

/// A line or an arrow.
pub struct Stroke {
    pub points: Vec<Point>,
    pub colour: Colour,
    /// A cell is 64 wide.
    pub thickness: f32,
}

impl Stroke {
    /// `None` for one that cannot be seen.
    pub fn read(object: &Tree, origin: Spot) -> Option<Stroke> {
        let points = list(object, "wayPoints", "wp").iter().map(|it| Point::read(it, origin));
        let colour = part(object, "color", "c");
        Some(Stroke {
            points: points.collect::<Option<_>>().unwrap_or_default(),
            colour: colour.map_or(Some(Colour(0)), |it| Colour::read(Some(it)))?,
            thickness: real(part(object, "thickness", "th")).unwrap_or(1.0),
        })
    }

    /// The cells that it passes from centre to centre. Its ends may stop short, at a circle's rim.
    pub fn path(&self) -> Option<Vec<Spot>> {
        let mut path = vec![self.points.first()?.spot()];
        for (at, point) in self.points.iter().enumerate() {
            let is_end = at == 0 || at == self.points.len() - 1;
            (point.off_centre() < if is_end { 0.47 } else { 0.3 }).then_some(())?;
            let (from, to) = (path[path.len() - 1], point.spot());
            let (down, right) = (to.0 - from.0, to.1 - from.1);
            (down == 0 || right == 0 || down.abs() == right.abs()).then_some(())?;
            let steps =
                Some(down.abs().max(right.abs())).filter(|&it| it as usize + path.len() < 700)?;
            path.extend(
                (1..=steps).map(|it| (from.0 + it * down.signum(), from.1 + it * right.signum())),
            );
        }
        Some(path)
    }
}

/// A circle, a rectangle or a text.
pub struct Mark<'a> {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    pub is_round: bool,
    pub is_turned: bool,
    pub fill: Option<Colour>,
    pub border: Option<Colour>,
    pub text: &'a str,
    pub font_size: f32,
    /// Whether some clue accounts for it.
    pub is_used: bool,
}

impl<'a> Mark<'a> {
    pub fn read(object: &'a Tree, origin: Spot) -> Option<Mark<'a>> {
        let measure = |long, short| real(part(object, long, short)).unwrap_or(0.0);
        Some(Mark {
            centre: Point::read(part(object, "center", "ct")?, origin)?,
            width: measure("width", "w"),
            height: measure("height", "h"),
            is_round: part(object, "rounded", "r").is_some(),
            is_turned: measure("angle", "angle") != 0.0,
            fill: Colour::read(part(object, "backgroundColor", "c2")),
            border: Colour::read(part(object, "borderColor", "c1")),
            text: part(object, "text", "te").and_then(Tree::text).unwrap_or("").trim(),
            font_size: measure("fontSize", "fs"),
            is_used: false,
        })
    }

    pub fn text_at(spot: Spot, text: &'a str) -> Mark<'a> {
        let (width, height, font_size, is_round, is_turned, fill, border, is_used) =
            Default::default();
        let centre = Point::centre_of(spot);
        Mark { centre, width, height, is_round, is_turned, fill, border, text, font_size, is_used }
    }

    pub fn is_filled(&self) -> bool {
        self.fill.is_some_and(|it| !it.is("white"))
    }

    pub fn has_shape(&self) -> bool {
        self.is_filled() || self.border.is_some_and(|it| !it.is("white"))
    }

    /// Whether it is a shape with no text that sits in this cell, and takes much of it.
    pub fn sits_in(&self, spot: Spot) -> bool {
        self.centre.distance(Point::centre_of(spot)) < 0.1
            && self.text.is_empty()
            && self.has_shape()
            && [self.width, self.height].iter().all(|it| (0.45..=1.05).contains(it))
    }

    pub fn kind(&self) -> &'static str {
        match self.is_round {
            _ if !self.text.is_empty() => "text",
            true => "circle",
            false => "rectangle",
        }
    }
}
