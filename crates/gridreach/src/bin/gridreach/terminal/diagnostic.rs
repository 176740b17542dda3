//! A refusal, laid out as rustc lays out an error.

use clap::builder::styling::AnsiColor;
use gridreach::ReadError;
use gridreach::problems::Place;
use unicode_width::UnicodeWidthStr;

/// All that follows `error: `. The place is the one in the file, however the line was cut or escaped.
pub(crate) fn diagnostic(file: &str, error: &ReadError) -> String {
    let Some(Place { line, column }) = error.place() else {
        let hint = error.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
        return format!("{file}: {error}{hint}");
    };
    let [frame, fault] =
        [AnsiColor::BrightBlue, AnsiColor::BrightRed].map(|colour| colour.on_default().bold());
    let gutter = " ".repeat(line.to_string().len());
    let contrast = error
        .found()
        .zip(error.expected())
        .map(|(found, expected)| format!("found {found}, expected {expected}"));

    let mut lines = vec![
        error.cause().to_owned(),
        format!("{gutter}{frame}-->{frame:#} {file}:{line}:{column}"),
    ];
    match error.excerpt().filter(|excerpt| !excerpt.text().is_empty()) {
        Some(excerpt) => {
            let (text, span) = (excerpt.text(), excerpt.span());
            let (indent, carets) =
                (" ".repeat(text[..span.start].width()), "^".repeat(text[span].width().max(1)));
            let label = contrast.map(|contrast| format!(" {contrast}")).unwrap_or_default();
            lines.push(format!("{gutter} {frame}|{frame:#}"));
            lines.push(format!("{frame}{line} |{frame:#} {text}"));
            lines.push(format!(
                "{gutter} {frame}|{frame:#} {indent}{fault}{carets}{label}{fault:#}"
            ));
        }
        None => {
            lines.extend(contrast.map(|contrast| format!("{gutter} {frame}={frame:#} {contrast}")))
        }
    }
    lines.extend(error.hint().map(|hint| format!("{gutter} {frame}={frame:#} help: {hint}")));
    lines.join("\n")
}
