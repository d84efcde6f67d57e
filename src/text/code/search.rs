//! Finds the puzzles in a value.

use super::beside;
use super::value::{Kind, Value, is_rule_key, is_solution_key};
use crate::error::ErrorCode;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::text::cells::is_sound;
use crate::text::format::{Context, Entry, Reading};
use crate::text::found::{Found, grows_to};
use crate::text::records::Records;
use crate::text::scan::read_inner;

/// Keys that hold the puzzle, the surest first.
const PUZZLE_KEYS: [&str; 14] = [
    "given", "clue", "initial", "original", "start", "unsolved", "puzzle", "quiz", "question",
    "problem", "mission", "task", "题目", "board",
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
        (None, _) => {
            let is_rule = |at: usize| members[at].1.is_grid_like && is_rule_key(&members[at].0);
            let refusal = beside::shared(object, &|at| !is_rule(at)).err();
            let empty = || object.place.unreadable(phrase!("read-object-empty"));
            found.push(
                line,
                Err(refusal.filter(|it| it.code == ErrorCode::Unsupported).unwrap_or_else(empty)),
            );
        }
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
        // Under the key `killer` of a collection stand puzzles, which have their cages with them.
        let has_rules =
            |puzzle: &Value| puzzle.stated().any(|it| is_rule_key(it.0) || it.0 == "rules");
        let is_rule = || is_rule_key(key) && !value.items().iter().chain([value]).any(has_rules);
        let is_map = || members.len() > 1 && beside::map(value).is_some();
        value.is_grid_like && !is_rule() && !is_map()
    };
    let others = || members.iter().enumerate().filter(|(_, (key, _))| !is_solution_key(key));
    let grids: Vec<usize> = others().filter(|it| is_grid(it.1)).map(|it| it.0).collect();
    let has_solution = members.iter().any(|it| is_solution_key(&it.0) && it.1.is_grid_like);
    let is_broken = |member @ (key, value): &(String, Value)| {
        let is_cut = value.text().is_some_and(|text| {
            let cells = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
            text.len() >= 20 && cells * 10 > text.len() * 9
        });
        let is_missed = is_cut || grids.is_empty() && has_solution && value.number().is_none();
        is_missed
            && rank(key).is_some()
            && !key.to_ascii_lowercase().ends_with("id")
            && !is_rule_key(key)
            || grids.first().is_some_and(|&first| are_alike(&members[first], member))
    };
    others()
        .filter(|(at, it)| grids.binary_search(at).is_ok() || is_broken(it))
        .map(|it| it.0)
        .collect()
}

/// Whether two members are items of one collection: their keys are numbered alike, or their values
/// have the same keys.
fn are_alike((key, value): &(String, Value), (other_key, other): &(String, Value)) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let (keys, other_keys) = (value.members().iter(), other.members().iter());
    other_key.ends_with(is_digit)
        && key.trim_end_matches(is_digit) == other_key.trim_end_matches(is_digit)
        && !other.is_nothing()
        || !value.members().is_empty() && keys.map(|it| &it.0).eq(other_keys.map(|it| &it.0))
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
