//! The keys of f-puzzles that are rules. Each is `true`, or a list of entries.

use crate::grid::{BoxShape, Cell};
use crate::rules::{Diagonals, Form, Value, Variant};
use crate::text::setting::{Setting, Spot};
use crate::text::tree::Tree;

/// The place that `R1C1` names. Clues outside stand in row or column 0, or one past the last.
pub fn spot(name: &Tree) -> Option<Spot> {
    let index = |digits: &[u8]| Some(crate::text::token::decimal(digits)? as isize - 1);
    let [b'R' | b'r', rest @ ..] = name.text()?.as_bytes() else { return None };
    let middle = rest.iter().position(|it| matches!(it, b'C' | b'c'))?;
    Some((index(&rest[..middle])?, index(&rest[middle + 1..])?))
}

pub fn cells(set: &Setting, names: &[Tree]) -> Option<Vec<Cell>> {
    let mut cells = Vec::with_capacity(names.len());
    for name in names {
        cells.push(set.cell(spot(name)?)?);
    }
    Some(cells)
}

/// `None` if an entry is malformed.
pub fn read(set: &mut Setting, key: &str, value: &Tree) -> Option<()> {
    match key {
        "antiknight" => set.puzzle.rules.anti_knight = true,
        "antiking" => set.puzzle.rules.anti_king = true,
        "diagonal+" => set.add_diagonal(Diagonals::Up),
        "diagonal-" => set.add_diagonal(Diagonals::Down),
        "disjointgroups" => match BoxShape::usual(set.size).map(BoxShape::disjoint_groups) {
            Some(groups) if set.puzzle.rules.regions.is_none() => {
                set.puzzle.rules.extra_regions.extend(groups);
            }
            _ => set.lacks(key),
        },
        "fogofwar" | "foglight" => set.leave_out("fog"),
        _ if value.items().is_empty() => set.lacks(key),
        _ => {
            let variant = Variant::ALL.iter().find(|it| it.rule().fpuzzles == key).copied();
            value.items().iter().try_for_each(|it| entry(set, key, variant, it))?;
        }
    }
    Some(())
}

pub fn read_negatives(set: &mut Setting, object: &Tree) {
    let mut has_ratio = false;
    for kind in object.items_of("negative") {
        match kind.text().unwrap_or("negative") {
            "ratio" => has_ratio = true,
            "xv" => set.flag(Variant::NegativeXv),
            "foglight" => set.leave_out("fog"),
            other => set.lacks(other),
        }
    }
    set.add_negatives(object.get("nonconsecutive").is_some(), has_ratio);
}

fn entry(set: &mut Setting, key: &str, variant: Option<Variant>, entry: &Tree) -> Option<()> {
    let text = entry.text_of("value").map(str::trim).filter(|it| !it.is_empty());
    let value: Option<i32> = text.and_then(|text| text.parse().ok());
    let own = |set: &Setting| cells(set, entry.items_of("cells")).filter(|it| !it.is_empty());
    let lines = |set: &Setting| -> Option<Vec<Vec<Cell>>> {
        entry.items_of("lines").iter().map(|line| cells(set, line.items())).collect()
    };
    if text.is_some() && value.is_none() && key != "xv" {
        // Such as `?` or `<10`, which only words can explain.
        set.leave_out("text");
    }
    match key {
        "killercage" => set.add_cage(own(set)?, value.map_or(Some(0), |it| it.try_into().ok())?),
        "extraregion" => set.add_cage(own(set)?, 0),
        "difference" | "ratio" if text.is_some() && value.is_none() => {}
        "difference" | "ratio" => set.add_dot(key == "ratio", own(set)?, value),
        "xv" => match text {
            Some("X" | "x") => set.add(Variant::Xv, own(set)?, Some(10)),
            Some("V" | "v") => set.add(Variant::Xv, own(set)?, Some(5)),
            Some(_) => set.leave_out("text"),
            None => {}
        },
        "arrow" => {
            let bulb = own(set)?;
            for line in lines(set)? {
                set.add_arrow(bulb.clone(), line.get(1..).unwrap_or_default().into());
            }
        }
        "quadruple" => {
            let digit = |it: &Tree| it.number()?.try_into().ok();
            let digits: Vec<i32> =
                entry.items_of("values").iter().map(digit).collect::<Option<_>>()?;
            if !digits.is_empty() {
                set.add_numbers(Variant::Quadruple, own(set)?, digits);
            }
        }
        "clone" => {
            let (own, copies) = (own(set)?, cells(set, entry.items_of("cloneCells"))?);
            (own.len() == copies.len()).then_some(())?;
            let (own, copies): (Vec<_>, _) =
                own.into_iter().zip(copies).filter(|(a, b)| a != b).unzip();
            if !own.is_empty() {
                set.add_groups(Variant::Clone, vec![own, copies]);
            }
        }
        "littlekillersum" if value.is_some() => {
            let (row, column) = spot(entry.get("cell")?)?;
            let way = SLANTS.iter().find(|it| Some(it.0) == entry.text_of("direction"))?.1;
            set.add(Variant::LittleKiller, set.ray((row + way.0, column + way.1), way)?, value);
        }
        _ => match variant.map(|it| (it, it.rule().form)) {
            Some((variant, Form::Line)) => {
                let value = match variant.rule().value {
                    Value::None => None,
                    _ if variant == Variant::Whisper => value.or(Some(set.size.div_ceil(2) as i32)),
                    _ => value,
                };
                lines(set)?.into_iter().for_each(|line| set.add(variant, line, value));
            }
            Some((variant, Form::Mark)) => {
                let one = entry.get("cell").map(std::slice::from_ref);
                let marked = cells(set, one.unwrap_or(entry.items_of("cells")))?;
                marked.into_iter().for_each(|cell| set.add(variant, vec![cell], None));
            }
            Some((_, Form::Side | Form::Diagonal)) if value.is_none() => {}
            Some((variant, Form::Side)) => {
                set.add(variant, set.side(spot(entry.get("cell")?)?)?, value)
            }
            _ => set.lacks(key),
        },
    }
    Some(())
}

pub const SLANTS: [(&str, Spot); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];
