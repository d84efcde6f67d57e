//! Killers on which a learning search can go wrong, with their counts by OR-Tools CP-SAT.

use crate::DIGITS;
use crate::common::shared_data;
use crate::oracle::Case;
use lowbit_sudoku::{Budget, Search, Status, count, diagnose, solve};
use serde_json::Value;

fn records(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn random_killers_have_the_counts_of_another_solver() {
    let mut counted = 0;
    for record in records(include_str!("../data/wrong-verdicts.jsonl")) {
        let case = Case::from_json(&record["puzzle"]);
        let (puzzle, id) = (case.puzzle(), &record["id"]);
        let Some(solutions) = record["solutions"].as_u64() else {
            // It was drawn from a full grid, but is too hard to finish here.
            let answer = Search::new(&puzzle).unwrap().verdict(&mut Budget::new(100_000));
            assert_ne!(answer.status, Status::None, "{id}");
            continue;
        };
        let found = count(&puzzle, u64::MAX).unwrap();
        assert_eq!((found.count, found.exact), (solutions, true), "{id}");
        assert_eq!(case.solve(usize::MAX).len() as u64, solutions, "{id}");
        let status = [Status::None, Status::Unique, Status::Multiple][solutions.min(2) as usize];
        assert_eq!(solve(&puzzle).unwrap().status, status, "{id}");
        assert_eq!(diagnose(&puzzle, &mut Budget::unlimited()).unwrap().status, status, "{id}");
        counted += 1;
    }
    assert_eq!(counted, 5);
}

#[test]
fn hard_published_killers_have_their_printed_solution() {
    let Some(file) = shared_data("variants/hard-killers.jsonl") else { return };
    let text = std::fs::read_to_string(file).unwrap();
    assert_eq!(text.lines().count(), 2);
    for record in records(&text) {
        let printed = Case::read(record["solution"].as_str().unwrap(), DIGITS).givens;
        assert_eq!(Case::from_json(&record["puzzle"]).solve(2), [printed]);
    }
}
