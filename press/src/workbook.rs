//! The sheets of an `.xlsx` file, as CSV.

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use serde::Serialize;
use std::io::Cursor;

/// The most that a workbook, and the text of its sheets, may hold. Unlike a CSV it is read whole.
pub const MOST_MEGABYTES: usize = 250;
const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;

/// A sheet that is shown and not empty.
#[derive(Serialize)]
pub struct Sheet {
    /// What its tab says.
    pub name: String,
    /// A record for each row from the first on, with its fields from column A on.
    pub text: String,
}

/// Why there are no sheets.
#[derive(Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is damaged, or another kind of archive.
    Damaged,
    /// It is past [`MOST_MEGABYTES`].
    TooLarge,
}

impl From<XlsxError> for Unread {
    fn from(_: XlsxError) -> Unread {
        Unread::Damaged
    }
}

/// Whether a file starts as a workbook does, or any other zip archive.
pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

/// A formula gives the value that was saved with it.
pub fn sheets(file: &[u8]) -> Result<Vec<Sheet>, Unread> {
    if file.len() > MOST_BYTES {
        return Err(Unread::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(file))?;
    let (mut sheets, mut room) = (Vec::new(), MOST_BYTES);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let (mut cells, mut rows) =
            (workbook.worksheet_cells_reader(&sheet.name)?, Rows::default());
        while let Some(cell) = cells.next_cell()? {
            rows.put(cell.get_position(), &shown(cell.get_value()), room)?;
        }
        if !rows.text.is_empty() {
            let text = rows.padded(room)?;
            room -= text.len();
            sheets.push(Sheet { name: sheet.name, text });
        }
    }
    Ok(sheets)
}

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Int(number) => number.to_string(),
        // Its later digits are lost, and written out it would pass for a whole grid.
        DataRef::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// Rows as they arrive, each only as long as its last field.
#[derive(Default)]
struct Rows {
    text: String,
    /// Per finished row, where it ends in `text` and how many commas it has.
    ends: Vec<(usize, usize)>,
    commas: usize,
    is_taken: bool,
}

impl Rows {
    fn put(&mut self, (row, column): (u32, u32), field: &str, room: usize) -> Result<(), Unread> {
        let (row, column) = (row as usize, column as usize);
        if field.is_empty() {
            return Ok(());
        } else if row >= 1 << 20 || column >= 1 << 14 || row < self.ends.len() {
            return Err(Unread::Damaged);
        } else if self.text.len() + column + field.len() > room {
            return Err(Unread::TooLarge);
        }
        while self.ends.len() < row {
            self.end_row();
        }
        if column < self.commas + usize::from(self.is_taken) {
            return Err(Unread::Damaged);
        }
        self.text.extend((self.commas..column).map(|_| ','));
        (self.commas, self.is_taken) = (column, true);
        // Other delimiters are quoted too, so that the comma is not in doubt.
        if field.contains([',', ';', '\t', '|', '"', '\r', '\n']) {
            self.text += &format!("\"{}\"", field.replace('"', "\"\""));
        } else {
            self.text += field;
        }
        Ok(())
    }

    fn end_row(&mut self) {
        self.ends.push((self.text.len(), self.commas));
        (self.commas, self.is_taken) = (0, false);
    }

    /// Every row as wide as the widest, as a spreadsheet saves them.
    fn padded(mut self, room: usize) -> Result<String, Unread> {
        self.end_row();
        let widest = self.ends.iter().map(|end| end.1).max().unwrap_or(0);
        let added =
            self.ends.iter().fold(0, |sum: usize, end| sum.saturating_add(widest - end.1 + 1));
        if added.saturating_add(self.text.len()) > room {
            return Err(Unread::TooLarge);
        }
        let (mut text, mut start) = (String::with_capacity(self.text.len() + added), 0);
        for (end, commas) in self.ends {
            text += &self.text[std::mem::replace(&mut start, end)..end];
            text.extend((commas..widest).map(|_| ',').chain(['\n']));
        }
        Ok(text)
    }
}
