//! Says what is wrong with a puzzle.
