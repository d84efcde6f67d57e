//! Finds the puzzles in a value.

use super::beside;
use super::value::{Kind, Value, is_rule_key, is_solution_key};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::text::cells::is_sound;
use crate::text::format::{Context, Entry, Reading};
use crate::text::found::{Found, grows_to};
use crate::text::records::Records;
use crate::text::scan::read_inner;

/// Keys that hold the puzzle, the surest first.
const PUZZLE_KEYS: [&str; 13] = [
    "given", "clue", "initial", "original", "start", "unsolved", "puzzle", "quiz", "question",
    "problem", "mission", "task", "board",
];
const UNNAMED: usize = PUZZLE_KEYS.len();
/// An object with more grids than this is a collection, and they have nothing to do with each other.
const MOST_RELATED: usize = 8;

/// How surely a key or a column holds the puzzle; 0 is the surest.
pub fn rank(key: &str) -> Option<usize> {
    let lower = key.to_ascii_lowercase();
    PUZZLE_KEYS.iter().position(|name| lower.contains(name)).filter(|_| !is_solution_key(key))
}

/// Adds the puzzles in `value` to `found`, or else an error.
pub fn read(value: &Value, context: Context, found: &mut Found) {
    let reading = context.formats.iter().find_map(|entry| match entry {
        Entry::Value(read) => read(value, context),
        _ => None,
    });
    match (reading, &value.kind) {
        (Some(Reading::Record(record)), _) => found.push(value.place.line, record),
        (Some(Reading::Text(text)), _) => read_inner(&text, value.place, context, found),
        (_, Kind::Word(text) | Kind::Text(text)) => read_inner(text, value.place, context, found),
        (_, Kind::List(items)) => items.iter().for_each(|item| read(item, context, found)),
        (_, Kind::Object(_)) => read_object(value, context, found),
    }
}

/// A member that holds grids, by its place in the object.
struct Holder {
    at: usize,
    rank: usize,
    records: Records,
}

impl Holder {
    fn grid(&self) -> Option<Grid> {
        Some(self.records.get(0).filter(|_| self.records.len() == 1)?.ok()?.givens)
    }
}

fn read_object(object: &Value, context: Context, found: &mut Found) {
    let members = object.members();
    let holder = |at: usize| {
        let mut own = Found::default();
        read(&members[at].1, context, &mut own);
        Holder { at, rank: rank(&members[at].0).unwrap_or(UNNAMED), records: own.records }
    };
    let mut holders: Vec<Holder> = grid_members(members).into_iter().map(holder).collect();
    if holders.len() <= MOST_RELATED {
        holders = without_states(holders);
    }
    if holders.is_empty() {
        let is_solution =
            |at: &usize| is_solution_key(&members[*at].0) && members[*at].1.is_grid_like;
        holders.extend((0..members.len()).filter(is_solution).map(holder));
        // A killer needs no givens, and its solution only tells its size.
        if let [only] = &mut holders[..]
            && let Some(solution) = only.grid()
            && object.stated().any(|(key, value)| is_rule_key(key) && !value.items().is_empty())
        {
            only.records.clear();
            only.records.push(Ok(Grid::blank(solution.size()).into()));
        }
    }
    let is_used = |at: usize| holders.binary_search_by_key(&at, |holder| holder.at).is_ok();
    let records = || holders.iter().flat_map(|holder| holder.records.with_lines());
    let line = object.place.line;
    match (records().next(), holders.iter().map(|holder| holder.records.len()).sum()) {
        (None, _) => found.push(line, Err(object.place.unreadable(phrase!("read-object-empty")))),
        (Some((_, record)), 1_usize) => {
            found.push(line, record.and_then(|puzzle| beside::add(puzzle, object, &is_used)));
        }
        _ => {
            let shared = beside::shared(object, &is_used);
            let with_rules = |puzzle: Puzzle| match shared.clone()? {
                None => Ok(puzzle),
                Some(rules) if puzzle.rules.are_unstated() => Ok(Puzzle { rules, ..puzzle }),
                Some(_) => Err(beside::not_shared(object.place)),
            };
            records().for_each(|(line, record)| found.push(line, record.and_then(with_rules)));
        }
    }
}

/// The places of the members that hold puzzles, or should: a broken one must be reported.
fn grid_members(members: &[(String, Value)]) -> Vec<usize> {
    let is_grid = |(key, value): &(String, Value)| {
        let is_rule = || {
            let has_grids =
                rank(key).is_some() || value.items().iter().chain([value]).any(holds_puzzle);
            is_rule_key(key) && !has_grids || members.len() > 1 && beside::map(value).is_some()
        };
        value.is_grid_like && !is_solution_key(key) && !is_rule()
    };
    let grids: Vec<bool> = members.iter().map(is_grid).collect();
    let model = grids.iter().position(|&is_grid| is_grid).map(|at| &members[at]);
    let letters = |key: &str| key.replace(|c: char| c.is_ascii_digit(), "");
    let keys = |value: &Value| value.members().iter().map(|it| it.0.clone()).collect::<Vec<_>>();
    let model = model.map(|(key, value)| (letters(key), keys(value)));
    let has_solution =
        members.iter().any(|(key, value)| is_solution_key(key) && value.is_grid_like);
    let is_broken = |(key, value): &(String, Value)| {
        let is_cut = value.text().is_some_and(|text| {
            let cells = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
            text.len() >= 20 && cells * 10 > text.len() * 9
        });
        let is_named = || rank(key).is_some() && !key.to_ascii_lowercase().ends_with("id");
        match &model {
            Some((name, keys_of_model)) => {
                is_cut && is_named()
                    || letters(key) == *name
                    || !keys_of_model.is_empty() && keys(value) == *keys_of_model
            }
            None => (is_cut || has_solution && value.number().is_none()) && is_named(),
        }
    };
    (0..members.len())
        .filter(|&at| grids[at] || is_broken(&members[at]) && !is_solution_key(&members[at].0))
        .collect()
}

/// Whether `value` is a puzzle in an object, as under the key `killer` of a collection.
fn holds_puzzle(value: &Value) -> bool {
    value.is_puzzle()
        || value.stated().any(|(key, inner)| inner.is_grid_like && rank(key).is_some())
}

/// Leaves out the grids that are a state of another: its solution, a game under way, or a mask.
fn without_states(mut holders: Vec<Holder>) -> Vec<Holder> {
    let grids: Vec<Option<Grid>> = holders.iter().map(Holder::grid).collect();
    let is_solved = |grid: &Option<Grid>| {
        let Some(full) = grid.as_ref().filter(|grid| !grid.values().contains(&0)) else {
            return false;
        };
        grids
            .iter()
            .flatten()
            .any(|other| other != full && is_sound(other) && grows_to(other, full))
    };
    let mut solved = grids.iter().map(is_solved);
    holders.retain(|_| solved.next() == Some(false));
    let best = holders.iter().map(|holder| holder.rank).min();
    let chosen: Vec<Grid> = holders
        .iter()
        .filter(|holder| Some(holder.rank) == best)
        .filter_map(Holder::grid)
        .collect();
    let is_other_puzzle = |grid: Grid| {
        let is_related = |own: &Grid| grows_to(own, &grid) || grows_to(&grid, own);
        is_sound(&grid) && grid.values().contains(&0) && !chosen.iter().any(is_related)
    };
    let has_other = |holder: &Holder| {
        (holder.records.len() > 1 || !chosen.is_empty())
            && holder.records.iter().flatten().any(|puzzle| is_other_puzzle(puzzle.givens))
    };
    holders.retain(|holder| Some(holder.rank) == best || has_other(holder));
    holders
}
