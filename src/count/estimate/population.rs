//! Estimates under any rules: a population of positions walks down the search tree together.
//!
//! At each level all children of the population are listed, and some are kept by lot. A child kept
//! with chance `p` stands for `1 / p` times as much as its parent, so the weights that reach
//! solutions add up to the count, on average. Unlike single walks, a population replaces its dead
//! ends. A level holds positions with about the same *room*, whatever their depth, because those
//! have about as many solutions: Chen's stratified form of Knuth's estimate.

use crate::count::random::Random;
use crate::grid::bits;
use crate::pace::{Pace, Spent};
use crate::solve::Explorer;

/// A member of the population, but for its position.
#[derive(Clone, Copy)]
struct Member {
    /// How many positions of its level it stands for.
    weight: f64,
    /// The need to branch on, and its options.
    need: usize,
    options: u32,
    /// In sixteenths, the sum of log₂ of the options of each need.
    room: u32,
}

/// The members of a level, and their positions end to end.
#[derive(Default)]
struct Level {
    members: Vec<Member>,
    positions: Vec<u32>,
}

pub struct Population {
    explorer: Explorer,
    root: Vec<u32>,
    cells: usize,
    /// The range of room that makes one level.
    step: u32,
    /// The levels still to come, the next one last.
    levels: Vec<Level>,
}

/// The result of one walk.
pub struct Walk {
    pub solutions: f64,
    /// Whether every child was kept, which makes it the count itself.
    pub is_whole: bool,
}

impl Population {
    pub fn new(explorer: Explorer) -> Population {
        let (root, cells) = (explorer.position().into(), explorer.candidates().len());
        let mut population = Population { root, explorer, cells, step: 1, levels: Vec::new() };
        let open = population.explorer.open_options().take(cells).filter(|&it| it != 0).count();
        population.step += population.member(1.0).room / (open as u32 + 1);
        population
    }

    /// The most members for which eight levels fit in 32 MB.
    pub fn most_members(&self) -> usize {
        (1 << 20) / self.root.len()
    }

    pub async fn walk(
        &mut self,
        size: usize,
        random: &mut Random,
        pace: &Pace,
    ) -> Result<Walk, Spent> {
        let mut walk = Walk { solutions: 0.0, is_whole: true };
        self.explorer.go_to(&self.root);
        let levels = self.member(1.0).room / self.step + 1;
        self.levels = (0..levels).map(|_| Level::default()).collect();
        self.admit(1.0, &mut walk);
        while let Some(level) = self.levels.pop() {
            let chances = chances(&level.members, size);
            // One draw, and then even steps: each child has its chance, and the number kept is fixed.
            let mut ticket = random.fraction();
            let positions = level.positions.chunks(self.root.len());
            for ((member, position), chance) in level.members.iter().zip(positions).zip(chances) {
                walk.is_whole &= chance == 1.0;
                for option in bits(member.options) {
                    ticket += chance;
                    if ticket < 1.0 {
                        continue;
                    }
                    ticket -= 1.0;
                    self.explorer.go_to(position);
                    if self.explorer.choose(member.need, option) {
                        self.admit(member.weight / chance, &mut walk);
                    }
                }
                let nodes = self.explorer.take_nodes();
                pace.pay(nodes)?;
                pace.worked(nodes).await;
            }
        }
        Ok(walk)
    }

    /// Adds the explorer's position to the level for its room, or to the solutions.
    fn admit(&mut self, weight: f64, walk: &mut Walk) {
        let member = self.member(weight);
        if member.options == 0 {
            walk.solutions += weight;
            return;
        }
        if self.levels.is_empty() {
            self.levels.push(Level::default());
        }
        let at = ((member.room / self.step) as usize).min(self.levels.len() - 1);
        self.levels[at].members.push(member);
        self.levels[at].positions.extend_from_slice(self.explorer.position());
    }

    fn member(&self, weight: f64) -> Member {
        /// In sixteenths, log₂ of each number of options.
        const LOGS: [u8; 33] = [
            0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65, 67, 68, 69, 70,
            71, 72, 73, 74, 75, 76, 77, 78, 79, 79, 80,
        ];
        let (mut member, mut fewest) = (Member { weight, need: 0, options: 0, room: 0 }, u32::MAX);
        for (need, options) in self.explorer.open_options().enumerate() {
            let count = options.count_ones();
            member.room += u32::from(LOGS[count as usize]);
            // Positions that fill much the same cells are more alike, which narrows the interval.
            if count > 0 && count < fewest && (need < self.cells || count == 2) {
                (fewest, member.need, member.options) = (count, need, options);
            }
        }
        member
    }
}

/// For each member the chance of each of its children, such that about `size` are kept. A child's
/// chance grows with the solutions that it may stand for.
fn chances(members: &[Member], size: usize) -> Vec<f64> {
    let children = |member: &Member| f64::from(member.options.count_ones());
    if members.iter().map(children).sum::<f64>() <= size as f64 {
        return vec![1.0; members.len()];
    }
    let heaviest = members.iter().map(|member| member.weight).fold(0.0, f64::max);
    let roomiest = members.iter().map(|member| member.room).max().unwrap_or(0);
    let promise = |it: &Member| it.weight / heaviest * halved(roomiest - it.room) / children(it);
    let promises: Vec<f64> = members.iter().map(promise).collect();
    // No chance is above 1, and what is cut off there goes to the others.
    let mut scale = 0.0;
    for _ in 0..4 {
        let (mut certain, mut others) = (0.0, 0.0);
        for (member, promise) in members.iter().zip(&promises) {
            if promise * scale >= 1.0 {
                certain += children(member);
            } else {
                others += promise * children(member);
            }
        }
        scale = f64::max(scale, (size as f64 - certain) / others);
    }
    promises.iter().map(|promise| f64::min(promise * scale, 1.0)).collect()
}

/// The share of the solutions that is left to a position with so much less room. Any positive
/// number keeps the mean right; this one uses no library function, so it is the same everywhere.
fn halved(less_room: u32) -> f64 {
    const ROOM_PER_HALF: u32 = 192;
    let (halves, rest) = ((less_room / ROOM_PER_HALF).min(40), less_room % ROOM_PER_HALF);
    (1.0 - f64::from(rest) / f64::from(2 * ROOM_PER_HALF)) / (1u64 << halves) as f64
}
