//! Which sentences of a puzzle's prose its rules account for.
//!
//! Nothing here understands a sentence. One passes only if each of its words is common to all
//! Sudokus or is talk of a rule that the puzzle has, so a doubt always counts against it.

mod vocabulary;
mod words;

pub(crate) use words::Sentence;

use crate::rules::Rules;
use std::sync::LazyLock;
use vocabulary::{CHINESE, CLAIMS, COMMON, COURTESY, NEVER_COURTESY};
use words::{Stem, stems, words};

/// The sentences of `prose` that may ask for more than `rules` do, or for something else.
pub(crate) fn unexplained<'a>(prose: &'a str, rules: &Rules, size: usize) -> Vec<&'a str> {
    static SORTED: LazyLock<Vec<Stem>> = LazyLock::new(|| {
        let mut common: Vec<Stem> = stems(COMMON).collect();
        common.sort_unstable();
        common
    });
    let stated = vocabulary::of(rules, size);
    let talk: Vec<Stem> = stated.iter().flat_map(|(_, talk)| stems(talk)).collect();
    let is_known = |(word, stem): (&[u8], &Stem)| {
        let is_digit =
            || str::from_utf8(word).is_ok_and(|it| it.parse().is_ok_and(|it: usize| it <= size));
        SORTED.binary_search(stem).is_ok() || talk.contains(stem) || is_digit()
    };
    let is_unfounded = |sentence: &Sentence| {
        CLAIMS.iter().any(|claim| {
            claim.says.iter().all(|list| sentence.has(list))
                && !sentence.has(claim.unless)
                && !stated
                    .iter()
                    .any(|(key, _)| claim.needs.split_terminator(' ').any(|it| it == *key))
        })
    };
    let mut is_in_credits = false;
    let mut is_open = |sentence: &Sentence| {
        if has_foreign_words(sentence.text) {
            return true;
        } else if words(sentence.text).zip(&sentence.stems).all(is_known) {
            is_in_credits = sentence.text.ends_with(':') && sentence.has(COURTESY);
            return is_unfounded(sentence);
        }
        let is_credit = sentence.has(COURTESY) || is_in_credits && sentence.stems.len() <= 3;
        is_in_credits = is_credit && (is_in_credits || sentence.text.ends_with(':'));
        let is_example = sentence.text.starts_with("For example");
        !is_example && (!is_credit || sentence.has(NEVER_COURTESY))
    };
    Sentence::all(prose).iter().filter(|it| is_open(it)).map(|it| it.text).collect()
}

/// Whether it has words in another script, beyond the classic rules in Chinese.
fn has_foreign_words(text: &str) -> bool {
    let is_foreign = |it: char| it > 'ɏ' && it.is_alphabetic() && !CHINESE.contains(it);
    !text.is_ascii() && text.chars().any(is_foreign)
}
