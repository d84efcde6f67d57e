//! The constraint strings of the Interactive Sudoku Solver.

use crate::refusals::all_refused;
use crate::{CLASSIC, HOLLOW, check_all, read_pieces, rows};
use lowbit_sudoku::ErrorCode::{Unreadable, Unsupported};
use lowbit_sudoku::{Puzzle, Style, count, format, parse, parse_one};
use serde_json::{Value, json};

pub fn rules(puzzle: &Puzzle) -> Value {
    serde_json::to_value(&puzzle.rules).unwrap()
}

#[test]
fn each_spelling_has_its_meaning() {
    let cases = [
        (".Thermo~r1c1~R1C2.Diagonal~1", json!({ "thermo": [[0, 1]], "diagonals": "up" })),
        (
            ".Whisper~R1C1~R2C2.Whisper~4~R1C1~R1C2",
            json!({ "whisper": [[0, 10], { "value": 4, "cells": [0, 1] }] }),
        ),
        (".Whisper~R1C1~R2C2.Shape~6x6", json!({ "whisper": [{ "value": 5, "cells": [0, 7] }] })),
        (
            ".GreaterThan~R2C2~R1C2~R2C1~R1C1",
            json!({ "greaterThan": [[10, 1], [10, 9], [1, 0], [9, 0]] }),
        ),
        (".WhiteDot~R1C8~R1C9~R2C1", json!({ "kropkiWhite": [[7, 8]] })),
        (".PillArrow~2~R1C2~R1C1~R2C1", json!({ "pillArrow": [[[0, 1], [9]]] })),
        (
            ".SumLine~10~R1C1~R1C2~R2C2~LOOP",
            json!({ "sumLine": [{ "value": 10, "cells": [0, 1, 10, 0] }] }),
        ),
        (
            ".Sum~-3_=_1_-2~R1C1~R1C2",
            json!({ "sum": [{ "value": -3, "numbers": [1, -2], "cells": [0, 1] }] }),
        ),
        (".Shape~4x4.XSum~C2~~7", json!({ "xSum": [{ "value": 7, "cells": [13, 9, 5, 1] }] })),
        (".LittleKiller~5~R2C9", json!({ "littleKiller": [{ "value": 5, "cells": [17, 7] }] })),
        (".LittleKiller~5~R9C8", json!({ "littleKiller": [{ "value": 5, "cells": [79, 71] }] })),
        (
            ".Quad~R2C2~1~1",
            json!({ "quadruple": [{ "numbers": [1, 1], "cells": [10, 11, 19, 20] }] }),
        ),
        (".Shape~16x16.Cage~0~RaCg~R1C1", json!({ "cageNoSum": [[159, 0]] })),
        (".~R1C1_1_3_5_7_9", json!({ "odd": [0] })),
        (".BinaryX~8H-xf8H-xf8H-B~~R1C1~R1C2~~R2C1~R2C2", json!({ "nabner": [[0, 1], [9, 10]] })),
        // Bits 1 and 6: 1 then 2, and 2 then 3.
        (
            ".Shape~4x4.Pair~CB~_up~R1C1~R1C2",
            json!({ "pairTable": [{ "numbers": [1, 2, 2, 3], "cells": [0, 1] }] }),
        ),
        (
            ".Shape~4x4.Jigsaw~0001021122312333.NoBoxes",
            json!({ "regions": [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3] }),
        ),
        (".Shape~4x4.Jigsaw~0000011001100000", json!({ "extraRegions": [[5, 6, 9, 10]] })),
        (
            "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKing.V%7ER1C1%7ER1C2&debug",
            json!({ "antiKing": true, "xv": [{ "value": 5, "cells": [0, 1] }] }),
        ),
    ];
    check_all(cases.map(|(text, expected)| (text.to_owned(), expected)), |text, expected| {
        let found = parse_one(text).map(|it| rules(&it));
        (found != Ok(expected)).then(|| format!("{found:?}"))
    });
}

#[test]
fn what_contradicts_itself_has_no_solution() {
    for text in
        [".~R1C1_1~R1C1_2", ".~R1C1_1_2~R1C1_3", ".Shape~6x6.AntiConsecutive.WhiteDot~R1C1~R1C2"]
    {
        assert_eq!(count(&parse_one(text).unwrap(), 1).unwrap().count, 0, "{text}");
    }
}

#[test]
fn lines_are_one_puzzle_with_the_grid_beside_them() {
    let (code, grid) =
        (".AntiKing\n.Thermo~R1C3~R1C4\n.Thermo~R2C2~R2C3\n", rows(CLASSIC, ".", " "));
    let givens = format(&parse_one(CLASSIC).unwrap(), Style::Iss).unwrap();
    let texts = [
        format!("{CLASSIC}\n\n{code}"),
        format!("{grid}{code}"),
        format!("{code}\n{grid}"),
        format!("{code}{CLASSIC}"),
        format!("{CLASSIC} {}", code.replace('\n', " ")),
        format!("{code}{givens}"),
        format!(".AntiKing\n\n# two of them\n.Thermo ~ R1C3\n~R1C4.Thermo~R2C2~R2\nC3\n{givens}"),
    ];
    check_all(texts.map(|text| (text, ())), |text, ()| {
        let expected = json!({ "antiKing": true, "thermo": [[2, 3], [10, 11]] });
        let (records, _) = read_pieces([text.as_bytes()]);
        let is_right = matches!(&records[..], [Ok(it)] if it.givens.to_string() == CLASSIC && rules(it) == expected);
        (!is_right || parse_one(text).as_ref() != records[0].as_ref())
            .then(|| format!("{records:?}"))
    });
    let list = parse(format!("{HOLLOW}\n{CLASSIC}\n\n.AntiKnight\n")).unwrap();
    assert_eq!(Vec::from_iter(list.iter().map(|it| it.rules.anti_knight)), [false, true]);
    // Rules that come too late for their grid are no puzzle of their own.
    let (records, _) = read_pieces([format!("{CLASSIC}\n").as_bytes(), b".AntiKnight\n"]);
    assert!(records[1].is_err());
}

#[test]
fn whole_puzzles_are_a_list() {
    let line = |at: usize| format!(".Thermo~R1C1~R1C2.~R9C{}_{}\n", at % 9 + 1, at / 9 % 9 + 1);
    for length in [2, 63, 64, 65, 200] {
        let text: String = (0..length).map(line).collect();
        let (records, _) = read_pieces(text.as_bytes().chunks(50));
        assert_eq!(records, Vec::from_iter((0..length).map(|at| parse_one(line(at)))));
    }
    let paragraphs = parse(".AntiKing\n.~R1C1_1\n\n.AntiKing\n.~R1C1_2\n").unwrap();
    assert_eq!(Vec::from_iter(paragraphs.iter().map(|it| it.givens.values()[0])), [1, 2]);
}

#[test]
fn what_is_unknown_or_broken_is_named() {
    let owned = |(text, words): (&str, &'static str)| (text.to_owned(), words);
    let unknown =
        [(".Or.Thermo~R1C1~R1C2.End.Regex~abc~R1C1", "Or, Regex"), (".Shape~6x9", "Shape~6x9")];
    all_refused(Unsupported, unknown.map(owned));
    let broken = [
        (".Thermo~R1C1~RaC1", "Thermo~R1C1~RaC1"),
        (".~R1C1_10", "R1C1_10"),
        (".Cage~R1C1~R1C2", "Cage~"),
        (".Quad~R9C1~1", "Quad"),
        (".WhiteDot~R1C1~R3C3", "WhiteDot"),
        (".SameValues~0~R1C1", "SameValues"),
        (".Jigsaw~0011", "Jigsaw"),
    ];
    all_refused(Unreadable, broken.map(owned));
}
