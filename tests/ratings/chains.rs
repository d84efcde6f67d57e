//! The shortest chains of a position by breadth-first search, and the length of a drawn one.

use crate::position::{Candidate, Position, sees, units_of};
use std::collections::{BTreeSet, HashMap, VecDeque};

/// That a candidate is true, or false.
pub type Fact = (Candidate, bool);

/// What a chain of so many nodes adds to its rating, in tenths.
pub fn length(nodes: usize) -> u32 {
    let limits = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
    limits.into_iter().filter(|limit| nodes > limit + 2).count() as u32
}

/// The sets of candidates, one of which is true, that hold this one. Its cell's is the last.
fn choices(at: &Position, (cell, digit): Candidate) -> Vec<Vec<Candidate>> {
    let in_unit = |unit| at.places(unit, digit).into_iter().map(|cell| (cell, digit)).collect();
    let in_cell = at.0[cell].iter().map(|&digit| (cell, digit)).collect();
    units_of(cell).into_iter().map(in_unit).chain([in_cell]).collect()
}

/// Per assumption that a candidate is true: what follows link by link, and in how many nodes.
fn consequences(at: &Position, one_digit: bool) -> HashMap<Candidate, HashMap<Fact, usize>> {
    let all = Vec::from_iter((0..81).flat_map(|cell| at.0[cell].iter().map(move |&it| (cell, it))));
    let mut links: HashMap<Fact, Vec<Fact>> = HashMap::new();
    for &own in &all {
        let is_other = |it: &&Candidate| **it != own && (it.1 == own.1 || !one_digit);
        let is_rival = |it: &&Candidate| it.0 == own.0 || (it.1 == own.1 && sees(it.0, own.0));
        let rivals = all.iter().filter(is_other).filter(is_rival);
        links.insert((own, true), rivals.map(|&it| (it, false)).collect());
        let pairs = Vec::from_iter(choices(at, own).into_iter().filter(|it| it.len() == 2));
        let partners = pairs.iter().flatten().filter(is_other);
        links.insert((own, false), partners.map(|&it| (it, true)).collect());
    }
    let follow = |start: Candidate| {
        let (mut nodes, mut queue) = (HashMap::new(), VecDeque::from([((start, true), 1)]));
        while let Some((fact, count)) = queue.pop_front() {
            nodes.entry(fact).or_insert_with(|| {
                queue.extend(links[&fact].iter().map(|&next| (next, count + 1)));
                count
            });
        }
        (start, nodes)
    };
    all.iter().copied().map(follow).collect()
}

/// The rating of the easiest chain from a candidate to its own denial.
pub fn easiest_open_chain(at: &Position) -> Option<u32> {
    let easiest = |(base, one_digit)| {
        let all = consequences(at, one_digit);
        let nodes = all.iter().filter_map(|(&start, follows)| follows.get(&(start, false))).min();
        nodes.map(|&nodes| base + length(nodes))
    };
    [(66, true), (70, false)].into_iter().filter_map(easiest).min()
}

/// The rating of the easiest chains that lead from each candidate of a choice to one fact.
pub fn easiest_multiple_chains(at: &Position) -> Option<u32> {
    let all = &consequences(at, false);
    let choices: BTreeSet<_> = all.keys().flat_map(|&candidate| choices(at, candidate)).collect();
    let totals = choices.iter().flat_map(|ways| {
        let total = move |fact| ways.iter().map(|way| all[way].get(fact)).sum::<Option<usize>>();
        all[&ways[0]].keys().filter_map(total)
    });
    totals.min().map(|nodes| 80 + length(nodes))
}

/// The facts that `end` rests on by `links`, itself included.
pub fn ancestors(links: &[(Fact, Fact)], end: Fact) -> usize {
    let (mut found, mut open) = (BTreeSet::from([end]), vec![end]);
    while let Some(fact) = open.pop() {
        let causes = links.iter().filter(|link| link.1 == fact).map(|link| link.0);
        open.extend(causes.filter(|&cause| found.insert(cause)));
    }
    found.len()
}
