//! Ratings against the definition of the scale, so that they are checked without the outside data.
//!
//! Each step of an explanation is rated again by plain code. Patterns, open chains and multiple
//! chains are searched for anew. The other steps are rated from the evidence that they show.
#![cfg(feature = "full")]

mod chains;
mod patterns;
mod position;

use chains::{Fact, ancestors, easiest_multiple_chains, easiest_open_chain, length};
use lowbit_sudoku::{Budget, Candidate, Link, Recipe, Step, explain, generate, rate};
use patterns::PATTERNS;
use position::Position;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Between them, their puzzles take every technique of the scale.
const SEEDS: &[u64] = &[
    0, 1, 2, 3, 7, 8, 9, 11, 12, 13, 23, 24, 44, 51, 53, 54, 66, 67, 72, 77, 88, 107, 132, 143,
    197, 215, 228, 336, 362, 483, 555, 564, 626, 916, 1074, 1274, 1854, 1876, 2167, 3554, 3794,
    3905, 3992, 4217, 4340, 6291, 7231, 10078, 13371,
];

/// The techniques beyond [`PATTERNS`], by how their names start.
#[rustfmt::skip]
const FURTHER: [&str; 21] = [
    "Unique Rectangle", "Unique Rectangle Type 3", "Unique Loop", "Unique Loop Type 3",
    "BUG Type 1", "BUG Type 2", "BUG Type 3", "BUG Type 4", "Aligned Pair", "Aligned Triple",
    "X-Cycle", "XY-Cycle", "Continuous Loop", "X-Chain", "XY-Chain", "Forcing Chain", "Nishio",
    "Cell Forcing", "Region Forcing", "Dynamic Cell", "Dynamic Contradiction",
];

fn tenths(rating: f64) -> u32 {
    (10.0 * rating).round() as u32
}

fn plain(candidate: &Candidate) -> position::Candidate {
    (candidate.cell.index(), usize::from(candidate.digit.get()) - 1)
}

#[test]
fn every_step_has_the_rating_that_the_scale_gives_it() {
    let mut met = BTreeSet::new();
    for &seed in SEEDS {
        let budget = &mut Budget::unlimited();
        let puzzle = generate(&Recipe::new(seed), budget).unwrap();
        let (mut position, mut hardest) = (Position::new(puzzle.givens.values()), (0, ""));
        for step in explain(&puzzle, budget).unwrap() {
            let (rating, expected) = (tenths(step.rating), by_the_scale(&position, &step));
            assert!(expected.contains(&rating), "seed {seed}: {expected:?} for {}", step.text);
            met.insert(step.technique);
            if rating > hardest.0 {
                hardest = (rating, step.technique);
            }
            step.placements.iter().for_each(|placed| position.place(plain(placed)));
            step.eliminations.iter().for_each(|gone| position.remove(plain(gone)));
        }
        assert!(position.0.iter().all(Vec::is_empty), "seed {seed}");
        let rated = rate(&puzzle, budget).unwrap();
        assert_eq!((tenths(rated.rating), rated.technique), hardest, "seed {seed}");
    }
    let mut missed = Vec::from_iter(PATTERNS.map(|pattern| pattern.1).into_iter().chain(FURTHER));
    // Where three lines cross three boxes, a claim that frees a digit always has a pointing that does.
    missed.retain(|&name| name != "Direct Claiming");
    missed.retain(|start| !met.iter().any(|name| name.starts_with(start)));
    assert!(missed.is_empty(), "never taken: {missed:?}");
}

/// The rating that the step must have. Only for dynamic chains in several branches is it a range.
fn by_the_scale(position: &Position, step: &Step) -> RangeInclusive<u32> {
    let (name, exactly) = (step.technique, |rating| rating..=rating);
    let pattern = PATTERNS.iter().find(|(.., is_there)| is_there(position));
    if name.starts_with("Unique") && pattern.is_none_or(|pattern| pattern.0 > 45) {
        let cells = cells_between(step, "If ", " held only");
        return exactly(45 + [0, 1, 2].get(cells / 2 - 2).unwrap_or(&5) + subset(step));
    }
    if let Some(&(rating, expected, _)) = pattern {
        assert_eq!(name, expected, "{}", step.text);
        return exactly(rating);
    }
    match name {
        "BUG Type 1" => return exactly(56),
        _ if name.starts_with("BUG") => return exactly(57 + subset(step)),
        "Aligned Pair Exclusion" => return exactly(62),
        _ => {}
    }
    let open_chain = easiest_open_chain(position);
    if name.ends_with("Cycle") || name == "Continuous Loop" {
        let rating = of_cycle(&step.links);
        assert!(open_chain.is_none_or(|open| rating <= open), "{}", step.text);
        return exactly(rating);
    }
    match (open_chain, name) {
        (Some(rating), _) => exactly(rating),
        (_, "Aligned Triple Exclusion") => exactly(75),
        (_, "Nishio") => exactly(75 + of_contradiction(step)),
        _ => easiest_multiple_chains(position).map_or_else(|| of_dynamic_chains(step), exactly),
    }
}

/// How many cells the text names between two of its words.
fn cells_between(step: &Step, before: &str, after: &str) -> usize {
    let Some((_, rest)) = step.text.split_once(before) else { return 0 };
    let words = rest.split_once(after).unwrap().0.split(' ');
    words.filter(|word| word.starts_with('r')).count()
}

/// What type 3 adds: a tenth for a pair, two for a triple, three for a quad.
fn subset(step: &Step) -> u32 {
    // The ways out of the pattern count as one more cell of a naked subset.
    let naked = 1 + cells_between(step, " With ", ", that cell");
    naked.max(cells_between(step, "the other one and ", " for ")) as u32 - 1
}

fn of_cycle(links: &[Link]) -> u32 {
    let one_digit = links.iter().all(|link| link.from.digit == link.to.digit);
    let cells_only = links.iter().all(|link| !link.strong || link.from.cell == link.to.cell);
    length(links.len()) + if one_digit || cells_only { 65 } else { 70 }
}

fn inferences(step: &Step) -> Vec<(Fact, Fact)> {
    let facts = |it: &Link| ((plain(&it.from), !it.strong), (plain(&it.to), it.strong));
    step.links.iter().map(facts).collect()
}

fn facts(links: &[(Fact, Fact)]) -> BTreeSet<Fact> {
    links.iter().flat_map(|&(from, to)| [from, to]).collect()
}

/// The length of the two chains that make one candidate both true and false.
fn of_contradiction(step: &Step) -> u32 {
    let links = inferences(step);
    let facts = facts(&links);
    let torn = facts.iter().filter(|&&(candidate, holds)| facts.contains(&(candidate, !holds)));
    length(torn.map(|&fact| ancestors(&links, fact)).sum())
}

fn of_dynamic_chains(step: &Step) -> RangeInclusive<u32> {
    assert!(step.technique.starts_with("Dynamic"), "{}", step.text);
    if step.technique.contains("Contradiction") {
        return 85 + of_contradiction(step)..=85 + of_contradiction(step);
    }
    // The drawing shows once what several branches share.
    let (drawn, branches) = (facts(&inferences(step)).len(), step.text.matches("If ").count());
    85 + length(drawn)..=85 + length(drawn * branches)
}
