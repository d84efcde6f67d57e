//! Killer techniques: what the sums of cages allow, and the sums that they imply.

use super::prelude::*;
use super::sums::Sum;
use crate::logic::geometry::Cage;

pub const SUM: Name = name!("Cage Sum", "technique-cage-sum");
pub const POINTING: Name = name!("Cage Pointing", "technique-cage-pointing");
pub const INNIES: Name = name!("Innies and Outies", "technique-innies-and-outies");

/// The most open cells that a sum implied by whole units may have: players go no further.
const MOST_LEFTOVERS: usize = 4;

/// Candidates that are in no way to make the sum of a cage with at most so many open cells.
pub async fn sums<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
    most_open: usize,
) -> Flow {
    let cages = &board.geometry.cages;
    let mut sums: Vec<_> = cages.iter().map(|cage| (cage, sum_of(board, cage))).collect();
    sums.retain(|(_, sum)| (1..=most_open).contains(&sum.open.len()));
    // The fewer cells are open, the easier the sum.
    while let Some(easiest) = (0..sums.len()).min_by_key(|&index| sums[index].1.open.len()) {
        let (cage, sum) = sums.remove(easiest);
        seeker.offer(sum.deduction(seeker.pace).await, &|proof| {
            let cage = use_cage(proof, cage, &sum);
            proof.so(phrase!("step-cage-sum", cage, rest = sum.tell(proof)))
        })?;
    }
    GO_ON
}

/// A digit that every way to make a cage's sum needs.
pub async fn pointing<const W: usize>(board: &Board<'_, W>, seeker: &mut Seeker<'_>) -> Flow {
    for cage in &board.geometry.cages {
        let sum = sum_of(board, cage);
        for digit in board.digits_in(sum.open).iter() {
            let places = sum.open & board.places(digit);
            let eliminations = board.seeing_all(places, digit);
            if eliminations.is_empty() || !sum.needs(digit, seeker.pace).await {
                continue;
            }
            seeker.offer(Deduction::removing(eliminations), &|proof| {
                proof.mark(places, DigitSet::only(digit), Role::On);
                let cage = use_cage(proof, cage, &sum);
                let (a_digit, cells) = (proof.a(digit), proof.cells(places));
                proof.so(phrase!("step-cage-pointing", cage, a_digit, cells))
            })?;
        }
    }
    GO_ON
}

/// Whole units have a known total. Take away the cages inside them, and the cells left over (the
/// innies) have a known sum. So have the cells by which cages stick out of them (the outies).
pub async fn innies_and_outies<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
) -> Flow {
    let geometry = board.geometry;
    for unit in geometry.all_units() {
        leftovers(board, seeker, &[unit]).await?;
    }
    for count in 2..geometry.size {
        for units in geometry.squares().flat_map(|it| [it.rows, it.columns, it.boxes]) {
            let units: Vec<usize> = units.collect();
            for units in units.windows(count) {
                leftovers(board, seeker, units).await?;
            }
        }
    }
    GO_ON
}

/// The innies and outies of `units`, which share no cell.
async fn leftovers<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
    units: &[usize],
) -> Flow {
    let (geometry, size) = (board.geometry, board.geometry.size);
    let area = units.iter().fold(Cells::EMPTY, |area, &unit| area | geometry.unit(unit));
    let total = units.len() * size * (size + 1) / 2;
    let (mut inside, mut touching) = ((Cells::EMPTY, 0), (Cells::EMPTY, 0));
    for &Cage { cells, sum, .. } in &geometry.cages {
        // Of cages that overlap, only one may count.
        if (cells - area).is_empty() && (cells & inside.0).is_empty() {
            inside = (inside.0 | cells, inside.1 + sum);
        }
        if !(cells & area).is_empty() && (cells & touching.0).is_empty() {
            touching = (touching.0 | cells, touching.1 + sum);
        }
    }
    seeker.pace.worked(geometry.cages.len() as u64 / 16).await;
    let innies = (area - inside.0, "innies", inside.1);
    let outies = (touching.0 - area, "outies", touching.1);
    let is_covered = (area - touching.0).is_empty();
    for (cells, which, caged) in [innies].into_iter().chain(is_covered.then_some(outies)) {
        if caged == 0 || (cells & board.open).len() > MOST_LEFTOVERS {
            continue;
        }
        let sum = Sum::new(board, cells, total.abs_diff(caged));
        seeker.offer(sum.deduction(seeker.pace).await, &|proof| {
            units.iter().for_each(|&unit| proof.show_unit(unit));
            proof.use_cells(sum.open);
            let units = proof.units(units.iter().copied());
            proof.look(phrase!("look-at-cages", units = &units));
            let (difference, cells) = (total.abs_diff(caged), proof.cells(cells));
            let rest = sum.tell(proof);
            proof.so(phrase!("step-leftovers", units, total, which, caged, difference, cells, rest))
        })?;
    }
    GO_ON
}

fn sum_of<'a, const W: usize>(board: &'a Board<W>, cage: &Cage<W>) -> Sum<'a, W> {
    Sum::new(board, cage.cells, cage.sum)
}

/// Shows a cage, relies on its open cells, and returns its name.
fn use_cage<const W: usize>(proof: &mut Proof, cage: &Cage<W>, sum: &Sum<W>) -> Phrase {
    proof.use_cells(sum.open);
    proof.show_clue(cage.clue, &Vec::from_iter(cage.cells)).title
}
