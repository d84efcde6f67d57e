//! Chains of inferences between candidates.
//!
//! Two candidates are *rivals* when they cannot both be true: that is a weak link. They are
//! *partners* when they are the only two of a choice, so that one must be true: a strong link.

pub(super) mod alternating;
mod cases;
pub(super) mod forcing;
pub(super) mod graph;
mod length;
pub(super) mod nested;
pub(super) mod nice;
pub(super) mod path;
pub(super) mod tree;
