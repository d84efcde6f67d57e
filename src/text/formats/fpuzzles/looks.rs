//! The drawings that stand beside a key of a user script. Without them, neither SudokuPad nor a
//! plain f-puzzles shows the clue.

use crate::rules::Variant;
use serde_json::{Value, json};

/// Each drawing with its key.
pub fn of_cells(variant: Variant, names: &[String]) -> Vec<(&'static str, Value)> {
    let (source, colour) = match variant {
        Variant::SlowThermo => ("Slow Thermometer", "#6495ED"),
        Variant::DoubleArrow => ("Double Arrow", "#8A8A8A"),
        Variant::Whisper => ("Whispers", "#60C060"),
        Variant::Renban => ("Renban", "#C060C0"),
        Variant::Nabner => ("Nabner", "#C9C883"),
        Variant::Lockout => ("Lockout", "#AABEEF"),
        Variant::RegionSum => ("Region Sum Line", "#2ECBFF"),
        Variant::Entropic => ("Entropic Line", "#FFCCAA"),
        Variant::Modular => ("Modular Line", "#33BBAA"),
        Variant::Zipper => ("Zipper Line", "#CDB1EC"),
        Variant::ColumnIndex => ("Column Indexer", "#C77C7C"),
        Variant::RowIndex => ("Row Indexer", "#7CC77C"),
        Variant::BoxIndex => ("Box Indexer", "#7C7CC7"),
        _ => return Vec::new(),
    };
    let drawing = |key, mut parts: Value| {
        (parts["outlineC"], parts["fromConstraint"]) = (json!(colour), json!(source));
        (key, parts)
    };
    let end = |key, name: &String, fill, side, angle| {
        drawing(
            key,
            json!({ "cells": [name], "baseC": fill, "width": side, "height": side, "angle": angle }),
        )
    };
    let line = |width| drawing("line", json!({ "lines": [names], "width": width }));
    let ends = [&names[0], &names[names.len() - 1]];
    let between = |key, side, angle| {
        [line(0.1)].into_iter().chain(ends.map(|it| end(key, it, "#FFFFFF", side, angle)))
    };
    match variant {
        Variant::ColumnIndex | Variant::RowIndex | Variant::BoxIndex => {
            vec![drawing("cage", json!({ "cells": names, "fontC": "#000000" }))]
        }
        Variant::SlowThermo => vec![line(0.3), end("circle", ends[0], colour, 0.8, 0)],
        Variant::DoubleArrow => between("circle", 0.8, 0).collect(),
        Variant::Lockout => between("rectangle", 0.55, 45).collect(),
        _ => vec![line(0.3)],
    }
}

/// The texts of a number outside the grid: its frame, and itself.
pub fn of_number(variant: Variant, cell: &str, value: &str) -> Vec<Value> {
    let (source, frame) = match variant {
        Variant::XSum => ("X Sum", "◯"),
        Variant::Skyscraper => ("Skyscraper", "▯"),
        _ => return Vec::new(),
    };
    let text = |value, size| json!({ "cells": [cell], "value": value, "fontC": "#000000", "size": size, "fromConstraint": source });
    vec![text(frame, 1.2), text(value, 0.7)]
}
