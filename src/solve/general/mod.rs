//! The engine for any size and rules, with a bounded worst case.
