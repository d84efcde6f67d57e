//! Runs the program.

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub struct Run {
    pub out: String,
    pub errors: String,
    pub status: i32,
}

/// Words of the form `NAME=value` before the arguments set the environment, as in a shell.
pub fn start(call: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C");
    let mut words = call.split_whitespace().peekable();
    while let Some(setting) = words.next_if(|word| word.starts_with('L')) {
        command.envs(setting.split_once('='));
    }
    command.args(words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn sudoku(call: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(call);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Run { out, errors, status: output.status.code().unwrap() }
}

pub fn json_lines(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn rows(line: &str, size: usize) -> String {
    (0..size).map(|row| format!("{}\n", &line[size * row..][..size]).replace('.', "0")).collect()
}

pub fn clashing() -> String {
    PUZZLE.replacen('3', "5", 1)
}

/// A 6×6 with one solution: a full grid without its first row.
pub const SIX: &str = "......456123231564564231312645645312";
