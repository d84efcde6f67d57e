//! Random mixes of rules, against the naive solver and against planted solutions.

use crate::oracle::Case;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..count).collect();
        (0..count).for_each(|at| items.swap(at, self.below(at + 1)));
        items
    }
}

/// A blank grid with boxes of any shape that fits, and perhaps diagonals and chess rules.
fn random_shape(size: usize, odds: usize, dice: &mut Dice) -> Case {
    let heights: Vec<usize> = (1..size).filter(|&rows| size.is_multiple_of(rows)).collect();
    let blank = Case::blank(size, heights[dice.below(heights.len())]);
    let [down, up, knight, king] = [(); 4].map(|()| dice.one_in(odds));
    Case { down, up, knight, king, ..blank }
}

/// Adds regions and cages that `solution` obeys.
fn add_groups(case: &mut Case, solution: &[u8], dice: &mut Dice) {
    let (size, cells) = (case.size, solution.len());
    let any_cell_of = |digit: u8, dice: &mut Dice| {
        (0..cells).filter(|&cell| solution[cell] == digit).nth(dice.below(size)).unwrap()
    };
    if dice.one_in(3) {
        let mut regions: Vec<u16> = (0..cells).map(|cell| 7 * case.block(cell) + 3).collect();
        for digit in 1..=size as u8 {
            regions.swap(any_cell_of(digit, dice), any_cell_of(digit, dice));
        }
        case.regions = Some(regions);
    }
    while dice.one_in(4) {
        case.extra_regions.push((1..=size as u8).map(|digit| any_cell_of(digit, dice)).collect());
    }
    if dice.one_in(2) {
        add_cages(case, solution, 2 + dice.below(size - 1), dice);
        if dice.one_in(2) {
            case.cages.retain(|_| !dice.one_in(3));
        }
    }
}

/// Covers the grid with cages of at most `most` cells.
fn add_cages(case: &mut Case, solution: &[u8], most: usize, dice: &mut Dice) {
    let (size, mut free) = (case.size, vec![true; solution.len()]);
    while let Some(first) = free.iter().position(|&free| free) {
        let mut cage = Vec::new();
        let mut next = first;
        for _ in 0..4 * most {
            let repeats = cage.iter().any(|&cell| solution[cell] == solution[next]);
            if free[next] && !repeats && cage.len() < most {
                free[next] = false;
                cage.push(next);
            }
            let step = [1, size, solution.len() - 1][dice.below(3)];
            next = (cage[dice.below(cage.len())] + step) % solution.len();
        }
        case.cages.push((cage.iter().map(|&cell| u16::from(solution[cell])).sum(), cage));
    }
}

/// A small puzzle, mostly built around a solution, and sometimes spoilt.
fn small_case(dice: &mut Dice) -> Case {
    let size = [4, 4, 5, 6, 6][dice.below(5)];
    let mut case = random_shape(size, 5, dice);
    case.givens.splice(..size, dice.shuffled(size).iter().map(|&digit| digit as u8 + 1));
    let mut solutions = case.solve_naively(3000).0;
    if !solutions.is_empty() {
        let solution = solutions.swap_remove(dice.below(solutions.len()));
        add_groups(&mut case, &solution, dice);
        let share = 2 + dice.below(if size == 4 { 20 } else { 4 });
        case.givens = solution.iter().map(|&it| if dice.one_in(share) { it } else { 0 }).collect();
    }
    while dice.one_in(3) {
        case.banned.push((dice.below(size * size), 1 + dice.below(size) as u8));
    }
    if dice.one_in(8) {
        case.givens[dice.below(size * size)] = 1 + dice.below(size) as u8;
    }
    if let Some((sum, cells)) = case.cages.last_mut().filter(|_| dice.one_in(4)) {
        *sum = dice.shuffled(size)[..cells.len()].iter().map(|&digit| digit as u16 + 1).sum();
    }
    case
}

#[test]
fn small_grids_have_the_solutions_of_the_naive_solver() {
    let mut seen = [0; 3];
    for seed in 0..1500 {
        let case = small_case(&mut Dice::new(seed));
        let (expected, true) = case.solve_naively(100_000) else { continue };
        let mut found = case.solve(usize::MAX);
        assert_eq!(found, case.solve_in_slices(usize::MAX, 1 + seed % 3), "seed {seed}");
        found.sort();
        assert_eq!(found, expected, "seed {seed}: {case:?}");
        seen[expected.len().min(2)] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 200), "too few of some verdict: {seen:?}");
}

#[test]
fn every_size_finds_a_planted_solution() {
    let mut complete = 0;
    for seed in 0..88 {
        let (size, dice) = (4 + seed as usize % 22, &mut Dice::new(seed));
        let mut case = random_shape(size, usize::MAX, dice);
        let (rows, digits) = (case.box_rows, dice.shuffled(size));
        let pattern = |row, column| (row % rows * (size / rows) + row / rows + column) % size;
        let digit = |cell| digits[pattern(cell / size, cell % size)] as u8 + 1;
        let solution: Vec<u8> = (0..size * size).map(digit).collect();
        add_groups(&mut case, &solution, dice);
        case.givens = solution.iter().map(|&it| if dice.below(5) < 2 { 0 } else { it }).collect();
        let found = case.solve(20);
        assert!(found.contains(&solution) || found.len() == 20, "seed {seed}: {case:?}");
        complete += usize::from(found.len() < 20);
    }
    assert!(complete > 60, "only {complete} searches ran to the end");
}

/// With no givens, these take many conflicts, and so test the explanations of the sums.
#[test]
fn loose_killers_count_the_same_when_turned_over() {
    for seed in 0..12 {
        let dice = &mut Dice::new(seed);
        let mut case = Case::blank(9, 3);
        case.givens[dice.below(81)] = 1 + dice.below(9) as u8;
        let solution = case.solve(1).remove(0);
        case.givens.fill(0);
        add_cages(&mut case, &solution, 4, dice);
        let mut found = case.solve(usize::MAX);
        assert!(found.contains(&solution), "seed {seed}");
        for (sum, cells) in &mut case.cages {
            *sum = 10 * cells.len() as u16 - *sum;
            cells.iter_mut().for_each(|cell| *cell = 80 - *cell);
        }
        let turn_back = |it: &Vec<u8>| it.iter().rev().map(|digit| 10 - digit).collect();
        let mut turned: Vec<Vec<u8>> = case.solve(usize::MAX).iter().map(turn_back).collect();
        found.sort();
        turned.sort();
        assert!(found == turned, "seed {seed}: {} and {}", found.len(), turned.len());
    }
}

#[test]
fn a_cage_with_too_many_combinations_to_list_still_adds_up() {
    for (cells, sum) in [(12, 156), (12, 80), (24, 310), (25, 325)] {
        let mut case = Case::blank(25, 5);
        case.cages.push((sum, (0..cells).map(|at| 26 * at).collect()));
        assert_eq!(case.solve(2).len(), 2);
    }
}
