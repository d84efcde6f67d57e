//! Makes new puzzles.
