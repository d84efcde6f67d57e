//! Where the nodes of all lanes are kept.

/// 32 rows, and one to spare: a power of two apart, a lane's words would fight for cache lines.
pub const STACK_ROWS: usize = 33;
pub type Rows<V> = [V; STACK_ROWS];
/// By stack and place.
pub type Planes<V> = [[Rows<V>; 9]; 3];

/// Hides where a reference points. In WebAssembly the compiler otherwise adds up each address in
/// a loop by itself, where an offset from this pointer is free.
#[inline(always)]
pub fn pinned<T>(reference: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(reference) } else { reference }
}
