//! `sudoku generate`.

use super::{convert, shared};
use crate::arguments::{Generate, Order};
use crate::pipeline;
use crate::report::Report;
use crate::totals::Totals;
use lowbit_sudoku::for_program::isolated;
use lowbit_sudoku::{Budget, PuzzleKind, Recipe, Rules, Style, generate_many};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn run(arguments: &Generate) -> Totals {
    let (recipe, count, threads) =
        (recipe(&arguments.order), arguments.order.count.unwrap_or(1), arguments.threads.get());
    let has_rules = recipe.rules != Rules::default() || recipe.kind != PuzzleKind::Classic;
    // Only JSON can state the rules.
    let style = shared::style(arguments.written.format, arguments.written.json || has_rules);
    let is_bulk = recipe.takes_any_minimal();
    let piece = if is_bulk { count.div_ceil(threads).clamp(1, 4096) } else { 1 };
    // After a request that cannot be met, the later ones are not tried.
    let first_failure = &AtomicUsize::new(usize::MAX);
    let is_wanted = move |first| first < first_failure.load(Ordering::Relaxed);

    pipeline::run(threads, convert::output(style, Some(count as u64)), |submit| {
        for first in (0..count).step_by(piece).take_while(|&first| is_wanted(first)) {
            let mut recipe = recipe.clone();
            recipe.seed = recipe.seed.wrapping_add(first as u64);
            submit(Box::new(move || {
                let report = make(&recipe, first, piece.min(count - first), style);
                if !report.complaints.is_empty() {
                    first_failure.fetch_min(first, Ordering::Relaxed);
                }
                report
            }));
        }
    })
}

fn make(recipe: &Recipe, first: usize, count: usize, style: Style) -> Report {
    let mut report = Report::new(style.into(), "", first, count);
    match isolated(|| generate_many(recipe, count, &mut Budget::unlimited())).flatten() {
        Ok(puzzles) => report.each(puzzles.into_iter().map(Ok), |_, puzzle, report| {
            convert::write(&puzzle, style, report)
        }),
        Err(error) => report.fail(0, &error),
    }
    report
}

pub fn recipe(order: &Order) -> Recipe {
    let seed = order.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut recipe = order.date.clone().unwrap_or_else(|| Recipe::new(seed));
    recipe.kind = order.kind.unwrap_or_default();
    recipe.difficulty = order.difficulty.or(recipe.difficulty);
    recipe.clues = order.clues;
    recipe.gentle |= order.gentle;
    recipe.technique = order.technique.map(String::from);
    recipe.symmetry = order.symmetry.unwrap_or(recipe.symmetry);
    recipe.size = order.size;
    recipe.rules.diagonals = order.diagonals;
    recipe.rules.anti_knight = order.anti_knight;
    recipe.rules.anti_king = order.anti_king;
    recipe
}
