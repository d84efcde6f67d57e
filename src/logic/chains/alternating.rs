//! The search for the shortest chain of strong and weak links in turn.

use super::graph::{Graph, Id, Links, Lists};
use super::length::surcharge;
use super::path::Path;
use crate::logic::board::Board;
use crate::logic::seeker::{Breadth, Flow, GO_ON, Rank, Seeker, Shortlist};

/// The most strong links in an X-Chain or XY-Chain that a hint prefers to a shorter mixed chain.
const SHORT: usize = 5;

pub async fn short<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
    links: Links,
) -> Flow {
    // To a player the shortest is the simplest, though the scale may rate a longer cycle lower.
    let graph = Graph::new(board);
    if seeker.breadth == Breadth::ALL {
        return find(&graph, seeker, &[links], usize::MAX).await;
    }
    for longest in 3..=SHORT {
        find(&graph, seeker, &[links], longest).await?;
    }
    GO_ON
}

pub async fn any<const W: usize>(board: &Board<'_, W>, seeker: &mut Seeker<'_>) -> Flow {
    let kinds = [Links::Units, Links::Cells, Links::Both];
    find(&Graph::new(board), seeker, &kinds, usize::MAX).await
}

/// Offers the chains and cycles of each kind of link, with at most `longest` strong links.
async fn find(graph: &Graph<'_>, seeker: &mut Seeker<'_>, kinds: &[Links], longest: usize) -> Flow {
    let mut search = Search {
        graph,
        breadth: seeker.breadth,
        finds: Shortlist::new(seeker.breadth),
        visits: vec![Visit::default(); graph.len()],
        round: 0,
        queue: Vec::new(),
    };
    for &links in kinds {
        if !search.finds.admits(rank(links, true, 2, 0)) {
            continue;
        }
        let mut partners = Lists::new();
        for id in 0..graph.len() {
            graph.partners(id, links).for_each(|(partner, _)| partners.add(partner));
            partners.close();
        }
        for start in (0..graph.len()).filter(|&id| !partners[id].is_empty()) {
            search.spread(start, links, &partners, longest);
            seeker.pace.worked(1 + search.queue.len() as u64 / 4).await;
        }
    }
    for (rating, (path, victims)) in search.finds.ranked() {
        path.offer(graph, seeker, victims, rating)?;
    }
    GO_ON
}

/// Ranks a chain or a cycle. Its rating counts from that of the plainest cycle.
fn rank(links: Links, is_cycle: bool, strong_links: usize, tie: Id) -> Rank {
    // The scale counts a chain's victim twice, as the premise and as its denial.
    let nodes = 2 * strong_links + if is_cycle { 0 } else { 2 };
    let kind = match (links, is_cycle) {
        (Links::Units | Links::Cells, true) => 0,
        (Links::Units, false) => 1,
        _ => 5,
    };
    (kind + surcharge(nodes), (nodes as u64) << 32 | (links as u64) << 16 | tie as u64)
}

/// What one round of the search knows of a candidate. Each mark holds the round that set it.
#[derive(Clone, Copy, Default)]
struct Visit {
    rivals_start: u32,
    on: u32,
    off: u32,
    /// The partner whose being off put it on.
    put_on_by: u16,
    /// The rival whose being on put it off.
    put_off_by: u16,
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    breadth: Breadth,
    finds: Shortlist<(Path, Vec<Id>)>,
    visits: Vec<Visit>,
    round: u32,
    /// The candidates that are on, by their distance from the start.
    queue: Vec<Id>,
}

impl Search<'_> {
    /// Takes `start` as false and follows that breadth first. Either the start is true or all that
    /// follows is, so a rival of the start and of anything that follows is false.
    fn spread(&mut self, start: Id, links: Links, partners: &Lists, longest: usize) {
        self.round += 1;
        let (graph, round) = (self.graph, self.round);
        graph.rivals.of(start).for_each(|rival| self.visits[rival].rivals_start = round);
        self.queue.clear();
        self.visits[start].on = round;
        self.put_off(start, start, partners);
        let mut done = 0;
        for length in 1..=longest {
            let level = done..self.queue.len();
            if level.is_empty() || !self.finds.admits(rank(links, true, length.max(2), 0)) {
                return;
            }
            done = level.end;
            for index in level {
                let end = self.queue[index];
                let mut has_victim = false;
                for &rival in graph.rivals_by(end, links) {
                    let visit = self.visits[usize::from(rival)];
                    has_victim |= visit.rivals_start == round;
                    if visit.off != round {
                        self.put_off(rival.into(), end, partners);
                    }
                }
                if length > 1 && self.visits[end].rivals_start == round {
                    self.consider(start, end, links, length, true);
                }
                if length > 1 && has_victim {
                    self.consider(start, end, links, length, false);
                }
            }
        }
    }

    fn put_off(&mut self, id: Id, by: Id, partners: &Lists) {
        (self.visits[id].off, self.visits[id].put_off_by) = (self.round, by as u16);
        for partner in partners.of(id) {
            let visit = &mut self.visits[partner];
            if visit.on != self.round {
                (visit.on, visit.put_on_by) = (self.round, id as u16);
                self.queue.push(partner);
            }
        }
    }

    fn consider(&mut self, start: Id, end: Id, links: Links, length: usize, is_cycle: bool) {
        if !self.finds.admits(rank(links, is_cycle, length, 0)) {
            return;
        }
        let mut nodes = vec![end; 2 * length];
        for index in (1..nodes.len()).rev() {
            let Visit { put_on_by, put_off_by, .. } = self.visits[nodes[index]];
            nodes[index - 1] = if index % 2 == 1 { put_on_by } else { put_off_by }.into();
        }
        debug_assert_eq!(nodes[0], start);
        // A path that meets itself has a shorter chain inside it.
        if (1..nodes.len()).any(|index| nodes[..index].contains(&nodes[index])) {
            return;
        }
        let path = Path { nodes, is_cycle };
        let victims = path.victims(self.graph, self.breadth);
        let first = if is_cycle { path.nodes.iter().min() } else { victims.first() };
        if let Some(&first) = first.filter(|_| !victims.is_empty()) {
            self.finds.push(rank(links, is_cycle, length, first), (path, victims));
        }
    }
}
