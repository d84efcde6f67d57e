//! The only way to say anything to a person: a message of the catalogues in `locales`, by its id,
//! with arguments.

#[macro_use]
mod phrase;

mod catalogue;
mod excerpt;

pub use catalogue::speak;
pub(crate) use excerpt::{excerpt, printable};
pub use phrase::{Argument, Phrase};
