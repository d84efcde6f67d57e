//! A square of cells by number. Setters draw cages and regions that a half turn leaves as they are.

#[derive(Clone, Copy)]
pub(super) struct Square(pub usize);

impl Square {
    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.0 * self.0
    }

    /// Where a half turn takes `cell`.
    pub fn opposite(self, cell: usize) -> usize {
        self.0 * self.0 - 1 - cell
    }

    /// The cells that share an edge with `cell`.
    pub fn beside(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let (size, row, column) = (self.0, cell / self.0, cell % self.0);
        let places = [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ];
        let inside = places.into_iter().filter(move |&(row, column)| row < size && column < size);
        inside.map(move |(row, column)| row * size + column)
    }
}
