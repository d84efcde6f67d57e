//! Clashes, conflicts and repairs.

use crate::{CLASSIC, MINIMAL, diagnosed, edited, indices, puzzle, status};
use lowbit_sudoku::{Diagnosis, Puzzle, Repair, Slip, Status};

/// Every change of one cell, and every exchange of two neighbours.
fn slips(puzzle: &Puzzle) -> Vec<Vec<(usize, u8)>> {
    let (size, values) = (puzzle.size(), puzzle.givens.values());
    let mut slips = Vec::new();
    for (cell, &value) in values.iter().enumerate() {
        slips.extend((0..=size as u8).filter(|&d| d != value).map(|digit| vec![(cell, digit)]));
        let right = Some(cell + 1).filter(|next| next % size > 0);
        let below = Some(cell + size).filter(|&next| next < values.len());
        for other in right.into_iter().chain(below).filter(|&other| values[other] != value) {
            slips.push(vec![(cell, values[other]), (other, value)]);
        }
    }
    slips
}

fn edits(repair: &Repair) -> Vec<(usize, u8)> {
    let mut edits: Vec<_> = repair.edits.iter().map(|e| (e.cell.index(), e.digit)).collect();
    edits.sort();
    edits
}

fn check_conflict(typed: &Puzzle, diagnosis: &Diagnosis) {
    let conflict = indices(&diagnosis.conflict);
    let others = (0..typed.size().pow(2)).filter(|cell| !conflict.contains(cell));
    let alone = edited(typed, &others.map(|cell| (cell, 0)).collect::<Vec<_>>());
    assert_eq!(status(&alone), Status::None, "{}", typed.givens);
    for cell in conflict {
        assert_ne!(status(&edited(&alone, &[(cell, 0)])), Status::None, "{}", typed.givens);
    }
}

/// Makes every `step`th slip in `sound`. Returns how many of them left no solution and no clash.
fn check_against_brute_force(sound: &Puzzle, step: usize) -> usize {
    let mut hidden = 0;
    for slip in slips(sound).into_iter().step_by(step) {
        let typed = edited(sound, &slip);
        let diagnosis = diagnosed(&typed);
        assert_eq!(diagnosis.status, status(&typed));
        if diagnosis.status != Status::None {
            continue;
        }
        assert!(diagnosis.complete, "{}", typed.givens);
        hidden += usize::from(diagnosis.clashes.is_empty());
        check_conflict(&typed, &diagnosis);
        let mut expected = slips(&typed);
        expected.retain(|undoing| status(&edited(&typed, undoing)) == Status::Unique);
        let mut listed: Vec<_> = diagnosis.repairs.iter().map(edits).collect();
        assert!(listed.iter().any(|undoing| edited(&typed, undoing) == *sound));
        expected.sort();
        listed.sort();
        assert_eq!(listed, expected, "{}", typed.givens);
    }
    hidden
}

#[test]
fn classic_conflicts_are_minimal_and_repairs_complete() {
    assert!(check_against_brute_force(&puzzle(CLASSIC), 5) > 10);
    assert!(check_against_brute_force(&puzzle(MINIMAL), 17) > 5);
}

#[test]
#[cfg(feature = "full")]
fn so_are_those_of_other_sizes_and_rules() {
    for (size, rules, step) in [
        (4, "", 1),
        (4, r#""regions":[0,0,0,1,2,0,1,1,2,2,3,1,2,3,3,3]"#, 1),
        (6, r#""box":[3,2]"#, 7),
        (6, r#""diagonals":"both""#, 7),
        (6, r#""antiKnight":true"#, 7),
        (6, r#""antiKing":true,"extraRegions":[[7,8,9,13,14,15]]"#, 7),
        (6, r#""cages":[{"sum":6,"cells":[0,1,2]},{"sum":11,"cells":[14,20]}]"#, 7),
        (6, r#""thermo":[[0,1,7,8],[35,28,22],[30,24,18]]"#, 5),
        (9, r#""diagonals":"down""#, 101),
    ] {
        assert!(check_against_brute_force(&crate::dug(size, rules), step) > 0, "{rules}");
    }
}

#[test]
fn a_clash_names_its_digit_cells_and_unit() {
    let clashes = |text: &str| -> Vec<_> {
        let found = diagnosed(&puzzle(text)).clashes.into_iter();
        found.map(|c| format!("{} {:?} {}", c.digit.get(), indices(&c.cells), c.unit)).collect()
    };
    assert_eq!(clashes(&format!("{:.<81}", "5...5...5")), ["5 [0, 4, 8] row 1"]);
    assert_eq!(
        clashes(&format!("{:.<81}", ".7........7")),
        ["7 [1, 10] column 2", "7 [1, 10] box 1"]
    );
    #[cfg(feature = "full")]
    for (rules, unit) in [
        (r#""antiKnight":true"#, "anti-knight"),
        (r#""cages":[{"sum":10,"cells":[0,1,2,6]}]"#, "cage 1"),
    ] {
        let text = format!(r#"{{"givens":"1.....1.........","rules":{{{rules}}}}}"#);
        assert_eq!(clashes(&text), [format!("1 [0, 6] {unit}")]);
    }
}

#[test]
#[cfg(feature = "full")]
fn givens_that_break_a_clue_are_named_with_it() {
    let with = |givens: &str| {
        let text = format!(r#"{{"givens":"{givens:.<81}","rules":{{"thermo":[[0,1,2,3]]}}}}"#);
        lowbit_sudoku::diagnose(&puzzle(&text), &mut lowbit_sudoku::Budget::new(0)).unwrap()
    };
    let clue = "the thermometer at r1c1";
    for (givens, cells, sentence) in [
        ("154", &[1, 2][..], "The givens in r1c2 and r1c3 break"),
        // There is no digit left for the cell between them.
        ("4.59", &[0, 2], "The givens in r1c1 and r1c3 break"),
        ("7", &[0], "The given in r1c1 breaks"),
    ] {
        let diagnosis = with(givens);
        let [broken] = &diagnosis.broken[..] else { panic!("{diagnosis:?}") };
        assert_eq!((&*broken.clue, &indices(&broken.cells)[..]), (clue, cells));
        assert_eq!(indices(&diagnosis.conflict), cells);
        assert_eq!(diagnosis.message, format!("No solution. {sentence} {clue}."));
    }
    assert_eq!(with("4.69").broken, []);
    assert!(with("54..5").message.ends_with("at r1c1 and r1c5, and more givens clash."));
}

#[test]
fn a_diagnosis_has_its_words_in_chinese() {
    let diagnosis = diagnosed(&edited(&puzzle(CLASSIC), &[(80, 7)]));
    assert_eq!(diagnosis.clashes[0].unit_phrase.text("zh"), "第 9 行");
    assert_eq!(diagnosis.repairs[0].phrase.text("zh"), "把 r9c9 的 7 改成 9");
    assert!(
        diagnosis.phrase.text("zh").starts_with("无解。第 9 行中的 7 重复了，位于 r9c8 和 r9c9")
    );
}

#[test]
fn each_kind_of_slip_is_found_first_and_put_in_words() {
    for (slip, kind, text, supposition) in [
        (&[(80, 4)][..], Slip::WrongDigit, "Change r9c9 from 4 to 9", "r9c9 were 9, not 4"),
        (&[(2, 1)], Slip::StrayDigit, "Clear the 1 in r1c3", "r1c3 were blank, not 1"),
        (
            &[(1, 0), (2, 3)],
            Slip::MovedDigit,
            "Move the 3 from r1c3 to r1c2",
            "the 3 in r1c3 were in r1c2",
        ),
        (
            &[(0, 3), (1, 5)],
            Slip::SwappedDigits,
            "Swap r1c1 and r1c2",
            "r1c1 and r1c2 were swapped",
        ),
    ] {
        let diagnosis = diagnosed(&edited(&puzzle(CLASSIC), slip));
        assert_eq!((diagnosis.repairs[0].kind, &*diagnosis.repairs[0].text), (kind, text));
        assert!(diagnosis.message.starts_with("No solution."));
        let ending = format!(" If {supposition}, there would be exactly one.");
        assert!(diagnosis.message.ends_with(&ending), "{}", diagnosis.message);
    }
}

#[test]
fn the_ranking_beats_chance_with_no_symmetry_to_go_by() {
    let (sound, mut firsts, mut by_chance) = (puzzle(MINIMAL), 0.0, 0.0);
    for typed in slips(&sound).into_iter().step_by(7).map(|slip| edited(&sound, &slip)) {
        if let repairs @ [first, _, ..] = &diagnosed(&typed).repairs[..] {
            firsts += f64::from(edited(&typed, &edits(first)) == sound);
            by_chance += 1.0 / repairs.len() as f64;
        }
    }
    assert!(firsts > 2.0 * by_chance, "{firsts} against {by_chance}");
}

#[test]
fn two_slips_leave_a_conflict_and_no_repair() {
    let typed = edited(&puzzle(CLASSIC), &[(2, 1), (78, 3)]);
    let diagnosis = diagnosed(&typed);
    check_conflict(&typed, &diagnosis);
    assert_eq!(diagnosis.repairs, []);
    assert!(diagnosis.message.ends_with("cannot all hold."), "{}", diagnosis.message);
}

#[test]
#[cfg(feature = "full")]
fn where_no_given_is_to_blame_the_rules_are() {
    let cages = r#"[{"sum":3,"cells":[0,1]},{"sum":3,"cells":[2,3]}]"#;
    let text = format!(r#"{{"givens":"...............1","rules":{{"cages":{cages}}}}}"#);
    let diagnosis = diagnosed(&puzzle(&text));
    assert_eq!((diagnosis.conflict.len(), diagnosis.repairs.len()), (0, 0));
    let faulty = diagnosis.faulty_clues.iter().map(|it| (it.rule, it.index));
    assert!(faulty.eq([("cages", 0), ("cages", 1)]), "{}", diagnosis.message);
}

#[test]
#[cfg(feature = "full")]
fn words_use_the_alphabet_of_the_puzzle() {
    let message = diagnosed(&puzzle(&format!("{:.<256}", "PP.A"))).message;
    assert_eq!(message, "No solution. P repeats in row 1, at r1c1 and r1c2.");
}
