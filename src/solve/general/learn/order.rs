//! What to guess next: the cell with the most recent conflicts for its number of digits, and there
//! the digit that it had when the search last got furthest.

use super::trail::Literal;
use crate::grid::bits;
use crate::solve::general::board::Board;
use crate::solve::general::candidate::Candidate;

/// Each conflict counts this much more than the one before.
const RECENCY: f32 = 1.04;
/// Activities are scaled down by this before they can overflow.
const CEILING: f32 = 1e20;
/// The least activity. Among cells with no conflict, it leaves the choice to the fewest digits.
const IDLE: f32 = 1e-3;

pub(super) struct Order {
    cell_activity: Vec<f32>,
    candidate_activity: Vec<f32>,
    /// What the present conflict adds to an activity.
    bump: f32,
    /// Per cell, the bit of its digit on the furthest trail that had one.
    target: Vec<u32>,
    /// The length of the trail to beat.
    furthest: usize,
}

impl Order {
    pub fn new(cells: usize) -> Order {
        Order {
            cell_activity: vec![IDLE; cells],
            candidate_activity: vec![IDLE; Candidate::new(cells, 0).index()],
            bump: 1.0,
            target: vec![0; cells],
            furthest: 0,
        }
    }

    /// Notes the facts that took part in a conflict.
    pub fn blame(&mut self, facts: &[Literal]) {
        for fact in facts {
            self.cell_activity[fact.candidate().cell()] += self.bump;
            self.candidate_activity[fact.candidate().index()] += self.bump;
        }
        self.bump *= RECENCY;
        if self.bump > CEILING {
            self.bump /= CEILING;
            for activity in self.cell_activity.iter_mut().chain(&mut self.candidate_activity) {
                *activity = (*activity / CEILING).max(IDLE);
            }
        }
    }

    /// Makes `facts`, which hold no conflict, the target if they go further than any before.
    pub fn aim_at(&mut self, facts: &[Literal]) {
        if facts.len() > self.furthest {
            self.furthest = facts.len();
            for fact in facts.iter().filter(|fact| !fact.is_removal()) {
                self.target[fact.candidate().cell()] = 1 << fact.candidate().digit();
            }
        }
    }

    /// Lets a slightly shorter trail replace the target, which may be a dead end.
    pub fn lower_aim(&mut self) {
        self.furthest -= self.furthest / 20;
    }

    /// `None` if every cell has its digit.
    pub fn choose(&self, board: &mut Board) -> Option<Candidate> {
        board.work += board.geometry.cells / 4;
        let (mut best, mut best_score) = (None, 0.0);
        for (cell, (digits, activity)) in board.open_options().zip(&self.cell_activity).enumerate()
        {
            // An open cell has two digits or more, which rules most out without a count.
            if digits != 0 && *activity > 4.0 * best_score {
                let score = activity / digits.count_ones().pow(2) as f32;
                if score > best_score {
                    (best, best_score) = (Some(cell), score);
                }
            }
        }
        let cell = best?;
        let aimed = board.options(cell) & self.target[cell];
        let activity = |candidate: &Candidate| self.candidate_activity[candidate.index()];
        bits(if aimed == 0 { board.options(cell) } else { aimed })
            .map(|digit| Candidate::new(cell, digit))
            .min_by(|a, b| activity(b).total_cmp(&activity(a)))
    }
}
