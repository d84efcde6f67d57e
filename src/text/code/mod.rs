//! Values in JSON and in the source code of programs: what the formats that are made of them share.

pub mod beside;
pub mod cages;
pub mod opener;
pub mod search;
pub mod value;
