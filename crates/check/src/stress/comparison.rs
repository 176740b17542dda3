//! Whether an output is the right one.

use super::{Task, Verdict};

/// How an output is compared with the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// Byte by byte. On Windows, a line may end in CRLF.
    #[default]
    Exact,
    /// Word by word, whatever the letter case and the white space, as Kattis does.
    Tokens,
    /// Only the numbers. Whole numbers must be equal, and decimals must agree within 10⁻⁶, absolute
    /// or relative. Where neither output has a number, the words are compared. For the three
    /// built-in problems any words will then do, which suits a statement in another language.
    Numbers,
}

/// By how much two decimals may differ.
const TOLERANCE: f64 = 1e-6;

impl Comparison {
    pub(super) fn verdict(self, task: &Task, output: &[u8], expected: &[u8]) -> Verdict {
        let is_right = match self {
            Self::Exact => {
                output == expected || cfg!(windows) && without(output, b"\r") == expected
            }
            Self::Tokens => words(output) == words(expected),
            Self::Numbers => match (numbers(output), numbers(expected)) {
                (found, right) if !found.is_empty() || !right.is_empty() => {
                    found.len() == right.len() && found.iter().zip(right).all(|(a, b)| agree(a, b))
                }
                _ if matches!(task, Task::Preset(_)) => !words(output).is_empty(),
                _ => words(output) == words(expected),
            },
        };
        if is_right {
            Verdict::Accepted
        } else if self == Self::Exact && without(output, BLANKS) == without(expected, BLANKS) {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        }
    }
}

const BLANKS: &[u8] = b" \t\r\n\x0b\x0c";

fn without(text: &[u8], unwanted: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !unwanted.contains(byte)).collect()
}

/// The words of `text`, in lower case.
pub(super) fn words(text: &[u8]) -> Vec<Vec<u8>> {
    let words = text.split(|byte| BLANKS.contains(byte)).filter(|word| !word.is_empty());
    words.map(<[u8]>::to_ascii_lowercase).collect()
}

/// The numbers in `text`. Those in `Case #1: (-2.5,1e-7).` are `1`, `-2.5` and `1e-7`.
fn numbers(mut text: &[u8]) -> Vec<&str> {
    let mut numbers = Vec::new();
    while !text.is_empty() {
        // The length of `prefix` and the digits after it, if `text` has both at `at`.
        let digits_after = |at: usize, prefix: &str| {
            let rest = text[at..].strip_prefix(prefix.as_bytes())?;
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            (digits > 0).then_some(prefix.len() + digits)
        };
        let sign = usize::from(text[0] == b'-');
        let mut end = sign + digits_after(sign, "").unwrap_or(0);
        end += digits_after(end, ".").unwrap_or(0);
        if end > sign {
            let exponents = ["e", "e+", "e-", "E", "E+", "E-"];
            end += exponents.iter().find_map(|prefix| digits_after(end, prefix)).unwrap_or(0);
            numbers.extend(str::from_utf8(&text[..end]));
        }
        text = &text[end.max(1)..];
    }
    numbers
}

fn agree(found: &str, right: &str) -> bool {
    let is_whole = |number: &str| !number.contains(['.', 'e', 'E']);
    if is_whole(found) && is_whole(right) {
        // They may be too long for any type, so they are compared as text, without leading zeros.
        let [a, b] = [found, right].map(|number| number.trim_start_matches(['-', '0']));
        return a == b && (a.is_empty() || found.starts_with('-') == right.starts_with('-'));
    }
    let [a, b] = [found, right].map(|number| number.parse().unwrap_or(f64::NAN));
    // Against a whole number the error is absolute, or else 1.234568e7 would pass for 12345679.
    let scale = if is_whole(right) { 1.0 } else { b.abs().max(1.0) };
    found == right || b.is_finite() && (a - b).abs() <= TOLERANCE * scale
}
