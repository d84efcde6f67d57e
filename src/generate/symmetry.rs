//! The patterns that the givens of a new puzzle can form.

use crate::error::Error;
use crate::grid::{BoardShape, Cell};
use std::fmt;
use std::str::FromStr;

/// A turn or reflection that leaves the pattern of givens as it is.
///
/// It is read from and displays as the word that each variant names first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// `none`.
    #[default]
    None,
    /// `rotational`, `rotate180` or `central`: a half turn, as in most newspapers.
    Rotational,
    /// `quarter` or `rotate90`: a quarter turn.
    Quarter,
    /// `mirror`: the left half mirrors the right.
    Mirror,
    /// `flip`: the top half mirrors the bottom.
    Flip,
    /// `diagonal`: a reflection in the diagonal from the top left.
    Diagonal,
    /// `antidiagonal`: a reflection in the diagonal from the top right.
    Antidiagonal,
    /// `full` or `dihedral`: all of these at once.
    Full,
}

const NAMES: [(Symmetry, &[&str]); 8] = [
    (Symmetry::None, &["none"]),
    (Symmetry::Rotational, &["rotational", "rotate180", "central"]),
    (Symmetry::Quarter, &["quarter", "rotate90"]),
    (Symmetry::Mirror, &["mirror"]),
    (Symmetry::Flip, &["flip"]),
    (Symmetry::Diagonal, &["diagonal"]),
    (Symmetry::Antidiagonal, &["antidiagonal"]),
    (Symmetry::Full, &["full", "dihedral"]),
];

impl Symmetry {
    /// The groups of cells that are given together or not at all.
    pub(super) fn orbits(self, board: &BoardShape) -> Vec<Vec<Cell>> {
        let (bottom, right) = board.place(Cell::new(board.slots() - 1));
        let orbit = |cell: Cell| {
            let (row, column) = board.place(cell);
            let (up, left) = (bottom - row, right - column);
            let [quarter, half, back] = [(column, up), (up, left), (left, row)];
            let [mirror, flip, down, rising] =
                [(row, left), (up, column), (column, row), (left, up)];
            let images: &[(usize, usize)] = match self {
                Symmetry::None => &[],
                Symmetry::Rotational => &[half],
                Symmetry::Quarter => &[quarter, half, back],
                Symmetry::Mirror => &[mirror],
                Symmetry::Flip => &[flip],
                Symmetry::Diagonal => &[down],
                Symmetry::Antidiagonal => &[rising],
                Symmetry::Full => &[quarter, half, back, mirror, flip, down, rising],
            };
            let mut cells = vec![cell];
            for image in images.iter().map(|&place| board.at((0, 0), place)) {
                if !cells.contains(&image) {
                    cells.push(image);
                }
            }
            cells
        };
        let starts_at_its_first = |cells: &Vec<Cell>| cells.iter().min() == cells.first();
        board.cells().map(orbit).filter(starts_at_its_first).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(NAMES[*self as usize].1[0])
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(word: &str) -> Result<Symmetry, Error> {
        let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        NAMES.iter().find(|(_, names)| is_named(names)).map(|named| named.0).ok_or_else(|| {
            let known: Vec<_> = NAMES.iter().map(|(_, names)| names[0]).collect();
            let word = word.escape_debug().to_string();
            Error::invalid(phrase!("unknown-symmetry", word, known))
        })
    }
}
