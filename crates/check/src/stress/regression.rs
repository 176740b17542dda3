//! A failure of somebody's solver, as a test to paste into their code.

use std::any::type_name_of_val;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use gridreach_core::Ask;
use gridreach_generate::Input;

use super::task::oracle;
use super::{Output, Task};

/// A longer input is saved in a file.
const MAX_INLINE_BYTES: usize = 800;

/// What a solver takes and returns.
#[derive(Clone, Copy)]
pub(super) enum Signature {
    Answer,
    Value,
    Text,
    ReachedSet,
}

/// How a test calls a solver.
#[derive(Clone, Copy)]
pub(super) struct Callee {
    name: &'static str,
    signature: Signature,
}

impl Callee {
    /// A closure has no name, so the test calls it `my_solver`.
    pub(super) fn of(solver: &impl Sized, signature: Signature) -> Self {
        Self { name: name_of(solver, "my_solver"), signature }
    }

    /// A test that passes once the solver gets `input` right.
    pub(super) fn test_on(self, task: &Task, input: &Input) -> String {
        let (Self { name, signature }, problem) = (self, task.problem);
        let mut lines = vec![format!("let text = {};", text_expression(&input.text(task.style)))];
        if !matches!(signature, Signature::Text) {
            lines.push(format!(
                "let question = gridreach::Problem::{problem:?}.read(text.as_bytes()).unwrap().value;"
            ));
        }
        let right = oracle(input).solve(match task.output {
            Output::Line(ask) => ask,
            Output::ReachedSet => Ask::Any,
        });
        lines.push(match signature {
            Signature::Answer if right.yes => format!("assert!({name}(&question));"),
            Signature::Answer => format!("assert!(!{name}(&question));"),
            Signature::Value => format!("assert_eq!({name}(&question), {:?});", right.value),
            Signature::Text => format!("assert_eq!({name}(text).trim_end_matches('\\n'), {:?});", right.line),
            Signature::ReachedSet => format!(
                "assert_eq!({name}(&question), question.terrain().reached(question.starts(), Default::default()));"
            ),
        });
        format!("#[test]\nfn {problem}_{}() {{\n    {}\n}}", input.size(), lines.join("\n    "))
    }
}

/// The name of a function; or `otherwise`, for a closure.
pub(super) fn name_of(function: &impl Sized, otherwise: &'static str) -> &'static str {
    let path = type_name_of_val(function);
    let last = path.rsplit("::").next().unwrap_or(path);
    if last.chars().all(|c| c.is_alphanumeric() || c == '_') { last } else { otherwise }
}

/// Rust code for `text`: a literal, unless that is too long to read and a file can hold it.
pub(super) fn text_expression(text: &str) -> String {
    if text.len() > MAX_INLINE_BYTES
        && let Ok(path) = save(text)
    {
        return format!("include_str!({path:?})");
    }
    format!("{text:?}")
}

/// The file is named for its contents, so a failure that comes up again takes no more room.
fn save(text: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let path = env::temp_dir().join(format!("gridreach-{:016x}.in", hasher.finish()));
    if !fs::read_to_string(&path).is_ok_and(|saved| saved == text) {
        File::create_new(&path)?.write_all(text.as_bytes())?;
    }
    Ok(path)
}
