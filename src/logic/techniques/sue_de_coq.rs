//! Sue de Coq: cells where a box meets a line, with further cells of each, have just as many digits
//! to share out as there are cells. Each digit is then used, in the box or in the line.

use super::prelude::*;

pub const NAME: Name = name!("Sue de Coq", "technique-sue-de-coq");

/// Some cells of a unit, and their digits.
#[derive(Clone, Copy)]
struct Part {
    unit: usize,
    cells: Cells,
    digits: DigitSet,
}

pub fn find(board: &Board, seeker: &mut Seeker) -> Flow {
    let geometry = board.geometry;
    let mut finds = Simplest::new(seeker.breadth);
    let open = |unit| board.open & geometry.unit(unit);
    for (block, line) in
        geometry.boxes().flat_map(|it| geometry.lines().map(move |line| (it, line)))
    {
        for core in parts(board, line, open(block) & open(line)) {
            let spare = core.digits.len().saturating_sub(core.cells.len());
            if core.cells.len() < 2 || spare < 2 {
                continue;
            }
            // How many of the core's digits a wing takes up: its cells, less its other digits.
            let takes = |it: &Part| it.cells.len().saturating_sub((it.digits - core.digits).len());
            let [in_line, in_box] = [line, block].map(|unit| {
                let mut wings = parts(board, unit, open(unit) - core.cells);
                wings.retain(|wing| (1..spare).contains(&takes(wing)));
                wings
            });
            for (a, b) in in_line.iter().flat_map(|a| in_box.iter().map(move |b| (*a, *b))) {
                let is_apart =
                    !a.cells.meets(b.cells) && (a.digits & b.digits & core.digits).is_empty();
                if is_apart && takes(&a) + takes(&b) == spare {
                    let lost = |own: Part, other: Part| {
                        let digits = own.digits | (core.digits - other.digits);
                        board.among(open(own.unit) - core.cells - own.cells, digits)
                    };
                    let cells = (core.cells | a.cells | b.cells).len();
                    let victims = [lost(a, b), lost(b, a)].concat();
                    finds.push((cells as u8 - 4, 0), NAME, victims, [core, a, b]);
                }
            }
        }
    }
    finds.offer(seeker, &|&parts, proof| tell(proof, parts))
}

/// Every subset of `cells`.
fn parts(board: &Board, unit: usize, cells: Cells) -> Vec<Part> {
    let mut parts = vec![Part { unit, cells: Cells::EMPTY, digits: DigitSet::EMPTY }];
    for cell in cells {
        for index in 0..parts.len() {
            let Part { cells, digits, .. } = parts[index];
            parts.push(Part {
                unit,
                cells: cells | Cells::only(cell),
                digits: digits | board.of(cell),
            });
        }
    }
    parts
}

fn tell(proof: &mut Proof, [core, a, b]: [Part; 3]) -> Phrase {
    let cells = core.cells | a.cells | b.cells;
    proof.mark(core.cells | b.cells, b.digits, Role::Fin);
    proof.use_cells(cells);
    [a, b].iter().for_each(|wing| proof.show_unit(wing.unit));
    proof.look(phrase!("look-at-crossing", units = proof.units([a.unit, b.unit])));
    let once = |digits, cells: Cells| {
        phrase!("step-share", digits = proof.digits(digits), cells = proof.cells(cells))
    };
    let mut shares =
        vec![once(a.digits, core.cells | a.cells), once(b.digits, core.cells | b.cells)];
    let rest = core.digits - a.digits - b.digits;
    shares.extend((!rest.is_empty()).then(|| once(rest, core.cells)));
    proof.so(phrase!("step-sue-de-coq", cells = proof.cells(cells), shares, count = cells.len()))
}
