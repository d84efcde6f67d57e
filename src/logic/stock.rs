//! The steps of a large grid. A search for chains takes long there and finds many, so the others
//! are kept, and used while their pictures still hold.

use super::board::Board;
use super::deduction::{Deduction, Tenths};
use super::proof::{Story, Told};
use super::rung::{Kind, Rung};
use super::seeker::{Breadth, GO_ON, STOP};
use crate::pace::{Pace, Spent};

/// Rungs below this are quick on any size.
pub(super) const SLOW: Tenths = 60;
/// How much harder than the easiest find a kept one may be.
const SLACK: Tenths = 4;
const MOST_KEPT: usize = 64;

/// The easiest last.
#[derive(Default)]
pub(super) struct Stock(Vec<Told>);

impl Stock {
    /// A kept step that is rated at most `ceiling`, or else the easiest of a new search.
    pub async fn next<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        ceiling: Tenths,
        is_familiar: bool,
        pace: &Pace,
    ) -> Result<Option<Told>, Spent> {
        self.0.retain(|told| told.deduction.rating <= ceiling && told.holds_on(board));
        let is_used = |rung: &&Rung<W>| match rung.kind {
            Kind::Familiar => is_familiar,
            _ => rung.rating >= SLOW,
        };
        for rung in Rung::LADDER.iter().filter(is_used) {
            if !self.0.is_empty() {
                break;
            }
            let mut take = |new: Deduction, story: Story| {
                let repeats = |Told { deduction: old, .. }: &Told| {
                    (old.placement, &old.eliminations) == (new.placement, &new.eliminations)
                };
                if !self.0.iter().any(repeats) {
                    self.0.push(Told::new(board, new, story));
                }
                if self.0.len() < MOST_KEPT { GO_ON } else { STOP }
            };
            let _ = rung.search(board, Breadth::Within(SLACK), pace, &mut take).await?;
            self.0.reverse();
        }
        Ok(self.0.pop())
    }
}
