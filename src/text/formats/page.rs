//! The links of our own page: what follows `#puzzle=` or `?puzzle=`, or a bare `v1:…` or `v2:…`.

use crate::link::payload;
use crate::text::address::{self, percent_decoded};
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::runs;
use crate::text::token::{decimal, find};

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    Some(match payload::read(&payload_in(line.raw.trim_ascii().trim_start_matches('\u{feff}'))?) {
        Ok(link) => Reading::Text(link.text),
        Err(error) => Err(line.place().mark(error)).into(),
    })
}

fn payload_in(raw: &str) -> Option<String> {
    if let Some((version, rest)) = raw.strip_prefix('v').and_then(|rest| rest.split_once(':'))
        && decimal(version.as_bytes()).is_some()
        && !rest.starts_with(' ')
    {
        let is_decoded = rest.starts_with('{') && rest.contains('"');
        return Some(if is_decoded { raw.into() } else { percent_decoded(raw) });
    }
    let key = raw.contains('z').then(|| find(raw.as_bytes(), b"puzzle="))??;
    let (before, payload) = (&raw.as_bytes()[..key], &raw[key + 7..]);
    let is_in_link = matches!(before, [.., b'#' | b'?' | b'&'])
        && !before.contains(&b'"')
        && (!runs::is_in(before)
            || address::find_in(before).is_some_and(|link| !runs::is_in(&before[..link.start])));
    let mut payload = payload.split(['&', '#', ' ', '>']).next().filter(|_| is_in_link)?;
    // Round brackets are not escaped in a link, so only one that was opened before it can end it.
    if before.contains(&b'(') {
        payload = payload.rsplit_once(')').map_or(payload, |(inside, _)| inside);
    }
    // A plus is a space in a query, and itself in a fragment.
    let plus = if before.contains(&b'#') { "+" } else { " " };
    Some(percent_decoded(&payload.replace('+', plus)))
}
