//! Lists: a bad record keeps its place, and records come out while the input still flows.

use crate::{CLASSIC, HOLLOW, SOLVED, boxed, check_all, drawn, read_pieces, rows};
use lowbit_sudoku::{Reader, Records};

/// Each record as a letter: `C`lassic, `H`ollow, another `p`uzzle, or the line of an error.
fn summary(text: &str) -> String {
    let (records, end) = read_pieces([text.as_bytes()]);
    let letter = |record: Result<lowbit_sudoku::Puzzle, lowbit_sudoku::Error>| match record {
        Ok(puzzle) if puzzle.givens.to_string() == CLASSIC => "C".into(),
        Ok(puzzle) if puzzle.givens.to_string() == HOLLOW => "H".into(),
        Ok(_) => "p".into(),
        Err(error) => format!("({})", error.line.unwrap()),
    };
    records.into_iter().map(letter).collect::<String>() + if end.is_ok() { "" } else { "!" }
}

fn all_give(cases: Vec<(String, &str)>) {
    check_all(cases, |text, expected| {
        Some(summary(text))
            .filter(|found| found != expected)
            .map(|found| format!("{found}, not {expected}"))
    });
}

#[test]
fn a_bad_line_keeps_its_place() {
    let bad = [
        &CLASSIC[..80],
        &CLASSIC[..20],
        "123",
        "12345",
        "1234",
        "not a puzzle",
        "\0\0",
        "???",
        "error: timed out",
        "#N/A",
        "#VALUE!",
        "#DIV/0!,#REF!",
        "--",
        "---------",
        &"-".repeat(80),
        "{\"a\":1}",
        "[1,2",
        &"9".repeat(3 << 20),
    ];
    let mut cases: Vec<_> =
        bad.iter().map(|bad| (format!("{CLASSIC}\n{bad}\n{HOLLOW}\n"), "C(2)H")).collect();
    let first =
        [&CLASSIC[..80], &CLASSIC[..9], "not a puzzle", "garbage", "#N/A", "-----", "???", "\0\0"];
    cases.extend(first.map(|bad| (format!("{bad}\n{CLASSIC}\n{HOLLOW}\n"), "(1)CH")));
    let headings =
        ["puzzle", "Top 95", "2", "id,grid", "my puzzles", "题目", "12.05.2024", "Hard\n----"];
    cases.extend(headings.map(|heading| (format!("{heading}\n{CLASSIC}\n{HOLLOW}\n"), "CH")));
    cases.extend([
        (format!("{}\n{CLASSIC}\n", "9".repeat(3 << 20)), "(1)C"),
        (format!("{CLASSIC}\n{HOLLOW}\n-----\n"), "CH(3)"),
        (format!("try this\n{CLASSIC}\n---\n"), "C"),
        (format!("{CLASSIC}\n12345\n1234\n-----\n#N/A\n{HOLLOW}"), "C(2)(3)(4)(5)H"),
        (format!("{0}\n{CLASSIC}\n{0}\n{0}", "-".repeat(81)), "pCpp"),
        (format!("{}\n{}\n{HOLLOW}", &CLASSIC[..30], &CLASSIC[..30]), "(1)(2)H"),
        (format!("{{\"a\":\"{CLASSIC}\"}}\ngarbage\n{{\"a\":\"{HOLLOW}\"}}"), "C(2)H"),
        (format!("id,puzzle,note\n1,{CLASSIC},\"open\n2,{HOLLOW},\n"), "(2)H"),
        (format!("{CLASSIC}\nbad\nworse\n123\n123\n{HOLLOW}"), "C(2)(3)(4)(5)H"),
        (format!("{}\r\n{CLASSIC}\r\n\r\n{}", &CLASSIC[1..], &CLASSIC[2..]), "(1)C(4)"),
        (format!("quizzes,solutions\n{CLASSIC},{SOLVED}\nbad,row\n{HOLLOW},{SOLVED}\n,,\nquizzes,solutions\n{CLASSIC},"), "C(3)HC"),
        (format!("Monday\n{CLASSIC}\nTuesday\n{HOLLOW}\nHard ones:\n{CLASSIC}\n{CLASSIC}\nend"), "CHCC"),
        (format!("{{\"board\":\"{CLASSIC}\"}}\n{{\"board\":\"53..\n{{\"board\":\"{HOLLOW}\"}}"), "C(2)H"),
        (format!("[\"{CLASSIC}\",\n\"53..\",\n\"{HOLLOW}\"]"), "C(2)H"),
        ("1.....2..3....24\nnot a puzzle\n".into(), "p(2)"),
        ("1.....2..3....24\n1.....2..3....2\n1.....2..3.....4\n".into(), "p(2)p"),
    ]);
    all_give(cases);
}

#[test]
fn a_bad_grid_keeps_its_place() {
    let mut cases = Vec::new();
    let banded =
        |grid: &str| drawn(grid, "0", |at, row| row.concat() + if at % 3 == 2 { "\n" } else { "" });
    let framed = |grid: &str| {
        drawn(grid, " ", |_, row| format!("|{}|", boxed(row, 3, " ", "|"))) + "+-----+\n"
    };
    let writers: [&dyn Fn(&str) -> String; 5] = [
        &|grid| rows(grid, "0", ""),
        &|grid| rows(grid, "-", " "),
        &|grid| rows(grid, "0", ","),
        &banded,
        &framed,
    ];
    for (number, write) in writers.into_iter().enumerate() {
        let (classic, hollow) = (write(CLASSIC), write(HOLLOW));
        // With nothing between the grids, a row of dashes or spaces could as well part them.
        let is_open = matches!(number, 1 | 4);
        for between in ["", "\n", "\n\n", "Grid 7\n"].into_iter().skip(is_open.into()) {
            cases.push(([&*classic, &hollow].repeat(5).join(between), "CHCHCHCHCH"));
        }
    }
    let (classic, hollow) = (rows(CLASSIC, "0", ""), rows(HOLLOW, "0", ""));
    let (short, long) = (&classic[10..], classic.clone() + &classic[..10]);
    cases.extend([
        (format!("3\n{classic}{}{hollow}", &classic[1..]), "C(11)H"),
        (format!("3\n{}{classic}{hollow}", &classic[1..]), "(2)CH"),
        (format!("{classic}{short}{}", classic.repeat(6)), "C(10)CCCCCC"),
        (format!("{classic}{long}{classic}{hollow}"), "C(10)CH"),
        (classic.clone() + &classic.replacen('0', "5", 1).repeat(4) + &classic, "CppppC"),
        (format!("{classic}\n{short}\n{hollow}"), "C(11)H"),
        (format!("{classic}\n{long}\n{hollow}"), "C(11)H"),
        (format!("Grid 1\n{short}Grid 2\n{classic}Grid 3\n{hollow}"), "(2)CH"),
        (format!("3\n{classic}\n2\n1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4\n3\n{hollow}"), "CpH"),
        (
            format!("{classic}{CLASSIC}\n{hollow}[{}]", rows(CLASSIC, "0", ",").replace('\n', ",")),
            "CCHC",
        ),
        ([rows(CLASSIC, "", ","), rows(CLASSIC, "", ",")].join(",,,,,,,,\n"), "CC"),
        ([rows(CLASSIC, "", ","), rows(HOLLOW, "", ",")].join("\n"), "CH"),
    ]);
    all_give(cases);
}

#[test]
fn records_come_out_as_the_input_flows() {
    let json = format!("{{\"board\":\"{CLASSIC}\"}}");
    let kinds = [
        ("", format!("{CLASSIC}\r\n"), 0),
        ("id,puzzle\n", format!("7,{CLASSIC}\n"), 0),
        ("", format!("{json}\n"), 0),
        ("<opensudoku>\n", format!("<game data=\"{CLASSIC}\"/>\n"), 0),
        ("", rows(CLASSIC, ".", " ") + "\n", 0),
        ("1000\n", rows(CLASSIC, "0", ""), 3),
        ("", rows(CLASSIC, "", "\t"), 10),
    ];
    for (head, record, lag) in kinds {
        let (mut reader, mut records) = (Reader::new(), Records::default());
        reader.push(head.as_bytes(), &mut records).unwrap();
        for count in 1..=100 {
            reader.push(record.as_bytes(), &mut records).unwrap();
            assert!(records.len() + lag >= count, "{record}");
        }
        reader.finish(&mut records).unwrap();
        assert_eq!(
            records.iter().flatten().filter(|p| p.givens.to_string() == CLASSIC).count(),
            100,
            "{record}"
        );
    }
}

#[test]
fn a_list_may_pass_the_limit_of_one_puzzle() {
    const MANY: usize = 15_000;
    let many = |item: String, between: &str| vec![item; MANY].join(between);
    let objects = |between| many(format!("{{\"id\":1,\"board\":\"{CLASSIC}\"}}"), between);
    let [puzzles, solutions] = [CLASSIC, SOLVED].map(|grid| many(format!("\"{grid}\""), ","));
    let keyed: Vec<String> = (0..MANY).map(|key| format!("\"{key}\":\"{CLASSIC}\"")).collect();
    for list in [
        format!("[{}]", objects(",")),
        format!("{{\"name\":\"x\",\"data\":{{\"items\":[{}]}},\"count\":1}}", objects(",\n")),
        format!("{{\"solutions\":[{solutions}],\"puzzles\":[{puzzles}]}}"),
        format!("{{{}}}", keyed.join(",")),
        format!("<opensudoku>{}</opensudoku>", many(format!("<game data=\"{CLASSIC}\"/>"), "")),
    ] {
        let whole = read_pieces([list.as_bytes()]);
        assert_eq!(whole.1, Ok(()), "{list:.60}");
        let is_classic = |puzzle: &&lowbit_sudoku::Puzzle| puzzle.givens.to_string() == CLASSIC;
        let count = whole.0.iter().flatten().filter(is_classic).count();
        assert_eq!((count, whole.0.len()), (MANY, MANY), "{list:.60}");
        assert!(whole == read_pieces(list.as_bytes().chunks(70_001)));
    }
    let ruled = format!("{{\"antiKnight\":true,\n\"puzzles\":[{puzzles}]}}");
    assert_eq!(lowbit_sudoku::parse(ruled).unwrap_err().code, lowbit_sudoku::ErrorCode::Ambiguous);
}

#[test]
fn every_record_knows_its_line() {
    let parts = [
        ("# a comment\r\n".to_owned(), None),
        (format!("{CLASSIC}\r\n"), Some(0)),
        (format!("7,{HOLLOW},2.5\n"), Some(0)),
        ("#N/A\n".into(), Some(0)),
        (format!("{}\n{}\n", &CLASSIC[..50], &CLASSIC[50..]), Some(0)),
        (format!("\nMonday\n{}\n", rows(CLASSIC, ".", " ")), Some(2)),
        (format!("{{\n\"board\":\n\"{CLASSIC}\"}}\n"), Some(0)),
        (format!("[\n\"{CLASSIC}\",\n"), Some(1)),
        (format!("\n\"{HOLLOW}\"]\n"), Some(1)),
        (format!("<opensudoku>\n<!-- a\nb -->\n<game\ndata=\"{CLASSIC}\"/>\n"), Some(3)),
        (format!("<pre>\n{HOLLOW}\n</pre>"), Some(1)),
    ];
    let (mut text, mut expected) = (String::new(), Vec::new());
    for (part, lines_above) in parts {
        expected.extend(lines_above.map(|above| text.lines().count() + above + 1));
        text += &part;
    }
    for piece in [1, 100, text.len()] {
        let (mut reader, mut records, mut lines) = (Reader::new(), Records::default(), Vec::new());
        for piece in text.as_bytes().chunks(piece) {
            reader.push(piece, &mut records).unwrap();
            lines.extend((0..).map_while(|place| records.line(place)));
            records.clear();
        }
        reader.finish(&mut records).unwrap();
        lines.extend((0..).map_while(|place| records.line(place)));
        assert_eq!(lines, expected);
    }
}

#[test]
fn a_solution_never_stands_in_for_a_spoilt_puzzle() {
    for (header, mark) in [("quizzes,solutions", ','), ("Puzzle\tSolution", '\t')] {
        for spoilt in ["", "0", "NULL", "890000420"] {
            let rows = [CLASSIC, spoilt, CLASSIC].map(|it| format!("{it}{mark}{SOLVED}\n"));
            let text = format!("{header}\n{}", rows.concat());
            assert_eq!(summary(&text), "C(3)C", "{text}");
        }
    }
}
