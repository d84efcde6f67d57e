//! Whatever is accepted here, the complete reader reads the same.

use super::lines::List;
use super::one::one;
use crate::text::reader::{Reader, parse_one};
use crate::text::records::Records;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A row, where `#` is a cell; what a blank is; and the line between bands.
const LAYOUTS: [(&str, &str, &str); 12] = [
    ("#########", ".", ""),
    ("#########", "0", "\n"),
    ("# # # # # # # # #", "_", ""),
    ("### ### ###", ".", "\n"),
    ("###|###|###", ".", "---+---+---\n"),
    ("# # # | # # # | # # #", "0", "------+-------+------\n"),
    ("| # # # | # # # | # # # |", ".", "+-------+-------+-------+\n"),
    ("│ # # # │ # # # │ # # # │", ".", "├───────┼───────┼───────┤\n"),
    ("#,#,#,#,#,#,#,#,#", "", ""),
    ("#, #, #, #, #, #, #, #, #", "0", ""),
    ("#;#;#;#;#;#;#;#;#", "", ""),
    ("#\t#\t#\t#\t#\t#\t#\t#\t#", "", ""),
];

fn laid_out(grid: &str, (row, blank, rule): (&str, &str, &str)) -> String {
    let mut cells = grid.chars().map(|cell| cell.to_string().replace('.', blank));
    let band = format!("{row}\n").repeat(3);
    let fill = |symbol| if symbol == '#' { cells.next().unwrap() } else { String::from(symbol) };
    [band.as_str(); 3].join(rule).chars().map(fill).collect()
}

fn forms(grid: &str) -> Vec<String> {
    let digits: Vec<u32> = grid.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    let marks: Vec<Vec<u32>> = digits.iter().map(|&digit| (1..digit / 3).collect()).collect();
    let json = [
        serde_json::json!(digits),
        serde_json::json!(digits.chunks(9).collect::<Vec<_>>()),
        serde_json::json!(grid.chars().collect::<Vec<_>>()),
        serde_json::json!(grid.chars().map(|cell| cell.to_digit(10)).collect::<Vec<_>>()),
        serde_json::json!({ "size": 9, "givens": grid, "title": "Café <1>", "rules": {} }),
        serde_json::json!({ "givens": grid, "entries": PUZZLE, "marks": marks, "candidates": marks }),
        serde_json::json!({ "givens": "1.....2..3.....4", "symbols": "ABCD", "rules": { "box": [2, 2] } }),
        #[cfg(feature = "full")]
        serde_json::json!({ "givens": "1.....2..3.....4", "rules": {
            "regions": [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3],
            "cages": [{ "sum": 3, "cells": [0, 1] }, { "sum": 7, "cells": [4, 8] }],
            "extraRegions": [[5, 6, 9, 10]], "diagonals": "up", "antiKing": true, "antiKnight": false,
        } }),
    ];
    let rows = LAYOUTS.map(|layout| laid_out(grid, layout));
    let windows = rows.clone().map(|text| text.replace('\n', "\r\n"));
    [grid.into()]
        .into_iter()
        .chain(rows)
        .chain(windows)
        .chain(json.map(|j| j.to_string()))
        .collect()
}

fn list(text: &str, cut: usize) -> Option<Records> {
    let (mut list, mut records) = (List::default(), Records::default());
    list.push(&text.as_bytes()[..cut], false, &mut records)?;
    list.push(&text.as_bytes()[cut..], true, &mut records)?;
    Some(records)
}

#[test]
fn everyday_forms_are_accepted() {
    for text in forms(PUZZLE) {
        assert_eq!(one(text.as_bytes()), Some(parse_one(&text).unwrap()), "{text}");
    }
    for end in ["", "\n", "\r\n\r\n"] {
        let text = format!("{PUZZLE}\r\n{PUZZLE}\n{PUZZLE}{end}");
        assert_eq!(list(&text, 100).map(|records| records.len()), Some(3));
    }
}

fn text() -> impl Strategy<Value = String> {
    let grid = prop_oneof!["[.1-9]{81}", "([.]{9}|[.1]{9}|123456789|[.1-9]{9}){9}", "[1-9]{81}"];
    let lines = "(([.1-9]{81}|[0-9]{81})\r?\n){1,10}([.0-9]{81})?";
    let form = (grid, any::<Index>()).prop_map(|(grid, form)| form.get(&forms(&grid)).clone());
    prop_oneof![9 => form, 1 => lines]
}

/// Puts a few characters in place of a few others, here and there.
fn damaged() -> impl Strategy<Value = String> {
    const PIECES: [&str; 22] = [
        "",
        " ",
        "  ",
        "\n",
        "\r",
        "\t",
        ",",
        ";",
        "|",
        "-",
        "---------\n",
        "====\n",
        "0",
        "7",
        ".",
        "_",
        "A",
        "\"",
        "[",
        "]",
        "\n\n",
        "\u{a0}",
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, select(&PIECES[..])), 0..3);
    (text(), edits).prop_map(|(text, edits)| {
        let mut symbols: Vec<char> = text.chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(symbols.len() + 1);
            symbols.splice(start..symbols.len().min(start + length), piece.chars());
        }
        symbols.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_complete_reader_agrees(text in damaged(), cut: Index) {
        if let Some(puzzle) = one(text.as_bytes()) {
            prop_assert_eq!(Ok(puzzle), parse_one(&text));
        }
        if let Some(records) = list(&text, cut.index(text.len() + 1)) {
            let (mut reader, mut complete) = (Reader::new(), Records::default());
            reader.push(text.as_bytes(), &mut complete).unwrap();
            reader.finish(&mut complete).unwrap();
            prop_assert_eq!(records, complete);
        }
    }
}
