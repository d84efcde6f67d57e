//! From a puzzle to a link of f-puzzles, which SudokuPad opens too.

use super::clues::SLANTS;
use super::looks;
use crate::error::Error;
use crate::grid::{BoxShape, Cell, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Diagonals, Form, Value as Number, Variant};
use crate::text::format::Context;
use crate::text::setting::{Spot, beyond_rules, refuse_to_write, unusual_regions};
use serde_json::{Map, Value, json};

const LARGEST: usize = 16;

pub fn write(puzzle: &Puzzle, _: Context) -> Result<String, Error> {
    Ok(format!("https://www.f-puzzles.com/?load={}", packed(puzzle, "f-puzzles")?))
}

pub fn write_for_sudokupad(puzzle: &Puzzle, _: Context) -> Result<String, Error> {
    Ok(format!("https://sudokupad.app/fpuzzles{}", packed(puzzle, "SudokuPad")?))
}

fn packed(puzzle: &Puzzle, target: &str) -> Result<String, Error> {
    puzzle.layout()?;
    let mut lacking = beyond_rules(puzzle, LARGEST, true);
    refuse_to_write(target, lacking.clone())?;
    let mut writer =
        Writer { puzzle, size: puzzle.size(), keys: Map::new(), allowed: puzzle.allowed() };
    writer.fields();
    for (variant, clues) in puzzle.rules.variants() {
        if clues.iter().try_for_each(|clue| writer.clue(variant, clue)).is_none() {
            lacking.push((variant.rule().wording.name)());
        }
    }
    refuse_to_write(target, lacking)?;
    let Writer { size, keys, .. } = &writer;
    // Links are known by their start, so the size comes first.
    let rest = keys.iter().map(|(key, value)| format!(",\"{key}\":{value}"));
    let json = format!("{{\"size\":{size},\"grid\":{}{}}}", writer.grid(), String::from_iter(rest));
    Ok(lz_str::compress_to_base64(&json).trim_end_matches('=').into())
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    keys: Map<String, Value>,
    allowed: Vec<DigitSet>,
}

fn name((row, column): Spot) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

impl Writer<'_> {
    fn spot(&self, cell: Cell) -> Spot {
        (cell.row(self.size) as isize, cell.column(self.size) as isize)
    }

    fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| name(self.spot(cell))).collect()
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.into(), value.into());
    }

    fn push(&mut self, key: &str, entry: Value) {
        if let Value::Array(entries) = self.keys.entry(key).or_insert(json!([])) {
            entries.push(entry);
        }
    }

    fn grid(&self) -> Value {
        let (size, rules) = (self.size, &self.puzzle.rules);
        let regions = unusual_regions(rules, size);
        let cell = |cell: Cell| {
            let (mut drawn, allowed) = (json!({}), self.allowed[cell.index()]);
            match self.puzzle.givens.get(cell) {
                Some(digit) => drawn = json!({ "value": digit, "given": true }),
                None if allowed != DigitSet::all(size) => {
                    drawn["givenPencilMarks"] = json!(allowed)
                }
                None => {}
            }
            if regions.is_some() || !rules.clues(Variant::NoBoxes).is_empty() {
                drawn["region"] = json!(regions.as_ref().map(|it| it[cell.index()]));
            }
            drawn
        };
        Vec::from_iter(Cell::all(size).map(cell)).chunks(size).collect()
    }

    /// The words, and the rules that have a field.
    fn fields(&mut self) {
        let Puzzle { rules, title, prose, .. } = self.puzzle;
        title.iter().for_each(|title| self.set("title", &**title));
        prose.iter().for_each(|prose| self.set("ruleset", &**prose));
        for (is_stated, key) in [
            (rules.anti_knight, "antiknight"),
            (rules.anti_king, "antiking"),
            (matches!(rules.diagonals, Some(Diagonals::Up | Diagonals::Both)), "diagonal+"),
            (matches!(rules.diagonals, Some(Diagonals::Down | Diagonals::Both)), "diagonal-"),
        ] {
            is_stated.then(|| self.set(key, true));
        }
        self.extra_regions(&rules.extra_regions);
        for cage in &rules.cages {
            self.push(
                "killercage",
                json!({ "cells": self.names(&cage.cells), "value": cage.sum.to_string() }),
            );
        }
    }

    fn extra_regions(&mut self, regions: &[Vec<Cell>]) {
        let has_usual_boxes = unusual_regions(&self.puzzle.rules, self.size).is_none();
        let disjoint = BoxShape::usual(self.size).map(BoxShape::disjoint_groups);
        let disjoint =
            disjoint.filter(|all| has_usual_boxes && all.iter().all(|it| regions.contains(it)));
        disjoint.iter().for_each(|_| self.set("disjointgroups", true));
        for cells in regions.iter().filter(|it| !disjoint.iter().flatten().any(|own| own == *it)) {
            self.push("extraregion", json!({ "cells": self.names(cells) }));
        }
    }

    /// `None` where f-puzzles has no key that means the same.
    fn clue(&mut self, variant: Variant, clue: &Clue) -> Option<()> {
        let (rule, rules) = (variant.rule(), &self.puzzle.rules);
        let Clue { cells, value, numbers, groups } = &*rule.completed(clue, self.size);
        let (key, names, text) = (rule.fpuzzles, self.names(cells), value.map(|it| it.to_string()));
        let is_usual =
            !matches!(rule.value, Number::Usually(usual) if *value != Some(usual(self.size)));
        match variant {
            Variant::NoBoxes => {}
            Variant::Nonconsecutive => self.set(key, true),
            Variant::NegativeRatio => self.push("negative", json!("ratio")),
            // There the numbers on black dots would say which ratios are barred.
            Variant::NegativeKropki if rules.clues(Variant::Ratio).is_empty() => {
                self.set("nonconsecutive", true);
                self.push("negative", json!("ratio"));
            }
            Variant::NegativeXv => self.push("negative", json!("xv")),
            Variant::DisjointGroups => {
                self.extra_regions(
                    &rules.box_shape.or(BoxShape::usual(self.size))?.disjoint_groups(),
                );
            }
            Variant::Pencilmarks => {
                let allowed = &mut self.allowed[cells[0].index()];
                *allowed = allowed.iter().filter(|it| numbers.contains(&it.get().into())).collect();
                (!allowed.is_empty()).then_some(())?;
            }
            Variant::Arrow => self.push(key, json!({ "lines": [names], "cells": [names[0]] })),
            Variant::PillArrow => {
                let start = self.nearest(&groups[0], groups[1][0]);
                let line = self.names(&[&[start], &groups[1][..]].concat());
                self.push(key, json!({ "lines": [line], "cells": self.names(&groups[0]) }));
            }
            // A thermometer of two cells says the same.
            Variant::GreaterThan => {
                self.push("thermometer", json!({ "lines": [[names[1], names[0]]] }))
            }
            Variant::Xv => self.push(
                key,
                json!({ "cells": names, "value": if *value == Some(10) { "X" } else { "V" } }),
            ),
            Variant::Quadruple => self.push(key, json!({ "cells": names, "values": numbers })),
            Variant::Clone => groups[1..].iter().for_each(|copy| {
                self.push(
                    key,
                    json!({ "cells": self.names(&groups[0]), "cloneCells": self.names(copy) }),
                );
            }),
            Variant::Odd | Variant::Even | Variant::Minimum | Variant::Maximum => {
                self.push(key, json!({ "cell": names[0] }));
            }
            _ if key.is_empty() || !is_usual && variant != Variant::Whisper => return None,
            _ if matches!(rule.form, Form::Side | Form::Diagonal) => {
                self.outside(variant, cells, text?)
            }
            _ => {
                let is_line = rule.form == Form::Line;
                let mut entry =
                    if is_line { json!({ "lines": [names] }) } else { json!({ "cells": names }) };
                if let Some(text) = text.filter(|_| !is_line || !is_usual) {
                    entry["value"] = text.into();
                }
                self.push(key, entry);
                looks::of_cells(variant, &names)
                    .into_iter()
                    .for_each(|(key, it)| self.push(key, it));
            }
        }
        Some(())
    }

    fn nearest(&self, cells: &[Cell], to: Cell) -> Cell {
        let (row, column) = self.spot(to);
        let distance =
            |cell: &&Cell| (self.spot(**cell).0 - row).abs() + (self.spot(**cell).1 - column).abs();
        *cells.iter().min_by_key(distance).unwrap_or(&to)
    }

    fn outside(&mut self, variant: Variant, cells: &[Cell], value: String) {
        let first = self.spot(cells[0]);
        // A diagonal of one cell cuts off a corner.
        let inward = |at: isize| if at == 0 { 1 } else { -1 };
        let way = cells.get(1).map(|&it| (self.spot(it).0 - first.0, self.spot(it).1 - first.1));
        let way = way.unwrap_or((inward(first.0), -inward(first.1)));
        let cell = name((first.0 - way.0, first.1 - way.1));
        let mut entry = json!({ "cell": cell, "value": value });
        if let Some((direction, _)) = SLANTS.iter().find(|it| it.1 == way) {
            (entry["direction"], entry["cells"]) = (json!(direction), json!(self.names(cells)));
        }
        self.push(variant.rule().fpuzzles, entry);
        looks::of_number(variant, &cell, &value).into_iter().for_each(|it| self.push("text", it));
    }
}
