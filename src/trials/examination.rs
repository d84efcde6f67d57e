//! Puts one puzzle through `solutions`, `count`, `solve`, `diagnose` and `hint`.

use super::backtracker::{Backtracker, Solutions};
use super::case::Case;
use super::tally::Tally;
use crate::count::count;
use crate::diagnose::{Diagnosis, diagnose};
use crate::error::ErrorCode;
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::logic::{Candidate, Hint, hint};
use crate::probe::seen;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Progress, Search, Status, solve};

/// The most solutions that are listed.
const LIMIT: usize = 24;
/// The budgets of a search, of an analysis and of the plain backtracker.
const NODES: u64 = 6000;
const ANALYSIS_NODES: u64 = 600;
const STEPS: usize = 3000;

const NONE: &str = "no solution";
const UNIQUE: &str = "one solution";
const SEVERAL: &str = "several solutions";
const TOO_HARD: &str = "no verdict within the budget";
const BACKTRACKED: &str = "count held against the backtracker";
pub(super) const MIRRORED: &str = "count held against the mirror image";
const DIAGNOSED: &str = "diagnosis";
const POSSIBLE: &str = "possible digits";
const CONFLICT: &str = "conflict held against the backtracker";
const REPAIR: &str = "repair held against the backtracker";
const FAULTY: &str = "faulty clues held against the backtracker";
const CLUE_REPAIR: &str = "repair of a clue held against the backtracker";
const STEP: &str = "hinted step";
pub(super) const EVENTS: [&str; 12] = [
    NONE,
    UNIQUE,
    SEVERAL,
    BACKTRACKED,
    MIRRORED,
    DIAGNOSED,
    POSSIBLE,
    CONFLICT,
    REPAIR,
    FAULTY,
    CLUE_REPAIR,
    STEP,
];

pub(super) fn examine(case: &Case, tally: &mut Tally) {
    let Case { puzzle, planted, .. } = case;
    tally.add(puzzle);
    seen::IS_HURRIED.set(case.is_hurried);
    let plain = Backtracker::of(puzzle);
    let options = plain.options(puzzle);
    assert!(case.is_spoilt || plain.accepts(&options, planted.values()), "a faulty sample");

    let obeys = plain.accepts(&vec![!0; options.len()], planted.values());
    let mirrored = count_mirrored(case, obeys);
    seen::PLANTED.set(obeys.then(|| planted.clone()));
    let (found, is_settled) = list(puzzle, case.slice);
    found.iter().for_each(|it| assert!(plain.accepts(&options, it), "no solution: {it:?}"));
    if !is_settled {
        return tally.note(TOO_HARD);
    }
    tally.note([NONE, UNIQUE, SEVERAL][found.len().min(2)]);
    let is_whole = found.len() < LIMIT;
    assert!(case.is_spoilt || !is_whole || found.contains(planted.values()), "a solution is lost");
    if let Some(mirrored) = mirrored {
        assert_eq!(found.len(), mirrored, "the mirror image has another count");
        tally.note(MIRRORED);
    }
    if let Some(expected) = plain.solve(&options, LIMIT, STEPS) {
        assert!(found.len() == expected.len() && (!is_whole || found == expected), "{found:?}");
        tally.note(BACKTRACKED);
    }

    let counted = count(puzzle, LIMIT as u64).unwrap();
    assert_eq!((counted.count, counted.exact), (found.len() as u64, is_whole));
    let answer = solve(puzzle).unwrap();
    assert_eq!(answer.status, status_of(&found));
    assert_eq!(answer.solution.is_none(), found.is_empty());
    assert!(answer.solution.is_none_or(|grid| plain.accepts(&options, grid.values())));

    let mut analysis = Analysis { puzzle, plain: &plain, found: &found, tally };
    analysis.diagnosis(&diagnose(puzzle, &mut Budget::new(ANALYSIS_NODES)).unwrap());
    analysis.hints();
}

fn status_of(found: &Solutions) -> Status {
    [Status::None, Status::Unique, Status::Multiple][found.len().min(2)]
}

/// The solutions up to the limit, and whether the budget was enough for that. One length of slice
/// takes the generator's search.
fn list(puzzle: &Puzzle, slice: u64) -> (Solutions, bool) {
    let search = if slice == 3 { Search::steady(puzzle) } else { Search::new(puzzle) };
    let (mut search, mut found) = (search.unwrap(), Solutions::new());
    let mut spent = 0;
    while found.len() < LIMIT {
        match search.advance(&mut Budget::new(slice)) {
            Progress::Solution(grid) => assert!(found.insert(grid.values().into()), "{grid} twice"),
            Progress::Done => break,
            Progress::Paused if spent >= NODES => return (found, false),
            Progress::Paused => spent += slice,
        }
    }
    (found, true)
}

fn count_mirrored(
    &Case { ref puzzle, ref planted, mirror, .. }: &Case,
    obeys: bool,
) -> Option<usize> {
    let image = |grid: &Grid| Grid::new(&mirror.table(grid.values())).unwrap();
    seen::PLANTED.set(obeys.then(|| image(planted)));
    let mirrored = Puzzle {
        rules: puzzle.rules.mirrored(mirror)?,
        candidates: puzzle.candidates.as_deref().map(|sets| mirror.table(sets)),
        ..Puzzle::new(image(&puzzle.givens))
    };
    let counted = Search::new(&mirrored).unwrap().count(LIMIT as u64, &mut Budget::new(NODES));
    Some(counted.count as usize).filter(|&count| counted.exact || count == LIMIT)
}

/// Holds what is said about a puzzle against its solutions.
struct Analysis<'a> {
    puzzle: &'a Puzzle,
    plain: &'a Backtracker,
    found: &'a Solutions,
    tally: &'a mut Tally,
}

impl Analysis<'_> {
    fn diagnosis(&mut self, diagnosis: &Diagnosis) {
        if diagnosis.status == Status::Unknown {
            return;
        }
        assert_eq!(diagnosis.status, status_of(self.found));
        self.tally.note(DIAGNOSED);
        if diagnosis.complete && (1..LIMIT).contains(&self.found.len()) {
            for (at, &possible) in diagnosis.possible.iter().enumerate() {
                let taken = self.found.iter().filter_map(|solution| Digit::new(solution[at]));
                assert_eq!(possible, taken.collect::<DigitSet>(), "cell {at}");
            }
            self.tally.note(POSSIBLE);
        }
        if self.found.is_empty() {
            let mut givens = Grid::blank(self.puzzle.size());
            diagnosis.conflict.iter().for_each(|&it| givens.set(it, self.puzzle.givens.get(it)));
            self.expect(givens, 0, CONFLICT);
        }
        self.clues(diagnosis);
        for repair in diagnosis.repairs.iter().take(2).filter(|_| self.puzzle.candidates.is_none())
        {
            let mut givens = self.puzzle.givens.clone();
            repair.edits.iter().for_each(|edit| givens.set(edit.cell, Digit::new(edit.digit)));
            self.expect(givens, 1, REPAIR);
        }
    }

    fn clues(&mut self, diagnosis: &Diagnosis) {
        let (puzzle, faulty) = (self.puzzle, &diagnosis.faulty_clues);
        let mut expect = |rules, solutions, event| {
            let changed = Puzzle { rules, ..puzzle.clone() };
            let plain = Backtracker::of(&changed);
            if let Some(found) = plain.solve(&plain.options(&changed), 2, STEPS / 4) {
                assert_eq!(found.len(), solutions, "{event}");
                self.tally.note(event);
            }
        };
        if !faulty.is_empty() {
            let layout = puzzle.layout().unwrap();
            let is_drawn =
                |rule: &str| layout.clues.iter().any(|it| it.rule == rule && !it.cells.is_empty());
            let is_faulty =
                |rule: &str, index| faulty.iter().any(|it| (it.rule, it.index) == (rule, index));
            expect(
                puzzle.rules.sifted(&|rule, index| !is_drawn(rule) || is_faulty(rule, index)),
                0,
                FAULTY,
            );
        }
        for it in diagnosis.clue_repairs.iter().take(2) {
            let rules = match it.value {
                Some(value) => puzzle.rules.renumbered(it.rule, it.index, value),
                None => puzzle.rules.without(it.rule, it.index),
            };
            expect(rules, if it.unique { 1 } else { 2 }, CLUE_REPAIR);
        }
    }

    /// With other `givens`, the plain backtracker finds so many solutions, or gives up.
    fn expect(&mut self, givens: Grid, solutions: usize, event: &'static str) {
        let options = self.plain.options(&Puzzle { givens, ..self.puzzle.clone() });
        if let Some(found) = self.plain.solve(&options, 2, STEPS / 4) {
            assert_eq!(found.len(), solutions, "{event}");
            self.tally.note(event);
        }
    }

    /// Follows the first few hints.
    fn hints(&mut self) {
        let mut position = self.puzzle.clone();
        // Any other verdict makes the hint a diagnosis, which has been examined.
        let nodes = if self.found.len() == 1 { ANALYSIS_NODES } else { ANALYSIS_NODES / 20 };
        for _ in 0..3 {
            match hint(&position, &mut Budget::new(nodes)) {
                Err(error) => return assert_eq!(error.code, ErrorCode::GaveUp),
                Ok(Hint::Problem { .. }) => return assert_ne!(self.found.len(), 1),
                Ok(Hint::Solved) => return assert_eq!(self.found.len(), 1),
                Ok(Hint::Step { step, next }) => {
                    let [solution] = Vec::from_iter(self.found)[..] else { panic!("not unique") };
                    let digit = |cell: Cell| solution[cell.index()];
                    let is_true = |it: &Candidate| digit(it.cell) == it.digit.get();
                    assert!(step.placements.iter().all(is_true), "{}", step.text);
                    assert!(!step.eliminations.iter().any(is_true), "{}", step.text);
                    assert!(step.placements.len() + step.eliminations.len() > 0);
                    self.tally.note(STEP);
                    position = *next;
                }
            }
        }
    }
}
