//! Tells words from cells. Letters are digits too in a large grid.

use super::row::Row;
use crate::text::cells::has_boxes;
use crate::text::rule_words::words;
use crate::text::runs::LONGEST_ROW;
use crate::text::token::{Symbol, Token, decimal, find, letter_index};

impl Row {
    /// Whether `text`, which the row was made of, is words. A row with a slip in it is still a row.
    pub fn is_prose(&self, text: &[u8]) -> bool {
        let width = self.filled().count();
        let has_words = text.windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase));
        let mut uses = [0; 26];
        self.cells.iter().filter_map(letter).for_each(|letter| uses[letter_index(letter)] += 1);
        let letters: usize = uses.iter().sum();
        if is_date(text.trim_ascii())
            || self.cells.windows(3).any(is_capitalised)
            || has_words && width > LONGEST_ROW && letters * 10 > width * 9
        {
            return true;
        }
        // A row of a jigsaw's map, such as `AAABBCDDD`.
        let pairs = self.cells.windows(2).filter(|pair| pair[0].symbol == pair[1].symbol).count();
        if (6..=9).contains(&width) && uses[..width].iter().sum::<usize>() == width && pairs >= 2 {
            return false;
        }
        // Words repeat their letters, as `C1 C2 C3` does. A large row whose givens clash may too.
        let may_repeat = width > LONGEST_ROW
            || width > 9
                && has_boxes(width)
                && !has_words
                && letters < width
                && uses.iter().all(|&count| count * 2 < width);
        let (foreign, faults) = self.count_foreign(may_repeat);
        match has_words {
            true => faults > 1 + width / 12 || foreign * 4 > width && faults > 0,
            false => foreign * 4 > width && faults > width / 9,
        }
    }

    /// How many cells are neither numbers nor blanks, and how many of those no grid could hold.
    fn count_foreign(&self, may_repeat: bool) -> (usize, usize) {
        let (mut foreign, mut faults, mut seen) = (0, 0, 0u32);
        // A letter at either end may be the row's label.
        let may_have_labels = self.bars.len() >= 2 || self.filled().count() > 9;
        for (at, cell) in self.cells.iter().enumerate() {
            match cell.symbol {
                Symbol::Letter(_) if may_have_labels && (at == 0 || at + 1 == self.cells.len()) => {
                    continue;
                }
                Symbol::Letter(letter) => {
                    let index = letter_index(letter);
                    let fits = index < self.cells.len().max(self.bars.len() * 5);
                    faults += usize::from(!fits || seen >> index & 1 == 1 && !may_repeat);
                    seen |= 1 << index;
                }
                Symbol::Bad(_) => faults += 1,
                _ => continue,
            }
            foreign += 1;
        }
        (foreign, faults)
    }
}

fn letter(cell: &Token) -> Option<u8> {
    if let Symbol::Letter(letter) = cell.symbol { Some(letter) } else { None }
}

/// No grid writes its digits in both cases.
fn is_capitalised(three: &[Token]) -> bool {
    let letter_or_x =
        |cell: &Token| letter(cell).or((cell.symbol == Symbol::Blank(b'x')).then_some(b'x'));
    matches!(
        [letter(&three[0]), letter_or_x(&three[1]), letter(&three[2])],
        [Some(b'A'..=b'Z'), Some(b'a'..=b'z'), Some(b'a'..=b'z')]
    )
}

/// `2024-05-12` or `12.05.2024`.
fn is_date(text: &[u8]) -> bool {
    let parts = || text.split(|byte| b"-.".contains(byte)).map(decimal).collect::<Vec<_>>();
    text.len() == 10
        && matches!(
            parts()[..],
            [Some(1900..2100), Some(..13), Some(_)] | [Some(..32), Some(..13), Some(1900..2100)]
        )
}

/// Whether words above a list name it, and are no item that went wrong.
pub fn is_title(text: &[u8]) -> bool {
    const FAILURES: &str = "not no bad invalid error broken missing null none nan undefined n oops";
    const NAMES: &str = "puzzle sudoku quiz grid board question problem task clue given input data \
                         easy medium hard expert list set level";
    let words = words(&String::from_utf8_lossy(&text[..text.len().min(400)]));
    let has = |list: &str| {
        words.iter().any(|word| {
            list.split(' ').any(|own| own == word || own.len() > 3 && word.starts_with(own))
        })
    };
    let is_numbered = words.len() == 1 && text.last().is_some_and(u8::is_ascii_digit);
    is_numbered
        || !has(FAILURES) && (has(NAMES) || !text.first().is_some_and(u8::is_ascii_lowercase))
}

/// Whether `text` is the stump of a puzzle, and no count or rating above one.
pub fn is_stub(text: &[u8]) -> bool {
    let dots = text.iter().filter(|&&byte| byte == b'.').count();
    text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        && (dots > 2
            || find(text, b"..").is_some()
            || text.len() >= 4 && text[0] == b'0' && dots == 0)
        && dots < text.len()
}
