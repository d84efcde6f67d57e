//! Comments, and the fences round code. One of them may give the next grid its title.

use crate::text::fault::as_title;
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::runs;
use crate::text::token::has_sheet_error;

/// What forums put round code, without spaces.
const FENCES: [&str; 6] =
    ["[code]", "[/code]", "code:", "code:selectall", "代码:全选", "代码：全选"];

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let text = line.content();
    let title = match (text, line.raw.split_once('#')) {
        ([b'#', ..] | [b'"', b'#', ..], _) if has_sheet_error(text) => return None,
        ([b'#', b' ', ..], Some((_, title))) => as_title(title),
        // `#D` is the description among SudoCue's headers.
        ([b'#', b'D', ..], Some((_, title))) => title.get(1..).and_then(as_title),
        ([b'"', b'#', ..], Some((_, rest))) => {
            rest.rsplit_once('"').and_then(|(title, _)| as_title(&title.replace("\"\"", "\"")))
        }
        ([b'#' | b'%', ..] | [b'/', b'/', ..], _) => None,
        ([b'`', b'`', b'`', ..], _) if !runs::is_in(text) => None,
        ([b'[' | b'C' | b'c' | 0x80.., ..], _) if text.len() < 20 && is_fence(&line.raw) => None,
        _ => return None,
    };
    Some(Reading::Remark(title))
}

fn is_fence(line: &str) -> bool {
    FENCES.contains(&&*line.to_lowercase().replace(|c: char| c.is_whitespace() || c == '>', ""))
}
