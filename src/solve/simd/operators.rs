//! What the vector types with intrinsics have in common.

/// Implements the bitwise operators of a vector type from its intrinsics.
#[allow(unused_macros, reason = "the scalar type has no intrinsics")]
macro_rules! operators {
    ($vector:ident: $($trait:ident $method:ident $intrinsic:ident),*) => {$(
        impl std::ops::$trait for $vector {
            type Output = $vector;
            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, other: $vector) -> $vector {
                // SAFETY: a vector type is handed out only where its instructions exist.
                $vector(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}
