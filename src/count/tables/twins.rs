//! Digits with the same candidates, such as those that no given names, can trade places in any
//! solution. So one trio stands for all that differ from it in those digits alone.

use super::trios::{Trio, Trios, line_of};

/// Bit `d` says that digit `d` is a twin of digit `d - 1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Twins(u16);

impl Twins {
    pub const NONE: Twins = Twins(0);

    /// Names the digits anew, so that twins are neighbours.
    pub fn gather(cells: &mut [u32; 81]) -> Twins {
        let places =
            |digit| cells.iter().fold(0u128, |set, it| set << 1 | (it >> digit & 1) as u128);
        let mut digits: [u128; 9] = std::array::from_fn(places);
        digits.sort_unstable();
        for (cell, set) in cells.iter_mut().rev().enumerate() {
            *set =
                digits.iter().rev().fold(0, |set, places| set << 1 | (places >> cell & 1) as u32);
        }
        Twins((1..9).map(|digit| u16::from(digits[digit] == digits[digit - 1]) << digit).sum())
    }

    /// The trio whose twins are in order stands for its kind. For that one, returns how many trios
    /// the kind has, and the twins that it does not tell apart.
    pub fn kind_of(self, trios: &Trios, trio: Trio) -> Option<(u32, Twins)> {
        let (first, second) = (trios.spread(trio, 0), trios.spread(trio, 1));
        let way = |digit| 3 * line_of(first, digit) + line_of(second, digit);
        let (mut kind, mut left, mut twins, mut alike) = (1, 0, 1, 1);
        for digit in 1..9 {
            if self.0 >> digit & 1 == 0 {
                (twins, alike) = (1, 1);
                continue;
            }
            if way(digit) < way(digit - 1) {
                return None;
            }
            let is_alike = way(digit) == way(digit - 1);
            (twins, alike) = (twins + 1, if is_alike { alike + 1 } else { 1 });
            // A multinomial coefficient, one factor at a time.
            kind = kind * twins / alike;
            left |= u16::from(is_alike) << digit;
        }
        Some((kind, Twins(left)))
    }
}
