//! Overlapping grids, from text to hints.

use crate::{check_all, read_pieces};
use lowbit_sudoku::{
    Budget, ErrorCode, Hint, Puzzle, Slip, Status, Style, diagnose, format, hint, parse_one, solve,
};
use serde_json::json;

type Corners = &'static [(usize, usize)];

const SAMURAI: Corners = &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
const BUTTERFLY: Corners = &[(0, 0), (0, 3), (3, 0), (3, 3)];
const SOHEI: Corners = &[(0, 6), (6, 0), (6, 12), (12, 6)];
const WINDMILL_MIRRORED: Corners = &[(0, 9), (3, 0), (6, 6), (9, 12), (12, 3)];
const GATTAI: Corners = &[(0, 0), (0, 12), (0, 24), (6, 6), (6, 18), (12, 0), (12, 12), (12, 24)];
/// It has no name.
const STAIRS: Corners = &[(0, 0), (6, 6), (12, 12)];

/// A full board, with two fifths of its digits taken away.
fn puzzle(corners: Corners) -> Puzzle {
    let (high, wide) = corners.iter().fold((0, 0), |(h, w), (r, c)| (h.max(r + 9), w.max(c + 9)));
    let blank = Puzzle::overlapping(9, corners, &vec![0; high * wide]).unwrap();
    let mut values = solve(&blank).unwrap().solution.unwrap().values().to_vec();
    (0..values.len()).filter(|at| (at * at / 7 + at) % 5 > 2).for_each(|at| values[at] = 0);
    Puzzle::overlapping(9, corners, &values).unwrap()
}

fn rows(puzzle: &Puzzle, blank: &str, gap: &str, between: &str) -> Vec<String> {
    let width = puzzle.givens.width();
    let cell = |(at, &value): (usize, &u8)| {
        let has = |(top, left): &(usize, usize)| {
            (*top..top + 9).contains(&(at / width)) && (*left..left + 9).contains(&(at % width))
        };
        match value {
            0 => String::from(if puzzle.grids.iter().any(has) { blank } else { gap }),
            digit => digit.to_string(),
        }
    };
    let cells: Vec<String> = puzzle.givens.values().iter().enumerate().map(cell).collect();
    cells.chunks(width).map(|row| row.join(between).trim_end().into()).collect()
}

#[test]
fn every_layout_is_read_in_every_style_and_written_back() {
    let mut cases = Vec::new();
    for corners in [SAMURAI, BUTTERFLY, SOHEI, WINDMILL_MIRRORED, GATTAI, STAIRS] {
        let puzzle = puzzle(corners);
        let mut texts = Vec::new();
        for (blank, gap, between) in [
            ("0", ".", ""),
            (".", ".", ""),
            ("-", "-", " "),
            (".", " ", " "),
            ("0", "", ","),
            ("", "", "\t"),
        ] {
            let rows = rows(&puzzle, blank, gap, between);
            texts.push(rows.join("\n"));
            texts.push(format!(
                "{} {}\r\n{}\r\n",
                rows.len(),
                puzzle.givens.width(),
                rows.join("\r\n")
            ));
            // Three rows of 27 cells are a 9×9, a band a line.
            if between == " " && (corners, gap) != (GATTAI, " ") {
                let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
                texts.push(bands.join("\n\n"));
            }
        }
        if [SAMURAI, SOHEI].contains(&corners) {
            texts.push(rows(&puzzle, "*", "", "").join("\n"));
        }
        let styles = [Style::Line, Style::Grid, Style::Judge, Style::Csv, Style::Json];
        texts.extend(styles.map(|style| format(&puzzle, style).unwrap()));
        texts.push(json!({"grids": corners, "givens": rows(&puzzle, ".", ".", "")}).to_string());
        cases.extend(texts.into_iter().map(|text| (text, puzzle.clone())));
    }
    check_all(cases, |text, expected| match parse_one(text) {
        Ok(puzzle) => (puzzle != expected).then(|| format!("{:?}", puzzle.grids)),
        Err(error) => Some(error.message),
    });
}

#[test]
fn five_grids_that_share_their_corner_boxes_are_a_samurai() {
    let samurai = puzzle(SAMURAI);
    let all = rows(&samurai, "0", ".", "");
    let grid = |at: usize| {
        let (top, left) = SAMURAI[at];
        all[top..top + 9]
            .iter()
            .map(|row| format!("{}\n", &row[left..left + 9]))
            .collect::<String>()
    };
    let labelled = |order: [usize; 5]| -> String {
        order
            .iter()
            .zip("ABCDS".chars())
            .map(|(&at, name)| format!("{name}\n{}\n", grid(at)))
            .collect()
    };
    for order in [[0, 1, 3, 4, 2], [0, 1, 2, 3, 4]] {
        let (records, end) = read_pieces(labelled(order).as_bytes().chunks(7));
        assert_eq!((records, end), (vec![Ok(samurai.clone())], Ok(())));
        assert_eq!(parse_one(order.map(grid).join("\n")), Ok(samurai.clone()));
    }
    assert_eq!(read_pieces([labelled([1, 0, 3, 4, 2]).as_bytes()]).0.len(), 5);
}

#[test]
fn a_list_of_them_and_its_faults() {
    let (samurai, mut rows) = (puzzle(SAMURAI), rows(&puzzle(SAMURAI), "0", ".", ""));
    let sound = rows.join("\n");
    rows[4].pop();
    let (records, _) = read_pieces([[&*sound, &rows.join("\n"), &sound].join("\n\n").as_bytes()]);
    assert_eq!([&records[0], &records[2]], [&Ok(samurai.clone()); 2]);
    assert!(records[1].as_ref().unwrap_err().message.starts_with("Row 5 of these overlapping"));

    let dots = |count| ".".repeat(count);
    for (grids, givens, rules, words) in [
        (json!([[0, 0], [6, 6]]), dots(224), json!({}), "15 rows of 15 cells"),
        (json!([[0, 0], [6, 6]]), dots(14) + "1" + &dots(210), json!({}), "r1c15 holds a digit"),
        (json!([[0, 0], [0, 0]]), dots(81), json!({}), "Grid 2 lies where"),
        (json!([[3, 0], [6, 6]]), dots(225), json!({}), "row 0"),
        (json!([[0, 0], [6, 7]]), dots(240), json!({}), "grid 2 do not line up"),
        (json!([[0, 0], [6]]), dots(225), json!({}), "such as [6, 6]"),
        (json!([[0, 0], [60, 999999999]]), dots(225), json!({}), "2048 cells"),
        (json!([[0, 0], [6, 6]]), dots(225), json!({"diagonals": "both"}), "is for one grid"),
    ] {
        let text = json!({"size": 9, "grids": grids, "givens": givens, "rules": rules}).to_string();
        let error = parse_one(text).and_then(|puzzle| solve(&puzzle)).unwrap_err();
        assert!(error.message.contains(words), "{error}");
    }
    let mut bare = samurai;
    bare.grids.clear();
    assert_eq!(solve(&bare).unwrap_err().code, ErrorCode::InvalidArgument);
}

/// Their cells are numbered past 1,024. On a blank board the search has to learn from conflicts.
#[test]
fn the_largest_layouts_are_solved() {
    for bands in [5, 7] {
        let places = (0..bands).flat_map(|row| (0..bands).map(move |column| (row, column)));
        let corners: Vec<_> = places
            .filter(|(row, column)| (row + column) % 2 == 0)
            .map(|(r, c)| (6 * r, 6 * c))
            .collect();
        let side = 6 * bands + 3;
        let mut blank = Puzzle::overlapping(9, &corners, &vec![0; side * side]).unwrap();
        blank.rules.anti_king = true;
        let solution = solve(&blank).unwrap().solution.unwrap();
        for (top, left) in corners {
            let digit = |at: usize| solution.values()[(top + at / 9) * side + left + at % 9];
            let grid: String = (0..81).map(|at| char::from(b'0' + digit(at))).collect();
            assert!(crate::common::solves(&".".repeat(81), &grid), "{top} {left}");
        }
    }
}

#[test]
fn hints_lead_to_the_solution_and_a_slip_is_repaired() {
    for corners in [SAMURAI, BUTTERFLY, GATTAI] {
        let mut puzzle = puzzle(corners);
        let solution = solve(&puzzle).unwrap().solution.unwrap();
        let mut values = puzzle.givens.values().to_vec();
        while let answer = diagnose(&puzzle, &mut Budget::unlimited()).unwrap()
            && let Some(open) = answer.possible.iter().position(|digits| digits.len() > 1)
        {
            values[open] = solution.values()[open];
            puzzle = Puzzle::overlapping(9, corners, &values).unwrap();
        }
        let mut steps = 0;
        while let Hint::Step { next, step, .. } = hint(&puzzle, &mut Budget::unlimited()).unwrap() {
            assert!(step.placements.iter().all(|it| solution.get(it.cell) == Some(it.digit)));
            (puzzle, steps) = (*next, steps + 1);
            if steps == 30 {
                break;
            }
        }
        assert_eq!(steps, 30);

        let last = values.iter().rposition(|&value| value != 0).unwrap();
        values[last] = values[..last].iter().copied().rfind(|&value| value != 0).unwrap();
        let slipped = Puzzle::overlapping(9, corners, &values).unwrap();
        let diagnosis = diagnose(&slipped, &mut Budget::unlimited()).unwrap();
        assert_eq!(diagnosis.status, Status::None);
        assert!(diagnosis.message.contains(&format!("in grid {}", corners.len())));
        let mut repairs = diagnosis.repairs.iter().filter(|it| it.kind == Slip::WrongDigit);
        assert!(repairs.any(|it| it.edits[0].digit == solution.values()[last]));
    }
}
