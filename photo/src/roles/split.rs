//! One way to split a grid's digits into clues and answers.

use crate::sheet::Sheet;

/// Log odds that nothing overturns.
pub const CERTAIN: f32 = 12.0;
/// Log odds that the rules may overturn, and that the user is asked about.
pub const UNSURE: f32 = 0.8;

#[derive(Clone)]
pub struct Split {
    /// For each cell, the log odds that a digit there is a clue.
    pub odds: Vec<f32>,
    /// Whether it is so plain to see that it stands even if its puzzle is faulty.
    pub is_evident: bool,
}

impl Split {
    pub fn clues(&self, sheet: &Sheet) -> Vec<u8> {
        let cells = sheet.cells.iter().zip(&self.odds);
        cells.map(|(cell, &odds)| if odds > 0.0 { cell.digit } else { 0 }).collect()
    }

    pub fn clue_count(&self, sheet: &Sheet) -> usize {
        self.clues(sheet).iter().filter(|&&digit| digit > 0).count()
    }

    /// What looks like an answer in `other`, and is taken for a clue all the same, is in doubt.
    pub fn despite(&self, other: Option<&Split>) -> Split {
        let mut split = self.clone();
        let cells = split.odds.iter_mut().zip(other.into_iter().flat_map(|it| &it.odds));
        cells.filter(|(_, other)| **other < 0.0).for_each(|(odds, _)| *odds = odds.min(UNSURE));
        split
    }

    /// Nothing if no answer is unsure.
    pub fn with_unsure_as_clues(&self) -> Option<Split> {
        let odds = self.odds.iter().map(|&odds| if odds == -UNSURE { UNSURE } else { odds });
        self.odds.contains(&-UNSURE).then(|| Split { odds: odds.collect(), ..*self })
    }

    /// Most setters place their clues symmetrically. Where this one did, that settles unsure cells.
    pub fn follow_symmetry(&mut self, sheet: &Sheet) {
        let odds = sheet
            .cells
            .iter()
            .zip(&self.odds)
            .map(|(it, &odds)| if it.digit > 0 { odds } else { -CERTAIN });
        let pairs: Vec<(f32, f32)> = odds.clone().zip(odds.rev()).collect();
        if pairs.iter().all(|&(own, opposite)| own <= UNSURE || opposite >= -UNSURE) {
            for (odds, (own, opposite)) in self.odds.iter_mut().zip(pairs) {
                if own.abs() <= UNSURE && opposite.abs() > UNSURE {
                    *odds = UNSURE.copysign(opposite);
                }
            }
        }
    }

    /// Hardly any puzzle has clues in less than a sixth of its cells.
    pub fn has_enough_clues(&self, sheet: &Sheet) -> bool {
        6 * self.clue_count(sheet) > sheet.cells.len()
    }
}
