//! What the writers of text share: the cells as text, and the care that nothing is lost.

use super::cells;
use super::fault::Place;
use super::format::Context;
use super::scan::read_one;
use crate::error::{Error, ErrorCode};
use crate::grid::{BoxShape, Cell, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::words::printable;

/// A puzzle as a writer lays it out.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub puzzle: &'a Puzzle,
    pub shape: BoxShape,
    /// Per cell the digits allowed, if candidates restrict the puzzle.
    pub marks: Option<&'a [DigitSet]>,
}

impl Sheet<'_> {
    /// Each cell's candidates, or else its given in one character.
    pub fn characters(&self, blank: char) -> Vec<String> {
        self.cells(blank, |digit| digit.symbol_in(self.puzzle.symbols.as_deref()).into())
    }

    /// The same, for styles with something between the cells: digits past 9 may be numbers.
    pub fn words(&self, blank: char) -> Vec<String> {
        self.cells(blank, |digit| self.puzzle.symbol(digit))
    }

    fn cells(&self, blank: char, spell: impl Fn(Digit) -> String) -> Vec<String> {
        let text = |cell: Cell| match self.marks {
            Some(marks) => marks[cell.index()].iter().map(Digit::symbol).collect(),
            None => self.puzzle.givens.get(cell).map_or_else(|| blank.into(), &spell),
        };
        Cell::all(self.puzzle.size()).map(text).collect()
    }

    /// `cells` a row a line, with `between` them.
    pub fn rows(&self, cells: &[String], between: &str) -> String {
        let rows: Vec<_> = cells.chunks(self.puzzle.size()).map(|row| row.join(between)).collect();
        rows.join("\n")
    }
}

/// `puzzle` as `lay_out` writes it, or `spread` if it overlaps, unless that would lose some of it.
pub fn text(
    puzzle: &Puzzle,
    context: Context,
    spread: Spread,
    lay_out: fn(Sheet) -> String,
) -> Result<String, Error> {
    let lost = |what: &str| Place::default().unsupported(phrase!("write-would-lose", what));
    if !puzzle.unenforced().is_empty() {
        return Err(lost("rules"));
    } else if puzzle.overlaps() {
        return spread.write(puzzle, context);
    }
    let (size, usual) = (puzzle.size(), BoxShape::usual(puzzle.size()));
    let fits = |shape: &BoxShape| usize::from(shape.rows) * usize::from(shape.columns) == size;
    let shape = puzzle.rules.box_shape.or(usual).filter(fits);
    let shape = shape.filter(|_| puzzle.rules.are_boxes_only()).ok_or_else(|| lost("rules"))?;
    let allowed = puzzle.allowed();
    let bare = Puzzle::new(puzzle.givens.clone());
    let marks = (allowed != bare.allowed()).then_some(&allowed[..]);
    if marks.is_some() && size > 9 {
        return Err(lost("candidates"));
    }
    let own = lay_out(Sheet { puzzle, shape, marks });
    // A large row that repeats its digits may pass for a word, a 4×4 or overlapping grids.
    let may_mislead = size > 9 && !cells::fits(&puzzle.givens, shape);
    if puzzle.symbols.is_none() && marks.is_none() && Some(shape) == usual && !may_mislead {
        return Ok(own);
    }
    // What is unusual is read back, to be sure that nothing was lost or changed on the way.
    let read = |text: &str| read_one(text, Place::default(), context);
    let is_same = |back: &Puzzle| back.size() == size && back.allowed() == allowed;
    let is_for_people = |symbols: &String| marks.is_none() && symbols.chars().all(is_harmless);
    let keeps_alphabet = (puzzle.decimal || puzzle.symbols.as_ref().is_some_and(is_for_people))
        && read(&own)
            .map_or_else(|error| error.code != ErrorCode::Ambiguous, |back| is_same(&back));
    let plain = lay_out(Sheet { puzzle: &bare, shape, marks });
    match read(&plain).ok().filter(is_same).map(|back| back.rules.box_shape.or(usual)) {
        None if marks.is_some() => Err(lost("candidates")),
        None if may_mislead => Err(lost("repeats")),
        back if back != Some(Some(shape)) && Some(shape) != usual => Err(lost("boxes")),
        _ => Ok(if keeps_alphabet { own } else { plain }),
    }
}

/// Whether a symbol stays a cell in a terminal and a spreadsheet.
fn is_harmless(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || !symbol.is_ascii() && printable(symbol) == symbol
}

/// The title, for a comment: no reader takes that for cells, and no spreadsheet for a formula.
pub fn title(puzzle: &Puzzle) -> Option<String> {
    Some(puzzle.title.as_ref()?.chars().map(printable).collect())
}

/// How a style writes overlapping grids.
pub struct Spread {
    pub blank: &'static str,
    /// What stands where no grid lies.
    pub gap: &'static str,
    /// What parts two cells, two boxes and two rows.
    pub between: [&'static str; 3],
}

impl Spread {
    /// Text does not name its layout, so it is read back. A solution needs no such care.
    pub fn write(&self, puzzle: &Puzzle, context: Context) -> Result<String, Error> {
        let board = puzzle.board();
        let text = |cell: Cell| match puzzle.givens.get(cell) {
            Some(digit) => puzzle.symbol(digit),
            None => String::from(if board.contains(cell) { self.blank } else { self.gap }),
        };
        let cells: Vec<String> = (0..board.slots()).map(Cell::new).map(text).collect();
        let shape = puzzle.rules.box_shape.or(BoxShape::usual(board.size));
        let row = |row: &[String]| {
            let boxes = row.chunks(shape.map_or(1, |it| it.columns.max(1).into()));
            let boxes: Vec<String> = boxes.map(|it| it.join(self.between[0])).collect();
            String::from(boxes.join(self.between[1]).trim_end())
        };
        let text =
            cells.chunks(board.extent().1).map(row).collect::<Vec<_>>().join(self.between[2]);
        let is_same = |back: Puzzle| {
            back.allowed() == puzzle.allowed()
                && back.grids.len() == puzzle.grids.len()
                && back.grids.iter().all(|corner| puzzle.grids.contains(corner))
        };
        let is_whole = puzzle.rules.are_unstated()
            && read_one(&text, Place::default(), context).is_ok_and(is_same)
            || board.cells().all(|cell| puzzle.givens.get(cell).is_some())
                && puzzle.rules.are_boxes_only();
        let lost = || Place::default().unsupported(phrase!("write-would-lose", what = "rules"));
        is_whole.then_some(text).ok_or_else(lost)
    }
}
