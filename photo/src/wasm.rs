//! The JavaScript boundary. A refusal is thrown as an array: its name, then its details.

use crate::decode::{check_header, decode};
use crate::geometry::Point;
use crate::picture::Picture;
use crate::reading::Reading;
use crate::refusal::{MAX_PIXELS, Refusal, check_dimensions};
use crate::symbols::Alphabet;
use crate::verdict::Verdict;
use wasm_bindgen::prelude::*;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        let parts: Vec<JsValue> = match refusal {
            Refusal::NotPicture => vec!["not-picture".into()],
            Refusal::Format(name) => vec!["format".into(), name.into()],
            Refusal::Damaged => vec!["damaged".into()],
            Refusal::TooLarge { width, height } => {
                vec![
                    "too-large".into(),
                    width.into(),
                    height.into(),
                    (MAX_PIXELS / 1_000_000).into(),
                ]
            }
            Refusal::Corners => vec!["corners".into()],
            Refusal::NoGrid => vec!["no-grid".into()],
            Refusal::Size(size) => vec!["size".into(), size.into()],
            Refusal::Killer => vec!["killer".into()],
            Refusal::Jigsaw => vec!["jigsaw".into()],
        };
        parts.into()
    }
}

#[wasm_bindgen(js_name = checkHeader)]
pub fn check_file(file: &[u8]) -> Result<(), Refusal> {
    check_header(file)
}

#[wasm_bindgen(js_name = checkDimensions)]
pub fn check_bitmap(width: usize, height: usize) -> Result<(), Refusal> {
    check_dimensions(width, height)
}

#[wasm_bindgen]
pub struct Pixels(Picture);

#[wasm_bindgen]
impl Pixels {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Result<Pixels, Refusal> {
        Picture::new(width, height, rgba).map(Pixels)
    }

    pub fn decode(file: &[u8]) -> Result<Pixels, Refusal> {
        decode(file).map(Pixels)
    }

    /// `corners` is empty, or x and y four times.
    pub fn read(&self, corners: &[f32]) -> Result<Scan, Refusal> {
        let reading = match <[[f32; 2]; 4]>::try_from(corners.as_chunks().0) {
            Ok(corners) => Reading::within(&self.0, corners.map(|[x, y]| Point::new(x, y))),
            Err(_) => Reading::find(&self.0),
        }?;
        Ok(Scan { reading, verdicts: Vec::new() })
    }

    pub fn straightened(&self, scan: &Scan, cell: usize) -> Vec<u8> {
        scan.reading.straightened(&self.0, cell)
    }
}

/// The solver is in another module and answers later, so deciding starts over after each answer.
#[wasm_bindgen]
pub struct Scan {
    reading: Reading,
    verdicts: Vec<Verdict>,
}

#[wasm_bindgen]
impl Scan {
    /// The rows and the columns of a box.
    pub fn boxes(&self) -> Vec<usize> {
        <[usize; 2]>::from(self.reading.boxes()).into()
    }

    pub fn alphabet(&self) -> String {
        match self.reading.alphabet() {
            Alphabet::Numbers => "numbers",
            Alphabet::Letters => "letters",
            Alphabet::Hexadecimal => "hexadecimal",
        }
        .into()
    }

    pub fn crossings(&self) -> Vec<f32> {
        self.reading.crossings().iter().flat_map(|point| [point.x, point.y]).collect()
    }

    /// The clues, the answers and the doubts; or, alone, clues that the solver must judge first.
    pub fn digits(&self) -> Vec<JsValue> {
        let mut verdicts = self.verdicts.iter().cloned();
        match self.reading.digits(|clues| verdicts.next().ok_or_else(|| clues.to_vec())) {
            Ok(digits) => {
                let doubts: Vec<u8> = digits.doubts.iter().map(|&cell| cell as u8).collect();
                vec![digits.clues.into(), digits.answers.into(), doubts.into()]
            }
            Err(clues) => vec![clues.into()],
        }
    }

    /// `solution` is empty unless the clues have exactly one.
    pub fn judge(&mut self, solution: Vec<u8>) {
        self.verdicts.push(if solution.is_empty() {
            Verdict::Faulty
        } else {
            Verdict::Unique(solution)
        });
    }
}
