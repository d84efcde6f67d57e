//! The constraint strings of the Interactive Sudoku Solver, such as `.AntiKnight.Cage~9~R1C1~R1C2`.
//! They are not read, and so the puzzle that they belong to is refused by their names.

use crate::text::fault::named;
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::runs;

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let is_name = |rest: &[u8]| {
        let letters = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        matches!(rest, [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..])
            || matches!((rest, rest.get(letters)), ([b'A'..=b'Z', ..], Some(b'~')))
    };
    let is_code = |word: &&[u8]| match word {
        [b'.', b'~', b'R' | b'r', ..] => true,
        [b'.', rest @ ..] => is_name(rest) && rest.is_ascii() && !rest.contains(&b'('),
        _ => false,
    };
    let text = &line.text[line.without_remarks()];
    let has_capital = text.iter().fold(false, |any, byte| any | byte.is_ascii_uppercase());
    let words =
        has_capital.then(|| text.split(|byte| b" \t=\",;".contains(byte)).filter(is_code))?;
    let code = String::from_utf8_lossy(&words.collect::<Vec<_>>().concat()).into_owned();
    let mut names = Vec::new();
    for name in
        code.split('.').filter(|it| is_name(it.as_bytes())).filter_map(|it| it.split('~').next())
    {
        if names.len() < 20 && !names.contains(&named(name)) {
            names.push(named(name));
        }
    }
    let error = line.place().unsupported(match names.is_empty() {
        _ if code.is_empty() => return None,
        true => phrase!("read-iss"),
        false => phrase!("read-iss-rules", names),
    });
    let has_givens = code.contains(".~") || runs::is_in(text);
    Some(if has_givens { Err(error).into() } else { Reading::Note(Box::new(|_| Err(error))) })
}
