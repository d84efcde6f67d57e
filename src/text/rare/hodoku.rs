//! HoDoKu's library line: `:technique:digits:grid:deleted candidates:…`.

use crate::text::cells;
use crate::text::decode::Line;
use crate::text::one_line::read_run;
use crate::{Cell, Digit, DigitSet, Error, Puzzle};

pub fn read(line: &Line) -> Result<Puzzle, Error> {
    let fields: Vec<&[u8]> = line.text.split(|&byte| byte == b':').take(5).collect();
    let [before, technique, digits, grid, ref rest @ ..] = fields[..] else {
        return Err(line.place().unreadable("A HoDoKu line has its grid after the third colon."));
    };
    let start = before.len() + technique.len() + digits.len() + 3;
    let mut puzzle = read_run(line, start..start + grid.trim_ascii_end().len())?;
    let deleted = rest.first().into_iter().flat_map(|field| field.split(|&byte| byte == b' '));
    for word in deleted.filter(|word| !word.is_empty()) {
        let (&[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'], 9) =
            (word, puzzle.size())
        else {
            let message =
                "A deleted candidate must be three digits: the digit, its row, its column.";
            return Err(line.place_at(start + grid.len() + 1).unreadable(message));
        };
        let cell = Cell::at((row - b'1').into(), (column - b'1').into(), 9);
        let candidates = puzzle.candidates.get_or_insert_with(|| vec![DigitSet::all(9); 81]);
        candidates[cell.index()].remove(Digit::from_index((digit - b'1').into()));
    }
    cells::narrow_to_givens(&mut puzzle);
    Ok(puzzle)
}
