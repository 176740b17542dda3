//! Any map with any rules, against the reference: reached sets, regions, repairs, chokepoints, widths,
//! cleaning and keys; and labelling by value.

#![no_main]

use gridreach_check::inputs::Sizes;
use gridreach_fuzz::{settings, with_choices};
use gridreach_testkit::{Classes, Scene, Topic};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    with_choices(input, |bytes| {
        // A fuzzer favours the inputs that cover most, which are the large and slow ones. So the sum of
        // all the bytes chooses a large map, and a changed copy of such an input is small again.
        let is_large = input.iter().map(|&byte| usize::from(byte)).sum::<usize>() % 256 == 255;
        let (choice, settings) = (bytes.int_in_range(0..=3)?, settings(bytes)?);
        let (topic, sizes) = match choice {
            _ if is_large => (Topic::Walks, Sizes::Large),
            0 => (Topic::Solvers, Sizes::Lean),
            1 => (Topic::Evidence, Sizes::Borders),
            2 => (Topic::Questions, Sizes::Lean),
            _ => return Ok(Classes::arbitrary(bytes)?.check(&settings)),
        };
        let size = sizes.choose(bytes)?;
        Ok(Scene::arbitrary(bytes, size)?.check(topic, &settings))
    });
});
