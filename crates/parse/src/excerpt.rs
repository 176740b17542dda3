//! A piece of the input that is safe to show.

use std::ops::Range;

/// Characters shown on each side of a fault.
const CONTEXT_CHARS: usize = 40;
/// Enough bytes to hold more than [`CONTEXT_CHARS`] characters, which take up to four bytes each.
pub(crate) const REACH_BYTES: usize = 4 * (CONTEXT_CHARS + 2);

/// The line around a fault, cut to a readable length, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    span: Range<usize>,
    line: String,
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

    /// The line with nothing escaped. Of a long line, only the part near the fault is kept.
    pub(crate) fn line(&self) -> &str {
        &self.line
    }

    /// Builds an excerpt from the input `before` a fault and the input `after` its start. Only the
    /// fault's own line is kept, and the first `length` characters of `after` are marked as faulty.
    pub(crate) fn between(before: &[u8], after: &[u8], length: usize) -> Self {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let chars = |line: Option<&[u8]>| -> Vec<char> {
            String::from_utf8_lossy(line.unwrap_or_default()).chars().collect()
        };
        let (before, after) =
            (chars(before.rsplit(is_break).next()), chars(after.split(is_break).next()));
        let show = |chars: &[char]| printable(&String::from_iter(chars));
        let cut = |chars: &[char]| if chars.len() > CONTEXT_CHARS { "…" } else { "" };

        let (fault, rest) = after[..after.len().min(CONTEXT_CHARS)]
            .split_at(length.min(after.len()).min(CONTEXT_CHARS));
        let mut text =
            cut(&before).to_owned() + &show(&before[before.len().saturating_sub(CONTEXT_CHARS)..]);
        let start = text.len();
        text += &show(fault);
        let span = start..text.len();
        Self {
            text: text + &show(rest) + cut(&after),
            span,
            line: before.iter().chain(&after).collect(),
        }
    }
}

/// `text` as it was typed, but with an escape for each character that could steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let separates_lines = matches!(character, '\u{2028}' | '\u{2029}');
        let overrides_direction =
            matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || separates_lines || overrides_direction {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The first 60 characters of `text`, trimmed, escaped and put in backticks for a message.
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
    fn only_control_characters_are_escaped() {
        for name in
            ["ห้องครัว", "مَطْبَخ", "Cafe\u{301}", "می\u{200c}خانه", "🧑\u{200d}🌾", "a\u{a0}'b\\"]
        {
            assert_eq!(printable(name), name);
        }
        assert_eq!(printable("a\n\u{9b}\u{202e}"), "a\\n\\u{9b}\\u{202e}");
    }

    #[test]
    fn cuts_only_what_is_past_its_reach() {
        let dots = |count| ".".repeat(count);
        let around = |count| Excerpt::between(dots(count).as_bytes(), dots(count).as_bytes(), 99);
        assert_eq!(around(CONTEXT_CHARS).text(), dots(2 * CONTEXT_CHARS));
        assert_eq!(around(CONTEXT_CHARS + 1).text(), format!("…{}…", dots(2 * CONTEXT_CHARS)));
        assert_eq!(around(CONTEXT_CHARS + 1).span().len(), CONTEXT_CHARS);
    }
}
