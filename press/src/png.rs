//! A drawing as pixels.

use crate::drawing::{Drawing, Mark, Segment, rgb};
use crate::fonts::Fonts;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

/// Pixels for each unit: a 9×9 is then 9 cm wide at 300 to the inch.
const SCALE: f32 = 1.2;
const LONGEST_SIDE: f32 = 4096.0;

/// The file, on white.
pub fn png(drawing: &Drawing, fonts: &Fonts) -> Vec<u8> {
    let scale = SCALE.min(LONGEST_SIDE / drawing.width.max(drawing.height));
    let [width, height] =
        [drawing.width, drawing.height].map(|side| ((side * scale).round() as u32).max(1));
    let mut pixels = Pixmap::new(width, height).expect("the sides are in range");
    pixels.fill(Color::WHITE);
    let view = Transform::from_translate(-drawing.left, -drawing.top).post_scale(scale, scale);
    for mark in &drawing.marks {
        if mark.d.is_empty() {
            text(mark, fonts, view, &mut pixels)
        } else {
            path(mark, view, &mut pixels)
        }
    }
    pixels.encode_png().expect("memory takes any write")
}

fn paint(colour: &str, mark: &Mark) -> Paint<'static> {
    let (mut paint, [red, green, blue]) = (Paint::default(), rgb(colour));
    paint.set_color_rgba8(red, green, blue, (u32::from(mark.opacity.min(100)) * 255 / 100) as u8);
    paint
}

fn path(mark: &Mark, view: Transform, pixels: &mut Pixmap) {
    let mut path = PathBuilder::new();
    for segment in mark.segments() {
        match segment {
            Segment::Move(x, y) => path.move_to(x, y),
            Segment::Line(x, y) => path.line_to(x, y),
            Segment::Curve([x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    let Some(path) = path.finish() else { return };
    if let Some(fill) = &mark.fill {
        pixels.fill_path(&path, &paint(fill, mark), FillRule::Winding, view, None);
    }
    if let Some(colour) = &mark.stroke {
        let dash = StrokeDash::new(vec![mark.dash; 2], 0.0);
        let line_cap = match mark.square {
            _ if dash.is_some() => LineCap::Butt,
            true => LineCap::Square,
            false => LineCap::Round,
        };
        let stroke = Stroke {
            width: mark.width,
            dash,
            line_cap,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixels.stroke_path(&path, &paint(colour, mark), &stroke, view, None);
    }
}

fn text(mark: &Mark, fonts: &Fonts, view: Transform, pixels: &mut Pixmap) {
    let paint = paint(mark.fill.as_deref().unwrap_or_default(), mark);
    let mut x = mark.x - if mark.centred { fonts.width(&mark.text, mark.size) / 2.0 } else { 0.0 };
    for glyph in mark.text.chars().map(|character| fonts.glyph(character)) {
        let (face, mut outline) = (&fonts.faces[glyph.font], Outline::default());
        face.outline_glyph(glyph.id, &mut outline);
        if let Some(path) = outline.0.finish() {
            let scale = mark.size / f32::from(face.units_per_em());
            let place = view.pre_translate(x, mark.y).pre_scale(scale, -scale);
            pixels.fill_path(&path, &paint, FillRule::Winding, place, None);
        }
        x += glyph.advance * mark.size;
    }
}

#[derive(Default)]
struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
