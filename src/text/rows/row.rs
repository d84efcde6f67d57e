//! One line as a row of cells.

use super::trimmings;
use crate::text::cells::size_for;
use crate::text::fault::Place;
use crate::text::line::Line;
use crate::text::overlapping::is_long_row;
use crate::text::runs::LONGEST_ROW;
use crate::text::token::{Symbol, Token, decimal, find};
use std::ops::Range;

/// The most bars, or fields that are looked at, in a row. It bounds the work of judging rows.
pub const WIDEST: usize = 99;

/// What keeps the cells of a row apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Nothing, or spaces.
    Loose,
    /// Tabs, commas or semicolons: an empty field is a cell.
    Fields(u8),
    /// Upright bars, round boxes or round cells.
    Barred,
}

/// A line that may be a row of a grid.
#[derive(Clone)]
pub struct Row {
    pub place: Place,
    pub form: Form,
    pub cells: Vec<Token>,
    /// Where in the line the bars stand.
    pub bars: Vec<usize>,
    /// The blank lines above it.
    pub gap: usize,
    /// Whether it is the first row and a rule is below it, as the header of a Markdown table is.
    pub is_header: bool,
    /// Its words, if it is prose and no row after all.
    pub prose: Option<String>,
}

impl Row {
    pub fn new(line: &Line, span: Range<usize>) -> Row {
        let mut text = line.text[..span.end].to_vec();
        let start = span.start + trimmings::label_length(&text[span.start..]);
        text[..start].fill(b' ');
        trimmings::unwrap_brackets(&mut text);
        trimmings::remove_floors(&mut text);
        trimmings::remove_exponents(&mut text);
        trimmings::remove_pointers(&mut text);
        let has_plus_blanks = trimmings::has_plus_blanks(&text);
        let count = |mark: u8| text.iter().filter(|&&byte| byte == mark).count();
        let is_bar = |byte: u8| {
            matches!(byte, b'|' | b'!' | b':' | b'/') || byte == b'+' && !has_plus_blanks
        };
        let inner = text.trim_ascii();
        let delimiter = [b';', b',', b'\t'].into_iter().find(|&mark| count(mark) >= 3);
        let mut row = Row {
            place: line.place(),
            form: Form::Loose,
            cells: Vec::new(),
            bars: Vec::new(),
            gap: 0,
            is_header: false,
            prose: None,
        };
        if let Some(delimiter) = delimiter.filter(|_| !inner.contains(&b'|'))
            && let Some(cells) = fields(line, &text, delimiter)
        {
            (row.form, row.cells) = (Form::Fields(delimiter), cells);
            return row;
        }
        while text.len() < 999
            && let Some(comment) = find(&text, b"<!-- -->")
        {
            text[comment..comment + 8].fill(b' ');
        }
        row.bars = (0..text.len()).filter(|&at| is_bar(text[at])).collect();
        if !row.bars.is_empty() {
            row.form = Form::Barred;
        }
        let is_space = |byte: u8| is_bar(byte) || b" \t,;\"'".contains(&byte);
        let words: Vec<_> = pieces(&text, is_space).filter(|word| !word.is_empty()).collect();
        let is_float = |word: &Range<usize>| {
            matches!(text[word.clone()], [b'0'..=b'9', b'.', b'0', ..])
                && Symbol::of_field(&text[word.clone()]).is_some()
        };
        row.cells = match are_cells(&text, &words, &row.bars) {
            _ if words.len() >= 4 && words.iter().all(is_float) => {
                words.into_iter().map(|word| token(line, &text, word, Symbol::of_field)).collect()
            }
            true => {
                words.into_iter().map(|word| token(line, &text, word, Symbol::of_word)).collect()
            }
            false => words.into_iter().flatten().map(|at| line.token(at)).collect(),
        };
        for cell in row.cells.iter_mut().filter(|cell| cell.symbol == Symbol::Bad('+')) {
            cell.symbol = Symbol::PLUS;
        }
        if row.form == Form::Loose {
            trimmings::remove_dividers(&mut row.cells);
        }
        row
    }

    /// Its cells, if they are too many for a row and so must be a whole grid.
    pub fn whole_grid(&self) -> Option<&[Token]> {
        let cells = match &self.cells[..] {
            [all @ .., last] if last.symbol == Symbol::EMPTY && size_for(all.len()).is_some() => {
                all
            }
            all => all,
        };
        let is_whole = self.filled().count() > LONGEST_ROW && !is_long_row(cells.len())
            || size_for(cells.len()) > Some(5) && self.filled().next().is_some()
            || cells.iter().skip(WIDEST).any(|cell| cell.symbol != Symbol::EMPTY)
            || self.bars.len() > WIDEST;
        is_whole.then_some(cells)
    }

    /// The cells that have something written in them.
    pub fn filled(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.cells.iter().map(|cell| cell.symbol).filter(|&symbol| symbol != Symbol::EMPTY)
    }

    /// Whether it is prose, or too short for a row, as the count above a judge's input is.
    pub fn is_aside(&self) -> bool {
        self.prose.is_some() || self.bars.len() < 2 && self.cells.len() < 4 && !self.is_sparse()
    }

    /// Whether it may be a row that has lost cells to spaces or to an editor that trims tabs.
    fn is_sparse(&self) -> bool {
        matches!(self.form, Form::Fields(_)) || self.form == Form::Barred
    }

    /// The blank that it is made of, if it could as well be a ruled line or an empty line.
    pub fn stroke(&self) -> Option<Symbol> {
        let first = self.filled().next().unwrap_or(Symbol::EMPTY);
        let is_stroke = matches!(first, Symbol::Blank(b'-' | b'_' | b'*' | b'+' | b' '));
        (is_stroke && self.prose.is_none() && self.filled().all(|symbol| symbol == first))
            .then_some(first)
    }
}

/// Whether `text` is a ruled line and can be no row.
pub fn is_rule(text: &[u8]) -> bool {
    if !text.iter().all(|byte| b"-=+|!:.'`*_~/\\ \t".contains(byte)) {
        return false;
    }
    let has = |marks: &[u8]| text.iter().any(|byte| marks.contains(byte));
    let strokes = text.iter().filter(|byte| b"-_*".contains(byte)).count();
    let longest = text.split(|byte| !b"-_*".contains(byte)).map(<[u8]>::len).max().unwrap_or(0);
    has(b"=~'`")
        || has(b"-") && (has(b"+") && !has(b".") || find(text, b":-").is_some())
        || longest >= 3 && text.len() > 11 && has(b"-") && has(b"+:.*")
        || longest > 25
        || longest >= 3 && strokes > 25
}

/// The stretches of `text` between separators, empty ones too.
fn pieces(text: &[u8], is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.split(move |&byte| is_separator(byte)).map(move |piece| {
        start += piece.len() + 1;
        start - piece.len() - 1..start - 1
    })
}

/// A cell a field, unless the fields hold groups of cells.
fn fields(line: &Line, text: &[u8], delimiter: u8) -> Option<Vec<Token>> {
    let is_padding = |at: &usize| b" \t\"'=".contains(&text[*at]);
    let mut groups = 0;
    let cell = |field: Range<usize>| {
        let start = field.clone().find(|at| !is_padding(at)).unwrap_or(field.start);
        let end = field.rev().find(|at| !is_padding(at)).map_or(start, |last| last + 1);
        let token = token(line, text, start..end, Symbol::of_field);
        let is_group = end - start > 2 && matches!(token.symbol, Symbol::Bad('0'..='9' | '.'))
            || end - start > 6 && matches!(token.symbol, Symbol::Bad(' ' | ','));
        groups += usize::from(is_group);
        token
    };
    let cells: Vec<_> = pieces(text, |byte| byte == delimiter).map(cell).collect();
    let filled = cells.iter().filter(|cell| cell.symbol != Symbol::EMPTY).count();
    (groups * 2 <= filled).then_some(cells)
}

fn token(
    line: &Line,
    text: &[u8],
    word: Range<usize>,
    read: fn(&[u8]) -> Option<(Symbol, bool)>,
) -> Token {
    let text = &text[word.clone()];
    let (symbol, entry) = read(text).unwrap_or_else(|| {
        let is_cell = |byte: &u8| {
            matches!(Symbol::of_byte(*byte), Some(Symbol::Number(_) | Symbol::Blank(_)))
        };
        let odd = text.iter().position(|byte| !is_cell(byte));
        match (odd, decimal(text)) {
            (None, Some(number)) if text.len() == 2 => (Symbol::Number(number), false),
            (None, _) => {
                (Symbol::Bad(if text[0].is_ascii_digit() { text[0].into() } else { '.' }), false)
            }
            (Some(odd), _) => (Symbol::Bad(line.original(word.start + odd)), false),
        }
    });
    Token { symbol, entry, place: line.place_at(word.start), end: word.end }
}

/// Whether each word is one cell (`5 12 0`), or a group of cells (`530 070 000`).
fn are_cells(text: &[u8], words: &[Range<usize>], bars: &[usize]) -> bool {
    let valid = words.iter().filter(|&word| Symbol::of_word(&text[word.clone()]).is_some()).count();
    let is_tight = bars.windows(2).all(|pair| pair[1] - pair[0] <= 5);
    let are_alike = words.iter().all(|word| word.len() == words[0].len());
    if (2..=4).contains(&bars.len()) && is_tight {
        false
    } else if valid < words.len() {
        words.len() >= 9 && !are_alike && valid * 3 > words.len() * 2
    } else {
        // A sparse row of a large drawing has few words, and 12 among them is one number.
        let is_wide =
            matches!(bars, [a, b, ..] if b - a > 12) && words.iter().all(|word| word.len() <= 2);
        words.len() >= 4 || is_wide || bars.len() >= 5 || matches!(words, [one] if one.len() <= 2)
    }
}
