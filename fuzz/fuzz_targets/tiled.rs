//! Tiled maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = gridreach_maps::MapOptions::default();
    gridreach_testkit::check_map(
        bytes,
        &if bytes.ends_with(b"\n") { options } else { options.with_layer("a").with_walls("4,0") },
    );
});
