//! Everything that follows from one assumption, each consequence with its causes.

use super::cases::{last_left, ruled_out, suppose};
use super::graph::{Graph, Id, Links};
use crate::logic::proof::Proof;
use crate::words::Phrase;

/// That a candidate is true (on) or false (off).
//
//   bit   15 … 1      0
//         candidate   on
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(u16);

impl Fact {
    pub fn new(id: Id, on: bool) -> Fact {
        Fact((id as u16) << 1 | u16::from(on))
    }

    pub fn id(self) -> Id {
        usize::from(self.0 >> 1)
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    fn denial(self) -> Fact {
        Fact(self.0 ^ 1)
    }
}

/// What may put a candidate on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    /// Only a strong link of the position itself.
    Static,
    /// Any choice whose other candidates have all been put off.
    Dynamic,
    /// The same, but for the assumption's digit alone.
    OneDigit,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub fact: Fact,
    /// The nodes on the longest way from the assumption to here, both counted.
    pub depth: u16,
    /// The choice that put it on.
    choice: u16,
    /// Where its causes end in the tree's list of them. They start where the last node's end.
    causes_end: u32,
}

/// The first node is the assumption, and causes come before their consequences.
#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    causes: Vec<u16>,
    /// Two nodes that deny each other, the one that is on first. Growth stops there.
    pub clash: Option<[usize; 2]>,
}

impl Tree {
    fn causes(&self, node: usize) -> impl Iterator<Item = usize> {
        let start = node.checked_sub(1).map_or(0, |before| self.nodes[before].causes_end);
        let causes = &self.causes[start as usize..self.nodes[node].causes_end as usize];
        causes.iter().map(|&cause| cause.into())
    }

    /// Puts into `found` the nodes that `node` rests on, itself included.
    pub fn ancestors(&self, node: usize, found: &mut Vec<usize>) {
        found.clear();
        found.push(node);
        let mut done = 0;
        while let Some(&next) = found.get(done) {
            for cause in self.causes(next) {
                if !found.contains(&cause) {
                    found.push(cause);
                }
            }
            done += 1;
        }
    }

    /// Draws the way from the assumption to `ends`, and returns what follows along it in words.
    pub fn tell(&self, graph: &Graph, proof: &mut Proof, ends: &[usize]) -> Vec<Phrase> {
        let (mut needed, mut ancestors) = (vec![false; self.nodes.len()], Vec::new());
        for &end in ends {
            self.ancestors(end, &mut ancestors);
            ancestors.iter().for_each(|&node| needed[node] = true);
        }
        let candidate = |node: usize| graph.candidates[self.nodes[node].fact.id()];
        let is_on = |node: usize| self.nodes[node].fact.is_on();
        let put_off = |proof: &mut Proof, node: usize| {
            self.causes(node)
                .for_each(|cause| proof.link(candidate(cause), candidate(node), false));
            candidate(node)
        };
        suppose(proof, candidate(0), is_on(0));
        let mut claims = Vec::new();
        for node in (1..needed.len()).filter(|&node| needed[node] && is_on(node)) {
            let offs = Vec::from_iter(self.causes(node).map(|cause| put_off(proof, cause)));
            let choice = graph.choices[usize::from(self.nodes[node].choice)];
            claims.push(last_left(proof, &offs, candidate(node), choice));
        }
        for &end in ends.iter().filter(|&&end| end > 0 && !is_on(end)) {
            let off = put_off(proof, end);
            claims.push(ruled_out(proof, off));
        }
        claims
    }
}

const ABSENT: u16 = u16::MAX;

/// Grows trees, and keeps its working space between them.
pub(super) struct Grower<'a> {
    graph: &'a Graph<'a>,
    growth: Growth,
    /// Per choice: how many of its candidates are not off, and the XOR of their numbers, which
    /// is the last one's number once only one is left.
    full: Vec<(u16, u16)>,
    left: Vec<(u16, u16)>,
    /// Per fact, its node in the growing tree.
    nodes: Vec<u16>,
    tree: Tree,
}

impl<'a> Grower<'a> {
    pub fn new(graph: &'a Graph, growth: Growth) -> Self {
        let tally = |members: &[u16]| (members.len() as u16, members.iter().fold(0, |a, b| a ^ b));
        let full: Vec<_> = (0..graph.choices.len()).map(|it| tally(&graph.members[it])).collect();
        let nodes = vec![ABSENT; 2 * graph.len()];
        Grower { graph, growth, left: full.clone(), full, nodes, tree: Tree::default() }
    }

    /// Follows `assumption` breadth first. A candidate that is on acts before any that is off.
    pub fn grow(&mut self, assumption: Fact) -> Tree {
        self.left.copy_from_slice(&self.full);
        self.add(assumption, 0);
        let mut cursors = [0; 2];
        while self.tree.clash.is_none() {
            if let Some(node) = self.next(&mut cursors[1], true) {
                self.put_rivals_off(node);
            } else if let Some(node) = self.next(&mut cursors[0], false) {
                self.put_survivors_on(node);
            } else {
                break;
            }
        }
        let Tree { nodes, causes, clash } = &mut self.tree;
        let grown = Tree { nodes: nodes.clone(), causes: causes.clone(), clash: clash.take() };
        nodes.drain(..).for_each(|node| self.nodes[node.fact.index()] = ABSENT);
        causes.clear();
        grown
    }

    /// Moves `cursor` past the next node that is on, or off, and returns that node.
    fn next(&self, cursor: &mut usize, on: bool) -> Option<usize> {
        while let Some(node) = self.tree.nodes.get(*cursor) {
            *cursor += 1;
            if node.fact.is_on() == on {
                return Some(*cursor - 1);
            }
        }
        None
    }

    fn links(&self) -> Links {
        if self.growth == Growth::OneDigit { Links::Units } else { Links::Both }
    }

    fn put_rivals_off(&mut self, node: usize) {
        for &rival in self.graph.rivals_by(self.tree.nodes[node].fact.id(), self.links()) {
            let fact = Fact::new(rival.into(), false);
            if self.is_news(fact) {
                self.tree.causes.push(node as u16);
                self.add(fact, 0);
            }
        }
    }

    fn put_survivors_on(&mut self, node: usize) {
        let id = self.tree.nodes[node].fact.id();
        for &choice in self.graph.choices_by(id, self.links()) {
            let (count, survivor) = self.left[usize::from(choice)];
            let (count, survivor) = (count - 1, survivor ^ id as u16);
            if self.growth != Growth::Static {
                self.left[usize::from(choice)] = (count, survivor);
            }
            let fact = Fact::new(survivor.into(), true);
            if count == 1 && self.is_news(fact) {
                for other in self.graph.members.of(choice.into()).filter(|&it| it != fact.id()) {
                    self.tree.causes.push(self.nodes[Fact::new(other, false).index()]);
                }
                self.add(fact, choice);
            }
        }
    }

    fn is_news(&self, fact: Fact) -> bool {
        self.nodes[fact.index()] == ABSENT && self.tree.clash.is_none()
    }

    /// Adds a node whose causes have just been listed.
    fn add(&mut self, fact: Fact, choice: u16) {
        let tree = &mut self.tree;
        let start = tree.nodes.last().map_or(0, |last| last.causes_end as usize);
        let depths = tree.causes[start..].iter().map(|&it| tree.nodes[usize::from(it)].depth);
        let (node, depth) = (tree.nodes.len(), depths.max().unwrap_or(0) + 1);
        tree.nodes.push(Node { fact, depth, choice, causes_end: tree.causes.len() as u32 });
        self.nodes[fact.index()] = node as u16;
        let denial = self.nodes[fact.denial().index()];
        if denial != ABSENT {
            let denial = usize::from(denial);
            tree.clash = Some(if fact.is_on() { [node, denial] } else { [denial, node] });
        }
    }
}
