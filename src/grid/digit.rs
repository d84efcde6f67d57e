//! Digits, and sets of them as bit masks.

use serde::{Serialize, Serializer};
use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// How a grid string writes a blank and the digits 1 to 25.
pub(super) const ALPHABET: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

/// A digit from 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 25.
    pub const fn new(value: u8) -> Option<Digit> {
        match NonZeroU8::new(value) {
            Some(digit) if (value as usize) < ALPHABET.len() => Some(Digit(digit)),
            _ => None,
        }
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit whose bit in a [`DigitSet`] is `index`.
    pub(crate) const fn from_index(index: usize) -> Digit {
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// The digit's character in a grid string.
    pub(crate) const fn symbol(self) -> char {
        ALPHABET[self.get() as usize] as char
    }

    /// The digit's character in a puzzle's own alphabet, if it has one.
    pub(crate) fn symbol_in(self, symbols: Option<&str>) -> char {
        symbols.and_then(|symbols| symbols.chars().nth(self.index())).unwrap_or(self.symbol())
    }
}

/// A set of digits.
//
//   bit    24 … 8 7 6 5 4 3 2 1 0
//   digit  25 … 9 8 7 6 5 4 3 2 1
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digit.
    pub const EMPTY: DigitSet = DigitSet(0);

    /// Every digit of a grid of `size` rows.
    pub const fn all(size: usize) -> DigitSet {
        DigitSet((1 << if size < 25 { size } else { 25 }) - 1)
    }

    /// The set of one digit.
    pub const fn only(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Adds `digit`.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    /// Takes `digit` out.
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.index());
    }

    /// How many digits the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.lowest()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }

    pub(crate) const fn from_bits(bits: u32) -> DigitSet {
        DigitSet(bits)
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    pub(crate) const fn lowest(self) -> Option<Digit> {
        if self.is_empty() {
            None
        } else {
            Some(Digit::from_index(self.0.trailing_zeros() as usize))
        }
    }

    /// The digit, if the set has exactly one.
    pub(crate) const fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.lowest() } else { None }
    }
}

impl BitAnd for DigitSet {
    type Output = DigitSet;
    fn bitand(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = DigitSet;
    fn bitor(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = DigitSet;
    fn sub(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits.into_iter().fold(DigitSet::EMPTY, |set, digit| set | DigitSet::only(digit))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
