//! The rules, each in one file. Those of the table below have a field in `Rules`, and implement
//! [`Rule`](rule::Rule). All others are a [`ClueRule`] in the table of `variants`.
#![cfg_attr(
    not(all(feature = "full", feature = "wasm")),
    allow(dead_code, unused_imports, reason = "only the full module uses all of it")
)]

#[macro_use]
mod table;
#[cfg(test)]
pub(crate) mod checker;
mod clue;
mod clue_rule;
mod clues;
mod demands;
mod draft;
#[cfg(feature = "full")]
pub(crate) mod editing;
mod filters;
pub(crate) mod form;
mod group;
mod json;
mod looks;
mod prelude;
mod rule;
pub(crate) mod sketch;
#[cfg(test)]
pub(crate) mod trial;
mod variants;

mod anti_king;
mod anti_knight;
mod boxes;
mod cages;
mod diagonals;
mod extra_regions;
mod regions;

use crate::grid::{BoxShape, Cell};
pub use cages::Cage;
pub use clue::Clue;
#[cfg(test)]
pub(crate) use clue_rule::Numbers;
pub(crate) use clue_rule::Value;
use clues::Clues;
pub use diagonals::Diagonals;
pub(crate) use form::Form;
pub(crate) use json::Json;
use sketch::Sketch;
pub use variants::Variant;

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
}

impl Rules {
    /// Adds a clue. Solving is what checks it against the board.
    ///
    /// ```
    /// use lowbit_sudoku::{Clue, Grid, Puzzle, Variant, count};
    ///
    /// let mut puzzle = Puzzle::new(Grid::new(&[0; 16])?);
    /// puzzle.rules.add(Variant::Thermo, Clue::on([0, 1, 2, 3]));
    /// // Of the 288 grids, one in 24 starts with 1234.
    /// assert_eq!(count(&puzzle, 1000)?.count, 12);
    /// # Ok::<(), lowbit_sudoku::Error>(())
    /// ```
    pub fn add(&mut self, variant: Variant, clue: Clue) {
        self.clues.add(variant, clue);
    }

    /// The clues of a variant, in the order that they were added.
    pub fn clues(&self, variant: Variant) -> &[Clue] {
        self.clues.iter().find(|it| it.0 == variant).map_or(&[], |it| it.1)
    }

    /// The rules less one of the clues that [`Rules::stated`] counts.
    pub(crate) fn without(&self, key: &str, index: usize) -> Rules {
        self.sifted(&|own, at| (own, at) != (key, index))
    }

    /// The rules with another number on such a clue.
    pub(crate) fn renumbered(&self, key: &str, index: usize, value: u16) -> Rules {
        let mut rules = self.clone();
        match Variant::with_key(key).and_then(|variant| rules.clues.get_mut(variant, index)) {
            Some(clue) => clue.value = Some(value.into()),
            None => rules.cages[index].sum = value,
        }
        rules
    }

    /// The variants that have clues, with those.
    pub fn variants(&self) -> impl Iterator<Item = (Variant, &[Clue])> {
        self.clues.iter()
    }
}

#[cfg(test)]
impl Rules {
    /// All that a grid must pass, but for its rows and columns.
    pub(crate) fn checks(&self, size: usize) -> Vec<trial::Check> {
        let mut all = self.field_checks(size);
        if !self.clues.is_empty() {
            let scene = self.scene(size);
            all.retain(|check| {
                !matches!(check, trial::Check::Block(_)) || !scene.blocks.is_empty()
            });
            for (variant, clues) in self.variants() {
                clues.iter().for_each(|clue| all.extend(variant.checks(clue, &scene)));
            }
        }
        all
    }

    pub(crate) fn scene(&self, size: usize) -> std::rc::Rc<checker::Scene> {
        let has_blocks = self.regions.is_some() || self.clues(Variant::NoBoxes).is_empty();
        let (box_shape, regions) = (self.box_shape, self.regions.clone());
        let checks = Rules { box_shape, regions, ..Rules::default() }.field_checks(size);
        let blocks = checks.into_iter().filter_map(|check| match check {
            trial::Check::Block(cells) if has_blocks => Some(cells),
            _ => None,
        });
        let shape = box_shape
            .or(BoxShape::usual(size))
            .map_or((1, size), |it| (it.rows.into(), it.columns.into()));
        let stated =
            self.variants().map(|(variant, clues)| (variant.key(), clues.to_vec())).collect();
        checker::Scene { size, blocks: blocks.collect(), shape, stated }.into()
    }
}
