//! Tiled maps, in XML and in JSON. The length picks the options.

#![no_main]

use gridreach_maps::{MapOptions, Point};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let object = Point::Object("s".into());
    let options =
        MapOptions::default().with_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds/tiled"));
    let options = match bytes.len() % 4 {
        0 => options,
        1 => options.with_layer("a").with_walls("4,0"),
        2 => options.with_walls("c=true").with_points([object.clone()]),
        _ => options.with_layer("o"),
    };
    if let Some(map) = gridreach_testkit::check_map(bytes, &options) {
        let cells = map.locate(object).unwrap_or_default();
        assert!(cells.iter().all(|&cell| map.size().contains(cell)));
    }
});
