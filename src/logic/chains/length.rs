//! What the scale charges for the length of a chain.

use crate::logic::deduction::Tenths;

/// What the length of a chain adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24, …
/// that its number of nodes, less two, exceeds.
pub(super) fn surcharge(nodes: usize) -> Tenths {
    let limit = |tenths: &Tenths| [4, 6][usize::from(tenths % 2)] << (tenths / 2);
    (0..).take_while(|tenths| nodes > limit(tenths) + 2).count() as Tenths
}

#[test]
fn length_is_charged_as_on_the_scale() {
    let nodes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35, 50, 51, 66, 67];
    assert_eq!(nodes.map(surcharge), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]);
}
