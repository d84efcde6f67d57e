//! Figures and peers, worked out by hand.

use super::survey;
use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Diagonals, Rules};
use serde_json::{Value, json};

fn surveyed(size: usize, rules: Rules) -> Value {
    let mut givens = vec![0; size * size];
    givens[1] = 3;
    let puzzle = Puzzle { rules, ..Puzzle::new(Grid::new(&givens).unwrap()) };
    serde_json::to_value(survey(&puzzle).unwrap()).unwrap()
}

fn figure<'a>(survey: &'a Value, ink: &str) -> &'a Value {
    survey["figures"].as_array().unwrap().iter().find(|it| it["ink"] == ink).unwrap()
}

#[test]
fn boxes_peers_and_open_digits() {
    let six = surveyed(6, Rules::default());
    assert_eq!(six["boxes"], json!([[2, 3], [3, 2]]));
    assert_eq!(six["peers"][0], json!([1, 2, 3, 4, 5, 6, 7, 8, 12, 18, 24, 30]));
    assert_eq!([&six["open"][0], &six["open"][1]], [&json!([1, 2, 4, 5, 6]), &json!([])]);
    // Each of six boxes has a border of ten edges.
    assert_eq!(figure(&six, "thick")["d"].as_str().unwrap().matches('M').count(), 60);
}

#[test]
fn a_cage_is_fenced_and_labelled_and_every_rule_makes_peers() {
    let cages = vec![Cage { sum: 3, cells: vec![Cell::new(11), Cell::new(0)] }];
    let diagonals = Some(Diagonals::Up);
    let four = surveyed(4, Rules { anti_knight: true, cages, diagonals, ..Rules::default() });
    assert_eq!(four["peers"][0], json!([1, 2, 3, 4, 5, 6, 8, 9, 11, 12]));
    assert!(figure(&four, "dashed")["d"].as_str().unwrap().contains("M390 210L390 290"));
    assert_eq!(figure(&four, "guide")["d"], "M400 0L0 400");
    assert_eq!(figure(&four, "label")["text"], "3");
    assert_eq!(four["notes"][11][0]["args"], json!({ "sum": 3, "count": 2 }));
}

#[test]
fn rules_that_make_no_sense_are_still_drawn() {
    let cages = vec![Cage { sum: 99, cells: [0, 0, 400].map(Cell::new).into() }];
    let five = surveyed(5, Rules { cages, regions: Some(vec![7; 3]), ..Rules::default() });
    assert_eq!(five["regions"].as_array().unwrap()[..6], [7, 7, 7, 0, 0, 1]);
    assert_eq!(five["peers"][0], json!([1, 2, 3, 4, 5, 10, 15, 20]));
    assert_eq!(figure(&five, "dashed")["d"].as_str().unwrap().matches('M').count(), 4);
}
