//! Large zeroed buffers. This is the only `unsafe` in the workspace.
//!
//! A buffer of many megabytes comes fresh from the kernel, and taking a page fault for each 4 KiB
//! of it costs more than solving the map. On Linux, asking for huge pages removes nearly all those
//! faults. `cargo bench --bench scale -- growth` shows it: without this, a cell of a 16384² map
//! takes up to three times as long as one of a 4096² map.

/// `length` zeros.
pub(crate) fn zeroed<T: Clone + Default>(length: usize) -> Vec<T> {
    let buffer = vec![T::default(); length];
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&buffer);
    buffer
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe interface gives advice on a vector's memory")]
fn ask_for_huge_pages<T>(buffer: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = buffer.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(buffer).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `buffer`, and this advice changes neither its contents nor
        // its mapping. If the kernel refuses, the buffer just keeps its small pages.
        unsafe {
            libc::madvise(
                start.wrapping_add(skipped).cast_mut().cast(),
                length,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}
