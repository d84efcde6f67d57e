//! What the searches have in common.

use crate::solve::answer::Progress;

/// A way to search, taken a short step at a time.
pub(super) trait Strategy: Send + Sync {
    /// Draws the consequences of the last choice and makes the next. `None` while there is no news.
    fn step(&mut self) -> Option<Progress>;

    /// The work done since the last call.
    fn take_work(&mut self) -> usize;
}
