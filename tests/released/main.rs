//! A program written against version 0.1.0, where it compiles and passes as it stands. Only add to it.
#![cfg(feature = "full")]

use lowbit_sudoku::*;
use serde::Serialize;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::UnwindSafe;
use std::str::FromStr;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn puzzle() -> Puzzle {
    PUZZLE.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// Compiles only if each of the types has all of the traits.
macro_rules! have {
    ([$($bounds:tt)*] $($kind:ty),*) => {{
        fn holds<T: $($bounds)*>() {}
        $(holds::<$kind>();)*
    }};
}

const _: fn() = || {
    have!([Copy + Debug + Ord + Hash + Serialize] Cell, Digit, Difficulty, Candidate);
    have!([Copy + Debug + Eq + Hash + Serialize] DigitSet, Status);
    have!([Copy + Debug + Eq + Serialize] BoxShape, Count, Diagonals, Edit, ErrorCode, Highlight);
    have!([Copy + Debug + Eq + Serialize] Link, Role, Slip);
    have!([Copy + Debug + PartialEq + Serialize] Rating);
    have!([Copy + Debug + Eq] Budget, Style, Symmetry);
    have!([Clone + Debug + Eq + Serialize] Answer, Area, Cage, Clash, Diagnosis, Error, Grid);
    have!([Clone + Debug + Eq + Serialize] Puzzle, Repair, Rules, SearchEvent);
    have!([Clone + Debug + Eq] Progress, Recipe, Records);
    have!([Clone + Debug + PartialEq + Serialize] Hint, Step);
    have!([Clone + Debug] Answers);
    have!([Default] DigitSet, Reader, Records, Rules, Symmetry);
    have!([Hash] Grid, Symmetry);
    have!([Display] Difficulty, Grid, Status, Symmetry);
    have!([FromStr<Err = Error>] Difficulty, Puzzle, Style, Symmetry);
    have!([std::error::Error] Error);
    have!([Send + Sync + UnwindSafe] Answers, Diagnosis, Error, Hint, Puzzle, Recipe, Records, Trace);
    have!([Send + Sync] Reader, Search);
};

#[test]
fn cells_digits_and_grids() {
    const CELL: Cell = Cell::at(2, 4, 9);
    const ALL: DigitSet = DigitSet::all(4);
    assert_eq!((CELL, CELL.index(), CELL.row(9), CELL.column(9)), (Cell::new(22), 22, 2, 4));
    assert_eq!(CELL.name(9), "r3c5");

    let mut set = DigitSet::EMPTY;
    set.insert(digit(2));
    set.insert(digit(7));
    set.remove(digit(7));
    assert!(set == DigitSet::only(digit(2)) && set.contains(digit(2)) && !set.is_empty());
    assert_eq!((ALL - set).iter().map(Digit::get).collect::<Vec<u8>>(), [1, 3, 4]);
    assert_eq!(((ALL & set).len(), (ALL | set).iter().collect()), (1, ALL));

    let grid = Grid::new(puzzle().givens.values()).unwrap();
    assert_eq!((grid.size(), grid.get(Cell::new(0))), (9, Some(digit(5))));
    assert_eq!(grid.to_string(), PUZZLE);
    assert_eq!(Puzzle::from(grid), puzzle());
    assert_eq!(BoxShape::usual(6), Some(BoxShape { rows: 2, columns: 3 }));
}

#[test]
fn a_puzzle_and_its_rules_are_built_by_their_fields() {
    let mut puzzle = Puzzle::new(Grid::new(&[0; 16]).unwrap());
    assert_eq!(puzzle.size(), 4);
    assert_eq!(count(&puzzle, 1000).unwrap().count, 288);
    puzzle.candidates = Some(vec![DigitSet::all(4); 16]);
    (puzzle.entries, puzzle.marks) = (None::<Grid>, None::<Vec<DigitSet>>);
    (puzzle.symbols, puzzle.decimal, puzzle.title) = (None::<String>, false, Some(String::new()));

    let mut rules = Rules::default();
    rules.box_shape = Some(BoxShape { rows: 2, columns: 2 });
    rules.regions = None::<Vec<u16>>;
    rules.extra_regions = vec![[0, 1, 2, 3].map(Cell::new).to_vec()];
    rules.diagonals = [Diagonals::Both, Diagonals::Down, Diagonals::Up].first().copied();
    (rules.anti_knight, rules.anti_king) = (false, false);
    rules.cages = vec![Cage { sum: 1_u16, cells: vec![Cell::new(0)] }];
    puzzle.rules = rules;
    // A quarter of the 48 grids with both diagonals.
    let Count { count, exact, .. } = count(&puzzle, 1000).unwrap();
    assert_eq!((count, exact), (12, true));
}

#[test]
fn solving() {
    let Answer { status, solution, .. } = solve(&puzzle()).unwrap();
    let word = match status {
        Status::Unique => "unique",
        Status::Multiple | Status::None | Status::Unknown => "other",
    };
    assert_eq!((word, solution.clone().unwrap().to_string().as_str()), ("unique", SOLUTION));

    let search = || Search::new(&puzzle()).unwrap();
    let mut budget = Budget::new(1_000_000);
    match search().advance(&mut budget) {
        Progress::Solution(grid) => assert_eq!(Some(grid), solution),
        Progress::Done | Progress::Paused => panic!("no solution"),
    }
    assert!(budget.left() < 1_000_000);
    assert_eq!(search().count(10, &mut budget).count, 1);
    assert_eq!(search().verdict(&mut budget).status, Status::Unique);

    let mut trace = Trace::new(&puzzle()).unwrap();
    let Some(SearchEvent::Choose { cell, row, column, r#box, candidates, .. }) = trace.next()
    else {
        panic!("no choice");
    };
    assert_eq!((cell.index(), row & column & r#box, candidates), (40, 16_u16, 16));
    let Some(SearchEvent::Place { digit, lowbit, rest, guess, .. }) = trace.next() else {
        panic!("no placement");
    };
    assert_eq!((digit.get(), lowbit, rest, guess), (5, 16_u16, 0_u16, false));
    assert_eq!(Trace::new(&puzzle()).unwrap().solution(), solution);
    assert!(!trace.any(|it| matches!(it, SearchEvent::Undo { .. } | SearchEvent::Failed)));
}

#[test]
fn lists() {
    let text = format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let (mut reader, mut records) = (Reader::new(), Records::default());
    for piece in text.as_bytes().chunks(50) {
        reader.push(piece, &mut records).unwrap();
    }
    reader.finish(&mut records).unwrap();
    assert_eq!((records.len(), records.iter().next()), (3, Some(Ok(puzzle()))));

    let answers: Answers = solve_all(&records, Budget::unlimited());
    assert_eq!((answers.len(), answers.is_empty(), answers.total(Status::Unique)), (3, false, 2));
    assert_eq!(answers.get(0), Some(Ok(solve(&puzzle()).unwrap())));
    let (index, error): (usize, &Error) = answers.errors().next().unwrap();
    assert_eq!((index, error.code, error.line), (1, ErrorCode::Unreadable, Some(2)));
    assert_eq!(parse(&text).as_ref(), Err(error));
    let mut lines = Vec::new();
    answers.write_lines(&mut lines);
    assert_eq!(lines, format!("{SOLUTION} unique\n- invalid\n{SOLUTION} unique\n").as_bytes());

    assert_eq!(records.clone().split(2).iter().map(Records::len).sum::<usize>(), 3);
    records.clear();
    assert!(records.is_empty());
}

#[test]
fn reading_and_writing() {
    for style in [Style::Line, Style::Grid, Style::Judge, Style::Csv, Style::Json] {
        assert_eq!(parse_one(format(&puzzle(), style).unwrap()), Ok(puzzle()));
    }
    let Error { code, message, line, column, .. } = Grid::new(&[0; 80]).unwrap_err();
    assert_eq!((code, line, column), (ErrorCode::InvalidArgument, None, None::<usize>));
    assert_eq!(message, "80 cells make no grid from 4×4 to 25×25.");
}

#[test]
fn diagnosis() {
    let mistyped = parse_one(PUZZLE.replacen("7....", "7...5", 1)).unwrap();
    let found: Diagnosis = diagnose(&mistyped, &mut Budget::unlimited()).unwrap();
    assert_eq!((found.status, found.count.count, found.complete), (Status::None, 0, true));
    let Clash { digit, cells, unit, .. } = &found.clashes[0];
    assert_eq!((digit.get(), cells.len(), unit.as_str()), (5, 2, "row 1"));
    let Repair { edits, kind, text, .. } = &found.repairs[0];
    let Edit { cell, digit, .. } = edits[0];
    assert!(cell.index() == 8 && digit != 5_u8 && text.contains("r1c9"));
    let slips = [Slip::WrongDigit, Slip::StrayDigit, Slip::MovedDigit, Slip::SwappedDigits];
    assert!(slips.contains(kind) && found.message.starts_with("No solution"));
    let _: [Vec<Cell>; 3] = [found.conflict, found.wrong_entries, found.wrong_marks];
    let _: (Vec<DigitSet>, Vec<Grid>) = (found.possible, found.solutions);
}

#[test]
fn teaching() {
    let budget = &mut Budget::unlimited();
    let steps: Vec<Step> = explain(&puzzle(), budget).unwrap();
    let (step, next): (Box<Step>, Box<Puzzle>) = match hint(&puzzle(), budget).unwrap() {
        Hint::Step { step, next, .. } => (step, next),
        Hint::Problem { diagnosis, .. } => panic!("{}", diagnosis.message),
        Hint::Solved => panic!("not solved yet"),
        _ => panic!("a new kind of hint"),
    };
    assert_eq!((steps.len(), steps[0].technique), (51, step.technique));
    let Candidate { cell, digit, .. } = step.placements[0];
    assert_eq!(next.entries.unwrap().get(cell), Some(digit));
    let Area { name, cells, .. } = &step.units[0];
    assert!(step.text.contains(name) && cells.contains(&cell));
    let _: (f64, &String, &Vec<Cell>) = (step.rating, &step.where_to_look, &step.cells);
    let _: (&Vec<Candidate>, &Vec<DigitSet>) = (&step.eliminations, &step.marks);
    let _: fn(Highlight) -> (Cell, Digit, Role) = |it| (it.cell, it.digit, it.role);
    let _: fn(Link) -> (Candidate, Candidate, bool) = |it| (it.from, it.to, it.strong);
    let _: (Vec<Highlight>, Vec<Link>) = (step.candidates, step.links);
    let _ = [Role::On, Role::Off, Role::Base, Role::Fin];

    let Rating { rating, lower_bound, difficulty, technique, .. } =
        rate(&puzzle(), budget).unwrap();
    let technique: &'static str = technique;
    assert_eq!((rating, lower_bound, difficulty), (1.2, false, Difficulty::Easy));
    assert!(steps.iter().any(|step| step.technique == technique));
}

#[test]
fn generating() {
    let mut recipe = Recipe::new(2);
    (recipe.difficulty, recipe.symmetry) = (Some(Difficulty::Hard), Symmetry::Rotational);
    (recipe.size, recipe.rules) = (9, Rules::default());
    let made = generate(&recipe, &mut Budget::unlimited()).unwrap();
    assert_eq!(
        made.givens.to_string(),
        "...2...8..34..15..81..5..7..7.9....3.6.....5.3....2.1..2..7..36..75..19..8...4..."
    );
    recipe.seed -= 1;
    assert_eq!(generate_many(&recipe, 2, &mut Budget::unlimited()).unwrap()[1], made);
}
