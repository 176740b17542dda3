//! A piece of the input that is safe to show.

use std::ops::Range;

/// Characters shown on each side of a fault.
const REACH: usize = 40;
/// Bytes that are sure to hold more than [`REACH`] characters.
pub(crate) const REACH_BYTES: usize = 4 * (REACH + 2);

/// The line around a fault, cut to a readable length, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    span: Range<usize>,
}

impl Excerpt {
    /// The text, with `…` where it was cut.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of [`Self::text`] that are at fault. Empty at the end of a line.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The line that `before` ends and `after` goes on with, at fault for `length` characters.
    pub(crate) fn between(before: &[u8], after: &[u8], length: usize) -> Self {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let chars = |line: Option<&[u8]>| -> Vec<char> {
            String::from_utf8_lossy(line.unwrap_or_default()).chars().collect()
        };
        let (before, after) =
            (chars(before.rsplit(is_break).next()), chars(after.split(is_break).next()));
        let show = |chars: &[char]| printable(&String::from_iter(chars));
        let cut = |chars: &[char]| if chars.len() > REACH { "…" } else { "" };

        let (fault, rest) =
            after[..after.len().min(REACH)].split_at(length.min(after.len()).min(REACH));
        let mut text =
            cut(&before).to_owned() + &show(&before[before.len().saturating_sub(REACH)..]);
        let start = text.len();
        text += &show(fault);
        let span = start..text.len();
        Self { text: text + &show(rest) + cut(&after), span }
    }
}

/// `text` with escapes in place of control characters and other invisible ones.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            // Joiners and variation selectors are part of an emoji.
            '\u{200d}' | '\u{fe0f}' if shown.ends_with(|c: char| !c.is_ascii()) => {
                shown.push(character)
            }
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// The start of `text` in backticks, safe to show.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(&text.trim().chars().take(60).collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_one_line_escaped() {
        let excerpt = Excerpt::between(b"old\r\n\t\"", b"\x1b[0m\xff\nnew", 1);
        assert_eq!(excerpt.text(), "\\t\"\\u{1b}[0m\u{fffd}");
        assert_eq!(&excerpt.text()[excerpt.span()], "\\u{1b}");
    }

    #[test]
    fn a_joiner_is_invisible_only_within_an_emoji() {
        assert_eq!(printable("⬛\u{fe0f}"), "⬛\u{fe0f}");
        assert_eq!(printable("#\u{200d}"), "#\\u{200d}");
    }

    #[test]
    fn cuts_only_what_is_past_its_reach() {
        let dots = |count| ".".repeat(count);
        let around = |count| Excerpt::between(dots(count).as_bytes(), dots(count).as_bytes(), 99);
        assert_eq!(around(REACH).text(), dots(2 * REACH));
        assert_eq!(around(REACH + 1).text(), format!("…{}…", dots(2 * REACH)));
        assert_eq!(around(REACH + 1).span().len(), REACH);
    }
}
