//! `sudoku scan`, and pictures as the input of other commands.

use crate::run::{PUZZLE, SOLUTION, json_lines, sudoku};

const PHOTO: &str = "tests/photo/drawn/photo.jpg";

#[test]
fn scan_prints_each_puzzle_and_names_what_it_cannot_read() {
    let run = sudoku(&format!("scan {PHOTO} tests/photo/drawn/killer.jpg Cargo.toml"), "");
    assert_eq!((run.out.trim(), run.status), (PUZZLE, 2));
    assert!(run.errors.contains("killer.jpg: This looks like a killer"), "{}", run.errors);
    assert!(run.errors.contains("Cargo.toml: This is not a picture"), "{}", run.errors);
}

#[test]
fn json_has_the_answers_the_doubts_and_the_corners() {
    let scan = &json_lines(&sudoku("scan --json tests/photo/drawn/half-done.jpg", ""))[0];
    assert_eq!(scan["puzzle"]["givens"], PUZZLE);
    assert!(scan["puzzle"]["entries"].as_str().unwrap().starts_with("..49.8.12"));
    assert!(scan["doubts"].as_array().unwrap().contains(&3.into()));
    assert_eq!(scan["corners"].as_array().unwrap().len(), 4);
}

#[test]
fn corners_are_followed_and_checked() {
    let index = include_str!("../photo/drawn/index.tsv");
    let corners = index.lines().nth(1).unwrap().rsplit('\t').next().unwrap().replace(' ', ",");
    assert_eq!(sudoku(&format!("scan --corners {corners} {PHOTO}"), "").out.trim(), PUZZLE);
    for (corners, cause) in [("0,0,30,0,30,30,0,30", "No Sudoku"), ("1,2,3", "four points")] {
        let run = sudoku(&format!("scan --corners {corners} {PHOTO}"), "");
        assert!(run.status == 2 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn other_commands_take_a_picture_and_tell_its_doubts() {
    assert!(sudoku("solve", std::fs::read(PHOTO).unwrap()).out.starts_with(SOLUTION));
    let run = sudoku("diagnose tests/photo/drawn/half-done.jpg", "");
    assert!(run.out.contains("r1c4") && run.errors.contains("r1c4"), "{}{}", run.out, run.errors);
    let run = sudoku("solve --language zh", &std::fs::read(PHOTO).unwrap()[..2000]);
    assert_eq!((run.errors.trim(), run.status), ("sudoku: 图片打不开：文件已损坏或不完整。", 2));
}
