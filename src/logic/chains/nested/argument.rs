//! The part of some suppositions that proves one elimination, and its length on the scale.

use super::grower::{Grower, Level};
use super::net::{Net, Set};
use super::supposition::{Supposition, Why};
use crate::logic::chains::graph::Id;
use crate::logic::chains::tree::Fact;

/// How an argument shows that its victim is false.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// With the victim, this candidate is both on and off.
    Clash(Id),
    /// With the victim, nothing is left of this choice.
    Emptied(usize),
    /// Each candidate of this choice puts it off.
    Cases(usize),
}

pub(super) struct Argument {
    pub shape: Shape,
    /// Each assumption, with what follows from it.
    pub cases: Vec<(Id, Case)>,
    pub victim: Id,
}

/// A supposition whose inner arguments are worked out as they are asked for.
pub(super) struct Case {
    pub tree: Supposition,
    /// Per candidate that an inner argument puts off: its nodes, and the offs that it rests on.
    lemmas: Vec<(Id, usize, Set)>,
}

/// The facts that something rests on, itself included.
#[derive(Clone, Copy, Default)]
struct Ancestry {
    on: Set,
    off: Set,
    /// The candidates that were gone before the case began, and are needed to be.
    outer: Set,
}

impl Argument {
    /// That `victim` fails where `base` is open, or else that every case of `choice` denies it.
    pub fn find(
        (net, grower): (&Net, &mut Grower),
        base: Set,
        (victim, choice): (Id, Option<usize>),
        level: Option<Level>,
    ) -> Option<Argument> {
        let mut case = |id| (id, Case::new(grower.suppose(base, id, level)));
        let Some(choice) = choice else {
            let case = case(victim);
            return Some(Argument {
                shape: Shape::Clash(case.1.tree.clash?),
                cases: vec![case],
                victim,
            });
        };
        let cases = Vec::from_iter((net.members[choice] & base).iter().map(case));
        let holds = cases.iter().all(|(_, case)| case.tree.off.contains(victim));
        holds.then_some(Argument { shape: Shape::Cases(choice), cases, victim })
    }

    /// The shortest chains from a choice to `victim`. They are read backwards, from the victim,
    /// since one search then finds them all.
    fn of_chains(net: &Net, base: Set, victim: Id, widest: usize) -> Option<Argument> {
        let mut tree = Supposition::new(net);
        let nodes = tree.follow_links(net, base, victim);
        let is_emptied = |&choice: &usize| {
            (2..=widest).contains(&tree.left[choice].count())
                && ((net.members[choice] & base) - tree.off).is_empty()
        };
        let length =
            |&choice: &usize| net.graph.members.of(choice).map(|id| nodes[id]).sum::<u16>();
        let choice = (0..tree.left.len()).filter(is_emptied).min_by_key(length)?;
        Some(Argument {
            shape: Shape::Emptied(choice),
            cases: vec![(victim, Case::new(tree))],
            victim,
        })
    }

    /// The facts that each case has to reach.
    pub fn ends(&self, net: &Net) -> Vec<Fact> {
        match self.shape {
            Shape::Clash(id) => vec![Fact::new(id, true), Fact::new(id, false)],
            Shape::Cases(_) => vec![Fact::new(self.victim, false)],
            Shape::Emptied(choice) => {
                let members = net.members[choice] & self.cases[0].1.tree.base;
                members.iter().map(|id| Fact::new(id, false)).collect()
            }
        }
    }

    /// Its nodes, and the candidates that it needs to be gone beforehand.
    pub fn measure(&mut self, net: &Net, grower: &mut Grower) -> (usize, Set) {
        let (ends, mut nodes) = (self.ends(net), 0);
        let mut outer = match self.shape {
            Shape::Clash(_) => Set::EMPTY,
            Shape::Emptied(it) | Shape::Cases(it) => net.members[it] - self.cases[0].1.tree.base,
        };
        for (_, case) in &mut self.cases {
            let (own, needed) = case.measure(net, grower, &ends);
            nodes += own;
            outer |= needed;
        }
        (nodes, outer)
    }
}

impl Case {
    pub fn new(tree: Supposition) -> Case {
        Case { tree, lemmas: Vec::new() }
    }

    /// The scale counts the way to each end by itself, but an inner argument only once.
    pub fn measure(&mut self, net: &Net, grower: &mut Grower, ends: &[Fact]) -> (usize, Set) {
        let (mut nodes, mut off, mut outer) = (0, Set::EMPTY, Set::EMPTY);
        for &end in ends {
            let mut ancestry = Ancestry::default();
            self.trace(net, grower, end, &mut ancestry);
            nodes += ancestry.on.len() + ancestry.off.len();
            off |= ancestry.off;
            outer |= ancestry.outer;
        }
        let inner = self.lemmas.iter().filter(|lemma| off.contains(lemma.0));
        (nodes + inner.map(|lemma| lemma.1).sum::<usize>(), outer)
    }

    fn trace(&mut self, net: &Net, grower: &mut Grower, fact: Fact, found: &mut Ancestry) {
        let (id, seen) = (fact.id(), if fact.is_on() { &mut found.on } else { &mut found.off });
        if seen.contains(id) {
            return;
        }
        seen.insert(id);
        if let Why::Rival(rival) = self.why(fact) {
            return self.trace(net, grower, Fact::new(rival.into(), true), found);
        }
        let needed = self.needs(net, grower, fact);
        found.outer |= needed - self.tree.base;
        for cause in (needed & self.tree.base).iter() {
            self.trace(net, grower, Fact::new(cause, false), found);
        }
    }

    pub fn why(&self, fact: Fact) -> Why {
        self.tree.why[fact.id()][usize::from(fact.is_on())]
    }

    /// The candidates whose being off `fact` rests on directly.
    pub fn needs(&mut self, net: &Net, grower: &mut Grower, fact: Fact) -> Set {
        let id = fact.id();
        match self.why(fact) {
            Why::Assumed | Why::Rival(_) => Set::EMPTY,
            Why::Last(choice) => net.members[usize::from(choice)] - Set::from_iter([id]),
            Why::Pattern { round, choices } => {
                let [first, second] = choices.map(|choice| net.members[usize::from(choice)]);
                (first | second) - self.tree.rounds[usize::from(round)]
            }
            Why::Chains { .. } | Why::Inner { .. } => {
                if let Some(known) = self.lemmas.iter().find(|lemma| lemma.0 == id) {
                    return known.2;
                }
                let mut lemma = self.lemma(net, grower, id).expect("the reason is an argument");
                let (nodes, needed) = lemma.measure(net, grower);
                grower.work += 8;
                self.lemmas.push((id, nodes, needed));
                needed
            }
        }
    }

    /// The inner argument that puts `id` off, if one does.
    pub fn lemma(&self, net: &Net, grower: &mut Grower, id: Id) -> Option<Argument> {
        let open = |round: u16| self.tree.rounds[usize::from(round)];
        match self.tree.why[id][0] {
            Why::Chains { round, widest } => {
                Argument::of_chains(net, open(round), id, widest.into())
            }
            Why::Inner { round, choice, has_patterns } => {
                let level = has_patterns.then_some(Level::Patterns);
                Argument::find((net, grower), open(round), (id, choice.map(usize::from)), level)
            }
            _ => None,
        }
    }
}
