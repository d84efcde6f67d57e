//! What follows `puzzle=` in a link, in each version.

use super::form::{self, CLASSIC_CELLS, Link, MODES, VERSION};
use super::pack;
use crate::error::{Error, ErrorCode};
use crate::puzzle::Puzzle;
use serde_json::Value;

/// Starts a packed body, so that it is never taken for a grid.
const PACKED: char = 'x';
/// Two empty rows in one band could swap, so a sound puzzle ends in fewer blanks than that.
const MOST_BLANKS_CUT: usize = 17;

/// The payload for a puzzle. It holds only what every messenger leaves alone.
pub(super) fn write(puzzle: &Puzzle, mode: &str) -> Result<String, Error> {
    if !MODES.contains(&mode) {
        return Err(Error::invalid(phrase!("link-mode", modes = MODES.to_vec())));
    }
    if puzzle.size() == 9 && *puzzle == Puzzle::new(puzzle.givens.clone()) {
        return Ok(format!("{VERSION}{mode}-{}", puzzle.givens.to_string().replace('.', "0")));
    }
    let body = serde_json::to_value(puzzle).ok().and_then(|json| pack::pack(&json));
    let body = body.ok_or_else(|| Error::new(ErrorCode::TooLarge, phrase!("link-too-large")))?;
    Ok(format!("{VERSION}{mode}-{PACKED}{body}"))
}

/// Opens a payload, whose percent codes have been decoded.
pub(crate) fn read(payload: &str) -> Result<Link, Error> {
    match version(payload) {
        None => Ok(unversioned(payload)),
        Some((1, json)) => Ok(first_version(json)),
        Some((2, _)) => second_version(payload)
            .ok_or_else(|| Error::new(ErrorCode::Unreadable, phrase!("link-damaged"))),
        Some((version, _)) => {
            Err(Error::new(ErrorCode::Unsupported, phrase!("link-later-version", version)))
        }
    }
}

/// The number and the rest of `v1:…`.
fn version(payload: &str) -> Option<(u32, &str)> {
    let (number, rest) = payload.strip_prefix('v')?.split_once(':')?;
    Some((number.parse().ok()?, rest)).filter(|_| !rest.starts_with(' '))
}

/// Messengers take the final full stops of a grid for the end of the sentence, and the reverse.
fn unversioned(text: &str) -> Link {
    let (cells, tail) = text.split_at(text.bytes().take_while(form::is_cell).count());
    let missing = CLASSIC_CELLS.saturating_sub(cells.len());
    let is_whole = missing == 0 && "...".starts_with(&cells[CLASSIC_CELLS..]);
    let may_be_eight_by_eight = cells.len() == 64 && !cells.contains('9');
    let is_cut =
        (1..=MOST_BLANKS_CUT).contains(&missing) && !cells.contains('0') && !may_be_eight_by_eight;
    if (is_whole || is_cut) && tail.chars().all(is_punctuation) {
        let grid = format!("{cells:.<CLASSIC_CELLS$.CLASSIC_CELLS$}");
        return Link { restored: missing, ..Link::new(MODES[0], grid) };
    }
    Link::new(MODES[0], text)
}

/// It has no mode, but one with answers or notes was copied from a game.
fn first_version(json: &str) -> Link {
    let json = match json.rsplit_once('}') {
        Some((_, tail)) if tail.chars().all(is_punctuation) => &json[..json.len() - tail.len()],
        _ => json,
    };
    let is_game = serde_json::from_str::<Value>(json)
        .is_ok_and(|puzzle| ["entries", "marks"].iter().any(|key| puzzle.get(key).is_some()));
    Link::new(if is_game { "play" } else { MODES[0] }, json)
}

fn second_version(payload: &str) -> Option<Link> {
    let payload = payload.trim_end_matches(is_punctuation);
    let (mode, body) = form::split(payload)?;
    match body.strip_prefix(PACKED) {
        Some(packed) => Some(Link::new(mode, pack::unpack(packed)?.to_string())),
        None => form::classic(payload),
    }
}

fn is_punctuation(character: char) -> bool {
    ".,;:!?)]>'\"。，；：！？）”…".contains(character)
}
