//! The examples in docs/formats.md.

use crate::CLASSIC;
use lowbit_sudoku::{parse, parse_one};

const PAGE: &str = include_str!("../../docs/formats.md");
const SMALL: &str = "1.....2..3.....4";

fn blocks(language: &str) -> impl Iterator<Item = &str> {
    PAGE.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn every_example_holds_one_of_the_two_puzzles() {
    let puzzles = parse(blocks("text\n").next().unwrap()).unwrap();
    let givens: Vec<String> = puzzles.iter().map(|puzzle| puzzle.givens.to_string()).collect();
    assert_eq!(givens, [CLASSIC, SMALL, SMALL]);
}

#[test]
fn the_example_of_an_error_is_true() {
    let (text, message) = blocks("error\n").next().unwrap().trim().rsplit_once("\n\n").unwrap();
    assert_eq!(parse_one(text).unwrap_err().message, message);
}
