//! HoDoKu's regression library: positions, each with a technique and what that must find there.
//!
//! `cargo test --lib library -- --nocapture` prints the cases found and the total per technique.

use super::common;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::board::Board;
use crate::logic::cells::NARROW;
use crate::logic::deduction::Deduction;
use crate::logic::geometry::Geometry;
use crate::logic::ladder::Rung;
use crate::logic::proof::Story;
use crate::logic::seeker::{Breadth, GO_ON};
use crate::logic::step::Candidate;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

type Words = &'static [&'static str];

/// Per technique: the library's codes, our rungs for them, and the names that a find may have (any, if none).
#[rustfmt::skip]
const TECHNIQUES: &[(&str, Words, Words, Words)] = &[
    ("Last Digit", &["0000"], &["Last Digit"], &[]),
    ("Hidden Single", &["0002"], &["Hidden Single"], &[]),
    ("Naked Single", &["0003"], &["Naked Single"], &[]),
    ("Pointing", &["0100"], &["Pointing"], &[]),
    ("Claiming", &["0101"], &["Claiming"], &[]),
    ("Naked Pair", &["0110", "0200"], &["Naked Pair"], &[]),
    ("Naked Triple", &["0111", "0201"], &["Naked Triple"], &[]),
    ("Naked Quad", &["0202"], &["Naked Quad"], &[]),
    ("Hidden Pair", &["0210"], &["Hidden Pair"], &[]),
    ("Hidden Triple", &["0211"], &["Hidden Triple"], &[]),
    ("Hidden Quad", &["0212"], &["Hidden Quad"], &[]),
    ("X-Wing", &["0300"], &["X-Wing"], &[]),
    ("Swordfish", &["0301"], &["Swordfish"], &[]),
    ("Jellyfish", &["0302"], &["Jellyfish"], &[]),
    ("Finned X-Wing", &["0310"], &["Finned X-Wing"], &["Finned X-Wing"]),
    ("Finned Swordfish", &["0311"], &["Finned Swordfish"], &["Finned Swordfish"]),
    ("Finned Jellyfish", &["0312"], &["Finned Jellyfish"], &["Finned Jellyfish"]),
    ("Sashimi X-Wing", &["0320"], &["Finned X-Wing"], &["Sashimi X-Wing"]),
    ("Sashimi Swordfish", &["0321"], &["Finned Swordfish"], &["Sashimi Swordfish"]),
    ("Sashimi Jellyfish", &["0322"], &["Finned Jellyfish"], &["Sashimi Jellyfish"]),
    ("Skyscraper", &["0400"], &["Turbot Fish"], &["Skyscraper"]),
    ("Two-String Kite", &["0401"], &["Turbot Fish"], &["Two-String Kite"]),
    ("Empty Rectangle", &["0402"], &["Empty Rectangle"], &[]),
    ("Turbot Fish", &["0403"], &["Turbot Fish"], &[]),
    ("Unique Rectangle Type 1", &["0600"], &["Unique Rectangle"], &["Unique Rectangle Type 1"]),
    ("Unique Rectangle Type 2", &["0601", "0604"], &["Unique Rectangle"], &["Unique Rectangle Type 2"]),
    ("Unique Rectangle Type 3", &["0602"], &["Unique Rectangle"], &["Unique Rectangle Type 3"]),
    ("Unique Rectangle Type 4", &["0603"], &["Unique Rectangle"], &["Unique Rectangle Type 4"]),
    ("BUG Type 1", &["0610"], &["Bivalue Universal Grave"], &["BUG Type 1"]),
    ("X-Chain", &["0701"], &["Forcing Chain"], &["X-Chain", "X-Cycle", "Skyscraper", "Two-String Kite", "Turbot Fish"]),
    ("XY-Chain", &["0702"], &["Forcing Chain"], &["XY-Chain", "XY-Cycle"]),
    ("Continuous Loop", &["0706"], &["Forcing Chain"], &["Continuous Loop", "X-Cycle", "XY-Cycle"]),
    ("Forcing Chain", &["0708"], &["Forcing Chain"], &[]),
    ("XY-Wing", &["0800"], &["XY-Wing"], &[]),
    ("XYZ-Wing", &["0801"], &["XYZ-Wing"], &[]),
    ("W-Wing", &["0803"], &["W-Wing"], &[]),
];

/// Candidates written as digit, row, column.
fn candidates(field: &str) -> Vec<Candidate> {
    let read = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'1'));
        Candidate { cell: Cell::at(row, column, 9), digit: Digit::from_index(digit) }
    };
    let mut candidates: Vec<_> = field.split_whitespace().map(read).collect();
    candidates.sort();
    candidates
}

/// Everything that the techniques of `rungs` find in a case's position.
fn finds(fields: &[&str], rungs: Words) -> Vec<Deduction> {
    let values =
        fields[3].bytes().filter(|&byte| byte != b'+').map(|byte| byte.saturating_sub(b'0'));
    let puzzle = Puzzle::new(Grid::new(&values.collect::<Vec<_>>()).unwrap());
    let mut board = Board::new(Geometry::classic(), &puzzle);
    board.apply(&Deduction::removing(candidates(fields[4])));
    let mut finds = Vec::new();
    for rung in Rung::<NARROW>::LADDER.iter().filter(|rung| rungs.contains(&rung.name.english)) {
        let mut take = |mut find: Deduction, _: Story| {
            find.eliminations.sort();
            finds.push(find);
            GO_ON
        };
        let flow = Pace::finish(&mut Budget::unlimited(), async |pace| {
            rung.search(&board, Breadth::Within(u8::MAX), pace, &mut take).await
        });
        assert_eq!(flow, Ok(GO_ON));
    }
    finds
}

/// Whether a case comes out as listed: found with exactly its result, or for `-x` not at all.
fn passes(fields: &[&str], rungs: Words, names: Words) -> bool {
    let expected = (candidates(fields[5]), candidates(fields[6]).pop());
    let mut finds = finds(fields, rungs);
    finds.retain(|find| names.is_empty() || names.contains(&find.technique().english));
    if fields[1].ends_with("-x") {
        finds.is_empty()
    } else {
        finds.into_iter().any(|find| (find.eliminations, find.placement) == expected)
    }
}

/// Whether each listed elimination is made by some find.
fn is_covered(fields: &[&str], rungs: Words) -> bool {
    let finds = finds(fields, rungs);
    let is_made = |listed| finds.iter().any(|find| find.eliminations.contains(listed));
    candidates(fields[5]).iter().all(is_made)
}

#[test]
fn the_cases_of_each_technique_are_found() {
    let Some(path) = common::shared_data("techniques/reglib-1.3.txt") else { return };
    let file = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let cases = file.lines().filter(|line| line.starts_with(':'));
    let cases: Vec<Vec<&str>> = cases.map(|line| line.split(':').collect()).collect();
    let (mut short, mut sums) = (Vec::new(), (0, 0));
    for &(technique, codes, rungs, names) in TECHNIQUES {
        let own = cases.iter().filter(|case| codes.contains(&case[1].split('-').next().unwrap()));
        let (found, missed): (Vec<_>, Vec<_>) = own.partition(|case| passes(case, rungs, names));
        let (found, total) = (found.len(), found.len() + missed.len());
        println!("{technique:<26}{found:>4} of {total}");
        missed.iter().for_each(|case| println!("    missed {}", case.join(":")));
        sums = (sums.0 + found, sums.1 + total);
        // Of several loops through the same candidates, we find the shortest. The library may list
        // a longer one, whose eliminations then take us more than one step.
        let is_short = match technique {
            "Continuous Loop" => !missed.iter().all(|case| is_covered(case, rungs)),
            _ => 100 * found < 95 * total,
        };
        if total == 0 || is_short {
            short.push(technique);
        }
    }
    println!("{:<26}{:>4} of {}", "all", sums.0, sums.1);
    assert!(short.is_empty(), "under 95%: {short:?}");
}
