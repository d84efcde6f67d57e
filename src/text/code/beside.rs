//! What stands beside a grid in an object: each member is used, harmless, or refused by its name.

use super::cages;
use super::value::{Kind, Value, is_solution_key};
use crate::error::Error;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::puzzle::prose::unexplained;
use crate::rules::{Rules, Variant};
use crate::text::fault::{Place, named};
use crate::text::regions;
use crate::text::rule_words::{self, is_rule, may_be_rule};
use crate::words::Phrase;

/// How words of keys begin whose lists are about a game or a collection, and never a rule.
const HARMLESS: &str = "tag hint step move history undo redo note mark candidate entr techni strateg \
    stat meta author rating score time date fixed mask given clue error mistake conflict select \
    highlight level categor keyword log trace empty blank hole remov lock edit origin initial \
    current progress user player guess id count size dimension version link fill";

/// Adds the rules and the title that stand in `object`, but for the members that are `used`.
pub fn add(
    mut puzzle: Puzzle,
    object: &Value,
    used: &dyn Fn(usize) -> bool,
) -> Result<Puzzle, Error> {
    let title_key = if object.get("title").is_some() { "title" } else { "name" };
    let (mut lacking, mut kinds) = (Vec::new(), Vec::new());
    for (at, (key, value)) in object.members().iter().enumerate() {
        match &value.kind {
            Kind::Text(title) if key == title_key => puzzle.title = Some(title.clone()),
            _ if used(at) || value.is_nothing() => {}
            Kind::Object(_) if key == "rules" => {
                for (key, value) in value.stated() {
                    if !add_rule(&mut puzzle, key, value)? {
                        lacking.push(named(key));
                    }
                }
            }
            Kind::Text(text) if ["rules", "variant", "type", "kind", "mode"].contains(&&**key) => {
                kinds.push((key, text));
            }
            // Beside a grid, `sum: 405` and `minimum: 17` are remarks.
            _ if Variant::with_key(key).is_some() && value.number().is_some() && !is_rule(key) => {}
            _ if value.text().is_some_and(is_classic) || add_rule(&mut puzzle, key, value)? => {}
            _ => add_unknown(key, value, puzzle.size(), &mut lacking),
        }
    }
    for (key, text) in kinds.into_iter().filter(|(_, text)| !is_classic(text)) {
        // A kind of puzzle is harmless once its rule has been read.
        let is_read = match rule_words::words(text).concat().trim_end_matches("sudoku") {
            "killer" => !puzzle.rules.cages.is_empty(),
            "jigsaw" | "irregular" => puzzle.rules.regions.is_some(),
            name => match &**key {
                "variant" => false,
                "rules" => {
                    text.contains(' ') && unexplained(text, &puzzle.rules, puzzle.size()).is_empty()
                }
                _ => !may_be_rule(text) && name != "x",
            },
        };
        lacking.extend((!is_read).then(|| named(text)));
    }
    object.place.unless_lacking(puzzle, lacking)
}

/// The rules that stand in `object` for all its grids, if any do.
pub fn shared(object: &Value, used: &dyn Fn(usize) -> bool) -> Result<Option<Rules>, Error> {
    let rules = add(Grid::blank(9).into(), object, used)?.rules;
    // Each grid gets a copy, and cages are never meant for more than one.
    if !rules.cages.is_empty() || serde_json::to_vec(&rules).is_ok_and(|json| json.len() > 4000) {
        return Err(not_shared(object.place));
    }
    Ok(Some(rules).filter(|rules| !rules.are_unstated()))
}

pub fn not_shared(place: Place) -> Error {
    place.ambiguous(phrase!("read-rules-of-several"))
}

fn is_classic(name: &str) -> bool {
    ["classic", "standard", "normal", "sudoku"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// False if the member is no rule that the solver has, in our spelling or another program's.
fn add_rule(puzzle: &mut Puzzle, key: &str, value: &Value) -> Result<bool, Error> {
    let is_flat = value.items().first().is_some_and(|first| first.number().is_some());
    if let Some(cages) = cages::read(key, value, puzzle.size())? {
        puzzle.rules.cages.extend(cages);
    } else if !(is_flat && Rules::has_key(key))
        && let Some(map) = map(value).filter(|map| map.len() == puzzle.size().pow(2))
    {
        *puzzle = regions::state(puzzle.clone(), map);
    } else {
        return puzzle.rules.read(key, value);
    }
    Ok(true)
}

/// Names a member that no rule took, unless it is harmless.
fn add_unknown(key: &str, value: &Value, size: usize, lacking: &mut Vec<Phrase>) {
    let starts_with = |parts: &str| {
        rule_words::words(key)
            .iter()
            .any(|word| parts.split(' ').any(|part| word.starts_with(part)))
    };
    let is_harmless = || is_solution_key(key) || starts_with(HARMLESS);
    let is_refused = match &value.kind {
        _ if is_rule(key) || key == "rules" => true,
        Kind::Word(word) => word.eq_ignore_ascii_case("true") && (may_be_rule(key) || key == "x"),
        Kind::Text(text) => may_be_rule(key) && cages::cell_named(text, size).is_some(),
        _ if may_be_rule(key) => true,
        Kind::Object(_) => {
            let is_apart = is_harmless() && !starts_with("meta") || value.is_puzzle();
            // In settings, plain numbers are a colour or a time.
            let is_plain = |key, it: &Value| {
                it.text().is_some_and(is_classic)
                    || it.items().first().is_some_and(|it| it.number().is_some())
                        && !may_be_rule(key)
            };
            let inner = value.stated().filter(|(key, it)| !is_apart && !is_plain(key, it));
            return inner.for_each(|(key, value)| add_unknown(key, value, size, lacking));
        }
        // A few numbers are a shape or a date, and a value for each cell is the state of a game.
        Kind::List(items) => {
            let is_few = items.len() <= 3 && items.iter().all(|item| item.number().is_some());
            let is_grid = items.len() == size * size
                || items.len() == size
                    && items.iter().all(|row| {
                        row.text().map_or(row.items().len() == size, |row| row.len() >= size)
                    });
            !is_few && !is_grid && !is_harmless() && has_cells(value, size)
        }
    };
    lacking.extend(is_refused.then(|| named(key)));
}

/// Whether there is a number or a cell's name in `value`.
fn has_cells(value: &Value, size: usize) -> bool {
    let mut inner = value.items().iter().chain(value.members().iter().map(|member| &member.1));
    value.number().is_some()
        || value.text().is_some_and(|text| cages::cell_named(text, size).is_some())
        || inner.any(|inner| has_cells(inner, size))
}

/// The regions that `value` draws, as a string, a list, a list of rows, or cells with a `region`.
pub fn map(value: &Value) -> Option<Vec<u16>> {
    fn gather<'a>(value: &'a Value, names: &mut Vec<&'a str>) {
        match &value.kind {
            _ if names.len() > 625 => {}
            Kind::Word(text) | Kind::Text(text) if text.len() < 4 => names.push(text),
            Kind::Word(text) | Kind::Text(text) if text.trim().contains([' ', ',']) => {
                names.extend(text.split([' ', ',', '\r', '\n']).filter(|name| !name.is_empty()));
            }
            Kind::Word(text) | Kind::Text(text) => {
                names.extend(text.matches(char::is_alphanumeric))
            }
            Kind::List(items) => items.iter().for_each(|item| gather(item, names)),
            Kind::Object(_) => names.extend(value.get("region").and_then(Value::text)),
        }
    }
    let mut names = Vec::new();
    gather(value, &mut names);
    regions::map_of(&names)
}
