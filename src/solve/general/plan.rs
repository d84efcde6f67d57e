//! What a search works out from the rules alone.

use super::geometry::Geometry;
#[cfg(feature = "full")]
use super::propagate::Filters;
use super::propagate::Propagators;
use crate::constraint::Layout;

/// A copy is cheap, so one plan serves many searches under the same rules.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(super) geometry: Geometry,
    pub(super) rules: Propagators,
    /// Only the search that learns has them.
    #[cfg(feature = "full")]
    pub(super) filters: Option<Filters>,
}

impl Plan {
    pub fn new(layout: &Layout) -> Plan {
        let geometry = Geometry::new(layout);
        Plan {
            rules: Propagators::new(layout),
            #[cfg(feature = "full")]
            filters: needs_full(layout).then(|| Filters::new(layout, &geometry)),
            geometry,
        }
    }
}

/// Whether these rules take the search that learns, which comes with the `full` feature. The choice
/// rests on the rules alone, so that every build finds the same solutions in the same order.
pub(crate) fn needs_full(layout: &Layout) -> bool {
    layout.size > 9 || !layout.has_boxes_only()
}
