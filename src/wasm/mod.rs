//! The JavaScript boundary: converts values and holds no Sudoku logic.
