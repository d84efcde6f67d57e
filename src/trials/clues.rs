//! Draws clues of any variant, from its form and its own checker alone.

use crate::grid::{BoardShape, Cell};
use crate::rules::checker::Scene;
use crate::rules::form::{SIDES, SLANTS, ray};
use crate::rules::trial::{Check, Sample};
use crate::rules::{Clue, Form, Numbers, Rules, Value, Variant};
use std::rc::Rc;

/// Adds clues of each variant that the sample's grid obeys, as far as it finds any.
pub(super) fn add(variants: &[Variant], rules: &mut Rules, sample: &mut Sample) {
    let is_flag = |it: &&Variant| it.rule().form == Form::Flag;
    if variants.contains(&Variant::NoBoxes) {
        rules.add(Variant::NoBoxes, Clue::default());
    }
    let scene = rules.scene(sample.size);
    for &variant in variants.iter().filter(|it| !is_flag(it)) {
        let tries = 12 + sample.below(6 * sample.size);
        let clues = Vec::from_iter((0..tries).filter_map(|_| fitting(variant, sample, &scene)));
        let most = 1 + sample.below(2 * sample.size);
        clues.into_iter().take(most).for_each(|clue| rules.add(variant, clue));
    }
    for &flag in variants.iter().filter(is_flag) {
        if flag.key().starts_with("negative") || flag == Variant::Nonconsecutive {
            mark_every_edge(rules, sample, &scene);
        }
        rules.add(flag, Clue::default());
    }
    for flag in Vec::from_iter(rules.variants().map(|it| it.0)).iter().filter(is_flag) {
        if !holds(*flag, &Clue::default(), sample, &rules.scene(sample.size)) {
            *rules = rules.without(flag.key(), 0);
        }
    }
}

fn mark_every_edge(rules: &mut Rules, sample: &Sample, scene: &Rc<Scene>) {
    let marks = [
        (Variant::KropkiWhite, None),
        (Variant::KropkiBlack, None),
        (Variant::Xv, Some(5)),
        (Variant::Xv, Some(10)),
    ];
    for cells in scene.edges_without(&[]) {
        for (variant, value) in marks {
            let clue = Clue { cells: cells.clone(), value, ..Clue::default() };
            if holds(variant, &clue, sample, scene) {
                rules.add(variant, clue);
            }
        }
    }
}

pub(super) fn holds(variant: Variant, clue: &Clue, sample: &Sample, scene: &Rc<Scene>) -> bool {
    variant.checks(clue, scene).iter().all(|check| {
        let Check::Passes(cells, test) = check else { unreachable!() };
        test(&Vec::from_iter(cells.iter().map(|&cell| sample.digit(cell))))
    })
}

/// One try at a clue that the sample's grid obeys.
pub(super) fn fitting(variant: Variant, sample: &mut Sample, scene: &Rc<Scene>) -> Option<Clue> {
    let (mut clue, board) = (random(variant, sample), BoardShape::square(sample.size));
    let weights = clue.numbers.iter().copied().chain(std::iter::repeat(1));
    let total =
        clue.cells.iter().zip(weights).map(|it| i32::from(sample.digit(*it.0)) * it.1).sum();
    let mut values = vec![clue.value];
    if let Value::Needed(least, most) = variant.rule().value {
        let small = Vec::from_iter((least.max(0)..=most.min(45)).map(Some));
        let (before, after) = small.split_at(sample.below(small.len()));
        values = [&[Some(total)], after, before].concat();
    }
    values.into_iter().find_map(|value| {
        clue.value = value;
        let fits =
            variant.rule().check(&clue, 0, &board).is_ok() && holds(variant, &clue, sample, scene);
        fits.then(|| clue.clone())
    })
}

/// A clue of the right form, mostly. Its numbers lean towards the sample's digits.
pub(super) fn random(variant: Variant, sample: &mut Sample) -> Clue {
    let (rule, size, board) = (variant.rule(), sample.size, BoardShape::square(sample.size));
    let (first, mut clue) = (sample.any_cell(), Clue::default());
    let (row, column) = board.place(first);
    let length = 1 + sample.below(size) + usize::from(sample.one_in(8)) * sample.below(size);
    let length = if sample.one_in(2) { length.min(4) } else { length };
    let mut whole = |ways: [(isize, isize); 4]| {
        let (down, right) = sample.pick(&ways);
        ray(&board, *ray(&board, first, -down, -right).last().unwrap(), down, right)
    };
    clue.cells = match rule.form {
        Form::Flag => Vec::new(),
        Form::Mark => vec![first],
        Form::Side => whole(SIDES),
        Form::Diagonal => whole(SLANTS),
        Form::Edge => {
            let (down, right) = sample.pick(&SIDES);
            ray(&board, first, down, right).into_iter().take(2).collect()
        }
        Form::Corner => {
            let cell = |(down, right)| Cell::at(row.max(1) - down, column.max(1) - right, size);
            [(1, 1), (1, 0), (0, 1), (0, 0)].map(cell).into()
        }
        Form::Line | Form::Area => sample.walk(length, |_, _| true),
        Form::Groups => {
            let (count, is_even) = (sample.pick(&[2, 2, 2, 3, 4]), sample.one_in(2));
            let mut group = |_| {
                let length = if is_even { 1 + length % 3 } else { 1 + sample.below(6) };
                sample.walk(length, |_, _| true)
            };
            clue.groups = (0..count).map(&mut group).collect();
            Vec::new()
        }
    };
    if rule.form == Form::Line && sample.one_in(8) {
        let again = if sample.one_in(2) { clue.cells[0] } else { sample.pick(&clue.cells) };
        clue.cells.push(again);
    }
    clue.value = match rule.value {
        Value::None => None,
        Value::Usually(_) => sample.one_in(2).then(|| 1 + sample.below(size / 2 + 1) as i32),
        Value::Needed(least, _) => Some(least.max(0) + sample.below(3 * size) as i32),
    };
    clue.numbers = numbers(rule.numbers, &clue.cells, sample);
    clue
}

fn numbers(kind: Numbers, cells: &[Cell], sample: &mut Sample) -> Vec<i32> {
    let own = Vec::from_iter(cells.iter().map(|&cell| i32::from(sample.digit(cell))));
    let (count, size) = (1 + sample.below(4), sample.size);
    let digit = |sample: &mut Sample| {
        if sample.one_in(4) { 1 + sample.below(size) as i32 } else { sample.pick(&own) }
    };
    match kind {
        Numbers::None => Vec::new(),
        Numbers::Digits => (0..count).map(|_| digit(sample)).collect(),
        Numbers::Weights if count < 3 => Vec::new(),
        Numbers::Weights => {
            own.iter().map(|_| sample.pick(&[1, 1, 1, -1, -1, 2, -3, 10, 0])).collect()
        }
        Numbers::Counts => {
            (0..count.min(2)).flat_map(|_| [sample.below(3) as i32, digit(sample)]).collect()
        }
        Numbers::Pairs => {
            let others = (0..2 * count * size).map(|_| 1 + sample.below(size) as i32);
            let others = Vec::from_iter(others);
            let fitting = own.windows(2).skip(usize::from(sample.one_in(3))).flatten();
            others.into_iter().chain(fitting.copied()).collect()
        }
    }
}
