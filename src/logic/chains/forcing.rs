//! Forcing chains: an assumption that ends in a contradiction is false, and what follows from
//! every candidate of a choice is true.

use super::cases::{case, contradiction, end_cases, list_cases, look_at_candidate, look_at_choice};
use super::graph::Graph;
use super::length::surcharge;
use super::tree::{Fact, Grower, Growth, Tree};
use crate::logic::board::Board;
use crate::logic::deduction::{Choice, Deduction};
use crate::logic::name::{Name, name};
use crate::logic::proof::Proof;
use crate::logic::seeker::{Flow, GO_ON, Rank, Seeker, Shortlist};
use crate::words::Phrase;

pub const NISHIO: Name = name!("Nishio", "technique-nishio");
pub const MULTIPLE: [Name; 2] = [CELL, REGION];
pub const DYNAMIC: [Name; 4] =
    [DYNAMIC_CONTRADICTION, DYNAMIC_CELL, DYNAMIC_REGION, DYNAMIC_DOUBLE];
const CELL: Name = name!("Cell Forcing Chains", "technique-cell-forcing-chains");
const REGION: Name = name!("Region Forcing Chains", "technique-region-forcing-chains");
const DYNAMIC_DOUBLE: Name =
    name!("Dynamic Double Forcing Chains", "technique-dynamic-double-forcing-chains");
const DYNAMIC_CELL: Name =
    name!("Dynamic Cell Forcing Chains", "technique-dynamic-cell-forcing-chains");
const DYNAMIC_REGION: Name =
    name!("Dynamic Region Forcing Chains", "technique-dynamic-region-forcing-chains");
const DYNAMIC_CONTRADICTION: Name =
    name!("Dynamic Contradiction Forcing Chains", "technique-dynamic-contradiction-forcing-chains");

/// The nodes of trees that are grown or read in about the time of one node of a search.
const PER_NODE: u64 = 32;

/// The shape of an argument. Among equally long ones, the earlier is taken.
#[derive(Clone, Copy)]
enum Argument {
    /// The same follows whether a candidate is true or false.
    EitherWay,
    /// The same follows from each candidate of a choice.
    EveryWay(Choice),
    /// An assumption has two consequences that deny each other.
    Contradiction,
}

/// An assumption, and a node in its tree.
type Branch = (Fact, usize);

struct Find {
    argument: Argument,
    branches: Vec<Branch>,
}

pub async fn find<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
    growth: Growth,
) -> Flow {
    let graph = &Graph::new(board);
    let mut grower = Grower::new(graph, growth);
    let mut trees = Vec::with_capacity(2 * graph.len());
    for id in 0..graph.len() {
        let needs_off = growth != Growth::Static;
        trees.push(if needs_off { grower.grow(Fact::new(id, false)) } else { Tree::default() });
        trees.push(grower.grow(Fact::new(id, true)));
        let grown: usize = trees[2 * id..].iter().map(|tree| tree.nodes.len()).sum();
        seeker.pace.worked(1 + grown as u64 / PER_NODE).await;
    }
    let mut search = Search {
        trees: &trees,
        finds: Shortlist::new(seeker.breadth),
        tallies: vec![Tally::default(); trees.len()],
        ancestors: Vec::new(),
        read: 0,
    };
    for id in 0..graph.len() {
        let ways = [Fact::new(id, true), Fact::new(id, false)];
        if growth != Growth::Static {
            ways.into_iter().for_each(|assumption| search.contradiction(assumption));
        }
        // In a cell with two candidates, this is the argument from the cell's choice.
        if growth == Growth::Dynamic
            && graph.members[usize::from(graph.choices_of[id][0])].len() > 2
        {
            search.agreement(Argument::EitherWay, &ways);
        }
        seeker.pace.worked(search.take_work()).await;
    }
    for (index, &choice) in graph.choices.iter().enumerate().filter(|_| growth != Growth::OneDigit)
    {
        let ways: Vec<_> = graph.members.of(index).map(|id| Fact::new(id, true)).collect();
        if ways.len() > 1 {
            search.agreement(Argument::EveryWay(choice), &ways);
        }
        seeker.pace.worked(search.take_work()).await;
    }
    for (rating, find) in search.finds.ranked() {
        let deduction = find.deduction(graph, &trees).named(find.name(growth)).plus(rating);
        seeker.offer(deduction, &|proof| find.tell(graph, &trees, proof))?;
    }
    GO_ON
}

/// In how many trees a fact has turned up, and the sum of its depths there.
#[derive(Clone, Copy, Default)]
struct Tally {
    trees: usize,
    depth: usize,
}

struct Search<'a> {
    /// Per fact, what follows from it.
    trees: &'a [Tree],
    finds: Shortlist<Find>,
    /// Per fact.
    tallies: Vec<Tally>,
    ancestors: Vec<usize>,
    /// The nodes read since the last pause.
    read: usize,
}

impl Search<'_> {
    fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.read) as u64 / PER_NODE
    }

    fn contradiction(&mut self, assumption: Fact) {
        if let Some(clash) = self.trees[assumption.index()].clash {
            self.consider(Argument::Contradiction, clash.map(|node| (assumption, node)).into());
        }
    }

    /// Looks for facts that follow from all of `ways`, one of which must be true.
    fn agreement(&mut self, argument: Argument, ways: &[Fact]) {
        let trees = self.trees;
        let nodes = |way: &Fact| trees[way.index()].nodes.as_slice();
        let Some(smallest) = ways.iter().map(nodes).min_by_key(|nodes| nodes.len()) else { return };
        self.read += ways.iter().map(|way| nodes(way).len()).sum::<usize>();
        smallest.iter().for_each(|node| self.tallies[node.fact.index()] = Tally::default());
        for node in ways.iter().flat_map(nodes) {
            let tally = &mut self.tallies[node.fact.index()];
            *tally = Tally { trees: tally.trees + 1, depth: tally.depth + usize::from(node.depth) };
        }
        for fact in smallest.iter().map(|node| node.fact) {
            // A branch has at least as many nodes as it is deep, so this saves counting them.
            let Tally { trees, depth } = self.tallies[fact.index()];
            if trees == ways.len() && self.finds.admits(rank(argument, depth)) {
                let branch =
                    |way: &Fact| Some((*way, nodes(way).iter().position(|it| it.fact == fact)?));
                self.consider(argument, ways.iter().filter_map(branch).collect());
            }
        }
    }

    fn consider(&mut self, argument: Argument, branches: Vec<Branch>) {
        let mut nodes = 0;
        for &(assumption, node) in &branches {
            self.trees[assumption.index()].ancestors(node, &mut self.ancestors);
            nodes += self.ancestors.len();
        }
        self.read += nodes;
        self.finds.push(rank(argument, nodes), Find { argument, branches });
    }
}

fn rank(argument: Argument, nodes: usize) -> Rank {
    let order = match argument {
        Argument::EitherWay => 0,
        Argument::EveryWay(Choice::Cell(_)) => 1,
        Argument::EveryWay(Choice::Unit(..)) => 2,
        Argument::Contradiction => 3,
    };
    (surcharge(nodes), (nodes as u64) << 2 | order)
}

impl Find {
    fn deduction(&self, graph: &Graph, trees: &[Tree]) -> Deduction {
        let (assumption, node) = self.branches[0];
        let fact = match self.argument {
            Argument::Contradiction => Fact::new(assumption.id(), !assumption.is_on()),
            _ => trees[assumption.index()].nodes[node].fact,
        };
        let candidate = graph.candidates[fact.id()];
        if fact.is_on() {
            Deduction::placing(candidate.cell, candidate.digit)
        } else {
            Deduction::removing(vec![candidate])
        }
    }

    fn name(&self, growth: Growth) -> Name {
        match (growth, self.argument) {
            (Growth::OneDigit, _) => NISHIO,
            (Growth::Static, Argument::EveryWay(Choice::Cell(_))) => CELL,
            (Growth::Static, _) => REGION,
            (_, Argument::EitherWay) => DYNAMIC_DOUBLE,
            (_, Argument::EveryWay(Choice::Cell(_))) => DYNAMIC_CELL,
            (_, Argument::EveryWay(Choice::Unit(..))) => DYNAMIC_REGION,
            (_, Argument::Contradiction) => DYNAMIC_CONTRADICTION,
        }
    }

    fn tell(&self, graph: &Graph, trees: &[Tree], proof: &mut Proof) -> Phrase {
        let follow = |proof: &mut Proof, assumption: Fact, ends: &[usize]| {
            let claims = trees[assumption.index()].tell(graph, proof, ends);
            case(proof.claim(graph.candidates[assumption.id()], assumption.is_on()), claims)
        };
        let (first, end) = self.branches[0];
        look_at_candidate(proof, graph.candidates[first.id()]);
        let mut sentences = Vec::new();
        match self.argument {
            Argument::Contradiction => {
                let reasoning = follow(proof, first, &[end, self.branches[1].1]);
                let torn = graph.candidates[trees[first.index()].nodes[end].fact.id()];
                let ending = contradiction(proof, torn);
                return proof.end_chain(vec![reasoning], ending);
            }
            Argument::EitherWay => {}
            Argument::EveryWay(choice) => {
                let ways = self.branches.iter().map(|(way, _)| graph.candidates[way.id()]);
                look_at_choice(proof, choice);
                sentences.push(list_cases(proof, choice, &Vec::from_iter(ways)));
            }
        }
        let ground = *proof.ground();
        for &(assumption, end) in &self.branches {
            sentences.push(follow(proof, assumption, &[end]));
            *proof.ground() = ground;
        }
        end_cases(proof, sentences)
    }
}
