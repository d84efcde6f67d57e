//! The Fluent catalogues, and the functions that their messages may call.
//!
//! `www/lib/runtime/words.js` offers the same functions to the same files.

use super::phrase::{Argument, Phrase};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::OnceLock;

/// The files of a language that Rust speaks from.
macro_rules! language {
    ($tag:literal) => {
        language!($tag: "common", "rules", "clues", "reading", "diagnosis", "logic", "lists", "photo", "publish", "command-line")
    };
    ($tag:literal: $($area:literal),*) => {
        ($tag, concat!($(include_str!(concat!("../../locales/", $tag, "/", $area, ".ftl"))),*))
    };
}

/// The first is for every language that is not here.
const LANGUAGES: &[(&str, &str)] = &[language!("en"), language!("zh")];

/// Fluent has no lists, so one travels as text with this between its items.
const ITEM_BREAK: &str = "\u{1f}";

/// Each function that joins a list, and the messages between its items and before the last one.
const JOINS: [(&str, &str, &str); 4] = [
    ("AND", "join-list", "join-and"),
    ("OR", "join-list", "join-or"),
    ("LIST", "join-list", "join-list"),
    ("SENTENCES", "join-sentences", "join-sentences"),
];

static SPOKEN: OnceLock<String> = OnceLock::new();

/// For the `sudoku` program: the language of every `text` and `message` from now on. The first call
/// decides.
pub fn speak(language: &str) {
    SPOKEN.get_or_init(|| language.into());
}

impl Phrase {
    /// Its words in a language such as `en`, `zh` or `zh-CN`. An unknown language gives English.
    pub fn text(&self, language: &str) -> String {
        of(language).format(self)
    }

    /// For the `text` or `message` beside a phrase: English, unless the program said to [`speak`]
    /// another language. In the npm package JavaScript fills these, so no module carries Fluent.
    pub(crate) fn english(&self) -> String {
        if cfg!(all(feature = "wasm", target_family = "wasm")) {
            return String::new();
        }
        self.text(SPOKEN.get().map_or("en", String::as_str))
    }
}

struct Catalogue(FluentBundle<FluentResource>);

/// The catalogue for a language tag or a locale, such as `zh-CN` or `zh_CN.UTF-8`.
fn of(language: &str) -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; LANGUAGES.len()] =
        [const { OnceLock::new() }; LANGUAGES.len()];
    let primary = language.split(['-', '_', '.']).next().unwrap_or_default();
    let at = LANGUAGES.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(primary)).unwrap_or(0);
    CATALOGUES[at].get_or_init(|| Catalogue::new(LANGUAGES[at].0, LANGUAGES[at].1))
}

impl Catalogue {
    fn new(tag: &str, source: &str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("valid Fluent")).expect("no id stands twice");
        let mut catalogue = Catalogue(bundle);
        for (name, between, last) in JOINS {
            let [between, last] =
                [between, last].map(|id| catalogue.format(&Phrase::new(id, Vec::new())));
            catalogue.define(name, move |list| match list.rsplit_once(ITEM_BREAK) {
                Some((most, end)) => most.replace(ITEM_BREAK, &between) + &last + end,
                None => list.into(),
            });
        }
        catalogue.define("CAPITAL", |text| {
            let mut characters = text.chars();
            characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
        });
        catalogue.define("CLAUSE", |sentence| sentence.trim_end_matches(['.', '。']).into());
        catalogue
    }

    fn define(&mut self, name: &str, change: impl Fn(&str) -> String + Send + Sync + 'static) {
        let defined = self.0.add_function(name, move |values, _| match values {
            [FluentValue::String(text)] => change(text).into(),
            [FluentValue::Number(number)] => change(&number.as_string()).into(),
            _ => FluentValue::Error,
        });
        defined.expect("no function stands twice");
    }

    fn format(&self, phrase: &Phrase) -> String {
        let Some(pattern) = self.0.get_message(phrase.id()).and_then(|it| it.value()) else {
            debug_assert!(false, "no message {}", phrase.id());
            return phrase.id().into();
        };
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(number),
            other => self.spell(other).into(),
        };
        let args: FluentArgs = phrase.args.iter().map(|(name, it)| (*name, value(it))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "in {}: {errors:?}", phrase.id());
        text.into()
    }

    fn spell(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Phrase(phrase) => self.format(phrase),
            Argument::List(items) => {
                items.iter().map(|item| self.spell(item)).collect::<Vec<_>>().join(ITEM_BREAK)
            }
        }
    }
}
