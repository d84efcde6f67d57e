//! Cells at the same place in their boxes differ.

use crate::grid::BoxShape;
use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "disjointGroups",
    form: Form::Flag,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-disjoint-groups"),
        meaning: || phrase!("rule-disjoint-groups-meaning"),
    },
    constrain: |_, draft| {
        let groups = draft.checked_box_shape().map_or(Vec::new(), BoxShape::disjoint_groups);
        for (number, cells) in groups.into_iter().enumerate() {
            let naming = |number| phrase!("disjoint-group", number);
            draft.further_units.push(Unit { kind: UnitKind::Other, number, cells, naming });
        }
    },
    iss: "DisjointSets",
    fpuzzles: "disjointgroups",
    talk: "disjoint group set same position respective different multiple",
    #[cfg(test)]
    checker: Checker::of(|it| differ(it.digits)).over(|_, scene| {
        let (rows, columns) = scene.shape;
        let group = |at| {
            scene
                .cells(|row, column| (row % rows, column % columns) == (at / columns, at % columns))
        };
        (0..scene.size).map(group).collect()
    }),
    ..ClueRule::USUAL
};
