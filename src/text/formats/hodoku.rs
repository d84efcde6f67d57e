//! HoDoKu's library line: `:technique:digits:grid:deleted candidates:…`.

use super::one_line::read_run;
use crate::grid::{Cell, Digit};
use crate::text::cells;
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::records::Record;

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let text = line.text.trim_ascii();
    (matches!(text, [b':', b'0'..=b'9', ..]) && text.len() > 81).then(|| puzzle(line).into())
}

fn puzzle(line: &Line) -> Record {
    let fields: Vec<&[u8]> = line.text.split(|&byte| byte == b':').take(5).collect();
    let [before, technique, digits, grid, ref rest @ ..] = fields[..] else {
        return Err(line.place().unreadable(phrase!("read-hodoku-grid")));
    };
    let start = before.len() + technique.len() + digits.len() + 3;
    let mut puzzle = read_run(line, start..start + grid.trim_ascii_end().len())?;
    let deleted = rest.first().into_iter().flat_map(|field| field.split(|&byte| byte == b' '));
    for word in deleted.filter(|word| !word.is_empty()) {
        let (&[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'], 9) =
            (word, puzzle.size())
        else {
            let place = line.place_at(start + grid.len() + 1);
            return Err(place.unreadable(phrase!("read-hodoku-deleted")));
        };
        let cell = Cell::at((row - b'1').into(), (column - b'1').into(), 9);
        cells::candidates(&mut puzzle, cell).remove(Digit::from_index((digit - b'1').into()));
    }
    cells::narrow_to_givens(&mut puzzle);
    Ok(puzzle)
}
