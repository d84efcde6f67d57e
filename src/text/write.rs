//! Puzzles as text.

use super::fault::{Place, printable};
use super::{cells, parse_one};
use crate::{BoxShape, Cell, DigitSet, Error, Puzzle};

/// A way to write a puzzle. It parses from `line`, `grid`, `judge`, `csv` and `json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One line, a character a cell, with `.` for a blank.
    Line,
    /// Rows with the boxes drawn.
    Grid,
    /// Bare rows with `0` for a blank, as the online judges take them.
    Judge,
    /// Comma-separated rows with `0` for a blank.
    Csv,
    /// The whole puzzle, as one line of JSON.
    Json,
}

impl std::str::FromStr for Style {
    type Err = Error;
    fn from_str(name: &str) -> Result<Style, Error> {
        match name {
            "line" => Ok(Style::Line),
            "grid" => Ok(Style::Grid),
            "judge" => Ok(Style::Judge),
            "csv" => Ok(Style::Csv),
            "json" => Ok(Style::Json),
            _ => Err(Error::invalid("The style must be line, grid, judge, csv or json.")),
        }
    }
}

/// Writes `puzzle` in `style`, with no line end after the last line.
///
/// Only JSON holds a player's entries and marks; the other styles write the puzzle itself.
///
/// ```
/// use lowbit_sudoku::{Style, format, parse_one};
///
/// let puzzle = parse_one("1.....2..3....24")?;
/// assert_eq!(format(&puzzle, Style::Csv)?, "1,0,0,0\n0,0,2,0\n0,3,0,0\n0,0,2,4");
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// `Unsupported`, where the style has no way to state a rule or the candidates of the puzzle.
pub fn format(puzzle: &Puzzle, style: Style) -> Result<String, Error> {
    puzzle.check_parts()?;
    if style == Style::Json {
        return serde_json::to_string(puzzle).map_err(|_| Error::invalid("JSON failed."));
    }
    let lost = |what: &str| {
        Place::default().unsupported(format!("This style would lose {what}: write JSON instead."))
    };
    let usual = BoxShape::usual(puzzle.size());
    let fits =
        |shape: &BoxShape| usize::from(shape.rows) * usize::from(shape.columns) == puzzle.size();
    let shape = puzzle.rules.box_shape.or(usual).filter(fits);
    let shape = shape
        .filter(|_| puzzle.rules.are_boxes_only())
        .ok_or_else(|| lost("the puzzle's rules"))?;
    let allowed = puzzle.allowed();
    let bare = Puzzle::new(puzzle.givens.clone());
    let marks = (allowed != bare.allowed()).then_some(&allowed[..]);
    if marks.is_some() && (puzzle.size() > 9 || style == Style::Judge) {
        return Err(lost("the puzzle's candidates"));
    }
    let mut writer = Writer { puzzle, shape, marks, style };
    let mut text = writer.text();
    // A large row that repeats its digits may pass for a word, or for a 4×4.
    let may_mislead = puzzle.size() > 9 && !cells::fits(&puzzle.givens, shape);
    if puzzle.symbols.is_none() && marks.is_none() && Some(shape) == usual && !may_mislead {
        return Ok(titled(puzzle, style, text));
    }
    // What is unusual is read back, to be sure that nothing was lost or changed on the way.
    let is_same = |back: &Puzzle| back.size() == puzzle.size() && back.allowed() == allowed;
    let is_for_people = |symbols: &String| marks.is_none() && symbols.chars().all(is_harmless);
    if !(puzzle.decimal || puzzle.symbols.as_ref().is_some_and(is_for_people))
        || parse_one(&text).is_ok_and(|b| !is_same(&b))
    {
        writer.puzzle = &bare;
    }
    text = writer.text();
    let plain = Writer { puzzle: &bare, ..writer }.text();
    match parse_one(plain).ok().filter(is_same) {
        None if marks.is_some() => Err(lost("the puzzle's candidates")),
        None if may_mislead => Err(lost("rows that repeat a digit so often")),
        Some(back) if back.rules.box_shape.or(usual) == Some(shape) => {
            Ok(titled(puzzle, style, text))
        }
        _ if Some(shape) == usual => Ok(titled(puzzle, style, text)),
        _ => Err(lost("the shape of the boxes")),
    }
}

/// Whether a symbol stays a cell in a terminal and a spreadsheet.
fn is_harmless(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || !symbol.is_ascii() && printable(symbol) == symbol
}

/// The title goes in a comment: no reader takes it for cells, and no spreadsheet for a formula.
fn titled(puzzle: &Puzzle, style: Style, text: String) -> String {
    let Some(title) = &puzzle.title else { return text };
    let title: String = title.chars().map(printable).collect();
    match style {
        Style::Grid => format!("# {title}\n{text}"),
        Style::Csv => format!("\"# {}\"\n{text}", title.replace('"', "\"\"")),
        _ => text,
    }
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    shape: BoxShape,
    /// Per cell the digits allowed, if candidates restrict the puzzle.
    marks: Option<&'a [DigitSet]>,
    style: Style,
}

impl Writer<'_> {
    fn text(&self) -> String {
        let size = self.puzzle.size();
        let (box_rows, box_columns) =
            (usize::from(self.shape.rows), usize::from(self.shape.columns));
        let plain_width = 1 + usize::from(self.has_numbers());
        let width =
            self.marks.into_iter().flatten().map(|set| set.len()).max().unwrap_or(plain_width);
        let zero_is_digit =
            self.puzzle.symbols.as_ref().is_some_and(|symbols| symbols.contains('0'));
        let blank = match self.style {
            Style::Judge if size > 9 || self.puzzle.symbols.is_some() => '-',
            Style::Judge | Style::Csv if !zero_is_digit && size <= 9 => '0',
            _ => '.',
        };
        let rule = format!("+{}", "-".repeat(box_columns * (width + 1) + 1)).repeat(box_rows) + "+";
        let mut text = String::new();
        for cell in Cell::all(size) {
            let (row, column) = (cell.row(size), cell.column(size));
            if column == 0 && row > 0 && self.style != Style::Line {
                text.push('\n');
            }
            match self.style {
                Style::Grid if column == 0 && row % box_rows == 0 => text += &format!("{rule}\n| "),
                Style::Grid if column % box_columns == 0 => text += "| ",
                Style::Csv if column > 0 => text.push(','),
                _ => {}
            }
            self.cell(cell, blank, width, &mut text);
            if self.style == Style::Grid {
                text += if column + 1 == size { " |" } else { " " };
            }
        }
        if self.style == Style::Grid {
            text += &format!("\n{rule}");
        }
        text
    }

    /// Whether digits past 9 are written as numbers, which takes something between the cells.
    fn has_numbers(&self) -> bool {
        self.puzzle.decimal
            && self.puzzle.size() > 9
            && matches!(self.style, Style::Grid | Style::Csv)
    }

    fn cell(&self, cell: Cell, blank: char, width: usize, text: &mut String) {
        let Some(set) = self.marks.map(|marks| marks[cell.index()]) else {
            let spelled = match self.puzzle.givens.get(cell) {
                Some(digit) if self.has_numbers() => self.puzzle.symbol(digit),
                Some(digit) => digit.symbol_in(self.puzzle.symbols.as_deref()).into(),
                None => blank.into(),
            };
            let width = if self.style == Style::Grid { width } else { 1 };
            return *text += &format!("{spelled:>width$}");
        };
        for digit in DigitSet::all(self.puzzle.size()).iter() {
            if set.contains(digit) {
                text.push(digit.symbol());
            } else if self.style == Style::Line {
                text.push('.');
            }
        }
        if self.style == Style::Grid {
            text.extend((set.len()..width).map(|_| ' '));
        }
    }
}
