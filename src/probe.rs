//! Lets tests hurry the engines onto their rare paths, and see that those were taken. Outside the
//! tests none of this is compiled.
#![cfg_attr(not(feature = "full"), allow(dead_code, reason = "most paths are the learner's"))]

macro_rules! paths {
    ($($(#[$about:meta])* $name:ident,)*) => {
        /// A path that ordinary puzzles seldom take.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Path { $($(#[$about])* $name,)* }

        #[cfg(test)]
        pub(crate) const PATHS: &[Path] = &[$(Path::$name),*];
    };
}

paths! {
    /// The band engine gave its puzzle to the general one.
    HandOver,
    /// The general engine then skipped a solution that had been reported.
    RepeatSkipped,
    Scout,
    ScoutTakesOver,
    /// A pairing ruled a candidate out.
    Matching,
    Restart,
    /// Nogoods were forgotten.
    Forgetting,
    /// One was kept, and numbered anew, as the reason for a fact.
    ReasonKept,
    /// A nogood had one literal.
    UnitNogood,
    /// A jump back stopped at the floor.
    JumpCutShort,
    /// A nogood explained a conflict.
    NogoodUsed,
    /// A constraint explained one.
    ConstraintUsed,
    /// A cage had too many combinations to list.
    LongCage,
    /// A digit was certain for a cage, and had no cell in it.
    PlacelessDigit,
    /// A cage's certain digit left the rest of a unit.
    CagePointing,
    /// The compact search restarted.
    FreshStart,
    Lookahead,
    /// A filter's answer was looked up.
    Remembered,
    /// Long sums were merged.
    SumsMerged,
    /// More propagators than alarms.
    SharedAlarm,
    /// In a race, one search found what the other had reported.
    RivalsSolution,
    SecondWins,
    /// A nogood was held against a known solution.
    #[cfg_attr(not(debug_assertions), allow(dead_code, reason = "only a debug build audits"))]
    Audit,
}

#[inline(always)]
pub(crate) fn reached(_path: Path) {
    #[cfg(test)]
    seen::TAKEN.with(|taken| taken[_path as usize].update(|times| times + 1));
}

/// `usual`, unless a test has asked for hurry.
#[inline(always)]
pub(crate) fn unless_hurried<T>(usual: T, _hurried: T) -> T {
    #[cfg(test)]
    if seen::IS_HURRIED.get() {
        return _hurried;
    }
    usual
}

#[cfg(test)]
pub(crate) mod seen {
    use super::PATHS;
    use crate::grid::Grid;
    use std::cell::{Cell, RefCell};

    thread_local! {
        pub static IS_HURRIED: Cell<bool> = const { Cell::new(false) };
        /// Per path, how often it was taken.
        pub static TAKEN: [Cell<u64>; PATHS.len()] = const { [const { Cell::new(0) }; _] };
        /// A full grid that obeys the rules of the puzzle under test.
        pub static PLANTED: RefCell<Option<Grid>> = const { RefCell::new(None) };
    }
}
