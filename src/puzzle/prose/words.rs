//! Sentences and words of rules in prose, reduced to what is cheap to compare.

/// A word without its ending, cut to six letters, one a byte. A number is its own digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stem(u64);

impl Stem {
    const fn of(word: &[u8]) -> Stem {
        let ending = match word {
            [_, _, _, .., b'i', b'n', b'g'] => 3,
            [_, _, _, .., b'e', b'd' | b's'] | [_, _, _, _, .., b'l', b'y'] => 2,
            [.., b's', b's'] => 0,
            [_, _, _, .., b's' | b'e'] => 1,
            _ => 0,
        };
        let (mut packed, mut at) = (0, 0);
        while at < word.len() - ending && at < 6 {
            packed = packed << 8 | word[at].to_ascii_lowercase() as u64;
            at += 1;
        }
        Stem(packed)
    }
}

/// The runs of ASCII letters and those of digits: `r6c1` is four words.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    let kind = |byte: &u8| (byte.is_ascii_alphabetic(), byte.is_ascii_digit());
    let runs = text.as_bytes().chunk_by(move |a, b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_ascii_alphanumeric())
}

pub(crate) fn stems(text: &str) -> impl Iterator<Item = Stem> {
    words(text).map(Stem::of)
}

/// One sentence, or an item of a list.
pub(crate) struct Sentence<'a> {
    pub text: &'a str,
    pub stems: Vec<Stem>,
}

impl<'a> Sentence<'a> {
    pub fn all(prose: &'a str) -> Vec<Sentence<'a>> {
        let (mut all, mut start) = (Vec::new(), 0);
        for (at, character) in prose.char_indices().chain([(prose.len(), '\n')]) {
            let end = prose.len().min(at + character.len_utf8());
            let is_end = match character {
                '\n' | '。' | '！' | '？' => true,
                // Not in `1.5` or after `e.g`.
                '.' | '!' | '?' => {
                    prose[end..].starts_with(' ')
                        && !prose[..at].bytes().rev().take(2).any(|it| it == b'.')
                }
                _ => false,
            };
            if is_end {
                let text = prose[start..end].trim().trim_start_matches(['-', '+', '*', '•', ' ']);
                let stems = || stems(&text.to_ascii_lowercase()).collect();
                all.extend((!text.is_empty()).then(|| Sentence { text, stems: stems() }));
                start = end;
            }
        }
        all
    }

    /// Whether it has one of these words. Those that a `-` joins must stand in a row.
    pub fn has(&self, list: &str) -> bool {
        list.as_bytes().split(|&byte| byte == b' ').any(|entry| {
            let mut wanted = entry.split(|&byte| byte == b'-').map(Stem::of);
            let first = wanted.next();
            let goes_on = |at: usize| {
                wanted.clone().zip(at + 1..).all(|(stem, at)| self.stems.get(at) == Some(&stem))
            };
            (0..self.stems.len()).any(|at| Some(self.stems[at]) == first && goes_on(at))
        })
    }
}
