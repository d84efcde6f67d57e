//! SudokuPad's own links, `scl` and `ctc`. They hold a picture, and its meaning only in prose.
//!
//! The conventional drawings are recognised, and their rules listed as `inferred`. Any other
//! drawing refuses the puzzle, as does a solution of the setter's that the inferred rules break.

mod conventions;
mod data;
mod marks;
mod picture;
mod scene;
mod strokes;

use crate::puzzle::prose::Sentence;
use crate::text::address::Address;
use crate::text::code::value::Value;
use crate::text::fault::Place;
use crate::text::format::{Context, Reading};
use crate::text::lz;
use crate::text::records::Record;
use crate::text::tree::Tree;
use data::Data;
use picture::{Mark, Stroke, list};
use scene::Scene;

/// Far above real puzzles. Each drawing is compared with the others.
const MOST_DRAWINGS: usize = 3000;

pub fn read_link(address: &Address, _: Context) -> Option<Record> {
    let packed = address.packed(&["/scl", "=scl", "/ctc", "=ctc"])?;
    Some(unpack(&packed).map_err(|error| address.place.mark(error)))
}

pub fn unpack(base64: &str) -> Record {
    puzzle(&Tree::parse(&lz::decompress(base64)?).ok_or_else(broken)?)
}

/// The same JSON, not packed.
pub fn read(object: &Value, _: Context) -> Option<Reading> {
    let first = object.get("cells")?.items().first()?.items().first()?;
    let is_own =
        first.text().is_none() && (object.get("cellSize").or(object.get("metadata"))).is_some();
    let record = || puzzle(&object.tree()).map_err(|error| object.place.mark(error));
    (is_own && object.get("regions").is_some()).then(|| record().into())
}

fn broken() -> crate::error::Error {
    Place::default().unreadable(phrase!("read-sudokupad-grid"))
}

fn puzzle(object: &Tree) -> Record {
    let Data { set, origin, solution, mut marks, drawn_cages } =
        Data::read(object).ok_or_else(broken)?;
    let drawn = [("lines", "l"), ("arrows", "a"), ("underlays", "u"), ("overlays", "o")];
    let [lines, arrows, under, over] = drawn.map(|(long, short)| list(object, long, short));
    if marks.len() + lines.len() + arrows.len() + under.len() + over.len() > MOST_DRAWINGS {
        return Err(Place::default().too_large(phrase!("read-many-drawings", most = MOST_DRAWINGS)));
    }
    for mark in under.iter().chain(over) {
        marks.push(Mark::read(mark, origin).ok_or_else(broken)?);
    }
    let [lines, arrows] = [lines, arrows]
        .map(|all| Vec::from_iter(all.iter().filter_map(|it| Stroke::read(it, origin))));
    let (text, stated) = (set.puzzle.prose.clone().unwrap_or_default(), set.puzzle.rules.stated());
    let prose = Sentence::all(&text);
    let mut scene = Scene { set, marks, prose: &prose, has_solution: !solution.is_empty() };
    for (cells, value) in drawn_cages {
        match value.map_or(Ok(0), |it| it.trim().parse()) {
            Ok(sum)
                if scene.says("killer") || scene.says("cage") && scene.says("sum") && sum > 0 =>
            {
                scene.set.add_cage(cells, sum);
            }
            _ => scene.fail("cage"),
        }
    }
    strokes::read_arrows(&mut scene, &arrows);
    strokes::read_lines(&mut scene, &lines);
    marks::read(&mut scene);

    let mut set = scene.set;
    let inferred = set.puzzle.rules.stated().into_iter().filter(|it| !stated.contains(it));
    set.puzzle.inferred = inferred.map(|it| it.0.into()).collect();
    if set.lacking.is_empty() && set.is_refuted_by(&solution) {
        if !set.puzzle.inferred.is_empty() {
            let rules = set.puzzle.inferred;
            return Err(Place::default().unsupported(phrase!("read-drawings-refuted", rules)));
        }
        set.leave_out("solution");
    }
    set.finish()
}
