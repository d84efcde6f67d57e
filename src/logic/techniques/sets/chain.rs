//! ALS-XY-Wing and ALS Chain: three sets or more, each linked to the next by a different digit.

use super::set::Set;
use super::story;
use crate::logic::seeker::Breadth;
use crate::logic::techniques::prelude::*;
use std::ops::RangeInclusive;

pub const WING: Name = name!("ALS-XY-Wing", "technique-als-xy-wing");
pub const CHAIN: Name = name!("ALS Chain", "technique-als-chain");

/// A set that has gone without `digit`, because the set of an earlier visit holds it.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    digit: Digit,
    from: Option<usize>,
}

pub async fn wing(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    find(board, seeker, WING, 3..=3).await
}

pub async fn longer(board: &Board<'_>, seeker: &mut Seeker<'_>) -> Flow {
    let longest = if seeker.breadth == Breadth::ALL { 6 } else { 4 };
    find(board, seeker, CHAIN, 4..=longest).await
}

async fn find(
    board: &Board<'_>,
    seeker: &mut Seeker<'_>,
    name: Name,
    lengths: RangeInclusive<usize>,
) -> Flow {
    let (sets, size) = (Set::all(board, seeker.breadth), board.geometry.size);
    // Per set and digit, the sets that the digit links it to.
    let mut linked = vec![Vec::new(); sets.len() * size];
    for (b, second) in sets.iter().enumerate() {
        for (a, first) in sets[..b].iter().enumerate() {
            for digit in first.bonds(second, board).iter() {
                linked[a * size + digit.index()].push(b);
                linked[b * size + digit.index()].push(a);
            }
        }
    }
    let mut finds = Simplest::new(seeker.breadth);
    let (mut visits, mut entered) = (Vec::new(), vec![DigitSet::EMPTY; sets.len()]);
    for (start, first) in sets.iter().enumerate() {
        for bond in first.digits.iter() {
            let wanted = first.digits.iter().filter(|&it| it != bond && !first.seen(it).is_empty());
            let wanted: DigitSet = wanted.collect();
            if wanted.is_empty() {
                continue;
            }
            visits.drain(..).for_each(|it: Visit| entered[it.set] = DigitSet::EMPTY);
            let next = linked[start * size + bond.index()].iter();
            visits.extend(next.map(|&set| Visit { set, digit: bond, from: None }));
            let mut level = 0..visits.len();
            for length in 3..=*lengths.end() {
                for from in level.clone() {
                    let Visit { set, digit: lost, .. } = visits[from];
                    for digit in (sets[set].digits - DigitSet::only(lost)).iter() {
                        for &set in &linked[set * size + digit.index()] {
                            if set != start && !entered[set].contains(digit) {
                                entered[set].insert(digit);
                                visits.push(Visit { set, digit, from: Some(from) });
                            }
                        }
                    }
                }
                level = level.end..visits.len();
                for end in visits[level.clone()].iter().filter(|_| lengths.contains(&length)) {
                    let last = &sets[end.set];
                    let victims =
                        first.victims(last, (wanted & last.digits) - DigitSet::only(end.digit));
                    if !victims.is_empty() {
                        let (row, bonds) = way_back(&sets, &visits, end, first);
                        let cells: usize = row.iter().map(|set| set.cells.len()).sum();
                        finds.push((cells as u8 / 4, cells as u64), name, victims, (row, bonds));
                    }
                }
            }
            seeker.pace.worked(1 + visits.len() as u64 / 8).await;
        }
    }
    finds.offer(seeker, &|(row, bonds), proof| story::open_row(board, proof, row, bonds))
}

/// The sets from `end` back to `first`, and the digits between them.
fn way_back<'a>(
    sets: &'a [Set],
    visits: &[Visit],
    end: &Visit,
    first: &'a Set,
) -> (Vec<&'a Set>, Vec<DigitSet>) {
    let way = std::iter::successors(Some(end), |visit| visit.from.map(|from| &visits[from]));
    let (mut row, bonds): (Vec<_>, _) =
        way.map(|it| (&sets[it.set], DigitSet::only(it.digit))).unzip();
    row.push(first);
    (row, bonds)
}
