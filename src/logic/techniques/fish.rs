//! Fish: in some lines (the base), a digit fits only where as many lines (the cover) cross them.
//! Places in the base that the cover misses are fins.

use super::combinations::Masks;
use super::prelude::*;

pub const X_WING: Name = name!("X-Wing", "technique-x-wing");
pub const SWORDFISH: Name = name!("Swordfish", "technique-swordfish");
pub const JELLYFISH: Name = name!("Jellyfish", "technique-jellyfish");
/// Per size: with fins, and so sparse that it would collapse without them.
pub const FINNED: [[Name; 2]; 3] = [
    [
        name!("Finned X-Wing", "technique-finned-x-wing"),
        name!("Sashimi X-Wing", "technique-sashimi-x-wing"),
    ],
    [
        name!("Finned Swordfish", "technique-finned-swordfish"),
        name!("Sashimi Swordfish", "technique-sashimi-swordfish"),
    ],
    [
        name!("Finned Jellyfish", "technique-finned-jellyfish"),
        name!("Sashimi Jellyfish", "technique-sashimi-jellyfish"),
    ],
];

/// A cell that sees all the fins shares their box, so they lie in few lines beside its own.
const FIN_LINES: usize = 2;

pub fn plain<const W: usize>(board: &Board<W>, seeker: &mut Seeker, count: usize) -> Flow {
    let mut offer = |fish: Fish| fish.offer(board, seeker);
    board.geometry.digits().try_for_each(|digit| each_base(board, digit, count, count, &mut offer))
}

pub async fn finned<const W: usize>(
    board: &Board<'_, W>,
    seeker: &mut Seeker<'_>,
    count: usize,
) -> Flow {
    for digit in board.geometry.digits() {
        let mut covers = 0;
        each_base(board, digit, count, count + FIN_LINES, &mut |fish| {
            // Each proper subset of the crossing lines that has the right size is a cover.
            let mut cover = fish.cover;
            while cover != 0 {
                cover = (cover - 1) & fish.cover;
                if cover.count_ones() as usize == count {
                    covers += 1;
                    Fish { cover, ..fish }.offer(board, seeker)?;
                }
            }
            GO_ON
        })?;
        seeker.pace.worked(covers / 8).await;
    }
    GO_ON
}

/// `base` and `cover` are masks of lines, counted from the units `first_base` and `first_cover`.
#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    first_base: usize,
    base: u32,
    first_cover: usize,
    cover: u32,
}

/// Visits each `count` parallel lines where a digit's places lie in at most `width` crossing ones.
fn each_base<const W: usize>(
    board: &Board<W>,
    digit: Digit,
    count: usize,
    width: usize,
    visit: &mut dyn FnMut(Fish) -> Flow,
) -> Flow {
    for [lines, crossing] in board.geometry.squares().flat_map(|square| square.directions()) {
        let (first_base, first_cover) = (lines.start, crossing.start);
        let masks = Masks::new(lines.map(|line| board.spots(line)[digit.index()]), width);
        masks.choose(count, &mut |base, cover| {
            visit(Fish { digit, first_base, base, first_cover, cover })
        })?;
    }
    GO_ON
}

impl Fish {
    fn base_lines(self) -> impl Iterator<Item = usize> {
        ones(self.base).map(move |line| self.first_base + line)
    }

    fn cover_lines(self) -> impl Iterator<Item = usize> {
        ones(self.cover).map(move |line| self.first_cover + line)
    }

    fn offer<const W: usize>(self, board: &Board<W>, seeker: &mut Seeker) -> Flow {
        let add = |cells: Cells<W>, line| cells | board.places_in(line, self.digit);
        let base = self.base_lines().fold(Cells::EMPTY, add);
        let cover = self.cover_lines().fold(Cells::EMPTY, add);
        let fins = base - cover;
        let victims = board.geometry.seeing_all(fins, cover - base);
        if victims.is_empty() {
            return GO_ON;
        }
        let covered = |line| (board.spots(line)[self.digit.index()] & self.cover).count_ones();
        let name = match self.base_lines().map(covered).min() {
            Some(0) => return GO_ON,
            Some(1) => FINNED[self.base.count_ones() as usize - 2][1],
            _ => seeker.name,
        };
        let eliminations = board.among(victims, DigitSet::only(self.digit));
        seeker.offer(Deduction::removing(eliminations).named(name), &|proof| self.tell(proof, fins))
    }

    fn tell<const W: usize>(self, proof: &mut Proof, fins: Cells<W>) -> Phrase {
        proof.mark(fins, DigitSet::only(self.digit), Role::Fin);
        self.base_lines().for_each(|line| proof.use_unit(line, DigitSet::only(self.digit)));
        self.cover_lines().for_each(|line| proof.show_unit(line));
        proof.look_at_digit(self.digit, self.base_lines());
        let (base, cover) = (proof.units(self.base_lines()), proof.units(self.cover_lines()));
        let a_digit = proof.a(self.digit);
        let lines = if self.first_cover < self.first_base { "rows" } else { "columns" };
        proof.so(if fins.is_empty() {
            phrase!("step-fish", base, a_digit, cover, lines)
        } else {
            let (fins, digit) = (proof.cells(fins), proof.digit(self.digit));
            phrase!("step-finned-fish", base, a_digit, cover, lines, fins, digit)
        })
    }
}
