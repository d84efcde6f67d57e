//! An answer in few bytes: JSON would cost more than the solving does.

use super::values::json;
use crate::solve::{Answer, Status};

/// The statuses, by their codes. `www/lib/runtime/answer.js` has the same list.
pub(super) const STATUSES: [Status; 4] =
    [Status::Unique, Status::Multiple, Status::None, Status::Unknown];

pub(super) fn status_code(status: Status) -> u8 {
    match status {
        Status::Unique => 0,
        Status::Multiple => 1,
        Status::None => 2,
        Status::Unknown => 3,
    }
}

/// Appends the solution as a grid string, if there is one. Where that does not tell all but the
/// status, it is the JSON of the answer.
#[inline(never)]
pub(super) fn write_solution(answer: &Answer, out: &mut Vec<u8>) {
    let overlaps = answer.solution.as_ref().is_some_and(|grid| !grid.is_square());
    if cfg!(feature = "full") && (overlaps || !answer.unenforced.is_empty()) {
        out.extend(json(answer));
    } else if let Some(grid) = &answer.solution {
        let symbol = |&digit: &u8| digit + if digit <= 9 { b'0' } else { b'A' - 10 };
        out.extend(grid.values().iter().map(symbol));
    }
}

/// The solution, then the status code as a digit.
pub(super) fn pack(answer: &Answer) -> Vec<u8> {
    let mut packed = Vec::with_capacity(82);
    write_solution(answer, &mut packed);
    packed.push(b'0' + status_code(answer.status));
    packed
}
