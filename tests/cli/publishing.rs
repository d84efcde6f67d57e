//! `table`, `book`, and pictures from `convert`.

use crate::run::{PUZZLE, SIX, SOLUTION, clashing, json_lines, sudoku};
use std::process::Command;

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");
/// Its first sheet has a remark, and its second three puzzles, one of them stored as a number.
const WORKBOOK: &str = "tests/data/week.xlsx";

#[test]
fn a_table_keeps_its_rows_and_its_text_stays_text() {
    let (none, short) = (clashing(), &PUZZLE[1..]);
    let table = format!("id;Rätsel;note\n=1+1;{PUZZLE};-1,5\n\n2;{none};\"a;b\"\n3;{short};@x\n");
    let run =
        sudoku("table --add status,count,clues,rating,technique,minimal --add solution", table);
    let expected = [
        "id;Rätsel;note;status;count;clues;rating;technique;minimal;solution".into(),
        format!("'=1+1;{PUZZLE};-1,5;unique;1;30;1.2;Hidden Single;false;{SOLUTION}"),
        String::new(),
        format!("2;{none};\"a;b\";none;0;30;;;;"),
        format!("3;{short};'@x;invalid;;;;;;"),
    ];
    assert_eq!(
        (Vec::from_iter(run.out.lines().map(String::from)), run.status),
        (expected.into(), 2)
    );
    assert!(run.errors.contains("80 cells") && run.errors.contains("(line 5)"), "{}", run.errors);
}

#[test]
fn json_lines_keep_their_bytes_and_their_keys() {
    let line = format!(r#"{{"id": 12345678901234567890, "status": "new", "puzzle": "{PUZZLE}""#);
    let run = sudoku("table --add status,clues", format!("{line}}}"));
    assert_eq!(run.out, format!("{line},\"status_2\":\"unique\",\"clues\":30}}\n"));
}

#[test]
fn a_workbook_is_read_by_every_command() {
    let rows = json_lines(&sudoku(&format!("table {WORKBOOK} --format jsonl"), ""));
    assert_eq!(
        [&rows[0]["day"], &rows[0]["note"], &rows[1]["note"]],
        ["2026-12-25", "x, \"y\"", "两行\n文字"]
    );
    assert_eq!([&rows[0]["solution"], &rows[1]["solution"]], [SOLUTION; 2]);
    assert!(rows[2]["problem"].as_str().unwrap().contains("rounded"));
    assert_eq!(json_lines(&sudoku(&format!("convert {WORKBOOK} --json"), ""))[0]["id"], "a-1");
    assert!(sudoku(&format!("table {WORKBOOK} --sheet x"), "").errors.contains("Notes or 第一周"));
    let cut = &std::fs::read(WORKBOOK).unwrap()[..2000];
    assert!(sudoku("table", cut).errors.contains("damaged"));
}

#[test]
fn ids_stay_with_their_puzzles_on_the_fast_path_and_off_it() {
    let row = |id: usize| {
        if id % 700 == 3 { format!("\"{id}\",{SIX}\n") } else { format!("{id},{PUZZLE}\n") }
    };
    let table = "id,puzzle\n".to_owned() + &(0..4000).map(row).collect::<String>();
    let ids = json_lines(&sudoku("convert --json", table)).into_iter().map(|it| it["id"].clone());
    assert!(ids.eq((0..4000).map(|id| id.to_string())));
}

#[test]
fn disguises_have_one_minlex_line() {
    let turned: String = (0..81).map(|cell| &PUZZLE[cell % 9 * 9 + cell / 9..][..1]).collect();
    let renamed = turned.replace('5', "x").replace('3', "5").replace('x', "3");
    let run = sudoku("convert --format minlex", format!("{PUZZLE}\n{renamed}\n"));
    let [one, other] = Vec::from_iter(run.out.lines())[..] else { panic!("{}", run.out) };
    assert!(one == other && one < PUZZLE && one.len() == 81);
}

/// The contents of an SVG's `text` elements.
fn texts(svg: &str) -> Vec<&str> {
    let elements = svg.split("</text>").filter(|part| part.contains("<text"));
    elements.map(|part| part.rsplit_once('>').unwrap().1).collect()
}

#[test]
fn an_svg_shows_the_puzzle_its_solution_or_a_step() {
    assert_eq!(
        texts(&sudoku("convert --format svg", PUZZLE).out).concat(),
        PUZZLE.replace('.', "")
    );
    for call in ["convert --solution", "solve --format svg"] {
        assert_eq!(texts(&sudoku(call, PUZZLE).out).concat(), SOLUTION);
    }
    // The last of 51 steps places the last digit.
    let last = sudoku("convert --step 51", PUZZLE).out;
    assert_eq!(texts(&last).iter().filter(|text| text.len() == 1).count(), 81);
    assert!(sudoku("convert --step 52", PUZZLE).errors.contains("the explanation has 51"));

    let titled =
        format!(r#"{{"givens":"{PUZZLE}","title":"</title><b>&","rules":{{"antiKing":true}}}}"#);
    let svg = sudoku("convert --format svg --language zh", titled).out;
    assert!(!svg.contains("<b>") && texts(&svg).contains(&"&lt;/title&gt;&lt;b&gt;&amp;"));
    assert!(svg.contains("无缘"));
}

#[test]
fn a_png_is_read_back_as_its_puzzle() {
    let list = format!("{SIX}\n{PUZZLE}");
    assert_eq!(sudoku(&format!("convert -o {FOLDER}/drawn-{{}}.png"), &list).status, 0);
    assert_eq!(sudoku(&format!("scan {FOLDER}/drawn-2.png"), "").out.trim(), PUZZLE);
    assert!(
        sudoku(&format!("convert -o {FOLDER}/drawn.svg"), list).errors.contains("Only the first")
    );
}

#[test]
fn a_booklet_has_its_title_numbers_levels_and_solutions() {
    let list = format!("{PUZZLE}\n{}\n{PUZZLE}\n{PUZZLE}\n", clashing());
    let run = sudoku(
        &format!("book -o {FOLDER}/list.pdf --title 三年级 --per-page 2 --paper letter"),
        list,
    );
    assert!(run.status == 1 && run.errors.contains("puzzle 2: The puzzle has no solution"));
    let Ok(text) =
        Command::new("pdftotext").args(["-raw", &format!("{FOLDER}/list.pdf"), "-"]).output()
    else {
        return eprintln!("skipped: Poppler is not installed");
    };
    assert_eq!(String::from_utf8_lossy(&text.stderr), "");
    let text = String::from_utf8(text.stdout).unwrap().replace([' ', '\n'], "");
    let givens = PUZZLE.replace('.', "");
    let pages = [
        format!("三年级1.Easy2.Easy1{givens}{givens}"),
        format!("三年级3.Easy2{givens}"),
        format!("Solutions1.2.3.3{}", SOLUTION.repeat(3)),
    ];
    assert_eq!(Vec::from_iter(text.split_terminator('\x0c')), pages);
}

#[test]
fn a_booklet_that_cannot_be_made_says_why() {
    for (flags, words) in [
        ("--count 2 --per-page 81", "1, 2, 4 or 6"),
        ("--count 2 --paper a9", "a4 or letter"),
        ("--count 100000", "1 to 1000"),
        ("--clues 17 --symmetry rotational", "22 or more"),
    ] {
        let run = sudoku(&format!("book {flags}"), "");
        assert!(
            run.out.is_empty() && run.status == 2 && run.errors.contains(words),
            "{}",
            run.errors
        );
    }
}
