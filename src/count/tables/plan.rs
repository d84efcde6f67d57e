//! What is worked out once for a grid: its trios, and the ways to fill each box.

use super::trios::{FIGURES, Lines, Spreads, Trio, Trios, digits_in};
use super::twins::Twins;
use crate::grid::bits;
use crate::pace::{Pace, Spent};

/// The steps of a plain loop, or the operations on lanes, that take as long as a node.
pub const STEPS_PER_NODE: usize = 1024;

/// The three stacks, by their part in the sum.
pub const OUTER: usize = 0;
pub const INNER: usize = 1;
pub const ACROSS: usize = 2;

pub struct Plan {
    /// The trios of each stack's columns.
    pub stacks: [Trios; 3],
    pub bands: [Band; 3],
    pub twins: Twins,
}

pub struct Band {
    /// By stack, and by the spread of that box's columns: the spreads of its rows that fit.
    pub fillings: [Vec<Vec<u16>>; 3],
    /// By the spread of the outer box's rows: those of the two other boxes that make a trio.
    pub partners: Vec<Vec<[u16; 2]>>,
    /// By stack: how many spreads that box's rows have.
    pub row_spreads: [usize; 3],
}

/// The candidates of a box, by row and column.
type Cells = [[u32; 3]; 3];

impl Plan {
    /// `cells` has the candidates of the grid.
    pub async fn new(mut cells: [u32; 81], pace: &Pace) -> Result<Plan, Spent> {
        let twins = Twins::gather(&mut cells);
        let mut boxes: [[Cells; 3]; 3] = three(|band| {
            three(|stack| three(|row| three(|at| cells[27 * band + 9 * row + 3 * stack + at])))
        });
        let (mut stacks, mut bands) = (Vec::new(), Vec::new());
        for line in 0..3 {
            stacks.push(Trios::new(three(|band| by_rows(transposed(boxes[band][line])))));
            bands.push(Trios::new(three(|stack| by_rows(boxes[line][stack]))));
            work(pace, 32 * (stacks[line].list.len() + bands[line].list.len())).await?;
        }
        // The grid may as well be read down as across.
        let terms = |trios: &[Trios]| trios.iter().map(|it| it.list.len() as u64).product::<u64>();
        if terms(&bands) < terms(&stacks) {
            boxes = transposed(boxes).map(|band| band.map(transposed));
            std::mem::swap(&mut stacks, &mut bands);
        }
        // The tables leave one stack out, so that should be the largest.
        let mut order = [0, 1, 2];
        order.sort_by_key(|&stack| stacks[stack].list.len());
        order.swap(OUTER, INNER);

        let mut planned = Vec::new();
        for (band, rows) in bands.iter().enumerate() {
            let mut fillings = three(|_| Vec::new());
            for (fillings, stack) in fillings.iter_mut().zip(order) {
                let fill = |&columns: &Lines| fill(boxes[band][stack], columns, &rows.boxes[stack]);
                fillings.extend(stacks[stack].boxes[band].list.iter().map(fill));
                work(pace, 512 * fillings.len()).await?;
            }
            let row_spreads = order.map(|stack| rows.boxes[stack].list.len());
            let mut partners = vec![Vec::new(); row_spreads[OUTER]];
            for [outer, inner, across] in rows.list.iter().map(|it: &Trio| order.map(|at| it[at])) {
                partners[usize::from(outer)].push([inner, across]);
            }
            planned.push(Band { fillings, partners, row_spreads });
        }
        let Ok(bands) = planned.try_into() else { unreachable!("a grid has three bands") };
        Ok(Plan { stacks: order.map(|stack| stacks[stack].clone()), bands, twins })
    }
}

/// Pays for so many steps, and pauses if the slice is over.
pub async fn work(pace: &Pace, steps: usize) -> Result<(), Spent> {
    let nodes = steps.div_ceil(STEPS_PER_NODE) as u64;
    pace.pay(nodes)?;
    pace.worked(nodes).await;
    Ok(())
}

/// The spreads of the rows that, with this spread of the columns, fill a box from its candidates.
fn fill(cells: Cells, columns: Lines, rows: &Spreads) -> Vec<u16> {
    // For each column, what each order of its digits adds to the code of the rows.
    let [left, middle, right] = three(|column| {
        let digits = digits_in(columns, column);
        let mut orders = Vec::with_capacity(6);
        for second in bits(digits & cells[1][column]) {
            for third in bits(digits & cells[2][column] & !(1 << second)) {
                if digits & cells[0][column] & !(1 << second | 1 << third) != 0 {
                    orders.push(FIGURES[second] + 2 * FIGURES[third]);
                }
            }
        }
        orders
    });
    let mut fillings = Vec::with_capacity(left.len() * middle.len() * right.len());
    for left in &left {
        for middle in &middle {
            fillings.extend(right.iter().filter_map(|right| rows.number(left + middle + right)));
        }
    }
    fillings
}

fn by_rows(cells: Cells) -> Lines {
    cells.iter().rev().fold(0, |lines, [a, b, c]| lines << 9 | a | b | c)
}

fn transposed<T: Copy>(square: [[T; 3]; 3]) -> [[T; 3]; 3] {
    three(|row| three(|column| square[column][row]))
}

fn three<T>(make: impl FnMut(usize) -> T) -> [T; 3] {
    std::array::from_fn(make)
}
