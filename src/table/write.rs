//! Writes the rows of a result.

use super::facts::Fact;
use super::plan::{Form, Plan, object_of};
use std::borrow::Cow;

/// A row without a puzzle: a title, a comment or an empty row.
pub(super) fn remark(plan: &Plan, fields: &[Cow<str>], out: &mut String) {
    match (plan.output, fields) {
        (Form::Delimited(delimiter), _) => {
            let mut line = Line { plan, delimiter, out, is_first: true };
            fields.iter().for_each(|field| line.field(field));
            line.end();
        }
        (Form::JsonLines, _) if plan.input == Form::JsonLines => out.push('\n'),
        (Form::JsonLines, _) if fields.iter().all(|field| field.is_empty()) => {}
        (Form::JsonLines, _) => *out += &format!("{{\"row\":{}}}\n", json(&fields)),
    }
}

/// The header as it came, or else one that is made up, and then the new headings.
pub(super) fn header(plan: &Plan, came: Option<&[Cow<str>]>, out: &mut String) {
    if plan.output != Form::JsonLines {
        let made_up: Vec<Cow<str>> = plan.names.iter().map(Cow::from).collect();
        let headings: Vec<_> = plan.headings.iter().cloned().map(Fact::Text).collect();
        row(plan, came.unwrap_or(&made_up), &headings, false, out);
    }
}

/// Returns the place in `out` for the problem, between quotes, if the row has one and a column for it.
pub(super) fn row(
    plan: &Plan,
    fields: &[Cow<str>],
    facts: &[Fact],
    has_problem: bool,
    out: &mut String,
) -> Option<usize> {
    let Form::Delimited(delimiter) = plan.output else {
        return object(plan, fields, facts, has_problem, out);
    };
    let (mut line, mut place) = (Line { plan, delimiter, out, is_first: true }, None);
    let width = plan.names.len();
    (0..width).for_each(|at| line.field(fields.get(at).map_or("", |field| field)));
    for fact in facts {
        match fact {
            Fact::Text(text) | Fact::Literal(text) => line.field(text),
            _ => line.field(""),
        }
        if has_problem && matches!(fact, Fact::Problem) {
            place = Some(empty_quotes(line.out));
        }
    }
    // What a row has beyond the header comes last, so that the new columns stay in line.
    fields.iter().skip(width).for_each(|field| line.field(field));
    line.end();
    place
}

fn object(
    plan: &Plan,
    fields: &[Cow<str>],
    facts: &[Fact],
    has_problem: bool,
    out: &mut String,
) -> Option<usize> {
    let came = (plan.input == Form::JsonLines).then(|| object_of(&fields[0]));
    match &came {
        Some(Some(_)) => *out += fields[0].trim_end().strip_suffix('}').unwrap_or_default(),
        Some(None) => *out += &format!("{{\"row\":{}", json(&fields[0])),
        None => out.push('{'),
    }
    let key = |name: &str, out: &mut String| {
        out.extend((!out.trim_end().ends_with('{')).then_some(','));
        *out += &(json(&name) + ":");
    };
    for (at, field) in fields.iter().enumerate().filter(|_| came.is_none()) {
        key(&plan.names.get(at).cloned().unwrap_or_else(|| format!("column_{}", at + 1)), out);
        *out += &json(field);
    }
    let is_taken = |name: &str| came.iter().flatten().any(|object| object.contains_key(name));
    let mut place = None;
    for ((heading, column), fact) in plan.headings.iter().zip(&plan.wishes.columns).zip(facts) {
        key(&if is_taken(heading) { column.heading(is_taken) } else { heading.clone() }, out);
        match fact {
            Fact::Text(text) => *out += &json(text),
            Fact::Literal(text) => *out += text,
            Fact::Problem if has_problem => place = Some(empty_quotes(out)),
            _ => *out += "null",
        }
    }
    *out += "}\n";
    place
}

fn empty_quotes(out: &mut String) -> usize {
    *out += "\"\"";
    out.len() - 1
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

struct Line<'a> {
    plan: &'a Plan,
    delimiter: u8,
    out: &'a mut String,
    is_first: bool,
}

impl Line<'_> {
    fn field(&mut self, text: &str) {
        self.out
            .extend((!std::mem::take(&mut self.is_first)).then_some(char::from(self.delimiter)));
        let would_be_rounded = || {
            let others = || text.bytes().filter(|byte| !byte.is_ascii_digit());
            text.len() > 15 && (others().next().is_none() || others().eq([b'.']))
        };
        if is_formula(text) || self.plan.wishes.for_spreadsheet && would_be_rounded() {
            quote(&format!("'{text}"), self.delimiter, self.out);
        } else {
            quote(text, self.delimiter, self.out);
        }
    }

    fn end(self) {
        *self.out += if self.plan.wishes.for_spreadsheet { "\r\n" } else { "\n" };
    }
}

/// Whether a spreadsheet would run `text`. An apostrophe before it keeps it text.
fn is_formula(text: &str) -> bool {
    let mut characters = text.trim_start().chars();
    match characters.next() {
        Some('=' | '@' | '＝' | '＠') => true,
        Some('+' | '-' | '＋' | '－') => {
            let number = characters.as_str().trim_end_matches([' ', '%']);
            let (number, power) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
            let is_numeral = |it: char| it.is_ascii_digit() || ".,".contains(it);
            !number.chars().all(is_numeral) || power.parse::<i16>().is_err()
        }
        _ => false,
    }
}

/// Appends a field, in quotes if it needs them.
fn quote(text: &str, delimiter: u8, out: &mut String) {
    let has =
        |first, second, third| memchr::memchr3(first, second, third, text.as_bytes()).is_some();
    // Tools for tab-separated text know no quotes, so there they are a last resort.
    let has_quote = if delimiter == b'\t' { text.starts_with('"') } else { text.contains('"') };
    if has_quote || has(delimiter, b'\r', b'\n') {
        *out += &format!("\"{}\"", text.replace('"', "\"\""));
    } else {
        *out += text;
    }
}
