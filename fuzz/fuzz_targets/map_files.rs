//! Generated map files. A map is read back as itself from every format; and the cells that are open are
//! the reference's, under any legend, keys, masks, Tiled selectors and Tiled shapes.

#![no_main]

use gridreach_check::compare::{Checked, expect, require};
use gridreach_check::inputs::Sizes;
use gridreach_core::Grid;
use gridreach_fuzz::with_choices;
use gridreach_maps::{MapFormat, MapOptions};
use gridreach_testkit::{
    Form, Level, LockedLevel, PickedLevel, Scene, Written, arbitrary_figure, check_figure,
    check_map, written_form,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        Ok(match bytes.int_in_range(0..=4)? {
            0 => Level::arbitrary(bytes)?.check().unwrap_or(Ok(())),
            1 => PickedLevel::arbitrary(bytes)?.check().unwrap_or(Ok(())),
            2 => check_figure(&arbitrary_figure(bytes)?),
            3 => LockedLevel::arbitrary(bytes)?.check(),
            _ => {
                let (format, form) = (*bytes.choose(MapFormat::ALL)?, *bytes.choose(&Form::all())?);
                let size = Sizes::Lean.choose(bytes)?;
                round_trip(&Scene::arbitrary(bytes, size)?.maze, format, form)
            }
        })
    });
});

/// `format` is one that gridreach writes, and `form` is one that it only reads.
fn round_trip(maze: &Grid, format: MapFormat, form: Form) -> Checked {
    let mut file = Vec::new();
    format.write(maze, &mut file).expect("a vector takes any write");
    let map = check_map(&file, &MapOptions::default());
    expect(file.escape_ascii(), map.as_ref().map(|map| map.open()), Some(maze))?;

    let Written { bytes: file, options } = written_form(maze, form);
    let map = check_map(&file, &options);
    let read = map.as_ref().map(|map| map.open());
    require(form.allows(maze, read), "what is read", read, file.escape_ascii())
}
