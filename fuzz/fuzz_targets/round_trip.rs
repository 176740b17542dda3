//! A map written in any format is read back as itself.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::with_choices;
use gridreach_maps::{MapFormat, MapOptions};
use gridreach_testkit::{Form, Written, arbitrary_scene, check_map, written_form};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let (format, form) = (*bytes.choose(MapFormat::ALL)?, bytes.arbitrary::<u8>()?);
        let maze = arbitrary_scene(bytes, Sizes::Lean)?.maze;
        let mut file = Vec::new();
        format.write(&maze, &mut file).expect("a vector takes any write");
        let map = check_map(&file, &MapOptions::default());
        assert_eq!(map.as_ref().map(|map| map.open()), Some(&maze), "{}", file.escape_ascii());

        let form = Form::all()[usize::from(form) % Form::all().len()];
        let Written { bytes: file, options } = written_form(&maze, form);
        let map = check_map(&file, &options);
        let read = map.as_ref().map(|map| map.open());
        assert!(form.allows(&maze, read), "{} is read as {read:?}", file.escape_ascii());
        Ok(())
    });
});
