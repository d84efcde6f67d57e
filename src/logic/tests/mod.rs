//! Tests that ask one technique at a time, which the public interface cannot.

#[path = "../../../tests/common/mod.rs"]
mod common;
mod library;
mod soundness;
