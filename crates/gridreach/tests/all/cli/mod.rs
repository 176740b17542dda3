//! The binary, as users run it.

mod files;
mod maps;
#[cfg(target_os = "linux")]
mod mishaps;
mod problems;
mod questions;
pub(crate) mod run;
#[cfg(unix)]
mod stress;
mod terms;

/// Every `console` block in the manual is run from the repository's root, and must print what it shows.
#[test]
fn the_manuals_examples_are_true() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    // No other test uses the working directory.
    std::env::set_current_dir(root).unwrap();
    assert!(std::path::Path::new("docs/commands.md").exists());
    trycmd::TestCases::new().env("COLUMNS", "80").case("README.md").case("docs/*.md");
}
