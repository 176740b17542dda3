//! A router through a script of edits, under any rules, against the reference on a map built anew.

#![no_main]

use gridreach_check::inputs::{Sizes, arbitrary_cells};
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{Edit, OrFail, Topic, arbitrary_scene};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_choices(bytes, |bytes| {
        let setting = settings(bytes)?[bytes.choose_index(2)?];
        let mut scene = arbitrary_scene(bytes, Sizes::Lean)?;
        while !bytes.is_empty() && scene.edits.len() < 100 {
            let choice = bytes.arbitrary()?;
            let cells = arbitrary_cells(bytes, scene.maze.size(), 1)?;
            scene.edits.push(Edit::chosen(cells[0], choice));
        }
        scene.check(Topic::Edits, &[setting]).or_fail();
        Ok(())
    });
});
