//! Jigsaw: cells with the same number hold every digit once, in place of the boxes.

use super::prelude::*;

pub(super) struct Regions;

impl Rule for Regions {
    type Value = Option<Vec<u16>>;
    const KEY: &str = "regions";

    fn read(json: &dyn Json) -> Result<Self::Value, Error> {
        json.list(Self::KEY, |label| label.number(|| phrase!("region-label"))).map(Some)
    }

    fn constrain(labels: &Self::Value, draft: &mut Draft) -> Result<(), Error> {
        let (labels, board) = (labels.as_deref().unwrap_or_default(), &draft.board);
        if labels.len() != board.slots() {
            let (count, cells) = (labels.len(), board.slots());
            return Err(Error::invalid(phrase!("regions-miscount", count, cells)));
        }
        let mut regions: Vec<Vec<Cell>> = Vec::with_capacity(board.size);
        for cell in board.cells() {
            match regions.iter_mut().find(|it| labels[it[0].index()] == labels[cell.index()]) {
                Some(region) => region.push(cell),
                None => regions.push(vec![cell]),
            }
        }
        for (number, cells) in regions.into_iter().enumerate() {
            Group { board, cells: &cells, name: &|| phrase!("region-some") }.check_is_unit()?;
            let naming = |number| phrase!("region-name", number);
            draft.regions.push(Unit { kind: UnitKind::Region, number, cells, naming });
        }
        Ok(())
    }

    fn draw(labels: &Self::Value, sketch: &mut Sketch) {
        sketch.has_regions = true;
        for (at, &label) in labels.iter().flatten().take(sketch.blocks.len()).enumerate() {
            sketch.blocks[at] = label;
            sketch.note(&[Cell::new(at)], phrase!("region-name", number = u32::from(label) + 1));
        }
    }
}

#[cfg(test)]
mod trial {
    use super::*;
    use crate::rules::trial::*;

    impl Trial for Regions {
        fn checks(labels: &Self::Value, size: usize) -> Vec<Check> {
            let Some(labels) = labels else { return Vec::new() };
            let region =
                |&label| cells_where(size, |row, column| labels[row * size + column] == label);
            let different: std::collections::BTreeSet<_> = labels.iter().collect();
            different.into_iter().map(region).map(Check::Block).collect()
        }

        /// Each region takes, of every digit, the cell in its row or one that has changed places.
        fn sample(sample: &mut Sample) -> Self::Value {
            let size = sample.size;
            sample.one_in(5).then(|| {
                let mut labels: Vec<u16> =
                    (0..size * size).map(|at| (at / size * 7) as u16).collect();
                for digit in (1..=size as u8).cycle().take(size * size / 2) {
                    labels.swap(sample.cell_with(digit).index(), sample.cell_with(digit).index());
                }
                labels
            })
        }

        fn mirrored(labels: &Self::Value, mirror: Mirror) -> Self::Value {
            labels.as_deref().map(|labels| mirror.table(labels))
        }
    }
}
