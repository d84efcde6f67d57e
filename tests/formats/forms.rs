//! The many ways to write one puzzle.

use crate::{CLASSIC, HOLLOW, SOLVED, boxed, cells, check_all, drawn, rows};
use encoding_rs::{GBK, WINDOWS_1252};
use lowbit_sudoku::{BoxShape, Cell, Diagonals, Style, format, parse_one};

pub fn all_read_as(grid: &str, texts: impl IntoIterator<Item = String>) {
    check_all(texts.into_iter().map(|text| (text, ())), |text, ()| match parse_one(text) {
        Ok(puzzle) if puzzle.givens.to_string() == grid && puzzle.candidates.is_none() => None,
        other => Some(format!("{other:?}")),
    });
}

fn for_each_grid(texts: impl Fn(&str) -> Vec<String>) {
    let sparse = format!("{:.<40}7{:.<40}", "1", "");
    for grid in [CLASSIC, HOLLOW, SOLVED, &SOLVED.replace('5', "."), &sparse] {
        all_read_as(grid, texts(grid));
    }
}

#[test]
fn one_line() {
    for_each_grid(|grid| {
        let mut texts: Vec<_> =
            "0xX*_-?·".chars().map(|c| grid.replace('.', &c.to_string())).collect();
        texts.extend([
            format!("  \"{grid}\",  "),
            format!("`{grid}`"),
            format!("Puzzle #12: {grid}"),
            format!("puzzle = \"{grid}\";"),
            format!("[code]{grid}[/code]"),
            format!("> {grid}"),
            format!("17,{grid},2.5,easy"),
            format!("123e4567-e89b-12d3-a456-426614174000\t{grid}"),
            format!("{} {grid}", "9f86d081884c7d659a2feaa0c55ad015".repeat(2)),
            format!("{grid} # from https://example.org/a/b [1, 2]"),
            format!("{grid} https://example.org/page"),
            format!("{grid}  ED=9.8/1.5/1.5"),
            format!("Try this one!\n\n{grid}\n\nGood luck"),
            format!("1\n{grid}\nend"),
            format!("{}\n{}\n{}", &grid[..27], &grid[27..54], &grid[54..]),
            rows(grid, ".", "").trim().replace('\n', " "),
            rows(grid, "0", "").trim().replace('\n', "/"),
            rows(grid, "0", "").trim().replace('\n', "|"),
            rows(grid, "0", "").trim().replace('\n', ","),
            rows(grid, "0", " ").replace('\n', " "),
            rows(grid, "0", ",").replace('\n', ","),
            rows(grid, "0", "\n"),
            cells(grid, "").concat().join(";"),
        ]);
        texts
    });
    all_read_as(CLASSIC, [format!("{CLASSIC},{SOLVED}"), format!("{SOLVED},{CLASSIC}")]);
}

#[test]
fn rows_with_headings_and_labels() {
    for_each_grid(|grid| {
        let mut texts = Vec::new();
        for (blank, between) in
            [(".", ""), ("0", " "), ("-", ""), ("_", " "), ("-1", "\t"), ("*", ", "), ("0", ";")]
        {
            let plain = rows(grid, blank, between);
            for heading in [
                "",
                "Grid 01\n",
                "1\n",
                "9 9\n",
                "2024-01-15\n",
                "12/25/2024\n",
                "SUDOKU\n======\n\n",
                "[Easy]\n",
                "(No. 4321)\n",
                "1000\n",
                "数独\n",
            ] {
                texts.push(format!("{heading}{plain}"));
            }
            texts.push(format!("{plain}Rating: 3.4\n"));
            texts.push(format!("{plain}0\n"));
            texts.push(format!("```text\n{plain}```\n"));
            texts.push(plain.replace('\n', "  \n\n"));
            texts.push(plain.replace('\n', "\r"));
            texts.push(drawn(grid, blank, |at, row| {
                row.join(between) + if at % 3 == 2 { "\n" } else { "" }
            }));
            texts.push(drawn(grid, blank, |at, row| {
                format!("Row {}: {}", at + 1, row.join(between))
            }));
        }
        texts.extend([
            drawn(grid, "0", |_, row| boxed(row, 3, "", " ")),
            drawn(grid, ".", |_, row| boxed(row, 3, " ", "  ") + " // a row"),
            drawn(grid, "0", |_, row| format!("\"{}\",", row.concat())),
            "  A B C D E F G H I\n".to_owned()
                + &drawn(grid, ".", |at, row| format!("{} {}", at + 1, row.join(" "))),
            "  1 2 3 4 5 6 7 8 9\n".to_owned()
                + &drawn(grid, ".", |at, row| {
                    format!("{} {}", &"ABCDEFGHJ"[at..=at], row.join(" "))
                }),
            rows(grid, "０", "\u{3000}").replace('5', "５"),
            rows(grid, ".", "\u{a0}\u{200b}"),
        ]);
        texts
    });
}

#[test]
fn spreadsheets() {
    for_each_grid(|grid| {
        let mut texts = Vec::new();
        for mark in ["\t", ",", ";"] {
            let empty = mark.repeat(8) + "\n";
            let zeros = rows(grid, "0", mark);
            texts.extend([
                rows(grid, "", mark),
                rows(grid, " ", mark).replace('\n', "\r\n"),
                format!("sep={mark}\nMy puzzle{empty}{}", rows(grid, "", mark)),
                format!("Title{empty}{empty}{zeros}{}", empty.repeat(40)),
                drawn(grid, "0", |_, row| format!("{mark}{}{mark}{mark}", row.join(mark))),
                drawn(grid, "0", |at, row| {
                    boxed(row, 3, mark, &mark.repeat(2)) + if at % 3 == 2 { "\n" } else { "" }
                }),
                drawn(grid, "", |_, row| format!("\"{}\"", row.join(&format!("\"{mark}\"")))),
                format!(
                    "{}\n{zeros}",
                    (1..=9).map(|n| format!("c{n}")).collect::<Vec<_>>().join(mark)
                ),
                format!(
                    "{}\n{zeros}",
                    "012345678".split_terminator("").skip(1).collect::<Vec<_>>().join(mark)
                ),
                " 012345678".chars().map(String::from).collect::<Vec<_>>().join(mark)
                    + "\n"
                    + &drawn(grid, "", |at, row| format!("{at}{mark}{}", row.join(mark))),
                drawn(grid, "0", |_, row| row.join(&format!(".0{mark}")) + ".0"),
            ]);
        }
        let table = drawn(grid, "&nbsp;", |_, row| {
            format!("<tr>\n <td class=\"a>b\">{}</td></tr>", row.join("</td>\n<td><p>"))
        });
        texts.push(format!(
            "<meta charset='utf-8'><style>td{{top:1px}}</style><!--Start--><table>{table}</table>"
        ));
        texts.push(format!(
            "<TABLE>{}</TABLE>",
            drawn(grid, "", |_, row| format!(
                "<TR><TD><input value=\"{}\">",
                row.join("\"><TD><input value=\"")
            ))
        ));
        texts.push(format!("<p>Today</p><pre>{}</pre>", rows(grid, ".", " ")));
        texts
    });
    let tabs = rows(CLASSIC, "", "\t");
    all_read_as(
        CLASSIC,
        [
            tabs.lines().map(|line| line.trim_end().to_owned() + "\n").collect(),
            format!(
                "\t\t\t\t\t\t\t\t\t\n{}",
                drawn(CLASSIC, "", |_, row| format!("\t{}", row.join("\t")))
            ),
            drawn(CLASSIC, "", |_, row| row.join(",") + ","),
            drawn(CLASSIC, "", |at, row| {
                row.join(",") + if at % 3 == 2 { "\n,,,,,,,," } else { "" }
            }),
        ],
    );
    let counting = format!("{:.<27}{:.<54}", "", "12...3..4.5..678.............1.245");
    all_read_as(&counting, [rows(&counting, "", ";")]);
    let last_blank = format!("{}..", &CLASSIC[..79]);
    all_read_as(&last_blank, [rows(&last_blank, "", "\t").trim().to_owned()]);
    all_read_as(&".".repeat(81), [rows(&".".repeat(81), "", "\t"), rows(&".".repeat(81), "-", "")]);
}

#[test]
fn drawings() {
    for_each_grid(|grid| {
        let mut texts = Vec::new();
        for blank in [" ", ".", "0", "-", "_"] {
            let framed = |rule: &str, draw: &dyn Fn(usize, &[String]) -> String| {
                let ruled =
                    |at: usize| if at % 3 == 2 { format!("\n{rule}") } else { String::new() };
                format!("{rule}\n{}", drawn(grid, blank, |at, row| draw(at, row) + &ruled(at)))
            };
            texts.extend([
                framed("+-------+-------+-------+", &|_, row| {
                    format!("| {} |", boxed(row, 3, " ", " | "))
                }),
                framed("*-----------*", &|_, row| format!("|{}|", boxed(row, 3, "", "|"))),
                framed(" ----------------------- ", &|_, row| {
                    format!("| {} |", boxed(row, 3, " ", " | "))
                }),
                framed(
                    "╠═════════╬═════════╬═════════╣",
                    &|_, row| format!("║ {} ║", boxed(row, 3, "  ", " ║ ")),
                ),
                framed("++===+===++", &|_, row| format!("|| {} ||", boxed(row, 3, " | ", " || "))),
                drawn(grid, blank, |_, row| format!("[{}]", row.join("]["))),
                drawn(grid, blank, |_, row| row.join(" | ")),
                "    1 2 3   4 5 6   7 8 9\n".to_owned()
                    + &framed("  +-------+-------+-------+", &|at, row| {
                        format!("{} | {} |", &"ABCDEFGHI"[at..=at], boxed(row, 3, " ", " | "))
                    })
                    + "    1 2 3   4 5 6   7 8 9\n",
                format!("|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{}|\n", "|:-:".repeat(10))
                    + &drawn(grid, blank, |at, row| {
                        format!("| **{}** | {} |", at + 1, row.join(" | "))
                    }),
                format!("{}|\n{}|\n", "|   ".repeat(9), "| --- ".repeat(9))
                    + &drawn(grid, blank, |_, row| format!("| {} |", row.join(" | "))),
            ]);
        }
        texts.push(drawn(grid, "", |_, row| format!("|{}|", row.join("|"))));
        texts
    });
    let open = drawn(CLASSIC, " ", |at, row| {
        boxed(row, 3, " ", " | ").trim_end().to_owned()
            + if at == 2 || at == 5 { "\n------+-------+------" } else { "" }
    });
    all_read_as(CLASSIC, [open]);
}

#[test]
fn code() {
    for_each_grid(|grid| {
        let nested = |blank, open: &str, between: &str, close: &str| {
            drawn(grid, blank, |_, row| format!("  {open}{}{close},", row.join(between)))
        };
        let lists = nested("0", "[", ", ", "]");
        vec![
            format!("[\n{lists}]"),
            format!("[{}]", cells(grid, "null").concat().join(",")),
            format!("[\n{}]", nested("0", "", ", ", "")),
            lists.clone(),
            format!(
                "import numpy as np\nsteps = [1, 2]\nboard = np.array([ # it's easy\n{lists}], dtype=int)\nprint(board[0][1])"
            ),
            format!("grid = (\n{})", nested("None", "(", ",", ")")),
            format!("[{}]", nested(".", "['", "', '", "']")),
            format!("[{}]", nested("", "[“", "”, “", "”]")),
            format!(
                "int main() {{\n  int a[9][9] = {{ /* rows */\n{}}};\n}}",
                nested("0", "{", ",", "}")
            ),
            format!("int a[9][9] =\n{{\n{}}};", nested("0", "{", ",", "}")),
            format!("char[][] b = new char[][]{{\n{}}};", nested(".", "new char[]{'", "','", "'}")),
            format!("let b = vec![\n{}];", nested("0", "vec![", ",", "]")),
            format!("Input: board = [{}]", nested(".", "[\"", "\",\"", "\"]").replace('\n', "")),
            format!("[{}]", drawn(grid, "0", |_, row| format!(" [{}]", row.join(" "))).trim()),
            format!("A = [{}];", rows(grid, "0", " ").trim().replace('\n', ";\n")),
            format!("[{}]", nested(".", "\"", "", "\"").replace('\n', "")),
            format!(
                "{{\"id\":7,\"solution\":\"{SOLVED}\",\"quiz\":\"{grid}\",\"clues\":30,\"url\":\"https://example.org/x\"}}"
            ),
            format!("{{newboard:{{grids:[{{value:[{lists}],difficulty:'Hard'}}],results:1}}}}"),
            format!("{{\"data\":{:?}}}", rows(grid, ".", " ")),
            format!("{{\"size\":9,\"givens\":[{lists}],\"rules\":{{}},\"marks\":null}}"),
            format!("[{}]", nested("null", "[{\"value\":", "},{\"value\":", "}]")),
        ]
    });
}

#[test]
fn encodings() {
    let text = format!("Rätsel 🧩\r\n{}", rows(CLASSIC, "·", " "));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(parse_one(bytes), parse_one(&text));
    }
    assert_eq!(parse_one(&text).unwrap().title.unwrap(), "Rätsel 🧩");
    let western: Vec<u8> = text.replace(" 🧩", "").chars().map(|c| c as u8).collect();
    let western = parse_one(western).unwrap();
    assert_eq!(
        (western.title.unwrap(), western.givens.to_string()),
        ("Rätsel".into(), CLASSIC.into())
    );
}

#[test]
fn older_encodings() {
    let grid = |blank| rows(CLASSIC, blank, "");
    let western = ["Grüße", "Größe 9", "créée", "“Hard” – 3", "Fácil nº 3"];
    let chinese = ["数独 1", "困难", "第 3 题", "九宫格", "每日数独"];
    for (encoding, titles, grids) in [
        (WINDOWS_1252, western, [grid("·"), grid("•"), rows(CLASSIC, ".", "\u{a0}")]),
        (GBK, chinese, [grid("□"), grid("０").replace('5', "５"), rows(CLASSIC, "0", "，")]),
    ] {
        for (title, grid) in titles.iter().flat_map(|title| grids.iter().map(move |it| (title, it)))
        {
            let puzzle = parse_one(encoding.encode(&format!("{title}\r\n{grid}")).0);
            let read = puzzle.map(|puzzle| (puzzle.title, puzzle.givens.to_string()));
            assert_eq!(read, Ok((Some(title.to_string()), CLASSIC.into())), "{grid}");
        }
    }
}

#[test]
fn other_sizes_and_alphabets() {
    for size in [4, 6, 8, 12, 16, 25] {
        let shape = BoxShape::usual(size).unwrap();
        let (high, wide) = (usize::from(shape.rows), usize::from(shape.columns));
        let value = |at: usize| (at / size * wide + at / size / high + at % size) % size;
        let spelled = |alphabet: &str| -> String {
            (0..size * size)
                .map(|at| if at % 7 < 3 { '.' } else { alphabet.as_bytes()[value(at)].into() })
                .collect()
        };
        let grid = spelled("123456789ABCDEFGHIJKLMNOP");
        let decimal = |blank: &str, between: &str| {
            let number = |cell: &String| {
                u8::from_str_radix(cell, 36).map_or(blank.into(), |n| n.to_string())
            };
            drawn(&grid, ".", |_, row| row.iter().map(number).collect::<Vec<_>>().join(between))
        };
        let mut texts = vec![
            decimal("0", " "),
            decimal(".", "  "),
            decimal("", "\t"),
            decimal("0", "\n"),
            format!("[{}]", decimal("0", ",").replace('\n', ",")),
        ];
        let names: String = ('A'..='Z').take(size).flat_map(|name| [',', name]).collect();
        let numbered = decimal("0", ",")
            .lines()
            .zip(1..)
            .map(|(row, n)| format!("\n{n},{row}"))
            .collect::<String>();
        texts.push(names + &numbered);
        let mut alphabets =
            vec![grid.clone(), grid.to_lowercase(), spelled("ABCDEFGHIJKLMNOPQRSTUVWXY")];
        alphabets.extend((size > 9).then(|| spelled("0123456789ABCDEFGHIJKLMNO")));
        for own in alphabets {
            texts.extend([
                own.clone(),
                rows(&own, "-", ""),
                rows(&own, ".", " "),
                rows(&own, "", ","),
            ]);
            texts.push(drawn(&own, " ", |_, row| format!("| {} |", boxed(row, wide, " ", " | "))));
            texts.push(drawn(&own, " ", |_, row| format!("| {} |", row.join(" | "))));
            texts.push(drawn(&own, ".", |at, row| {
                boxed(row, wide, "", " ") + if at % high == high - 1 { "\n" } else { "" }
            }));
            assert_eq!(format(&parse_one(&own).unwrap(), Style::Line).unwrap(), own.to_uppercase());
        }
        all_read_as(&grid, texts);
    }
}

#[test]
fn boxes_are_as_drawn_or_as_the_givens_need() {
    let shape = |text: &str| parse_one(text).unwrap().rules.box_shape.map(|s| (s.rows, s.columns));
    let sparse = format!("{:.<36}", "12");
    assert_eq!(shape(&sparse), None);
    assert_eq!(shape(&drawn(&sparse, ".", |_, row| boxed(row, 2, " ", " | "))), Some((3, 2)));
    assert_eq!(shape(&format!("{:.<36}", "1.......1")), Some((3, 2)));
    assert_eq!(shape(&format!("{:.<36}", "1......1")), None);
    assert_eq!(shape(&format!("{{\"givens\":\"{:.<36}\"}}", "1.......1")), None);
}

#[test]
fn pencil_marks_and_progress() {
    let marked = parse_one("<1> 23 234 *4*\nu2 4 13 13\n34 13 2 13\n34 123 134 123").unwrap();
    assert_eq!(marked.givens.to_string(), "1....4....2.....");
    assert_eq!(marked.entries.unwrap().to_string(), "...42...........");
    assert_eq!(format!("{:?}", &marked.candidates.unwrap()[..3]), "[{1}, {2, 3}, {2, 3, 4}]");

    let library = parse_one(format!(":0100:4:53+4{}:214 616:::", &CLASSIC[3..])).unwrap();
    assert_eq!(library.givens.to_string(), CLASSIC);
    assert_eq!(library.entries.unwrap().get(Cell::new(2)).unwrap().get(), 4);
    assert_eq!(format!("{:?}", library.candidates.unwrap()[3]), "{1, 3, 4, 5, 6, 7, 8, 9}");

    let state = rows(&CLASSIC.replacen('.', "4", 1), ".", "");
    let marks = ",,,26,,,,,\n".to_owned() + &",,,,,,,,\n".repeat(8);
    let saved = parse_one(format!(
        "#A me\n[Puzzle]\n{}[State]\n{state}[PencilMarks]\n{marks}",
        rows(CLASSIC, ".", "")
    ))
    .unwrap();
    assert_eq!(saved.givens.to_string(), CLASSIC);
    assert_eq!(saved.entries.as_ref().unwrap().to_string(), format!("{:.<81}", "..4"));
    assert_eq!(format!("{:?}", saved.marks.unwrap()[3]), "{2, 6}");

    let cell = |(at, c): (usize, char)| match (at, c) {
        (2, _) => "4|-|1|".into(),
        (_, '.') => "0|1,2,|1|".into(),
        _ => format!("{c}|-|0|"),
    };
    let data: String = CLASSIC.char_indices().map(cell).collect();
    let game = parse_one(format!(
        "<opensudoku version=\"2\"><game data=\"version: 1&#10;{data}\"/></opensudoku>"
    ))
    .unwrap();
    assert_eq!((game.givens, game.entries), (saved.givens, saved.entries));
}

#[test]
fn links() {
    let escaped = |text: &str| text.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let zeros = CLASSIC.replace('.', "0");
    all_read_as(
        CLASSIC,
        [
            format!("#puzzle={CLASSIC}"),
            format!(
                "http://localhost:8080/a/?x=1&puzzle={}#top",
                escaped(&rows(CLASSIC, ".", " "))
            ),
            format!(
                "https://example.org/#puzzle={}",
                escaped(&format!("v1:{{\"givens\":\"{CLASSIC}\"}}"))
            ),
            format!("Look: [here](https://www.sudokuwiki.org/sudoku.htm?bd={zeros})"),
            format!("sudoku.coach/en/solver/{zeros}"),
            format!("<https://sudokuexchange.com/play/?s={zeros}&d=3>"),
            "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9".into(),
        ],
    );
    let diagonal =
        parse_one(format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}")).unwrap();
    assert_eq!(diagonal.rules.diagonals, Some(Diagonals::Both));
    let json = |text: &str| format(&parse_one(text).unwrap(), Style::Json).unwrap();
    assert!(json("3x2x:zj").contains(r#""box":[3,2],"diagonals":"both""#));
    assert!(json("4j:p,l____________").contains("[0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3]"));
}

/// Stored puzzles and share links must open whole in every later release.
#[test]
fn version_1_opens_whole() {
    let json = r#"{"size":4,"givens":"1..............2","candidates":[[1],[2,3],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[1,2,3,4],[2]],"entries":".3..............","marks":[[],[],[2,4],[],[],[],[],[],[],[],[],[],[],[],[],[]],"symbols":"WXYZ","title":"A+B “50%” \"x\" · #1 ?puzzle=\n🧩","rules":{"box":[2,2],"regions":[7,7,7,7,7,1,1,1,2,2,2,2,3,3,3,3],"extraRegions":[[0,5]],"diagonals":"up","antiKnight":true,"antiKing":true,"cages":[{"sum":99,"cells":[0,700]}]}}"#;
    let escaped: String = json.bytes().map(|byte| format!("%{byte:02x}")).collect();
    for text in [
        json.into(),
        format!("v1:{json}"),
        format!("https://example.org/#puzzle=v1:{escaped}"),
        json.replace('🧩', "\\ud83e\\udde9"),
    ] {
        assert_eq!(format(&parse_one(text).unwrap(), Style::Json).unwrap(), json);
    }
}

#[test]
fn an_example_of_each_form() {
    let examples: Vec<&str> = include_str!("../data/forms.txt").split("~~~\n").collect();
    assert!(examples.len() > 15);
    check_all(examples.into_iter().map(|text| (text.to_owned(), ())), |text, ()| {
        let is_known = |givens: String| [CLASSIC, "1.....2..3.....4"].contains(&&*givens);
        match lowbit_sudoku::parse(text) {
            Ok(all) if all.iter().all(|puzzle| is_known(puzzle.givens.to_string())) => None,
            other => Some(format!("{other:?}")),
        }
    });
}
