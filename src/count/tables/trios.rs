//! The ways in which three boxes in a line can share their digits out.

use crate::grid::bits;
use std::sync::LazyLock;

/// Digits by line, where the lines are the three rows or the three columns of a box.
///
/// ```text
///   26     18 17      9 8       0
///   987654321 987654321 987654321
///    line 2    line 1    line 0
/// ```
pub type Lines = u32;
const EVERYWHERE: Lines = (1 << 27) - 1;

/// The *spreads*: the 1,680 ways to give each line of a box three of the nine digits.
static SPREADS: LazyLock<Vec<Lines>> = LazyLock::new(|| {
    let threes = || (0..512u32).filter(|digits| digits.count_ones() == 3);
    let with_first = |first| {
        let seconds = threes().filter(move |second| first & second == 0);
        seconds.map(move |second| first | second << 9 | (511 ^ first ^ second) << 18)
    };
    threes().flat_map(with_first).collect()
});

/// A spread's *code* is a number in base 3, with the line of each digit as its figure.
pub const CODES: usize = 19683;
pub const FIGURES: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

pub fn digits_in(lines: Lines, line: usize) -> u32 {
    lines >> (9 * line) & 511
}

pub fn line_of(spread: Lines, digit: usize) -> u32 {
    (spread >> (9 + digit) & 1) + 2 * (spread >> (18 + digit) & 1)
}

/// The spreads of one box that are in use, numbered from 0.
#[derive(Clone)]
pub struct Spreads {
    pub list: Vec<Lines>,
    by_code: Vec<Option<u16>>,
}

impl Spreads {
    fn new() -> Spreads {
        Spreads { list: Vec::new(), by_code: vec![None; CODES] }
    }

    pub fn number(&self, code: usize) -> Option<u16> {
        self.by_code[code]
    }

    fn take_up(&mut self, spread: Lines) -> u16 {
        let sum = |line| bits(digits_in(spread, line)).map(|digit| FIGURES[digit]).sum::<usize>();
        *self.by_code[sum(1) + 2 * sum(2)].get_or_insert_with(|| {
            self.list.push(spread);
            self.list.len() as u16 - 1
        })
    }
}

/// A spread for each of three boxes, by its number, such that each line has every digit once.
pub type Trio = [u16; 3];

/// The trios of the columns of a stack, or of the rows of a band: at most 94,080.
#[derive(Clone)]
pub struct Trios {
    pub boxes: [Spreads; 3],
    pub list: Vec<Trio>,
}

impl Trios {
    /// `allowed` has the candidates of each box.
    pub fn new(allowed: [Lines; 3]) -> Trios {
        let [firsts, seconds] = [0, 1].map(|at| {
            SPREADS.iter().copied().filter(|spread| spread & !allowed[at] == 0).collect::<Vec<_>>()
        });
        let mut trios = Trios { boxes: [(); 3].map(|()| Spreads::new()), list: Vec::new() };
        for first in firsts {
            // What neither the first box nor the third can hold, the second must.
            let needed = EVERYWHERE & !first & !allowed[2];
            for &second in seconds.iter().filter(|&second| second & (first | needed) == needed) {
                let spreads = [first, second, EVERYWHERE ^ first ^ second];
                trios.list.push([0, 1, 2].map(|at| trios.boxes[at].take_up(spreads[at])));
            }
        }
        trios
    }

    pub fn spread(&self, trio: Trio, at: usize) -> Lines {
        self.boxes[at].list[usize::from(trio[at])]
    }
}
