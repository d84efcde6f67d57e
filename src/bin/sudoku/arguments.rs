//! The commands and their flags. `help` has the words for them.

use crate::language::say;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use lowbit_sudoku::for_program::useful_threads;
use lowbit_sudoku::table::{Column, Form};
use lowbit_sudoku::{Budget, Diagonals, Difficulty, PuzzleKind, Recipe, Style, Symmetry, phrase};
use lowbit_sudoku_photo::Point;
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "sudoku", version)]
pub struct Call {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_name = "TAG", display_order = 100)]
    language: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Count(Count),
    Estimate(Estimate),
    Diagnose(Job),
    Redundant(Job),
    Hint(Job),
    Steps(Steps),
    Explain(Explain),
    Rate(Job),
    Techniques(Techniques),
    Generate(Generate),
    Convert(Convert),
    Table(Table),
    Book(Book),
    Scan(Scan),
    Judge(Inputs),
}

#[derive(Args)]
pub struct Inputs {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = number::<usize>(1..=1024))]
    threads: Option<usize>,
}

impl Threads {
    pub fn get(&self) -> usize {
        useful_threads(self.threads)
    }
}

#[derive(Args)]
pub struct Job {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "NODES", value_parser = number::<u64>(ANY))]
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
    #[arg(long, value_parser = style(), conflicts_with = "json")]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub job: Job,
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = limit)]
    pub limit: u128,
}

#[derive(Args)]
pub struct Estimate {
    #[command(flatten)]
    pub job: Job,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = number::<u64>(ANY))]
    pub seed: u64,
}

#[derive(Args)]
pub struct Steps {
    #[command(flatten)]
    pub job: Job,
    #[arg(long, alias = "technique", value_name = "ID,…", value_delimiter = ',', value_parser = technique)]
    pub techniques: Option<Vec<&'static str>>,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub job: Job,
    #[arg(long)]
    pub familiar: bool,
}

#[derive(Args)]
pub struct Techniques {
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Written {
    #[arg(long, value_parser = style())]
    pub format: Option<Style>,
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, value_parser = PossibleValuesParser::new([STYLES, &["png"]].concat()))]
    pub format: Option<String>,
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["step", "hint"])]
    pub solution: bool,
    #[arg(long, value_name = "N", value_parser = number::<usize>(1..=u64::MAX))]
    pub step: Option<usize>,
    #[arg(long, conflicts_with = "step")]
    pub hint: bool,
}

#[derive(Args)]
#[command(mut_arg("files", |files| files.conflicts_with("Order")))]
pub struct Book {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = number::<usize>(ANY))]
    pub per_page: usize,
    #[arg(long, default_value = "a4")]
    pub paper: String,
    #[arg(long)]
    pub no_solutions: bool,
    /// It is there if any of its flags is.
    #[command(flatten)]
    pub order: Option<Order>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Table {
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    #[arg(long, alias = "columns", value_name = "COLUMNS", value_parser = Column::list)]
    pub add: Vec<Columns>,
    #[arg(long = "puzzle-column", value_name = "NAME")]
    pub column: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    #[arg(long, value_parser = PossibleValuesParser::new(["csv", "tsv", "jsonl"]).try_map(|it| it.parse::<Form>()))]
    pub format: Option<Form>,
    #[arg(long)]
    pub spreadsheet: bool,
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = number::<u64>(1..=u64::MAX))]
    pub limit: u64,
    #[arg(long, value_name = "NODES", value_parser = number::<u64>(ANY))]
    pub budget: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

/// Under this name, clap takes the list for one value.
type Columns = Vec<Column>;

#[derive(Args)]
pub struct Scan {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = corners)]
    pub corners: Option<[Point; 4]>,
    #[command(flatten)]
    pub written: Written,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub order: Order,
    #[command(flatten)]
    pub written: Written,
    #[command(flatten)]
    pub threads: Threads,
}

/// Which new puzzles to make, and how many.
#[derive(Args)]
pub struct Order {
    #[arg(long, value_name = "N", value_parser = number::<usize>(ANY))]
    pub count: Option<usize>,
    #[arg(long, value_name = "N", value_parser = number::<u64>(ANY))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "count"])]
    #[arg(value_parser = Recipe::of_day)]
    pub date: Option<Recipe>,
    #[arg(long)]
    pub kind: Option<PuzzleKind>,
    #[arg(long)]
    pub difficulty: Option<Difficulty>,
    #[arg(long, value_name = "ID", value_parser = technique)]
    pub technique: Option<&'static str>,
    #[arg(long, value_name = "N", value_parser = number::<usize>(ANY))]
    pub clues: Option<usize>,
    #[arg(long)]
    pub gentle: bool,
    #[arg(long)]
    pub symmetry: Option<Symmetry>,
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = number::<usize>(ANY))]
    pub size: usize,
    #[arg(long, value_parser = diagonals())]
    pub diagonals: Option<Diagonals>,
    #[arg(long)]
    pub anti_knight: bool,
    #[arg(long)]
    pub anti_king: bool,
}

const ANY: RangeInclusive<u64> = 0..=u64::MAX;

/// Unlike clap's own parser of numbers, this one speaks from the catalogue.
fn number<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| {
            say(match range.clone().into_inner() {
                (least, u64::MAX) => phrase!("call-number-from", least),
                (least, most) => phrase!("call-number-between", least, most),
            })
        })
    }
}

fn technique(text: &str) -> Result<&'static str, String> {
    let id = lowbit_sudoku::techniques().into_iter().map(|it| it.id).find(|&id| id == text);
    id.ok_or_else(|| say(phrase!("call-technique")))
}

fn limit(text: &str) -> Result<u128, String> {
    if text == "none" { Ok(u128::MAX) } else { number(1..=u64::MAX)(text) }
}

fn corners(text: &str) -> Result<[Point; 4], String> {
    let numbers = text.split([',', ' ']).filter(|part| !part.is_empty()).map(str::parse);
    let numbers = numbers.collect::<Result<Vec<f32>, _>>().ok().filter(|all| all.len() == 8);
    let points = numbers.map(|all| [0, 2, 4, 6].map(|at| Point::new(all[at], all[at + 1])));
    points.ok_or_else(|| say(phrase!("photo-corners")))
}

const STYLES: &[&str] =
    &["line", "grid", "judge", "csv", "json", "minlex", "fpuzzles", "sudokupad", "iss", "svg"];

fn style() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(STYLES).try_map(|name| name.parse())
}

fn diagonals() -> impl TypedValueParser<Value = Diagonals> {
    PossibleValuesParser::new(["both", "down", "up"]).map(|name| match name.as_str() {
        "down" => Diagonals::Down,
        "up" => Diagonals::Up,
        _ => Diagonals::Both,
    })
}
