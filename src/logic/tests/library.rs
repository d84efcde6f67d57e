//! HoDoKu's regression library: positions, each with a technique and what that must find there.
//!
//! `cargo test --lib library -- --nocapture` prints the cases found and the total per technique.

use super::common;
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::logic::step::{Candidate, Step};
use crate::logic::steps;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

/// Per line: the library's codes, and the techniques that may find their cases.
const TECHNIQUES: &str = "\
0000: last-digit
0002: hidden-single
0003: naked-single
0100: pointing
0101: claiming
0110 0200: naked-pair
0111 0201: naked-triple
0202: naked-quad
0210: hidden-pair
0211: hidden-triple
0212: hidden-quad
0300: x-wing
0301: swordfish
0302: jellyfish
0310: finned-x-wing
0311: finned-swordfish
0312: finned-jellyfish
0320: sashimi-x-wing
0321: sashimi-swordfish
0322: sashimi-jellyfish
03111: siamese-finned-swordfish
03121: siamese-finned-jellyfish
03211: siamese-sashimi-swordfish
03221: siamese-sashimi-jellyfish
0331: franken-swordfish
0332: franken-jellyfish
0340: finned-franken-x-wing
0341: finned-franken-swordfish
0342: finned-franken-jellyfish
03411: siamese-franken-swordfish
03421: siamese-franken-jellyfish
0362: finned-mutant-jellyfish
03621: siamese-mutant-jellyfish
0400: skyscraper
0401: two-string-kite
0402: empty-rectangle
0403: turbot-fish skyscraper two-string-kite
0404: dual-two-string-kite
0405: dual-empty-rectangle
0500: simple-colors-trap
0501: simple-colors-wrap
0502: multi-colors-type-1
0503: multi-colors-type-2
0600: unique-rectangle-type-1
0601: unique-rectangle-type-2
0602: unique-rectangle-type-3
0603: unique-rectangle-type-4
0604: unique-rectangle-type-5
0605: unique-rectangle-type-6
0606: hidden-rectangle
0607: avoidable-rectangle-type-1
0608: avoidable-rectangle-type-2
0610: bug-type-1
0701: x-chain x-cycle skyscraper two-string-kite turbot-fish
0702: xy-chain xy-cycle
0703: remote-pair
0706: continuous-loop x-cycle xy-cycle
0707: discontinuous-nice-loop
0708: alternating-inference-chain
0709: grouped-continuous-loop
0710: grouped-discontinuous-nice-loop
0711: grouped-aic
0800: xy-wing
0801: xyz-wing
0803: w-wing
0901: als-xz
0902: als-xy-wing
0903: als-chain
0904: death-blossom
1101: sue-de-coq
1201: template-set
1202: template-delete";

/// Candidates written as digit, row, column.
fn candidates(field: &str) -> Vec<Candidate> {
    let read = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'1'));
        Candidate { cell: Cell::at(row, column, 9), digit: Digit::from_index(digit) }
    };
    sorted(field.split_whitespace().map(read).collect())
}

fn sorted(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort();
    candidates
}

/// A `+` stands before a digit that the player has placed.
fn position(cells: &str, deleted: &str) -> Puzzle {
    let (mut givens, mut entries, mut is_entry) = (Vec::new(), Vec::new(), false);
    for byte in cells.bytes() {
        if byte != b'+' {
            let value = byte.saturating_sub(b'0');
            givens.push(if is_entry { 0 } else { value });
            entries.push(if is_entry { value } else { 0 });
        }
        is_entry = byte == b'+';
    }
    let mut marks = vec![DigitSet::all(9); 81];
    candidates(deleted).iter().for_each(|gone| marks[gone.cell.index()].remove(gone.digit));
    let puzzle = Puzzle::new(Grid::new(&givens).unwrap());
    Puzzle { entries: Grid::new(&entries).ok(), marks: Some(marks), ..puzzle }
}

/// Whether a case comes out as listed: found with exactly its result, or for `-x` not at all.
fn passes(fields: &[&str], ids: &[&str]) -> bool {
    let found = steps(&position(fields[3], fields[4]), Some(ids), &mut Budget::unlimited());
    let found = found.inspect_err(|error| println!("    {error}")).unwrap_or_default();
    if fields[1].ends_with("-x") {
        assert_eq!(found.first().map(|step| &step.text), None, "{}", fields.join(":"));
        return true;
    }
    let expected = [candidates(fields[5]), candidates(fields[6])];
    found.into_iter().any(|Step { eliminations, placements, .. }| {
        [eliminations, placements].map(sorted) == expected
    })
}

#[test]
fn the_cases_of_each_technique_are_found() {
    let Some(path) = common::shared_data("techniques/reglib-1.3.txt") else { return };
    let file = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let cases = file.lines().filter(|line| line.starts_with(':'));
    let cases: Vec<Vec<&str>> = cases.map(|line| line.split(':').collect()).collect();
    let mut all = 0;
    for (codes, ids) in TECHNIQUES.lines().filter_map(|line| line.split_once(": ")) {
        let is_own =
            |case: &&Vec<&str>| codes.split(' ').any(|it| case[1].split('-').next() == Some(it));
        let ids = Vec::from_iter(ids.split(' '));
        let (found, missed): (Vec<_>, Vec<_>) =
            cases.iter().filter(is_own).partition(|it| passes(it, &ids));
        println!("{:<34}{:>4} of {}", ids[0], found.len(), found.len() + missed.len());
        missed.iter().for_each(|case| println!("    missed {}", case.join(":")));
        all += found.len();
    }
    println!("{:<34}{all:>4} of {}", "all", cases.len());
    assert!(all >= 1050);
}
