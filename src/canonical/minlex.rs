//! The least arrangement of a grid, built a row at a time.
//!
//! Only the arrangements that tie for the least rows so far are kept. Columns that have been blank
//! in all those rows are interchangeable, so their order is left open until a digit tells them
//! apart. That keeps a puzzle to some dozens of arrangements, out of 3,359,232.

const MOST: usize = 9;
/// Above every label, so that any row beats it.
const UNSET: u8 = u8::MAX;
/// Only grids with nearly equal rows bring the same arrangement by many ways.
const MANY_TIES: usize = 1 << 15;

/// The first rows of an arrangement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrangement {
    /// Per place, the column that stands there. Those not `seen` lead their stack, in any order,
    /// and so do stacks that have none seen.
    columns: [u8; MOST],
    /// Per digit, its new name; 0 until it has been met.
    labels: [u8; MOST + 1],
    labelled: u8,
    is_transposed: bool,
    /// A bit for each row that has been taken.
    taken: u16,
    /// A bit for each column that has a digit in those rows.
    seen: u16,
}

#[derive(Clone, Copy, Default)]
struct Row {
    digits: [u8; MOST],
    /// A bit for each column with a digit.
    filled: u16,
}

/// `cells` has boxes of `HEIGHT` × `WIDTH` once it is transposed, or not, as `ways` allow.
pub(super) fn least<const HEIGHT: usize, const WIDTH: usize>(
    cells: &[u8],
    ways: &[bool],
) -> Vec<u8> {
    let size = HEIGHT * WIDTH;
    let rows = [(size, 1), (1, size)].map(|(down, right)| {
        let mut rows = [Row::default(); MOST];
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            let digit = cells[row * down + column * right];
            rows[row].digits[column] = digit;
            rows[row].filled |= u16::from(digit != 0) << column;
        }
        rows
    });
    let start = |&is_transposed: &bool| Arrangement {
        columns: std::array::from_fn(|column| column as u8),
        labels: [0; MOST + 1],
        labelled: 0,
        is_transposed,
        taken: 0,
        seen: 0,
    };
    let mut ties: Vec<_> = ways.iter().map(start).collect();
    let mut contest = Contest::<HEIGHT, WIDTH> { best: [UNSET; MOST], ties: Vec::new() };
    let mut least = Vec::with_capacity(cells.len());
    for _ in 0..size {
        contest.best = [UNSET; MOST];
        for tie in &ties {
            let mut open = next_rows::<HEIGHT, WIDTH>(tie.taken);
            while open != 0 {
                let row = open.trailing_zeros() as usize;
                open &= open - 1;
                let longer = Arrangement { taken: tie.taken | 1 << row, ..*tie };
                contest.enter(longer, &rows[usize::from(tie.is_transposed)][row], 0);
            }
        }
        least.extend(&contest.best[..size]);
        std::mem::swap(&mut ties, &mut contest.ties);
        if ties.len() > MANY_TIES {
            ties.sort_unstable();
            ties.dedup();
        }
    }
    least
}

/// The rest of the band that has been begun, or else every row that is left.
fn next_rows<const HEIGHT: usize, const WIDTH: usize>(taken: u16) -> u16 {
    let mut bands = (0..WIDTH).map(|band| ((1 << HEIGHT) - 1) << (band * HEIGHT));
    let begun = bands.find(|&band| taken & band != 0 && taken & band != band);
    begun.unwrap_or((1 << (HEIGHT * WIDTH)) - 1) & !taken
}

/// The search for the least next row.
struct Contest<const HEIGHT: usize, const WIDTH: usize> {
    best: [u8; MOST],
    ties: Vec<Arrangement>,
}

impl<const HEIGHT: usize, const WIDTH: usize> Contest<HEIGHT, WIDTH> {
    /// Lays out `row` from the stack at place `at` on, in each way that may be least.
    fn enter(&mut self, mut it: Arrangement, row: &Row, at: usize) {
        if at == HEIGHT * WIDTH {
            it.seen |= row.filled;
            return self.ties.push(it);
        }
        let (columns, seen) = (it.columns, it.seen);
        let stack = |at: usize| ((1 << WIDTH) - 1) << (usize::from(columns[at]) / WIDTH * WIDTH);
        if stack(at) & seen != 0 {
            return self.fill_stack(it, row, at);
        }
        let tied = (at..HEIGHT * WIDTH).step_by(WIDTH).take_while(|&at| stack(at) & seen == 0);
        // A stack with more blanks is less, and of stacks with nothing else any one will do.
        let digits = |at: usize| (stack(at) & row.filled).count_ones();
        let fewest = tied.clone().map(digits).min().unwrap_or(0);
        for other in tied.filter(|&other| digits(other) == fewest) {
            let mut it = it;
            (0..WIDTH).for_each(|step| it.columns.swap(at + step, other + step));
            self.fill_stack(it, row, at);
            if fewest == 0 {
                break;
            }
        }
    }

    /// Lays out the rest of a stack, from place `at` on.
    fn fill_stack(&mut self, mut it: Arrangement, row: &Row, from: usize) {
        let end = (from / WIDTH + 1) * WIDTH;
        for at in from..end {
            let (columns, seen) = (it.columns, it.seen);
            let tied = (at..end).take_while(|&at| seen >> columns[at] & 1 == 0);
            if let Some(blank) = tied.clone().find(|&at| row.filled >> columns[at] & 1 == 0) {
                it.columns.swap(at, blank);
            } else {
                for other in tied.skip(1) {
                    let mut it = it;
                    it.columns.swap(at, other);
                    if self.keeps_up(&mut it, row, at) {
                        self.fill_stack(it, row, at + 1);
                    }
                }
            }
            if !self.keeps_up(&mut it, row, at) {
                return;
            }
        }
        self.enter(it, row, end);
    }

    /// Names the digit at place `at`, and says whether the row is still among the least.
    fn keeps_up(&mut self, it: &mut Arrangement, row: &Row, at: usize) -> bool {
        let digit = usize::from(row.digits[usize::from(it.columns[at])]);
        if digit != 0 && it.labels[digit] == 0 {
            it.labelled += 1;
            it.labels[digit] = it.labelled;
        }
        let label = it.labels[digit];
        if label < self.best[at] {
            self.best[at] = label;
            self.best[at + 1..].fill(UNSET);
            self.ties.clear();
        }
        label == self.best[at]
    }
}
