//! Large buffers. This is the only `unsafe` in the workspace.
//!
//! A large buffer comes fresh from the kernel, and taking a page fault for each 4 KiB of it costs
//! more than solving the map. On Linux, `madvise` removes nearly all those faults. The `growth`
//! section of the `scale` benchmark shows it: without huge pages, a cell of a 16384² map takes up
//! to three times as long to label as one of a 4096² map.

use std::collections::TryReserveError;
use std::panic::panic_any;

use bytemuck::{Zeroable, try_zeroed_vec};

use crate::Size;

/// The payload of the panic when a large buffer cannot be allocated. A failed allocation would
/// normally abort the process, whereas a front end can catch a panic.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("there is not enough memory for this map")]
#[non_exhaustive]
pub struct OutOfMemory;

/// A vector of `length` zeros. Panics with [`OutOfMemory`] if it cannot be allocated.
pub fn zeroed<T: Zeroable>(length: usize) -> Vec<T> {
    let buffer = try_zeroed_vec(length).unwrap_or_else(|()| panic_any(OutOfMemory));
    advise(&buffer, Advice::HugePages);
    buffer
}

/// An empty vector with room for `length` items.
pub(crate) fn with_capacity<T>(length: usize) -> Vec<T> {
    let mut buffer = Vec::new();
    reserve(&mut buffer, length);
    buffer
}

/// An empty vector with room for `length` items, backed by huge pages where possible.
pub(crate) fn with_capacity_on_huge_pages<T>(length: usize) -> Vec<T> {
    let mut buffer = with_capacity(length);
    advise(buffer.spare_capacity_mut(), Advice::HugePages);
    buffer
}

/// Reserves room for `more` items, or panics with [`OutOfMemory`].
#[inline(always)]
pub(crate) fn reserve<T>(buffer: &mut Vec<T>, more: usize) {
    if buffer.try_reserve(more).is_err() {
        panic_any(OutOfMemory);
    }
}

/// A vector of `length` copies of `value`. Panics with [`OutOfMemory`] if it cannot be allocated.
pub fn filled<T: Clone>(value: T, length: usize) -> Vec<T> {
    let mut buffer = with_capacity(length);
    buffer.resize(length, value);
    buffer
}

/// Readies a caller's buffer, which is about to be written in full.
///
/// # Panics
/// If it has not exactly one item for each cell of `size`.
pub(crate) fn prepare_output<T>(size: Size, out: &[T]) {
    assert_eq!(out.len() as u64, size.area(), "the buffer needs one item for each cell of {size}");
    advise(out, Advice::HugePages);
}

/// Makes room for at least `more` words, most of which are about to be written.
///
/// # Errors
/// If there is not enough memory.
pub fn reserve_words(words: &mut Vec<u64>, more: usize) -> Result<(), TryReserveError> {
    /// At most this many spare words are mapped in advance. A vector that grows may double, and the
    /// half of a huge one that is never written should stay unmapped.
    const MOST_AHEAD: usize = 1 << 20;
    words.try_reserve(more)?;
    let spare = words.spare_capacity_mut();
    advise(&spare[..spare.len().min(MOST_AHEAD)], Advice::MapNow);
    Ok(())
}

enum Advice {
    HugePages,
    MapNow,
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe interface gives advice on a vector's memory")]
fn advise<T>(buffer: &[T], advice: Advice) {
    // Each unit is a whole number of pages on every platform.
    let (advice, unit) = match advice {
        Advice::HugePages => (libc::MADV_HUGEPAGE, 2 << 20),
        Advice::MapNow => (libc::MADV_POPULATE_WRITE, 64 << 10),
    };
    let start = buffer.as_ptr().cast::<u8>();
    let skipped = start.align_offset(unit);
    let length = size_of_val(buffer).saturating_sub(skipped) / unit * unit;
    if length > 0 {
        // SAFETY: the range lies within `buffer`, and neither advice changes its contents or its
        // addresses. If the kernel refuses, the pages are just mapped one by one as usual.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast_mut().cast(), length, advice) };
    }
}

#[cfg(not(target_os = "linux"))]
fn advise<T>(_: &[T], _: Advice) {}
