//! Web addresses, and the links of our own page. Nothing is ever fetched.

use super::decode::{Line, text_of};
use super::fault::Place;
use super::lines::read_inner;
use super::token::{decimal, find};
use super::{Records, one_line};
use std::ops::Range;

/// Where in `text` the first web address stands.
pub(super) fn address(text: &[u8]) -> Option<Range<usize>> {
    if !text.iter().fold(false, |any, &byte| any | (byte == b'/')) {
        return None;
    }
    let is_host = |at: usize| {
        let ending = text[..at].iter().rev().take_while(|byte| byte.is_ascii_lowercase()).count();
        let before = &text[..at - ending];
        ending >= 2 && matches!(before, [.., b'a'..=b'z', b'.']) && text[at - 1] != b'x'
    };
    let slash = (0..text.len())
        .find(|&at| text[at] == b'/' && (text[..at].ends_with(b":/") || is_host(at)))?;
    let is_edge = |byte: &u8| b" \t\"'<>()[]".contains(byte);
    let start = text[..slash].iter().rposition(is_edge).map_or(0, |edge| edge + 1);
    Some(start..slash + text[slash..].iter().position(is_edge).unwrap_or(text.len() - slash))
}

/// What a link to our page holds after `#puzzle=` or `?puzzle=`, or a bare `v1:…`, decoded.
pub(super) fn own_payload(line: &Line) -> Option<String> {
    let raw = line.raw.trim_ascii().trim_start_matches('\u{feff}');
    if let Some((_, rest)) = version(raw) {
        let is_decoded = rest.starts_with('{') && rest.contains('"');
        return Some(if is_decoded { raw.into() } else { percent_decoded(raw) });
    }
    let key = raw
        .bytes()
        .fold(false, |any, byte| any | (byte == b'z'))
        .then(|| find(raw.as_bytes(), b"puzzle="))??;
    let (before, payload) = (&raw.as_bytes()[..key], &raw[key + 7..]);
    let is_in_link = matches!(before, [.., b'#' | b'?' | b'&'])
        && !before.contains(&b'"')
        && (!one_line::is_in(before)
            || address(before).is_some_and(|link| !one_line::is_in(&before[..link.start])));
    let mut payload = payload.split(['&', '#', ' ', '>']).next().filter(|_| is_in_link)?;
    // Round brackets are not escaped in a link, so only one that was opened before it can end it.
    if before.contains(&b'(') {
        payload = payload.rsplit_once(')').map_or(payload, |(inside, _)| inside);
    }
    // A plus is a space in a query, and itself in a fragment.
    let plus = if before.contains(&b'#') { "+" } else { " " };
    Some(percent_decoded(&payload.replace('+', plus)))
}

pub(super) fn read_own(payload: &str, place: Place, depth: usize, records: &mut Records) {
    match version(payload) {
        None => read_inner(payload, place, depth, records),
        Some((1, json)) => read_inner(json, place, depth, records),
        Some((later, _)) => records.push(Err(place.unsupported(format!(
            "This puzzle was saved in version {later} of the format: it needs a newer release."
        )))),
    }
}

/// The number and the rest of `v1:…`.
fn version(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.strip_prefix('v')?.split_once(':')?;
    Some((decimal(number.as_bytes())?, rest)).filter(|_| !rest.starts_with(' '))
}

pub(super) fn percent_decoded(text: &str) -> String {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::new());
    while let [first, tail @ ..] = rest {
        if let [b'%', high, low, after @ ..] = rest
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(*first);
            rest = tail;
        }
    }
    text_of(&bytes).into_owned()
}

/// Whether `text` begins as a game id of Solo does: `3x3:`, `3x3k:`, `9j:`, or with `#` and a seed.
pub(super) fn is_solo_id(text: &[u8]) -> bool {
    let Some(end) = text.iter().take(16).position(|byte| b":#".contains(byte)) else {
        return false;
    };
    let shape = text[..end].iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(text[shape..], [b'x', b'1'..=b'9', ..] | [b'j', ..])
        && (1..=2).contains(&shape)
        && !text.contains(&b' ')
        && text.len() > end + 1
}
