//! Times jobs natively: `peer-bench TURNS FILE JOB…` prints, for each turn and job, a line with
//! the job's name, its milliseconds and its checksum.

use lowbit_sudoku::{Budget, Reader, Records, solve_all};
use std::hint::black_box;
use std::time::{Duration, Instant};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [turns, path, names @ ..] = arguments.as_slice() else {
        panic!("usage: peer-bench TURNS FILE JOB…");
    };
    let file = std::fs::read(path).expect("a readable file");
    for _ in 0..turns.parse().expect("a number of turns") {
        for name in names {
            if name == "engine" {
                println!("{name} {} 0", engine_alone(&file).as_secs_f64() * 1e3);
                continue;
            }
            let (_, job) = peer_bench::JOBS.iter().find(|job| job.0 == name).expect("a known job");
            let start = Instant::now();
            let checksum = job(&file);
            println!("{name} {} {checksum}", start.elapsed().as_secs_f64() * 1e3);
        }
    }
}

/// The time in `solve_all` alone, on blocks of the size that the command line reads.
fn engine_alone(file: &[u8]) -> Duration {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    let solve = |block| {
        records.clear();
        reader.push(block, &mut records).expect("a readable file");
        let start = Instant::now();
        black_box(solve_all(&records, Budget::unlimited()));
        start.elapsed()
    };
    file.chunks(256 << 10).map(solve).sum()
}
