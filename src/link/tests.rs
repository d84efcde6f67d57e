use super::address::{open, write};
use super::bits::Writer;
use super::form::{Link, MODES};
use super::pack::{pack, unpack};
use crate::error::ErrorCode;
use crate::puzzle::Puzzle;
use crate::text::parse_one;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

const PAGE: &str = "https://sudoku.example.org/lowbit/";
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// It ends in two blanks.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzle(json: &Value) -> Puzzle {
    parse_one(json.to_string()).unwrap()
}

fn opened(payload: &str) -> Link {
    open(&format!("{PAGE}#puzzle={payload}")).unwrap().unwrap()
}

fn refusal(address: &str) -> ErrorCode {
    open(address).unwrap_err().code
}

fn game() -> Value {
    let mut marks = vec![json!([]); 16];
    marks[2] = json!([3, 4]);
    json!({
        "size": 4, "givens": "1..............2", "entries": ".2..............", "marks": marks,
        "symbols": "WXYZ", "title": "数独 #1 & <b>50%</b> 🙂",
        "rules": { "diagonals": "down", "antiKing": true, "cages": [{ "sum": 7, "cells": [2, 3] }] },
    })
}

/// Cages of one to five cells over the whole board, which grow as `choices` say.
fn killer(choices: &[usize]) -> Value {
    let (mut free, mut cages) = ([true; 81], Vec::new());
    while let Some(first) = free.iter().position(|&is_free| is_free) {
        let mut cells = vec![first];
        free[first] = false;
        while cells.len() < 2 + choices[first] % 4 {
            let touches = |&other: &usize| {
                let distance =
                    |cell: &usize| (cell / 9).abs_diff(other / 9) + (cell % 9).abs_diff(other % 9);
                free[other] && cells.iter().any(|cell| distance(cell) == 1)
            };
            let around: Vec<usize> = (0..81).filter(touches).collect();
            let Some(&next) = around.get(choices[cells[cells.len() - 1]] % around.len().max(1))
            else {
                break;
            };
            free[next] = false;
            cells.push(next);
        }
        cells.sort_unstable();
        let sum: usize = cells.iter().map(|&cell| 1 + choices[cell] % 9).sum();
        cages.push(json!({ "sum": sum, "cells": cells }));
    }
    json!({ "size": 9, "givens": ".".repeat(81), "title": "Saturday killer", "rules": { "cages": cages } })
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (0..100_u32).prop_map(Value::from),
        any::<u32>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        (-99..99).prop_map(|eighths| Value::from(f64::from(eighths) / 8.0)),
        ".{0,12}".prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 60, 8, |inner| {
        let members = prop::collection::vec(("[a-c数]{0,2}", inner.clone()), 0..5);
        prop_oneof![
            prop::collection::vec(inner, 0..8).prop_map(Value::from),
            members.prop_map(Value::from_iter),
        ]
    })
}

#[test]
fn a_classic_grid_is_written_with_zeros_and_its_mode() {
    for mode in MODES {
        let zeros = HARD.replace('.', "0");
        let link = write(&format!("{PAGE}?lang=zh#old"), &HARD.parse().unwrap(), mode).unwrap();
        assert_eq!(link, format!("{PAGE}#puzzle=v2:{mode}-{zeros}"));
        assert_eq!(open(&link).unwrap(), Some(Link::new(mode, zeros)));
    }
    let error = write(PAGE, &HARD.parse().unwrap(), "cheat").unwrap_err();
    assert_eq!(error.code, ErrorCode::InvalidArgument);
}

#[test]
fn every_part_of_a_puzzle_comes_back() {
    let every = vec![(1..=25).collect::<Vec<u8>>(); 625];
    let largest = json!({ "givens": ".".repeat(625), "candidates": every, "marks": every });
    let titled = json!({ "givens": EASY, "title": "W".repeat(30_000) });
    for json in [game(), largest, titled, json!({ "givens": ".".repeat(36) })] {
        let link = open(&write(PAGE, &puzzle(&json), "set").unwrap()).unwrap().unwrap();
        assert_eq!((link.mode, parse_one(link.text).unwrap()), ("set", puzzle(&json)));
    }
    let huge = puzzle(&json!({ "givens": EASY, "title": "W".repeat(200_000) }));
    assert_eq!(write(PAGE, &huge, "set").unwrap_err().code, ErrorCode::TooLarge);
}

/// This link is in people's messages: never change it.
#[test]
fn a_packed_link_of_version_2_opens() {
    let link = opened(
        "v2:play-xT98FbD1b68sSK4aP5IDam4LIZHP9IHaaiC2vSfeciYeeXbozzzL54CidzzbP55bFVzzHSbrISakoZHKxI4e\
         bvvQMvArcVRzWeIyahAhgFlc0noZuzA46MKM9HBLI6Km5oUaI5KX1RCRL6499W1bS01ox88yC4q7Z5yrmbyNiNq00FiX0K7",
    );
    assert_eq!(link.mode, "play");
    assert_eq!(serde_json::from_str::<Value>(&link.text).unwrap(), game());
}

#[test]
fn a_link_that_was_cut_or_changed_is_refused() {
    for puzzle in [puzzle(&game()), EASY.parse().unwrap()] {
        let link = write(PAGE, &puzzle, "play").unwrap();
        for end in link.find("v2:").unwrap() + 3..link.len() {
            assert_eq!(refusal(&link[..end]), ErrorCode::Unreadable, "{end}");
        }
    }
    let link = write(PAGE, &puzzle(&game()), "play").unwrap();
    for at in link.find("-x").unwrap() + 2..link.len() {
        let mut changed = link.clone();
        changed.replace_range(at..=at, if &link[at..=at] == "Q" { "q" } else { "Q" });
        assert_eq!(refusal(&changed), ErrorCode::Unreadable, "{at}");
    }
    assert_eq!(refusal(&format!("{PAGE}#puzzle=v3:anything")), ErrorCode::Unsupported);
}

#[test]
fn the_end_of_a_sentence_is_no_part_of_a_link() {
    let packed = write("", &puzzle(&game()), "play").unwrap().replace("#puzzle=", "");
    let zeros = format!("v2:play-{}", EASY.replace('.', "0"));
    for payload in [&packed, &zeros, EASY, HARD, "v1:%7B%22size%22%3A4%7D"] {
        for end in [".", "...", "!", ").", "。", "%E3%80%82", " and more"] {
            assert_eq!(opened(&format!("{payload}{end}")), opened(payload), "{payload}{end}");
        }
    }
}

#[test]
fn blanks_that_a_messenger_cut_are_put_back() {
    for blanks in 1..=17 {
        let grid = format!("{:.<81}", &format!("{}9", &EASY[..80 - blanks]));
        let link = opened(grid.trim_end_matches('.'));
        assert_eq!((link.text, link.restored), (grid, blanks));
    }
    assert_eq!(opened(&HARD[..80]).text, HARD);
    let eight_by_eight = format!("{:.<63}8", "1");
    for other in [&EASY[..62], &EASY.replace('.', "0")[..80], &eight_by_eight] {
        assert_eq!(opened(other), Link::new("solve", other));
    }
}

#[test]
fn a_link_of_version_1_is_a_game_if_it_has_progress() {
    assert_eq!(opened("v1:%7B%22size%22%3A4%7D"), Link::new("solve", r#"{"size":4}"#));
    assert_eq!(opened("v1:%7B%22marks%22%3A%5B%5D%7D"), Link::new("play", r#"{"marks":[]}"#));
}

#[test]
fn the_puzzle_is_found_in_the_fragment_or_the_query() {
    let text = |end: &str| open(&format!("{PAGE}{end}")).unwrap().map(|link| link.text);
    assert_eq!(text("?lang=zh&puzzle=1+2%0A3&x=1#top").unwrap(), "1 2\n3");
    assert_eq!(text("?puzzle=1#puzzle=2+3&4").unwrap(), "2+3&4");
    for none in ["", "#top", "#puzzle=", "?nopuzzle=1", "?lang=zh#a?puzzle=1"] {
        assert_eq!(text(none), None, "{none}");
    }
}

#[test]
fn a_few_characters_cannot_ask_for_a_billion_values() {
    let mut bits = Writer::default();
    // One list; its length; then that all its items are naturals, and all 0.
    for run in [2, 1_000_000_000, 0, 0] {
        super::numbers::write(&[run], &mut bits);
    }
    assert_eq!(unpack(&bits.into_text()), None);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_json_comes_back_from_letters_and_digits(json in any_json()) {
        let text = pack(&json).unwrap();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(unpack(&text), Some(json));
    }

    #[test]
    fn any_bits_with_a_right_checksum_are_read_or_refused(bytes: Vec<u8>) {
        let mut bits = Writer::default();
        bytes.iter().for_each(|&byte| bits.fixed(byte.into(), 8));
        if let Some(json) = unpack(&bits.into_text()) {
            prop_assert_eq!(unpack(&pack(&json).unwrap()), Some(json));
        }
    }

    #[test]
    fn a_whole_link_to_a_killer_is_under_300_characters(choices in prop::collection::vec(0..720_usize, 81)) {
        let link = write(PAGE, &puzzle(&killer(&choices)), "solve").unwrap();
        prop_assert!(link.len() < 300, "{} characters", link.len());
    }
}
