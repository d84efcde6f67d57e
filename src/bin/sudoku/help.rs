//! `--help`, with every word from the catalogue: clap's own are English.

use crate::language::say;
use clap::{Arg, Command};
use lowbit_sudoku::{Phrase, phrase};

/// Gives the program, its commands and their flags their words.
pub fn worded(mut program: Command) -> Command {
    // This adds `help`, `--help` and `--version`, which need words too.
    program.build();
    word_command(program).after_help(say(phrase!("help-exit-status")))
}

fn word_command(command: Command) -> Command {
    let style = command.get_styles().get_header();
    let bold = |heading| format!("{style}{}{style:#}", say(heading));
    let usage = phrase!("help-usage-line", heading = bold(phrase!("help-usage")), call = "{usage}");
    let mut template = format!("{{about}}\n\n{}", say(usage));
    for (is_there, heading, list) in [
        (command.has_subcommands(), phrase!("help-commands"), "{subcommands}"),
        (command.get_positionals().next().is_some(), phrase!("help-arguments"), "{positionals}"),
        (command.get_name() != "help", phrase!("help-options"), "{options}"),
    ] {
        if is_there {
            template += &format!("\n\n{}\n{list}", bold(heading));
        }
    }
    let name = command.get_name().to_owned();
    command
        .help_template(template + "{after-help}")
        .about(say(about(&name)))
        .mut_args(|argument| word_argument(&name, argument))
        .mut_subcommands(word_command)
}

fn word_argument(command: &str, argument: Arg) -> Arg {
    let mut help = purpose(command, argument.get_id().as_str());
    if !argument.get_action().takes_values() {
        return argument.help(say(help)).long_help(None);
    }
    if let [value] = argument.get_default_values() {
        help = phrase!("help-default", help, value = value.to_string_lossy().into_owned());
    }
    let values = argument.get_possible_values();
    let values: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    if !values.is_empty() {
        help = phrase!("help-values", help, values);
    }
    argument.help(say(help)).hide_default_value(true).hide_possible_values(true)
}

fn about(command: &str) -> Phrase {
    match command {
        "sudoku" => phrase!("help-program"),
        "solve" => phrase!("help-solve"),
        "count" => phrase!("help-count"),
        "estimate" => phrase!("help-estimate"),
        "diagnose" => phrase!("help-diagnose"),
        "redundant" => phrase!("help-redundant"),
        "hint" => phrase!("help-hint"),
        "steps" => phrase!("help-steps"),
        "techniques" => phrase!("help-techniques"),
        "explain" => phrase!("help-explain"),
        "rate" => phrase!("help-rate"),
        "generate" => phrase!("help-generate"),
        "convert" => phrase!("help-convert"),
        "book" => phrase!("help-book"),
        "table" => phrase!("help-table"),
        "scan" => phrase!("help-scan"),
        "judge" => phrase!("help-judge"),
        "help" => phrase!("help-help"),
        _ => unreachable!("the command {command} has no words"),
    }
}

fn purpose(command: &str, argument: &str) -> Phrase {
    match (command, argument) {
        ("convert" | "generate", "json") => phrase!("flag-json-format"),
        (_, "json") => phrase!("flag-json"),
        ("convert", "output") => phrase!("flag-output-picture"),
        ("convert", "solution") => phrase!("flag-solution"),
        ("convert", "step") => phrase!("flag-step"),
        ("convert", "hint") => phrase!("flag-hint"),
        ("book", "output") => phrase!("flag-output-book"),
        ("book", "title") => phrase!("flag-title"),
        ("book", "per_page") => phrase!("flag-per-page"),
        ("book", "paper") => phrase!("flag-paper"),
        ("book", "no_solutions") => phrase!("flag-no-solutions"),
        ("book", "count") => phrase!("flag-count-book"),
        ("table", "file") => phrase!("flag-table"),
        ("table", "add") => phrase!("flag-add"),
        ("table", "column") => phrase!("flag-puzzle-column"),
        ("table", "sheet") => phrase!("flag-sheet"),
        ("table", "format") => phrase!("flag-format-table"),
        ("table", "spreadsheet") => phrase!("flag-spreadsheet"),
        ("solve", "format") => phrase!("flag-format-solutions"),
        (_, "format") => phrase!("flag-format-puzzles"),
        ("scan", "files") => phrase!("flag-pictures"),
        (_, "corners") => phrase!("flag-corners"),
        (_, "files") => phrase!("flag-files"),
        (_, "threads") => phrase!("flag-threads"),
        (_, "budget") => phrase!("flag-budget"),
        (_, "limit") => phrase!("flag-limit"),
        (_, "count") => phrase!("flag-count"),
        (_, "techniques") => phrase!("flag-techniques"),
        (_, "technique") => phrase!("flag-technique"),
        (_, "familiar") => phrase!("flag-familiar"),
        ("estimate", "seed") => phrase!("flag-seed-samples"),
        (_, "seed") => phrase!("flag-seed"),
        (_, "difficulty") => phrase!("flag-difficulty"),
        (_, "date") => phrase!("flag-date"),
        (_, "kind") => phrase!("flag-kind"),
        (_, "clues") => phrase!("flag-clues"),
        (_, "gentle") => phrase!("flag-gentle"),
        (_, "symmetry") => phrase!("flag-symmetry"),
        (_, "size") => phrase!("flag-size"),
        (_, "diagonals") => phrase!("flag-diagonals"),
        (_, "anti_knight") => phrase!("flag-anti-knight"),
        (_, "anti_king") => phrase!("flag-anti-king"),
        (_, "language") => phrase!("flag-language"),
        (_, "help") => phrase!("flag-help"),
        (_, "version") => phrase!("flag-version"),
        _ => unreachable!("the argument {argument} has no words"),
    }
}
