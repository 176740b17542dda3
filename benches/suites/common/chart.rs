//! A bar chart of speed-ups, on a logarithmic axis. A loss is a bar to the left.

use std::fmt::Write;

use crate::Summary;

const LEVEL: f64 = 270.0;
const DECADE: f64 = 165.0;

pub(crate) fn svg(summaries: &[Summary]) -> String {
    let x = |ratio: f64| (LEVEL + DECADE * ratio.log10()).round();
    let bottom = 50 + 36 * summaries.len();
    let mut body = String::new();
    let mut add = |element: String| _ = writeln!(body, "{element}");
    add(r#"<text x="10" y="22" font-weight="bold">Times faster than the fastest rival</text>"#
        .into());
    for tick in [0.5, 1.0, 3.0, 10.0, 30.0, 100.0] {
        add(format!(r##"<path d="M{} 42V{bottom}" stroke="#ddd"/>"##, x(tick)));
        add(format!(
            r#"<text x="{}" y="{}" text-anchor="middle">{tick}×</text>"#,
            x(tick),
            bottom + 16
        ));
    }
    let colours = ["#0072b2", "#e69f00"];
    for (key, (name, colour)) in
        [380, 520].into_iter().zip(["geometric mean", "worst map"].iter().zip(colours))
    {
        add(format!(r#"<rect x="{key}" y="11" width="12" height="12" fill="{colour}"/>"#));
        add(format!(r#"<text x="{}" y="22">{name}</text>"#, key + 17));
    }
    for (top, summary) in (50..).step_by(36).zip(summaries) {
        add(format!(r#"<text x="10" y="{}">{}</text>"#, top + 18, summary.title));
        for (y, (ratio, colour)) in
            [top, top + 14].into_iter().zip([summary.mean, summary.worst].into_iter().zip(colours))
        {
            add(format!(r#"<path d="M{LEVEL} {y}H{}v13H{LEVEL}" fill="{colour}"/>"#, x(ratio)));
            add(format!(
                r#"<text x="{}" y="{}" font-size="11">{ratio:.1}</text>"#,
                x(ratio.max(1.0)) + 4.0,
                y + 11
            ));
        }
    }
    let height = bottom + 26;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"660\" height=\"{height}\" font-family=\"sans-serif\" font-size=\"13\">\n\
         <rect width=\"660\" height=\"{height}\" fill=\"white\"/>\n{body}</svg>\n"
    )
}
