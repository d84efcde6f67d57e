//! The evidence for a step, and the words to tell it in.

use super::board::Board;
use super::deduction::{Choice, Deduction, Story};
use super::rating::points;
use super::{Area, Candidate, Highlight, Link, Role, Step};
use crate::{Cell, Digit, DigitSet, Layout, Puzzle, UnitKind};

/// A step in the making.
pub(super) struct Proof<'a> {
    pub layout: &'a Layout,
    puzzle: &'a Puzzle,
    candidates: &'a [DigitSet],
    step: Step,
    premises: Vec<Choice>,
}

/// A deduction with its story told.
pub(super) struct Told {
    pub deduction: Deduction,
    pub step: Step,
    /// The step holds wherever these choices have no more candidates than they have here.
    pub premises: Vec<Choice>,
}

impl Told {
    pub fn new<const W: usize>(board: &Board<W>, deduction: Deduction, story: Story) -> Told {
        let step = Step {
            technique: deduction.technique,
            rating: points(deduction.rating),
            where_to_look: String::new(),
            text: String::new(),
            placements: deduction.placement.into_iter().collect(),
            eliminations: deduction.eliminations.clone(),
            units: Vec::new(),
            cells: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            marks: board.candidates.clone(),
        };
        let (layout, candidates) = (&board.geometry.layout, &board.candidates);
        let mut proof = Proof { layout, puzzle: board.puzzle, candidates, step, premises: vec![] };
        proof.step.text = story(&mut proof);
        Told { deduction, step: proof.step, premises: proof.premises }
    }
}

/// Evidence.
impl Proof<'_> {
    /// Notes that the reasoning needs a choice to have no further candidates.
    pub fn rely_on(&mut self, choice: Choice) {
        push_new(&mut self.premises, choice);
    }

    /// Relies on the candidates of `cells`, and shows them.
    pub fn use_cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            self.rely_on(Choice::Cell(cell));
            self.mark([cell], self.candidates[cell.index()], Role::Base);
        }
    }

    /// Relies on the places of `digits` in `unit`, and shows them.
    pub fn use_unit(&mut self, unit: usize, digits: DigitSet) {
        self.show_unit(unit);
        digits.iter().for_each(|digit| self.rely_on(Choice::Unit(unit, digit)));
        self.mark(self.layout.units[unit].cells.iter().copied(), digits, Role::Base);
    }

    pub fn show_unit(&mut self, unit: usize) {
        self.show_area(self.unit(unit), &self.layout.units[unit].cells);
    }

    pub fn show_area(&mut self, name: String, cells: &[Cell]) {
        push_new(&mut self.step.units, Area { name, cells: cells.to_vec() });
    }

    pub fn show_cell(&mut self, cell: Cell) {
        push_new(&mut self.step.cells, cell);
    }

    /// Shows those of `digits` that are left in `cells`. A candidate keeps its first role.
    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, digits: DigitSet, role: Role) {
        for cell in cells {
            for digit in (self.candidates[cell.index()] & digits).iter() {
                self.mark_one(Candidate { cell, digit }, role);
            }
        }
    }

    pub fn mark_one(&mut self, Candidate { cell, digit }: Candidate, role: Role) {
        self.show_cell(cell);
        if !self.step.candidates.iter().any(|shown| (shown.cell, shown.digit) == (cell, digit)) {
            self.step.candidates.push(Highlight { cell, digit, role });
        }
    }

    pub fn link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        push_new(&mut self.step.links, Link { from, to, strong });
    }

    /// Sets the first stage of the hint: "Look at `place`."
    pub fn look_at(&mut self, place: &str) {
        self.step.where_to_look = format!("Look at {place}.");
    }

    pub fn look_at_digit(&mut self, digit: Digit, units: impl IntoIterator<Item = usize>) {
        self.look_at(&format!("where {} can go in {}", self.a(digit), self.units(units)));
    }
}

/// Words.
impl Proof<'_> {
    pub fn digit(&self, digit: Digit) -> String {
        self.puzzle.symbol(digit)
    }

    /// "a 7", "an 8".
    pub fn a(&self, digit: Digit) -> String {
        let symbol = self.digit(digit);
        let vowel_sound = matches!(symbol.as_str(), "11" | "18")
            || symbol
                .starts_with(|first: char| "8AEFHILMNORSX".contains(first.to_ascii_uppercase()));
        format!("{} {symbol}", if vowel_sound { "an" } else { "a" })
    }

    /// "1, 2 and 3", or with another last word.
    pub fn digits(&self, digits: DigitSet, last: &str) -> String {
        join(digits.iter().map(|digit| self.digit(digit)).collect(), last)
    }

    pub fn cell(&self, cell: Cell) -> String {
        cell.name(self.layout.size)
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = Cell>, last: &str) -> String {
        join(cells.into_iter().map(|cell| self.cell(cell)).collect(), last)
    }

    pub fn unit(&self, unit: usize) -> String {
        self.layout.units[unit].name()
    }

    /// "rows 2 and 5", or "row 2 and box 1".
    pub fn units(&self, units: impl IntoIterator<Item = usize>) -> String {
        let units: Vec<_> = units.into_iter().map(|unit| &self.layout.units[unit]).collect();
        for (kind, plural) in
            [(UnitKind::Row, "rows"), (UnitKind::Column, "columns"), (UnitKind::Box, "boxes")]
        {
            if units.len() > 1 && units.iter().all(|unit| unit.kind == kind) {
                let numbers = units.iter().map(|unit| (unit.number + 1).to_string());
                return format!("{plural} {}", join(numbers.collect(), "and"));
            }
        }
        join(units.iter().map(|unit| unit.name()).collect(), "and")
    }

    /// "r1c2 is 3", or "r1c2 is not 3".
    pub fn claim(&self, Candidate { cell, digit }: Candidate, holds: bool) -> String {
        format!("{} is {}{}", self.cell(cell), if holds { "" } else { "not " }, self.digit(digit))
    }

    /// "the 3 in r1c2 and the 4 in r5c6", or with another last word.
    pub fn candidates(&self, candidates: &[Candidate], last: &str) -> String {
        let name =
            |it: &Candidate| format!("the {} in {}", self.digit(it.digit), self.cell(it.cell));
        join(candidates.iter().map(name).collect(), last)
    }

    /// What the step changes: "r1c1 and r1c2 cannot be 5, and r2c2 cannot be 5 or 7".
    pub fn outcome(&self) -> String {
        if let Some(&placed) = self.step.placements.first() {
            return self.claim(placed, true);
        }
        let mut lost = vec![DigitSet::EMPTY; self.candidates.len()];
        self.step.eliminations.iter().for_each(|gone| lost[gone.cell.index()].insert(gone.digit));
        let mut kinds = Vec::new();
        lost.iter().filter(|set| !set.is_empty()).for_each(|&set| push_new(&mut kinds, set));
        let clause = |digits: DigitSet| {
            let cells = Cell::all(self.layout.size).filter(|cell| lost[cell.index()] == digits);
            format!("{} cannot be {}", self.cells(cells, "and"), self.digits(digits, "or"))
        };
        let mut clauses: Vec<_> = kinds.into_iter().map(clause).collect();
        if let [_, .., last] = &mut clauses[..] {
            last.insert_str(0, "and ");
        }
        clauses.join(", ")
    }

    /// `reasoning`, and then the outcome as a sentence of its own.
    pub fn so(&self, reasoning: String) -> String {
        format!("{reasoning} So {}.", self.outcome())
    }
}

/// "a, b and c", with `last` for the "and".
pub(super) fn join(mut words: Vec<String>, last: &str) -> String {
    match words.pop() {
        Some(end) if !words.is_empty() => format!("{} {last} {end}", words.join(", ")),
        end => end.unwrap_or_default(),
    }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
