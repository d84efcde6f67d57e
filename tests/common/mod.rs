//! Helpers for the integration tests.
#![allow(dead_code, reason = "each test program uses some of them")]

use std::io::Write;
use std::path::{Path, PathBuf};

/// A file of the outside puzzle collections, which stand beside the checkout or in `SUDOKU_DATA`.
/// Where it is absent, says that the test is skipped.
pub fn shared_data(path: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let file = std::env::var_os("SUDOKU_DATA").map_or_else(beside, PathBuf::from).join(path);
    if !file.exists() {
        // The test harness would swallow `eprintln!`.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        let notice = format!("SKIPPED {test}: no outside data ({path})\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    }
    Some(file)
}

/// Whether the 81 characters of `solution` obey the classic rules and keep the digits of `givens`.
/// It shares no code with the library.
pub fn solves(givens: &str, solution: &str) -> bool {
    let cells = solution.as_bytes();
    let is_complete = |cell: &dyn Fn(usize) -> usize| {
        (b'1'..=b'9').all(|digit| (0..9).any(|i| cells[cell(i)] == digit))
    };
    cells.len() == 81
        && givens.len() == 81
        && givens
            .bytes()
            .zip(cells)
            .all(|(given, &cell)| matches!(given, b'.' | b'0') || given == cell)
        && (0..9).all(|unit| {
            is_complete(&|i| 9 * unit + i)
                && is_complete(&|i| 9 * i + unit)
                && is_complete(&|i| 27 * (unit / 3) + 3 * (unit % 3) + 9 * (i / 3) + i % 3)
        })
}
