//! From the bytes of a judge input to its answer, in every way.

use gridreach_check::compare::{Checked, Oracle, Replay, Setting, compare_input, expect, require};
use gridreach_core::{Question, Solver};
use gridreach_generate::Input;
use gridreach_parse::{Problem, RowStyle};

use crate::chunked::read_every_way;
use crate::compare::evidence::verify_evidence;

/// Checks that all readers and solvers agree on `bytes`, whatever they are, and that the evidence
/// holds. Returns the question, unless all refuse it.
///
/// # Errors
/// At the first difference.
pub fn check_bytes(
    problem: Problem,
    bytes: &[u8],
    settings: &[Setting],
) -> Checked<Option<Question>> {
    compare(problem, bytes, settings).map_err(|mut difference| {
        difference.replay = Some(Replay { name: problem.name(), input: bytes.to_vec() });
        difference
    })
}

/// [`check_bytes`] for a generated input, which must be read as what was written.
///
/// # Errors
/// At the first difference.
pub fn check_input(input: &Input, style: RowStyle, settings: &[Setting]) -> Checked {
    let text = input.text(style);
    let read = check_bytes(input.problem, text.as_bytes(), settings)?;
    require(
        read == Some(input.question()),
        "what is read",
        read,
        format_args!("what was written: {text:?}"),
    )
}

/// The library's yes or no for `input`, which it reads from text.
pub fn answer(input: &Input) -> bool {
    let parsed = input.problem.read(input.text(RowStyle::Spaced).as_bytes());
    parsed.expect("a valid input").value.answer(Solver::Auto)
}

fn compare(problem: Problem, bytes: &[u8], settings: &[Setting]) -> Checked<Option<Question>> {
    let Some(question) = read_every_way(bytes, settings, |input| problem.read(input))? else {
        // Unlike the reference, the library refuses a number with too many digits.
        let padded = bytes.split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() > 19);
        expect(
            "refusing what the reference reads",
            Oracle::read_clean(problem, bytes).is_some() && !padded,
            false,
        )?;
        let valid = [RowStyle::Spaced, RowStyle::Packed]
            .map(|style| problem.validate(bytes, style).is_ok());
        expect("validating what the reader refuses", valid, [false; 2])?;
        return Ok(None);
    };
    let oracle = compare_input(problem, bytes, &question, settings)?;
    let valid = problem.validate(bytes, RowStyle::Spaced).is_ok();
    let is_clean = || Oracle::read_clean(problem, bytes).is_some();
    expect("validating an input that is not clean", valid && !is_clean(), false)?;
    verify_evidence(&question, &oracle.input.map).map_err(|difference| {
        difference.on(question.terrain(), question.starts(), question.targets())
    })?;
    Ok(Some(question))
}
