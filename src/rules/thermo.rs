//! Thermometers: digits rise from the bulb, by steps of any size. Each branch is its own path.

use super::prelude::*;
use crate::constraint::Relation;

const MOST: usize = 1000;

pub(super) struct Thermo;

impl Rule for Thermo {
    type Value = Vec<Vec<Cell>>;
    const KEY: &str = "thermo";

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        json.list(Self::KEY, |path| path.cells())
    }

    fn read_fpuzzles(paths: &mut Self::Value, entry: &Entry) -> Result<Reading, Error> {
        if entry.key != "thermometer" {
            return Ok(Reading::NotMine);
        }
        paths.extend(entry.lines()?);
        Ok(Reading::Taken)
    }

    fn constrain(paths: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        check_count(paths.len(), MOST, || phrase!("thermos"))?;
        let rises = Relation::new(draft.board.size, |earlier, later| earlier < later);
        for (number, cells) in (1usize..).zip(paths) {
            let name = &|| phrase!("thermo-name", number);
            let group = Group { board: &draft.board, cells, name };
            group.check_cells()?;
            group.check_can_differ()?;
            draft.begin(Clue { number, cells: cells.clone(), value: 0, wording });
            draft.require(Kind::Pair(rises.clone()), cells.clone());
        }
        Ok(())
    }

    fn draw(paths: &Self::Value, sketch: &mut Sketch) {
        for (number, cells) in (1..=MOST).zip(paths) {
            let cells = sketch.on_board(cells);
            for (place, &cell) in (1usize..).zip(&cells) {
                sketch.note(&[cell], phrase!("thermo-note", number, place, count = cells.len()));
            }
            sketch.shapes.extend(cells.first().copied().map(Shape::Disc));
            sketch.shapes.push(Shape::Band(cells));
        }
    }
}

fn wording(path: &Clue, board: &BoardShape) -> ClueWords {
    let [bulb, tip] = [0, path.cells.len() - 1].map(|at| board.name(path.cells[at]));
    ClueWords {
        name: phrase!("thermo-name", number = path.number),
        title: phrase!("thermo-title", bulb, tip),
        meaning: phrase!("thermo-meaning"),
        blame: None,
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for Thermo {
        fn checks(paths: &Self::Value, _: usize) -> Vec<Check> {
            let rises = |digits: &[u8]| {
                digits.iter().filter(|&&digit| digit != 0).is_sorted_by(|a, b| a < b)
            };
            paths.iter().map(|cells| Check::Passes(cells.clone(), Box::new(rises))).collect()
        }

        fn sample(sample: &mut Sample) -> Self::Value {
            let count = if sample.one_in(4) { sample.below(2 * sample.size) } else { 0 };
            (0..count).map(|_| sample.walk(sample.size, |a, b| a < b)).collect()
        }

        fn mirrored(paths: &Self::Value, mirror: Mirror) -> Self::Value {
            paths.iter().map(|cells| mirror.cells(cells)).collect()
        }
    }
}
