//! Rows with upright bars in them, where a blank may be nothing but space.

use super::labels::count_up;
use super::row::{Form, Row};
use crate::error::Error;
use crate::text::token::{Symbol, Token};
use std::ops::Range;

/// The tokens between bar `stretch - 1` and bar `stretch`; the first and last lie outside the bars.
fn stretch(row: &Row, stretch: usize) -> &[Token] {
    let before = |bar: usize| row.cells.iter().take_while(|cell| cell.end <= bar).count();
    let start = stretch.checked_sub(1).map_or(0, |bar| before(row.bars[bar]));
    &row.cells[start..row.bars.get(stretch).map_or(row.cells.len(), |&bar| before(bar))]
}

/// Gives each barred row all its cells, blanks included. A row that does not line up gets `fault`.
pub fn fill_in_spaces(rows: &mut [Row], faults: &mut [Option<Error>]) {
    let is_drawn = |row: &Row| row.form == Form::Barred && row.prose.is_none();
    for row in rows.iter_mut().filter(|row| is_drawn(row)) {
        join_double_bars(row);
    }
    let written = || rows.iter().filter(|row| is_drawn(row) && row.stroke().is_none());
    let model = written().next().or(rows.iter().find(|row| is_drawn(row)));
    let Some(bars) = model.map(|row| row.bars.len()) else { return };
    let alike: Vec<&Row> = written().filter(|row| row.bars.len() == bars).collect();
    let fullest = |at: usize| alike.iter().map(|row| stretch(row, at).len()).max().unwrap_or(0);
    let height = rows.iter().filter(|row| is_drawn(row)).count();
    let one_each = (0..=bars).all(|at| fullest(at) <= 1) && bars >= 3;
    let is_margin = |at: usize| {
        let label = |row: &&Row| match stretch(row, at) {
            [label] => label.symbol,
            _ => Symbol::EMPTY,
        };
        let is_label = alike.len() >= 3 && count_up(alike.iter().map(label), alike.len().min(25));
        let repeats_labels = alike.len() > 9 && count_up(alike.iter().map(label), 9);
        !(one_each && matches!(bars, 8)) && (fullest(at) == 0 || is_label || repeats_labels)
    };
    let inside = usize::from(is_margin(0))..bars + usize::from(!is_margin(bars));
    let one_each =
        one_each && inside.len() >= 4 && !(inside.len() <= 5 && height == inside.len().pow(2));
    // In a large grid, one 0 or one X in a row may be a digit.
    let writes_blanks = alike.iter().any(|row| {
        let may_be_digit =
            |symbol| matches!(symbol, Symbol::Number(0) | Symbol::Blank(b'x' | b'X'));
        let mut blanks = row.filled().filter(|symbol| symbol.is_blank_or_zero());
        blanks.next().is_some_and(|first| height <= 9 || !may_be_digit(first) || blanks.count() > 0)
    });
    let most = fullest(inside.start);
    let is_full = |row: &&Row| {
        inside.clone().all(|at| stretch(row, at).len() == most)
            && most * inside.len() >= height.min(9)
    };
    let has_marks = inside.len() == 3
        && alike.iter().flat_map(|row| row.filled()).any(|s| matches!(s, Symbol::Number(13..)));
    let spaced = !one_each
        && (alike.is_empty() || !(writes_blanks || has_marks || alike.iter().all(is_full)));
    let grid = spaced.then(|| Spacing::of(&alike, model, inside.clone(), height)).flatten();
    for (row, fault) in rows.iter_mut().zip(faults).filter(|(row, _)| is_drawn(row)) {
        if row.bars.len() != bars {
            if spaced || one_each && !writes_blanks {
                *fault = Some(row.place.unreadable(phrase!("read-bar-count")));
            }
            continue;
        }
        let blank = |end| Token { end, ..Token::new(Symbol::EMPTY, row.place) };
        let mut cells = Vec::new();
        for at in inside.clone() {
            let (tokens, end) = (stretch(row, at), row.bars.get(at).map_or(usize::MAX, |&bar| bar));
            match &grid {
                Some(grid) if row.stroke().is_none_or(|stroke| stroke == Symbol::EMPTY) => {
                    let first = cells.len();
                    cells.resize(first + grid.per_box, blank(end));
                    if !grid.place(row, at, &mut cells[first..]) {
                        *fault = Some(row.place.ambiguous(phrase!("read-not-lined-up")));
                    }
                }
                _ if one_each && tokens.is_empty() => cells.push(blank(end)),
                _ => cells.extend(tokens),
            }
        }
        row.cells = cells;
    }
}

/// `||` is one thick bar, unless empty cells are written so.
fn join_double_bars(row: &mut Row) {
    let mut joined = row.bars.clone();
    joined.dedup_by(|next, bar| *next == *bar + 1);
    let has_space = (1..row.bars.len())
        .any(|at| stretch(row, at).is_empty() && row.bars[at] > row.bars[at - 1] + 1);
    let has_boxes = (0..=row.bars.len()).any(|at| stretch(row, at).len() > 1);
    if has_space || has_boxes || row.cells.len() >= 9 {
        row.bars = joined;
    }
}

/// Where the cells stand between the bars round a box.
struct Spacing {
    per_box: usize,
    width: usize,
    /// Per stretch, the offsets at which some row has a digit.
    offsets: Vec<Vec<usize>>,
}

impl Spacing {
    fn of(
        rows: &[&Row],
        model: Option<&Row>,
        inside: Range<usize>,
        height: usize,
    ) -> Option<Spacing> {
        let bars = &model?.bars;
        let width = match bars[..] {
            [left, right, ..] => right - left - 1,
            _ => bars[0] | 1,
        };
        let mut spacing = Spacing { per_box: 0, width, offsets: vec![Vec::new(); bars.len() + 1] };
        for (row, at) in rows.iter().flat_map(|row| inside.clone().map(move |at| (row, at))) {
            for token in stretch(row, at) {
                let offset = spacing.offset(row, at, token);
                if !spacing.offsets[at].contains(&offset) && spacing.offsets[at].len() < 26 {
                    spacing.offsets[at].push(offset);
                }
            }
        }
        let seen = spacing.offsets.iter().map(Vec::len).max().unwrap_or(0);
        let boxes = inside.len();
        spacing.per_box = match boxes {
            3 if width >= 3 && height != 6 && (height <= 9 || seen < 3) => 3,
            2.. if height.is_multiple_of(boxes) && (seen..=5).contains(&(height / boxes)) => {
                (height / boxes).max(2)
            }
            _ => seen,
        };
        (boxes >= 2 && (2..=width).contains(&spacing.per_box)).then_some(spacing)
    }

    /// How far into its box a token ends. A box with no bar on its left is measured from its right.
    fn offset(&self, row: &Row, at: usize, token: &Token) -> usize {
        match at {
            0 => (token.end + self.width).wrapping_sub(row.bars[0] + 1),
            _ => token.end - row.bars[at - 1] - 2,
        }
    }

    /// Puts each token of a stretch in its cell. False if one stands where no cell does.
    fn place(&self, row: &Row, at: usize, cells: &mut [Token]) -> bool {
        let slot =
            |offset: usize| (2 * offset.min(self.width) + 1) * self.per_box / (2 * self.width);
        let is_closed = (1..row.bars.len()).contains(&at);
        (!is_closed || row.bars[at] - row.bars[at - 1] - 1 == self.width)
            && stretch(row, at).iter().all(|token| {
                let offset = self.offset(row, at, token);
                let is_alone =
                    self.offsets[at].iter().all(|&o| o == offset || slot(o) != slot(offset));
                cells.get_mut(slot(offset)).map(|cell| *cell = *token).is_some() && is_alone
            })
    }
}

/// The width of the boxes that the bars of `rows` draw, if they draw any.
pub fn box_width(rows: &[&Row], size: usize) -> Result<Option<usize>, Error> {
    let cuts = |row: &Row| {
        let before = |&bar: &usize| row.cells.iter().take_while(|cell| cell.end <= bar).count();
        let inner = row.bars.iter().map(before).filter(|count| (1..size).contains(count));
        inner.fold(0u32, |cuts, count| cuts | 1 << count)
    };
    let mut barred = rows.iter().filter(|row| row.form == Form::Barred && cuts(row) != 0);
    let Some(first) = barred.next().map(|row| cuts(row)) else { return Ok(None) };
    if let Some(odd) = barred.find(|row| cuts(row) != first) {
        return Err(odd.place.ambiguous(phrase!("read-bars-moved")));
    }
    let width = first.trailing_zeros() as usize;
    let even = (width..size).step_by(width).fold(0, |cuts, count| cuts | 1 << count);
    Ok((first == even).then_some(width))
}
