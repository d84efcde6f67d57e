//! Web addresses: those that a site's own format reads, and any other with a grid in it.

use crate::text::address::{self, Address};
use crate::text::format::{Context, Entry, Reading};
use crate::text::line::Line;
use crate::text::records::Record;
use crate::text::runs;
use crate::text::scan::read_one;

/// Sites whose short links are a key to a puzzle on their server.
const SERVED: [&str; 7] = [
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "f-puzzles.com/",
    "tinyurl.com/",
    "bit.ly/",
    "sudoku.coach/",
    "logic-masters.de/",
];

pub fn read(line: &Line, context: Context) -> Option<Reading> {
    let text = line.text.trim_ascii();
    let link = address::find_in(text).filter(|link| !runs::is_in(&text[..link.start]))?;
    let address = Address::new(text, link, line.place());
    context.formats.iter().find_map(|entry| match entry {
        Entry::Link(read) => read(&address, context).map(Reading::Record),
        _ => None,
    })
}

pub fn read_any(address: &Address, context: Context) -> Option<Record> {
    let (place, has) = (address.place, |part: &&str| address.lower.contains(part));
    if ["/scf", "/penpa"].iter().any(has) {
        return Some(Err(place.unsupported(phrase!("read-link-drawing"))));
    }
    let is_run = |part: &&str| part.len() >= 70 && runs::is_in(part.as_bytes());
    let Some(data) = address.text.split(['/', '?', '&', '=', '#']).find(is_run) else {
        let is_short = address.is_alone && SERVED.iter().any(has);
        return is_short.then(|| Err(place.unsupported(phrase!("read-link-short"))));
    };
    Some(address.check_classic(data).and_then(|()| read_one(data, place, context)))
}
