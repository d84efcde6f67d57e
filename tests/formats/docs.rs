//! The examples in docs/formats.md.

use crate::{CLASSIC, check_all};
use lowbit_sudoku::{parse, parse_one};

const PAGE: &str = include_str!("../../docs/formats.md");
const SMALL: &str = "1.....2..3.....4";

fn blocks(language: &str) -> impl Iterator<Item = &str> {
    PAGE.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn every_example_holds_one_of_the_two_puzzles() {
    assert!(blocks("text\n").count() > 15);
    check_all(blocks("text\n").map(|block| (block.to_owned(), ())), |text, ()| {
        let is_known = |givens: String| [CLASSIC, SMALL].contains(&&*givens);
        match parse(text) {
            Ok(all) if all.iter().all(|puzzle| is_known(puzzle.givens.to_string())) => None,
            other => Some(format!("{other:?}")),
        }
    });
}

#[test]
fn the_example_of_an_error_is_true() {
    let (text, message) = blocks("error\n").next().unwrap().trim().rsplit_once("\n\n").unwrap();
    assert_eq!(parse_one(text).unwrap_err().message, message);
}
