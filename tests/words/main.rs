//! Rust words every message as JavaScript does.

use lowbit_sudoku::words::{Argument, Phrase};
use lowbit_sudoku::{Grid, phrase};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

fn lasting(text: &str) -> &'static str {
    text.to_owned().leak()
}

fn phrase_of(value: &Value) -> Phrase {
    let args = value["args"].as_object().unwrap();
    let args = args.iter().map(|(name, value)| (lasting(name), argument_of(value)));
    Phrase::new(lasting(value["id"].as_str().unwrap()), args.collect())
}

fn argument_of(value: &Value) -> Argument {
    match value {
        Value::Number(number) => number.as_u64().unwrap().into(),
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => items.iter().map(argument_of).collect::<Vec<_>>().into(),
        nested => phrase_of(nested).into(),
    }
}

#[test]
fn every_message_reads_as_in_javascript() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    if !root.join("node_modules/@fluent").exists() {
        return eprintln!("skipped: `npm install` has not been run");
    }
    let output = Command::new("node").arg(root.join("tests/words/samples.js")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let samples: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert!(samples.len() > 100);
    for sample in samples {
        let phrase = phrase_of(&sample["phrase"]);
        assert_eq!(serde_json::to_value(&phrase).unwrap(), sample["phrase"]);
        assert_eq!(phrase.text(sample["language"].as_str().unwrap()), sample["text"], "{sample}");
    }
}

#[test]
fn a_language_is_known_by_its_first_part() {
    let place = phrase!("at-line", sentence = "No.", line = 12345_u32);
    for tag in ["zh", "ZH", "zh-CN", "zh-Hans-SG", "zh_CN.UTF-8"] {
        assert_eq!(place.text(tag), "No（文本第 12345 行）。");
    }
    for tag in ["en", "en-GB", "fr", "zha", "C", ""] {
        assert_eq!(place.text(tag), "No (line 12345).");
    }
}

#[test]
fn a_message_is_english_and_its_phrase_is_not_bound_to_that() {
    let error = Grid::new(&[0; 80]).unwrap_err();
    assert!(error.message.starts_with("80 cells make no grid"), "{error}");
    assert!(!error.phrase.text("zh").contains("cells"));
}
