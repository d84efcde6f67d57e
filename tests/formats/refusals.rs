//! Bad input gets an error that says what and where, and is never read as something else.

use crate::{CLASSIC, HOLLOW, SOLVED, boxed, check_all, drawn, rows};
use lowbit_sudoku::ErrorCode::{
    self, Ambiguous, InvalidArgument, TooLarge, Unreadable, Unsupported,
};
use lowbit_sudoku::{parse, parse_one};

pub fn all_refused(code: ErrorCode, cases: impl IntoIterator<Item = (String, &'static str)>) {
    check_all(cases, |text, words| match parse_one(text) {
        Err(error) if error.code == code && error.message.contains(words) => None,
        other => Some(format!("{other:?}, and not {code:?} with {words:?}")),
    });
}

/// The rows of the classic puzzle, with the one at `at` changed.
fn spoilt(
    blank: &str,
    between: &str,
    at: usize,
    change: impl Fn(&[String]) -> Vec<String>,
) -> String {
    drawn(
        CLASSIC,
        blank,
        |number, row| if number == at { change(row).join(between) } else { row.join(between) },
    )
}

#[test]
fn lines_of_the_wrong_length_or_with_a_stray_character() {
    all_refused(
        Unreadable,
        [
            (String::new(), "empty"),
            (" \n\n".into(), "empty"),
            ("hello \x1b[2J".into(), "No puzzle was found in “hello  [2J”"),
            ("12345".into(), "5 cells"),
            ("123456789".into(), "9 cells"),
            (CLASSIC[..80].into(), "80 cells: one is missing"),
            (format!("{CLASSIC}1"), "82 cells: one too many"),
            (format!("{},{SOLVED}", &CLASSIC[..80]), "80 cells"),
            (format!("{},{SOLVED}", &CLASSIC[..50]), "50 cells"),
            (format!("{},{SOLVED}", CLASSIC[..50].replace('.', "0")), "50 cells"),
            (
                format!("{{\"puzzle\":\"{}\",\"solution\":\"{SOLVED}\"}}", &CLASSIC[..30]),
                "30 cells",
            ),
            (CLASSIC.replacen('7', "a", 1), "r1c5 holds “a”"),
            (CLASSIC.replacen('7', "²", 1), "“²”"),
            (CLASSIC.replacen("...", "…", 1), "“…”"),
            ("a".repeat(81), "“a”"),
            ("\0\x01\x02".into(), "binary"),
            ("PK\x03\x04 sheet".into(), "CSV"),
        ],
    );
    let error = parse_one(format!("# note\n  {}", CLASSIC.replacen('7', "é", 1))).unwrap_err();
    assert_eq!((error.line, error.column), (Some(2), Some(7)));
}

#[test]
fn rows_that_are_short_long_or_missing() {
    let mut cases = Vec::new();
    for (blank, between) in [(".", ""), ("0", " "), ("0", ","), ("", ","), ("-", "")] {
        for (at, short, long) in [
            (0, "Row 1 has 8 cells, not 9", "Row 1 has 10"),
            (3, "Row 4 has 8 cells, not 9", "Row 4 has 10"),
            (8, "Row 9 has 8", "Row 9 has 10"),
        ] {
            cases.push((spoilt(blank, between, at, |row| row[1..].to_vec()), short));
            cases.push((spoilt(blank, between, at, |row| [row, &["4".into()]].concat()), long));
        }
        let text = rows(CLASSIC, blank, between);
        cases.push((text.split_once('\n').unwrap().1.into(), "8 rows"));
        cases.push((text.clone() + text.lines().nth(1).unwrap(), "10 rows"));
        cases.push((text.replacen('9', "q", 1), "r2c5 holds “q”"));
        cases.push((spoilt(blank, between, 4, |_| vec!["smudged".into()]), "Row 5"));
    }
    let eight_rows = rows(CLASSIC, ".", "").split_once('\n').unwrap().1.to_owned();
    cases.extend([
        (format!("---------\n{eight_rows}"), "8 rows"),
        (rows(CLASSIC, "0", " ").replacen('7', "10", 1), "“10”"),
        (drawn(CLASSIC, "0", |at, row| row[usize::from(at == 3)..].join(",") + ","), "Row 4 has 8"),
        (format!("[{}]", ["0"; 80].join(",")), "80 cells"),
        (format!("[{},10]", ["0"; 80].join(",")), "r9c9 holds “10”"),
        (format!("[{},1.5]", ["0"; 80].join(",")), "“1.5”"),
        (format!("[{},true]", ["0"; 80].join(",")), "“true”"),
        ("[[1,0,0,0],[0,0,2],[0,3,0,0,0],[0,0,0,0]]".into(), "Row 2 has 3 cells"),
        ("[[1,0,0,0],[0,0,2,0],[0,3,0,0]".into(), "never closed"),
        ("[]".into(), "0 cells"),
        ("{\"a\":1}".into(), "no grid"),
        (format!("{{\"size\":6,\"givens\":\"{CLASSIC}\"}}"), "size is 6"),
    ]);
    all_refused(Unreadable, cases);
}

#[test]
fn two_readings() {
    let other = CLASSIC.replace('5', ".");
    let regions = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    let slanted = |at: usize, row: &[String]| {
        format!(
            "|{}{}{}|",
            " ".repeat(usize::from(at == 1)),
            boxed(row, 3, " ", " |"),
            " ".repeat(usize::from(at != 1))
        )
    };
    all_refused(
        Ambiguous,
        [
            (format!("{CLASSIC}\n{other}"), "2 puzzles"),
            (format!("{CLASSIC} {other}"), "second grid"),
            (format!("{CLASSIC} {regions}"), "second grid"),
            (rows(CLASSIC, "0", ",").replacen('7', "17", 1), "pencil marks or a mistyped digit"),
            (drawn(HOLLOW, "", |_, row| row.join(",") + ","), "exactly 9 columns"),
            (rows(HOLLOW, "", "\t") + "\t\t\t\t\t\t\t\t", "exactly 9 rows"),
            (drawn(CLASSIC, " ", slanted), "line up"),
            (drawn(CLASSIC, ".", |at, row| boxed(row, 3 + at % 2, " ", " | ")), "jigsaw"),
            (format!("[{},12]", ["0"; 80].join(",")), "“12”"),
            (
                drawn(CLASSIC, "0", |at, row| {
                    format!("{at} {}\n", row.join(" ")).repeat(1 + at / 8).trim().into()
                }),
                "a row too many",
            ),
            (format!("{:.<256}", "0G"), "0 could be a blank or a digit"),
        ],
    );
}

#[test]
fn rules_are_never_dropped() {
    let zeros = CLASSIC.replace('.', "0");
    all_refused(
        Unsupported,
        [
            (
                format!("{{\"givens\":\"{CLASSIC}\",\"rules\":{{\"whispers\":[[0,1]]}}}}"),
                "whispers",
            ),
            (format!("{{\"board\":\"{CLASSIC}\",\"arrows\":[[0,1]]}}"), "arrows"),
            (format!("{{\"board\":\"{CLASSIC}\",\"variant\":\"kropki\"}}"), "kropki"),
            (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={zeros}"), "jigsaw"),
            ("https://sudokupad.app/a1b2c3d4e5".into(), "needs a server"),
            ("3x3#12345".into(), "seed"),
            (
                (["12. ", "..6 ", "7.. "].map(|marks| marks.repeat(9) + "\n").concat() + "\n")
                    .repeat(9),
                "three by three",
            ),
            ("https://example.org/#puzzle=v3:anything".into(), "newer release"),
        ],
    );
    all_refused(
        InvalidArgument,
        [
            (
                format!("{{\"givens\":\"{CLASSIC}\",\"rules\":{{\"diagonals\":\"all\"}}}}"),
                "diagonals",
            ),
            (
                format!("{{\"givens\":\"{CLASSIC}\",\"rules\":{{\"cages\":[{{\"cells\":[0]}}]}}}}"),
                "sum",
            ),
            (format!("{{\"givens\":\"{CLASSIC}\",\"candidates\":[[1]]}}"), "candidates"),
        ],
    );
}

/// lz-string's code for `{` repeated, each phrase one longer than the last.
fn compression_bomb(phrases: usize) -> String {
    let mut bits = Vec::new();
    let mut write = |code: usize, width: u32| bits.extend((0..width).map(|at| code >> at & 1));
    write(0, 2);
    write(b'{'.into(), 8);
    (4..4 + phrases).for_each(|code| write(code, code.ilog2() + 1));
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    bits.chunks(6)
        .map(|six| char::from(alphabet[six.iter().fold(0, |n, bit| 2 * n + bit)]))
        .collect()
}

#[test]
fn limits() {
    all_refused(
        TooLarge,
        [
            (format!("{CLASSIC}{}", " ".repeat(1 << 20)), "1 MB"),
            ("[".repeat(33), "32"),
            ("{\"a\":".repeat(100_000), "32"),
            (format!("https://f-puzzles.com/?load={}", compression_bomb(100_000)), "1 MB"),
            ("v1:".repeat(100_000), "wrapped"),
        ],
    );
    assert!(parse_one(format!("{}\"{CLASSIC}\"{}", "[".repeat(32), "]".repeat(32))).is_ok());
    for endless in ["1".repeat(3 << 20), format!("[{}", "0,".repeat(1 << 20))] {
        assert_eq!(parse(endless).unwrap_err().code, TooLarge);
    }
}

/// In quadratic time each of these would take minutes, and the nested one years.
#[test]
fn long_and_deep_input_comes_to_an_end() {
    let filled = |unit: &str| unit.repeat(400_000 / unit.len());
    let nested = "{\"size\":1,\"givens\":1,\"puzzle\":".repeat(31) + "0" + &"}".repeat(31);
    let list = filled(&format!("\"{CLASSIC}\","));
    for text in [
        format!("[{}]", filled("0,")),
        nested,
        filled("a{#"),
        filled(" ") + &filled("1.....2..3....2x,"),
        format!("{{\"board\":[{list}],{}}}", filled("\"name\":\"a\",")),
        format!("{{\"board\":[{list}],\"regions\":[{}]}}", filled("1,")),
        format!("1{}\n\n", "|".repeat(40_000)).repeat(20),
    ] {
        assert!(parse_one(text).is_err());
    }
}
