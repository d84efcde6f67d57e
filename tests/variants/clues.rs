//! The clue at fault, and the clues to spare, in puzzles worked out by hand.

use lowbit_sudoku::{Budget, Clue, ErrorCode, Puzzle, Status, Variant, diagnose, redundant, solve};

/// Its solution is 1234 3412 2143 4321.
const KILLER: &str = r#"{"givens":"................","rules":{"cages":[{"sum":3,"cells":[0,1]},
    {"sum":7,"cells":[2,3]},{"sum":5,"cells":[4,8]},{"sum":8,"cells":[5,6,11]},{"sum":2,"cells":[7]},
    {"sum":8,"cells":[9,12,13]},{"sum":7,"cells":[10,14,15]}]}}"#;

#[test]
fn a_mistyped_sum_is_named_with_its_repair() {
    let mut puzzle: Puzzle = KILLER.parse().unwrap();
    assert_eq!(solve(&puzzle).unwrap().solution.unwrap().to_string(), "1234341221434321");
    puzzle.rules.cages[0].sum = 4;
    let found = diagnose(&puzzle, &mut Budget::unlimited()).unwrap();
    assert_eq!(
        found.message,
        "No solution. If the cage at r1c1 were 3, not 4, there would be exactly one."
    );
    assert_eq!((found.clue_repairs[0].index, found.clue_repairs[0].value), (0, Some(3)));
    assert!(found.complete && found.faulty_clues.iter().any(|clue| clue.index == 0));
    let with = |indexes: &mut dyn Iterator<Item = usize>| {
        let mut less = puzzle.clone();
        less.rules.cages = indexes.map(|at| puzzle.rules.cages[at].clone()).collect();
        solve(&less).unwrap().status
    };
    let faulty = || found.faulty_clues.iter().map(|clue| clue.index);
    assert_eq!(with(&mut faulty()), Status::None);
    faulty().for_each(|spared| {
        assert_ne!(with(&mut faulty().filter(|&it| it != spared)), Status::None)
    });
}

#[test]
fn two_lines_that_cannot_both_hold_are_named() {
    let mut puzzle: Puzzle = "................".parse().unwrap();
    for cells in [[0, 1], [14, 15], [1, 0]] {
        puzzle.rules.add(Variant::Thermo, Clue::on(cells));
    }
    let found = diagnose(&puzzle, &mut Budget::unlimited()).unwrap();
    assert_eq!(
        found.message,
        "No solution. The thermometer at r1c1 and the thermometer at r1c2 cannot all hold."
    );
}

#[test]
fn what_can_be_spared_is_listed() {
    // The thermometer fills the first row, and the other givens decide the rest.
    let mut puzzle: Puzzle = "1...3..2.1....2.".parse().unwrap();
    puzzle.rules.add(Variant::Thermo, Clue::on([0, 1, 2, 3]));
    puzzle.rules.add(Variant::Odd, Clue::on([0]));
    let found = redundant(&puzzle, &mut Budget::unlimited()).unwrap();
    let status = |change: &dyn Fn(&mut Vec<u8>)| {
        let mut values = puzzle.givens.values().to_vec();
        change(&mut values);
        let mut less = puzzle.clone();
        less.givens = lowbit_sudoku::Grid::new(&values).unwrap();
        solve(&less).unwrap().status
    };
    let spare = [0, 4, 7, 9, 14]
        .into_iter()
        .filter(|&at| status(&|values| values[at] = 0) == Status::Unique);
    assert!(found.givens.iter().map(|cell| cell.index()).eq(spare) && found.givens[0].index() == 0);
    assert_eq!(Vec::from_iter(found.rules.iter().map(|it| (it.rule, it.index))), [("odd", 0)]);
    let open = redundant(&"................".parse().unwrap(), &mut Budget::unlimited());
    assert_eq!(open.unwrap_err().code, ErrorCode::NotUnique);
}

#[test]
fn a_malformed_or_impossible_clue_is_named() {
    for (rules, message) in [
        (
            r#""arrow":[[0,99]]"#,
            "Arrow 1 at r1c1 has cell 99, but the cells of a 4×4 grid go from 0 to 15.",
        ),
        (
            r#""kropkiWhite":[[0,1],[0,2]]"#,
            "White dot 2 at r1c1 must have two cells that share a side.",
        ),
        (r#""sandwich":[[0,1,2,3]]"#, "Sandwich 1 at r1c1 needs a number from 0 to 325."),
        (
            r#""xv":[{"value":10,"cells":[0,1]}]"#,
            "The X or V of 10 at r1c1 cannot hold in any grid.",
        ),
        (r#""arrow":[[0,1,2,3,4,5]]"#, "The arrow at r1c1 cannot hold in any grid."),
    ] {
        let puzzle: Puzzle = format!(r#"{{"size":4,"rules":{{{rules}}}}}"#).parse().unwrap();
        let error = solve(&puzzle).unwrap_err();
        assert!(
            error.message.starts_with(message) && error.code == ErrorCode::InvalidArgument,
            "{error}"
        );
    }
}
