//! Puzzles as they come out of mail, chat, notebooks and other people's programs.

use crate::forms::all_read_as;
use crate::{CLASSIC, HOLLOW, boxed, drawn, rows};
use lowbit_sudoku::parse_one;

#[test]
fn words_round_a_puzzle() {
    for grid in [CLASSIC, HOLLOW] {
        let (zeros, spaced) = (grid.replace('.', "0"), rows(grid, ".", " "));
        let texts = [
            format!("Here it is: {zeros}."),
            format!("Can you solve {grid}?"),
            format!("Hi,\n\nfrom the 12 May paper, no. 4,512:\n\n{spaced}\nAl\nTel 555 123 4567"),
            format!("{spaced}\nplay this puzzle online at the daily sudoku site"),
            format!("Version:0.9\nEndHTML:0000001234\n<pre>{spaced}</pre>"),
            format!("<sudoku-solver puzzle=\"{grid}\"></sudoku-solver>"),
            spaced.replace('\n', "<br>"),
            format!("Export,2024-01-05\n{spaced}"),
            format!("1 2 3 4 5 6 7 8 9\n{spaced}").replace('\n', "\r\r\n"),
            drawn(grid, "0", |at, row| format!("{}. {}", at + 1, row.concat())),
            drawn(grid, "0", |_, row| format!("- {}", row.join(" "))),
            format!("| |{}\n", (1..=9).map(|n| format!("C{n}|")).collect::<String>())
                + &drawn(grid, " ", |at, row| format!("|R{}|{}|", at + 1, row.join("|"))),
        ];
        all_read_as(grid, texts);
    }
}

#[test]
fn unusual_blanks_and_dividers() {
    for grid in [CLASSIC, HOLLOW] {
        let texts = [
            grid.replace('.', " "),
            rows(grid, "⬛", "").replace('5', "5\u{fe0f}\u{20e3}").replace('3', "٣"),
            rows(grid, "NA", ","),
            rows(grid, ".", " ").replace('5', "\x1b[1;32m5\x1b[0m"),
            rows(grid, "0", "-"),
            drawn(grid, "0", |_, row| boxed(row, 3, "", "-")),
            drawn(grid, "0", |_, row| format!("* {} *", boxed(row, 3, " ", " * "))),
            rows(grid, "0", ",").trim().replace('\n', ";"),
        ];
        all_read_as(grid, texts);
    }
    all_read_as(
        CLASSIC,
        [drawn(CLASSIC, "_", |at, row| {
            format!("|_{}_|{}", row.join("_|_"), if at % 3 == 2 { "\n" } else { "" })
        })],
    );
}

#[test]
fn programs_and_their_output() {
    for grid in [CLASSIC, HOLLOW] {
        let each = |open: &str, close: &str| {
            drawn(grid, "0", |at, row| open.replace('#', &at.to_string()) + &row.join(", ") + close)
        };
        let texts = [
            each("Row #: [", "]"),
            each("row# = [", "];"),
            format!("grid = []\n{}", each("grid.append([", "])")),
            format!("puzzle:\n{}", each("  - [", "]")),
            format!("val board = arrayOf(\n{})", each("intArrayOf(", "),")),
            format!("puzzle = \"\"\"{}\"\"\"", rows(grid, "0", " ").trim()),
            format!("{:?}", rows(grid, "0", "")),
            format!("{:?}", rows(grid, " ", "").lines().collect::<Vec<_>>()),
            drawn(grid, "0", |_, row| row.join(".0 ") + ".0"),
            drawn(grid, "0", |_, row| row.join(".000000e+00 ") + ".000000e+00"),
            format!(r#"{{"question":"{}","grid":"{grid}"}}"#, "Can you solve it? ".repeat(3)),
        ];
        all_read_as(grid, texts);
    }
}

#[test]
fn our_links_keep_what_a_browser_leaves_unescaped() {
    let json = format!("v1:%7B%22givens%22:%22{CLASSIC}%22,%22title%22:%22(a+b)%22%7D");
    let title = |link: String| parse_one(link).unwrap().title.unwrap();
    assert_eq!(title(format!("https://example.org/#puzzle={json}")), "(a+b)");
    assert_eq!(title(format!("[this](https://example.org/#puzzle={json}).")), "(a+b)");
    assert_eq!(title(format!("https://example.org/?puzzle={json}")), "(a b)");
}

#[test]
fn links_that_lz_string_packed_unpack() {
    let cell = |c: &String| {
        if c.is_empty() { "{}".into() } else { format!(r#"{{"value":{c},"given":true}}"#) }
    };
    let grid = drawn(CLASSIC, "", |_, row| {
        format!("[{}]", row.iter().map(cell).collect::<Vec<String>>().join(","))
    });
    for length in 0..40 {
        let title: String = "aaaaé数🧩ab".chars().cycle().take(length * 7).collect();
        let json = format!(
            r#"{{"size":9,"title":"t{title}","grid":[{}]}}"#,
            grid.trim().replace('\n', ",")
        );
        let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&json));
        let puzzle = parse_one(link).unwrap();
        assert_eq!(
            (puzzle.givens.to_string(), puzzle.title),
            (CLASSIC.into(), Some(format!("t{title}")))
        );
    }
}
