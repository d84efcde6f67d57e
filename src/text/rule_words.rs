//! Words that speak of a rule. They only ever refuse: what reads a rule is the table of rules.

/// Parts of a name that are a rule's wherever they stand.
const STEMS: &str = "cage killer region jigsaw diagonal knight antiking thermo arrow kropki \
    sandwich palindrome whisper renban consecutive constraint inequalit windoku variant irregular \
    disjoint skyscraper quadruple fortress greaterthan samurai noboxes fullrank numberedroom \
    lookandsay";
/// Words that are a rule's only as whole words, and only with more than a number beside them.
const WORDS: &str = "xv odd odds even evens parity dot dots ratio ratios difference differences \
    sum sums king hyper clone clones zipper entropic nabner lockout fog asterisk sudokux minimum \
    maximum between circles modular global anti negative taxicab flatmates lunchbox rellik distinct";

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
