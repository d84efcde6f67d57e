//! Users' text, made fit to stand in a message.

/// A short piece of the user's text that is safe to print in a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(24).map(printable).collect();
    if text.chars().nth(24).is_some() {
        shown.push('…');
    }
    shown
}

/// Control characters, line separators and direction overrides become spaces.
pub(crate) fn printable(character: char) -> char {
    match character {
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            ' '
        }
        _ => character,
    }
}
