//! A program's input and output, cut down for a report.

use std::collections::HashSet;

use gridreach_parse::{counted, printable};

const LINES: usize = 24;
/// The most characters of a line that are quoted.
pub(super) const COLUMNS_QUOTED: usize = 120;
/// The lines that are shown of an input that is too long to read, and of each end of stderr.
const FEW_LINES: usize = 6;

/// A program's output as text. A byte that is not UTF-8 is written as in `\xc4`, so that two such
/// outputs do not look alike.
pub fn readable(output: &[u8]) -> String {
    let chunks = output.utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// The first lines of `output`, indented.
pub(super) fn quoted(output: &[u8]) -> String {
    first_lines(&readable(output), LINES)
}

/// The first lines of an input, indented. A long input gets only a few, since part of a large map
/// tells the reader little.
pub(super) fn quoted_input(text: &str) -> String {
    first_lines(text, if text.lines().count() > LINES { FEW_LINES } else { LINES })
}

/// The start and the end of `stderr` under a heading, without the lines that repeat an earlier one.
pub(super) fn quoted_stderr(stderr: &str) -> String {
    if stderr.is_empty() {
        return String::new();
    }
    let (mut seen, mut lines, mut has_folded) = (HashSet::new(), Vec::new(), false);
    for line in stderr.lines() {
        if seen.insert(line) {
            lines.push(line);
        } else if !line.trim().is_empty() && !has_folded {
            lines.push("(repeated lines are left out)");
            has_folded = true;
        }
    }
    if lines.len() > 2 * FEW_LINES + 1 {
        lines.splice(FEW_LINES..lines.len() - FEW_LINES, ["…"]);
    }
    format!("stderr:\n{}", first_lines(&lines.join("\n"), LINES))
}

fn first_lines(text: &str, count: usize) -> String {
    let quote = |line: &str| {
        let cut = if line.chars().nth(COLUMNS_QUOTED).is_some() { "…" } else { "" };
        let kept: String = line.chars().take(COLUMNS_QUOTED).collect();
        format!("  {}{cut}\n", printable(&kept.replace('\t', "    ")))
    };
    let mut lines = text.lines();
    let text: String = lines.by_ref().take(count).map(quote).collect();
    match lines.count() {
        0 if text.is_empty() => "  (nothing)\n".into(),
        0 => text,
        more => format!("{text}  (and {})\n", counted(more, "more line")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_trace_are_shown_once() {
        let trace = format!("Overflow\n{}end\n", "at a\nat b\n".repeat(500));
        assert_eq!(
            quoted_stderr(&trace),
            "stderr:\n  Overflow\n  at a\n  at b\n  (repeated lines are left out)\n  end\n"
        );
        let numbers: String = (1..=99).map(|number| format!("{number}\n")).collect();
        assert!(
            quoted_stderr(&numbers).ends_with("  6\n  …\n  94\n  95\n  96\n  97\n  98\n  99\n")
        );
    }
}
