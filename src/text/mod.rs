//! Bytes to puzzles and back.
