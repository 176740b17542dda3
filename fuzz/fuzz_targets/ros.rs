//! ROS map YAML. It can name the image among its seeds.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = gridreach_maps::MapOptions::default();
    options.folder = concat!(env!("CARGO_MANIFEST_DIR"), "/seeds/ros").into();
    gridreach_testkit::check_map(&[b"image:", bytes].concat(), &options);
});
