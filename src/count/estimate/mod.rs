//! Estimates of the number of solutions. The result rests on the seed and the budget alone.

mod interval;
mod population;

use super::exact::FEW;
use super::tables::{self, Plan, Sampler};
use super::tally::{Share, Tally};
use crate::count::random::Random;
use crate::error::{Error, ErrorCode};
use crate::pace::{Pace, Spent, is_settled};
use crate::probe::unless_hurried;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Count, Explorer, InstructionSet, Search, plain_candidates};
pub use interval::Estimate;
use interval::Samples;
use population::Population;

/// The nodes of one round of sampling: a few tenths of a second.
const EFFORT: u64 = 40_000;
/// While the samples say too little the effort is made four times as large: up to this, or as far
/// as a budget allows.
const MOST_EFFORT: u64 = 16 * EFFORT;
/// The fewest walks, and the fewest draws from tables, that an interval rests on.
const WALKS: u32 = 24;
const DRAWS: u32 = 96;
/// The margin at which sampling stops early.
const NARROW: f64 = 0.008;
/// The margin that is not worth another round.
const FAIR: f64 = 0.25;
/// Past this margin a few samples carry the mean, and their spread is no guide to the error.
const WIDE: f64 = 0.6;

/// Estimates the number of solutions under any rules, with an interval that holds it for 95% of
/// seeds. Where counting is as quick, it counts.
///
/// It takes under a second for most puzzles, and gives up after several. A budget makes it give up
/// sooner, or later.
///
/// ```
/// use lowbit_sudoku::{Budget, Grid, estimate};
///
/// let empty = Grid::new(&[0; 81])?.into();
/// let about = estimate(&empty, 1, &mut Budget::unlimited())?;
/// assert!((about.estimate / 6.671e21 - 1.0).abs() < 0.02);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve()); and `GaveUp` if the samples allow no honest interval.
pub fn estimate(puzzle: &Puzzle, seed: u64, budget: &mut Budget) -> Result<Estimate, Error> {
    Pace::finish(budget, async |pace| paced(puzzle, seed, pace).await)
}

pub(crate) async fn paced(puzzle: &Puzzle, seed: u64, pace: &Pace) -> Result<Estimate, Error> {
    let most_effort =
        if pace.left() == Budget::unlimited().left() { MOST_EFFORT } else { u64::MAX };
    let (search, random) = (&mut Search::new(puzzle)?, &mut Random::new(seed));
    // Samples cannot show that there is no solution, and seldom find an only one.
    visit(search, 2, u64::MAX, pace).await;
    let mut seen = visit(search, unless_hurried(FEW, 2), EFFORT.min(pace.left()) / 4, pace).await;
    if seen.exact {
        return Ok(Estimate::exactly(seen.count as f64));
    } else if let Some(cells) = puzzle.as_plain().and_then(plain_candidates) {
        return by_tables(cells, random, pace).await?.at_least(seen.count);
    }
    let explorer = Explorer::new(&puzzle.layout()?, &puzzle.allowed());
    let Some(mut population) = explorer.map(Population::new) else {
        return Ok(Estimate::exactly(0.0));
    };
    let (mut effort, mut size) = (unless_hurried(EFFORT, 400).min(pace.left() / 4), 2);
    loop {
        let samples = match by_population(&mut population, &mut size, effort, random, pace).await? {
            Round::Counted(count) => return Ok(Estimate::exactly(count)),
            Round::Sampled(samples) => samples,
        };
        let is_last = effort >= most_effort || pace.left() / 16 <= effort;
        if samples.margin() <= if is_last { WIDE } else { FAIR } {
            return samples.estimate().at_least(seen.count);
        }
        // Where solutions are too rare for samples, they may be few enough to visit.
        seen = visit(search, u64::MAX, unless_hurried(effort, 0), pace).await;
        if seen.exact {
            return Ok(Estimate::exactly(seen.count as f64));
        } else if is_last {
            let phrase = phrase!("estimate-unsure", count = seen.count);
            return Err(Error::new(ErrorCode::GaveUp, phrase));
        }
        effort = 4 * effort.max(1);
    }
}

async fn visit(search: &mut Search, limit: u64, nodes: u64, pace: &Pace) -> Count {
    let mut seen = search.count(limit, &mut Budget::new(0));
    pace.lend(nodes, &mut |budget| {
        seen = search.count(limit, budget);
        is_settled(seen, limit)
    })
    .await;
    seen
}

async fn by_tables(cells: [u32; 81], random: &mut Random, pace: &Pace) -> Result<Estimate, Spent> {
    let (plan, set) = (Plan::new(cells, pace).await?, InstructionSet::best());
    let (effort, start) = (EFFORT.min(pace.left() / 2), pace.left());
    if tables::cost(&plan) > unless_hurried(effort / 4, 0) {
        let (mut sampler, mut samples) = (Sampler::new(&plan, set), Samples::default());
        while samples.number < DRAWS || (samples.margin() > NARROW && start - pace.left() < effort)
        {
            samples.add(sampler.draw(random, pace).await?);
        }
        if samples.margin() <= FAIR {
            return Ok(samples.estimate());
        }
    }
    let tally = Tally::up_to(u128::MAX);
    tables::count(&plan, set, Share::WHOLE, &tally, pace).await?;
    Ok(Estimate::exactly(tally.so_far() as f64))
}

enum Round {
    Counted(f64),
    Sampled(Samples),
}

async fn by_population(
    population: &mut Population,
    size: &mut usize,
    effort: u64,
    random: &mut Random,
    pace: &Pace,
) -> Result<Round, Spent> {
    // A larger population errs less for the same work, so each walk takes its full share.
    loop {
        let start = pace.left();
        let walk = population.walk(*size, random, pace).await?;
        if walk.is_whole {
            return Ok(Round::Counted(walk.solutions));
        } else if start - pace.left() > effort / u64::from(WALKS) * 2 / 3
            || 2 * *size > population.most_members()
        {
            break;
        }
        *size += *size / 2;
    }
    let (mut samples, start) = (Samples::default(), pace.left());
    while samples.number < WALKS || start - pace.left() < effort / 2 {
        samples.add(population.walk(*size, random, pace).await?.solutions);
    }
    Ok(Round::Sampled(samples))
}
