//! One grid, turned upright, with what each cell is likely to hold.

use crate::cut::{Cutting, Look, cut, turned};
use crate::find::mesh::Mesh;
use crate::geometry::{area, bilinear};
use crate::network::{Guess, guess};
use crate::picture::Picture;
use crate::statistics::{best, mean, median, quantile, rank};
use crate::symbols::{Alphabet, BLANK, OTHER};
use crate::twins::{compare_twins, follow_twins};

/// So many inked cells decide which way is up.
const WITNESSES: usize = 16;
/// Digits lower than this, in cells, pass for pencil marks, so their cells are cut again…
const SMALL_TYPE: f32 = 0.33;
/// …with this much left out on each side, and then this much.
const CLOSER: [f32; 2] = [0.2, 0.29];

#[derive(Clone, Default)]
pub struct Cell {
    /// The likeliest digit, or 0.
    pub digit: u8,
    /// For 0 and each digit, how much less likely it is than that: the log of the ratio.
    pub costs: Vec<f32>,
    /// The probability that it shows something other than a blank or a digit of this grid.
    pub strange: f32,
    /// Whether it may hold more than was seen, as where the picture's edge cuts into it.
    pub is_unclear: bool,
    /// Log odds.
    pub handwritten: f32,
    pub height: f32,
    /// To the most alike of the cells with the same digit: near 1 in print.
    pub likeness: Option<f32>,
    pub look: Look,
}

impl Cell {
    /// The cost of the next likeliest reading.
    pub fn margin(&self) -> f32 {
        let others = self.costs.iter().enumerate().filter(|&(at, _)| at != usize::from(self.digit));
        others.map(|(_, &cost)| cost).fold(f32::MAX, f32::min)
    }
}

pub struct Sheet {
    pub mesh: Mesh,
    pub alphabet: Alphabet,
    pub cells: Vec<Cell>,
    /// The share of the cells that lie in cages.
    pub caged: f32,
}

impl Sheet {
    pub fn read(picture: &Picture, mut mesh: Mesh) -> Sheet {
        let look_at = |mesh: &Mesh, inset: f32| -> (Vec<Cutting>, Vec<Guess>) {
            let cuttings = cut(picture, mesh, inset);
            let guesses = cuttings.iter().map(|cutting| guess(&cutting.tile)).collect();
            (cuttings, guesses)
        };
        let (mut cuttings, mut guesses) = look_at(&mesh, 0.0);
        let turns = turns_to_upright(&cuttings, &guesses);
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            (cuttings, guesses) = look_at(&mesh, 0.0);
        }
        let caged = mean(guesses.iter().map(|guess| probability(guess.caged)));
        let mut smallest_print = 0.68;
        for (inset, small) in CLOSER.into_iter().zip([SMALL_TYPE, 1.3 * SMALL_TYPE]) {
            if caged > 0.5 || usual_height(&guesses, |_| true) >= small {
                break;
            }
            (cuttings, guesses) = look_at(&mesh, inset);
            // Pencil marks cannot be much smaller than small digits.
            smallest_print = 0.8;
        }
        discount_small_digits(&mut guesses, smallest_print);
        discount_glints(&cuttings, &mut guesses);

        let digits = 0..=mesh.size.min(16);
        let shares = |alphabet: Alphabet, guess: &Guess| -> Vec<f32> {
            digits.clone().map(|digit| guess.classes[alphabet.class(digit)].max(1e-9)).collect()
        };
        let fit = |&alphabet: &Alphabet| guesses.iter().flat_map(|it| shares(alphabet, it)).sum();
        let alphabet =
            best(Alphabet::for_size(mesh.size).iter().copied(), fit).expect("one or more");
        let cell = |(index, (cutting, guess)): (usize, (&Cutting, &Guess))| {
            let (shares, quad) = (shares(alphabet, guess), mesh.cell(index));
            let digit = best(digits.clone(), |&digit| shares[digit]).unwrap_or(0);
            Cell {
                digit: digit as u8,
                costs: shares.iter().map(|share| (shares[digit] / share).ln()).collect(),
                strange: 1.0 - shares.iter().sum::<f32>(),
                is_unclear: !picture
                    .contains(bilinear(&quad, 0.5, 0.5), -0.15 * area(&quad).sqrt()),
                handwritten: guess.handwritten,
                height: guess.height,
                likeness: None,
                look: cutting.look,
            }
        };
        let mut cells: Vec<Cell> = cuttings.iter().zip(&guesses).enumerate().map(cell).collect();
        follow_twins(&cuttings, &mut cells);
        compare_twins(&cuttings, &mut cells);
        suspect_writing(&mut cells);
        Sheet { mesh, alphabet, cells, caged }
    }

    /// The cells that hold a digit, with their numbers.
    pub fn digits(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells.iter().enumerate().filter(|(_, cell)| cell.digit > 0)
    }

    /// Whether it holds enough digits, and little else, to be a Sudoku.
    pub fn is_legible(&self) -> bool {
        let is_clear = |cell: &&Cell| cell.digit > 0 && cell.strange < 0.3 && cell.margin() > 2.0;
        let clear: Vec<u8> = self.cells.iter().filter(is_clear).map(|cell| cell.digit).collect();
        let inked = self.cells.iter().filter(|cell| cell.digit > 0 || cell.strange > 0.5).count();
        let strange = self.cells.iter().filter(|cell| cell.strange > 0.5).count();
        // Bars and stripes read as one digit over and over.
        clear.len() > self.mesh.size / 2
            && clear.iter().any(|&digit| digit != clear[0])
            && 2 * clear.len() > inked
            && 6 * strange <= inked
    }

    /// Whether it is a screenshot: square with the picture, and even but for compression.
    pub fn is_flat(&self) -> bool {
        let grain = median(self.cells.iter().map(|cell| cell.look.grain));
        let [a, b, c, d] = self.mesh.corners();
        let sides = [b - a, c - b, d - c, a - d].into_iter();
        let slant = mean(sides.map(|side| side.x.abs().min(side.y.abs()) / side.length()));
        // Discs behind the digits pass for grain, but not in every cell.
        let least = quantile(self.cells.iter().map(|cell| cell.look.grain), 0.1);
        (grain < 0.45 && slant < 0.015)
            || (grain < 4.0 && slant < 0.005)
            || (least < 1.0 && slant < 0.002)
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The rules cannot tell: a turned puzzle is as valid.
fn turns_to_upright(cuttings: &[Cutting], guesses: &[Guess]) -> usize {
    let clarity = |guess: &Guess| guess.classes[1..OTHER].iter().copied().fold(0.0, f32::max);
    let mut inked: Vec<usize> =
        (0..guesses.len()).filter(|&at| guesses[at].classes[BLANK] < 0.5).collect();
    if inked.len() < 3 || mean(inked.iter().map(|&at| clarity(&guesses[at]))) > 0.95 {
        return 0;
    }
    rank(&mut inked, |&at| cuttings[at].look.contrast);
    inked.truncate(WITNESSES);
    let mut tiles: Vec<_> = inked.iter().map(|&at| cuttings[at].tile).collect();
    let mut clarities = vec![mean(inked.iter().map(|&at| clarity(&guesses[at]))) + 0.03];
    for _ in 1..4 {
        tiles = tiles.iter().map(turned).collect();
        clarities.push(mean(tiles.iter().map(|tile| clarity(&guess(tile)))));
    }
    best(0..4, |&turns| clarities[turns]).unwrap_or(0)
}

fn usual_height(guesses: &[Guess], counts: fn(&Guess) -> bool) -> f32 {
    let inked = guesses.iter().filter(|guess| guess.classes[BLANK] < 0.2 && counts(guess));
    quantile(inked.map(|guess| guess.height), 0.7)
}

/// A lone pencil mark in the middle of a cell differs from a digit only in being smaller than the rest.
fn discount_small_digits(guesses: &mut [Guess], smallest_print: f32) {
    let of_all = usual_height(guesses, |_| true);
    let of_print = usual_height(guesses, |guess| guess.handwritten < -2.0).min(of_all);
    for guess in guesses {
        let (usual, smallest) =
            if guess.handwritten > -2.0 { (of_all, 0.52) } else { (of_print, smallest_print) };
        let is_mark = probability(50.0 * (smallest - guess.height / usual.max(0.1)));
        discount(guess, is_mark);
    }
}

/// A crease catches the light, and is faint and of the wrong sign for ink.
fn discount_glints(cuttings: &[Cutting], guesses: &mut [Guess]) {
    let depth = |Cutting { look, .. }: &Cutting| look.paper[0] - look.ink[0];
    let inked = cuttings.iter().zip(&*guesses).filter(|(_, guess)| guess.classes[BLANK] < 0.2);
    let usual = median(inked.map(|(cutting, _)| depth(cutting)));
    for (cutting, guess) in cuttings.iter().zip(guesses) {
        if depth(cutting) * usual < 0.0 && cutting.look.contrast < 0.4 * usual.abs() {
            discount(guess, 0.95);
        }
    }
}

fn discount(guess: &mut Guess, is_blank: f32) {
    guess.classes.iter_mut().for_each(|share| *share *= 1.0 - is_blank);
    guess.classes[BLANK] += is_blank;
}

/// An answer may have been taken for a pencil mark, and what shows through for an answer.
fn suspect_writing(cells: &mut [Cell]) {
    let digits = || cells.iter().filter(|cell| cell.digit > 0);
    let written = || digits().filter(|cell| cell.handwritten > 0.0);
    let strongest = quantile(digits().map(|cell| cell.look.contrast), 0.8);
    let pen = median(written().map(|cell| cell.look.contrast));
    let (has_answers, is_small) =
        (written().count() >= 3, median(written().map(|it| it.height)) < 0.48);
    for cell in cells {
        cell.is_unclear |= match cell.digit {
            0 => has_answers && cell.look.contrast > 0.6 * pen && (is_small || cell.margin() < 7.0),
            _ => cell.handwritten > 0.0 && cell.look.contrast < 0.25 * strongest,
        };
    }
}
