//! Hints, explanations and ratings, through the public interface.
#![cfg(feature = "full")]

mod common;

use lowbit_sudoku::Candidate;
use lowbit_sudoku::{Budget, Cage, Cell, Diagonals, Difficulty, Digit, DigitSet, ErrorCode, Grid};
use lowbit_sudoku::{Hint, Puzzle, Rating, Recipe, Step, explain, generate, hint, rate, solve};
use serde_json::{Value, json};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Arto Inkala's puzzle of 2012, which takes nested chains.
const HARDEST: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

fn made(recipe: &Recipe) -> Puzzle {
    generate(recipe, &mut Budget::unlimited()).unwrap()
}

fn rated(puzzle: &Puzzle) -> Rating {
    rate(puzzle, &mut Budget::unlimited()).unwrap()
}

fn hinted(puzzle: &Puzzle) -> Hint {
    hint(puzzle, &mut Budget::unlimited()).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().filter_map(|&value| Digit::new(value)).collect()
}

/// Takes hints to the end.
fn follow_hints(start: &Puzzle) -> Vec<Step> {
    let (mut puzzle, mut steps) = (start.clone(), Vec::new());
    while let Hint::Step { step, next, .. } = hinted(&puzzle) {
        assert_ne!(*next, puzzle, "{step:?}");
        steps.push(*step);
        puzzle = *next;
    }
    assert_eq!(hinted(&puzzle), Hint::Solved);
    steps
}

/// Checks that `steps` are sound, can be drawn, and fill the grid.
fn check(puzzle: &Puzzle, steps: &[Step]) {
    let solution = solve(puzzle).unwrap().solution.unwrap();
    let mut filled = puzzle.givens.values().to_vec();
    for step in steps {
        let context = format!("{}: {}", puzzle.givens, step.text);
        let is_left = |cell: Cell, digit| step.marks[cell.index()].contains(digit);
        assert!(!step.placements.is_empty() || !step.eliminations.is_empty(), "{context}");
        for gone in &step.eliminations {
            assert_ne!(solution.get(gone.cell), Some(gone.digit), "{context}");
            assert!(is_left(gone.cell, gone.digit), "{context}");
        }
        for placed in &step.placements {
            assert_eq!(filled[placed.cell.index()], 0, "{context}");
            filled[placed.cell.index()] = placed.digit.get();
        }
        assert!(
            step.text.ends_with('.') && step.where_to_look.starts_with("Look at "),
            "{context}"
        );
        assert!(!step.cells.is_empty(), "{context}");
        assert!(step.candidates.iter().all(|it| is_left(it.cell, it.digit)), "{context}");
        if puzzle.rules == Default::default() && puzzle.size() == 9 {
            check_links(step, &context);
        }
    }
    assert_eq!(filled, solution.values());
}

/// A weak link joins rivals. A strong one leaves no third choice, unless earlier links of a
/// dynamic chain have removed it.
fn check_links(step: &Step, context: &str) {
    let is_dynamic = ["Dynamic", "Nested"].iter().any(|it| step.technique.starts_with(it))
        || step.technique == "Nishio";
    let has_sets = !step.groups.is_empty() || step.id.contains("als");
    // A link names a group by its first candidate.
    let nodes = |end: Candidate| {
        step.groups.iter().filter(move |group| group[0] == end).cloned().chain([vec![end]])
    };
    for link in &step.links {
        let holds = |from: &[Candidate], to: &[Candidate]| match link.strong && !is_dynamic {
            true if has_sets => leave_no_choice(from, to, &step.marks),
            true => are_the_only_two(link.from, link.to, &step.marks),
            false => from.iter().all(|&one| to.iter().all(|&other| are_rivals(one, other))),
        };
        let is_sound = nodes(link.from).any(|from| nodes(link.to).any(|to| holds(&from, &to)));
        assert!(is_sound, "{link:?}: {context}");
    }
}

fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn are_rivals(one: Candidate, other: Candidate) -> bool {
    let [own, others] = [one, other].map(|it| units_of(it.cell.index()));
    (one.cell == other.cell) != (one.digit == other.digit)
        && own.iter().any(|it| others.contains(it))
}

/// Whether they are the only two candidates of a cell, or of a digit in a unit.
fn are_the_only_two(one: Candidate, other: Candidate, marks: &[DigitSet]) -> bool {
    let (from, to) = (one.cell.index(), other.cell.index());
    let shared = units_of(from).into_iter().filter(|unit| units_of(to).contains(unit));
    let places = |unit| {
        (0..81).filter(|&at| units_of(at).contains(&unit) && marks[at].contains(one.digit)).count()
    };
    let fewest = if from == to { Some(marks[to].len()) } else { shared.map(places).min() };
    are_rivals(one, other) && fewest == Some(2)
}

/// Whether without these candidates some open cells of a unit have fewer digits than cells. That
/// covers a cell of two digits, a digit of two places, and an almost locked set.
fn leave_no_choice(from: &[Candidate], to: &[Candidate], marks: &[DigitSet]) -> bool {
    let mut marks = marks.to_vec();
    from.iter().chain(to).for_each(|it| marks[it.cell.index()].remove(it.digit));
    units_of(from[0].cell.index()).iter().any(|unit| {
        let is_named = |at: usize| from.iter().chain(to).any(|it| it.cell.index() == at);
        let is_open = |&at: &usize| is_named(at) || !marks[at].is_empty();
        let cells =
            Vec::from_iter((0..81).filter(|&at| units_of(at).contains(unit)).filter(is_open));
        (1..1u32 << cells.len()).any(|subset| {
            let chosen = cells.iter().enumerate().filter(|it| subset >> it.0 & 1 != 0);
            let digits = chosen.fold(DigitSet::EMPTY, |all, (_, &at)| all | marks[at]);
            digits.len() < subset.count_ones() as usize
        })
    })
}

fn check_both(puzzle: &Puzzle) -> Vec<Step> {
    check(puzzle, &follow_hints(puzzle));
    let steps = explain(puzzle, &mut Budget::unlimited()).unwrap();
    check(puzzle, &steps);
    steps
}

#[test]
fn new_puzzles_are_explained_and_hinted_to_the_end() {
    for seed in 0..250 {
        let puzzle = made(&Recipe::new(seed));
        let steps = check_both(&puzzle);
        let hardest = steps.iter().map(|step| step.rating).fold(0.0, f64::max);
        assert_eq!(rated(&puzzle).rating, hardest, "{}", puzzle.givens);
    }
}

#[test]
fn typical_puzzles_are_explained_and_hinted_to_the_end() {
    let Some(path) = common::shared_data("bench/typical.txt") else { return };
    for line in std::fs::read_to_string(path).unwrap().lines().step_by(50) {
        check_both(&puzzle(line));
    }
}

#[test]
fn ratings_agree_with_sudoku_explainer() {
    let Some(path) = common::shared_data("rated/se-1.2.1.tsv") else { return };
    let (mut low, mut all) = (Vec::new(), Vec::new());
    for line in std::fs::read_to_string(path).unwrap().lines().skip(1).step_by(10) {
        let (line, theirs) = line.split_once('\t').unwrap();
        let (theirs, ours) = (theirs.parse::<f64>().unwrap(), rated(&puzzle(line)).rating);
        low.extend((theirs <= 6.2).then_some(ours == theirs));
        all.push((ours - theirs).abs() < 0.35);
    }
    for agreements in [low, all] {
        let misses = agreements.iter().filter(|&&agrees| !agrees).count();
        assert!(200 * misses < agreements.len(), "{misses} of {} differ", agreements.len());
    }
}

#[test]
fn nested_chains_reach_the_top_of_the_scale() {
    let puzzle = puzzle(HARDEST);
    let steps = explain(&puzzle, &mut Budget::unlimited()).unwrap();
    check(&puzzle, &steps);
    // Sudoku Explainer gives it 10.7.
    let rating = rated(&puzzle);
    assert!(!rating.lower_bound && (10.4..=11.0).contains(&rating.rating), "{rating:?}");
    assert_eq!(steps.iter().map(|step| step.rating).fold(0.0, f64::max), rating.rating);
}

#[test]
fn hard_ratings_agree_with_sudoku_explainer() {
    let Some(path) = common::shared_data("rated/se-hard.tsv") else { return };
    for line in std::fs::read_to_string(path).unwrap().lines().skip(1).step_by(40) {
        let (line, theirs) = line.split_once('\t').unwrap();
        let ours = rated(&puzzle(line)).rating;
        assert!((ours - theirs.parse::<f64>().unwrap()).abs() < 0.35, "{line}: {ours}");
    }
}

#[test]
fn results_have_their_json_shapes() {
    let easy = puzzle(EASY);
    let name = json!({"id": "technique-hidden-single", "args": {}});
    assert_eq!(
        json!(rated(&easy)),
        json!({
            "rating": 1.2, "lowerBound": false, "difficulty": "easy", "technique": "Hidden Single",
            "id": "hidden-single", "name": "Hidden Single", "namePhrase": name,
        })
    );
    let mut hint = json!(hinted(&easy));
    assert_eq!(hint["step"]["marks"][2], json!([1, 2, 4]));
    assert_eq!(hint["step"]["phrase"]["args"]["cells"], json!(["r1c6"]));
    for key in ["marks", "phrase", "wherePhrase"] {
        hint["step"].as_object_mut().unwrap().remove(key).unwrap();
    }
    hint["step"]["units"][0].as_object_mut().unwrap().remove("namePhrase").unwrap();
    let step = json!({
        "id": "hidden-single",
        "technique": "Hidden Single",
        "name": "Hidden Single",
        "namePhrase": name,
        "rating": 1.2,
        "where": "Look at box 2.",
        "text": "In box 2, an 8 fits only in r1c6.",
        "placements": [{"cell": 5, "digit": 8}],
        "eliminations": [],
        "units": [{"name": "box 2", "cells": [3, 4, 5, 12, 13, 14, 21, 22, 23]}],
        "cells": [5, 20, 39],
        "candidates": [{"cell": 5, "digit": 8, "role": "base"}],
        "links": [],
        "needsMarks": false,
    });
    let next = json!({"size": 9, "givens": EASY, "entries": format!("{:.<81}", ".....8")});
    assert_eq!(hint, json!({"kind": "step", "step": step, "next": next}));
    let full = Puzzle::new(solve(&easy).unwrap().solution.unwrap());
    assert_eq!(json!(hinted(&full)), json!({"kind": "solved"}));
    assert_eq!(explain(&full, &mut Budget::unlimited()), Ok(vec![]));
}

#[test]
fn mistakes_come_first() {
    let mut wrong_entry = puzzle(EASY);
    let mut entries = [0; 81];
    entries[2] = 1;
    wrong_entry.entries = Some(Grid::new(&entries).unwrap());
    assert_eq!(json!(hinted(&wrong_entry))["diagnosis"]["wrongEntries"], json!([2]));

    let mut wrong_marks = puzzle(EASY);
    wrong_marks.marks.insert(vec![DigitSet::EMPTY; 81])[2] = digits(&[1, 2]);
    assert_eq!(json!(hinted(&wrong_marks))["diagnosis"]["wrongMarks"], json!([2]));
}

#[test]
fn a_puzzle_without_one_solution_gets_no_steps() {
    let (none, several) = (EASY.replacen("53.", "531", 1), format!("{:.<81}", &EASY[..40]));
    for (line, status) in [(none, "none"), (several, "multiple")] {
        let (puzzle, budget) = (puzzle(&line), &mut Budget::unlimited());
        let hint = json!(hinted(&puzzle));
        assert_eq!(
            (&hint["kind"], &hint["diagnosis"]["status"]),
            (&json!("problem"), &json!(status))
        );
        assert_eq!(explain(&puzzle, budget).unwrap_err().code, ErrorCode::NotUnique);
        assert_eq!(rate(&puzzle, budget).unwrap_err().code, ErrorCode::NotUnique);
    }
}

#[test]
fn a_hint_builds_on_the_marks_and_overlooks_stale_ones() {
    let mut puzzle = puzzle(HARDEST);
    // The 8 is ruled out by a given, and the 1 is right.
    puzzle.marks.insert(vec![DigitSet::EMPTY; 81])[1] = digits(&[1, 8]);
    let Hint::Step { step, next, .. } = hinted(&puzzle) else { panic!("no step") };
    assert_eq!(step.text, "Only a 1 fits in r1c2: every other digit is ruled out.");
    assert_eq!(next.entries.unwrap().values()[..3], [0, 1, 0]);
    assert_eq!(next.marks.unwrap()[1], DigitSet::EMPTY);
}

#[test]
fn hints_take_fewer_detours_than_the_scale_and_use_familiar_names() {
    let (mut by_hints, mut by_scale, mut names) = (0, 0, Vec::new());
    for seed in 0..60 {
        let mut recipe = Recipe::new(seed);
        recipe.difficulty = Some(Difficulty::Diabolical);
        let puzzle = made(&recipe);
        let detours = |steps: &[Step]| steps.iter().filter(|it| it.placements.is_empty()).count();
        let hints = follow_hints(&puzzle);
        by_hints += detours(&hints);
        by_scale += detours(&explain(&puzzle, &mut Budget::unlimited()).unwrap());
        names.extend(hints.iter().map(|step| step.technique));
    }
    assert!(3 * by_hints < 2 * by_scale, "{by_hints} against {by_scale}");
    for name in
        ["Skyscraper", "Two-String Kite", "Empty Rectangle", "Finned X-Wing", "W-Wing", "XY-Chain"]
    {
        assert!(names.contains(&name), "{name}");
    }
}

#[test]
fn other_sizes_and_rules_get_hints_and_a_difficulty() {
    let changes: [fn(&mut Recipe); 6] = [
        |recipe| recipe.size = 6,
        |recipe| recipe.size = 12,
        |recipe| recipe.rules.diagonals = Some(Diagonals::Both),
        |recipe| recipe.rules.anti_knight = true,
        |recipe| recipe.rules.anti_king = true,
        |recipe| {
            recipe.rules.regions = Some(
                (0..81)
                    .map(|cell| (cell / 27 * 3 + (cell % 9 + cell / 9 % 3) % 9 / 3) as u16)
                    .collect(),
            )
        },
    ];
    for change in changes {
        let mut recipe = Recipe::new(1);
        recipe.difficulty = Some(Difficulty::Diabolical);
        change(&mut recipe);
        let puzzle = made(&recipe);
        let steps = check_both(&puzzle);
        assert!(steps.iter().all(|step| step.technique != "Trial"));
        let uses_uniqueness = steps.iter().any(|step| step.text.contains("has one solution"));
        assert!(!(uses_uniqueness && (recipe.rules.anti_knight || recipe.rules.anti_king)));
        assert_eq!(rated(&puzzle).difficulty, Difficulty::Diabolical);
    }
}

#[test]
fn a_killer_is_solved_by_its_sums() {
    let cages: [(u16, &[usize]); 7] = [
        (3, &[0, 1]),
        (8, &[2, 3, 6]),
        (5, &[4, 8]),
        (8, &[5, 9, 13]),
        (5, &[7, 11]),
        (4, &[12]),
        (7, &[10, 14, 15]),
    ];
    let cage = |(sum, cells): (u16, &[usize])| Cage {
        sum,
        cells: cells.iter().map(|&cell| Cell::new(cell)).collect(),
    };
    let mut killer = Puzzle::new(Grid::new(&[0; 16]).unwrap());
    killer.rules.cages = cages.map(cage).into();
    let steps = check_both(&killer);
    assert_eq!(steps[0].text, "In the cage of 4 at r4c1, the sum leaves 4 for r4c1. So r4c1 is 4.");
    assert!(steps.iter().all(|step| step.technique != "Trial"));
}

#[test]
fn thermometers_are_generated_and_hinted_by_what_they_allow() {
    let paths: [&[usize]; 4] =
        [&[0, 1, 2, 3, 4, 5, 6], &[80, 71, 62, 53], &[36, 46, 56], &[30, 40]];
    for (seed, difficulty) in (0..).zip([Difficulty::Medium, Difficulty::Hard].repeat(3)) {
        let mut recipe = Recipe::new(seed);
        recipe.difficulty = Some(difficulty);
        let clues = paths.map(|path| lowbit_sudoku::Clue::on(path.iter().copied()));
        clues.iter().for_each(|it| recipe.rules.add(lowbit_sudoku::Variant::Thermo, it.clone()));
        let steps = check_both(&made(&recipe));
        assert!(steps.iter().all(|step| step.id != "trial" && !step.text.contains("one solution")));
        let step = steps.iter().find(|step| step.id == "clue").unwrap();
        let area = &step.units[0];
        assert!(area.name.starts_with("the thermometer") && step.text.contains(&area.name));
        assert!(clues.iter().any(|clue| clue.cells == area.cells));
        assert!(step.eliminations.iter().all(|gone| area.cells.contains(&gone.cell)));
    }
}

#[test]
fn published_killers_are_hinted_to_the_end() {
    let Some(path) = common::shared_data("variants/killer.jsonl") else { return };
    let mut unique = 0;
    for line in std::fs::read_to_string(path).unwrap().lines().step_by(50) {
        let record: Value = serde_json::from_str(line).unwrap();
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let cage = |cage: &Value| Cage {
            sum: number(&cage["sum"]) as u16,
            cells: cage["cells"].as_array().unwrap().iter().map(number).map(Cell::new).collect(),
        };
        let mut killer = Puzzle::new(Grid::new(&vec![0; number(&record["size"]).pow(2)]).unwrap());
        killer.rules.cages = record["cages"].as_array().unwrap().iter().map(cage).collect();
        if matches!(hinted(&killer), Hint::Step { .. }) {
            check_both(&killer);
            unique += 1;
        }
    }
    assert!(unique > 0);
}

#[test]
fn steps_speak_in_the_symbols_of_the_puzzle() {
    let mut lettered = puzzle(EASY);
    lettered.symbols = Some("ABCDEFGHI".into());
    assert_eq!(json!(hinted(&lettered))["step"]["text"], "In box 2, an H fits only in r1c6.");
}

#[test]
fn a_spent_budget_is_an_error_and_never_another_result() {
    let puzzle = puzzle(HARDEST);
    for nodes in [0, 10, 500] {
        let budgets = &mut [Budget::new(nodes); 3];
        assert_eq!(hint(&puzzle, &mut budgets[0]).unwrap_err().code, ErrorCode::GaveUp);
        assert_eq!(rate(&puzzle, &mut budgets[1]).unwrap_err().code, ErrorCode::GaveUp);
        assert_eq!(explain(&puzzle, &mut budgets[2]).unwrap_err().code, ErrorCode::GaveUp);
        assert_eq!(budgets.map(Budget::left), [0; 3]);
    }
}
