//! Every line, key and field is used, known to be harmless, or reported.

use crate::applications::as_json;
use crate::forms::all_read_as;
use crate::refusals::all_refused;
use crate::{CLASSIC, HOLLOW, SOLVED, boxed, cells, check_all, drawn, read_pieces, rows};
use lowbit_sudoku::ErrorCode::{Ambiguous, Unreadable, Unsupported};
use lowbit_sudoku::{Style, format, parse, parse_one};
use serde_json::{Value, json};

const SMALL: &str = "1.....2..3.....4";

fn box_of(grid: &str) -> String {
    format(&parse_one(grid).unwrap(), Style::Grid).unwrap() + "\n"
}

/// An f-puzzles 4×4 with `cell` in its corner, and further `members`.
fn fpuzzle(cell: Value, mut members: Value) -> String {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][0] = cell;
    (members["size"], members["grid"]) = (json!(4), json!(grid));
    members.to_string()
}

#[test]
fn a_puzzle_is_never_replaced_by_its_solution() {
    let (dashes, solved) = (rows(CLASSIC, "-", " "), rows(SOLVED, "", " "));
    let objects = [
        json!({ "problem": dashes, "solution": solved }),
        json!({ "a": SOLVED, "b": CLASSIC }),
        json!({ "board": SOLVED, "masked": cells(CLASSIC, "_") }),
        json!({ "puzzle": CLASSIC, "state": CLASSIC.replacen('.', "4", 1), "fixed": vec![1; 81] }),
    ];
    all_read_as(CLASSIC, objects.map(|object| object.to_string()));
    all_refused(
        Unreadable,
        [
            (json!({ "puzzle": "see page 4", "solution": SOLVED }).to_string(), "see page 4"),
            (format!("puzzle,solution\n,{SOLVED}"), "puzzle's column"),
            (format!("id,puzzle,solution\n7,#N/A,{SOLVED}"), "#N/A"),
        ],
    );
    let killer = json!({ "cages": [{ "sum": 8, "cells": [0, 1] }], "solution": SOLVED });
    assert_eq!(as_json(&killer.to_string())["givens"], ".".repeat(81));
}

#[test]
fn no_puzzle_of_an_object_is_dropped() {
    let count = |object: Value| read_pieces([object.to_string().as_bytes()]).0.len();
    let small = rows(SMALL, "-", " ");
    assert_eq!(count(json!({ "puzzle": CLASSIC, "bonus": HOLLOW })), 2);
    assert_eq!(count(json!({ "a": small, "b": SMALL.replace('.', "-"), "c": CLASSIC })), 3);
    assert_eq!(count(json!({ "p1": CLASSIC, "p2": "lost", "p3": HOLLOW })), 3);
    assert_eq!(count(json!({ "x": { "grid": CLASSIC }, "y": { "grid": "lost" } })), 2);
    assert_eq!(count(json!([small, CLASSIC, small])), 3);
}

#[test]
fn a_rule_beside_a_grid_is_refused_by_name() {
    let beside = |key: &str, value: Value| json!({ "givens": CLASSIC, key: value }).to_string();
    all_refused(
        Unsupported,
        [
            (json!({ "level": { "killer": { "puzzle": CLASSIC } } }).to_string(), "killer"),
            (beside("odds", json!([3])), "odds"),
            (beside("snakes", json!([[0, 1, 2]])), "snakes"),
            (beside("beads", json!(["R1C1", "R1C2"])), "beads"),
            (beside("options", json!({ "nonConsecutive": true })), "nonConsecutive"),
            (beside("type", json!("killer")), "killer"),
            (beside("areas", json!([{ "cells": [[0, 0]], "target": 6, "op": "*" }])), "areas"),
            (json!({ "board": CLASSIC, "pairs": vec![[0, 1]; 9] }).to_string(), "pairs"),
            (rows(CLASSIC, ".", " ") + "\nCage 15: r1c3 r1c4", "Cage 15"),
            (format!("Rules: anti-knight\n{}", box_of(CLASSIC)), "anti-knight"),
            (format!("<sudoku><grid>{CLASSIC}</grid><cages><cage/></cages></sudoku>"), "cages"),
            (format!("puzzle,variant\n{CLASSIC},kropki\n"), "kropki"),
            (fpuzzle(json!({ "fortress": true }), json!({})), "fortress"),
        ],
    );
    // In a list too, the puzzle itself is refused, and gets no verdict without its rule.
    let (records, _) = read_pieces([format!("Diagonal: yes\n{CLASSIC}\n").as_bytes()]);
    assert_eq!(records.iter().map(Result::is_ok).collect::<Vec<_>>(), [false]);
}

#[test]
fn what_is_no_rule_is_harmless() {
    let remarks = json!({
        "puzzle": CLASSIC, "tags": ["daily"], "steps": [{ "cell": 2, "digit": 4 }], "type": "daily",
        "difficulty": "killer", "stats": { "times": [61, 75, 90, 83] }, "shape": [9, 9],
        "rules": "Normal sudoku rules apply.", "theme": { "rgb": [1, 2, 3, 4] }, "puzzle2": null,
    });
    let grid = rows(CLASSIC, ".", "");
    all_read_as(
        CLASSIC,
        [
            remarks.to_string(),
            format!("I024\n{grid}"),
            format!("<game><name>Monday</name><puzzle>{CLASSIC}</puzzle></game>"),
            format!("Killer\n{grid}Naked Pair: 2,6 in r1c34 => r1c6<>2"),
            format!("<sudoku><puzzle>{CLASSIC}</puzzle><solution>{SOLVED}</solution></sudoku>"),
        ],
    );
    for members in [
        json!({ "ruleset": "Normal sudoku rules apply: place 1-4 once in each row, column and box. Have fun!" }),
        json!({ "ruleset": "Digits don't repeat on the marked diagonal.", "diagonal+": true }),
        json!({ "ruleset": "The grey cells hold 1-4.", "extraregion": [{ "cells": ["R1C1", "R2C3", "R3C2", "R4C4"] }] }),
    ] {
        let puzzle = parse_one(fpuzzle(json!({ "highlight": "#FF0000" }), members)).unwrap();
        assert_eq!(puzzle.unenforced(), [""; 0]);
    }
}

#[test]
fn cages_in_other_spellings() {
    for (key, cages) in [
        ("areas", json!([{ "cells": [[0, 0], [1, 3]], "sum": 5 }])),
        ("cages", json!([{ "cells": ["r1c1", "R2C4"], "total": "5", "id": 1 }])),
        (
            "killerCages",
            json!([{ "cells": [{ "row": 1, "col": 1 }, { "row": 2, "col": 4 }], "target": 5 }]),
        ),
        ("groups", json!([[5, [0, 7]]])),
    ] {
        let rules = &as_json(&json!({ "puzzle": SMALL, key: cages }).to_string())["rules"];
        assert_eq!(*rules, json!({ "cages": [{ "sum": 5, "cells": [0, 7] }] }), "{key}");
    }
    let open = json!({ "puzzle": SMALL, "cages": [{ "cells": [[1, 1], [1, 2]], "sum": 5 }] });
    all_refused(Ambiguous, [(open.to_string(), "from 0 or from 1")]);
}

#[test]
fn a_map_of_regions_belongs_to_its_puzzle() {
    let nine = "111223444111223444111253444222253333665555533666657777888657999888677999888677999";
    for (grid, map) in [(CLASSIC, nine), ("..5....1..4..........23..", "1122211132445324553344553")]
    {
        let shifted = |by: i8| -> String {
            map.bytes().map(|b| char::from(b.wrapping_add_signed(by))).collect()
        };
        let (givens, lines) = (rows(grid, ".", " "), rows(map, "", " "));
        let mut texts = vec![
            givens.clone() + &lines,
            format!("{givens}\nRegions\n{}", rows(&shifted(-1), "", "")),
            format!("{lines}\n{givens}"),
            format!("{grid}|{map}|"),
            json!({ "givens": grid, "regions": cells(map, "") }).to_string(),
        ];
        if grid == CLASSIC {
            texts.extend([
                format!("{grid}\n{map}\n"),
                format!("{grid}\n{}\n", shifted(-1)),
                format!("{grid} {map}"),
                format!("{givens}\nRegions:\n{}", rows(&shifted(16), "", " ")),
                format!("puzzle,regions\n{grid},{map}\n"),
                json!({ "grid": grid, "layout": map }).to_string(),
            ]);
        }
        check_all(texts.into_iter().map(|text| (text, ())), |text, ()| {
            let puzzle = parse_one(text);
            let is_right = puzzle.as_ref().is_ok_and(|puzzle| {
                let is_map = |own: &Vec<u16>| {
                    let pairs = || own.iter().zip(map.bytes());
                    pairs().all(|a| pairs().all(|b| (a.0 == b.0) == (a.1 == b.1)))
                };
                puzzle.givens.to_string() == grid
                    && puzzle.rules.regions.as_ref().is_some_and(is_map)
            });
            (!is_right).then(|| format!("{puzzle:?}"))
        });
    }
    // A puzzle that has been given up stays as it is, and its map is no puzzle.
    let (late, _) = read_pieces([CLASSIC, "\n", nine, "\n"].map(str::as_bytes));
    assert!(late[0].is_ok() && late[1].as_ref().unwrap_err().message.contains("regions"));
}

#[test]
fn digits_from_zero() {
    let lower = |cell: char| cell.to_digit(10).map(|digit| digit - 1);
    all_read_as(CLASSIC, [json!(CLASSIC.chars().map(lower).collect::<Vec<_>>()).to_string()]);
    let text: String =
        CLASSIC.chars().map(|c| lower(c).map_or('.', |d| (b'0' + d as u8).into())).collect();
    all_refused(
        Ambiguous,
        [text.clone() + "\n", rows(&text, ".", " ")].map(|it| (it, "lowest digit")),
    );
    all_read_as(CLASSIC, [CLASSIC.replacen('.', "0", 3), CLASSIC.replacen('.', "0", 30)]);
}

#[test]
fn what_mail_and_forums_do_to_a_puzzle() {
    let zeros = CLASSIC.replace('.', "0");
    for grid in [CLASSIC, HOLLOW] {
        let mut texts: Vec<String> =
            [36, 41, 64, 72, 76, 80].map(|at| format!("{}\n{}", &grid[..at], &grid[at..])).into();
        texts.extend([
            format!("> Try {}\n> {}.\n>\n> Thanks", &grid[..60], &grid[60..]),
            format!("It is {grid}."),
            format!("See https://www.sudokuwiki.org/sudoku.htm?bd={grid}."),
            format!("See https://example.org/#puzzle={grid}."),
            format!("{}{grid}", box_of(grid)),
            format!("{}\n{}\n", box_of(grid), grid.replace('.', "0")),
            format!("{grid}\n\n{}", box_of(grid)),
            grid.replace('.', "+"),
            drawn(grid, "+", |_, row| boxed(row, 3, " ", " | ")),
        ]);
        all_read_as(grid, texts);
    }
    all_read_as(CLASSIC, [format!("https://sudoku.coach/en/play/{zeros}.")]);
    all_read_as(SMALL, ["2x2:1e2b3e4.".into()]);
    assert_eq!(parse(format!("{}{HOLLOW}", box_of(CLASSIC))).unwrap().len(), 2);
    let titled = parse_one(format!("Monday\nCode: Select all\n{}", box_of(CLASSIC)));
    assert_eq!(titled.unwrap().title.unwrap(), "Monday");
    assert_eq!(parse_one(format!("CODE: SELECT ALL\n{}", box_of(CLASSIC))).unwrap().title, None);
    all_refused(
        Ambiguous,
        [format!("{}.", &zeros[1..]), format!("Here: {}.\n", &zeros[1..])]
            .map(|it| (it, "80 cells")),
    );
    // One cell too many shifts the rest, which then clash.
    all_refused(Unreadable, [(format!("53.{}.", &CLASSIC[2..80]), "82 cells")]);
}

#[test]
fn a_plus_that_became_a_space() {
    let links = (0..40).map(|title| {
        let json =
            fpuzzle(json!({ "value": 1, "given": true }), json!({ "title": title.to_string() }));
        format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&json))
    });
    let spoilt: Vec<_> =
        links.filter(|link| link.contains('+')).map(|link| link.replace('+', " ")).collect();
    assert!(spoilt.len() > 3);
    all_read_as(
        "1...............",
        spoilt.iter().flat_map(|link| [link.clone(), format!("Try {link}. Enjoy")]),
    );
}

#[test]
fn a_picture_has_no_line() {
    let starts: [&[u8]; 5] = [
        b"\x89PNG\r\n\x1a\n\0\0",
        b"\xff\xd8\xff\xe0\n",
        b"GIF89a\n\x01",
        b"RIFF\n\x01\0\0WEBP",
        b"%PDF-1.7\n",
    ];
    for start in starts {
        for bytes in [start.to_vec(), start.repeat(200_000)] {
            let error = parse_one(bytes).unwrap_err();
            assert_eq!(
                error.message,
                "This is a picture or a PDF, not text: type or paste the digits."
            );
            assert_eq!((error.line, error.column), (None, None));
        }
    }
}
