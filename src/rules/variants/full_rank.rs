//! Read from every side, the rows and columns are numbers; a rank is its number's place among them,
//! from the least.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "fullRank",
    form: Form::Side,
    value: Value::Needed(1, 100),
    is_sound: |clue, size| clue.number() as usize <= 4 * size,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-full-rank"),
        meaning: || phrase!("rule-full-rank-meaning"),
    },
    constrain: |clue, draft| {
        let (line, rank, ties) =
            (clue.cells.clone(), clue.number() - 1, !draft.clues_of("rankTies").is_empty());
        let mut sides = draft.sides();
        sides.retain(|lines| !lines.contains(&line));
        // A rival with a rank of its own is known to be less, or not.
        let mut known = Vec::new();
        for other in draft.clues_of("fullRank") {
            let side = sides.iter().position(|lines| lines.contains(&other.cells));
            let theirs = other.value.filter(|&it| it > 0 && (it - 1) / 4 == rank / 4);
            known.extend(side.zip(theirs.map(|it| it <= rank)));
        }
        draft.allow(&line[..1], 1 << (rank / 4));
        let rank =
            Rank { line, sides, known, first: 1 << (rank / 4), below: rank as usize % 4, ties };
        draft.filter(&Vec::from_iter(draft.board.cells()), move |sets| rank.narrow(sets));
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, format!("#{}", clue.number()), Frame::None),
    iss: "FullRank",
    talk: "full rank ranked read lowest highest smallest largest clue outside edge side \
           direction nearest closest first indicate show view",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let read =
            |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| it.digits[cell.index()]));
        let (own, all) =
            (read(&it.clue.cells), Vec::from_iter(it.scene.lines().iter().map(|line| read(line))));
        let may_tie = !it.scene.clues(&["rankTies"]).is_empty();
        all.iter().filter(|&other| *other < own).count() + 1 == it.value as usize
            && (may_tie || all.iter().filter(|&other| *other == own).count() == 1)
    })
    .over(|_, scene| vec![scene.cells(|_, _| true)]),
    ..ClueRule::USUAL
};

/// From each side, one line starts with each digit. So a rank gives its first digit, and how many
/// of the three rivals that start with it are less.
struct Rank {
    line: Vec<Cell>,
    /// The lines from the other three sides.
    sides: Vec<Vec<Vec<Cell>>>,
    /// A side, and whether its rival is less.
    known: Vec<(usize, bool)>,
    first: u32,
    below: usize,
    ties: bool,
}

impl Rank {
    fn narrow(&self, sets: &mut [u32]) -> bool {
        sets[self.line[0].index()] &= self.first;
        // Per side, a bit for each line that can be a lesser rival, and for each that can be another.
        let mut rivals = [0, 1, 2].map(|side| {
            self.sides[side].iter().rev().fold((0u32, 0u32), |(lesser, others), line| {
                let (is_less, is_not) = self.compare(sets, line);
                (lesser << 1 | u32::from(is_less), others << 1 | u32::from(is_not))
            })
        });
        for &(side, is_less) in &self.known {
            rivals[side] = if is_less { (rivals[side].0, 0) } else { (0, rivals[side].1) };
        }
        let must = rivals.iter().filter(|it| it.1 == 0).count();
        let may = rivals.iter().filter(|it| it.0 != 0).count();
        if rivals.contains(&(0, 0)) || !(must..=may).contains(&self.below) {
            return false;
        }
        for (lines, (lesser, others)) in self.sides.iter().zip(rivals) {
            let (lesser, others) = match (lesser, others) {
                (0, _) | (_, 0) => (lesser, others),
                _ if must == self.below => (0, others),
                _ if may == self.below => (lesser, 0),
                _ => (lesser, others),
            };
            for (at, line) in lines.iter().enumerate() {
                if (lesser | others) >> at & 1 == 0 {
                    sets[line[0].index()] &= !self.first;
                } else if lesser | others == 1 << at {
                    sets[line[0].index()] &= self.first;
                    match (lesser, others) {
                        (_, 0) => order(sets, line, &self.line),
                        (0, _) => order(sets, &self.line, line),
                        _ => {}
                    }
                }
            }
        }
        true
    }

    /// Whether `line` can be a rival that is less, and one that is not.
    fn compare(&self, sets: &[u32], line: &[Cell]) -> (bool, bool) {
        let (mut is_less, mut is_greater, mut used) = (false, false, self.first);
        if sets[line[0].index()] & self.first == 0 {
            return (false, false);
        }
        for (a, b) in line.iter().zip(&self.line).skip(1).filter(|it| it.0 != it.1) {
            let (a, b) = (sets[a.index()] & !used, sets[b.index()] & !used);
            is_less |= a & below_most(b) != 0;
            is_greater |= b & below_most(a) != 0;
            if a & b == 0 || is_less && is_greater {
                return (is_less, is_greater);
            }
            used |= if (a & b).is_power_of_two() { a & b } else { 0 };
        }
        (is_less, is_greater || self.ties)
    }
}

/// `low` is no greater than `high`, where both start alike.
fn order(sets: &mut [u32], low: &[Cell], high: &[Cell]) {
    for (low, high) in
        low.iter().zip(high).map(|it| (it.0.index(), it.1.index())).filter(|it| it.0 != it.1)
    {
        sets[low] &= below_most(sets[high]) | sets[high];
        sets[high] &= above_least(sets[low]) | sets[low];
        if sets[low] != sets[high] || !sets[low].is_power_of_two() {
            return;
        }
    }
}
