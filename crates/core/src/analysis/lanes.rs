//! The integer types that a [`ValueGrid`](crate::ValueGrid) may hold, and their SIMD comparison.

use fearless_simd::{i8x64, i16x32, i32x16, i64x8, prelude::*, u8x64, u16x32, u32x16, u64x8};

/// What a cell of a [`ValueGrid`](crate::ValueGrid) holds: any integer of 8 to 64 bits.
pub trait Value: Copy + Default + Eq + Lanes {}

/// This is not exported, so no other crate can implement [`Value`].
pub trait Lanes: Sized {
    /// A bit for each place at which `a` and `b` are equal.
    fn equal(simd: impl Simd, a: &[Self; 64], b: &[Self; 64]) -> u64;
}

macro_rules! values {
    ($($integer:ty: $vector:ident),*) => {$(
        impl Value for $integer {}

        impl Lanes for $integer {
            #[inline(always)]
            fn equal(simd: impl Simd, a: &[Self; 64], b: &[Self; 64]) -> u64 {
                const LANES: usize = 64 / size_of::<$integer>();
                let mut bits = 0;
                let parts = a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0);
                for (part, (a, b)) in parts.enumerate() {
                    let same = $vector::load_array_ref(simd, a).simd_eq($vector::load_array_ref(simd, b));
                    bits |= same.to_bitmask() << (part * LANES);
                }
                bits
            }
        }
    )*};
}

values!(u8: u8x64, u16: u16x32, u32: u32x16, u64: u64x8);
values!(i8: i8x64, i16: i16x32, i32: i32x16, i64: i64x8);
