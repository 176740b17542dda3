//! Large buffers. This is the only `unsafe` in the workspace.
//!
//! A large buffer comes fresh from the kernel, and taking a page fault for each 4 KiB of it costs
//! more than solving the map. On Linux, a word of advice removes nearly all those faults.
//! `cargo bench --bench scale -- growth` shows it: without huge pages, a cell of a 16384² map
//! takes up to three times as long to label as one of a 4096² map.

use std::collections::TryReserveError;

use crate::Size;

/// `length` zeros.
pub(crate) fn zeroed<T: Clone + Default>(length: usize) -> Vec<T> {
    let buffer = vec![T::default(); length];
    advise(&buffer, Advice::HugePages);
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
    /// Mapping no more than this ahead of the data keeps a huge plane's spare half untouched.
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
