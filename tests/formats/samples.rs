//! Real files and links from elsewhere, against their known contents.

use crate::common::shared_data;
use lowbit_sudoku::{Diagonals, Grid, Puzzle, Status, parse, parse_one, solve};
use std::fs;

fn table(path: &str) -> Vec<Vec<String>> {
    let Some(path) = shared_data(path) else { return Vec::new() };
    let text = fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

fn givens_and_entries(puzzle: &Puzzle) -> String {
    let entries = puzzle.entries.as_ref().unwrap_or(&puzzle.givens).values();
    let both: Vec<u8> =
        puzzle.givens.values().iter().zip(entries).map(|(a, b)| *a.max(b)).collect();
    Grid::new(&both).unwrap().to_string()
}

#[test]
fn every_sample_file_gives_its_size_count_and_first_puzzle() {
    for row in table("formats/index.tsv") {
        let name = &row[0];
        let bytes = fs::read(shared_data(&format!("formats/{name}")).unwrap()).unwrap();
        let puzzles = parse(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let first = &puzzles[0];
        let played =
            ["progress.sdx", "pencilmarks-marked.txt", "hodoku-library.txt"].contains(&&**name);
        let givens = if played { givens_and_entries(first) } else { first.givens.to_string() };
        assert_eq!(played, first.entries.is_some() && name != "sadman.sdk", "{name}");
        assert_eq!(
            (first.size().to_string(), puzzles.len().to_string()),
            (row[4].clone(), row[5].clone()),
            "{name}"
        );
        assert_eq!(givens, row[6], "{name}");
        let expected = match &*row[7] {
            "0" => Status::None,
            "1" => Status::Unique,
            "2" => Status::Multiple,
            _ => {
                assert_ne!(solve(first).unwrap().status, Status::None, "{name}");
                continue;
            }
        };
        assert_eq!(solve(first).unwrap().status, expected, "{name}");
    }
}

#[test]
fn every_link_gives_its_givens_and_rules() {
    for row in table("links.tsv") {
        let (link, rules) = (&row[1], &row[4]);
        // The table is older than the rules that it would have refused.
        if row[2] == "REFUSE" {
            let thermos =
                parse_one(link).unwrap().rules.clues(lowbit_sudoku::Variant::Thermo).len();
            assert_eq!(thermos, if rules == "thermometer" { 18 } else { 1 });
            continue;
        }
        let puzzle = parse_one(link).unwrap_or_else(|error| panic!("{link}: {error}"));
        assert_eq!(puzzle.givens.to_string(), row[2]);
        assert_eq!(puzzle.rules.diagonals == Some(Diagonals::Both), rules.contains("diagonal"));
        assert_eq!(puzzle.rules.cages.is_empty(), !rules.contains("killercage"));
        if !rules.is_empty() {
            assert_eq!(solve(&puzzle).unwrap().status, Status::Unique, "{link}");
        }
    }
}

#[test]
fn the_lists_of_variants_and_techniques_read_whole() {
    let lists = [
        "variants/killer.jsonl",
        "variants/jigsaw.jsonl",
        "variants/16x16.tsv",
        "variants/25x25.tsv",
        "techniques/reglib-1.3.txt",
        "rated/se-1.2.1.tsv",
        "troublesome.tsv",
        "counts.txt",
    ];
    for (name, path) in lists.iter().filter_map(|name| Some((name, shared_data(name)?))) {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().filter(|line| line.len() > 70 && !line.starts_with('#'));
        let puzzles = parse(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(puzzles.len(), lines.count(), "{name}");
        assert!(puzzles.iter().all(|p| p.rules.cages.is_empty() != name.contains("killer")));
        assert!(puzzles.iter().all(|p| p.rules.regions.is_some() == name.contains("jigsaw")));
    }
}

#[test]
#[cfg(feature = "full")]
fn published_overlapping_puzzles_give_their_layout_and_solution() {
    for row in table("variants/overlapping.tsv") {
        let text = row[1].replace("\\n", "\n");
        let puzzle = parse_one(&text).unwrap_or_else(|error| panic!("{}: {error}", row[0]));
        assert_eq!(parse(&text).unwrap(), std::slice::from_ref(&puzzle), "{}", row[0]);
        let corners: Vec<_> = puzzle.grids.iter().map(|it| format!("{},{}", it.0, it.1)).collect();
        assert_eq!(
            std::collections::BTreeSet::from_iter(corners.iter().map(|it| &**it)),
            row[4].split(' ').collect()
        );
        let answer = solve(&puzzle).unwrap();
        let found = (answer.status, answer.solution.unwrap().to_string());
        assert_eq!(found, (Status::Unique, row[2].replace("\\n", "")), "{}", row[0]);
        let budget = &mut lowbit_sudoku::Budget::unlimited();
        assert_eq!(lowbit_sudoku::diagnose(&puzzle, budget).unwrap().status, Status::Unique);
        let hint = lowbit_sudoku::hint(&puzzle, budget).unwrap();
        assert!(matches!(hint, lowbit_sudoku::Hint::Step { .. }), "{}", row[0]);
    }
}
