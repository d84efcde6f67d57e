//! Andoku's `.adk`: `givens|regions|extra`, where the last two may be empty. The extra regions are
//! `X` for the diagonals, `H` for hyper, `P` for percent and `C` for colour.

use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Diagonals;
use crate::text::fault::named;
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::regions;

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let mut fields = line.content().split(|&byte| byte == b'|');
    let (givens, map, extra) = (fields.next()?, fields.next()?, fields.next().unwrap_or(b""));
    let digit = |byte: &u8| if *byte == b'.' { Some(0) } else { byte.checked_sub(b'0') };
    let givens = Grid::new(&givens.iter().map(digit).collect::<Option<Vec<u8>>>()?).ok();
    let mut puzzle = Puzzle::new(givens.filter(|grid| grid.size() >= 5 && extra.len() <= 1)?);
    if !map.is_empty() {
        let map = regions::map_of(map).filter(|map| map.len() == puzzle.size().pow(2))?;
        puzzle = regions::state(puzzle, map);
    } else if matches!(puzzle.size(), 5 | 7) {
        return None;
    }
    let square = |corner: usize, step: usize| -> Vec<Cell> {
        (0..9).map(|at| Cell::new(corner + (at / 3 * 9 + at % 3) * step)).collect()
    };
    let (size, rules) = (puzzle.size(), &mut puzzle.rules);
    match (&*extra.to_ascii_uppercase(), size) {
        (b"", _) => {}
        (b"X", _) => rules.diagonals = Some(Diagonals::Both),
        (b"H", 9) => rules.extra_regions = [10, 14, 46, 50].map(|at| square(at, 1)).into(),
        (b"P", 9) => {
            rules.extra_regions = [10, 50].map(|at| square(at, 1)).into();
            rules.diagonals = Some(Diagonals::Up);
        }
        (b"C", 9) => {
            rules.extra_regions = square(0, 1).iter().map(|at| square(at.index(), 3)).collect()
        }
        ([b'0'..=b'9'], _) => return None,
        _ => {
            return Some(
                Err(line.place().lacking(vec![named(&String::from_utf8_lossy(extra))])).into(),
            );
        }
    }
    Some(Ok(puzzle).into())
}
