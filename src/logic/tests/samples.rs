//! Puzzles for the tests.

use crate::constraint::{Automaton, Constraint, Kind, Layout, Origin, Relation, Sum, Wording};
use crate::generate::{Recipe, generate};
use crate::grid::{Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Cage;
use crate::solve::{Budget, solve};

pub fn made(recipe: &Recipe) -> Puzzle {
    generate(recipe, &mut Budget::unlimited()).unwrap()
}

pub fn solution_of(puzzle: &Puzzle) -> Grid {
    solve(puzzle).unwrap().solution.unwrap()
}

/// Adds cages of up to three cells along the columns, some of them across the edge of a box.
pub fn caged(mut puzzle: Puzzle) -> Puzzle {
    let (solution, size) = (solution_of(&puzzle), puzzle.size());
    let cage = |cells: &[Cell]| {
        let sum = cells.iter().map(|cell| u16::from(solution.values()[cell.index()])).sum();
        Cage { sum, cells: cells.to_vec() }
    };
    let column = |column: usize| {
        let cells: Vec<_> = (0..size).map(|row| Cell::at(row, column, size)).collect();
        cells.chunks(2 + column % 2).map(cage).collect::<Vec<_>>()
    };
    puzzle.rules.cages = (0..size).flat_map(column).collect();
    puzzle
}

/// Adds constraints of the other kinds, which `solution` obeys: one on three cells of each row.
pub fn add_lines(layout: &mut Layout, solution: &Grid) {
    let size = layout.size;
    let value = |cell: &Cell| solution.values()[cell.index()];
    for row in 0..size {
        let mut cells = Vec::from_iter((row..row + 3).map(|at| Cell::at(row, at % size, size)));
        cells.sort_by_key(value);
        let [a, b, c] = [0, 1, 2].map(|at| value(&cells[at]));
        let kind = match row % 4 {
            0 => Kind::Pair(Relation::new(size, &|a, b| a < b)),
            1 => {
                Kind::Sum(Sum { added: 2, total: i32::from(a + b) - i32::from(c), distinct: false })
            }
            2 => Kind::Allowed(DigitSet::all(c.into())),
            _ => {
                let add = |rest, digit| Some((rest + digit) % 3);
                Kind::Automaton(Automaton::new(size, 3, &add, &|rest| {
                    rest == usize::from(a + b + c) % 3
                }))
            }
        };
        let clue = Origin::of_whole_board(
            "sample",
            &Wording {
                name: || phrase!("technique-clue"),
                meaning: || phrase!("diagnosis-unique"),
            },
        );
        layout.clues.push(if row < 4 { Origin { cells: cells.clone(), ..clue } } else { clue });
        layout.constraints.push(Constraint { clue: layout.clues.len() - 1, cells, kind });
    }
}
