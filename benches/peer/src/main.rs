//! Times jobs natively: `peer-bench TURNS FILE JOB…` prints, for each turn and job, a line with
//! the job's name, its milliseconds and its checksum.

use std::time::Instant;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [turns, path, names @ ..] = arguments.as_slice() else {
        panic!("usage: peer-bench TURNS FILE JOB…");
    };
    let file = std::fs::read(path).expect("a readable file");
    for _ in 0..turns.parse().expect("a number of turns") {
        for name in names {
            let (_, job) = peer_bench::JOBS.iter().find(|job| job.0 == name).expect("a known job");
            let start = Instant::now();
            let checksum = job(&file);
            println!("{name} {} {checksum}", start.elapsed().as_secs_f64() * 1e3);
        }
    }
}
