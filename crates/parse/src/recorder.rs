//! Keeping an input for a second reading.

use std::io::{self, Read};

/// Keeps a copy of what is read, so that a fault is still found as soon as it is read.
#[derive(Debug)]
pub struct Recorder<'b, R> {
    /// What is read.
    pub input: R,
    /// The copy.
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
