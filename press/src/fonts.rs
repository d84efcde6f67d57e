//! Sets text in the first font that has each character.

use std::cell::RefCell;
use std::collections::BTreeSet;
use ttf_parser::{Face, GlyphId};

/// Stands for a character that no font has.
const STAND_IN: char = '?';

/// TrueType fonts, in the order in which they are asked.
pub struct Fonts<'a> {
    pub(crate) faces: Vec<Face<'a>>,
    missing: RefCell<BTreeSet<char>>,
}

pub(crate) struct Glyph {
    pub font: usize,
    pub id: GlyphId,
    pub character: char,
    /// As a share of the font's size.
    pub advance: f32,
}

impl<'a> Fonts<'a> {
    /// Nothing, unless there is a file and each is a font.
    pub fn new(files: &[&'a [u8]]) -> Option<Fonts<'a>> {
        let faces: Option<Vec<_>> = files.iter().map(|file| Face::parse(file, 0).ok()).collect();
        Some(Fonts { faces: faces.filter(|faces| !faces.is_empty())?, missing: RefCell::default() })
    }

    /// Latin, Greek and Cyrillic letters, and the common Chinese characters.
    #[cfg(feature = "png")]
    pub fn built_in() -> Fonts<'static> {
        let files: [&[u8]; 2] =
            [include_bytes!("../fonts/western.ttf"), include_bytes!("../fonts/chinese.ttf")];
        Fonts::new(&files).expect("they are fonts")
    }

    /// The characters so far that a question mark has stood for.
    pub fn missing(&self) -> String {
        self.missing.borrow().iter().collect()
    }

    pub(crate) fn glyph(&self, character: char) -> Glyph {
        let find = |character: char| {
            self.faces.iter().enumerate().find_map(|(font, face)| {
                let id = face.glyph_index(character)?;
                let advance =
                    f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
                Some(Glyph { font, id, character, advance })
            })
        };
        let is_blank = character.is_control() || character.is_whitespace();
        let found = find(if is_blank { ' ' } else { character }).or_else(|| {
            self.missing.borrow_mut().insert(character);
            find(STAND_IN)
        });
        found.unwrap_or(Glyph { font: 0, id: GlyphId(0), character, advance: 0.0 })
    }

    pub(crate) fn width(&self, text: &str, size: f32) -> f32 {
        size * text.chars().map(|character| self.glyph(character).advance).sum::<f32>()
    }

    /// Breaks at spaces or between Chinese characters. What is past `most` lines becomes `…`.
    pub(crate) fn lines(&self, text: &str, size: f32, room: f32, most: usize) -> Vec<String> {
        let (mut lines, mut line, mut may_break) = (Vec::new(), String::new(), 0);
        for character in text.trim().chars() {
            if line.ends_with(|last| last == ' ' || last >= '\u{2e80}')
                && !"，。、；：？！）”".contains(character)
            {
                may_break = line.len();
            }
            if character == '\n'
                || self.width(&line, size) + size * self.glyph(character).advance > room
            {
                if lines.len() + 1 >= most {
                    while self.width(&line, size) + size > room && line.pop().is_some() {}
                    line.push('…');
                    break;
                }
                let end = if may_break == 0 || character == '\n' { line.len() } else { may_break };
                let rest = line.split_off(end);
                lines.extend(
                    Some(std::mem::replace(&mut line, rest)).filter(|it| !it.trim().is_empty()),
                );
                may_break = 0;
            }
            line.extend((character != '\n').then_some(character));
        }
        lines.extend(Some(line).filter(|line| !line.is_empty()));
        lines
    }
}
