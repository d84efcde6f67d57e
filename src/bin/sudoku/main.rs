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

fn main() -> ExitCode {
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
