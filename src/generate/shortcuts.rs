//! Quick proofs that a classic 9×9 can, or cannot, do without a given. They settle most of the
//! generator's questions before an engine is asked.

use crate::grid::PlainGrid;

/// A set of cells: cell `i` is bit `i`.
type Cells = u128;

/// Per cell, the numbers of its row, its column and its box among the 27 units.
static UNITS_OF: [[usize; 3]; 81] = {
    let (mut table, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        table[cell] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    table
};

static UNITS: [Cells; 27] = {
    let (mut table, mut index) = ([0; 27], 0);
    while index < 3 * 81 {
        table[UNITS_OF[index / 3][index % 3]] |= 1 << (index / 3);
        index += 1;
    }
    table
};

pub(super) fn units_of(cell: usize) -> [usize; 3] {
    UNITS_OF[cell]
}

/// Per cell, the cells of its three units.
static SEEN: [Cells; 81] = {
    let (mut table, mut index) = ([0; 81], 0);
    while index < 3 * 81 {
        table[index / 3] |= UNITS[UNITS_OF[index / 3][index % 3]];
        index += 1;
    }
    table
};

/// Some of the digits of a known solution.
pub(super) struct Givens {
    solution: PlainGrid,
    grid: PlainGrid,
    given: Cells,
    /// Per unit, the digits given in it: digit `d` is bit `d`.
    used: [u16; 27],
    /// Per unit and digit, the cell that has it in the solution.
    homes: [[u8; 10]; 27],
}

const ALL_DIGITS: u16 = 0b11_1111_1110;

impl Givens {
    pub fn all(solution: PlainGrid) -> Givens {
        let mut homes = [[0; 10]; 27];
        for (cell, &digit) in solution.iter().enumerate() {
            units_of(cell).iter().for_each(|&unit| homes[unit][usize::from(digit)] = cell as u8);
        }
        Givens { solution, grid: solution, given: (1 << 81) - 1, used: [ALL_DIGITS; 27], homes }
    }

    pub fn grid(&self) -> &PlainGrid {
        &self.grid
    }

    /// Takes a given out, or puts it back.
    pub fn toggle(&mut self, cell: usize) {
        let digit = self.solution[cell];
        self.grid[cell] ^= digit;
        self.given ^= 1 << cell;
        units_of(cell).iter().for_each(|&unit| self.used[unit] ^= 1 << digit);
    }

    fn home(&self, unit: usize, digit: u8) -> usize {
        self.homes[unit][usize::from(digit)].into()
    }

    /// The wrong digits that the givens allow in a blank cell.
    pub fn alternatives(&self, cell: usize) -> u16 {
        let free = units_of(cell).iter().fold(ALL_DIGITS, |free, &unit| free & !self.used[unit]);
        free & !(1 << self.solution[cell])
    }

    /// Whether a blank cell is a naked or a hidden single.
    pub fn is_single(&self, cell: usize) -> bool {
        if self.alternatives(cell) == 0 {
            return true;
        }
        let homes = (0..9).map(|row| self.home(row, self.solution[cell]));
        // Whether a cell is given cannot be predicted, so this does not branch on it.
        let blocks = |home: usize| SEEN[home] & Cells::from(self.grid[home] != 0).wrapping_neg();
        let blocked = homes.fold(self.given | 1 << cell, |blocked, home| blocked | blocks(home));
        units_of(cell).iter().fold(false, |found, &unit| found | (UNITS[unit] & !blocked == 0))
    }

    /// Whether a swap among blank cells, this one among them, makes a second solution.
    pub fn can_swap(&self, cell: usize) -> bool {
        let mut others = self.alternatives(cell);
        while others != 0 {
            if self.can_swap_digits(cell, others.trailing_zeros() as u8) {
                return true;
            }
            others &= others - 1;
        }
        // The two other rows of its band, and the two other columns of its stack.
        let [row, column, _] = units_of(cell);
        [row, column].into_iter().any(|line| {
            (1..3).any(|step| self.can_swap_lines(cell, line, line / 3 * 3 + (line + step) % 3))
        })
    }

    /// Whether the cell's digit and `other` can change places in every unit that this touches.
    fn can_swap_digits(&self, cell: usize, other: u8) -> bool {
        let digits = [self.solution[cell], other];
        // Both digits of a row swap together, so a set of rows tells how far the swap has spread.
        let (mut reached, mut done) = (1u32 << (cell / 9), 0);
        while reached != done {
            let row = (reached & !done).trailing_zeros() as usize;
            done |= 1 << row;
            for (digit, partner) in [(digits[0], digits[1]), (digits[1], digits[0])] {
                let home = self.home(row, digit);
                if self.grid[home] != 0 {
                    return false;
                }
                let [_, column, square] = units_of(home);
                reached |=
                    1 << (self.home(column, partner) / 9) | 1 << (self.home(square, partner) / 9);
            }
        }
        true
    }

    /// Whether some cells of `line` can change places with those across from them in `other`.
    fn can_swap_lines(&self, start: usize, line: usize, other: usize) -> bool {
        let stride = if line < 9 { 9 } else { 1 };
        let mut cell = start;
        loop {
            let across = cell + stride * other - stride * line;
            if self.grid[cell] | self.grid[across] != 0 {
                return false;
            }
            cell = self.home(line, self.solution[across]);
            if cell == start {
                return true;
            }
        }
    }
}
