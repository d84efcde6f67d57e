//! Seeded properties of the readers and writers.

use crate::{CLASSIC, HOLLOW, SOLVED, read_pieces, rows};
use lowbit_sudoku::{Digit, DigitSet, Grid, Puzzle, Style, format, parse, parse_one};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const STYLES: [Style; 5] = [Style::Line, Style::Grid, Style::Judge, Style::Csv, Style::Json];

/// Any digits at all, from none to a full grid: clashes must be read as faithfully as the rest.
fn grids(sizes: &'static [u8]) -> impl Strategy<Value = Grid> {
    (select(sizes), select(&[0, 2, 30, 60, 100][..])).prop_flat_map(|(size, percent)| {
        let cell = (0..100, 1..=size)
            .prop_map(move |(chance, digit)| if chance < percent { digit } else { 0 });
        vec(cell, usize::from(size).pow(2)).prop_map(|values| Grid::new(&values).unwrap())
    })
}

/// Pieces of every family, so that their mixtures reach deep into the readers.
fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let words = "\n \r \r\n \t , ; | [ ] { } \" : # 0 5 12 . - x é · ８ <td> <tr> </table> [Puzzle] null v1: 3x3: +---+ --------- 123456789 Grid";
    let mut scraps: Vec<Vec<u8>> = words.split(' ').map(Vec::from).collect();
    scraps.extend(
        [
            " ",
            CLASSIC,
            &format!("{CLASSIC}\n"),
            &format!("{CLASSIC}\r\n"),
            &rows(CLASSIC, "", ","),
            &rows(CLASSIC, ".", ""),
            "| 5   3 |",
            "\u{feff}",
        ]
        .map(Vec::from),
    );
    scraps.extend([vec![0xff, 0xfe], vec![0xb7]]);
    vec(select(scraps), 0..60).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(Config { cases: 600, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_style_reads_back(givens in grids(&[4, 6, 8, 9, 9, 10, 12, 16, 25]), style in select(&STYLES[..])) {
        let text = format(&givens.clone().into(), style).unwrap();
        prop_assert_eq!(parse_one(&text).map(|puzzle| puzzle.givens), Ok(givens), "\n{}", text);
    }

    #[test]
    fn decoration_changes_nothing(
        givens in grids(&[4, 6, 9, 9, 9, 16]),
        style in select(&STYLES[..]),
        (above, below) in (select(&["", "\u{feff}", "\n\n", "Sunday 12 May\n", "# 123456789\n", "Level 3\n\n"][..]), select(&["", "\n", "\n\n\n", "\n// 1 2 3", "\n\nHave fun"][..])),
        (indent, end) in (select(&["", "  ", "\u{a0}", "\u{200b}"][..]), select(&["\n", "\r\n", "\r", "  \n", "\n\n"][..])),
        (blank, wide, utf16) in (select(&[".", "x", "_", "*", "?", "·"][..]), any::<bool>(), any::<bool>()),
    ) {
        let mut text = format(&givens.clone().into(), style).unwrap();
        if style != Style::Json && text.contains(|c: char| c.is_ascii_digit()) {
            text = text.replace('.', blank).replace('7', if wide { "７" } else { "7" });
        }
        let text = format!("{above}{indent}{}{below}", text.replace('\n', &format!("{end}{indent}")));
        let bytes = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.clone().into_bytes(),
        };
        prop_assert_eq!(parse_one(bytes).map(|puzzle| puzzle.givens), Ok(givens), "\n{}", text);
    }

    #[test]
    fn a_written_list_reads_back(list in vec(grids(&[4, 6, 9, 9, 9]), 1..6), style in select(&STYLES[..])) {
        let between = if matches!(style, Style::Line | Style::Json) { "\n" } else { "\n\n" };
        let written: Vec<_> = list.iter().map(|givens| format(&givens.clone().into(), style).unwrap()).collect();
        let back = parse(written.join(between)).map(|all| all.into_iter().map(|puzzle| puzzle.givens).collect());
        prop_assert_eq!(back, Ok(list), "\n{}", written.join(between));
    }

    #[test]
    fn candidates_read_back(sets in vec(vec(1..=9u8, 2..9), 81), style in select(&[Style::Line, Style::Grid, Style::Csv, Style::Json][..])) {
        let sets: Vec<DigitSet> = sets.iter().map(|set| set.iter().filter_map(|&d| Digit::new(d)).collect()).collect();
        let mut puzzle = Puzzle::new(Grid::new(&[0; 81]).unwrap());
        puzzle.candidates = Some(sets);
        prop_assert_eq!(parse_one(format(&puzzle, style).unwrap()).unwrap().candidates, puzzle.candidates);
    }

    #[test]
    fn the_cuts_between_pieces_change_nothing(bytes in scraps(), cuts in vec(any::<Index>(), 1..9)) {
        let mut cuts: Vec<usize> = cuts.iter().map(|cut| cut.index(bytes.len() + 1)).chain([0, bytes.len()]).collect();
        cuts.sort();
        let whole = read_pieces([&bytes[..]]);
        prop_assert_eq!(&read_pieces(cuts.windows(2).map(|cut| &bytes[cut[0]..cut[1]])), &whole);
        // A byte at a time never takes the fast path, so this also holds that path to the plain one.
        prop_assert_eq!(&read_pieces(bytes.chunks(1)), &whole);
    }

    #[test]
    fn annotated_lines_read_as_they_do_without_the_fast_path(
        header in select(&["", "", "puzzle,solution\n", "id,puzzle,solution\n", "puzzle_id,solution,puzzle\n", "solution,puzzle\n", "puzzle;rating\n", "quizzes\tsolutions\n"][..]),
        id in select(&["", "", "7", "r1", "row1", "v1", "3x3", "Grid", "123456789012345", "1123411234112341"][..]),
        fields in vec((select(&[",", " ", "\t", ";", ", "][..]), select(&[CLASSIC, CLASSIC, SOLVED, HOLLOW, "2.5", "easy", "", "1.....2..3....24", "53..7....6..195....98....6.8.."][..])), 1..4),
    ) {
        let fields: String = fields.iter().flat_map(|&(between, field)| [between, field]).collect();
        let text = format!("{id}{}\n", &fields[usize::from(id.is_empty())..]).repeat(3);
        let text = format!("{header}{text}");
        prop_assert_eq!(read_pieces([text.as_bytes()]), read_pieces(text.as_bytes().chunks(1)), "{}", text);
    }

    #[test]
    fn any_bytes_give_a_record_or_an_error(bytes in prop_oneof![scraps(), vec(any::<u8>(), 0..300)]) {
        match parse(&bytes) {
            Ok(puzzles) => prop_assert!(!puzzles.is_empty()),
            Err(error) => prop_assert!(error.message.ends_with('.') && !error.message.contains(char::is_control)),
        }
    }

    #[test]
    fn one_lost_character_never_gives_another_puzzle(style in select(&STYLES[..]), lost in any::<Index>()) {
        let mut text = format(&parse_one(CLASSIC).unwrap(), style).unwrap();
        // An emptied field of CSV is a blank by right.
        let removed = text.remove(lost.index(text.len()));
        if let Ok(puzzle) = parse_one(&text) && !(style == Style::Csv && removed.is_ascii_digit()) {
            prop_assert_eq!(puzzle.givens.to_string(), CLASSIC, "\n{}", text);
        }
    }
}
