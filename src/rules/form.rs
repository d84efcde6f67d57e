//! How the cells of a clue lie on the board.

use super::clue::Clue;
use crate::grid::{BoardShape, Cell};
use crate::words::Phrase;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    /// No cells: a rule over the whole board.
    Flag,
    /// One cell.
    Mark,
    /// Two cells that share a side.
    Edge,
    /// The cells around a corner.
    Corner,
    /// Cells in order. It may cross itself, or end where it began.
    Line,
    /// Cells, each once.
    Area,
    /// Two or more groups of cells.
    Groups,
    /// A whole row or column, from the clue outside it.
    Side,
    /// A whole diagonal, from the clue outside it.
    Diagonal,
}

impl Form {
    /// Whether a clue whose cells are on the board has this form.
    pub(super) fn fits(self, clue: &Clue, board: &BoardShape) -> bool {
        let Clue { cells, groups, .. } = clue;
        if self == Form::Groups {
            return cells.is_empty() && groups.len() > 1 && !groups.iter().any(Vec::is_empty);
        }
        let way = |from: Cell, to: Cell| {
            let (from, to) = (board.place(from), board.place(to));
            (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
        };
        let is_whole = |(down, right): (isize, isize)| {
            board.step(cells[0], -down, -right).is_none()
                && *cells == ray(board, cells[0], down, right)
        };
        let touch = |a: &Cell, b: &Cell| matches!(way(*a, *b), (-1..=1, -1..=1));
        groups.is_empty()
            && match (self, &cells[..]) {
                (Form::Flag, []) | (Form::Mark, [_]) | (Form::Line | Form::Area, [_, ..]) => true,
                (Form::Edge, &[a, b]) => SIDES.contains(&way(a, b)),
                (Form::Corner, [_, ..]) => cells.iter().all(|a| cells.iter().all(|b| touch(a, b))),
                (Form::Side, [_, ..]) => {
                    cells.len() == board.size && SIDES.into_iter().any(is_whole)
                }
                (Form::Diagonal, [_, ..]) => SLANTS.into_iter().any(is_whole),
                _ => false,
            }
    }

    /// What its cells must be, to end a sentence.
    pub(super) fn demand(self) -> Phrase {
        match self {
            Form::Flag => phrase!("form-flag"),
            Form::Mark => phrase!("form-mark"),
            Form::Edge => phrase!("form-edge"),
            Form::Corner => phrase!("form-corner"),
            Form::Line | Form::Area => phrase!("form-cells"),
            Form::Groups => phrase!("form-groups"),
            Form::Side => phrase!("form-side"),
            Form::Diagonal => phrase!("form-diagonal"),
        }
    }
}

/// Steps, in rows down and columns to the right.
pub(crate) const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
pub(crate) const SLANTS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// The cells from `first` to the edge of the board, by steps that are not nothing.
pub(crate) fn ray(board: &BoardShape, first: Cell, down: isize, right: isize) -> Vec<Cell> {
    std::iter::successors(Some(first), |&cell| board.step(cell, down, right)).collect()
}
