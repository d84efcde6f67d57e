//! A line of 81 cells that a mail or a narrow window has wrapped, or else the long bare rows of
//! overlapping grids, which begin like one.

use super::one_line;
use crate::error::Error;
use crate::text::format::{Block, Context, Reading, Step};
use crate::text::found::Found;
use crate::text::line::Line;
use crate::text::overlapping::{from_rectangle, is_long_row};
use crate::text::records::Record;
use crate::text::runs::LONGEST_ROW;

pub fn open(line: &Line, context: Context) -> Option<Reading> {
    let cells = line.content().rsplit(|&byte| byte == b' ').next()?;
    let is_start = (LONGEST_ROW + 1..81).contains(&cells.len()) && cells.iter().all(is_cell);
    // A 6×6 or an 8×8 is a puzzle as it stands.
    let is_broken =
        is_start && matches!(one_line::read(line, context), Some(Reading::Record(Err(_))));
    is_broken.then(|| {
        Reading::Block(Box::new(Wrapped { cells: String::new(), lines: Vec::new(), context }))
    })
}

fn is_cell(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'_' | b'*' | b'x')
}

struct Wrapped {
    cells: String,
    /// The lines so far, each as the bad record that it is unless the rest follows.
    lines: Vec<(usize, Record)>,
    context: Context,
}

impl Block for Wrapped {
    fn push(&mut self, line: &Line, _: &mut Found) -> Result<Step, Error> {
        let mut words = line.content().split(|&byte| byte == b' ');
        let word = if self.lines.is_empty() { words.next_back() } else { words.next() };
        let cells = word.filter(|word| !word.is_empty() && word.iter().all(is_cell));
        let Some(cells) = cells else { return Ok(Step::Ended) };
        let whole = self.cells.clone() + &String::from_utf8_lossy(cells);
        if whole.len() == 81 || whole.len() == 82 && whole.ends_with('.') {
            let first = self.lines[0].0;
            let record = one_line::read_run(&Line::new(first, &whole, false), 0..whole.len());
            self.lines = vec![(first, record)];
            return Ok(Step::Closed);
        }
        let is_row =
            is_long_row(cells.len()) && whole.len() == cells.len() * (self.lines.len() + 1);
        let may_go_on = whole.len() < 81 || is_row && self.lines.len() < 99;
        match one_line::read(line, self.context) {
            Some(Reading::Record(record @ Err(_))) if may_go_on => {
                self.lines.push((line.number, record));
                self.cells = whole;
                Ok(Step::Took)
            }
            _ => Ok(Step::Ended),
        }
    }

    fn finish(self: Box<Self>, found: &mut Found) -> Result<(), Error> {
        if let [(first, _), _, _, _, _, _, _, _, _, ..] = self.lines[..] {
            let line = Line::new(first, &self.cells, false);
            let cells: Vec<_> = (0..self.cells.len()).map(|at| line.token(at)).collect();
            found.push(first, from_rectangle(&cells, cells.len() / self.lines.len(), line.place()));
            return Ok(());
        }
        self.lines.into_iter().for_each(|(line, record)| found.add_line(line, record));
        Ok(())
    }

    fn is_item(&self) -> bool {
        true
    }
}
