//! What the targets for map files share.

use gridreach_core::Moves;
use gridreach_maps::{Layout, MapOptions, Original, Point, Tone, UnknownCells};
use gridreach_testkit::check_map;

/// Reads `prefix` and then `bytes` as a map of characters. The last byte picks the legend.
pub fn characters(prefix: &[u8], bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_last() else { return };
    let options = MapOptions::default().with_hazards("^").with_symbols("Sé");
    let options = match choice % 8 {
        0 => options.with_open(". "),
        1 => options.with_walls("1█"),
        2 => options.with_walls("12"),
        3 => options.with_open("0,-1"),
        4 => options.with_padding(),
        5 => options
            .with_layout([Layout::Chars, Layout::Spaced, Layout::Table][usize::from(choice % 3)]),
        6 => options.with_lines(u64::from(choice >> 6)..=u64::from(choice >> 3)),
        _ => options,
    };
    let text = [prefix, bytes].concat();
    if let Some(map) = check_map(&text, &options) {
        // A rewrite reads its own text back, so it may refuse but must not panic.
        let cleaned = map.open().clone().largest_region(Moves::Four).with_holes_filled();
        _ = Original::new(&text, &options).expect("it was read").as_text(&cleaned);
    }
}

/// Reads `prefix` and then `bytes` as an image. The last byte picks the options.
pub fn image(prefix: &[u8], bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_last() else { return };
    let mut options = MapOptions::default();
    if choice % 3 == 1 {
        options = options.with_walls("#000000,#ff0000").with_points([Point::Value(255)]);
    } else if choice % 3 == 0 {
        options = options.with_open_tone(Tone::Dark).with_unknown(UnknownCells::Open);
    }
    check_map(&[prefix, bytes].concat(), &options);
}
