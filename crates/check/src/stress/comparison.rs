//! Whether an output is the right one.

use super::Verdict;

/// How an output is compared with the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// Byte by byte. On Windows, a line may end in CRLF.
    #[default]
    Exact,
    /// Word by word, whatever the letter case and the white space, as Kattis does.
    Tokens,
    /// Only the numbers, for a statement in another language. It cannot tell yes from no.
    Numbers,
}

impl Comparison {
    pub(super) fn verdict(self, output: &[u8], expected: &[u8]) -> Verdict {
        let (output, expected) =
            (&*String::from_utf8_lossy(output), &*String::from_utf8_lossy(expected));
        let words =
            |text: &str| text.split_whitespace().map(str::to_ascii_lowercase).collect::<Vec<_>>();
        let numbers = |text: &str| {
            let pieces = text.split(|c: char| !c.is_ascii_digit() && c != '-');
            pieces
                .filter(|piece| piece.contains(|c: char| c.is_ascii_digit()))
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        match self {
            Self::Exact
                if output == expected
                    || cfg!(windows) && output.replace("\r\n", "\n") == expected =>
            {
                Verdict::Accepted
            }
            Self::Exact if squeezed(output) == squeezed(expected) => Verdict::PresentationError,
            Self::Tokens if words(output) == words(expected) => Verdict::Accepted,
            Self::Numbers if numbers(output) == numbers(expected) && !output.trim().is_empty() => {
                Verdict::Accepted
            }
            _ => Verdict::WrongAnswer,
        }
    }
}
