//! The `sudoku` program: arguments, files and printing around the library.

mod arguments;
mod commands;
mod help;
mod input;
mod language;
mod mistakes;
mod output;
mod picture;
mod pipeline;
mod report;
mod totals;
mod workbook;

use arguments::{Call, Command};
use clap::{CommandFactory, Parser};
use std::process::ExitCode;

/// glibc returns free memory to the system unless it has seen a larger piece freed, and would then
/// fault in the buffers of every block anew: a quarter of the time for a file of easy puzzles.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

fn main() -> ExitCode {
    keep_freed_memory();
    lowbit_sudoku::words::speak(language::chosen());
    let Ok(Call { command, .. }) = Call::try_parse() else { return explain_call() };
    let totals = match command {
        Command::Solve(arguments) => commands::solve::run(&arguments),
        Command::Count(arguments) => commands::count::run(&arguments),
        Command::Estimate(arguments) => commands::count::estimate(&arguments),
        Command::Diagnose(arguments) => commands::diagnose::run(&arguments),
        Command::Redundant(arguments) => commands::diagnose::redundant(&arguments),
        Command::Hint(arguments) => commands::teach::hint(&arguments),
        Command::Steps(arguments) => commands::teach::steps(&arguments),
        Command::Techniques(arguments) => commands::teach::techniques(&arguments),
        Command::Explain(arguments) => commands::teach::explain(&arguments),
        Command::Rate(arguments) => commands::teach::rate(&arguments),
        Command::Generate(arguments) => commands::generate::run(&arguments),
        Command::Convert(arguments) => commands::convert::run(&arguments),
        Command::Table(arguments) => commands::table::run(&arguments),
        Command::Book(arguments) => commands::book::run(&arguments),
        Command::Scan(arguments) => commands::scan::run(&arguments),
        Command::Judge(arguments) => commands::judge::run(&arguments),
    };
    ExitCode::from(totals.exit_status())
}

/// Prints the help that was asked for, or what is wrong with the call. This parses it again, with
/// words, so that a call that needs none does not wait for the catalogue.
fn explain_call() -> ExitCode {
    let error = help::worded(Call::command()).try_get_matches().expect_err("it failed before");
    let Some(lines) = mistakes::lines(&error) else { error.exit() };
    lines.iter().for_each(|line| output::tell(line));
    ExitCode::from(2)
}
