//! What the filters did before. A long search asks the same few questions again and again.

use crate::constraint::Kind;
use crate::probe::{Path, reached, unless_hurried};

/// The questions after which a table is worth its memory.
const PATIENCE: usize = 2000;
const ENTRIES: usize = 1 << 14;

//   question   the digits of up to 7 cells, 9 bits each
//   answer     the same, narrowed; 0 if they cannot hold
#[derive(Clone, Copy, Default)]
struct Entry {
    question: u64,
    answer: u64,
    filter: u32,
    certain: u32,
}

#[derive(Default)]
pub(super) struct Memo {
    entries: Vec<Entry>,
    asked: usize,
}

impl Memo {
    /// As [`Kind::narrow`], for the filter with this number.
    #[inline(always)]
    pub fn narrow(
        &mut self,
        filter: usize,
        kind: &Kind,
        sets: &mut [u32],
        work: &mut usize,
    ) -> Option<u32> {
        if sets.len() > 7 || self.entries.is_empty() {
            self.asked = self.asked.saturating_add(1);
            if self.asked == unless_hurried(PATIENCE, 10) {
                self.entries = vec![Entry::default(); unless_hurried(ENTRIES, 64)];
            }
            return kind.narrow(sets, work);
        }
        let pack = |sets: &[u32]| sets.iter().rev().fold(0, |all, &set| all << 9 | u64::from(set));
        let question = pack(sets);
        let hash =
            (question ^ (filter as u64) << 48 ^ filter as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let count = self.entries.len();
        let entry = &mut self.entries[(hash >> 44) as usize & (count - 1)];
        if entry.question != question || entry.filter != filter as u32 {
            let certain = kind.narrow(sets, work);
            let answer = certain.map_or(0, |_| pack(sets));
            *entry =
                Entry { question, answer, filter: filter as u32, certain: certain.unwrap_or(0) };
            return certain;
        }
        reached(Path::Remembered);
        *work += 2;
        if entry.answer != question {
            (0..).zip(sets).for_each(|(at, set)| *set = (entry.answer >> (9 * at)) as u32 & 511);
        }
        (entry.answer != 0).then_some(entry.certain)
    }
}
