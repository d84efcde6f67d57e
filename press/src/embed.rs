//! Puts into a PDF the part of a font that it uses, so that its text can be searched and copied.

use crate::fonts::Glyph;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;
use ttf_parser::Face;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(crate) struct Subset {
    codes: GlyphRemapper,
    /// Per code, its character and its advance.
    used: BTreeMap<u16, (char, f32)>,
}

pub(crate) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

impl Subset {
    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let code = self.codes.remap(glyph.id.0);
        self.used.entry(code).or_insert((glyph.character, glyph.advance));
        code
    }

    pub fn embed(&self, face: &Face, file: &mut Pdf, next: &mut Ref) -> Option<Ref> {
        let [font, glyphs, descriptor, program, unicode] = [(); 5].map(|()| next.bump());
        let data = subsetter::subset(face.raw_face().data, 0, &self.codes).ok()?;
        let name = format!("{}+WenQuanYiMicroHei", tag(&data));
        let name = Name(name.as_bytes());
        file.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);

        let mut cid = file.cid_font(glyphs);
        cid.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        cid.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut characters) =
            (cid.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
        for (&code, &(character, advance)) in &self.used {
            widths.same(code, code, 1000.0 * advance);
            characters.pair(code, character);
        }
        widths.finish();
        cid.finish();
        file.cmap(unicode, &characters.finish());

        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(face.units_per_em());
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        file.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(80.0)
            .font_file2(program);
        file.stream(program, &deflate(&data))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), data.len() as i32);
        Some(font)
    }
}

/// Six capitals that tell this subset from another of the same font.
fn tag(data: &[u8]) -> String {
    let hash =
        data.iter().fold(0u32, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8)).collect()
}
