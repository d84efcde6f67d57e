//! Keeps a fault of ours to the one record that shows it.
//!
//! A panic ends a WebAssembly instance, so there `www/lib/runtime/rescue.js` starts the work again.

use crate::error::{Error, ErrorCode};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Does `work`, and turns a panic in it into an `Internal` error. The caller must drop or undo
/// whatever `work` has changed by then.
pub fn isolated<T>(work: impl FnOnce() -> T) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        failed(formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default())
    })
}

pub(crate) fn failed(cause: &str) -> Error {
    Error::new(ErrorCode::Internal, phrase!("record-failed", cause))
}

/// In WebAssembly, the line that a reader began last. It outlives the reader's trap.
pub(crate) static LINE_IN_HAND: AtomicUsize = AtomicUsize::new(0);

/// The lines that ended earlier readings of an input, each with the cause.
#[derive(Default)]
pub(crate) struct FatalLines(pub Vec<(usize, String)>);

impl FatalLines {
    /// Reads a line in isolation, unless it is one of these.
    pub fn guard<T>(&self, line: usize, read: impl FnOnce() -> T) -> Result<T, Error> {
        if cfg!(feature = "wasm") {
            LINE_IN_HAND.store(line, Relaxed);
        }
        match self.0.iter().find(|it| it.0 == line) {
            Some((_, cause)) => Err(failed(cause)),
            None => isolated(read),
        }
    }
}
