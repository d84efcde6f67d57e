//! What the file of a rule made of [`Clue`]s provides, and what is done alike for all of them.

#[cfg(test)]
use super::checker::Checker;
use super::clue::Clue;
use super::draft::Draft;
use super::form::Form;
use super::group::{Group, check_count};
use super::sketch::Sketch;
use crate::constraint::{Origin, Wording};
use crate::error::Error;
use crate::grid::{BoardShape, Cell};
use std::borrow::Cow;

/// Of one rule. A 25×25 has 1,200 edges.
const MOST_CLUES: usize = 2000;
const MOST_CELLS: usize = 256;

pub(crate) struct ClueRule {
    /// In JSON.
    pub key: &'static str,
    pub form: Form,
    /// The fewest cells of a clue.
    pub least: usize,
    /// Whether its cells hold different digits, and so are no more than the digits.
    pub differs: bool,
    pub value: Value,
    pub numbers: Numbers,
    /// Whatever else a clue must be on a board with so many digits.
    pub(super) is_sound: fn(&Clue, usize) -> bool,
    /// Whether it speaks of whole rows and columns, and so of one grid.
    pub needs_square: bool,
    pub wording: Wording,
    /// Adds the constraints of a clue that has been checked.
    pub(super) constrain: fn(&Clue, &mut Draft),
    pub(super) draw: fn(&Clue, &mut Sketch),
    /// Its names in other formats. Empty where it has none.
    pub iss: &'static str,
    pub fpuzzles: &'static str,
    /// The words by which setters speak of it.
    pub talk: &'static str,
    #[cfg(test)]
    pub(super) checker: Checker,
}

/// The number on a clue, from the least to the most.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    None,
    Needed(i32, i32),
    /// From 1 to 25. Where it is absent, the function gives it from the number of digits.
    Usually(fn(usize) -> i32),
}

/// The further numbers of a clue.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Numbers {
    None,
    /// One or more digits.
    Digits,
    /// None, or a weight from −100 to 100 for each cell.
    Weights,
    /// A count and a digit, once or more.
    Counts,
    /// Two digits, any number of times.
    Pairs,
}

impl Value {
    /// Any total of digits.
    pub(super) const TOTAL: Value = Value::Needed(1, 9999);
}

impl Numbers {
    fn admit(self, clue: &Clue, size: usize) -> bool {
        let (numbers, is_digit) = (&clue.numbers[..], |it: &i32| (1..=size as i32).contains(it));
        let is_count = |pair: &[i32]| matches!(pair, [0..=256, digit] if is_digit(digit));
        match self {
            _ if numbers.is_empty() => !matches!(self, Numbers::Digits | Numbers::Counts),
            _ if numbers.len() > 2 * size * size => false,
            Numbers::None => false,
            Numbers::Digits => numbers.iter().all(is_digit),
            Numbers::Weights => {
                numbers.len() == clue.cells.len()
                    && numbers.iter().all(|it| (-100..=100).contains(it))
            }
            Numbers::Counts => numbers.chunks(2).all(is_count),
            Numbers::Pairs => numbers.len().is_multiple_of(2) && numbers.iter().all(is_digit),
        }
    }
}

impl ClueRule {
    /// What a rule need not say. Its key, words and constraints it always says.
    pub(super) const USUAL: ClueRule = ClueRule {
        key: "",
        form: Form::Flag,
        least: 0,
        differs: false,
        value: Value::None,
        numbers: Numbers::None,
        is_sound: |_, _| true,
        needs_square: false,
        wording: Wording { name: Default::default, meaning: Default::default },
        constrain: |_, _| {},
        draw: |_, _| {},
        iss: "",
        fpuzzles: "",
        talk: "",
        #[cfg(test)]
        checker: Checker::of(|_| unreachable!("a rule has its own checker")),
    };

    /// The clue with the number that it leaves unsaid.
    pub fn completed<'a>(&self, clue: &'a Clue, size: usize) -> Cow<'a, Clue> {
        match (self.value, clue.value) {
            (Value::Usually(usual), None) => Cow::Owned(clue.clone().with_value(usual(size))),
            _ => Cow::Borrowed(clue),
        }
    }

    /// Says where the clue with this `index` is malformed.
    pub fn check(&self, clue: &Clue, index: usize, board: &BoardShape) -> Result<(), Error> {
        let cells: Vec<Cell> = clue.all_cells().take(MOST_CELLS + 1).collect();
        let name = &|| phrase!("clue-name", kind = (self.wording.name)(), number = index + 1);
        let group = Group { board, cells: &cells, name };
        if cells.len() > MOST_CELLS {
            return group.refuse(|clue| phrase!("clue-too-many-cells", clue, most = MOST_CELLS));
        } else if self.needs_square && board.corners.len() > 1 {
            return group.refuse(|clue| phrase!("clue-needs-square", clue));
        }
        match self.form {
            Form::Flag => {}
            Form::Line | Form::Groups => group.check_on_board()?,
            _ => group.check_cells()?,
        }
        if !self.form.fits(clue, board) {
            return group
                .refuse(|clue| phrase!("clue-misshapen", clue, demand = self.form.demand()));
        } else if cells.len() < self.least {
            return group.refuse(|clue| phrase!("clue-too-short", clue, least = self.least));
        } else if self.differs {
            Group { cells: &each_once(&cells), ..group }.check_can_differ()?;
        }
        let (least, most) = match (self.value, clue.value) {
            (Value::None, Some(_)) => {
                return group.refuse(|clue| phrase!("clue-takes-no-value", clue));
            }
            (Value::None | Value::Usually(_), None) => (0, 0),
            (Value::Needed(least, most), _) => (least, most),
            (Value::Usually(_), Some(_)) => (1, 25),
        };
        if most != 0 && !clue.value.is_some_and(|value| (least..=most).contains(&value)) {
            group.refuse(|clue| phrase!("clue-needs-value", clue, least, most))
        } else if !self.numbers.admit(clue, board.size) || !(self.is_sound)(clue, board.size) {
            group.refuse(|clue| phrase!("clue-unsound", clue, meaning = (self.wording.meaning)()))
        } else {
            Ok(())
        }
    }

    pub(super) fn constrain_all(
        &'static self,
        clues: &[Clue],
        draft: &mut Draft,
    ) -> Result<(), Error> {
        check_count(clues.len(), MOST_CLUES, &|| phrase!("clues-of-rule", rule = self.key))?;
        for (index, clue) in clues.iter().enumerate() {
            self.check(clue, index, &draft.board)?;
            let (clue, wording) = (self.completed(clue, draft.size()), &self.wording);
            let cells = clue.all_cells().collect();
            draft.begin(Origin { rule: self.key, index, cells, value: clue.value, wording });
            (self.constrain)(&clue, draft);
            draft.check_last_clue()?;
        }
        Ok(())
    }

    /// A clue that is malformed is left out.
    pub(super) fn draw_all(&self, clues: &[Clue], sketch: &mut Sketch) {
        sketch.captions.push(phrase!("clue-caption", kind = (self.wording.name)()));
        for (index, clue) in clues.iter().enumerate().take(MOST_CLUES) {
            if self.check(clue, index, &sketch.board).is_err() {
                continue;
            }
            (self.draw)(clue, sketch);
            let count = clue.all_cells().count();
            let name = phrase!("clue-name", kind = (self.wording.name)(), number = index + 1);
            let numbers = clue.value.iter().chain(clue.numbers.iter().take(8)).copied();
            let numbers: Vec<i32> = numbers.collect();
            for (place, cell) in (1usize..).zip(clue.all_cells()) {
                let (has, numbers) = (numbers.len(), numbers.clone());
                sketch
                    .note(&[cell], phrase!("clue-note", clue = &name, place, count, has, numbers));
            }
        }
    }
}

pub(super) fn each_once(cells: &[Cell]) -> Vec<Cell> {
    let is_first = |&(at, cell): &(usize, &Cell)| !cells[..at].contains(cell);
    cells.iter().enumerate().filter(is_first).map(|it| *it.1).collect()
}
