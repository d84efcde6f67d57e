//! An answer as one line of text: the solution or `-`, a space, and the status.

use crate::grid::Digit;
use crate::solve::{Answer, Status, Verdict};

/// What keeps the place of a record without an answer.
pub(crate) const INVALID_LINE: &[u8] = b"- invalid\n";

/// Appends the line of an answer, in the puzzle's alphabet if it has one.
pub(crate) fn write_line(answer: &Answer, symbols: Option<&str>, out: &mut Vec<u8>) {
    match &answer.solution {
        Some(grid) => {
            let spell = |&value| Digit::new(value).map_or('.', |digit| digit.symbol_in(symbols));
            let spelled: String = grid.values().iter().map(spell).collect();
            out.extend(spelled.as_bytes());
        }
        None => out.push(b'-'),
    }
    write_status(answer.status, out);
}

/// The same for a classic 9×9.
pub(crate) fn write_plain_line(verdict: &Verdict, out: &mut Vec<u8>) {
    match verdict.solution() {
        Some(solution) => out.extend(solution.iter().map(|digit| b'0' + digit)),
        None => out.push(b'-'),
    }
    write_status(verdict.status, out);
}

#[inline(always)]
fn write_status(status: Status, out: &mut Vec<u8>) {
    // A copy of a known length is much faster, and nearly every line ends this way.
    if status == Status::Unique {
        return out.extend(b" unique\n");
    }
    out.push(b' ');
    out.extend(status.word().as_bytes());
    out.push(b'\n');
}
