//! The office files of Lowbit Sudoku. This crate knows no Sudoku and has no words: it reads the
//! sheets of a workbook as text, and prints drawings that it is given.

mod booklet;
mod drawing;
mod embed;
mod fonts;
mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "wasm")]
mod wasm;
mod workbook;

pub use booklet::{Booklet, Layout, MOST_PLATES, Misfit, Plate};
pub use drawing::Drawing;
pub use fonts::Fonts;
pub use pdf::{Printed, pdf};
#[cfg(feature = "png")]
pub use png::png;
pub use workbook::{MOST_MEGABYTES, Sheet, Unread, is_workbook, sheets};
