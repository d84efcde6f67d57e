//! The table of rules. Each rule is one file, which implements [`Rule`](rule::Rule).
#![cfg_attr(
    not(all(feature = "full", feature = "wasm")),
    allow(dead_code, reason = "only the full module uses all of it")
)]

#[macro_use]
mod table;
mod draft;
mod fpuzzles;
mod group;
mod json;
mod prelude;
mod rule;
pub(crate) mod sketch;
#[cfg(test)]
pub(crate) mod trial;

mod anti_king;
mod anti_knight;
mod boxes;
mod cages;
mod diagonals;
mod extra_regions;
mod regions;
#[cfg(test)]
mod specimens;
mod thermo;

use crate::grid::{BoxShape, Cell};
pub use cages::Cage;
pub use diagonals::Diagonals;
pub(crate) use json::Json;
use sketch::Sketch;

rules! {
    /// The shape of the boxes; when absent, [`BoxShape::usual`].
    box_shape: Option<BoxShape> = boxes::Boxes;
    /// Jigsaw: a region number per cell, in place of boxes. Any numbers serve.
    regions: Option<Vec<u16>> = regions::Regions;
    /// Further groups of cells that hold every digit once.
    extra_regions: Vec<Vec<Cell>> = extra_regions::ExtraRegions;
    /// The diagonals that hold every digit once.
    diagonals: Option<Diagonals> = diagonals::MainDiagonals;
    /// Cells a knight's move apart differ.
    anti_knight: bool = anti_knight::AntiKnight;
    /// Cells a king's move apart differ.
    anti_king: bool = anti_king::AntiKing;
    /// Killer cages.
    cages: Vec<Cage> = cages::Cages;
    /// Thermometers, each from its bulb: the digits rise along it.
    thermo: Vec<Vec<Cell>> = thermo::Thermo;
    /// Clues of the tests alone.
    #[cfg(test)]
    specimens: Vec<(specimens::Specimen, Vec<Cell>)> = specimens::Specimens;
}
