//! What a rule gives the property tests in `trials`, which it joins by being in the table.

use super::rule::Rule;
use crate::grid::Cell;

/// A rule read literally. It shares nothing with the constraints or the engines: it is their oracle.
pub(super) trait Trial: Rule {
    /// Whether an ordinary full grid would break it, so that it is drawn before the grid is.
    const SHAPES_THE_GRID: bool = false;

    /// What a grid must pass.
    fn checks(value: &Self::Value, size: usize) -> Vec<Check>;

    /// A random value that the sample's grid obeys. It is blank if the rule shapes it.
    fn sample(sample: &mut Sample) -> Self::Value;

    fn mirrored(value: &Self::Value, mirror: Mirror) -> Self::Value;
}

pub(crate) enum Check {
    Differ(Vec<Cell>),
    /// The same, for a box or region. Only the last rule that has any counts.
    Block(Vec<Cell>),
    /// A test of the digits of these cells. It is given 0 for a blank, and may then pass.
    Passes(Vec<Cell>, Box<Test>),
}

pub(crate) type Test = dyn Fn(&[u8]) -> bool;

/// The cells of a square for whose row and column `belongs` holds.
pub(crate) fn cells_where(size: usize, belongs: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
    (0..size * size).filter(|at| belongs(at / size, at % size)).map(Cell::new).collect()
}

/// Every two cells differ whose distances in rows and in columns have this product.
pub(super) fn differ_across(area: usize, size: usize) -> Vec<Check> {
    let pairs = (0..size * size).flat_map(|a| (0..a).map(move |b| [a, b]));
    let spans = |&[a, b]: &[usize; 2]| {
        (a / size).abs_diff(b / size) * (a % size).abs_diff(b % size) == area
    };
    pairs.filter(spans).map(|pair| Check::Differ(pair.map(Cell::new).into())).collect()
}

/// A grid to draw clues from, and seeded random numbers (SplitMix64).
pub(crate) struct Sample {
    pub size: usize,
    pub digits: Vec<u8>,
    pub seed: u64,
}

impl Sample {
    pub fn below(&mut self, limit: usize) -> usize {
        self.seed = self.seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.seed ^ self.seed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn digit(&self, cell: Cell) -> u8 {
        self.digits[cell.index()]
    }

    pub fn any_cell(&mut self) -> Cell {
        Cell::new(self.below(self.size * self.size))
    }

    pub fn cell_with(&mut self, digit: u8) -> Cell {
        let size = self.size;
        let places = cells_where(size, |row, column| self.digits[row * size + column] == digit);
        self.pick(&places)
    }

    /// A cell that touches `cell`, or that cell itself.
    pub fn near(&mut self, cell: Cell) -> Cell {
        let size = self.size;
        let mut nudge = |at: usize| (at + self.below(3)).clamp(1, size) - 1;
        Cell::at(nudge(cell.row(size)), nudge(cell.column(size)), size)
    }

    /// A random walk of at most `most` different cells, whose digits pass `may_follow`.
    pub fn walk(&mut self, most: usize, may_follow: impl Fn(u8, u8) -> bool) -> Vec<Cell> {
        let mut path = vec![self.any_cell()];
        for _ in 0..4 * most {
            let last = path[path.len() - 1];
            let next = self.near(last);
            let is_new = path.len() < most && !path.contains(&next);
            path.extend((is_new && may_follow(self.digit(last), self.digit(next))).then_some(next));
        }
        path
    }
}

/// One of the eight ways to turn a square over.
#[derive(Clone, Copy)]
pub(crate) struct Mirror {
    pub size: usize,
    pub flips_rows: bool,
    pub flips_columns: bool,
    /// After the flips.
    pub transposes: bool,
}

impl Mirror {
    pub fn cell(self, cell: Cell) -> Cell {
        let flip = |at, flips| if flips { self.size - 1 - at } else { at };
        let row = flip(cell.row(self.size), self.flips_rows);
        let column = flip(cell.column(self.size), self.flips_columns);
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        Cell::at(row, column, self.size)
    }

    pub fn cells(self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    /// The image of a table with an entry for each cell.
    pub fn table<T: Copy>(self, table: &[T]) -> Vec<T> {
        let mut image = table.to_vec();
        (0..table.len()).for_each(|at| image[self.cell(Cell::new(at)).index()] = table[at]);
        image
    }
}
