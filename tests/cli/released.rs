//! Scripts written to the manual of version 0.1.0. Texts and puzzles are as that version printed them.

use crate::run::{PUZZLE, SOLUTION, clashing, json_lines, rows, sudoku};
use serde_json::json;

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// `SOLUTION` without a rectangle of 1s and 3s.
fn two_ways() -> String {
    let blank = |(cell, digit)| if [32, 35, 41, 44].contains(&cell) { '.' } else { digit };
    SOLUTION.char_indices().map(blank).collect()
}

#[test]
fn the_three_examples() {
    assert_eq!(sudoku(&format!("solve {PUZZLE}"), "").out, format!("{SOLUTION} unique\n"));

    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("list.txt");
    std::fs::write(&file, format!("{PUZZLE}\n").repeat(5000)).unwrap();
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_sudoku"));
    let answers = program.arg("solve").args([&file, &file]).output().unwrap();
    assert!(answers.stdout == format!("{SOLUTION} unique\n").repeat(10_000).as_bytes());
    assert!(answers.stderr.is_empty() && answers.status.success());

    let rated = sudoku("rate -", sudoku("generate --count 3 --difficulty hard", "").out).out;
    let difficulties: Vec<_> = rated.lines().map(|line| line.split(' ').nth(1)).collect();
    assert_eq!(difficulties, [Some("hard"); 3]);
}

#[test]
fn the_words_and_exit_status_of_each_verdict() {
    for (call, input, ending, status) in [
        ("solve", PUZZLE.into(), " unique\n", 0),
        ("solve", two_ways(), " multiple\n", 0),
        ("solve", clashing(), "- none\n", 1),
        ("solve --budget 1", HARD.into(), "- unknown\n", 1),
        ("solve", format!("{PUZZLE}\n{}", &PUZZLE[1..]), " unique\n- invalid\n", 2),
        ("count", two_ways(), "2\n", 0),
        ("count --limit 1", two_ways(), "1+\n", 0),
        ("count --budget 1", HARD.into(), "0+\n", 1),
        ("rate", PUZZLE.into(), "1.2 easy Hidden Single\n", 0),
        ("hint", PUZZLE.into(), "Hidden Single: In box 2, an 8 fits only in r1c6.\n", 0),
        ("hint", SOLUTION.into(), "The puzzle is solved.\n", 0),
        ("diagnose", two_ways(), "Cells that differ between solutions: r4c6 r4c9 r5c6 r5c9\n", 0),
    ] {
        let run = sudoku(call, input);
        assert!(run.out.ends_with(ending), "{call}: {}", run.out);
        assert_eq!(run.status, status, "{call}: {ending}");
    }
    assert!(sudoku("explain", PUZZLE).out.starts_with("  1. Hidden Single: In box "));
    let beyond = sudoku("rate", HARD).out;
    assert!(beyond.contains(" diabolical "), "{beyond}");
    let run = sudoku("rate", two_ways());
    assert!(run.out.split_whitespace().take(2).eq(["-", "invalid"]) && run.status == 1);
}

#[test]
fn each_format_of_each_command() {
    let csv = |line: &str| {
        let spread = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(",") + "\n";
        rows(line, 9).lines().map(spread).collect::<String>()
    };
    for (call, out) in [
        ("solve --format line", format!("{SOLUTION} unique\n")),
        ("solve --format judge", rows(SOLUTION, 9)),
        ("solve --format csv", csv(SOLUTION)),
        ("convert --format line", format!("{PUZZLE}\n")),
        ("convert --format judge", format!("1\n{}", rows(PUZZLE, 9))),
        ("convert --format csv", csv(PUZZLE)),
        ("convert --format json", format!("{{\"size\":9,\"givens\":\"{PUZZLE}\"}}\n")),
    ] {
        assert_eq!(sudoku(call, PUZZLE).out, out, "{call}");
    }
    for command in ["solve", "convert", "generate --seed 1"] {
        let printed = |flags| sudoku(&format!("{command} {flags}"), PUZZLE).out;
        assert_eq!(printed("--json"), printed("--format json"));
        assert!(printed("--format grid").starts_with("+-------+-------+-------+\n| "));
    }
    assert!(sudoku("generate --count 2 --format judge", "").out.starts_with("2\n"));
}

#[test]
fn json_has_the_fields_of_the_javascript_api() {
    let first = |call: &str, input: &str| json_lines(&sudoku(call, input)).swap_remove(0);
    let rated = first("rate --json", PUZZLE);
    let fields = ["rating", "lowerBound", "difficulty", "technique"].map(|key| &rated[key]);
    assert_eq!(json!(fields), json!([1.2, false, "easy", "Hidden Single"]));

    let step = &first("hint --json", PUZZLE)["step"];
    assert_eq!(step["text"], "In box 2, an 8 fits only in r1c6.");
    assert_eq!(step["where"], "Look at box 2.");
    assert_eq!(step["placements"], json!([{ "cell": 5, "digit": 8 }]));
    assert_eq!(first("explain --json", PUZZLE).as_array().unwrap().len(), 51);
    assert_eq!(
        first("diagnose --json", &two_ways())["count"],
        json!({ "count": 2, "exact": true })
    );

    let bad = first("solve --json", &PUZZLE[1..]);
    let fields = [&bad["status"], &bad["solution"], &bad["error"]["code"], &bad["error"]["line"]];
    assert_eq!(json!(fields), json!(["invalid", null, "unreadable", 1]));
}

#[test]
fn each_flag_of_generate_gives_the_puzzle_that_it_gave() {
    for (flags, puzzles) in [
        (
            "--seed 7 --count 2 --threads 2",
            "..85...26......3...9.3.2.1......7....69.....34.....9.55....81...26.....7....75..8\n\
             .53..9...89.7.....27......61.4...7.....6....8......2....249..3.9....2.1..8.......\n",
        ),
        (
            "--seed 7 --difficulty medium --symmetry mirror",
            "1..5.4..62..7.6..969.....14.5.....6.7..8.1..3...........34.81...2.1.9.5...4...6..\n",
        ),
        ("--seed 7 --size 4", "...2..1.1.4.....\n"),
        (
            "--seed 7 --size 6 --diagonals up",
            "{\"size\":6,\"givens\":\"..1..2....6..4.51..............2.6..\",\"rules\":{\"diagonals\":\"up\"}}\n",
        ),
        (
            "--seed 7 --size 6 --anti-knight",
            "{\"size\":6,\"givens\":\"...........1..3..5..2.......64......\",\"rules\":{\"antiKnight\":true}}\n",
        ),
        (
            "--seed 7 --size 6 --anti-king",
            "{\"size\":6,\"givens\":\"1..3..2....56..................4..6.\",\"rules\":{\"antiKing\":true}}\n",
        ),
    ] {
        assert_eq!(sudoku(&format!("generate {flags}"), "").out, puzzles, "{flags}");
    }
}
