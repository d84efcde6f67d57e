//! The commands and their flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use lowbit_sudoku::{Budget, Diagonals, Difficulty, Style, Symmetry};
use std::num::NonZeroUsize;
use std::path::PathBuf;

const EXIT_STATUS: &str = "Exit status: 0, every puzzle has a solution; 1, some have none or are \
                           unknown; 2, unreadable input or a wrong call.";

/// Solves, checks, explains and makes Sudoku puzzles, in any common format.
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = EXIT_STATUS)]
pub enum Command {
    /// Solve puzzles, and say whether each solution is the only one
    Solve(Solve),
    /// Count the solutions of each puzzle
    Count(Count),
    /// Say what is wrong with each puzzle, and how to repair it
    Diagnose(Job),
    /// Show the next step
    Hint(Job),
    /// Show every step of the solution
    Explain(Job),
    /// Rate the difficulty, on Sudoku Explainer's scale
    Rate(Job),
    /// Make puzzles with exactly one solution
    Generate(Generate),
    /// Write puzzles in another format
    Convert(Convert),
    /// Answer POJ 2676, 3074 or 3076
    Judge(Inputs),
}

#[derive(Args)]
pub struct Inputs {
    /// Files to read, or a puzzle itself; `-` or nothing for standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub const ONE: Threads = Threads { threads: Some(1) };

    pub fn get(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

#[derive(Args)]
pub struct Job {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Give up on a puzzle after this many search nodes
    #[arg(long, value_name = "NODES")]
    budget: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

impl Job {
    pub fn budget(&self) -> Budget {
        self.budget.map_or(Budget::unlimited(), Budget::new)
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub job: Job,
    /// How to print solutions [default: grid to a terminal, else line]
    #[arg(long, value_parser = style(), conflicts_with = "json")]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub job: Job,
    /// Stop at this many solutions
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: u64,
}

#[derive(Args)]
pub struct Written {
    /// How to print puzzles [default: grid to a terminal, else line]
    #[arg(long, value_parser = style())]
    pub format: Option<Style>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub written: Written,
}

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// The first puzzle's seed; the next ones count up from it [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// easy, medium, hard or diabolical [default: any]
    #[arg(long)]
    pub difficulty: Option<Difficulty>,
    /// none, rotational, quarter, mirror, flip, diagonal, antidiagonal or full
    #[arg(long, default_value = "none")]
    pub symmetry: Symmetry,
    /// The number of rows, from 4 to 16
    #[arg(long, value_name = "N", default_value_t = 9)]
    pub size: usize,
    /// The diagonals that hold every digit once
    #[arg(long, value_parser = diagonals())]
    pub diagonals: Option<Diagonals>,
    /// Cells a knight's move apart differ
    #[arg(long)]
    pub anti_knight: bool,
    /// Cells a king's move apart differ
    #[arg(long)]
    pub anti_king: bool,
    #[command(flatten)]
    pub written: Written,
    #[command(flatten)]
    pub threads: Threads,
}

fn style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(["line", "grid", "judge", "csv", "json"]).try_map(|name| name.parse())
}

fn diagonals() -> impl TypedValueParser<Value = Diagonals> {
    PossibleValuesParser::new(["both", "down", "up"]).map(|name| match name.as_str() {
        "down" => Diagonals::Down,
        "up" => Diagonals::Up,
        _ => Diagonals::Both,
    })
}
