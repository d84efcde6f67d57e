//! The `sudoku` program: arguments, files and printing around the library.

mod arguments;
mod commands;
mod input;
mod output;
mod pipeline;
mod report;

use arguments::Command;
use clap::Parser;
use std::process::ExitCode;

/// glibc returns free memory to the system unless it has seen a larger piece freed, and would then
/// fault in the buffers of every block anew: a quarter of the time for a file of easy puzzles.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

fn main() -> ExitCode {
    keep_freed_memory();
    let totals = match Command::parse() {
        Command::Solve(arguments) => commands::solve::run(&arguments),
        Command::Count(arguments) => commands::count::run(&arguments),
        Command::Diagnose(arguments) => commands::diagnose::run(&arguments),
        Command::Hint(arguments) => commands::teach::hint(&arguments),
        Command::Explain(arguments) => commands::teach::explain(&arguments),
        Command::Rate(arguments) => commands::teach::rate(&arguments),
        Command::Generate(arguments) => commands::generate::run(&arguments),
        Command::Convert(arguments) => commands::convert::run(&arguments),
        Command::Judge(arguments) => commands::judge::run(&arguments),
    };
    ExitCode::from(totals.exit_status())
}
