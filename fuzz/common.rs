//! What several fuzz targets share. Every choice comes from the input's own bytes.

#[cfg(feature = "maps")]
pub mod maps;

use gridreach_check::compare::{Checked, Setting};
use gridreach_testkit::{OrFail, rotation};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Runs `check` on the choices in `bytes`, and panics at a difference from the reference.
/// Choices never run out: once the bytes are used up, each is the first that it could be.
pub fn with_choices(bytes: &[u8], check: impl FnOnce(&mut Unstructured) -> Result<Checked>) {
    check(&mut Unstructured::new(bytes)).expect("every choice has a fallback").or_fail();
}

/// An instruction set, and a setting with low limits.
pub fn settings(bytes: &mut Unstructured) -> Result<[Setting; 2]> {
    Ok(rotation(bytes.arbitrary::<u8>()?.into()))
}
