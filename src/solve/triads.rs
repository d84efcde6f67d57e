//! The reasoning that the band and sliced engines share, on bits of any meaning.
//!
//! A *triad* is the three cells that a box shares with a row or a column. For one digit, a triad's
//! bit says that the digit may stand in it.

use super::simd::Vector;

/// One digit's triads in one box.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

impl<V: Vector> Triads<V> {
    /// The triads that hold any of the nine `places`.
    #[inline(always)]
    pub fn of(places: &[V; 9]) -> Triads<V> {
        let [a, b, c, d, e, f, g, h, i] = *places;
        Triads {
            rows: [a | b | c, d | e | f, g | h | i],
            columns: [a | d | g, b | e | h, c | f | i],
        }
    }

    /// Drops the triads that miss a cell where the digit is the only candidate.
    #[inline(always)]
    pub fn narrowed_to(self, singles: Triads<V>) -> Triads<V> {
        #[inline(always)]
        fn narrow<V: Vector>([a, b, c]: [V; 3], [x, y, z]: [V; 3]) -> [V; 3] {
            [a.without(y | z), b.without(x | z), c.without(x | y)]
        }
        Triads {
            rows: narrow(self.rows, singles.rows),
            columns: narrow(self.columns, singles.columns),
        }
    }

    /// Set where the digit has a choice of cells in the box; else it is placed, or a hidden single.
    #[inline(always)]
    pub fn undecided(&self) -> V {
        at_least_two(self.rows) | at_least_two(self.columns)
    }

    /// Set where the two differ in any triad.
    #[inline(always)]
    pub fn difference(&self, other: &Triads<V>) -> V {
        #[inline(always)]
        fn differ<V: Vector>([a, b, c]: [V; 3], [x, y, z]: [V; 3]) -> V {
            (a ^ x) | (b ^ y) | (c ^ z)
        }
        differ(self.rows, other.rows) | differ(self.columns, other.columns)
    }
}

#[inline(always)]
pub(super) fn any<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[inline(always)]
pub(super) fn at_least_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

/// A digit takes each of three lines once, in three boxes. Keeps those triads of the `own` box
/// that leave the other two lines to the other two boxes. That one test covers a placed digit
/// leaving its line, pointing, claiming, and the hidden singles of lines.
#[inline(always)]
pub(super) fn supported<V: Vector>(own: [V; 3], [a, b, c]: [V; 3], [x, y, z]: [V; 3]) -> [V; 3] {
    [own[0] & ((b & z) | (c & y)), own[1] & ((a & z) | (c & x)), own[2] & ((a & y) | (b & x))]
}
