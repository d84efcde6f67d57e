//! Keeps a fault of ours to the one record that shows it.
//!
//! A panic ends a WebAssembly instance, so there `www/lib/runtime/rescue.js` does this.

use crate::error::{Error, ErrorCode};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Does `work`, and turns a panic in it into an `Internal` error. The caller must drop or undo
/// whatever `work` has changed by then.
pub fn isolated<T>(work: impl FnOnce() -> T) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        Error::new(ErrorCode::Internal, phrase!("record-failed", cause))
    })
}
