//! A map written in any format is read back as itself.

#![no_main]

use gridreach::MapOptions;
use gridreach::render::MapFormat;
use gridreach_fuzz::with_choices;
use gridreach_harness::{Sizes, arbitrary_scene, check_map, written_forms};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let (format, form) = (*bytes.choose(MapFormat::ALL)?, bytes.arbitrary::<u8>()?);
        let maze = arbitrary_scene(bytes, Sizes::Lean)?.maze;
        let mut file = Vec::new();
        format.write(&maze, &mut file).expect("a vector takes any write");
        for file in [file, written_forms(&maze, form.into())] {
            let map = check_map(&file, &MapOptions::default());
            assert_eq!(map.as_ref().map(|map| map.open()), Some(&maze), "{}", file.escape_ascii());
        }
        Ok(())
    });
});
