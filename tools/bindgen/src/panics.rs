//! Makes every panic a bare trap, as `-Cpanic=immediate-abort` does on nightly Rust. The checks
//! stay; what goes is the code that words a panic, and the place that each would name.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the names of the standard library's functions that only panic, or serve a panic.
const PANICKING: [&str; 10] = [
    "::panicking::",
    "::slice_index_fail",
    "::slice_error_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::panic_",
    "::capacity_overflow",
    "::raw_vec::handle_error",
    "::handle_alloc_error",
];

/// Returns how many functions now trap at once.
pub fn strip(module: &mut Module) -> usize {
    let mut stripped = 0;
    for function in module.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && function.name.as_deref().is_some_and(only_panics)
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
            stripped += 1;
        }
    }
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind {
            blank_locations(&mut segment.value, start as usize);
        }
    }
    stripped
}

fn only_panics(name: &str) -> bool {
    let path = name.split('<').next().unwrap_or_default();
    ["core", "alloc", "std"].iter().any(|library| path.starts_with(library))
        && PANICKING.iter().any(|part| path.contains(part))
}

/// A location is four words, and the name of its file ends in `.rs` and a zero:
/// `| the name's address | its length | line | column |`
fn blank_locations(data: &mut [u8], start: usize) {
    let word = |at: usize| u32::from_le_bytes(data[at..at + 4].try_into().unwrap()) as usize;
    let ranges: Vec<_> = (0..data.len().saturating_sub(15))
        .filter(|at| (start + at).is_multiple_of(4))
        .filter_map(|at| {
            let from = word(at).checked_sub(start)?;
            let name = from..from + word(at + 4);
            let text = data.get(name.start..=name.end)?.strip_suffix(b".rs\0")?;
            text.iter().all(u8::is_ascii_graphic).then_some([at..at + 16, name])
        })
        .flatten()
        .collect();
    for range in ranges {
        data[range].fill(0);
    }
}
