//! A failure of somebody's solver, as a test to paste into their code.

use std::any::type_name_of_val;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use gridreach_core::Size;

/// An input of more bytes than this is saved in a file, and not written into the test.
const MAX_INLINE_BYTES: usize = 800;

/// A test that starts from `text`, an input of this size, and goes on with `statements`.
pub(super) fn test_to_paste(
    problem: &str,
    size: Size,
    text: &str,
    statements: &[String],
) -> String {
    let (text, statements) = (text_expression(text), statements.join("\n    "));
    format!("#[test]\nfn {problem}_{size}() {{\n    let text = {text};\n    {statements}\n}}")
}

/// The name of a function; or `otherwise`, for a closure.
pub(super) fn name_of(function: &impl Sized, otherwise: &'static str) -> &'static str {
    let path = type_name_of_val(function);
    let last = path.rsplit("::").next().unwrap_or(path);
    if last.chars().all(|c| c.is_alphanumeric() || c == '_') { last } else { otherwise }
}

/// Rust code for `text`: a literal, unless that is too long to read and a file can hold it.
fn text_expression(text: &str) -> String {
    if text.len() > MAX_INLINE_BYTES
        && let Ok(path) = save(text)
    {
        return format!("include_str!({path:?})");
    }
    format!("{text:?}")
}

/// Saves `text` in a temporary file. The file is named by a hash of its contents, so a failure that
/// comes up again takes no more room.
fn save(text: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let path = env::temp_dir().join(format!("gridreach-{:016x}.in", hasher.finish()));
    if !fs::read_to_string(&path).is_ok_and(|saved| saved == text) {
        File::create_new(&path)?.write_all(text.as_bytes())?;
    }
    Ok(path)
}
