//! The links of f-puzzles and SudokuPad: their keys, their drawings and their words.

use crate::iss::rules;
use crate::refusals::all_refused;
use crate::{CLASSIC, SOLVED, check_all};
use lowbit_sudoku::{Budget, ErrorCode, Status, Style, diagnose, format, parse, parse_one, solve};
use serde_json::{Value, json};

fn fpuzzle(mut members: Value) -> String {
    members["size"] = json!(9);
    if members["grid"].is_null() {
        members["grid"] = json!(vec![vec![json!({}); 9]; 9]);
    }
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&members.to_string()))
}

/// In the shortened form.
fn pad(words: &str, members: &str) -> String {
    let region =
        |at: usize| Vec::from_iter((0..9).map(|it| [at / 3 * 3 + it / 3, at % 3 * 3 + it % 3]));
    let (cells, regions) = (["[,,,,,,,,]"; 9].join(","), json!(Vec::from_iter((0..9).map(region))));
    let text =
        format!("{{id:'a',ce:[{cells}],re:{regions},ca:[{{v:'rules: {words}'}}],{members}}}");
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

#[test]
fn keys_of_fpuzzles_have_their_meaning() {
    let two = ["R1C1", "R1C2"];
    let cases = [
        (
            json!({ "arrow": [{ "cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2"], []] }] }),
            json!({ "pillArrow": [[[0, 1], [10]]] }),
        ),
        (
            json!({ "ratio": [{ "cells": two, "value": "3" }, { "cells": two, "value": "" }] }),
            json!({ "kropkiBlack": [[0, 1]], "ratio": [{ "value": 3, "cells": [0, 1] }] }),
        ),
        (
            json!({ "xv": [{ "cells": two }, { "cells": two, "value": "v" }], "negative": ["xv"] }),
            json!({ "xv": [{ "value": 5, "cells": [0, 1] }], "negativeXV": true }),
        ),
        (
            json!({ "nonconsecutive": true, "negative": ["ratio"] }),
            json!({ "negativeKropki": true }),
        ),
        (
            json!({ "clone": [{ "cells": two, "cloneCells": ["R1C1", "R5C5"] }] }),
            json!({ "clone": [[[1], [40]]] }),
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R1C10", "value": "0" }, { "cell": "R0C1" }] }),
            json!({ "sandwich": [{ "value": 0, "cells": [8, 7, 6, 5, 4, 3, 2, 1, 0] }] }),
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R0C3", "direction": "DL", "value": "4" }] }),
            json!({ "littleKiller": [{ "value": 4, "cells": [1, 9] }] }),
        ),
        (
            json!({ "renban": [{ "lines": [two, ["R5C5"]] }], "line": [{ "lines": [two] }] }),
            json!({ "renban": [[0, 1]] }),
        ),
        (
            json!({ "grid": vec![vec![json!({ "region": null }); 9]; 9] }),
            json!({ "noBoxes": true }),
        ),
    ];
    check_all(cases.map(|(members, expected)| (fpuzzle(members), expected)), |text, expected| {
        let found = parse_one(text).map(|it| (rules(&it), it.unenforced()));
        (found != Ok((expected, vec![]))).then(|| format!("{found:?}"))
    });
    all_refused(
        ErrorCode::Unsupported,
        [(fpuzzle(json!({ "snake": [{ "cells": two }] })), "snake")],
    );
    all_refused(ErrorCode::Unreadable, [(fpuzzle(json!({ "odd": [{ "cell": "R10C1" }] })), "odd")]);
}

#[test]
fn words_and_drawings_that_may_be_rules_are_listed() {
    let two = ["R1C1", "R1C2"];
    let with = |key: &str, words: &str| json!({ key: [{ "cells": two, "lines": [two], "value": "7" }], "ruleset": words });
    let open = [
        ("killercage", "Digits may repeat in cages."),
        ("killercage", "Digits in a cage multiply to its number."),
        ("killercage", "Digits cannot repeat along the diagonals."),
        ("difference", "All dots are given."),
        ("difference", "Adjacent cells cannot hold consecutive digits."),
        ("thermometer", "Digits decrease from the bulb."),
        ("thermometer", "Normal sudoku rules do not apply."),
        ("thermometer", "Cells a knight's move apart differ."),
        ("thermometer", "Ziffern in Käfigen sind prim."),
        ("thermometer", "相邻两格之和不为 5"),
    ];
    let closed = [
        (
            "killercage",
            "Normal sudoku rules apply. Digits in a cage may not repeat, and add up to the small number in its corner.",
        ),
        ("difference", "Not all dots are given. Have fun!\nThanks to Ada for testing."),
        ("thermometer", "Digits along a thermometer must strictly increase, starting at the bulb."),
        ("thermometer", "标准数独规则。"),
    ];
    let mut cases = Vec::from_iter(open.map(|(key, words)| (with(key, words), vec![words])));
    cases.extend(closed.map(|(key, words)| (with(key, words), vec![])));
    let solution = Vec::from_iter(SOLVED.bytes().map(|it| it - b'0'));
    cases.extend([
        (json!({ "line": [{ "lines": [two] }], "fogofwar": ["R1C1"] }), vec!["fog", "line"]),
        (json!({ "line": [{ "lines": [two], "fromConstraint": "Renban" }] }), vec!["line"]),
        (json!({ "thermometer": [{ "lines": [two] }], "solution": solution }), vec!["solution"]),
        (json!({ "thermometer": [{ "lines": [["R1C2", "R1C1"]] }], "solution": solution }), vec![]),
        (
            json!({ "killercage": [{ "cells": two, "value": "72" }], "ruleset": "Multiply." }),
            vec!["Multiply.", "cage"],
        ),
    ]);
    check_all(
        cases.into_iter().map(|(members, open)| (members.to_string(), (members, open))),
        |_, (members, open)| {
            let found = solve(&parse_one(fpuzzle(members)).unwrap()).unwrap().unenforced;
            (found != open).then(|| format!("{found:?}"))
        },
    );
}

#[test]
fn a_partial_verdict_blames_nobody() {
    for givens in [CLASSIC.replacen('.', "5", 1), CLASSIC.replace(['1', '2'], "."), CLASSIC.into()]
    {
        let mut puzzle = parse_one(givens).unwrap();
        puzzle.prose = Some("One given lies.".into());
        let diagnosis = diagnose(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!(diagnosis.unenforced, ["One given lies."]);
        assert!(
            diagnosis.message.ends_with("Left out: “One given lies”."),
            "{}",
            diagnosis.message
        );
        assert!(
            !["No solution", "missing", "If r"].iter().any(|it| diagnosis.message.contains(it))
        );
        assert_eq!(parse_one(format(&puzzle, Style::SudokuPad).unwrap()), Ok(puzzle.clone()));
        assert!(format(&puzzle, Style::Iss).unwrap_err().message.contains("rules in words"));
    }
}

const ROW: &str = "wp:[[0.5,0.5],[0.5,2.5]]";

#[test]
fn conventional_drawings_are_recognised() {
    let disc = "{ct:[0.5,2.5],c2:ccc,r:t,w:0.8,h:0.8}";
    let rings = "o:[{ct:[0.5,0.5],c1:aaa,c2:#F,r:t,w:0.8,h:0.8},{ct:[0.5,2.5],c1:aaa,c2:#F,r:t,w:0.8,h:0.8}]";
    let number = "o:[{ct:[0.5,9.5],te:3}]";
    let cases = [
        (
            "",
            format!(
                "l:[{{c:ccc,th:20,{ROW}}},{{c:ccc,th:20,wp:[[0.5,1.5],[1.5,1.5]]}}],u:[{disc}]"
            ),
            json!({ "thermo": [[2, 1, 0], [2, 1, 10]] }),
        ),
        (
            "Slow thermos.",
            format!("l:[{{c:ccc,th:20,{ROW}}}],u:[{disc}]"),
            json!({ "slowThermo": [[2, 1, 0]] }),
        ),
        (
            "Green lines are renban lines. Pink lines are Dutch whispers.",
            format!("l:[{{c:60C060,th:9,{ROW}}},{{c:f8d,th:9,wp:[[1.5,0.5],[2.5,1.5]]}}]"),
            json!({ "renban": [[0, 1, 2]], "whisper": [{ "value": 4, "cells": [9, 19] }] }),
        ),
        ("", format!("l:[{{c:60C060,th:9,{ROW}}}]"), json!({ "whisper": [[0, 1, 2]] })),
        (
            "Double arrows.",
            format!("l:[{{c:aaa,th:3,{ROW}}}],{rings}"),
            json!({ "doubleArrow": [[0, 1, 2]] }),
        ),
        (
            "",
            "a:[{wp:[[0.8,1.5],[2.3,1.5]]}],o:[{ct:[0.5,1],c1:aaa,r:t,w:1.8,h:0.8}]".into(),
            json!({ "pillArrow": [[[0, 1], [10, 19]]] }),
        ),
        (
            "",
            "o:[{ct:[0.5,1],c2:#0,r:t,w:0.3,h:0.3},{ct:[0.5,1],te:3},{ct:[0.5,2],te:'<'}]".into(),
            json!({ "ratio": [{ "value": 3, "cells": [0, 1] }], "greaterThan": [[2, 1]] }),
        ),
        (
            "Skyscraper clues.",
            number.into(),
            json!({ "skyscraper": [{ "value": 3, "cells": [8, 7, 6, 5, 4, 3, 2, 1, 0] }] }),
        ),
    ];
    check_all(
        cases.map(|(words, members, expected)| (pad(words, &members), expected)),
        |text, expected| {
            let found = parse_one(text).map(|it| (rules(&it), it.inferred.len()));
            let count = expected.as_object().unwrap().len();
            (found != Ok((expected, count))).then(|| format!("{found:?}"))
        },
    );
    all_refused(
        ErrorCode::Unsupported,
        [
            (pad("", &format!("l:[{{c:f00,th:9,{ROW}}}]")), "lines of no known meaning"),
            (
                pad(
                    "Red lines are renban lines.",
                    &format!("l:[{{c:f00,th:9,{ROW}}},{{c:00f,th:9,{ROW}}}]"),
                ),
                "lines",
            ),
            (pad("", number), "text"),
            (pad("", rings), "circles"),
            (pad("", "triggereffect:[{}]"), "triggereffect"),
            (
                pad("", &format!("l:[{{c:60C060,th:9,{ROW}}}],metadata:{{solution:'{SOLVED}'}}")),
                "own solution",
            ),
        ],
    );
}

#[test]
fn a_target_names_the_rules_that_it_lacks() {
    let puzzle = parse_one(".Lunchbox~5~R1C1~R1C2~R1C3.AntiTaxicab.Thermo~R5C5~R5C6").unwrap();
    let error = format(&puzzle, Style::FPuzzles).unwrap_err();
    assert_eq!(error.code, ErrorCode::Unsupported);
    assert!(
        ["f-puzzles", "lunchbox", "taxicab"].iter().all(|it| error.message.contains(it)),
        "{error}"
    );
}

fn published(name: &str) -> Vec<Value> {
    let Some(path) = crate::common::shared_data(name) else { return Vec::new() };
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect()
}

/// Given most of the setter's digits, since reading is what is tested here.
#[test]
fn published_puzzles_are_read_as_their_peers_read_them() {
    let rows = published("variants/rules.jsonl");
    check_all(rows.iter().map(|row| (row["id"].to_string(), row)), |_, row| {
        let text = row["input"].as_str().unwrap();
        let mut puzzle = match parse_one(text) {
            Ok(puzzle) => puzzle,
            Err(error) => return Some(error.message),
        };
        assert_eq!(parse(text).unwrap(), [puzzle.clone()]);
        if !puzzle.unenforced().is_empty() {
            return Some(format!("{:?}", puzzle.unenforced()));
        }
        let solution = row["solution"].as_str().filter(|_| row["status"] == "unique")?;
        let mut values = Vec::from_iter(solution.chars().map(|it| it.to_digit(36).unwrap() as u8));
        values.iter_mut().step_by(3).for_each(|it| *it = 0);
        puzzle.givens = lowbit_sudoku::Grid::new(&values).unwrap();
        let answer = solve(&puzzle).unwrap();
        (answer.status == Status::None).then(|| rules(&puzzle).to_string())
    });
    if !rows.is_empty() {
        let list: String =
            rows.iter().map(|it| format!("{}\n", it["input"].as_str().unwrap())).collect();
        assert_eq!(parse(list).unwrap().len(), rows.len());
    }
    for row in published("variants/rules-in-words.jsonl") {
        let puzzle = parse_one(row["input"].as_str().unwrap()).unwrap();
        let answer = lowbit_sudoku::Search::new(&puzzle).unwrap().verdict(&mut Budget::new(100));
        assert!(!answer.unenforced.is_empty() && puzzle.prose.is_some(), "{}", row["id"]);
    }
}
