//! Any bytes must give records or an error, the same however they are cut into pieces, and
//! whatever is read must read back the same from each style that can write it.
#![no_main]

use libfuzzer_sys::fuzz_target;
use lowbit_sudoku::{Error, Puzzle, Reader, Records, Style, format, parse_one};

fuzz_target!(|bytes: &[u8]| {
    let (records, end) = read(bytes, bytes.len().max(1));
    assert!(end.is_err() || !records.is_empty());
    // Rules or regions that come a piece later than their puzzle are a bad record of their own.
    let cut = read(bytes, 1 + bytes.len() % 97);
    let has_more = cut.0.len() > records.len() && cut.0.iter().any(|record| record.is_err());
    if !has_more {
        assert_eq!((cut.0.len(), &cut.1), (records.len(), &end));
        for (at, (in_pieces, whole)) in cut.0.iter().zip(records.iter()).enumerate() {
            if !in_pieces.as_ref().is_err_and(|it| it.message.contains("not stand right above")) {
                assert_eq!((cut.0.line(at), in_pieces), (records.line(at), whole));
            }
        }
    }
    for error in records.iter().filter_map(Result::err).chain(end.err()) {
        assert!(!error.message.contains(char::is_control), "{error:?}");
    }
    if let Some(puzzle) = records.iter().flatten().next() {
        check_writing(&puzzle);
    }
});

fn read(bytes: &[u8], piece: usize) -> (Records, Result<(), Error>) {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    let pushed = bytes.chunks(piece).try_for_each(|piece| reader.push(piece, &mut records));
    let end = pushed.and_then(|()| reader.finish(&mut records));
    (records, end)
}

fn check_writing(puzzle: &Puzzle) {
    let json = format(puzzle, Style::Json).expect("JSON holds every puzzle");
    let back = parse_one(&json).and_then(|back| format(&back, Style::Json));
    assert_eq!(back.as_ref(), Ok(&json));
    // An alphabet may be one that no reader knows, and candidates may settle further givens.
    if puzzle.symbols.is_some() || puzzle.candidates.is_some() {
        return;
    }
    for style in [Style::Line, Style::Grid, Style::Judge, Style::Csv] {
        if let Ok(text) = format(puzzle, style) {
            let back = parse_one(&text).map(|back| back.givens);
            assert_eq!(back.as_ref(), Ok(&puzzle.givens), "\n{text}");
        }
    }
}
