//! Hill-climbs for 9×9 grids that are slow, by node count.
//!
//! `cargo run --release --example climb [ROUNDS [SEED]]`
//!
//! Prints the worst grid of each family in each engine: the columns of `tests/data/climbed.tsv`,
//! then the family, the nodes and the time.

use lowbit_sudoku::{Budget, DigitSet, Grid, Puzzle, Search, Status};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use std::time::Instant;

type Cells = [u8; 81];

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    /// The band engine with its hand-over, as any plain grid meets it. The sliced engine walks the
    /// same kind of tree.
    Band,
    General,
}

/// Where climbs start, and which verdicts they keep to.
struct Family {
    name: &'static str,
    starts: &'static [&'static str],
    keeps: fn(Status) -> bool,
    steps: usize,
}

const SPARSE: &[&str] = &[
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".1......8...2.........5.......84...3.................66.83...........1........4..",
    "....2....6.4...7......8...............2.........6...8.....5.......7.......34.....",
    "...2.................46.........9..326......8.4.62.........7.........9.....9.....",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
];
const HARD: &[&str] = &[
    "..5..4....2..9...4.9.32...5.5...3..9..891...........6........5..1.4....25.9..27..",
    ".6.4.3.2.2...6.....3...8.6...........8..4..9.7..8.9.....1.3............5.9.6.2.3.",
    ".......9.....6...5.8...27...7...83..1...9....4..5...61.4..3......72..4..8.2..4...",
    ".42.6..7.9.......5.6..7..2.61..2..4...3..1......6..1....6....8.7...8.2...8....7.4",
];
const FAMILIES: [Family; 3] = [
    Family { name: "sparse", starts: SPARSE, keeps: |it| it != Status::None, steps: 4000 },
    Family { name: "unsolvable", starts: SPARSE, keeps: |it| it == Status::None, steps: 12_000 },
    Family { name: "hardest-like", starts: HARD, keeps: |_| true, steps: 4000 },
];

fn main() -> Result<(), std::num::ParseIntError> {
    let argument = |at, default| std::env::args().nth(at).map_or(Ok(default), |it| it.parse());
    let (rounds, seed) = (argument(1, 5)?, argument(2, 1)?);
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    for (engine, name) in [(Engine::Band, "band"), (Engine::General, "general")] {
        for family in &FAMILIES {
            let starts = family.starts.iter().cycle().take(rounds as usize);
            let peaks = starts.map(|start| climb(engine, family, read(start), &mut dice));
            let Some((nodes, cells)) = peaks.max() else { continue };
            let times = (0..20).map(|_| {
                let start = Instant::now();
                judge(engine, &cells);
                start.elapsed()
            });
            let time = times.min().unwrap_or_default();
            let solutions = match judge(engine, &cells).0 {
                Status::None => 0,
                Status::Unique => 1,
                _ => 2,
            };
            let (grid, family) = (grid(&cells), family.name);
            println!("{grid}\t{solutions}\t{name}\t{family}\t{nodes} nodes\t{time:.2?}");
        }
    }
    Ok(())
}

/// The most nodes seen on a walk that may step down a little, and the grid that took them.
fn climb(engine: Engine, family: &Family, mut cells: Cells, dice: &mut Dice) -> (u64, Cells) {
    let (status, nodes) = judge(engine, &cells);
    let mut height = if (family.keeps)(status) { nodes } else { 0 };
    let mut peak = (height, cells);
    for _ in 0..family.steps {
        let mut next = cells;
        for _ in 0..=dice.below(3) {
            mutate(&mut next, dice);
        }
        let (status, nodes) = judge(engine, &next);
        if (family.keeps)(status) && nodes * 10 >= height * 9 && nodes * 3 >= peak.0 * 2 {
            (height, cells) = (nodes, next);
            peak = peak.max((height, cells));
        }
    }
    peak
}

/// Changes a given, or turns the grid into an equivalent one that the search meets in another order.
fn mutate(cells: &mut Cells, dice: &mut Dice) {
    let given = (dice.below(81)..).map(|at| at % 81).take(81).find(|&at| cells[at] != 0);
    let (given, digit, other_digit) = (given.unwrap_or(0), dice.digit(), dice.digit());
    let band = 3 * dice.below(3);
    let (line, other_line) = (band + dice.below(3), band + dice.below(3));
    match dice.below(7) {
        0 => cells[given] = 0,
        1 => cells[given] = digit,
        2 => cells[dice.below(81)] = digit,
        3 => cells.swap(given, dice.below(81)),
        4 => (0..9).for_each(|i| cells.swap(9 * line + i, 9 * other_line + i)),
        5 => (0..9).for_each(|i| cells.swap(9 * i + line, 9 * i + other_line)),
        _ => {
            for cell in cells.iter_mut().filter(|cell| [digit, other_digit].contains(cell)) {
                *cell = digit + other_digit - *cell;
            }
        }
    }
}

/// The engine's verdict and nodes.
fn judge(engine: Engine, cells: &Cells) -> (Status, u64) {
    let mut puzzle = Puzzle::new(grid(cells));
    // Candidates that rule nothing out keep the puzzle from the fast engines.
    puzzle.candidates = (engine == Engine::General).then(|| vec![DigitSet::all(9); 81]);
    let mut budget = Budget::unlimited();
    let status = Search::new(&puzzle).expect("the rules are classic").verdict(&mut budget).status;
    (status, Budget::unlimited().left() - budget.left())
}

fn grid(cells: &Cells) -> Grid {
    Grid::new(cells).expect("81 digits make a grid")
}

fn read(line: &str) -> Cells {
    std::array::from_fn(|at| line.as_bytes()[at].saturating_sub(b'0'))
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn digit(&mut self) -> u8 {
        1 + self.below(9) as u8
    }
}
