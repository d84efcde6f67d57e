//! A grid with its rules, and what a player has added.

mod overlap;
pub(crate) mod prose;

use crate::constraint::Layout;
use crate::error::Error;
use crate::grid::{BoardShape, BoxShape, Cell, Digit, DigitSet, Grid, PlainGrid};
use crate::rules::Rules;
use crate::words::{Phrase, excerpt, printable};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// In characters. A verdict must fit a phone.
const LONGEST_QUOTE: usize = 60;

/// A puzzle: givens, rules, and perhaps a player's progress.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The digits that the puzzle starts with.
    pub givens: Grid,
    /// Per cell, the digits that the puzzle allows there: a pencil-mark puzzle.
    pub candidates: Option<Vec<DigitSet>>,
    /// A player's own digits. They may be wrong, and solving ignores them.
    pub entries: Option<Grid>,
    /// A player's pencil marks per cell; an empty set is a cell not marked. Solving ignores them.
    pub marks: Option<Vec<DigitSet>>,
    /// The alphabet that the puzzle came in, a character a digit, such as `0123456789ABCDEF`.
    pub symbols: Option<String>,
    /// Whether its digits came as the numbers 1, 2, … 10, 11, …, and are shown so. It has no
    /// `symbols` then. Text with a character a cell has no room for them, and uses letters.
    pub decimal: bool,
    /// The puzzle's name.
    pub title: Option<String>,
    /// What its table called it, in a column such as `id`.
    pub id: Option<String>,
    /// The rules beyond rows and columns.
    pub rules: Rules,
    /// The row and column, from 0, of the top left cell of each of several
    /// [overlapping](Puzzle::overlapping) grids. Empty for one grid.
    pub grids: Vec<(usize, usize)>,
    /// Rules in words that came with it. Only `rules` are enforced: see [`Puzzle::unenforced`].
    pub prose: Option<String>,
    /// The kinds of drawing that came with it and that no rule stands for, such as `line`.
    pub drawings: Vec<String>,
    /// The keys of those `rules` that were recognised in drawings, and not stated as data.
    pub inferred: Vec<String>,
}

impl Puzzle {
    /// A puzzle with classic rules.
    pub fn new(givens: Grid) -> Puzzle {
        Puzzle {
            givens,
            candidates: None,
            entries: None,
            marks: None,
            symbols: None,
            decimal: false,
            title: None,
            id: None,
            rules: Rules::default(),
            grids: Vec::new(),
            prose: None,
            drawings: Vec::new(),
            inferred: Vec::new(),
        }
    }

    /// Grids of one `size` that share cells, as the five of a Samurai do. `givens` cover the
    /// rectangle around them row by row, with 0 for a blank and wherever no grid lies.
    ///
    /// ```
    /// let twins = lowbit_sudoku::Puzzle::overlapping(4, &[(0, 0), (2, 2)], &[0; 36])?;
    /// // Any of the 288 first grids, and the 12 second ones that agree with its last box.
    /// assert_eq!(lowbit_sudoku::count(&twins, 10_000)?.count, 288 * 12);
    /// # Ok::<(), lowbit_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The grids are too many or too far apart, or the givens do not fit them.
    pub fn overlapping(
        size: usize,
        grids: &[(usize, usize)],
        givens: &[u8],
    ) -> Result<Puzzle, Error> {
        let givens = Grid::on(&BoardShape::checked(size, grids)?, givens)?;
        let grids = if grids.len() > 1 { grids.into() } else { Vec::new() };
        Ok(Puzzle { grids, ..Puzzle::new(givens) })
    }

    /// The number of digits, and of the rows and columns of one grid.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// Its rules as units and constraints. Fails where they make no sense, and names the place.
    pub(crate) fn layout(&self) -> Result<Layout, Error> {
        match self.overlaps() {
            true => overlap::layout(&self.rules, self.board()),
            false => self.rules.layout(self.size()),
        }
    }

    /// The sentences of `prose`, and the `drawings`, that may state a rule which is not enforced.
    /// Unless there are none, a verdict is one on `rules` alone.
    ///
    /// ```
    /// let mut puzzle = lowbit_sudoku::parse_one("1.....2..3....24")?;
    /// puzzle.prose = Some("Normal sudoku rules apply. Corners are odd.".into());
    /// assert_eq!(puzzle.unenforced(), ["Corners are odd."]);
    /// # Ok::<(), lowbit_sudoku::Error>(())
    /// ```
    pub fn unenforced(&self) -> Vec<String> {
        // The smaller WebAssembly modules read neither.
        if cfg!(all(feature = "wasm", not(feature = "full"))) {
            return Vec::new();
        }
        let prose = self.prose.iter();
        let sentences = prose.flat_map(|it| prose::unexplained(it, &self.rules, self.size()));
        sentences.map(String::from).chain(self.drawings.iter().cloned()).collect()
    }

    /// A sentence on what a verdict leaves out, if it leaves out anything.
    #[doc(hidden)]
    pub fn caveat(&self) -> Option<Phrase> {
        let all = self.unenforced();
        let (sentences, drawings) = all.split_at(all.len().checked_sub(self.drawings.len())?);
        let quoted = sentences.first().map(|first| {
            let mut text: String = first.chars().take(LONGEST_QUOTE).map(printable).collect();
            text.extend(first.chars().nth(LONGEST_QUOTE).map(|_| '…'));
            let text = text.trim_end_matches(['.', '。']);
            phrase!("unenforced-words", text, more = sentences.len() - 1)
        });
        let drawn =
            drawings.iter().take(8).map(|it| phrase!("unenforced-drawing", kind = excerpt(it)));
        let parts: Vec<Phrase> = quoted.into_iter().chain(drawn).collect();
        (!parts.is_empty()).then(|| phrase!("unenforced", parts))
    }

    /// Whether it has several grids. Without `full` none is read, and their code is left out.
    pub(crate) fn overlaps(&self) -> bool {
        cfg!(feature = "full") && !self.grids.is_empty()
    }

    /// It is sound once [`Puzzle::check_parts`] has passed.
    pub(crate) fn board(&self) -> BoardShape {
        match self.overlaps() {
            true => BoardShape::new(self.size(), self.grids.clone()),
            false => BoardShape::square(self.size()),
        }
    }

    /// Whether this is a 9×9 with rows, columns and 3×3 boxes alone.
    pub(crate) fn is_classic(&self) -> bool {
        let square = BoxShape { rows: 3, columns: 3 };
        self.size() == 9
            && !self.overlaps()
            && self.rules.are_boxes_only()
            && self.rules.box_shape.is_none_or(|shape| shape == square)
    }

    /// The givens, if they alone decide the answer of a classic 9×9.
    pub(crate) fn as_plain(&self) -> Option<&PlainGrid> {
        self.givens.as_plain().filter(|_| self.is_classic() && self.candidates.is_none())
    }

    /// The same, if there is no part either that could misfit or that a verdict must mention.
    pub(crate) fn as_bare(&self) -> Option<&PlainGrid> {
        // No `..`, so that a new part has to be thought of here.
        let Puzzle {
            entries: None,
            marks: None,
            symbols: None,
            prose: None,
            grids,
            drawings,
            givens: _,
            candidates: _,
            decimal: _,
            title: _,
            id: _,
            rules: _,
            inferred: _,
        } = self
        else {
            return None;
        };
        self.as_plain().filter(|_| grids.is_empty() && drawings.is_empty())
    }

    /// Per cell, the digits that its given and its `candidates` allow, before any rule acts.
    pub(crate) fn allowed(&self) -> Vec<DigitSet> {
        let all = DigitSet::all(self.size());
        let allowed = |cell: Cell| {
            let listed = self.candidates.as_ref().map_or(all, |sets| sets[cell.index()]);
            listed & self.givens.get(cell).map_or(all, DigitSet::only)
        };
        (0..self.givens.values().len()).map(Cell::new).map(allowed).collect()
    }

    /// How `digit` is written for people: in the puzzle's own alphabet.
    pub(crate) fn symbol(&self, digit: Digit) -> String {
        if self.decimal {
            digit.get().to_string()
        } else {
            digit.symbol_in(self.symbols.as_deref()).into()
        }
    }

    /// Checks that every part fits the size of the givens. [`Puzzle::layout`] checks the rules.
    pub(crate) fn check_parts(&self) -> Result<(), Error> {
        let size = self.size();
        check_sets(|| phrase!("puzzle-candidates"), self.candidates.as_deref(), &self.givens)?;
        check_sets(|| phrase!("puzzle-marks"), self.marks.as_deref(), &self.givens)?;
        if let Some(other) = self.entries.as_ref().map(Grid::size).filter(|&other| other != size) {
            return Err(Error::invalid(phrase!("puzzle-entries-misfit", other, size)));
        }
        for grid in [&self.givens].into_iter().chain(&self.entries) {
            if self.overlaps() {
                let board = BoardShape::checked(size, &self.grids)?;
                if Grid::on(&board, grid.values())? != *grid {
                    return Err(Error::invalid(phrase!("grids-misfit")));
                }
            } else if !grid.is_square() || !self.grids.is_empty() {
                return Err(Error::invalid(phrase!("grids-misfit")));
            }
        }
        if let Some(symbols) = &self.symbols {
            if self.decimal {
                return Err(Error::invalid(phrase!("puzzle-symbols-and-decimal")));
            }
            let repeats = |(at, symbol): (usize, char)| {
                symbols.chars().take(at).any(|earlier| earlier == symbol)
            };
            if symbols.chars().count() != size || symbols.chars().enumerate().any(repeats) {
                return Err(Error::invalid(phrase!("puzzle-symbols-misfit", size)));
            }
        }
        Ok(())
    }
}

fn check_sets(part: fn() -> Phrase, sets: Option<&[DigitSet]>, grid: &Grid) -> Result<(), Error> {
    let Some(sets) = sets else { return Ok(()) };
    let (size, cells) = (grid.size(), grid.values().len());
    if sets.len() != cells {
        let (part, count) = (part(), sets.len());
        return Err(Error::invalid(phrase!("puzzle-sets-miscount", part, count, cells)));
    }
    for (cell, &set) in (0..).map(Cell::new).zip(sets) {
        if let Some(digit) = (set - DigitSet::all(size)).lowest() {
            let (part, cell, digit) = (part(), cell.name(grid.width()), digit.get());
            return Err(Error::invalid(phrase!("puzzle-sets-too-high", part, cell, digit, size)));
        }
    }
    Ok(())
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Puzzle {
        Puzzle::new(givens)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn optional<M: SerializeMap>(
            map: &mut M,
            key: &str,
            value: Option<&impl Serialize>,
        ) -> Result<(), M::Error> {
            value.map_or(Ok(()), |value| map.serialize_entry(key, value))
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("size", &self.size())?;
        map.serialize_entry("givens", &self.givens)?;
        optional(&mut map, "candidates", self.candidates.as_ref())?;
        optional(&mut map, "entries", self.entries.as_ref())?;
        optional(&mut map, "marks", self.marks.as_ref())?;
        optional(&mut map, "symbols", self.symbols.as_ref())?;
        optional(&mut map, "decimal", self.decimal.then_some(&true))?;
        optional(&mut map, "title", self.title.as_ref())?;
        optional(&mut map, "rules", Some(&self.rules).filter(|rules| !rules.are_unstated()))?;
        if cfg!(feature = "full") {
            optional(&mut map, "id", self.id.as_ref())?;
            optional(&mut map, "grids", Some(&self.grids).filter(|it| !it.is_empty()))?;
            optional(&mut map, "prose", self.prose.as_ref())?;
            optional(&mut map, "drawings", Some(&self.drawings).filter(|it| !it.is_empty()))?;
            optional(&mut map, "inferred", Some(&self.inferred).filter(|it| !it.is_empty()))?;
        }
        map.end()
    }
}
