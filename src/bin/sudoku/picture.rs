//! Reads a puzzle from a picture. The photo crate sees, and the solver judges what it saw.

use crate::output::system_cause;
use lowbit_sudoku::{BoxShape, Budget, Cell, Error, Grid, Phrase, Puzzle, Search, Status, phrase};
use lowbit_sudoku_photo::{Alphabet, MAX_PIXELS, Point, Reading, Refusal, Verdict, decode};
use serde::Serialize;
use std::io::Read;

/// Search nodes for one reading. `www/lib/photo/scan.js` has the same.
const BUDGET: u64 = 20_000;
const MOST_MEGABYTES: usize = 200;

/// As `scan` gives it in JavaScript.
#[derive(Serialize)]
pub struct Scan {
    pub puzzle: Puzzle,
    doubts: Vec<usize>,
    corners: [[f32; 2]; 4],
    crossings: Vec<[f32; 2]>,
}

impl Scan {
    /// Names the cells to check, if there are any.
    pub fn warning(&self) -> Option<Phrase> {
        let name = |&cell: &usize| Cell::new(cell).name(self.puzzle.size());
        let cells: Vec<String> = self.doubts.iter().map(name).collect();
        let count = cells.len();
        (count > 0).then(|| phrase!("photo-doubts", cells, count))
    }
}

pub fn scan(input: impl Read, corners: Option<[Point; 4]>) -> Result<Scan, Phrase> {
    let (mut file, mut input) = (Vec::new(), input.take(MOST_MEGABYTES as u64 * 1_000_000 + 1));
    input.read_to_end(&mut file).map_err(|error| system_cause(&error))?;
    if file.len() > MOST_MEGABYTES * 1_000_000 {
        return Err(phrase!("photo-file-too-large", most = MOST_MEGABYTES));
    }
    let reading = decode(&file).and_then(|picture| match corners {
        Some(corners) => Reading::within(&picture, corners),
        None => Reading::find(&picture),
    });
    interpret(&reading.map_err(cause)?).map_err(|error| error.phrase)
}

fn interpret(reading: &Reading) -> Result<Scan, Error> {
    let [rows, columns] = <[usize; 2]>::from(reading.boxes()).map(|cells| cells as u8);
    let puzzle_of = |clues: &[u8]| {
        let mut puzzle = Puzzle::new(Grid::new(clues)?);
        puzzle.rules.box_shape = (rows > columns).then_some(BoxShape { rows, columns });
        Ok::<_, Error>(puzzle)
    };
    let digits = reading.digits(|clues| {
        let answer = Search::new(&puzzle_of(clues)?)?.verdict(&mut Budget::new(BUDGET));
        let solution = answer.solution.filter(|_| answer.status == Status::Unique);
        Ok::<_, Error>(solution.map_or(Verdict::Faulty, |it| Verdict::Unique(it.values().into())))
    })?;
    let mut puzzle = puzzle_of(&digits.clues)?;
    if digits.answers.iter().any(|&digit| digit > 0) {
        puzzle.entries = Some(Grid::new(&digits.answers)?);
    }
    match reading.alphabet() {
        Alphabet::Numbers => puzzle.decimal = reading.size() > 9,
        Alphabet::Letters => {}
        Alphabet::Hexadecimal => puzzle.symbols = Some("0123456789ABCDEF".into()),
    }
    let rounded = |Point { x, y }| [x, y].map(|part| (10.0 * part).round() / 10.0);
    let crossings = reading.crossings().iter().copied().map(rounded).collect();
    Ok(Scan { puzzle, doubts: digits.doubts, corners: reading.corners().map(rounded), crossings })
}

fn cause(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::NotPicture => phrase!("photo-not-picture"),
        Refusal::Format(format) => phrase!("photo-format", format),
        Refusal::Damaged => phrase!("photo-damaged"),
        Refusal::TooLarge { width, height } => {
            phrase!("photo-too-large", width, height, most = MAX_PIXELS / 1_000_000)
        }
        Refusal::Corners => phrase!("photo-corners"),
        Refusal::NoGrid => phrase!("photo-no-grid"),
        Refusal::Size(size) => phrase!("photo-size", size),
        Refusal::Killer => phrase!("photo-killer"),
        Refusal::Jigsaw => phrase!("photo-jigsaw"),
    }
}
