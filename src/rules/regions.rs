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
        for (at, &label) in labels.iter().flatten().take(sketch.blocks.len()).enumerate() {
            sketch.blocks[at] = label;
            sketch.note(&[Cell::new(at)], phrase!("region-name", number = u32::from(label) + 1));
        }
    }
}
