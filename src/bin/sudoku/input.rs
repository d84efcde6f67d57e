//! Opens files, standard input, and puzzles that are given as arguments.

use crate::language::say;
use crate::output::{system_cause, tell};
use crate::{picture, workbook};
use lowbit_sudoku::for_program::StreamError;
use lowbit_sudoku::{Phrase, phrase};
use lowbit_sudoku_photo::is_picture;
use lowbit_sudoku_press::is_workbook;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

pub struct Input<'a> {
    /// What it is called in messages, with a colon; empty unless it is a file.
    pub source: String,
    pub bytes: Result<Box<dyn Read + 'a>, Phrase>,
}

/// The size of all the inputs, if each is a file.
pub fn total_bytes(files: &[PathBuf]) -> Option<u64> {
    let size =
        |path: &PathBuf| path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    files.iter().map(size).sum::<Option<u64>>().filter(|&bytes| bytes > 0)
}

/// Opens each in its turn. A picture comes as the text of the puzzle that it shows, and a
/// workbook as a table.
pub fn each(files: &[PathBuf]) -> impl Iterator<Item = Input<'_>> {
    each_with_sheet(files, None)
}

pub fn each_with_sheet<'a>(
    files: &'a [PathBuf],
    sheet: Option<&'a str>,
) -> impl Iterator<Item = Input<'a>> {
    each_as_it_is(files).map(move |Input { source, bytes }| {
        let bytes = bytes.and_then(|bytes| as_text(bytes, sheet, &source));
        Input { source, bytes }
    })
}

pub fn each_as_it_is(files: &[PathBuf]) -> impl Iterator<Item = Input<'_>> {
    let standard_input = files.is_empty().then_some(Path::new("-"));
    files.iter().map(PathBuf::as_path).chain(standard_input).map(open)
}

pub fn cause(failure: StreamError) -> Phrase {
    match failure {
        StreamError::Io(error) => system_cause(&error),
        StreamError::Text(error) => error.phrase,
    }
}

fn as_text<'a>(
    bytes: impl Read + 'a,
    sheet: Option<&str>,
    source: &str,
) -> Result<Box<dyn Read + 'a>, Phrase> {
    let failed = |error| system_cause(&error);
    let mut bytes = BufReader::new(bytes);
    match bytes.fill_buf().map_err(failed)? {
        // A terminal would wait for a second end of input.
        [] => return Ok(Box::new(io::empty())),
        start if is_workbook(start) => {
            return Ok(Box::new(Cursor::new(workbook::sheet(bytes, sheet, source)?)));
        }
        start if !is_picture(start) => return Ok(Box::new(bytes)),
        _ => {}
    }
    let scan = picture::scan(bytes, None)?;
    if let Some(warning) = scan.warning() {
        tell(&format!("sudoku: {source}{}", say(warning)));
    }
    Ok(Box::new(Cursor::new(serde_json::to_vec(&scan.puzzle).expect("plain data"))))
}

fn open(path: &Path) -> Input<'_> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            tell(&say(phrase!("cli-type-a-puzzle")));
        }
        return Input { source: String::new(), bytes: Ok(Box::new(io::stdin().lock())) };
    }
    let text = path.as_os_str().as_encoded_bytes();
    match File::open(path) {
        Err(_) if is_meant_as_puzzle(text) => {
            Input { source: String::new(), bytes: Ok(Box::new(text)) }
        }
        file => Input {
            source: format!("{}: ", path.display()),
            bytes: file.map(|file| Box::new(file) as _).map_err(|error| system_cause(&error)),
        },
    }
}

/// A mistyped puzzle should get the reader's message, and a mistyped file name the system's.
fn is_meant_as_puzzle(argument: &[u8]) -> bool {
    let cells = argument.iter().filter(|&&byte| byte.is_ascii_digit() || byte == b'.').count();
    let is_link = argument.starts_with(b"https://") || argument.starts_with(b"http://");
    cells >= 40 || is_link || lowbit_sudoku::parse(argument).is_ok()
}
