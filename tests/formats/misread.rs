//! Inputs in the shape of public reports and of other programs' files, which are easy to misread.

use crate::{check_all, read_pieces};
use lowbit_sudoku::{Puzzle, Status, Style, format, parse, parse_one, solve};
use std::fs;

fn file(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/misread/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Even the files that the index allows to be refused are read.
#[test]
fn every_file_gives_what_the_index_expects() {
    let index = String::from_utf8(file("index.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = index.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 23);
    check_all(rows.iter().map(|row| (row[0].to_owned(), row)), |name, row| {
        let printed = |puzzle: &Puzzle| match row[1] {
            "convert" => format(puzzle, Style::Line).unwrap(),
            _ => match solve(puzzle).unwrap() {
                answer if answer.status == Status::Unique => answer.solution.unwrap().to_string(),
                answer => format!("{:?}", answer.status),
            },
        };
        let bytes = file(name);
        let found = parse(&bytes).map(|all| all.iter().map(printed).collect::<Vec<_>>().join(" "));
        let is_steady = read_pieces([&bytes[..]]) == read_pieces(bytes.chunks(1));
        (found.as_deref() != Ok(row[2]) || !is_steady).then(|| format!("{found:?} {is_steady}"))
    });
}

#[test]
fn a_rule_in_words_or_colours_is_reported() {
    for (name, words) in [("words", "king"), ("colours", "The grey areas")] {
        let puzzle = parse_one(file(&format!("fpuzzles-rule-in-{name}.txt"))).unwrap();
        let left_out = puzzle.unenforced().concat();
        assert!(left_out.contains(words), "{left_out}");
    }
}

#[test]
fn a_saved_game_keeps_the_moves() {
    let game = parse_one(file("saved-game.ss")).unwrap();
    assert_eq!(game.entries.unwrap().to_string(), format!("{:.<81}", "..46"));
    // The givens leave r1c6 the digits 2, 4, 6 and 8, and the last move but one strikes the 2.
    assert_eq!(format!("{:?}", game.marks.unwrap()[5]), "{4, 6, 8}");

    let game = parse_one(file("hodoku-three-grids.txt")).unwrap();
    assert_eq!(game.givens.to_string(), crate::CLASSIC);
    assert_eq!(game.entries.unwrap().to_string(), format!("{:.<81}", "..4"));
    assert_eq!(format!("{:?}", game.marks.unwrap()[3]), "{2, 6}");
    assert_eq!(game.candidates, None);
}
