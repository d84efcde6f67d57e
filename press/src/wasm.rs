//! The JavaScript boundary. A refusal is thrown as a word, which the script puts into a sentence.

use crate::booklet::{Booklet, Layout, Misfit};
use crate::fonts::Fonts;
use crate::workbook::{self, Unread};
use wasm_bindgen::prelude::*;

/// The sheets of a workbook, as JSON.
#[wasm_bindgen]
pub fn sheets(file: &[u8]) -> Result<String, String> {
    match workbook::sheets(file) {
        Ok(sheets) => Ok(serde_json::to_string(&sheets).unwrap_throw()),
        Err(Unread::Damaged) => Err("damaged".into()),
        Err(Unread::TooLarge) => Err("large".into()),
    }
}

/// Pages of one layout.
#[wasm_bindgen]
pub struct Press {
    layout: Layout,
    fonts: Vec<Vec<u8>>,
    /// How many pages the last booklet had.
    #[wasm_bindgen(readonly)]
    pub pages: usize,
    /// Its characters that no font has.
    #[wasm_bindgen(readonly, getter_with_clone)]
    pub missing: String,
}

#[wasm_bindgen]
impl Press {
    /// A press without fonts.
    #[wasm_bindgen(constructor)]
    pub fn new(paper: &str, per_page: usize) -> Result<Press, String> {
        let layout = Layout::new(paper, per_page).map_err(|misfit| match misfit {
            Misfit::Paper => "paper",
            Misfit::PerPage => "perPage",
        })?;
        Ok(Press { layout, fonts: Vec::new(), pages: 0, missing: String::new() })
    }

    /// Adds a font for the characters that the others lack.
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) {
        self.fonts.push(file);
    }

    /// The PDF of a booklet that is given as JSON.
    pub fn print(&mut self, booklet: &str) -> Result<Vec<u8>, String> {
        let booklet: Booklet = serde_json::from_str(booklet).unwrap_throw();
        let files: Vec<&[u8]> = self.fonts.iter().map(Vec::as_slice).collect();
        let fonts = Fonts::new(&files).ok_or("font")?;
        let printed = crate::pdf::pdf(&booklet, self.layout, &fonts).ok_or("font")?;
        (self.pages, self.missing) = (printed.pages, fonts.missing());
        Ok(printed.bytes)
    }
}
