//! Keeping an input for a second reading.

use std::io::{self, Read};

/// A reader that keeps a copy of all that passes through it, so that the input can be read again.
///
/// Reading the whole input into memory first would put off every error until the input had ended.
#[derive(Debug)]
pub struct Recorder<'b, R> {
    /// The underlying reader.
    pub input: R,
    /// The buffer to which each byte read is appended.
    pub bytes: &'b mut Vec<u8>,
}

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(out)?;
        self.bytes.try_reserve(count)?;
        self.bytes.extend(&out[..count]);
        Ok(count)
    }
}
