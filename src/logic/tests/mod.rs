//! Tests that ask one technique at a time, or in slices, which the public interface cannot.

#[path = "../../../tests/common/mod.rs"]
mod common;
mod library;
mod picture;
mod samples;
mod slices;
mod soundness;
