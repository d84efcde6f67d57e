//! Words around a drawing, and the whole as SVG.

use super::drawing::{Drawing, Face, INK, Mark, PAPER};
use crate::words::printable;

/// A longer text ends in an ellipsis.
const MOST_LINES: usize = 40;

impl Drawing {
    /// Adds a title above, and paragraphs below.
    pub(crate) fn add_words(&mut self, title: Option<&str>, paragraphs: &[String]) {
        let size = (self.width / 34).max(18);
        if let Some(title) = title.filter(|title| !title.trim().is_empty()) {
            let (size, top) = (size * 3 / 2, self.top);
            let lines = lines(title, self.width * 100 / size);
            let height = lines.len() as isize * size * 13 / 10 + size / 2;
            self.write(lines, (self.left + self.width / 2, top - height), size, true);
            (self.top, self.height) = (top - height, self.height + height);
        }
        for paragraph in
            paragraphs.iter().flat_map(|it| it.lines()).filter(|it| !it.is_empty()).take(MOST_LINES)
        {
            let lines = lines(paragraph, (self.width - 12) * 100 / size);
            let height = lines.len() as isize * size * 13 / 10 + size / 2;
            self.write(lines, (self.left + 6, self.top + self.height + size / 4), size, false);
            self.height += height;
        }
    }

    fn write(&mut self, lines: Vec<String>, (x, top): (isize, isize), size: isize, centred: bool) {
        let baselines = (0..).map(|line| top + size + line * size * 13 / 10);
        let mark = |(text, y)| Mark::text(text, (x, y), Face { size, centred }, INK);
        self.marks.extend(lines.into_iter().zip(baselines).map(mark));
    }
}

/// Breaks text at spaces or between wide characters. `room` is in hundredths of the font's size.
/// The viewer chooses the font, so widths are a generous guess.
fn lines(text: &str, room: isize) -> Vec<String> {
    let is_wide = |character: char| character >= '\u{2e80}';
    let width = |character: char| match character {
        ' ' | ',' | '.' | 'i' | 'l' => 32,
        'A'..='Z' | 'm' | 'w' => 82,
        _ if is_wide(character) => 100,
        _ => 60,
    };
    let (mut lines, mut line, mut may_break) = (Vec::new(), String::new(), 0);
    for character in text.trim().chars().map(printable) {
        if line.ends_with(|last| last == ' ' || is_wide(last))
            && !"，。、；：？！）”".contains(character)
        {
            may_break = line.len();
        }
        if line.chars().chain([character]).map(width).sum::<isize>() > room {
            if lines.len() + 1 == MOST_LINES {
                line.push('…');
                break;
            }
            let rest = line.split_off(if may_break == 0 { line.len() } else { may_break });
            lines.push(std::mem::replace(&mut line, rest));
            may_break = 0;
        }
        line.push(character);
    }
    lines.push(line);
    lines
}

/// One line of XML. It has no style sheet, so that it can stand in any page.
pub(crate) fn svg(drawing: &Drawing, title: Option<&str>) -> String {
    let &Drawing { left, top, width, height, .. } = drawing;
    let mut out = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" width="{}" height="{}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">"#,
        width * 3 / 5,
        height * 3 / 5,
    );
    out += &format!("<title>{}</title>", escaped(title.unwrap_or("Sudoku")));
    out += &format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{PAPER}"/>"#
    );
    drawing.marks.iter().for_each(|mark| out += &element(mark));
    out + "</svg>"
}

fn element(mark: &Mark) -> String {
    let Mark { d, text, x, y, size, width, dash, opacity, .. } = mark;
    let mut paint = format!(r#"fill="{}""#, mark.fill.unwrap_or("none"));
    if d.is_empty() {
        let anchor = if mark.centred { r#" text-anchor="middle""# } else { "" };
        return format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" {paint}{anchor}>{}</text>"#,
            escaped(text)
        );
    }
    if let Some(stroke) = mark.stroke {
        paint += &format!(r#" stroke="{stroke}" stroke-width="{width}" "#);
        paint += &match dash {
            0 => format!(r#"stroke-linecap="{}""#, if mark.square { "square" } else { "round" }),
            _ => format!(r#"stroke-dasharray="{dash}""#),
        };
    }
    if *opacity < 100 {
        paint += &format!(r#" opacity="0.{opacity:02}""#);
    }
    format!(r#"<path d="{d}" {paint}/>"#)
}

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars().map(printable) {
        match character {
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '&' => out += "&amp;",
            // XML allows neither.
            '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(character),
        }
    }
    out
}
