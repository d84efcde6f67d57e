//! New puzzles, through the public interface.
#![cfg(feature = "full")]

use Difficulty::{Diabolical, Easy, Hard, Medium};
use lowbit_sudoku::{BoxShape, Budget, Diagonals, Difficulty, ErrorCode, Grid, Puzzle, Recipe};
use lowbit_sudoku::{Status, Symmetry, generate, generate_many, rate, solve};

type Image = fn(usize, usize) -> (usize, usize);

/// Each symmetry with maps of row and column in a 9×9 that must keep its pattern.
const SYMMETRIES: [(&str, &[Image]); 8] = [
    ("none", &[]),
    ("rotational", &[|r, c| (8 - r, 8 - c)]),
    ("quarter", &[|r, c| (c, 8 - r)]),
    ("mirror", &[|r, c| (r, 8 - c)]),
    ("flip", &[|r, c| (8 - r, c)]),
    ("diagonal", &[|r, c| (c, r)]),
    ("antidiagonal", &[|r, c| (8 - c, 8 - r)]),
    ("full", &[|r, c| (c, r), |r, c| (r, 8 - c)]),
];

fn recipe(seed: u64, change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut recipe = Recipe::new(seed);
    change(&mut recipe);
    recipe
}

fn made(recipe: &Recipe) -> Puzzle {
    let puzzle = generate(recipe, &mut Budget::unlimited()).unwrap();
    assert_eq!(solve(&puzzle).unwrap().status, Status::Unique, "{recipe:?}");
    assert_eq!((puzzle.size(), &puzzle.rules), (recipe.size, &recipe.rules));
    puzzle
}

fn refusal(recipe: &Recipe) -> (ErrorCode, String) {
    let error = generate(recipe, &mut Budget::unlimited()).unwrap_err();
    (error.code, error.message)
}

#[test]
fn every_difficulty_comes_in_every_symmetry() {
    for (name, images) in SYMMETRIES {
        let symmetry: Symmetry = name.parse().unwrap();
        assert_eq!(symmetry.to_string(), name);
        for (seed, wanted) in (0..).zip([Easy, Medium, Hard, Diabolical].repeat(4)) {
            let puzzle =
                made(&recipe(seed, |it| (it.difficulty, it.symmetry) = (Some(wanted), symmetry)));
            assert_eq!(rate(&puzzle, &mut Budget::unlimited()).unwrap().difficulty, wanted);
            let is_given =
                |(row, column): (usize, usize)| puzzle.givens.values()[9 * row + column] != 0;
            for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
                assert!(
                    images
                        .iter()
                        .all(|image| is_given(image(row, column)) == is_given((row, column)))
                );
            }
        }
    }
}

#[test]
fn unrated_puzzles_are_minimal() {
    for seed in 0..300 {
        let givens = made(&Recipe::new(seed)).givens;
        for cell in (0..81).filter(|&cell| givens.values()[cell] != 0) {
            let mut fewer = givens.values().to_vec();
            fewer[cell] = 0;
            let answer = solve(&Grid::new(&fewer).unwrap().into()).unwrap();
            assert_eq!(answer.status, Status::Multiple, "{givens} without cell {cell}");
        }
    }
}

#[test]
fn many_are_the_same_as_one_by_one() {
    let recipes = [
        (Recipe::new(u64::MAX - 5), 2100),
        (recipe(1, |it| it.symmetry = Symmetry::Rotational), 300),
        (recipe(1, |it| it.difficulty = Some(Hard)), 5),
        (recipe(1, |it| it.size = 6), 5),
        (Recipe::new(1), 0),
    ];
    for (mut recipe, count) in recipes {
        let puzzles = generate_many(&recipe, count, &mut Budget::unlimited()).unwrap();
        assert_eq!(puzzles.len(), count);
        for puzzle in puzzles {
            assert_eq!(puzzle, made(&recipe));
            recipe.seed = recipe.seed.wrapping_add(1);
        }
    }
}

/// People keep and share seeds, so these must hold on every target and in every release.
#[test]
fn seeds_keep_their_puzzles() {
    let pinned = [
        (
            Recipe::new(0),
            ".........162....7.7..5..2........61..4......5...6.7.4.8.69....2.3..1...8...26.3..",
        ),
        (
            recipe(1, |it| it.difficulty = Some(Easy)),
            "86..2........6...7.5...81.29475..81..8..79..5..2...........7.9.....9132..........",
        ),
        (
            recipe(2, |it| (it.difficulty, it.symmetry) = (Some(Hard), Symmetry::Rotational)),
            "...2...8..34..15..81..5..7..7.9....3.6.....5.3....2.1..2..7..36..75..19..8...4...",
        ),
        (
            recipe(u64::MAX, |it| it.difficulty = Some(Diabolical)),
            ".9..63........43...1..5.29...2......57.4.......3.9.5...3...716..........8.4.....3",
        ),
        (recipe(4, |it| it.size = 6), ".....1..64...1..2.3......2...6..4..."),
        (
            recipe(5, |it| it.rules.diagonals = Some(Diagonals::Both)),
            ".92.73...........236.......85.....91.........9........1.......54.......3..3.82...",
        ),
        // Filling these grids takes long searches, so they rest on the engine's order and its nodes.
        (
            recipe(6, |it| (it.rules.anti_knight, it.rules.anti_king) = (true, true)),
            "..4................1............1....87.........5......3............9.....2......",
        ),
        (
            recipe(7, |it| (it.size, it.difficulty) = (16, Some(Easy))),
            ".3..BA8.DF.E12...BDE..3.52.....G..C7.6..3....F.EG1.89....7.AC...\
             C86..7DG9E.......53.82...G..E..99.2.....8...3............6..4.B.\
             .27.G......5.146.E..7....1.D8...B.9C.81.2.....E3.4.3.5C2...8...A\
             EF...D4..5.2...B......E....3FD...G...F.9..B6...46..4....7.9...A2",
        ),
    ];
    let (recipes, grids): (Vec<_>, Vec<_>) = pinned.into_iter().unzip();
    assert_eq!(Vec::from_iter(recipes.iter().map(|it| made(it).givens.to_string())), grids);
}

#[test]
fn other_sizes_and_rules_have_one_solution() {
    for size in [4, 6, 8, 10, 12, 16] {
        made(&recipe(3, |it| (it.size, it.symmetry) = (size, Symmetry::Rotational)));
    }
    let shifted =
        |size: u16| (0..size * size).map(|cell| (cell / size + cell % size) % size).collect();
    made(&recipe(3, |it| (it.size, it.rules.regions) = (7, Some(shifted(7)))));
    made(&recipe(3, |it| {
        (it.size, it.rules.box_shape) = (6, Some(BoxShape { rows: 3, columns: 2 }))
    }));
    made(&recipe(3, |it| {
        (it.rules.diagonals, it.difficulty) = (Some(Diagonals::Both), Some(Easy))
    }));
    made(&recipe(3, |it| (it.rules.anti_knight, it.rules.anti_king) = (true, true)));
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    let sized = |size| refusal(&recipe(0, |it| it.size = size));
    assert_eq!(
        sized(25),
        (ErrorCode::Unsupported, "New puzzles are 4×4 to 16×16, not 25×25.".into())
    );
    for size in [0, 3, 7, usize::MAX] {
        assert_eq!(sized(size).0, ErrorCode::InvalidArgument, "{size}");
    }
    let no_grid = recipe(0, |it| (it.size, it.rules.anti_king) = (4, true));
    assert_eq!(refusal(&no_grid), (ErrorCode::GaveUp, "No grid obeys these rules.".into()));
    let (code, message) =
        refusal(&recipe(0, |it| (it.size, it.difficulty) = (4, Some(Diabolical))));
    assert_eq!(code, ErrorCode::GaveUp);
    assert!(message.contains("no diabolical 4×4 puzzle"), "{message}");
    assert!("tricky".parse::<Difficulty>().unwrap_err().message.contains("easy, medium"));
    assert!("round".parse::<Symmetry>().unwrap_err().message.contains("none, rotational"));
}

#[test]
fn a_budget_stops_the_work_or_changes_nothing() {
    for recipe in [recipe(9, |it| it.difficulty = Some(Hard)), recipe(9, |it| it.size = 6)] {
        let mut outcomes = [0, 0];
        for nodes in (0..22).map(|power| 1 << power) {
            let mut budget = Budget::new(nodes);
            let result = generate(&recipe, &mut budget);
            outcomes[usize::from(result.is_ok())] += 1;
            match result {
                Ok(puzzle) => assert_eq!(puzzle, made(&recipe)),
                Err(error) => assert_eq!((error.code, budget.left()), (ErrorCode::GaveUp, 0)),
            }
        }
        assert!(!outcomes.contains(&0), "{outcomes:?}");
    }
}
