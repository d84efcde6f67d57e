//! A classic position, kept in the plainest way. It shares no code with the library.

/// Cell and digit, both from 0.
pub type Candidate = (usize, usize);

/// Units 0 to 8 are the rows, 9 to 17 the columns, 18 to 26 the boxes.
pub fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

pub fn cells_of(unit: usize) -> impl Iterator<Item = usize> + Clone {
    (0..9).map(move |at| match unit {
        0..9 => 9 * unit + at,
        9..18 => 9 * at + unit - 9,
        _ => (unit - 18) / 3 * 27 + unit % 3 * 3 + at / 3 * 9 + at % 3,
    })
}

pub fn sees(a: usize, b: usize) -> bool {
    a != b && units_of(a).iter().any(|unit| units_of(b).contains(unit))
}

/// Per cell, its candidates; none for a filled cell.
pub struct Position(pub Vec<Vec<usize>>);

impl Position {
    pub fn new(givens: &[u8]) -> Position {
        let mut position = Position(vec![(0..9).collect(); 81]);
        for (cell, &given) in givens.iter().enumerate().filter(|(_, given)| **given != 0) {
            position.place((cell, usize::from(given) - 1));
        }
        position
    }

    pub fn place(&mut self, (cell, digit): Candidate) {
        self.0[cell].clear();
        (0..81).filter(|&peer| sees(cell, peer)).for_each(|peer| self.remove((peer, digit)));
    }

    pub fn remove(&mut self, (cell, digit): Candidate) {
        self.0[cell].retain(|&other| other != digit);
    }

    pub fn has(&self, cell: usize, digit: usize) -> bool {
        self.0[cell].contains(&digit)
    }

    pub fn places(&self, unit: usize, digit: usize) -> Vec<usize> {
        cells_of(unit).filter(|&cell| self.has(cell, digit)).collect()
    }
}
