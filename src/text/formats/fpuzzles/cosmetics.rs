//! The drawings and colours of f-puzzles. One repeats a clue, or else may be a rule of its own.

use super::clues::{cells, spot};
use crate::grid::Cell;
use crate::rules::{Form, Rules, Variant};
use crate::text::setting::Setting;
use crate::text::tree::Tree;

/// By these a user script marks the picture of its own key.
const MARKS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

/// Notes each kind of drawing that the rules do not account for.
pub fn account_for(set: &mut Setting, object: &Tree) {
    for kind in ["line", "circle", "rectangle", "text", "cage"] {
        if !object.items_of(kind).iter().all(|drawing| repeats_a_clue(set, kind, drawing)) {
            set.leave_out(kind);
        }
    }
    let rules = &set.puzzle.rules;
    let drawn = Cell::all(set.size).zip(object.items_of("grid").iter().flat_map(Tree::items));
    let mut coloured = drawn.filter(|it| is_coloured(it.1)).map(|it| it.0);
    // Where there are words, they would say what the colours mean.
    let is_shown = |cell| groups(rules).any(|(form, it)| form != Form::Line && it.contains(&cell));
    if set.puzzle.prose.is_none() && rules.regions.is_none() && !coloured.all(is_shown) {
        set.leave_out("colour");
    }
}

/// The cells of each clue.
fn groups(rules: &Rules) -> impl Iterator<Item = (Form, &Vec<Cell>)> {
    let clues = rules.variants().flat_map(|(variant, clues)| {
        let lists = clues.iter().flat_map(|clue| clue.groups.iter().chain([&clue.cells]));
        lists.map(move |cells| (variant.rule().form, cells))
    });
    let areas = rules.extra_regions.iter().chain(rules.cages.iter().map(|it| &it.cells));
    clues.chain(areas.map(|cells| (Form::Area, cells)))
}

fn repeats_a_clue(set: &Setting, kind: &str, drawing: &Tree) -> bool {
    let (rules, is_marked) = (&set.puzzle.rules, MARKS.iter().any(|it| drawing.get(it).is_some()));
    let paths =
        drawing.items_of("lines").iter().map(Tree::items).chain([drawing.items_of("cells")]);
    paths.filter(|names| !names.is_empty()).all(|names| {
        let Some(drawn) = cells(set, names) else {
            let side = spot(&names[0]).and_then(|it| set.side(it));
            return is_marked && groups(rules).any(|(_, cells)| Some(cells) == side.as_ref());
        };
        let is_same =
            |own: &Vec<Cell>| own.len() == drawn.len() && own.iter().all(|it| drawn.contains(it));
        let has = |variant| rules.clues(variant).iter().any(|it| is_same(&it.cells));
        match (kind, drawing.text_of("value")) {
            // A line of one cell, such as a stray click leaves, is no clue.
            ("line" | "circle", _) if is_marked && drawn.len() == 1 => true,
            _ if is_marked => {
                let own = || groups(rules).filter(|it| it.0 != Form::Area || kind == "cage");
                own().any(|it| *it.1 == drawn)
                    || drawn.iter().all(|cell| own().any(|it| it.1.contains(cell)))
            }
            ("line", _) => groups(rules).any(|(form, it)| form == Form::Line && is_same(it)),
            ("text", Some("<" | ">" | "^" | "v" | "∧" | "∨")) => has(Variant::Thermo),
            ("cage", None) => groups(rules).any(|(form, it)| form == Form::Groups && is_same(it)),
            ("circle" | "rectangle", None) => {
                let ended = [Variant::SlowThermo, Variant::DoubleArrow, Variant::Lockout];
                let mut lines = ended.iter().flat_map(|&it| rules.clues(it));
                lines.any(|it| it.cells.starts_with(&drawn) || it.cells.ends_with(&drawn))
            }
            _ => false,
        }
    })
}

fn is_coloured(cell: &Tree) -> bool {
    let is_white =
        |it: &str| ["0", "#fff", "#ffffff"].iter().any(|own| own.eq_ignore_ascii_case(it));
    let colours = cell.items_of("cArray").iter().chain(cell.get("c"));
    colours.filter(|it| it.is_stated()).filter_map(Tree::text).any(|it| !is_white(it))
}
