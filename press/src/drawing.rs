//! A drawing, as `src/picture/drawing.rs` of the solver writes and describes it.

use serde::Deserialize;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

/// Paths and text in a rectangle, with `y` going down.
#[derive(Deserialize)]
pub struct Drawing {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) marks: Vec<Mark>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Mark {
    pub d: String,
    pub text: String,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub centred: bool,
    pub fill: Option<String>,
    pub stroke: Option<String>,
    pub width: f32,
    pub dash: f32,
    pub square: bool,
    pub opacity: u8,
}

/// A part of a path. Curves are cubic, which is all that PDF has.
pub(crate) enum Segment {
    Move(f32, f32),
    Line(f32, f32),
    Curve([f32; 6]),
    Close,
}

impl Mark {
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        use SimplePathSegment::{ClosePath, CurveTo, LineTo, MoveTo, Quadratic};
        let mut pen = (0.0, 0.0);
        SimplifyingPathParser::from(&*self.d).map_while(Result::ok).map(move |segment| {
            let from = pen;
            if let MoveTo { x, y }
            | LineTo { x, y }
            | CurveTo { x, y, .. }
            | Quadratic { x, y, .. } = segment
            {
                pen = (x, y);
            }
            let pulled = |end: f64, control: f64| (end + 2.0 * control) / 3.0;
            let curve = |numbers: [f64; 6]| Segment::Curve(numbers.map(|number| number as f32));
            match segment {
                MoveTo { x, y } => Segment::Move(x as f32, y as f32),
                LineTo { x, y } => Segment::Line(x as f32, y as f32),
                CurveTo { x1, y1, x2, y2, x, y } => curve([x1, y1, x2, y2, x, y]),
                Quadratic { x1, y1, x, y } => curve([
                    pulled(from.0, x1),
                    pulled(from.1, y1),
                    pulled(x, x1),
                    pulled(y, y1),
                    x,
                    y,
                ]),
                ClosePath => Segment::Close,
            }
        })
    }
}

pub(crate) fn rgb(colour: &str) -> [u8; 3] {
    colour.parse::<svgtypes::Color>().map_or([0; 3], |it| [it.red, it.green, it.blue])
}
