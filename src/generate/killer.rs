//! New killers. Cages are cut at random and then changed, a few at a time: where the techniques
//! stall, or anywhere if the puzzle is too easy. Of an engine it asks only verdicts, so a seed's
//! puzzle outlasts a change of engine.

use super::cages::{Cages, Cut};
use super::clues;
use super::effort::Effort;
use super::random::Random;
use super::recipe::Recipe;
use super::source::Source;
use crate::error::Error;
use crate::grid::{Cell, Grid};
use crate::logic::cells::NARROW;
use crate::logic::geometry::Geometry;
use crate::logic::{Difficulty, Swept, difficulty, sweep};
use crate::pace::{Pace, Spent};
use crate::puzzle::Puzzle;
use crate::solve::{Search, Status};

const PAIRS: Cut = Cut { sizes: &[2, 2, 2, 3], shapes: 6 };
const SMALL: Cut = Cut { sizes: &[2, 2, 3, 3], shapes: 6 };
const TELLING: Cut = Cut { sizes: &[2, 2, 3, 3, 4], shapes: 3 };
const PLAIN: Cut = Cut { sizes: &[2, 2, 3, 3, 4], shapes: 1 };
const MIXED: Cut = Cut { sizes: &[2, 3, 3, 4, 5], shapes: 1 };
const LARGE: Cut = Cut { sizes: &[3, 3, 4, 4], shapes: 1 };

/// Per difficulty: the first cut, the one that eases a puzzle, and the one that hardens it.
const CUTS: [[Cut; 3]; 4] =
    [[PAIRS; 3], [SMALL, PAIRS, TELLING], [TELLING, SMALL, PLAIN], [MIXED, LARGE, LARGE]];
/// The hardest rung of a diabolical killer: forcing chains, but no dynamic ones.
const CHAINS: u8 = 80;
/// After this many changes, another grid is tried.
const CHANGES: usize = 200;
/// What a cut and the setting up of its techniques cost, in nodes for each cell.
const SETUP: u64 = 10;
/// When to give up, in nodes for each pair of cells.
const PATIENCE: u64 = 1_500;

pub(super) async fn make(recipe: &Recipe, blank: Puzzle, pace: &Pace) -> Result<Puzzle, Error> {
    let (random, cells) = (&mut Random::new(recipe.seed), recipe.size.pow(2) as u64);
    let layout = blank.layout()?;
    let source = Source::new(&blank, &layout, pace).await?;
    let orbits = recipe.symmetry.orbits(&layout.board);
    let wanted = recipe.wanted_clues().unwrap_or(0);
    let mut effort = Effort::of(PATIENCE * cells * cells, pace);
    while effort.allows_another() {
        pace.pay(SETUP * cells)?;
        let solution = source.full_grid(&blank, &layout, random, pace).await?;
        let mut puzzle = blank.clone();
        for orbit in random.shuffled(&orbits) {
            if clues::count(&puzzle) + orbit.len() <= wanted {
                clues::give(&mut puzzle, orbit, &solution);
            }
        }
        if clues::count(&puzzle) == wanted
            && fit_cages(&mut puzzle, &solution, recipe.difficulty, random, pace).await?
        {
            return Ok(puzzle);
        }
    }
    Err(recipe.missed())
}

async fn fit_cages(
    puzzle: &mut Puzzle,
    solution: &Grid,
    wanted: Option<Difficulty>,
    random: &mut Random,
    pace: &Pace,
) -> Result<bool, Error> {
    let (level, slots) = (wanted.unwrap_or(Difficulty::Hard), solution.values().len());
    let [first, easing, hardening] = CUTS[level as usize];
    // The best cages so far, and the cells that the techniques leave open under them.
    let mut kept: Option<(Cages, Vec<Cell>)> = None;
    for _ in 0..CHANGES {
        pace.pay(SETUP * slots as u64)?;
        pace.worked(SETUP * slots as u64).await;
        let cages = match &kept {
            None => Cages::new(solution, first, random),
            Some((cages, open)) if open.is_empty() => {
                cages.recut(random.below(slots as u32) as usize, hardening, random)
            }
            Some((cages, open)) => cages.recut(random.pick(open).index(), easing, random),
        };
        let Some(cages) = cages else { continue };
        puzzle.rules.cages = cages.with_sums();
        // The engine is much quicker than the techniques.
        if !is_unique(puzzle, pace).await? {
            continue;
        }
        let geometry = Geometry::<NARROW>::new(puzzle.layout()?);
        let Swept { open, hardest } =
            sweep(&geometry, puzzle, level.ceiling().min(CHAINS), pace).await?;
        if open.is_empty() && hardest == wanted.unwrap_or(hardest) {
            // A unique rectangle may do the work of the chains.
            if hardest < Difficulty::Diabolical
                || difficulty(&geometry, puzzle, pace).await? == hardest
            {
                return Ok(true);
            }
        }
        if kept.as_ref().is_none_or(|(_, before)| open.len() <= before.len()) {
            kept = Some((cages, open));
        }
    }
    Ok(false)
}

async fn is_unique(puzzle: &Puzzle, pace: &Pace) -> Result<bool, Error> {
    let (mut search, mut status) = (Search::steady(puzzle)?, Status::Unknown);
    let mut advance = |share: &mut _| {
        status = search.verdict(share).status;
        status != Status::Unknown
    };
    pace.lend(u64::MAX, &mut advance).await;
    if status == Status::Unknown { Err(Spent.into()) } else { Ok(status == Status::Unique) }
}
