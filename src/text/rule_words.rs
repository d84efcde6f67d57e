//! Words that speak of a rule. They only ever refuse: what reads a rule is the table of rules.

use super::line::twin;
use crate::words::{Phrase, excerpt};

/// Parts of a name that are a rule's wherever they stand.
const STEMS: &str = "cage killer region jigsaw diagonal knight antiking thermo arrow kropki \
    sandwich palindrome whisper renban consecutive constraint inequalit windoku variant irregular \
    disjoint skyscraper quadruple fortress greaterthan samurai noboxes fullrank numberedroom \
    lookandsay";
/// Words that are a rule's only as whole words, and only with more than a number beside them.
const WORDS: &str = "xv odd odds even evens parity dot dots ratio ratios difference differences \
    sum sums king hyper clone clones zipper entropic nabner lockout fog asterisk sudokux minimum \
    maximum between circles modular global anti negative taxicab flatmates lunchbox rellik distinct";

/// Rules that setters state in words, with the f-puzzles key that would have stated them as data.
const SPOKEN: [(&str, &str); 9] = [
    ("knight", "antiknight"),
    ("king's move", "antiking"),
    ("kings move", "antiking"),
    ("consecutive", "nonconsecutive"),
    ("thermo", "thermometer"),
    ("arrow", "arrow"),
    ("sandwich", "sandwichsum"),
    ("cage", "killercage"),
    ("fog", "fogofwar"),
];
/// A part of a key, and the words by which setters speak of that rule without naming it.
const ALSO_CALLED: [(&str, &str); 4] = [
    (
        "region",
        "irregular jigsaw area grey gray shaded coloured colored highlighted window windoku",
    ),
    ("antiking", "touch touching diagonally"),
    ("disjoint", "position"),
    ("thermo", "bulb"),
];
/// A sentence with none of these is a greeting or a credit.
const RULE_TALK: &str = "digit number cell square value row column box line area corner neighbour \
    neighbor adjacent apart sum total contain must cannot differ different repeat rule apply \
    diagonal odd even anti";
const CHINESE_RULE_TALK: &str = "相邻 对角 之和 连续 奇 偶 马 无缘 灰 阴影 区域";
/// A sentence with nothing but these states the classic rules.
const CLASSIC_TALK: &str = "a all also an and appear applie apply are as basic be block box boxe by \
    can cannot cell classic column constraint contain digit do each empty enjoy every exactly fill \
    for from fun good grid have in include insert into is it its just luck marked may must no \
    normal not number of once one only or ordinary outlined place plain put region regular repeat \
    repeating repetition row rule so standard such sudoku that the this through time to traditional \
    usual with within without x";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word || Some(own) == word.strip_suffix('s'))
}

/// The words of a sentence or of a key such as `blackDots`, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, byte) in [0].into_iter().chain(text.bytes()).zip(text.bytes()) {
        spaced.extend((before.is_ascii_lowercase() && byte.is_ascii_uppercase()).then_some(' '));
        spaced.push(if byte.is_ascii_alphabetic() {
            byte.to_ascii_lowercase().into()
        } else {
            ' '
        });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Whether a key, a column or a tag is named for a rule, whatever it holds.
pub fn is_rule(name: &str) -> bool {
    let letters = || name.bytes().filter(u8::is_ascii_alphabetic).map(char::from);
    let name: String = letters().map(|letter| letter.to_ascii_lowercase()).collect();
    STEMS.split(' ').any(|stem| name.contains(stem))
}

/// The same, for a name that holds a list or a flag.
pub fn may_be_rule(name: &str) -> bool {
    is_rule(name) || words(name).iter().any(|word| WORDS.split(' ').any(|own| own == word))
}

/// Whether a line of words beside a grid states a rule, as `Cage 15: r1c1 r1c2` does. A title may
/// have a rule's word in it, such as "Killer", and mean how hard the puzzle is.
pub fn is_stated_in(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(&line[..line.len().min(400)]).to_ascii_lowercase();
    let (label, rest) = line.split_once([':', '=']).unwrap_or_default();
    let is_cell = |four: &[u8]| matches!(four, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
    let letters = words(&line).concat();
    let stated = ["antiknight", "antiking", "knightsmove", "kingsmove", "nonconsecutive"];
    stated.iter().any(|name| letters.contains(name))
        || match &words(label)[..] {
            [label] if has("rule variant type constraint", label) => may_be_rule(rest),
            // Below `Regions:` may stand a map, which is read.
            [label] => is_rule(label) && !has("killer region jigsaw", label),
            _ => false,
        }
        || line.as_bytes().windows(4).any(is_cell)
            && words(&line).first().is_some_and(|w| is_rule(w))
}

/// What the rules of a puzzle in `prose` ask beyond the classic ones and those of its `keys`.
pub fn beyond(prose: &str, keys: &[&str]) -> Vec<Phrase> {
    let straight = |c: char| if twin(c) == Some(b'\'') { '\'' } else { c.to_ascii_lowercase() };
    let lower: String = prose.chars().map(straight).collect();
    let spoken = SPOKEN.iter().find(|(word, key)| lower.contains(word) && !keys.contains(key));
    let is_of_key = |word: &String| {
        let is_called =
            |key: &str| ALSO_CALLED.iter().any(|it| key.contains(it.0) && has(it.1, word));
        let stem = word.trim_end_matches('s');
        keys.iter()
            .any(|key| stem.len() >= 4 && stem != "anti" && key.contains(stem) || is_called(key))
    };
    let is_unexplained = |sentence: &&str| {
        let words = words(sentence);
        let is_rule = words.iter().any(|word| has(RULE_TALK, word) || may_be_rule(word))
            && !words.iter().all(|word| has(CLASSIC_TALK, word));
        (is_rule
            || CHINESE_RULE_TALK.split(' ').any(|word| sentence.contains(word)) && keys.is_empty())
            && !words.iter().any(is_of_key)
    };
    let sentence = || prose.split(['.', '!', '?', ';', '\n', '。']).find(is_unexplained);
    let name =
        spoken.map(|it| it.1.into()).or_else(|| Some(format!("“{}”", excerpt(sentence()?.trim()))));
    name.map(|name| phrase!("read-in-words", name)).into_iter().collect()
}
