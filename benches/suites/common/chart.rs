//! A bar chart of speed-ups, on a logarithmic axis. A loss is a bar to the left.

use std::fmt::Write;

use super::SpeedUp;

const WIDTH: f64 = 720.0;
/// The ends of the axis.
const LEFT: f64 = 230.0;
const RIGHT: f64 = 660.0;
const COLOURS: [&str; 2] = ["#0072b2", "#e69f00"];

/// A pair of bars for each of `speed_ups`: the mean, and the worst map.
pub(crate) fn svg(title: &str, speed_ups: &[SpeedUp]) -> String {
    let least = speed_ups.iter().map(|job| job.worst).fold(0.5, f64::min);
    let most = speed_ups.iter().map(|job| job.mean).fold(10.0, f64::max);
    let x = |ratio: f64| (LEFT + (RIGHT - LEFT) * (ratio / least).log(most / least)).round();
    let (level, bottom) = (x(1.0), 62 + 36 * speed_ups.len());

    let mut body = String::new();
    let mut add = |element: String| _ = writeln!(body, "{element}");
    add(format!(r#"<text x="10" y="22" font-weight="bold">{title}</text>"#));
    for (index, name) in ["geometric mean", "worst map"].into_iter().enumerate() {
        let (left, colour) = (level + 140.0 * index as f64, COLOURS[index]);
        add(format!(r#"<rect x="{left}" y="33" width="12" height="12" fill="{colour}"/>"#));
        add(format!(r#"<text x="{}" y="44">{name}</text>"#, left + 17.0));
    }
    for tick in [0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0] {
        if (least..=most).contains(&tick) {
            let (x, y) = (x(tick), bottom + 16);
            add(format!(r##"<path d="M{x} 54V{bottom}" stroke="#ddd"/>"##));
            add(format!(r#"<text x="{x}" y="{y}" text-anchor="middle">{tick}×</text>"#));
        }
    }
    for (top, job) in (62..).step_by(36).zip(speed_ups) {
        add(format!(r#"<text x="10" y="{}">{}</text>"#, top + 18, job.title));
        for (index, ratio) in [job.mean, job.worst].into_iter().enumerate() {
            let (y, colour) = (top + 14 * index, COLOURS[index]);
            add(format!(r#"<path d="M{level} {y}H{}v13H{level}" fill="{colour}"/>"#, x(ratio)));
            let (x, y) = (x(ratio.max(1.0)) + 4.0, y + 11);
            let decimals = if ratio < 1.05 { 2 } else { usize::from(ratio < 9.95) };
            add(format!(r#"<text x="{x}" y="{y}" font-size="11">{ratio:.decimals$}</text>"#));
        }
    }
    let size = format!(r#"width="{WIDTH}" height="{}""#, bottom + 26);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} font-family=\"sans-serif\" font-size=\"13\">\n\
         <rect {size} fill=\"white\"/>\n{body}</svg>\n"
    )
}
