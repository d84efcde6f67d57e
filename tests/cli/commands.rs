//! Each command's output and exit status.

use crate::common::{shared_data, solves};
use crate::run::{PUZZLE, SIX, SOLUTION, clashing, json_lines, rows, start, sudoku};
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};

#[test]
fn solve_prints_a_line_for_each_record_and_exits_by_the_worst() {
    let one = sudoku("solve", PUZZLE);
    assert_eq!((one.out, one.errors.as_str(), one.status), (format!("{SOLUTION} unique\n"), "", 0));

    let none = sudoku("solve", format!("{}\n{PUZZLE}\n", clashing()));
    assert_eq!((none.out, none.status), (format!("- none\n{SOLUTION} unique\n"), 1));

    let bad = sudoku("solve", format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    assert_eq!(bad.out, format!("{SOLUTION} unique\n- invalid\n{SOLUTION} unique\n"));
    assert!(bad.errors.contains("80 cells") && bad.errors.contains("line 2"), "{}", bad.errors);
    assert_eq!(bad.status, 2);
}

#[test]
fn solve_takes_a_puzzle_as_an_argument_and_names_a_missing_file() {
    let run = sudoku(&format!("solve no-such-file.txt {PUZZLE}"), "");
    assert_eq!((run.out, run.status), (format!("{SOLUTION} unique\n"), 2));
    assert!(run.errors.starts_with("sudoku: no-such-file.txt: "), "{}", run.errors);
}

#[test]
fn solve_prints_json_and_drawings() {
    let answers = json_lines(&sudoku("solve --json", format!("{PUZZLE}\n{}\n", &PUZZLE[1..])));
    assert_eq!(
        (&answers[0]["status"], &answers[0]["solution"]),
        (&json!("unique"), &json!(SOLUTION))
    );
    assert_eq!(answers[0]["rows"][0], json!([5, 3, 4, 6, 7, 8, 9, 1, 2]));
    assert_eq!(
        (&answers[1]["status"], &answers[1]["error"]["line"]),
        (&json!("invalid"), &json!(2))
    );

    let drawn = sudoku("solve --format grid", PUZZLE).out;
    assert!(drawn.starts_with("+---") && drawn.contains("| 5 3 4 | 6 7 8 | 9 1 2 |"), "{drawn}");
    assert!(drawn.ends_with("This is the only solution.\n"));
}

#[test]
fn a_spent_budget_is_unknown() {
    let run = sudoku("solve --budget 3", ".".repeat(81));
    assert_eq!((run.out.as_str(), run.status), ("- unknown\n", 1));
}

#[test]
fn bad_input_and_bad_calls_exit_with_2_and_a_message() {
    let letter = PUZZLE.replacen('7', "q", 1).into_bytes();
    let binary: Vec<u8> = (0..=255).cycle().take(5000).collect();
    for input in [vec![], format!("{PUZZLE}1").into_bytes(), letter, binary] {
        for command in ["solve", "count", "judge", "diagnose", "convert", "rate"] {
            let run = sudoku(command, &input);
            assert_eq!(run.status, 2, "{command} {input:?}");
            assert!(run.errors.starts_with("sudoku: "), "{}", run.errors);
        }
    }
    for call in
        ["", "solve --threads 0", "solve --format pdf", "count --limit 0", "generate --size 3"]
    {
        let run = sudoku(call, PUZZLE);
        assert_eq!((run.out.as_str(), run.status), ("", 2), "{call}");
        assert!(!run.errors.is_empty());
    }
}

#[test]
fn any_thread_count_prints_the_same_bytes() {
    let line = |seed: usize| {
        let is_kept =
            |cell: usize| ((cell * 7919 + seed * 104_729) % (89 + seed % 13)).is_multiple_of(3);
        let cells =
            SOLUTION.char_indices().map(|(cell, digit)| if is_kept(cell) { digit } else { '.' });
        cells.skip(usize::from(seed % 1000 == 999)).chain(['\n']).collect::<String>()
    };
    let input: String = (0..8000).map(line).collect();
    let [one, two, many] =
        [1, 2, 1000].map(|threads| sudoku(&format!("solve --threads {threads}"), &input));
    assert!(one.out == two.out && one.out == many.out && one.errors == many.errors);
    assert_eq!((one.out.lines().count(), one.errors.lines().count()), (8000, 8));
    assert!(one.out.contains(" multiple\n"));
    for (givens, answer) in input.lines().zip(one.out.lines()) {
        assert!(if givens.len() == 81 {
            solves(givens, &answer[..81])
        } else {
            answer == "- invalid"
        });
    }
}

#[test]
fn answers_come_as_input_arrives_and_a_closed_pipe_ends_it_quietly() {
    for threads in [1, 2] {
        let mut child = start(&format!("solve --threads {threads}"));
        let (mut stdin, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        for _ in 0..3 {
            writeln!(stdin, "{PUZZLE}").unwrap();
            let mut answer = String::new();
            answers.read_line(&mut answer).unwrap();
            assert_eq!(answer, format!("{SOLUTION} unique\n"));
        }
        drop(answers);
        while writeln!(stdin, "{PUZZLE}").is_ok() {}
        let mut errors = String::new();
        child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert_eq!((child.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
    }
}

#[test]
fn count_marks_a_count_that_reached_its_limit() {
    let input = format!("{PUZZLE}\n{}\n{}\n", clashing(), ".".repeat(81));
    let run = sudoku("count --limit 50", &input);
    assert_eq!((run.out.as_str(), run.status), ("1\n0\n50+\n", 1));
    assert_eq!(
        json_lines(&sudoku("count --json --limit 50", &input))[2],
        json!({ "count": 50, "exact": false })
    );
}

#[test]
fn judge_prints_nothing_for_a_case_without_a_solution() {
    let dead = ".......6................91.91.6........................41...6.8..........37...1.4";
    let cases = [&clashing(), PUZZLE, dead, &".".repeat(81)].map(|case| rows(case, 9)).concat();
    let run = sudoku("judge", format!("4\n{cases}"));
    assert!(run.out.starts_with(&(rows(SOLUTION, 9) + "123456789\n456789123\n")), "{}", run.out);
    assert_eq!((run.out.lines().count(), run.status), (18, 0));
    let complaints: Vec<_> = run.errors.lines().collect();
    assert!(complaints[0].starts_with("sudoku: puzzle 1: ") && complaints[0].contains("row 1"));
    assert!(complaints[1].starts_with("sudoku: puzzle 3: No solution"));
}

#[test]
fn judge_answers_poj_3074_and_3076_in_their_own_forms() {
    let lines = sudoku("judge", format!("{PUZZLE}\n{PUZZLE}\nend\n"));
    assert_eq!((lines.out, lines.status), (format!("{SOLUTION}\n{SOLUTION}\n"), 0));

    let letter = |cell: usize| (b'A' + ((cell / 16 * 4 + cell / 64 + cell) % 16) as u8) as char;
    let full = rows(&(0..256).map(letter).collect::<String>(), 16);
    let case = rows(
        &(0..256).map(|cell| if cell % 5 == 0 { '-' } else { letter(cell) }).collect::<String>(),
        16,
    );
    assert_eq!(sudoku("judge", format!("{case}\n{case}")).out, format!("{full}\n{full}"));
}

#[test]
fn judge_agrees_with_the_usual_program_on_outside_cases() {
    let Some(cases) = shared_data("judge/cases.in") else { return };
    let run = sudoku("judge", std::fs::read(&cases).unwrap());
    assert_eq!(run.out, std::fs::read_to_string(cases.with_extension("out")).unwrap());
}

#[test]
fn every_converted_list_reads_back() {
    let list = format!("{PUZZLE}\n{SOLUTION}\n");
    for style in ["line", "grid", "judge", "csv", "json"] {
        let converted = sudoku(&format!("convert --format {style}"), &list).out;
        assert_eq!(sudoku("convert", &converted).out, list, "{converted}");
    }
    assert_eq!(sudoku("convert --format judge", PUZZLE).out, format!("1\n{}", rows(PUZZLE, 9)));
}

#[test]
fn diagnose_names_the_repair() {
    let run = sudoku("diagnose", clashing());
    assert!(
        run.out.contains("Repairs, likeliest first:") && run.out.contains("r1c2"),
        "{}",
        run.out
    );
    assert_eq!(run.status, 1);
    assert_eq!(
        json_lines(&sudoku("diagnose --json", clashing()))[0]["clashes"][0]["cells"],
        json!([0, 1])
    );
}

#[test]
fn hint_explain_and_rate() {
    let steps = sudoku("explain", PUZZLE).out;
    assert_eq!(steps.lines().count(), PUZZLE.matches('.').count());
    assert_eq!(json_lines(&sudoku("hint --json", PUZZLE))[0]["kind"], "step");
    assert!(sudoku("rate", PUZZLE).out.starts_with("1.2 easy "));
    assert_eq!(sudoku("rate", SIX).status, 0);
}

#[test]
fn a_sound_puzzle_that_is_refused_has_the_cause_on_its_line() {
    let (empty, hard) = (".".repeat(81), format!("8{}", ".".repeat(80)));
    for (call, puzzle, word, cause) in [
        ("rate", empty.as_str(), "-", "several solutions"),
        ("rate", &clashing(), "-", "no solution"),
        ("rate --budget 0", &hard, "-", "budget"),
        ("hint --budget 0", &hard, "#", "budget"),
        ("explain", &empty, "#", "several solutions"),
    ] {
        let run = sudoku(call, puzzle);
        assert!(run.out.starts_with(&format!("{word} invalid (")), "{call}: {}", run.out);
        assert!(run.out.contains(cause) && run.errors.contains(cause), "{call}: {}", run.out);
        assert_eq!((run.out.lines().count(), run.status), (1, 1), "{call}");
    }
    let unreadable = sudoku("rate", format!("{PUZZLE}\n{}\n", &PUZZLE[1..]));
    assert!(unreadable.out.ends_with("\n- invalid\n") && unreadable.status == 2);
}

#[test]
fn judge_answers_a_sparse_16x16_in_its_own_alphabet() {
    const LETTERS: &str = "ABCDEFGHIJKLMNOP";
    for (givens, alphabet) in [
        ("", LETTERS),
        ("A", LETTERS),
        ("G-CA", LETTERS),
        ("-H", LETTERS),
        ("G1", "123456789ABCDEFG"),
    ] {
        let run = sudoku("judge", rows(&format!("{givens:-<256}"), 16));
        let lines: Vec<_> = run.out.lines().map(str::as_bytes).collect();
        assert_eq!(lines.len(), 16, "{givens}: {}", run.errors);
        assert!(givens.bytes().zip(lines[0]).all(|(given, &cell)| given == b'-' || given == cell));
        for unit in 0..16 {
            let in_box = |i: usize| lines[unit / 4 * 4 + i / 4][unit % 4 * 4 + i % 4];
            let units: [&dyn Fn(usize) -> u8; 3] =
                [&|i| lines[unit][i], &|i| lines[i][unit], &in_box];
            for cell in units {
                let mut symbols: Vec<_> = (0..16).map(cell).collect();
                symbols.sort_unstable();
                assert_eq!(symbols, alphabet.as_bytes(), "{givens}");
            }
        }
    }
}

#[test]
fn what_a_spreadsheet_leaves_in_a_list_keeps_its_place() {
    let run = sudoku("solve", format!("#N/A\n{PUZZLE}\n#VALUE!\n-----\n{PUZZLE}\n"));
    let solved = format!("{SOLUTION} unique");
    assert_eq!(run.out, format!("- invalid\n{solved}\n- invalid\n- invalid\n{solved}\n"));
    let named = run.errors.lines().zip([1, 3, 4]).filter(|(error, line)| {
        error.contains(&format!("puzzle {line}:")) && error.contains(&format!("line {line}"))
    });
    assert_eq!(named.count(), 3, "{}", run.errors);
}

#[test]
fn a_megabyte_is_the_limit_on_a_puzzle_and_not_on_its_list() {
    const MANY: usize = 15_000;
    let game = format!(r#"<game data="{}"/>"#, PUZZLE.replace('.', "0"));
    let solved = format!("{SOLUTION} unique\n").repeat(MANY);
    for (list, first) in [
        (json!({ "name": "Many", "puzzles": vec![PUZZLE; MANY] }).to_string(), ""),
        (format!("<opensudoku>{}</opensudoku>", game.repeat(MANY)), ""),
        ("1".repeat(1_100_000) + &format!("\n{PUZZLE}").repeat(MANY), "- invalid\n"),
    ] {
        let run = sudoku("solve", &list);
        assert!(run.out == format!("{first}{solved}"), "{}: {}", &list[..20], run.errors);
    }
}

#[test]
fn generate_repeats_by_seed_and_keeps_to_the_request() {
    let made =
        |threads| sudoku(&format!("generate --seed 5 --count 9 --threads {threads}"), "").out;
    assert_eq!(made(1), made(3));
    assert_eq!(sudoku("count", made(1)).out, "1\n".repeat(9));

    let hard = sudoku("generate --seed 1 --difficulty hard --symmetry rotational", "").out;
    assert!(sudoku("rate", hard).out.contains(" hard "));
    let diagonal = sudoku("generate --seed 1 --size 6 --diagonals both", "");
    assert_eq!(json_lines(&diagonal)[0]["rules"]["diagonals"], "both");
    assert_eq!(sudoku("count", diagonal.out).out, "1\n");

    let impossible =
        sudoku("generate --size 4 --difficulty diabolical --count 1000 --threads 1", "");
    assert_eq!(
        (impossible.out.as_str(), impossible.errors.lines().count(), impossible.status),
        ("", 1, 1)
    );
}

#[test]
fn count_without_a_limit_is_the_same_on_any_threads_and_an_estimate_holds_it() {
    // Felgenhauer and Jarvis's number for this band, times 72 orders of the rows below it.
    let band = format!("123456789456789123789123456{:.<54}", "");
    let count = 72.0 * 108_374_976.0;
    assert_eq!(sudoku("count --limit none --threads 2", &band).out, format!("{count}\n"));
    assert_eq!(sudoku("count --limit 5000000 --threads 2", &band).out, "5000000+\n");

    let about = &json_lines(&sudoku("estimate --json --seed 3", &band))[0];
    let [low, high] = ["low", "high"].map(|key| about[key].as_f64().unwrap());
    assert!(low <= count && count <= high && high < 1.1 * low, "{about}");
    let few = sudoku("estimate", format!("{PUZZLE}\n{}\n", clashing()));
    assert_eq!((few.out.as_str(), few.status), ("1\n0\n", 1));
}
