//! A booklet as PDF: vectors alone, with the fonts embedded, and greys that take only black ink.

use crate::booklet::{Booklet, Layout, Page};
use crate::drawing::{Mark, Segment, rgb};
use crate::embed::{Subset, deflate};
use crate::fonts::Fonts;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::BTreeSet;

/// In points. A press may lose a thinner line.
const THINNEST: f32 = 0.3;

/// A finished booklet.
pub struct Printed {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
}

/// The same booklet always gives the same bytes. Nothing, if a font is damaged.
pub fn pdf(booklet: &Booklet, layout: Layout, fonts: &Fonts) -> Option<Printed> {
    let (mut file, mut next) = (Pdf::new(), Ref::new(1));
    let [catalogue, tree, info, resources] = [(); 4].map(|()| next.bump());
    let subsets = fonts.faces.iter().map(|_| Subset::default()).collect();
    let mut pen = Pen { content: Content::new(), fonts, subsets, opacities: BTreeSet::new() };
    let (paper, mut pages) = (Rect::new(0.0, 0.0, layout.paper.0, layout.paper.1), Vec::new());
    for page in booklet.pages(layout, fonts) {
        let (id, stream) = (next.bump(), next.bump());
        file.stream(stream, &deflate(&pen.page(&page, paper.y2))).filter(Filter::FlateDecode);
        let mut page = file.page(id);
        page.parent(tree).media_box(paper).trim_box(paper).contents(stream);
        page.pair(Name(b"Resources"), resources);
        pages.push(id);
    }
    let mut embedded = Vec::new();
    for (font, subset) in pen.subsets.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        embedded
            .push((format!("F{font}"), subset.embed(&fonts.faces[font], &mut file, &mut next)?));
    }
    let mut shared = file.indirect(resources).start::<pdf_writer::writers::Resources>();
    shared.fonts().pairs(embedded.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    let mut states = shared.ext_g_states();
    for opacity in pen.opacities {
        let (name, alpha) = (format!("A{opacity}"), f32::from(opacity) / 100.0);
        let mut state =
            states.insert(Name(name.as_bytes())).start::<pdf_writer::writers::ExtGraphicsState>();
        state.stroking_alpha(alpha).non_stroking_alpha(alpha);
    }
    states.finish();
    shared.finish();
    file.pages(tree).count(pages.len() as i32).kids(pages.iter().copied());
    file.document_info(info).title(TextStr(&booklet.title)).producer(TextStr("Lowbit Sudoku"));
    file.catalog(catalogue).pages(tree);
    Some(Printed { bytes: file.finish(), pages: pages.len() })
}

struct Pen<'a> {
    content: Content,
    fonts: &'a Fonts<'a>,
    subsets: Vec<Subset>,
    opacities: BTreeSet<u8>,
}

impl Pen<'_> {
    fn page(&mut self, page: &Page, height: f32) -> Vec<u8> {
        self.content
            .transform([1.0, 0.0, 0.0, -1.0, 0.0, height])
            .set_line_join(LineJoinStyle::RoundJoin);
        page.texts.iter().for_each(|mark| self.mark(mark, 1.0));
        for &(drawing, (x, y), scale) in &page.drawings {
            let (x, y) = (x - drawing.left * scale, y - drawing.top * scale);
            self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
            drawing.marks.iter().for_each(|mark| self.mark(mark, scale));
            self.content.restore_state();
        }
        std::mem::replace(&mut self.content, Content::new()).finish().into_vec()
    }

    fn mark(&mut self, mark: &Mark, scale: f32) {
        let (content, shares) =
            (&mut self.content, |colour: &str| rgb(colour).map(|it| f32::from(it) / 255.0));
        match mark.fill.as_deref().map(shares) {
            Some([red, green, blue]) if red == green && green == blue => content.set_fill_gray(red),
            Some([red, green, blue]) => content.set_fill_rgb(red, green, blue),
            None => content,
        };
        if mark.d.is_empty() {
            return self.text(mark);
        }
        content.save_state();
        if mark.opacity < 100 {
            self.opacities.insert(mark.opacity);
            content.set_parameters(Name(format!("A{}", mark.opacity).as_bytes()));
        }
        if let Some([red, green, blue]) = mark.stroke.as_deref().map(shares) {
            let is_grey = red == green && green == blue;
            if is_grey {
                content.set_stroke_gray(red)
            } else {
                content.set_stroke_rgb(red, green, blue)
            };
            content.set_line_width(mark.width.max(THINNEST / scale));
            match mark.square {
                _ if mark.dash > 0.0 => content.set_dash_pattern([mark.dash], 0.0),
                true => content.set_line_cap(LineCapStyle::ProjectingSquareCap),
                false => content.set_line_cap(LineCapStyle::RoundCap),
            };
        }
        for segment in mark.segments() {
            match segment {
                Segment::Move(x, y) => content.move_to(x, y),
                Segment::Line(x, y) => content.line_to(x, y),
                Segment::Curve([x1, y1, x2, y2, x, y]) => content.cubic_to(x1, y1, x2, y2, x, y),
                Segment::Close => content.close_path(),
            };
        }
        match (&mark.fill, &mark.stroke) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, Some(_)) => content.stroke(),
            (None, None) => content.end_path(),
        };
        content.restore_state();
    }

    fn text(&mut self, mark: &Mark) {
        let glyphs: Vec<_> =
            mark.text.chars().map(|character| self.fonts.glyph(character)).collect();
        let shift = if mark.centred { self.fonts.width(&mark.text, mark.size) / 2.0 } else { 0.0 };
        self.content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, mark.x - shift, mark.y]);
        for run in glyphs.chunk_by(|one, other| one.font == other.font) {
            let font = run[0].font;
            let codes: Vec<u8> =
                run.iter().flat_map(|it| self.subsets[font].code(it).to_be_bytes()).collect();
            self.content.set_font(Name(format!("F{font}").as_bytes()), mark.size).show(Str(&codes));
        }
        self.content.end_text();
    }
}
