//! The engines, and the choice between them.

mod answer;
mod budget;
mod general;

pub use answer::{Answer, Count, Progress, Status};
pub use budget::Budget;
