//! The evidence for a step, and the words to tell it in.

use super::board::Board;
use super::cells::Cells;
use super::deduction::{Choice, Deduction};
use super::rating::points;
use super::step::{Area, Candidate, Frame, Highlight, Link, Role, Step};
use crate::constraint::{ClueWords, Layout, UnitKind};
use crate::grid::{Cell, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::words::Phrase;

/// Gathers a deduction's evidence, and returns its reasoning.
pub(super) type Story<'a> = &'a dyn Fn(&mut Proof) -> Phrase;

/// A step in the making.
pub(super) struct Proof<'a> {
    pub layout: &'a Layout,
    puzzle: &'a Puzzle,
    candidates: &'a [DigitSet],
    step: Step,
    premises: Vec<Choice>,
    /// What has been drawn since the last frame.
    frame: Frame,
}

/// A deduction with its story told.
pub(super) struct Told {
    pub deduction: Deduction,
    step: Step,
    /// The step holds wherever these choices have no more candidates than they have here.
    pub premises: Vec<Choice>,
}

impl Told {
    pub fn new<const W: usize>(board: &Board<W>, deduction: Deduction, story: Story) -> Told {
        let name = deduction.technique();
        let step = Step {
            id: name.id(),
            technique: name.english,
            name: String::new(),
            name_phrase: name.phrase(),
            rating: points(deduction.rating),
            where_to_look: String::new(),
            where_phrase: Phrase::default(),
            text: String::new(),
            phrase: Phrase::default(),
            placements: deduction.placements().collect(),
            eliminations: deduction.eliminations.clone(),
            units: Vec::new(),
            cells: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            marks: Vec::new(),
            needs_marks: false,
            groups: Vec::new(),
            frames: Vec::new(),
        };
        let (layout, candidates) = (&board.geometry.layout, &board.candidates);
        let (premises, frame) = (Vec::new(), Frame::default());
        let mut proof = Proof { layout, puzzle: board.puzzle, candidates, step, premises, frame };
        proof.step.phrase = story(&mut proof);
        Told { deduction, step: proof.step, premises: proof.premises }
    }

    /// Whether all that it draws and changes is still left on a later `board`.
    pub fn holds_on<const W: usize>(&self, board: &Board<W>) -> bool {
        let Step { candidates, placements, eliminations, .. } = &self.step;
        candidates.iter().all(|it| board.of(it.cell).contains(it.digit))
            && placements.iter().chain(eliminations).all(|it| board.of(it.cell).contains(it.digit))
    }

    /// The step as it is shown on `board`. A hint tells many steps and shows one, so only this
    /// puts phrases into words.
    pub fn shown_on<const W: usize>(self, board: &Board<W>) -> Step {
        let mut step = self.step;
        (step.text, step.where_to_look) = (step.phrase.english(), step.where_phrase.english());
        step.name = step.name_phrase.english();
        step.units.iter_mut().for_each(|area| area.name = area.name_phrase.english());
        step.frames.iter_mut().for_each(|frame| frame.text = frame.phrase.english());
        step.needs_marks = !(step.eliminations.is_empty()
            && step.links.is_empty()
            && self.premises.iter().all(|&choice| board.is_plain(choice)));
        Step { marks: board.candidates.clone(), ..step }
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

    /// Shows a clue, makes it the place to look, and returns its words. A rule over the whole board
    /// is shown at `cells`.
    pub fn show_clue(&mut self, clue: usize, cells: &[Cell]) -> ClueWords {
        let (words, own) = (self.layout.words(clue), &self.layout.clues[clue].cells);
        let clue = &words.title;
        self.show_area(clue.clone(), if own.is_empty() { cells } else { own });
        self.look(match own.is_empty() {
            true => phrase!("look-at-rule", clue, cells = self.cells(cells.iter().copied())),
            false => phrase!("look-at-clue", clue),
        });
        words
    }

    pub fn show_area(&mut self, name_phrase: Phrase, cells: &[Cell]) {
        push_new(
            &mut self.step.units,
            Area { name: String::new(), name_phrase, cells: cells.to_vec() },
        );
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
        for shown in [&mut self.step.candidates, &mut self.frame.candidates] {
            if !shown.iter().any(|shown| (shown.cell, shown.digit) == (cell, digit)) {
                shown.push(Highlight { cell, digit, role });
            }
        }
    }

    /// Shows the candidates for `digit` in `cells` as one node of a chain, and returns the one
    /// that stands for it in links.
    pub fn mark_group(&mut self, cells: Cells, digit: Digit, role: Role) -> Candidate {
        let group = Vec::from_iter(cells.into_iter().map(|cell| Candidate { cell, digit }));
        group.iter().for_each(|&candidate| self.mark_one(candidate, role));
        let first = group[0];
        if group.len() > 1 {
            push_new(&mut self.step.groups, group.clone());
            push_new(&mut self.frame.groups, group);
        }
        first
    }

    pub fn link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        push_new(&mut self.step.links, Link { from, to, strong });
        push_new(&mut self.frame.links, Link { from, to, strong });
    }

    /// Makes a frame of `sentence` and all that has been drawn since the last one.
    pub fn frame(&mut self, sentence: Phrase) {
        let next = Frame { after: Some(self.step.frames.len()), ..Frame::default() };
        let frame = std::mem::replace(&mut self.frame, next);
        self.step.frames.push(Frame { phrase: sentence, ..frame });
    }

    /// The same, and returns the sentence.
    pub fn framed(&mut self, sentence: Phrase) -> Phrase {
        self.frame(sentence.clone());
        sentence
    }

    /// Makes `ending` and the outcome the last frame, and returns the whole reasoning.
    pub fn end_chain(&mut self, mut sentences: Vec<Phrase>, ending: Phrase) -> Phrase {
        self.frame(self.so(ending.clone()));
        sentences.push(ending);
        self.so_after(sentences)
    }

    /// The digits that the step removes anywhere.
    pub fn lost_digits(&self) -> DigitSet {
        self.step.eliminations.iter().map(|gone| gone.digit).collect()
    }

    /// The frame that the next one goes on from. A case notes it before its assumption, and sets
    /// it back at its end.
    pub fn ground(&mut self) -> &mut Option<usize> {
        &mut self.frame.after
    }

    /// Sets the first stage of the hint.
    pub fn look(&mut self, sentence: Phrase) {
        self.step.where_phrase = sentence;
    }

    pub fn look_at_unit(&mut self, unit: usize) {
        self.look(phrase!("look-at-unit", unit = self.unit(unit)));
    }

    pub fn look_at_cell(&mut self, cell: Cell) {
        self.look(phrase!("look-at-cell", cell = self.cell(cell)));
    }

    pub fn look_at_digit(&mut self, digit: Digit, units: impl IntoIterator<Item = usize>) {
        self.look(phrase!("look-at-digit", a_digit = self.a(digit), units = self.units(units)));
    }
}

/// Words.
impl Proof<'_> {
    pub fn digit(&self, digit: Digit) -> String {
        self.puzzle.symbol(digit)
    }

    /// "a 7", "an 8".
    pub fn a(&self, digit: Digit) -> Phrase {
        let digit = self.digit(digit);
        let vowel_sound = matches!(digit.as_str(), "11" | "18")
            || digit
                .starts_with(|first: char| "8AEFHILMNORSX".contains(first.to_ascii_uppercase()));
        if vowel_sound { phrase!("step-an", digit) } else { phrase!("step-a", digit) }
    }

    pub fn digits(&self, digits: DigitSet) -> Vec<String> {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.layout.board.name(cell)
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn unit(&self, unit: usize) -> Phrase {
        self.layout.units[unit].phrase()
    }

    /// "rows 2 and 5", or "row 2 and box 1".
    pub fn units(&self, units: impl IntoIterator<Item = usize>) -> Phrase {
        let units: Vec<usize> = units.into_iter().collect();
        let all = &self.layout.units;
        let numbers: Vec<usize> = units.iter().map(|&unit| all[unit].number + 1).collect();
        let can_group = units.len() > 1 && self.layout.board.corners.len() == 1;
        let are = |kind| can_group && units.iter().all(|&unit| all[unit].kind == kind);
        if are(UnitKind::Row) {
            phrase!("step-rows", numbers)
        } else if are(UnitKind::Column) {
            phrase!("step-columns", numbers)
        } else if are(UnitKind::Box) {
            phrase!("step-boxes", numbers)
        } else {
            phrase!("step-units", units = Vec::from_iter(units.iter().map(|&it| self.unit(it))))
        }
    }

    /// "r1c2 is 3", or "r1c2 is not 3".
    pub fn claim(&self, Candidate { cell, digit }: Candidate, holds: bool) -> Phrase {
        let (cell, digit) = (self.cell(cell), self.digit(digit));
        if holds { phrase!("step-is", cell, digit) } else { phrase!("step-is-not", cell, digit) }
    }

    /// Each as "the 3 in r1c2".
    pub fn candidates(&self, candidates: &[Candidate]) -> Vec<Phrase> {
        let name = |&Candidate { cell, digit }| {
            phrase!("step-candidate", digit = self.digit(digit), cell = self.cell(cell))
        };
        candidates.iter().map(name).collect()
    }

    /// What the step changes: "r1c1 and r1c2 cannot be 5, and r2c2 cannot be 5 or 7".
    pub fn outcome(&self) -> Phrase {
        match self.step.placements[..] {
            [] => {}
            [placed] => return self.claim(placed, true),
            [Candidate { digit, .. }, ..] => {
                let cells = self.cells(self.step.placements.iter().map(|placed| placed.cell));
                return phrase!("step-are", cells, digit = self.digit(digit));
            }
        }
        self.denial(&self.step.eliminations)
    }

    /// That none of `candidates` is true, likewise.
    pub fn denial(&self, candidates: &[Candidate]) -> Phrase {
        let mut lost = vec![DigitSet::EMPTY; self.candidates.len()];
        candidates.iter().for_each(|gone| lost[gone.cell.index()].insert(gone.digit));
        let mut kinds = Vec::new();
        lost.iter().filter(|set| !set.is_empty()).for_each(|&set| push_new(&mut kinds, set));
        let clause = |digits: DigitSet| {
            let cells = (0..lost.len()).filter(|&index| lost[index] == digits).map(Cell::new);
            phrase!("step-cannot-be", cells = self.cells(cells), digits = self.digits(digits))
        };
        let last = clause(kinds.pop().unwrap_or_default());
        if kinds.is_empty() {
            return last;
        }
        let most = kinds.into_iter().map(|digits| phrase!("step-clause", clause = clause(digits)));
        phrase!("step-clauses", most = Vec::from_iter(most), last)
    }

    /// `sentences`, and then the outcome.
    pub fn so_after(&self, sentences: Vec<Phrase>) -> Phrase {
        self.so(phrase!("sentences", sentences))
    }

    /// `reasoning`, and then the outcome as a sentence of its own.
    pub fn so(&self, reasoning: Phrase) -> Phrase {
        phrase!("step-so", reasoning, outcome = self.outcome())
    }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
