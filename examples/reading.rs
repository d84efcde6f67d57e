//! Measures the reader on lists in several forms: `cargo run --release --example reading`

use lowbit_sudoku::{Error, Reader, Records, Style, format, parse_one};
use std::time::Instant;

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn main() -> Result<(), Error> {
    let written = |style| format(&parse_one(LINE)?, style);
    let forms = [
        ("clean lines", format!("{LINE}\n")),
        ("lines with an id and a rating", format!("17,{LINE},2.5\n")),
        ("lines with a solution", format!("{LINE},{SOLVED}\n")),
        ("lines with a long comment", format!("{LINE} # from the morning paper, 12 May\n")),
        ("JSON lines", written(Style::Json)? + "\n"),
        ("bare rows", written(Style::Judge)? + "\n"),
        ("drawings", written(Style::Grid)? + "\n\n"),
    ];
    println!("| form | a puzzle |\n| --- | --- |");
    for (name, record) in forms {
        // Pieces of about 64 KB, as a file is read.
        let piece = record.repeat((1 << 16) / record.len());
        let (mut reader, mut records) = (Reader::new(), Records::default());
        let mut times = Vec::new();
        for _ in 0..201 {
            let start = Instant::now();
            reader.push(piece.as_bytes(), &mut records)?;
            times.push(start.elapsed() / records.len() as u32);
            records.clear();
        }
        times.sort();
        println!("| {name} | {:.0?} |", times[times.len() / 2]);
    }
    Ok(())
}
