//! Comments and titles: the words beside a puzzle.

use super::fault::printable;
use super::one_line;
use super::token::find;

/// The line, if all of it is a comment or a fence round code.
pub(super) fn comment(text: &[u8]) -> Option<&[u8]> {
    let is_tag = |tag: &[u8]| text.eq_ignore_ascii_case(tag);
    let is_comment = matches!(text, [b'#' | b'%', ..] | [b'/', b'/', ..] | [b'"', b'#', ..])
        || text.starts_with(b"```") && !one_line::is_in(text)
        || is_tag(b"[code]")
        || is_tag(b"[/code]");
    is_comment.then_some(text)
}

/// The part of a line between a forum's code tags, and before any comment.
pub(super) fn without_remarks(text: &[u8], start: usize) -> (usize, usize) {
    let start = start + if text[start..].starts_with(b"[code]") { 6 } else { 0 };
    if !text.iter().fold(false, |any, &byte| any | (byte == b'#') | (byte == b'/')) {
        return (start, text.len());
    }
    let remarks = [&b" #"[..], b"\t#", b" //", b"\t//", b"[/code]"];
    let first = remarks.iter().filter_map(|remark| find(&text[start..], remark)).min();
    // `Puzzle #1: 53..7` has its puzzle after the mark.
    let first = first.filter(|&at| one_line::is_in(&text[..start + at]) || !one_line::is_in(text));
    (start, first.map_or(text.len(), |at| start + at))
}

/// A title, unless it is too long for one or its encoding is unknown.
pub(super) fn as_title(text: &str) -> Option<String> {
    let title: String = text.trim_matches([' ', '\t', '\u{feff}']).chars().map(printable).collect();
    let is_fit = (1..=400).contains(&title.len()) && !title.contains(char::REPLACEMENT_CHARACTER);
    is_fit.then_some(title)
}
