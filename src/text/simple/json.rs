//! A 9×9 array, or a `Puzzle`, as `JSON.stringify` writes them.

use super::rows::{DOT, with_one_blank};
use crate::grid::{Digit, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

pub(super) fn read(bytes: &[u8]) -> Option<Puzzle> {
    let mut json = Json(bytes);
    let puzzle = if bytes.starts_with(b"{") { json.puzzle()? } else { json.array()?.into() };
    json.0.is_empty().then_some(puzzle)
}

/// What is still to be read.
struct Json<'a>(&'a [u8]);

impl<'a> Json<'a> {
    fn array(&mut self) -> Option<Grid> {
        let mut cells = Vec::new();
        if self.0.starts_with(b"[[") {
            self.sequence(b"[]", &mut |json| {
                let before = cells.len();
                json.cells(&mut cells).filter(|()| cells.len() == before + 9)
            })?;
        } else {
            self.cells(&mut cells)?;
        }
        Some(Grid::from_plain(&with_one_blank(cells)?))
    }

    fn cells(&mut self, cells: &mut Vec<u8>) -> Option<()> {
        self.sequence(b"[]", &mut |json| {
            let digit = match json.0 {
                [b'n', ..] => json.expect(b"null").map(|()| DOT)?,
                [b'"', ..] => match json.string()? {
                    b"" | b"." => DOT,
                    [digit @ b'0'..=b'9'] => digit - b'0',
                    _ => return None,
                },
                _ => json.number().filter(|&number| number <= 9)? as u8,
            };
            cells.push(digit);
            Some(())
        })
    }

    fn puzzle(&mut self) -> Option<Puzzle> {
        let (mut size, mut givens) = (None, None);
        let mut puzzle = Puzzle::new(Grid::blank(9));
        self.members(&mut |json, key| {
            match key {
                b"size" => size = Some(usize::from(json.number()?)),
                b"givens" => givens = Some(json.grid()?),
                b"entries" => puzzle.entries = Some(json.grid()?),
                b"candidates" => puzzle.candidates = Some(json.digit_sets()?),
                b"marks" => puzzle.marks = Some(json.digit_sets()?),
                b"symbols" => puzzle.symbols = Some(json.text()?),
                b"decimal" => puzzle.decimal = json.flag()?,
                b"title" => puzzle.title = Some(json.text()?),
                b"rules" => json.rules(&mut puzzle.rules)?,
                _ => return None,
            }
            Some(())
        })?;
        puzzle.givens = givens.filter(|givens| size.is_none_or(|size| size == givens.size()))?;
        puzzle.check_parts().is_ok().then_some(puzzle)
    }

    #[cfg(not(feature = "full"))]
    fn rules(&mut self, rules: &mut Rules) -> Option<()> {
        self.members(&mut |json, key| {
            let (b"box", &[rows, columns]) = (key, &json.numbers()?[..]) else { return None };
            let (rows, columns) = (rows.try_into().ok()?, columns.try_into().ok()?);
            rules.box_shape = Some(crate::grid::BoxShape { rows, columns });
            Some(())
        })
    }

    /// The complete reader would take longer over them than the search does.
    #[cfg(feature = "full")]
    fn rules(&mut self, rules: &mut Rules) -> Option<()> {
        let text = str::from_utf8(self.0).ok().filter(|text| text.starts_with('{'))?;
        let (object, length) = crate::text::tree::Tree::parse_start(text)?;
        self.0 = &self.0[length..];
        object.stated().try_for_each(|(key, value)| rules.read(key, value).ok()?.then_some(()))
    }

    fn grid(&mut self) -> Option<Grid> {
        let mut cells = Vec::new();
        for &symbol in self.string()? {
            cells.push(match symbol {
                b'.' => 0,
                b'1'..=b'9' => symbol - b'0',
                b'A'..=b'P' => symbol - b'A' + 10,
                _ => return None,
            });
        }
        Grid::new(&cells).ok()
    }

    fn digit_sets(&mut self) -> Option<Vec<DigitSet>> {
        let mut sets = Vec::new();
        self.sequence(b"[]", &mut |json| {
            let mut set = DigitSet::EMPTY;
            for number in json.numbers()? {
                set.insert(Digit::new(number.try_into().ok()?)?);
            }
            sets.push(set);
            Some(())
        })?;
        Some(sets)
    }

    fn numbers(&mut self) -> Option<Vec<u16>> {
        let mut numbers = Vec::new();
        self.sequence(b"[]", &mut |json| json.number().map(|number| numbers.push(number)))?;
        Some(numbers)
    }

    fn number(&mut self) -> Option<u16> {
        let length = self.0.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = self.0.split_off(..length)?;
        let value = || digits.iter().fold(0, |value, digit| 10 * value + u16::from(digit - b'0'));
        (length == 1 || (2..=4).contains(&length) && digits[0] != b'0').then(value)
    }

    fn flag(&mut self) -> Option<bool> {
        self.expect(b"true").map(|()| true).or_else(|| self.expect(b"false").map(|()| false))
    }

    fn text(&mut self) -> Option<String> {
        Some(str::from_utf8(self.string()?).ok()?.into())
    }

    /// One without escapes.
    fn string(&mut self) -> Option<&'a [u8]> {
        self.expect(b"\"")?;
        let length = self.0.iter().position(|&byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
        let string = self.0.split_off(..length)?;
        self.expect(b"\"").map(|()| string)
    }

    fn members(&mut self, read: &mut dyn FnMut(&mut Self, &[u8]) -> Option<()>) -> Option<()> {
        let mut keys = Vec::new();
        self.sequence(b"{}", &mut |json| {
            let key = json.string().filter(|key| !keys.contains(key))?;
            keys.push(key);
            json.expect(b":")?;
            read(json, key)
        })
    }

    /// Items with commas between them, inside a pair of `brackets`.
    fn sequence(
        &mut self,
        brackets: &[u8; 2],
        read: &mut dyn FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        if self.expect(brackets).is_some() {
            return Some(());
        }
        self.expect(&brackets[..1])?;
        read(self)?;
        while self.expect(b",").is_some() {
            read(self)?;
        }
        self.expect(&brackets[1..])
    }

    fn expect(&mut self, start: &[u8]) -> Option<()> {
        self.0 = self.0.strip_prefix(start)?;
        Some(())
    }
}
