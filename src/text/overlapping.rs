//! 9×9s that overlap, as the five of a Samurai do.
//!
//! Text seldom says where the grids lie. Its gaps may be spaces, a blank of their own, the same
//! blank as an empty cell, or left out. So the text becomes a map of 3×3 boxes, and the grids are
//! those of the one known layout that fits it, or else the only ones that can cover it.

use super::fault::Place;
use super::records::Record;
use super::token::{Symbol, Token};
use crate::error::Error;
use crate::grid::{BoardShape, Cell, Digit, Grid};
use crate::puzzle::Puzzle;

type Corners = Vec<(usize, usize)>;

/// Two digits a grid: the row and the column of its first box, in hexadecimal. Each layout also
/// stands for its mirror image.
const KNOWN: [&str; 13] = [
    "00 04 22 40 44",                         // Samurai
    "00 01 10 11",                            // Butterfly
    "02 20 24 42",                            // Sohei
    "01 14 22 30 43",                         // Windmill
    "01 10 11 12 21",                         // Flower
    "00 22",                                  // Twodoku
    "00 11",                                  // Double Doku
    "00 11 22",                               // Triple Doku
    "01 12 20",                               // Gattai-3
    "02 20 22 24 42",                         // Cross
    "00 04 08 22 26 40 44 48",                // Gattai-8
    "00 04 08 0c 22 26 2a 40 44 48 4c",       // Shogun
    "00 04 08 22 26 40 44 48 62 66 80 84 88", // Sumo
];

fn known() -> impl Iterator<Item = BoardShape> {
    KNOWN.into_iter().flat_map(|layout| {
        let numbers = layout.split(' ').filter_map(|pair| usize::from_str_radix(pair, 16).ok());
        let own: Corners = numbers.map(|pair| (pair / 16 * 3, pair % 16 * 3)).collect();
        let last = own.iter().fold(0, |last, it| it.1.max(last));
        let mut mirrored: Corners = own.iter().map(|it| (it.0, last - it.1)).collect();
        mirrored.sort_unstable();
        let mirrored = Some(mirrored).filter(|it| *it != own);
        [own].into_iter().chain(mirrored).map(|corners| BoardShape::new(9, corners))
    })
}

/// Whether a row of so many cells is wider than any grid, and may cross several.
pub fn is_long_row(cells: usize) -> bool {
    matches!(cells, 33 | 39 | 45)
}

/// Whether a digit stands twice in `row`, as it may where the row crosses several grids.
pub fn repeats(row: &[Token]) -> bool {
    (1..=9).any(|digit| row.iter().filter(|it| it.symbol == Symbol::Number(digit)).count() > 1)
}

/// The puzzle in a run of cells that is no single grid: it has many digits, none past 9, and
/// repeats them in its rows. A Samurai may leave its gaps out.
pub fn from_run(cells: &[Token], place: Place) -> Option<Record> {
    let digits = || cells.iter().filter(|it| !it.symbol.is_blank_or_zero());
    let is_small = |cell: &Token| matches!(cell.symbol, Symbol::Number(..=9));
    if cells.len() < 144 || !digits().all(is_small) || digits().count().pow(2) < 4 * cells.len() {
        return None;
    }
    let side = Some(cells.len().isqrt()).filter(|it| it * it == cells.len() && it % 3 == 0);
    let Some(width) = known().find(|it| it.slots() == cells.len()).map(|it| it.extent().1).or(side)
    else {
        let board = known().next().filter(|samurai| samurai.cells().count() == cells.len())?;
        return Some(filled(&board, board.cells().zip(cells)));
    };
    // 27×27 is the length of a 9×9's pencil marks.
    (width != 27 && cells.chunks(width).any(repeats)).then(|| from_rectangle(cells, width, place))
}

/// The puzzle in rows that leave their gaps out, if a known layout has rows of those lengths.
pub fn from_ragged(rows: &[&[Token]], unclear: Error) -> Record {
    let fits = |board: &BoardShape| {
        let numbers = rows.iter().enumerate().flat_map(|(y, row)| row.iter().map(move |_| y));
        board.cells().map(|cell| board.place(cell).0).eq(numbers)
    };
    let fill =
        |board: BoardShape| filled(&board, board.cells().zip(rows.iter().copied().flatten()));
    choose(known().filter(fits).map(fill), unclear)
}

/// The Samurai whose five grids these are: the corners in reading order, and the middle one
/// anywhere among them. Each of them must show the boxes that it shares.
pub fn from_five(grids: &[Grid]) -> Option<Puzzle> {
    let board = known().next()?;
    let joined = |middle: usize| {
        let mut order: Vec<&Grid> = grids.iter().collect();
        let grid = order.remove(middle);
        order.insert(2, grid);
        let (mut values, mut shared) = (vec![None; board.slots()], 0);
        for (&corner, grid) in board.corners.iter().zip(order) {
            for (at, &value) in grid.as_plain()?.iter().enumerate() {
                match values[board.at(corner, (at / 9, at % 9)).index()].replace(value) {
                    Some(other) if other != value => return None,
                    other => shared += usize::from(other.is_some() && value != 0),
                }
            }
        }
        let values: Vec<u8> = values.into_iter().map(Option::unwrap_or_default).collect();
        Puzzle::overlapping(9, &board.corners, &values).ok().filter(|_| shared >= 3)
    };
    // Five times the same grid, or nearly so, is a list.
    let are_five = grids.len() == 5 && (1..5).all(|at| !grids[..at].contains(&grids[at]));
    (0..5).filter(|_| are_five).find_map(joined)
}

/// The puzzle in a rectangle of cells, gaps included.
pub fn from_rectangle(cells: &[Token], width: usize, place: Place) -> Record {
    let height = cells.len() / width;
    let unclear = || place.ambiguous(phrase!("read-grids-unclear", rows = height, columns = width));
    if !height.is_multiple_of(3) || !width.is_multiple_of(3) || height.min(width) < 9 {
        return Err(unclear());
    }
    // A box is known by its first cell.
    let first = |at: usize| at / width / 3 * 3 * width + at % width / 3 * 3;
    let boxes = || (0..cells.len()).filter(|&at| first(at) == at);
    let inside = |at: usize| (0..9).map(move |step| cells[at + step / 3 * width + step % 3].symbol);
    let has_given = |&at: &usize| inside(at).any(|symbol| !symbol.is_blank_or_zero());
    let mut blanks: Vec<Symbol> = boxes().filter(has_given).flat_map(inside).collect();
    blanks.retain(|symbol| symbol.is_blank_or_zero());
    if !boxes().any(|at| has_given(&at)) {
        blanks.push(Symbol::Number(0));
    }
    let is_gap = |at: usize| !has_given(&at) && !inside(at).any(|it| blanks.contains(&it));
    let has_gaps = boxes().any(is_gap);
    let used: Vec<usize> =
        boxes().filter(|at| if has_gaps { !is_gap(*at) } else { has_given(at) }).collect();

    let covers = |board: &BoardShape| {
        board.extent() == (height, width) && used.iter().all(|&at| board.contains(Cell::new(at)))
    };
    let fill = |board: &BoardShape| filled(board, board.cells().map(|it| (it, &cells[it.index()])));
    let spare = |board: &BoardShape| board.cells().count() / 9 - used.len();
    let most_spare = if has_gaps { 0 } else { used.len() / 3 };
    let mut fitting: Vec<_> = known().filter(|it| covers(it) && spare(it) <= most_spare).collect();
    fitting.sort_by_key(spare);
    if !fitting.is_empty() {
        return choose(fitting.iter().map(fill), unclear());
    }
    // Any other layout: each place for a grid must have a box to itself, or else hold a clash.
    let boxes_at = |at: usize| (0..9).map(move |step| at + step / 3 * 3 * width + step % 3 * 3);
    let is_place =
        |&at: &usize| at % width + 9 <= width && boxes_at(at).all(|it| used.contains(&it));
    let places: Vec<usize> = used.iter().copied().filter(is_place).collect();
    let owners =
        |part: usize| places.iter().filter(|&&at| boxes_at(at).any(|it| it == part)).count();
    let (needed, others): (Vec<usize>, _) =
        places.iter().partition(|&&at| boxes_at(at).any(|part| owners(part) == 1));
    let corner = |&at: &usize| (at / width, at % width);
    let board = BoardShape::checked(9, &needed.iter().map(corner).collect::<Corners>());
    let board = board.ok().filter(|it| it.corners.len() > 1 && covers(it)).ok_or_else(unclear)?;
    let puzzle = fill(&board)?;
    let is_open = others.iter().any(|at| is_sound(&puzzle, corner(at)));
    if is_open { Err(unclear()) } else { Ok(puzzle) }
}

/// The only one of `readings`, or the only one without a clash; or else the first, which has a slip.
fn choose(readings: impl Iterator<Item = Record>, unclear: Error) -> Record {
    let mut readings = readings.collect::<Result<Vec<Puzzle>, Error>>()?;
    let is_whole = |puzzle: &Puzzle| puzzle.grids.iter().all(|&corner| is_sound(puzzle, corner));
    if readings.iter().any(is_whole) {
        readings.retain(is_whole);
    } else if let [first, second, ..] = &readings[..]
        && first.board().cells().count() < second.board().cells().count()
    {
        readings.truncate(1);
    }
    readings.pop().filter(|_| readings.is_empty()).ok_or(unclear)
}

/// Whether the 9×9 at `corner` is free of clashes.
fn is_sound(puzzle: &Puzzle, corner: (usize, usize)) -> bool {
    let board = puzzle.board();
    let mut seen = [[false; 27]; 9];
    (0..81).map(|at| (at / 9, at % 9)).all(|(row, column)| {
        let Some(digit) = puzzle.givens.get(board.at(corner, (row, column))) else { return true };
        let units = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        units.iter().all(|&unit| !std::mem::replace(&mut seen[digit.index()][unit], true))
    })
}

fn filled<'a>(board: &BoardShape, cells: impl Iterator<Item = (Cell, &'a Token)>) -> Record {
    let mut puzzle = Puzzle::overlapping(9, &board.corners, &vec![0; board.slots()])?;
    for (cell, token) in cells.filter(|(_, token)| !token.symbol.is_blank_or_zero()) {
        let Symbol::Number(number @ ..=9) = token.symbol else {
            let (cell, text) = (board.name(cell), token.symbol.spelled());
            return Err(token.place.unreadable(phrase!("read-no-digit", cell, text, size = 9u8)));
        };
        let grid = match token.entry {
            true => puzzle.entries.get_or_insert_with(|| Grid::blank_on(board)),
            false => &mut puzzle.givens,
        };
        grid.set(cell, Digit::new(number as u8));
    }
    Ok(puzzle)
}
