//! Further groups of cells that hold every digit once, as in Windoku. They may overlap.

use super::prelude::*;
use crate::grid::BoxShape;
use crate::words::Phrase;

const MOST: usize = 100;

pub(super) struct ExtraRegions;

impl Rule for ExtraRegions {
    type Value = Vec<Vec<Cell>>;
    const KEY: &str = "extraRegions";

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        json.list(Self::KEY, |region| region.cells())
    }

    fn constrain(regions: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        check_count(regions.len(), MOST, &|| phrase!("extra-regions"))?;
        for (number, cells) in regions.iter().cloned().enumerate() {
            let group = Group { board: &draft.board, cells: &cells, name: &|| naming(number + 1) };
            group.check_cells()?;
            group.check_is_unit()?;
            draft.further_units.push(Unit { kind: UnitKind::Other, number, cells, naming });
        }
        Ok(())
    }

    fn draw(regions: &Self::Value, sketch: &mut Sketch) {
        let disjoint =
            BoxShape::usual(sketch.board.size).map_or(Vec::new(), BoxShape::disjoint_groups);
        let has_disjoint = !disjoint.is_empty() && disjoint.iter().all(|it| regions.contains(it));
        for (number, cells) in (1..=MOST).zip(regions) {
            let cells = sketch.on_board(cells);
            sketch.note(&cells, naming(number));
            // Those cover the board, and shading would tell nothing.
            let is_disjoint = has_disjoint && disjoint.contains(&cells);
            sketch.shapes.extend((!is_disjoint).then_some(Shape::Area(cells)));
        }
        sketch.captions.extend(
            has_disjoint.then(|| phrase!("clue-caption", kind = phrase!("rule-disjoint-groups"))),
        );
    }
}

fn naming(number: usize) -> Phrase {
    phrase!("extra-region-name", number)
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for ExtraRegions {
        fn checks(regions: &Self::Value, _: usize) -> Vec<Check> {
            regions.iter().cloned().map(Check::Differ).collect()
        }

        fn sample(sample: &mut Sample) -> Self::Value {
            let (count, digits) =
                (sample.pick(&[0, 0, 0, 0, 0, 0, 1, 2, 4]), 1..=sample.size as u8);
            (0..count)
                .map(|_| digits.clone().map(|digit| sample.cell_with(digit)).collect())
                .collect()
        }

        fn mirrored(regions: &Self::Value, mirror: Mirror) -> Self::Value {
            regions.iter().map(|cells| mirror.cells(cells)).collect()
        }
    }
}
