//! What the first rows of a table say of its delimiter, its header and where its puzzles are.
//! Names come in any language, so the fields decide, and a name only between several.

use super::rows::Rows;
use crate::error::{Error, ErrorCode};
use crate::text::fields::{numbered, rank, read_field};
use crate::words::excerpt;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

/// The first of equals is taken.
const DELIMITERS: [u8; 4] = *b",;\t|";
const ROWS: usize = 60;

type Fields<'a> = Vec<Cow<'a, str>>;

pub(super) struct Survey {
    pub delimiter: u8,
    /// The number of its row, from 0.
    pub header: Option<usize>,
    /// One for each column; empty where there is no header.
    pub names: Vec<String>,
    /// One column, or one for each cell.
    pub puzzle: Range<usize>,
    /// Other columns, with links that may hold rules too.
    pub links: Vec<usize>,
    /// Whether any field is meant as a puzzle. A header alone is a table too.
    pub has_puzzles: bool,
}

pub(super) fn survey(text: &str, is_last: bool, named: Option<&str>) -> Result<Survey, Error> {
    let split = |delimiter| {
        let rows = Rows::new(text, Some(delimiter), is_last).take(ROWS);
        (delimiter, rows.map(|row| row.fields()).collect::<Vec<_>>())
    };
    let fitness = |(_, rows): &(u8, Vec<Fields>)| {
        let (width, alike) = usual_width(rows);
        let with_grid = rows.iter().filter(|row| row.iter().any(|field| is_bare_grid(field)));
        Reverse((with_grid.count(), if width > 1 { alike } else { 0 }, width))
    };
    let (delimiter, rows) =
        DELIMITERS.map(split).into_iter().min_by_key(fitness).unwrap_or_default();
    let width = usual_width(&rows).0;
    let columns: Vec<_> = (0..width).map(|column| Holding::of(&rows, column)).collect();
    let header = find_header(&rows, width, &columns);
    let mut names: Vec<String> =
        header.iter().flat_map(|&at| &rows[at]).map(|name| name.trim().into()).collect();
    names.resize(width.max(names.len()), String::new());
    let puzzle = match named {
        Some(name) => find_named(&names, name).map(|column| column..column + 1)?,
        None => find_puzzle(&names, &columns)?,
    };
    let is_link = |&at: &usize| named.is_none() && columns[at].has_links && at != puzzle.start;
    let has_puzzles = puzzle.len() > 1 || columns.iter().any(|column| column.first.is_some());
    Ok(Survey {
        has_puzzles,
        delimiter,
        header,
        links: (0..width).filter(is_link).collect(),
        names,
        puzzle,
    })
}

/// The commonest number of fields, and how many rows have it.
fn usual_width(rows: &[Fields]) -> (usize, usize) {
    let widths = || rows.iter().filter(|row| filled(row) > 0 && !is_comment(row)).map(Vec::len);
    let counted = widths().map(|width| (widths().filter(|&other| other == width).count(), width));
    // Titles may outnumber the rows of a short table.
    let (alike, width) = counted
        .max_by_key(|&(alike, width)| (width > 1 && alike > 1, alike, width))
        .unwrap_or((0, 1));
    (width, alike)
}

fn filled(row: &[Cow<str>]) -> usize {
    row.iter().filter(|field| !field.trim().is_empty()).count()
}

pub(super) fn is_comment(row: &[Cow<str>]) -> bool {
    let is_marked = |first: &Cow<str>| ["# ", "//"].iter().any(|mark| first.starts_with(mark));
    row.first().is_some_and(|first| is_marked(first) || first.starts_with('#') && filled(row) == 1)
}

fn is_bare_grid(field: &str) -> bool {
    let cells = field.trim().trim_start_matches('\'');
    let is_cell = |byte: u8| byte.is_ascii_alphanumeric() || b".-_*?".contains(&byte);
    cells.len() >= 16 && cells.len().isqrt().pow(2) == cells.len() && cells.bytes().all(is_cell)
}

/// Whether a field is meant as a puzzle, though it may be broken or rounded.
fn is_like_puzzle(field: &str) -> bool {
    let cells = field.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    cells >= 40 && 2 * cells > field.len() || field.contains("E+") && cells + 3 >= field.len()
}

/// What the fields of a column hold.
#[derive(Default)]
struct Holding {
    /// The size of the largest puzzle, since an id may pass for a small one.
    size: usize,
    has_blanks: bool,
    has_links: bool,
    puzzles: usize,
    /// The first row with a puzzle, sound or broken.
    first: Option<usize>,
}

impl Holding {
    fn of(rows: &[Fields], column: usize) -> Holding {
        let mut holding = Holding::default();
        for (at, row) in rows.iter().enumerate().filter(|(_, row)| !is_comment(row)) {
            let Some(field) = row.get(column) else { continue };
            let puzzle = (field.len() >= 16).then(|| read_field(field).ok()).flatten();
            if let Some(puzzle) = &puzzle {
                holding.puzzles += 1;
                holding.size = holding.size.max(puzzle.size().min(9));
                holding.has_blanks |= puzzle.givens.values().contains(&0);
            }
            holding.has_links |= field.len() > 81 && field.contains("://");
            if puzzle.is_some() || is_like_puzzle(field) {
                holding.first.get_or_insert(at);
            }
        }
        holding
    }
}

/// Of the rows above the puzzles, the fullest that has words. A title fills one field.
fn find_header(rows: &[Fields], width: usize, columns: &[Holding]) -> Option<usize> {
    let first = columns.iter().filter_map(|column| column.first).min().unwrap_or(rows.len());
    let merit = |(at, row): (usize, &Fields)| {
        let names: Vec<String> = row.iter().map(|name| name.trim().into()).collect();
        let is_named = names.iter().any(|name| name.len() < 40 && rank(name).is_some());
        let has_number = names.iter().any(|name| name.parse::<f64>().is_ok_and(f64::is_finite));
        let is_header = numbered(&names).is_some()
            || 2 * filled(row) > width && (is_named || !has_number) && !is_comment(row)
            || is_named && row.len() == width && (filled(row) > 1 || at + 1 == first);
        is_header.then(|| ((filled(row), is_named, if width > 1 { first - at } else { at }), at))
    };
    rows[..first].iter().enumerate().filter_map(merit).max().map(|(_, at)| at)
}

fn find_named(names: &[String], name: &str) -> Result<usize, Error> {
    let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len());
    let by_name = names.iter().position(|own| own.to_lowercase() == name.trim().to_lowercase());
    by_name.or_else(by_number).ok_or_else(|| {
        let names = labels(names, 0..names.len().min(20));
        Error::invalid(phrase!("table-no-such-column", name = excerpt(name), names))
    })
}

fn find_puzzle(names: &[String], columns: &[Holding]) -> Result<Range<usize>, Error> {
    let holds_cells = names.len() >= 36 && names.len().isqrt().pow(2) == names.len();
    if let Some(cells) = numbered(names).or(holds_cells.then_some(0..names.len()))
        && columns[cells.start.min(columns.len())..].first().is_none_or(|it| it.first.is_none())
    {
        return Ok(cells);
    }
    let surest = |at: usize| Reverse(rank(&names[at]).map_or((1, 0), |rank| (0, rank)));
    let merit = |at: usize| {
        let Holding { size, has_blanks, has_links, first, .. } = columns[at];
        // A broken puzzle under its name is to be reported, and not passed over for its solution.
        let is_named = first.is_some() && rank(&names[at]).is_some();
        (first.is_some(), is_named, has_blanks, size, surest(at), !has_links)
    };
    let best = (0..columns.len()).map(merit).max().unwrap_or_default();
    let mut equals: Vec<_> = (0..columns.len()).filter(|&at| merit(at) == best).collect();
    let most = equals.iter().map(|&at| columns[at].puzzles).max().unwrap_or(0);
    equals.retain(|&at| 2 * columns[at].puzzles >= most);
    let (has_puzzles, has_name) = (best.0, best.4.0.0 == 0);
    match equals[..] {
        [only] if has_puzzles || has_name => Ok(only..only + 1),
        _ if has_puzzles => {
            let names = labels(names, equals.into_iter().take(20));
            Err(Error::new(ErrorCode::Ambiguous, phrase!("table-which-column", names)))
        }
        _ => Err(Error::new(ErrorCode::Unreadable, phrase!("table-no-puzzles", rows = ROWS))),
    }
}

/// Names, or else numbers from 1.
fn labels(names: &[String], columns: impl Iterator<Item = usize>) -> Vec<String> {
    let label =
        |at: usize| if names[at].is_empty() { (at + 1).to_string() } else { excerpt(&names[at]) };
    columns.map(label).collect()
}
