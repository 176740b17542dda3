//! From the bytes of a judge input to its answer, in every way.

use gridreach::cross_check::{self, Disagreement, Oracle, Setting, expect};
use gridreach::{Problem, Question, RowStyle};
use gridreach_generate::{self as generate, Input, Spacing};

use crate::proofs::verify_evidence;
use crate::splits::read_every_way;

/// The reader for what the generator writes.
pub fn reader_of(problem: generate::Problem) -> Problem {
    *Problem::ALL
        .iter()
        .find(|reader| reader.name() == problem.name())
        .expect("each problem has a reader")
}

/// Asserts that all readers and solvers agree on `bytes`, whatever they are, and that the evidence
/// holds. Returns the question, unless all refuse it.
pub fn check_bytes(problem: Problem, bytes: &[u8]) -> Option<Question> {
    check_bytes_in(problem, bytes, &cross_check::settings())
}

/// [`check_bytes`], in only some settings.
pub fn check_bytes_in(problem: Problem, bytes: &[u8], settings: &[Setting]) -> Option<Question> {
    compare(problem, bytes, settings).unwrap_or_else(|disagreement| {
        let octal = |&byte: &u8| match byte {
            b'\n' => "\\n".to_owned(),
            b' ' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        let (name, escaped): (_, String) = (problem.name(), bytes.iter().map(octal).collect());
        let picture = String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\n', "?");
        panic!("{disagreement}\n\non this input:\n{picture}\nreplay: printf '{escaped}' | cargo run -- {name} --solver all")
    })
}

/// [`check_bytes`] for a generated input, which must be accepted.
pub fn check_input(input: &Input, spacing: Spacing) -> Question {
    let text = input.text(spacing);
    check_bytes(reader_of(input.problem), text.as_bytes())
        .unwrap_or_else(|| panic!("refused:\n{text}"))
}

fn compare(
    problem: Problem,
    bytes: &[u8],
    settings: &[Setting],
) -> Result<Option<Question>, Disagreement> {
    let Some(question) = read_every_way(bytes, settings, |input| problem.read(input))? else {
        // The fast reader alone limits the digits in a number.
        let padded = bytes.split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() > 19);
        expect(
            "refusing what the reference reads",
            &(Oracle::read(problem, bytes).is_some() && !padded),
            &false,
        )?;
        let valid = [RowStyle::Spaced, RowStyle::Packed]
            .map(|style| problem.validate(bytes, style).is_ok());
        expect("validating what the reader refuses", &valid, &[false; 2])?;
        return Ok(None);
    };
    let oracle = cross_check::compare(problem, bytes, &question, settings)?;
    let valid = problem.validate(bytes, RowStyle::Spaced).is_ok();
    expect("validating what the reference refuses", &(valid && !oracle.read_the_text), &false)?;
    verify_evidence(&question, &oracle.map())?;
    Ok(Some(question))
}
