//! UTF-16, as Windows PowerShell writes it, turned into UTF-8.

use std::io::{self, Read};

pub(crate) struct Utf16<R> {
    input: R,
    unit: fn([u8; 2]) -> u16,
    /// Bytes that do not yet make a whole character.
    partial: Vec<u8>,
    decoded: io::Cursor<String>,
}

impl<R: Read> Utf16<R> {
    pub(crate) fn new(input: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self { input, unit, partial: Vec::new(), decoded: io::Cursor::default() }
    }
}

/// Whatever is not UTF-16 becomes U+FFFD, which every reader refuses with its position.
impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut chunk = [0; 4096];
        while self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let count = self.input.read(&mut chunk)?;
            self.partial.extend(&chunk[..count]);
            if count == 0 {
                if std::mem::take(&mut self.partial).is_empty() {
                    return Ok(0);
                }
                self.decoded = io::Cursor::new(char::REPLACEMENT_CHARACTER.into());
                break;
            }
            let mut units: Vec<u16> =
                self.partial.as_chunks().0.iter().copied().map(self.unit).collect();
            units.pop_if(|last| (0xD800..0xDC00).contains(last));
            self.partial.drain(..2 * units.len());
            self.decoded = io::Cursor::new(String::from_utf16_lossy(&units));
        }
        self.decoded.read(out)
    }
}
