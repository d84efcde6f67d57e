//! What an editor needs: the list of variants, and a clue from the cells chosen and the text typed.

use super::clue::Clue;
use super::clue_rule::{Numbers, Value};
use super::form::{Form, SLANTS, ray};
use super::variants::Variant;
use crate::error::Error;
use crate::grid::{BoardShape, Cell};
use crate::words::{Phrase, excerpt};
use serde::Serialize;

/// A variant, for a list to choose from.
#[derive(Serialize)]
pub(crate) struct Listed {
    key: &'static str,
    form: Form,
    /// Whether it takes a number: `none`, `optional` or `needed`.
    value: &'static str,
    numbers: Numbers,
    name: Phrase,
    meaning: Phrase,
}

pub(crate) fn list() -> Vec<Listed> {
    let listed = |variant: &Variant| {
        let rule = variant.rule();
        let value = match rule.value {
            Value::None => "none",
            Value::Usually(_) => "optional",
            Value::Needed(..) => "needed",
        };
        let (name, meaning) =
            (phrase!("clue-caption", kind = (rule.wording.name)()), (rule.wording.meaning)());
        Listed { key: rule.key, form: rule.form, value, numbers: rule.numbers, name, meaning }
    };
    Variant::ALL.iter().map(listed).collect()
}

/// The clue that a setter means by choosing these cells in order, and typing `text`: its number,
/// and then its further numbers. Two cells give a row, a column or a diagonal by their direction,
/// and a corner by the cells across it.
pub(crate) fn clue(
    variant: Variant,
    mut groups: Vec<Vec<Cell>>,
    text: &str,
    board: &BoardShape,
) -> Result<Clue, Error> {
    let (rule, mut clue) = (variant.rule(), Clue::default());
    groups.retain(|group| !group.is_empty());
    let cells = groups.concat();
    match (rule.form, &cells[..]) {
        (Form::Groups, _) => clue.groups = groups,
        (Form::Side | Form::Diagonal, &[first, next, ..]) if first != next => {
            let (from, to) = (board.place(first), board.place(next));
            let (down, right) = (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize);
            let start = ray(board, first, -down, -right).pop().unwrap_or(first);
            clue.cells = ray(board, start, down, right);
        }
        (Form::Corner, &[one, other])
            if SLANTS.iter().any(|it| board.step(one, it.0, it.1) == Some(other)) =>
        {
            let (a, b) = (board.place(one), board.place(other));
            clue.cells = [a, (a.0, b.1), (b.0, a.1), b].map(|it| board.at((0, 0), it)).into();
            clue.cells.sort_unstable();
        }
        _ => clue.cells = cells,
    }
    // Digits may be typed with nothing between them.
    let are_digits = !matches!(rule.numbers, Numbers::None | Numbers::Weights) && board.size <= 9;
    let words = text.split([' ', ',', '，', '、', ';']).filter(|word| !word.is_empty());
    for word in words.flat_map(|word| word.split_inclusive(move |_| are_digits)) {
        clue.numbers.push(match word {
            "x" | "X" if variant == Variant::Xv => 10,
            "v" | "V" if variant == Variant::Xv => 5,
            _ => word
                .parse()
                .map_err(|_| Error::invalid(phrase!("clue-no-number", text = excerpt(word))))?,
        });
    }
    if !matches!(rule.value, Value::None) && !clue.numbers.is_empty() {
        clue.value = Some(clue.numbers.remove(0));
    }
    rule.check(&clue, 0, board).map(|()| clue)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn made(variant: Variant, cells: &[usize], text: &str) -> Result<Clue, Error> {
        clue(
            variant,
            vec![cells.iter().copied().map(Cell::new).collect()],
            text,
            &BoardShape::square(4),
        )
    }

    #[test]
    fn two_cells_give_a_line_or_a_corner() {
        assert_eq!(
            made(Variant::Sandwich, &[9, 5], "0"),
            Ok(Clue::on([13, 9, 5, 1]).with_value(0))
        );
        assert_eq!(
            made(Variant::LittleKiller, &[6, 11], " 7"),
            Ok(Clue::on([1, 6, 11]).with_value(7))
        );
        let quadruple = Clue { numbers: vec![1, 2, 4], ..Clue::on([1, 2, 5, 6]) };
        assert_eq!(made(Variant::Quadruple, &[5, 2], "12, 4"), Ok(quadruple));
        assert_eq!(made(Variant::Xv, &[0, 1], "v"), Ok(Clue::on([0, 1]).with_value(5)));
    }

    #[test]
    fn a_slip_is_named() {
        let said = |variant, cells, text| made(variant, cells, text).unwrap_err().message;
        assert_eq!(said(Variant::Sum, &[0], "1o"), "“1o” is no number.");
        assert_eq!(
            said(Variant::KropkiWhite, &[0, 5], ""),
            "White dot 1 at r1c1 must have two cells that share a side."
        );
        assert_eq!(
            said(Variant::Skyscraper, &[0, 1], ""),
            "Skyscraper clue 1 at r1c1 needs a number from 1 to 25."
        );
    }
}
