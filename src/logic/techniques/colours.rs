//! Colouring: where units with two places for a digit join up, those places fall into two colours.
//! One colour holds the digit everywhere, and the other nowhere.

use super::prelude::*;

pub const SIMPLE: [Name; 2] = [
    name!("Simple Colors Trap", "technique-simple-colors-trap"),
    name!("Simple Colors Wrap", "technique-simple-colors-wrap"),
];
pub const MULTI: [Name; 2] = [
    name!("Multi-Colors Type 1", "technique-multi-colors-type-1"),
    name!("Multi-Colors Type 2", "technique-multi-colors-type-2"),
];

struct Cluster {
    digit: Digit,
    colours: [Cells; 2],
    /// Per colour, the digit's places that see it.
    seen: [Cells; 2],
    /// The units that coloured it, each with the place that had its colour already and the other.
    links: Vec<(usize, Cell, Cell)>,
}

fn clusters(board: &Board, digit: Digit) -> Vec<Cluster> {
    let (geometry, places) = (board.geometry, board.places(digit));
    let (mut clusters, mut left) = (Vec::new(), places);
    while let Some(start) = left.first() {
        left.remove(start);
        let (mut colours, mut links) = ([Cells::EMPTY; 2], Vec::new());
        let mut waiting = vec![(start, 0)];
        while let Some((cell, colour)) = waiting.pop() {
            colours[colour].insert(cell);
            for unit in geometry.units_of(cell) {
                let other = (board.places_in(unit, digit) - Cells::only(cell)).single();
                if let Some(other) = other.filter(|&it| left.contains(it)) {
                    left.remove(other);
                    links.push((unit, cell, other));
                    waiting.push((other, 1 - colour));
                }
            }
        }
        if !links.is_empty() {
            let seen = colours.map(|cells| geometry.seeing_any(cells) & places);
            clusters.push(Cluster { digit, colours, seen, links });
        }
    }
    clusters
}

impl Cluster {
    /// Draws it with `colour` in the first role, and says what the two colours are.
    fn tell(&self, proof: &mut Proof, colour: usize, roles: [Role; 2]) -> Phrase {
        let (digit, [first, second]) =
            (self.digit, [colour, 1 - colour].map(|it| self.colours[it]));
        proof.mark(first, DigitSet::only(digit), roles[0]);
        proof.mark(second, DigitSet::only(digit), roles[1]);
        for &(unit, from, to) in &self.links {
            proof.rely_on(Choice::Unit(unit, digit));
            proof.link(Candidate { cell: from, digit }, Candidate { cell: to, digit }, true);
        }
        let (a_digit, first, second) = (proof.a(digit), proof.cells(first), proof.cells(second));
        proof.look(phrase!("look-at-two-places", a_digit = &a_digit));
        phrase!("step-colours", a_digit, first, second)
    }

    /// Draws and says that a cell of `own` sees one of `others`.
    fn clash(&self, board: &Board, proof: &mut Proof, own: Cells, others: Cells) -> Phrase {
        let partner = |cell| Some([cell, (board.geometry.peers(cell) & others).first()?]);
        let cells = own.into_iter().find_map(partner).expect("the colours see each other");
        let [from, to] = cells.map(|cell| Candidate { cell, digit: self.digit });
        proof.link(from, to, false);
        phrase!("step-sees", first = proof.cell(from.cell), second = proof.cell(to.cell))
    }

    fn removing(&self, board: &Board, cells: Cells, name: Name) -> Deduction {
        Deduction::removing(board.among(cells, DigitSet::only(self.digit))).named(name)
    }
}

pub fn simple(board: &Board, seeker: &mut Seeker) -> Flow {
    for cluster in board.geometry.digits().flat_map(|digit| clusters(board, digit)) {
        let Cluster { colours, seen, .. } = cluster;
        for colour in (0..2).filter(|&it| seen[it].meets(colours[it])) {
            seeker.offer(cluster.removing(board, colours[colour], SIMPLE[1]), &|proof| {
                let both = cluster.tell(proof, colour, [Role::Off, Role::On]);
                let clash = cluster.clash(board, proof, colours[colour], colours[colour]);
                proof.so_after(vec![both, phrase!("step-colour-wrap", clash)])
            })?;
        }
        let trapped = (seen[0] & seen[1]) - colours[0] - colours[1];
        seeker.offer(cluster.removing(board, trapped, SIMPLE[0]), &|proof| {
            let both = cluster.tell(proof, 0, [Role::Off, Role::On]);
            proof.so_after(vec![both, phrase!("step-colour-trap")])
        })?;
    }
    GO_ON
}

pub fn multi(board: &Board, seeker: &mut Seeker) -> Flow {
    for digit in board.geometry.digits() {
        let clusters = clusters(board, digit);
        for (index, a) in clusters.iter().enumerate() {
            for (other, b) in clusters.iter().enumerate().filter(|it| it.0 != index) {
                for own in 0..2 {
                    match b.colours.map(|cells| a.seen[own].meets(cells)) {
                        [true, true] => sees_both(board, seeker, (a, own), b)?,
                        [false, false] => {}
                        _ if other < index => {}
                        [_, second] => sees_one(board, seeker, (a, own), (b, second.into()))?,
                    }
                }
            }
        }
    }
    GO_ON
}

/// Two colours that see each other cannot both be true, so one of their opposites is.
fn sees_one(
    board: &Board,
    seeker: &mut Seeker,
    (a, own): (&Cluster, usize),
    (b, seen): (&Cluster, usize),
) -> Flow {
    let victims = a.seen[1 - own] & b.seen[1 - seen];
    seeker.offer(a.removing(board, victims, MULTI[0]), &|proof| {
        let first = a.tell(proof, own, [Role::On, Role::Off]);
        let second = b.tell(proof, seen, [Role::Off, Role::On]);
        let clash = a.clash(board, proof, a.colours[own], b.colours[seen]);
        proof.so_after(vec![first, second, phrase!("step-colours-meet", clash)])
    })
}

fn sees_both(board: &Board, seeker: &mut Seeker, (a, own): (&Cluster, usize), b: &Cluster) -> Flow {
    seeker.offer(a.removing(board, a.colours[own], MULTI[1]), &|proof| {
        let first = a.tell(proof, own, [Role::Off, Role::On]);
        let second = b.tell(proof, 0, [Role::Base, Role::Fin]);
        let clashes = Vec::from(b.colours.map(|it| a.clash(board, proof, a.colours[own], it)));
        proof.so_after(vec![first, second, phrase!("step-colour-sees-both", clashes)])
    })
}
