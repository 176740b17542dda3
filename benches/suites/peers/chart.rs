//! A bar chart of speed-ups, on a logarithmic axis.

use std::fmt::Write;

const COLOURS: [&str; 2] = ["#0072b2", "#e69f00"];
const LEFT: f64 = 100.0;
const DECADE: f64 = 145.0;

/// The speed-up on each shape at one size.
pub(crate) struct Series {
    pub side: usize,
    pub ratios: Vec<f64>,
}

pub(crate) fn svg(shapes: &[&str], all_series: &[Series]) -> String {
    let x = |ratio: f64| LEFT + DECADE * ratio.max(1.0).log10();
    let bottom = 50 + 36 * shapes.len();
    let mut body = String::new();
    let mut add = |element: String| _ = writeln!(body, "{element}");
    add(r#"<text x="10" y="22" font-weight="bold">Times faster than the fastest peer</text>"#
        .into());
    for tick in [1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0] {
        add(format!(r##"<path d="M{:.0} 42V{bottom}" stroke="#ddd"/>"##, x(tick)));
        add(format!(
            r#"<text x="{:.0}" y="{}" text-anchor="middle">{tick}×</text>"#,
            x(tick),
            bottom + 16
        ));
    }
    for (index, shape) in shapes.iter().enumerate() {
        add(format!(
            r#"<text x="{}" y="{}" text-anchor="end">{shape}</text>"#,
            LEFT - 8.0,
            68 + 36 * index
        ));
    }
    for (place, (series, colour)) in all_series.iter().zip(COLOURS).enumerate() {
        let key = 400 + 110 * place;
        add(format!(r#"<rect x="{key}" y="11" width="12" height="12" fill="{colour}"/>"#));
        add(format!(r#"<text x="{}" y="22">{1}×{1}</text>"#, key + 17, series.side));
        for (index, &ratio) in series.ratios.iter().enumerate() {
            let y = 50 + 36 * index + 14 * place;
            add(format!(
                r#"<rect x="{LEFT}" y="{y}" width="{:.0}" height="13" fill="{colour}"/>"#,
                x(ratio) - LEFT
            ));
            add(format!(
                r#"<text x="{:.0}" y="{}" font-size="11">{ratio:.2$}</text>"#,
                x(ratio) + 4.0,
                y + 11,
                usize::from(ratio < 100.0)
            ));
        }
    }
    let height = bottom + 26;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"{height}\" font-family=\"sans-serif\" font-size=\"13\">\n\
         <rect width=\"640\" height=\"{height}\" fill=\"white\"/>\n{body}</svg>\n"
    )
}
