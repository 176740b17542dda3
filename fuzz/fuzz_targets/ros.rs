//! ROS map YAML. It can name the image among its seeds.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/seeds/ros");
    let options = gridreach_maps::MapOptions::default().with_folder(folder);
    gridreach_testkit::check_map(&[b"image:", bytes].concat(), &options);
});
