//! Other programs' files and other sites' links.

mod container;
mod fpuzzles;
mod hodoku;
mod lz;
mod markup;
mod sections;
mod sites;
mod solo;

pub(super) use container::Container;

use super::code::Value;
use super::decode::Line;
use super::token::find;
use super::{links, one_line};
use crate::{Error, Puzzle};

/// The kinds of file that are read as a whole, from their first line on.
enum Family {
    Markup,
    Sections,
}

fn family(line: &Line) -> Option<Family> {
    match line.text.trim_ascii() {
        [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'!' | b'?', ..]
            if !line.raw.trim_ascii().starts_with("<http") =>
        {
            Some(Family::Markup)
        }
        text @ [b'0'..=b'9' | b'.', ..] if find(text, b"<br").is_some() => Some(Family::Markup),
        text if text.eq_ignore_ascii_case(b"[Puzzle]") => Some(Family::Sections),
        _ => None,
    }
}

/// The record in a line that is a link, a game id of Solo or an entry of HoDoKu's library.
pub(super) fn read_line(line: &Line, depth: usize) -> Option<Result<Puzzle, Error>> {
    let text = line.text.trim_ascii();
    if matches!(text, [b':', b'0'..=b'9', ..]) && text.len() > 81 {
        return Some(hodoku::read(line));
    } else if links::is_solo_id(text) {
        return Some(solo::read(text, line.place()));
    }
    let link = links::address(text).filter(|link| !one_line::is_in(&text[..link.start]))?;
    sites::read(text, link, line.place(), depth)
}

/// The puzzle in the JSON of f-puzzles, which draws its grid as an object a cell.
pub(super) fn read_object(object: &Value) -> Option<Result<Puzzle, Error>> {
    let first = object.get("grid")?.items().first()?.items().first()?;
    let is_drawn = object.get("size").is_some() && first.text().is_none();
    is_drawn.then(|| fpuzzles::read(object))
}
