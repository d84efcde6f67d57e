//! The solver through its public API, against known answers.

mod common;

use common::{shared_data, solves};
use lowbit_sudoku::*;
use std::fs::read_to_string;

fn solve_text(text: &str) -> Answers {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    reader.push(text.as_bytes(), &mut records).unwrap();
    reader.finish(&mut records).unwrap();
    solve_all(&records, Budget::unlimited())
}

fn assert_answer(givens: &str, answer: &Answer, solutions: u64) {
    let expected = [Status::None, Status::Unique, Status::Multiple][solutions.min(2) as usize];
    assert_eq!(answer.status, expected, "{givens}");
    let verified = answer.solution.as_ref().map(|grid| solves(givens, &grid.to_string()));
    assert_eq!(verified, (solutions > 0).then_some(true), "{givens}");
}

#[test]
fn troublesome_grids_get_their_verdict_within_a_small_budget() {
    for row in include_str!("data/troublesome.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut search = Search::new(&fields[0].parse().unwrap()).unwrap();
        let answer = search.verdict(&mut Budget::new(10_000));
        assert_answer(fields[0], &answer, fields[1].parse().unwrap());
    }
}

#[test]
fn the_empty_grid_and_a_full_one() {
    let empty = ".".repeat(81);
    let answer = solve(&empty.parse().unwrap()).unwrap();
    assert_answer(&empty, &answer, 2);
    let full = answer.solution.unwrap();
    assert_answer(&full.to_string(), &solve(&full.into()).unwrap(), 1);
}

#[test]
fn a_count_is_exact_only_when_the_search_ended() {
    // Four cells that hold two digits either way round.
    let two = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    let counted = |limit| count(&two.parse().unwrap(), limit).map(|c| (c.count, c.exact)).unwrap();
    assert_eq!([0, 1, 3].map(counted), [(0, false), (1, false), (2, true)]);
}

#[test]
fn a_spent_budget_gives_unknown_and_the_search_goes_on() {
    let hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let puzzle = hard.parse().unwrap();
    let mut search = Search::new(&puzzle).unwrap();
    assert_eq!(search.verdict(&mut Budget::new(2)).status, Status::Unknown);
    assert_eq!(search.verdict(&mut Budget::unlimited()), solve(&puzzle).unwrap());
}

#[test]
fn a_trace_shows_the_masks_and_the_lowbit() {
    let events: Vec<_> =
        Trace::new(&Grid::new(&[0; 81]).unwrap().into()).unwrap().take(3).collect();
    assert_eq!(
        serde_json::to_value(events).unwrap(),
        serde_json::json!([
            { "kind": "choose", "cell": 0, "row": 511, "column": 511, "box": 511, "candidates": 511 },
            { "kind": "place", "cell": 0, "digit": 1, "lowbit": 1, "rest": 510, "guess": true },
            { "kind": "choose", "cell": 1, "row": 510, "column": 511, "box": 510, "candidates": 510 },
        ])
    );
}

#[test]
fn outside_counts() {
    let Some(path) = shared_data("counts.txt") else { return };
    for line in read_to_string(path).unwrap().lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let (puzzle, solutions) = (fields[0].parse().unwrap(), fields[1].parse().unwrap());
        assert_answer(fields[0], &solve(&puzzle).unwrap(), solutions);
        let counted = count(&puzzle, 10_000).unwrap();
        assert_eq!((counted.count, counted.exact), (solutions, true), "{line}");
    }
}

#[test]
fn outside_benchmark_sets() {
    for set in ["easy", "typical", "17-clue", "top1465", "hardest", "multiple"] {
        let Some(path) = shared_data(&format!("bench/{set}.txt")) else { return };
        let text = read_to_string(path).unwrap();
        let answers = solve_text(&text);
        assert_eq!(answers.len(), text.lines().count());
        for (index, line) in text.lines().enumerate() {
            let answer = answers.get(index).unwrap().unwrap();
            assert_answer(line, &answer, if set == "multiple" { 2 } else { 1 });
            if index % 10 == 0 {
                assert_eq!(answer, solve(&line.parse().unwrap()).unwrap());
            }
        }
    }
}
