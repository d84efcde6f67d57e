//! The outside collections of killers, jigsaws and large grids.

use crate::DIGITS;
use crate::common::shared_data;
use crate::oracle::Case;
use serde_json::{Value, from_value};

fn lines(name: &str) -> Option<Vec<String>> {
    let text = std::fs::read_to_string(shared_data(&format!("variants/{name}"))?).unwrap();
    assert!(text.lines().count() > 100);
    Some(text.lines().map(String::from).collect())
}

#[test]
fn killers_and_jigsaws_have_their_printed_solutions() {
    for line in ["killer.jsonl", "jigsaw.jsonl"].into_iter().filter_map(lines).flatten() {
        let record: Value = serde_json::from_str(&line).unwrap();
        let solution = Case::read(record["solution"].as_str().unwrap(), DIGITS);
        let blank = || Case::blank(solution.size, solution.box_rows);
        let mut case = record["givens"].as_str().map_or_else(blank, |it| Case::read(it, DIGITS));
        case.regions = from_value(record["regions"].clone()).unwrap();
        for cage in record["cages"].as_array().into_iter().flatten() {
            let sum = from_value(cage["sum"].clone()).unwrap();
            case.cages.push((sum, from_value(cage["cells"].clone()).unwrap()));
        }
        let mut found = case.solve(usize::MAX);
        assert!(found.contains(&solution.givens), "{line}");
        found.sort();
        assert!(found.is_sorted_by(|a, b| a < b), "a solution came twice: {line}");
    }
}

#[test]
fn every_large_grid_is_solved() {
    for lines in ["16x16.tsv", "25x25.tsv"].into_iter().filter_map(lines) {
        for line in &lines[1..] {
            let case = Case::read(line.split_once('\t').unwrap().1, "ABCDEFGHIJKLMNOPQRSTUVWXY");
            let found = case.solve(2);
            assert!(!found.is_empty() && found.first() != found.get(1), "{line}");
        }
    }
}
