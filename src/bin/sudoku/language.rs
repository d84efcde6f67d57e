//! The language that the program speaks.

use lowbit_sudoku::Phrase;
use std::env;
use std::sync::LazyLock;

/// That of `--language`, or else of the locale.
pub fn chosen() -> &'static str {
    static CHOSEN: LazyLock<String> = LazyLock::new(|| {
        let set = |name| env::var(name).ok().filter(|locale| !locale.is_empty());
        let locale = || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        flag().or_else(locale).or_else(sys_locale::get_locale).unwrap_or_default()
    });
    &CHOSEN
}

/// The flag is needed before clap has parsed the call: for its help, and where it cannot.
fn flag() -> Option<String> {
    let mut arguments = env::args_os().skip(1).take_while(|argument| argument != "--");
    while let Some(argument) = arguments.next() {
        match argument.to_string_lossy().strip_prefix("--language") {
            Some("") => return arguments.next()?.into_string().ok(),
            Some(rest) if rest.starts_with('=') => return Some(rest[1..].into()),
            _ => {}
        }
    }
    None
}

pub fn say(phrase: Phrase) -> String {
    phrase.text(chosen())
}
