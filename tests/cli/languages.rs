//! What people read follows the language, and what scripts read does not.

use crate::run::{PUZZLE, SOLUTION, clashing, json_lines, sudoku};
use serde_json::Value;

const COMMANDS: [&str; 16] = [
    "solve",
    "count",
    "estimate",
    "diagnose",
    "redundant",
    "hint",
    "steps",
    "explain",
    "rate",
    "techniques",
    "generate",
    "convert",
    "table",
    "book",
    "scan",
    "judge",
];

/// What is typed, and so stays as it is: commands, flags, their values, and names.
const TYPED: &str = "sudoku corners WebP help version language json format threads budget limit seed difficulty \
    symmetry size diagonals anti knight king line grid csv easy medium hard diabolical none \
    rotational quarter mirror flip diagonal antidiagonal full both down up en zh Sudoku Explainer \
    invalid oops jsno solv id minlex fpuzzles sudokupad iss svg png \
    Excel Lines add all canonical classic clues column date gentle jigsaw jsonl killer kind letter \
    minimal no output page paper per problem puzzle rating sheet solution solutions spreadsheet \
    status step technique title tsv xlsx familiar";

fn has_chinese(text: &str) -> bool {
    text.chars().any(|character| ('\u{4e00}'..='\u{9fff}').contains(&character))
}

fn assert_is_chinese(text: &str, call: &str) {
    let is_typed = |word: &&str| TYPED.split_whitespace().chain(COMMANDS).any(|it| it == *word);
    let words = text.split(|character: char| !character.is_ascii_alphabetic());
    let lower_case = words.filter(|word| word.len() > 1 && word.contains(char::is_lowercase));
    let english: Vec<_> = lower_case.filter(|word| !is_typed(word)).collect();
    assert!(has_chinese(text) && english.is_empty(), "{call}: {english:?} in\n{text}");
}

#[test]
fn the_flag_comes_first_and_then_the_locale() {
    for (call, is_chinese) in [
        ("solve --language zh", true),
        ("--language=zh-CN solve", true),
        ("LANG=zh_CN.UTF-8 solve", true),
        ("LC_ALL= LC_MESSAGES=zh_CN solve", true),
        ("LC_ALL=zh_CN.UTF-8 LC_MESSAGES=en_US solve", true),
        ("LANG=zh_CN.UTF-8 LC_ALL=C LANGUAGE=zh_CN solve", false),
        ("LANG=zh_CN.UTF-8 solve --language en", false),
        ("solve --language tlh", false),
        ("solve", false),
    ] {
        let run = sudoku(&format!("{call} --format grid"), PUZZLE);
        assert_eq!(has_chinese(&run.out), is_chinese, "{call}: {}{}", run.out, run.errors);
        assert_eq!(run.out.ends_with("This is the only solution.\n"), !is_chinese, "{call}");
    }
}

#[test]
fn every_help_is_chinese() {
    let asked = COMMANDS.map(|command| [format!("{command} -h"), format!("help {command}")]);
    for call in asked.as_flattened().iter().map(String::as_str).chain(["--help", "help help"]) {
        let run = sudoku(&format!("LANG=zh_CN {call}"), "");
        assert_is_chinese(&run.out, call);
        assert_eq!(run.status, 0);
    }
}

#[test]
fn every_wrong_call_is_explained_in_both_languages() {
    for (call, english) in [
        ("", "Usage: sudoku"),
        ("--language zh", "a subcommand is required"),
        ("solv", "tip: a similar subcommand exists: 'solve'"),
        ("-- solve", "remove the '--' before it"),
        ("--json solve", "tip: 'solve --json' exists"),
        ("solve --jsno", "tip: a similar argument exists: '--json'"),
        ("solve --oops", "use '-- --oops'"),
        ("solve --format", "a value is required for '--format <FORMAT>'"),
        (
            "solve --format jsno",
            "[possible values: line, grid, judge, csv, json, minlex, fpuzzles, sudokupad, iss, svg]",
        ),
        ("solve --json=1", "unexpected value '1' for '--json'"),
        ("solve --json --json", "'--json' cannot be used multiple times"),
        ("solve --json --format csv", "'--json' cannot be used with '--format <FORMAT>'"),
        ("solve --threads 2000", "a whole number from 1 to 1024"),
        ("count --limit oops", "invalid value 'oops' for '--limit <N>'"),
        ("generate --difficulty oops", "Choose easy, medium, hard or diabolical."),
        ("generate --symmetry oops", "rotational"),
        ("generate --size 30", "4×4 to 16×16"),
        ("solve oops", "sudoku: oops: "),
    ] {
        let run = sudoku(&call.replace("zh", "en"), "");
        assert!(run.errors.contains(english), "{call}: {}", run.errors);
        let chinese = sudoku(&format!("LANG=zh_CN {call}"), "");
        assert_is_chinese(&chinese.errors, call);
        assert_eq!((run.status, chinese.status, run.out + &chinese.out), (2, 2, String::new()));
    }
}

#[test]
fn results_and_complaints_are_chinese() {
    let list = format!("{PUZZLE}\n{}\n{}\n{SOLUTION}\n", clashing(), ".".repeat(81));
    for call in ["solve --format grid", "diagnose", "hint", "explain"] {
        let run = sudoku(&format!("{call} --language zh"), format!("{list}{}\n", &PUZZLE[1..]));
        assert_is_chinese(&run.out, call);
        assert_is_chinese(&run.errors, call);
    }
    assert_is_chinese(&sudoku("judge --language zh", clashing()).errors, "judge");
    let refused = sudoku("rate --language zh", clashing()).out;
    assert!(refused.starts_with("- invalid (") && has_chinese(&refused), "{refused}");
}

#[test]
fn lines_for_scripts_never_change() {
    let list = format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    for call in ["solve", "count", "rate", "convert", "judge", "generate --seed 1 --json"] {
        let [english, chinese] = ["en", "zh"].map(|it| sudoku(&format!("LANG={it} {call}"), &list));
        assert_eq!((english.out, english.status), (chinese.out, chinese.status), "{call}");
    }
}

/// Counts the fields beside a phrase, which must be worded anew. All others must be the same.
fn worded_fields(english: &Value, chinese: &Value) -> usize {
    match (english, chinese) {
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            ours.iter().zip(theirs).map(|(one, other)| worded_fields(one, other)).sum()
        }
        (Value::Object(ours), Value::Object(theirs)) if ours.keys().eq(theirs.keys()) => {
            let field = |(key, value): (&String, &Value)| {
                let is_said = ["text", "message"].contains(&key.as_str());
                if !ours.contains_key(&if is_said {
                    "phrase".into()
                } else {
                    key.clone() + "Phrase"
                }) {
                    return worded_fields(value, &theirs[key]);
                }
                assert_is_chinese(theirs[key].as_str().unwrap(), key);
                1
            };
            ours.iter().map(field).sum()
        }
        _ => {
            assert_eq!(english, chinese);
            0
        }
    }
}

#[test]
fn json_changes_only_in_its_worded_fields() {
    let list = format!("{PUZZLE}\n{}\n{}\n", clashing(), &PUZZLE[1..]);
    for command in ["solve", "count", "diagnose", "hint", "explain", "rate"] {
        let [english, chinese] = ["en", "zh"]
            .map(|it| json_lines(&sudoku(&format!("{command} --json --language {it}"), &list)));
        assert!(worded_fields(&english.into(), &chinese.into()) > 0, "{command}");
    }
}
