//! Random tables, written here in the ways that spreadsheets save them.

use super::{Column, Cutter, Form, Wishes, fill};
use encoding_rs::{GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

const FULL: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn filled(file: &[u8], piece: usize, form: Option<Form>) -> String {
    let (columns, limit, budget) = (vec![Column::Clues], 1, 1);
    let wishes =
        Wishes { columns, puzzle_column: None, form, for_spreadsheet: false, limit, budget };
    let (mut cutter, mut text) = (Cutter::new(wishes), String::new());
    for piece in file.chunks(piece).chain([&[][..]]) {
        let blocks = cutter.push(piece, piece.is_empty()).unwrap();
        text += &cutter.take_head();
        for block in blocks {
            let plan = cutter.plan().unwrap();
            text += &fill(plan, &block).text(plan.output, "en");
        }
    }
    text
}

#[test]
fn every_field_comes_back_from_any_locale_and_any_pieces() {
    let locales = [
        (UTF_8, ["题目", "Größe und Ärger"]),
        (WINDOWS_1252, ["Rätsel", "Größe und Ärger für Müller"]),
        (GBK, ["题目", "这一道题的备注和说明"]),
        (WINDOWS_1251, ["Задача", "Примечание к этой задаче"]),
        (SHIFT_JIS, ["数独", "このパズルについてのメモ"]),
    ];
    for seed in 0..30 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |count: usize| random.next_u32() as usize % count;
        let (encoding, [name, words]) = locales[seed as usize % locales.len()];
        let (delimiter, end) = ([",", ";", "\t"][below(3)], ["\n", "\r\n", "\r"][below(3)]);
        let quoted = |field: &str| match field.contains(['"', '\n']) || field.contains(delimiter) {
            true => format!("\"{}\"", field.replace('"', "\"\"")),
            false => field.into(),
        };
        let (mut text, mut rows) = (["id", name, words].join(delimiter) + end, Vec::new());
        // One is longer than the start that a plan is made from.
        for id in 0..if seed == 0 { 900 } else { 1 + below(8) } {
            let (clues, blank) = (30 + below(40), [".", "0"][below(2)]);
            let puzzle = FULL[..clues].to_owned() + &blank.repeat(81 - clues);
            let parts = [words, ",", ";", "\t", "\"", "\n", " ", "1,5", "=1"];
            let note: String = (0..below(5)).map(|_| parts[below(parts.len())]).collect();
            // A header alone is too little to tell an encoding from.
            let note = if id == 0 { words.repeat(2) + &note } else { note };
            text += &([&id.to_string(), &puzzle, &note].map(|it| quoted(it)).join(delimiter) + end);
            rows.push(json!({ "id": id.to_string(), name: puzzle, words: note, "clues": clues }));
        }
        let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        for file in [encoding.encode(&text).0.into_owned(), utf16.collect()] {
            let lines = filled(&file, 1 + below(300), Some(Form::JsonLines));
            let read: Vec<Value> =
                lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
            assert_eq!(read, rows, "seed {seed}");
            assert_eq!(filled(&file, 7, None), filled(&file, file.len(), None), "seed {seed}");
        }
    }
}

#[test]
fn a_quote_that_is_never_closed_takes_no_other_row() {
    let table = format!("puzzle,note\n{FULL},\"open\n{FULL},b\n");
    let expected = format!("puzzle,note,clues\n{FULL},\"\"\"open\",81\n{FULL},b,81\n");
    assert_eq!(filled(table.as_bytes(), 50, None), expected);
}
