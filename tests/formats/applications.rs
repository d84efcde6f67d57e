//! Other programs' files, with their variants and a player's progress.

use crate::{CLASSIC, cells, rows};
use lowbit_sudoku::{ErrorCode, Style, format, parse_one};
use serde_json::{Value, json};

pub fn as_json(text: &str) -> Value {
    let puzzle = parse_one(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    serde_json::from_str(&format(&puzzle, Style::Json).unwrap()).unwrap()
}

#[test]
fn opensudoku_in_every_version() {
    // What stands between the digit and the flag, for no notes and for the notes 2 and 6.
    let versions = [
        (1, "-", "2,6,"),
        (2, "0", "34"),
        (3, "0", "34"),
        (4, "0|0", "2|32"),
        (5, "0|0|0", "34|0|7"),
    ];
    for (version, none, notes) in versions {
        let cell = |(at, digit): (usize, char)| match (at, digit) {
            (2, _) => format!("4|{none}|1|"),
            (3, _) => format!("0|{notes}|1|"),
            (_, '.') => format!("0|{none}|1|"),
            _ => format!("{digit}|{none}|0|"),
        };
        let data: String = CLASSIC.char_indices().map(cell).collect();
        let game = as_json(&format!("<game data=\"version: {version}&#10;{data}\" note='a>b'/>"));
        assert_eq!(game["givens"], CLASSIC);
        assert_eq!(game["entries"], format!("{:.<81}", "..4"));
        assert_eq!(game["marks"][3], json!([2, 6]));
    }
}

#[test]
fn ksudoku() {
    let game = |graph: &str, inside: &str, moves: &str| {
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku>\n<game>\n<puzzle><graph order=\"4\" {graph}>{inside}</graph>\n\
             <values>b_____c__d_____e</values></puzzle><history>{moves}</history></game></ksudoku>"
        )
    };
    let moves = r#"<simple-event index="1" value="2"/><simple-event index="2" markers="0011"/>"#;
    let plain = as_json(&game(r#"type="sudoku" specific-type="Plain""#, "", moves));
    assert_eq!(plain["givens"], "1.....2..3.....4");
    assert_eq!(plain["entries"], ".2..............");
    assert_eq!(plain["marks"][2], json!([3, 4]));

    let boxes = r#"<sudokugroups at="0" withblocks="1"/>"#;
    let inside = format!(
        r#"{boxes}<clique size="4">0 5 10 15 </clique><cage operator="4" value="5" size="2"> 1 2 </cage>"#
    );
    assert_eq!(
        as_json(&game(r#"type="custom" specific-type="KillerSudoku""#, &inside, ""))["rules"],
        json!({ "extraRegions": [[0, 5, 10, 15]], "cages": [{ "sum": 5, "cells": [1, 2] }] })
    );
    let cliques = ["0 1 2 3", "0 1 2 4", "3 5 6 7", "8 9 10 12", "11 13 14 15"];
    let inside = cliques.map(|cells| format!("<clique>{cells}</clique>")).concat();
    assert_eq!(
        as_json(&game(r#"type="custom" specific-type="Jigsaw""#, &inside, ""))["rules"],
        json!({ "regions": [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3] })
    );
    for (kind, words) in [("Roxdoku", "Roxdoku"), ("Mathdoku", "Mathdoku"), ("Samurai", "Samurai")]
    {
        let error = parse_one(game(&format!("specific-type=\"{kind}\""), "", "")).unwrap_err();
        assert!(error.code == ErrorCode::Unsupported && error.message.contains(words), "{error}");
    }
}

#[test]
fn gnome_sudoku() {
    let game = as_json(
        r#"{"difficulty_category": "Easy", "cells": [
            {"position": [1, 1], "value": 7, "fixed": true, "earmarks": []},
            {"position": [1, 2], "value": 3, "fixed": false, "earmarks": []},
            {"position": [1, 3], "value": 0, "fixed": false, "earmarks": [1, 9]}]}"#,
    );
    assert_eq!(game["givens"], format!("{:.<81}", "..........7"));
    assert_eq!(game["entries"], format!("{:.<81}", "...........3"));
    assert_eq!(game["marks"][12], json!([1, 9]));
}

#[test]
fn andoku_and_jsudoku() {
    let rules = |extra: &str| as_json(&format!("{CLASSIC}||{extra}"))["rules"].clone();
    let (first, last) =
        (json!([10, 11, 12, 19, 20, 21, 28, 29, 30]), json!([50, 51, 52, 59, 60, 61, 68, 69, 70]));
    assert_eq!(rules(""), Value::Null);
    assert_eq!(rules("P"), json!({ "extraRegions": [first, last], "diagonals": "up" }));
    assert_eq!(rules("H")["extraRegions"][1], json!([14, 15, 16, 23, 24, 25, 32, 33, 34]));
    assert_eq!(rules("C")["extraRegions"][4], json!([10, 13, 16, 37, 40, 43, 64, 67, 70]));
    assert_eq!(parse_one(format!("{CLASSIC}||Q")).unwrap_err().code, ErrorCode::Unsupported);

    assert_eq!(
        as_json(&format!("3x3:d:k:1792:1792:{}", "0:".repeat(79)))["rules"],
        json!({ "diagonals": "both", "cages": [{ "sum": 7, "cells": [0, 1] }] })
    );
}

#[test]
fn tables_with_a_header() {
    let names = |name: fn(usize) -> String| (0..81).map(name).collect::<Vec<_>>().join(",");
    let row = cells(CLASSIC, "0").concat().join(",");
    let wrong = "123456789".repeat(9);
    crate::forms::all_read_as(
        CLASSIC,
        [
            format!("puzzle,solution\n{CLASSIC},{wrong}"),
            format!("quizzes solutions\n{CLASSIC} {wrong}"),
            format!("题目,答案\n{CLASSIC},{wrong}"),
            format!("Solution;Quiz\n{};{CLASSIC}\n", crate::HOLLOW),
            format!("puzzle_id\tclues\tpuzzle\tsolution\n1\t30\t{CLASSIC}\t{}", &wrong[1..]),
            format!("id,puzzle\n1,\"{}\"", rows(CLASSIC, ".", " ").trim()),
            format!(",{}\n0,{row}", names(|at| at.to_string())),
            format!(
                "id,{},level\n7,{row},2",
                names(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1))
            ),
            format!("Puzzle, hard\n{}", rows(CLASSIC, "0", ",")),
        ],
    );
}

#[test]
fn a_link_in_a_table_keeps_its_rules() {
    let link = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={CLASSIC}");
    let puzzle = as_json(&format!("givens,url\n{CLASSIC},{link}"));
    assert_eq!(puzzle["rules"], json!({ "diagonals": "both" }));
}
