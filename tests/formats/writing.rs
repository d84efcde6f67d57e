//! What each style writes, and what it refuses to lose.

use crate::CLASSIC;
use lowbit_sudoku::Style::{Csv, Grid, Json, Judge, Line};
use lowbit_sudoku::{ErrorCode, format, parse_one};

#[test]
fn each_style() {
    let puzzle = parse_one("1.....2..3....24").unwrap();
    let written = [Line, Grid, Judge, Csv, Json].map(|style| format(&puzzle, style).unwrap());
    assert_eq!(
        written,
        [
            "1.....2..3....24",
            "+-----+-----+\n| 1 . | . . |\n| . . | 2 . |\n+-----+-----+\n| . 3 | . . |\n| . . | 2 4 |\n+-----+-----+",
            "1000\n0020\n0300\n0024",
            "1,0,0,0\n0,0,2,0\n0,3,0,0\n0,0,2,4",
            r#"{"size":4,"givens":"1.....2..3....24"}"#,
        ]
    );
}

#[test]
fn numbers_past_nine_stay_numbers_where_the_style_has_room() {
    let empty_rows = ("\n0".to_owned() + &" 0".repeat(11)).repeat(11);
    let puzzle = parse_one("1 12 0 0 10 0 0 0 0 0 0 11".to_owned() + &empty_rows).unwrap();
    assert!(puzzle.decimal);
    let written = |style| format(&puzzle, style).unwrap();
    assert!(written(Grid).contains("\n|  1 12  .  . | 10  .  .  . |  .  .  . 11 |\n"));
    assert!(written(Csv).starts_with("1,12,.,.,10,"));
    assert!(written(Line).starts_with("1C..A"));
    for style in [Grid, Csv, Json] {
        assert_eq!(parse_one(written(style)).unwrap(), puzzle);
    }
    assert!(!parse_one(written(Line)).unwrap().decimal);
}

#[test]
fn a_rule_is_never_lost() {
    let diagonal =
        parse_one(format!(r#"{{"givens":"{CLASSIC}","rules":{{"diagonals":"both"}}}}"#)).unwrap();
    let tall = parse_one(r#"{"size":6,"rules":{"box":[3,2]}}"#).unwrap();
    for style in [Line, Grid, Judge, Csv] {
        assert_eq!(format(&diagonal, style).unwrap_err().code, ErrorCode::Unsupported);
        match style {
            Grid => assert_eq!(parse_one(format(&tall, style).unwrap()).unwrap(), tall),
            _ => assert_eq!(format(&tall, style).unwrap_err().code, ErrorCode::Unsupported),
        }
    }
}

#[test]
fn a_title_and_symbols_stay_text() {
    let mut puzzle = parse_one("1.....2..3....24").unwrap();
    puzzle.title = Some("=1+2,\"a\"\n\x1b[31m".into());
    puzzle.symbols = Some("=+@,".into());
    let csv = format(&puzzle, Csv).unwrap();
    assert!(csv.starts_with("\"# =1+2,\"\"a\"\"  [31m\"\n1,"), "{csv}");
    for style in [Csv, Grid] {
        let back = parse_one(format(&puzzle, style).unwrap()).unwrap();
        assert_eq!(
            (back.title.unwrap(), back.givens),
            ("=1+2,\"a\"  [31m".into(), puzzle.givens.clone())
        );
    }
}

#[test]
fn rows_that_would_read_back_as_something_else_are_refused() {
    for digit in ["1", "E"] {
        let puzzle = parse_one(format!(r#"{{"givens":"{}"}}"#, digit.repeat(256))).unwrap();
        assert_eq!(format(&puzzle, Judge).unwrap_err().code, ErrorCode::Unsupported);
    }
}
