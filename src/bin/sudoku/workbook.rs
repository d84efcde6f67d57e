//! Reads a sheet of an `.xlsx` file as a table of text.

use crate::language::say;
use crate::output::{system_cause, tell};
use lowbit_sudoku::table::has_puzzles;
use lowbit_sudoku::{Phrase, phrase};
use lowbit_sudoku_press::{MOST_MEGABYTES, Unread, sheets};
use std::io::Read;

/// The sheet of that name, or else the first with puzzles. Others that have some are named.
pub fn sheet(input: impl Read, name: Option<&str>, source: &str) -> Result<String, Phrase> {
    let (mut file, mut input) = (Vec::new(), input.take(MOST_MEGABYTES as u64 * 1_000_000 + 1));
    input.read_to_end(&mut file).map_err(|error| system_cause(&error))?;
    let mut sheets = sheets(&file).map_err(|cause| match cause {
        Unread::Damaged => phrase!("workbook-damaged"),
        Unread::TooLarge => phrase!("workbook-too-large", most = MOST_MEGABYTES),
    })?;
    let names: Vec<_> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    if let Some(name) = name.filter(|_| !sheets.is_empty()) {
        let named = sheets.into_iter().find(|it| it.name.to_lowercase() == name.to_lowercase());
        return named.map(|sheet| sheet.text).ok_or(phrase!("workbook-no-such-sheet", name, names));
    }
    sheets.sort_by_cached_key(|sheet| !has_puzzles(&sheet.text));
    let mut sheets = sheets.into_iter();
    let first = sheets.next().ok_or(phrase!("read-empty"))?;
    let others: Vec<_> = sheets.filter(|it| has_puzzles(&it.text)).map(|it| it.name).collect();
    if !others.is_empty() {
        let notice = phrase!("cli-other-sheets", name = first.name, others);
        tell(&format!("sudoku: {source}{}", say(notice)));
    }
    Ok(first.text)
}
