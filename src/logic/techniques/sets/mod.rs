//! Almost locked sets: some cells of a unit with one digit more than cells. Such a set can do
//! without one of its digits, and then holds all the others.

pub(in crate::logic) mod blossom;
pub(in crate::logic) mod chain;
mod story;
pub(in crate::logic) mod xz;

mod set;
pub(in crate::logic) use set::Set;
