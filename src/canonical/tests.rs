//! Against brute force over every arrangement.

use super::canonical;
use crate::error::ErrorCode;
use crate::grid::{BoxShape, Grid};
use crate::puzzle::Puzzle;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const FULL: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Every order of `groups` × `lines` lines that keeps each group together.
fn orders(groups: usize, lines: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for place in 0..groups * lines {
        let longer = |order: &Vec<usize>| {
            let fits = |line: &usize| {
                !order.contains(line)
                    && (place % lines == 0 || order[place - 1] / lines == line / lines)
            };
            let with = |line| [&order[..], &[line]].concat();
            (0..groups * lines).filter(fits).map(with).collect::<Vec<_>>()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders
}

/// The least grid, and the number of arrangements tried.
fn brute_force(cells: &[u8], height: usize, width: usize) -> (Vec<u8>, usize) {
    let size = height * width;
    let (row_orders, column_orders) = (orders(width, height), orders(height, width));
    let (mut least, mut tried) = (vec![u8::MAX; cells.len()], 0);
    for &(down, right) in &[(size, 1), (1, size)][..if height == width { 2 } else { 1 }] {
        for rows in &row_orders {
            for columns in &column_orders {
                let (mut labels, mut labelled, mut is_less) = ([0; 10], 0, false);
                let (mut row, mut column) = (0, 0);
                for known in &mut least {
                    let digit = usize::from(cells[rows[row] * down + columns[column] * right]);
                    (row, column) =
                        if column + 1 < size { (row, column + 1) } else { (row + 1, 0) };
                    if digit != 0 && labels[digit] == 0 {
                        labelled += 1;
                        labels[digit] = labelled;
                    }
                    is_less |= labels[digit] < *known;
                    if !is_less && labels[digit] > *known {
                        break;
                    }
                    *known = labels[digit];
                }
                tried += 1;
            }
        }
    }
    (least, tried)
}

fn of(cells: &[u8]) -> Vec<u8> {
    canonical(&Grid::new(cells).unwrap().into()).unwrap().values().into()
}

/// Parts of a solution, sparse to full, and then digits that clash.
fn check_9x9(rounds: u64) {
    for seed in 0..rounds {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for (kept, has_clashes) in [(4, false), (17, false), (26, false), (81, false), (30, true)] {
            let cell = |digit: u8| match random.next_u32() {
                draw if draw % 81 >= kept => 0,
                draw if has_clashes => (draw / 81 % 3) as u8 + 1,
                _ => digit - b'0',
            };
            let cells: Vec<u8> = FULL.bytes().map(cell).collect();
            assert_eq!((of(&cells), 3_359_232), brute_force(&cells, 3, 3), "{cells:?}");
        }
    }
}

#[test]
fn a_9x9_is_the_least_of_all_its_arrangements() {
    check_9x9(1);
}

#[test]
#[ignore = "the long form"]
fn many_9x9s_are_the_least_of_all_their_arrangements() {
    check_9x9(200);
}

#[test]
fn smaller_grids_of_any_digits_are_the_least_of_all_their_arrangements() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (height, width, rounds) in [(2, 2, 500), (2, 3, 200), (2, 4, 4)] {
        let size = (height * width) as u32;
        for round in 0..rounds {
            let (digits, rarity) = (size - round % size, 1 + round % 5);
            let mut cell = |_| match random.next_u32() {
                draw if draw % rarity == 0 => (draw / rarity % digits) as u8 + 1,
                _ => 0,
            };
            let cells: Vec<u8> = (0..size * size).map(&mut cell).collect();
            assert_eq!(of(&cells), brute_force(&cells, height, width).0, "{cells:?}");
        }
    }
}

#[test]
fn grids_whose_arrangements_all_tie_are_their_own_form() {
    let last_row: Vec<u8> = [0; 72].into_iter().chain(1..=9).collect();
    for cells in [vec![0; 81], vec![1; 81], last_row] {
        assert_eq!(of(&cells), cells);
    }
}

#[test]
fn tall_boxes_are_turned_and_other_rules_refused() {
    let wide: Vec<u8> = (0..36).map(|cell| if cell % 5 < 2 { cell % 6 + 1 } else { 0 }).collect();
    let turned: Vec<u8> = (0..36).map(|cell| wide[cell % 6 * 6 + cell / 6]).collect();
    let mut puzzle = Puzzle::new(Grid::new(&turned).unwrap());
    puzzle.rules.box_shape = Some(BoxShape { rows: 3, columns: 2 });
    assert_eq!(canonical(&puzzle).unwrap().values(), brute_force(&wide, 2, 3).0);
    puzzle.rules.anti_king = true;
    assert_eq!(canonical(&puzzle).unwrap_err().code, ErrorCode::Unsupported);
}
