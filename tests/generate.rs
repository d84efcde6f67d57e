//! New puzzles, through the public interface.
#![cfg(feature = "full")]

use Difficulty::{Diabolical, Easy, Hard, Medium};
use lowbit_sudoku::{BoxShape, Budget, Diagonals, Difficulty, ErrorCode, Grid, Puzzle, Recipe};
use lowbit_sudoku::{PuzzleKind, Status, Symmetry, explain, generate, generate_many, rate, solve};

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

fn clues(puzzle: &Puzzle) -> usize {
    puzzle.givens.values().iter().filter(|&&digit| digit != 0).count()
}

#[test]
fn the_number_of_clues_is_exact_and_keeps_the_difficulty() {
    let asked = [(21, None), (80, None), (24, Some(Easy)), (45, Some(Easy)), (34, Some(Hard))];
    for (seed, (count, wanted)) in (0..).zip(asked) {
        let puzzle = made(&recipe(seed, |it| (it.clues, it.difficulty) = (Some(count), wanted)));
        assert_eq!(clues(&puzzle), count);
        let rated = rate(&puzzle, &mut Budget::unlimited()).unwrap().difficulty;
        assert_eq!(rated, wanted.unwrap_or(rated));
    }
    for (size, count) in [(4, 8), (6, 20), (9, 36)] {
        for (name, _) in SYMMETRIES {
            let mut gentle = recipe(1, |it| (it.size, it.gentle) = (size, true));
            (gentle.difficulty, gentle.symmetry) = (Some(Easy), name.parse().unwrap());
            assert_eq!(clues(&made(&gentle)), count, "{name}");
        }
    }
}

#[test]
fn impossible_numbers_of_clues_are_refused_before_any_search() {
    for (count, symmetry, words) in [
        (16, Symmetry::None, "fewer than 17"),
        (17, Symmetry::Rotational, "Ask for 22 or more"),
        (30, Symmetry::Quarter, "Ask for 29 or 32"),
        (81, Symmetry::None, "at most 80"),
    ] {
        let asked = recipe(0, |it| (it.clues, it.symmetry) = (Some(count), symmetry));
        let error = generate(&asked, &mut Budget::new(0)).unwrap_err();
        assert!(error.message.contains(words), "{error}");
    }
}

/// Whether the cells hang together by their edges.
fn is_one_piece(cells: &[usize], size: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|&&it| !reached.contains(&it) && reached.iter().any(|&at| touch(at, it)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn killers_and_jigsaws_are_symmetric_pieces_that_need_no_trial() {
    let levels = [(4, Easy), (6, Medium), (9, Easy), (9, Medium), (9, Hard), (9, Diabolical)];
    for (seed, (size, wanted)) in (0..).zip(levels) {
        for kind in [PuzzleKind::Killer, PuzzleKind::Jigsaw] {
            let mut asked = recipe(seed, |it| (it.size, it.kind) = (size, kind));
            asked.difficulty = Some(wanted);
            let puzzle = generate(&asked, &mut Budget::unlimited()).unwrap();
            assert_eq!(solve(&puzzle).unwrap().status, Status::Unique, "{asked:?}");
            let steps = explain(&puzzle, &mut Budget::unlimited()).unwrap();
            assert!(steps.iter().all(|step| step.id != "trial"), "{asked:?}");
            let hardest = steps.iter().map(|step| step.rating).fold(0.0, f64::max);
            let ratings = match wanted {
                Easy => 0.0..1.5,
                Medium => 1.5..2.5,
                Hard => 2.5..5.0,
                _ => 5.0..10.0,
            };
            assert!(ratings.contains(&hardest), "{hardest} {asked:?}");

            let all = 0..size * size;
            let cages = puzzle.rules.cages.iter();
            let mut pieces: Vec<Vec<usize>> =
                cages.map(|cage| cage.cells.iter().map(|cell| cell.index()).collect()).collect();
            if let Some(regions) = &puzzle.rules.regions {
                let cells = |region| all.clone().filter(|&it| regions[it] == region).collect();
                pieces.extend((0..size as u16).map(cells));
            }
            assert_eq!(pieces.iter().map(Vec::len).sum::<usize>(), all.end);
            for piece in &pieces {
                let turned: Vec<_> = piece.iter().rev().map(|cell| all.end - 1 - cell).collect();
                assert!(piece.len() > 1 && is_one_piece(piece, size) && pieces.contains(&turned));
            }
        }
    }
}

#[test]
fn a_week_of_days_runs_from_easy_to_diabolical() {
    // 26 February 2024 was a Monday.
    let days = ["2024-02-26", "2024-02-29", "2024-03-01", "2024-03-03"];
    let levels = days.map(|day| Recipe::of_day(day).unwrap().difficulty.unwrap());
    assert_eq!(levels, [Easy, Medium, Hard, Diabolical]);
    for day in ["2023-02-29", "2100-02-29", "2024-13-01", "26/02/2024", ""] {
        assert_eq!(Recipe::of_day(day).unwrap_err().code, ErrorCode::InvalidArgument, "{day}");
    }
}

/// `tests/js/publish.test.js` holds WebAssembly to the same.
#[test]
fn days_and_the_seeds_of_other_kinds_keep_their_puzzles() {
    let six = |kind, wanted| {
        let asked = recipe(1, |it| (it.size, it.kind, it.difficulty) = (6, kind, Some(wanted)));
        generate(&asked, &mut Budget::unlimited()).unwrap()
    };
    let sums: Vec<_> = six(PuzzleKind::Killer, Hard).rules.cages.iter().map(|it| it.sum).collect();
    assert_eq!(sums, [12, 14, 5, 13, 3, 11, 5, 4, 5, 9, 16, 11, 8, 10]);
    assert_eq!(
        six(PuzzleKind::Jigsaw, Medium).givens.to_string(),
        "...2...6......4....2.3..........5..."
    );
    assert_eq!(
        made(&Recipe::of_day("2026-12-21").unwrap()).givens.to_string(),
        "9.763.4.5..3..42...452....9472.68...............19.7542....657...17..6..7.6.293.1"
    );
}
